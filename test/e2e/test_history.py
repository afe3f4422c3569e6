"""Reports by toolchain and library, and each case's history across runs."""

import json

import pytest

import made_up
import scripted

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
    said = hipsweep("report", result, "--slower", "--format", "md").stdout
    assert "Slower or lost in 2 of 4 comparisons" in said and f"'{OLD}' to '{NEW}'" in said
    assert "|hurt|m=0|10.00|20.00|0.500|slower|" in said.replace(" ", "")
    assert "in 1 of 2 comp" in hipsweep("report", result, "--slower", "--case", "h*").stdout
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
    assert "several toolchains" in hipsweep(*hurt).stdout
    assert "several toolchains" in hipsweep("compare", result, "before.h5").stdout
    assert hipsweep(*hurt, "--toolchain", "HIP 6.9*", "--library", "rocblas").stderr == ""
    for option in (
        ["--toolchain", "HIP 6.10*"],
        ["--toolchain", "6.10*"],
        ["--library", "hipblaslt=1.0"],
    ):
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


def test_other_compilers_go_by_date_and_untimed_cases_are_counted(hipsweep):
    for run, day, compiler, times in [("a", 1, "g++ 12", [10, 10]), ("b", 2, "clang 14", [20])]:
        gpu = {"run": run, "rank": 0, "device": made_up.MODEL, "compiler": compiler}
        cases = [{"times": {"k": time}} for time in times]
        made_up.write(hipsweep, run, cases, [("devices", gpu)], started=f"2026-01-0{day}T12:00:00Z")
    hipsweep("merge", "a.h5", "b.h5", "-o", "all.h5")
    rows = json_rows(hipsweep, "report", "all.h5", "--slower")
    assert cells(rows, "previous", "toolchain", "ratio") == [("g++ 12", "clang 14", 0.5)]
    assert "1 case could not be compared" in hipsweep("report", "all.h5", "--slower").stdout


@pytest.mark.parametrize("added", ["work", "wrong"])
def test_a_run_that_reused_the_winner_is_not_slower_for_what_it_added(hipsweep, added):
    script = {"time_us": "100 + 50 * ID", "acts": {2: added}}
    hipsweep(*scripted.prepare(hipsweep, 1, 2, **script), "--no-roofs", "-o", "old.h5")
    hipsweep(*scripted.prepare(hipsweep, 1, 3, **script), "--no-roofs", "--reuse", "old.h5")
    rows = json_rows(hipsweep, "report", "out.h5", "--history")
    steps = [("ID=0", "final", ""), ("ID=0", "final", "within_noise")]
    assert cells(rows, "config", "basis", "change") == steps[: 2 if added == "work" else 1]


def test_a_search_that_was_cut_short_is_no_step(hipsweep):
    made_up.write(hipsweep, "a", [{"times": {"first": 20, "best": 10}}])
    made_up.write(hipsweep, "b", [{"times": {"first": 20}}], complete=0)
    hipsweep("merge", "a.h5", "b.h5", "-o", "all.h5")
    assert cells(json_rows(hipsweep, "report", "all.h5", "--history"), "lineage") == [("a",)]
