"""Reports by toolchain and library, and each case's history across runs."""

import json

import made_up

OLD = "HIP 6.9.0, libhiprtc.so.6.9.0 clang 19"
NEW = "HIP 6.10.0, libhiprtc.so.6.10.0 clang 19"


def json_rows(hipsweep, *command):
    return json.loads(hipsweep(*command, "--format", "json").stdout)


def cells(rows, *names):
    return [tuple(row[name] for name in names) for row in rows]


def test_one_command_finds_what_an_upgrade_made_slower(hipsweep):
    result = made_up.write_upgrade(hipsweep)
    rows = json_rows(hipsweep, "report", result, "--slower")
    assert cells(rows, "case", "change", "ratio", "baseline_ratio", "previous", "toolchain") == [
        ("hurt", "slower", 0.5, 0.5, OLD, NEW),
        ("broken", "lost", None, None, OLD, NEW),
    ]
    assert "Slower or lost in 2 of 4 comparisons" in hipsweep("report", result, "--slower").stdout
    by_library = json_rows(hipsweep, "report", result, "--slower", "--group-by", "libraries")
    assert cells(by_library, "case", "libraries")[0] == ("hurt", "hipblaslt=1.0,rocblas=4.4")
    assert "more than one toolchain" in hipsweep("report", "after.h5", "--slower", status=1).stderr


def test_a_history_is_in_the_order_of_the_runs(hipsweep):
    result = made_up.write_upgrade(hipsweep)
    rows = json_rows(hipsweep, "report", result, "--history", "--case", "h*")
    assert cells(rows, "case", "lineage", "time_us", "ratio", "change") == [
        ("hurt", "before", 10, None, ""),
        ("hurt", "after", 20, 0.5, "slower"),
        ("helped", "before", 30, None, ""),
        ("helped", "after", 15, 2, "faster"),
    ]
    rows = json_rows(hipsweep, "report", result, "--history", "--case", "hurt", "--kernel", "lib")
    assert cells(rows, "time_us") == [(40,), (80,)]


def test_reports_are_grouped_and_filtered_by_software(hipsweep):
    result = made_up.write_upgrade(hipsweep)
    hurt = ["report", result, "--case", "hurt"]
    rows = json_rows(hipsweep, *hurt, "--group-by", "toolchain")
    assert cells(rows, "toolchain", "time_us") == [(OLD, 10), (NEW, 20)]
    for option in (["--toolchain", "HIP 6.10*"], ["--library", "hipblaslt=1.0"]):
        assert cells(json_rows(hipsweep, *hurt, *option), "toolchain", "time_us") == [(NEW, 20)]
        assert cells(json_rows(hipsweep, *hurt, *option, "--trials"), "toolchain") == [
            (NEW,),
            (NEW,),
        ]
    assert OLD in hipsweep(*hurt, "--toolchain", "HIP 7*", status=2).stderr
    assert "cannot go with" in hipsweep(*hurt, "--runs", "--library", "x", status=2).stderr


def test_a_history_compares_only_like_with_like(hipsweep):
    def final(run, **fields):
        about = {"key": "gemm m=0 k", "case_key": "gemm m=0", "device": made_up.MODEL, "run": run}
        about |= {"kernel": "k", "method": "graph/cold", "status": "ok", "entrants": 2}
        return "trials", about | {"kind": "final"} | fields

    def write(run, time, more=(), **about):
        return made_up.write(hipsweep, run, [{"times": {"k": time}}], more, **about)

    hot = final("c", kind="trial", method="graph/hot", time_us=3.0)
    # The winner under load is not the fastest in bursts, which is no reason to call it slower.
    cool = {"key": "gemm m=0 cool", "kernel": "cool", "order": 1}
    held = [
        final("d", time_us=15.0, load="sustained", burst_us=10.0),
        final("d", time_us=13.0, load="sustained", burst_us=10.5, **cool),
    ]
    files = [
        write("a", 10),
        write("b", 50, device="Other/gfx942/304"),
        write("c", 3, [hot]),
        made_up.write(hipsweep, "d", [{"times": {"k": 10, "cool": 10.5}}], held),
    ]
    hipsweep("merge", *files, "-o", "all.h5")
    rows = json_rows(hipsweep, "report", "all.h5", "--history")
    assert cells(rows, "lineage", "time_us", "previous", "ratio", "ratio_of") == [
        ("a", 10, "", None, ""),
        ("c", 3, "", None, ""),
        ("d", 13, "a", 1, "best_burst_us"),
        ("b", 50, "", None, ""),
    ]
