import itertools

import pytest

import made_up
import scripted


def test_any_order_gives_the_same_bytes_and_nothing_is_doubled(hipsweep):
    early = [{"name": "one", "times": {"a": 5}}]
    late = [{"name": "one", "times": {"a": 5, "b": 4}}, {"name": "two", "times": {"a": "wrong"}}]
    files = [
        made_up.write(hipsweep, "early", early, run="x", complete=0),
        made_up.write(hipsweep, "late", late, run="x", finished="2026-01-31T13:00:00Z"),
        made_up.write(hipsweep, "other", [{"name": "uno", "times": {"a": 6, "c": 9}}]),
    ]
    outputs = set()
    for order in [*itertools.permutations(files), ["all.h5", *files, "late-live.journal"]]:
        hipsweep("merge", *order, "-o", "all.h5", "--overwrite")
        outputs.add(
            tuple((hipsweep.folder / f"all.{e}").read_bytes() for e in ("h5", "winners.yaml"))
        )
    assert len(outputs) == 1
    trials = hipsweep.rows("report", "all.h5", "--trials")
    assert sorted(row["host"] for row in trials) == 2 * ["other-host"] + 3 * ["x-host"]
    hipsweep("report", "all.h5", "--complete")


def test_an_existing_output_or_a_bad_input_changes_nothing(hipsweep):
    first = made_up.write(hipsweep, "first", [{"times": {"a": 5}}])
    second = made_up.write(hipsweep, "second", [{"times": {"a": 6}}])
    before = (hipsweep.folder / first).read_bytes()
    assert "--overwrite" in hipsweep("merge", second, "-o", first, status=2).stderr
    hipsweep("merge", second, "missing.h5", "-o", first, "--overwrite", status=2)
    assert (hipsweep.folder / first).read_bytes() == before
    assert not list(hipsweep.folder.glob("*.owner"))


def test_a_journal_is_merged_as_it_is_reported(hipsweep):
    records = list(made_up.records_of([{"name": "one", "count": 9, "times": {"a": 5}}]))
    (_, case), (_, trial) = records[-2:]
    records += [("trials", {**trial, "superseded": 1}), ("trials", trial)]
    records += [("cases", {**case, "count": 2})]
    (hipsweep.folder / "live.journal").write_bytes(made_up.journal(records))
    hipsweep("merge", "live.journal", "-o", "all.h5")
    assert hipsweep.rows("report", "all.h5") == hipsweep.rows("report", "live.journal") != []


def test_no_output_replaces_an_input_a_result_or_a_side_file(hipsweep):
    run = [*scripted.prepare(hipsweep, 1, 1), "--overwrite"]
    result = made_up.write(hipsweep, "r", [{"times": {"a": 5}}])
    hipsweep.write("out.winners.yaml", (hipsweep.folder / "sweep.yaml").read_text())
    before = {path: path.read_bytes() for path in hipsweep.folder.iterdir()}
    export = ["export", "r-live.journal", "--to", "header", "-o"]
    for command, cause in [
        ([*run, "-o", "x.journal"], "beside a result"),
        ([*run, "-o", "./sweep.yaml"], "is an input"),
        ([*run, "-o", "scripted.yaml"], "is no result"),
        ([*run, "out.winners.yaml"], "is an input"),
        ([*run, "--finals-from", result, "-o", result], "is an input"),
        (["merge", result, "-o", "r.owner"], "beside a result"),
        (["merge", result, "-o", "sweep.yaml", "--overwrite"], "is no result"),
        ([*export, "r.journal"], "beside a result"),
        ([*export, result], "overwrite a result"),
        ([*export, "sweep.yaml", "--sweep", "sweep.yaml"], "is an input"),
        (["exec", "sweep.yaml", "--outputs", result], "overwrite a result"),
    ]:
        assert cause in hipsweep(*command, status=2).stderr
    assert {path: path.read_bytes() for path in hipsweep.folder.iterdir()} == before


def test_groups_are_judged_on_their_own(hipsweep):
    north = made_up.write(hipsweep, "n", [{"times": {"a": 5, "b": 4}}], cluster="north")
    south = made_up.write(hipsweep, "s", [{"times": {"a": 7, "b": 8}}], cluster="south")
    hipsweep("merge", north, south, "-o", "all.h5")
    rows = hipsweep.rows("report", "all.h5", "--group-by", "cluster")
    assert [(r["cluster"], r["kernel"], r["time_us"]) for r in rows] == [
        ("north", "b", "4"),
        ("south", "a", "7"),
    ]
    assert [r["date"] for r in hipsweep.rows("report", "all.h5", "--group-by", "date")] == [
        "2026-01-31"
    ]
    assert "cluster south" in hipsweep("report", "all.h5", "--group-by", "cluster").stdout


def test_shards_stay_final_and_rivals_that_never_met_do_not(hipsweep):
    run = scripted.prepare(hipsweep, 2, 2)
    for shard in range(2):
        hipsweep(*run, "--shard", f"{shard}/2", "-o", f"{shard}.h5")
    hipsweep.write("rival.yaml", scripted.descriptor(1, time_us="5", name="rival"))
    hipsweep(*run, "--kernel", "rival.yaml", "--case", "c1", "-o", "rival.h5")
    hipsweep("merge", "0.h5", "1.h5", "rival.h5", "-o", "all.h5")
    rows = hipsweep.rows("report", "all.h5")
    assert [(r["case"], r["kernel"], r["basis"]) for r in rows] == [
        ("c0", "scripted", "final"),
        ("c1", "rival", "provisional"),
    ]
    kernels = ["--kernel", "rival.yaml", "--kernel", "scripted.yaml"]
    hipsweep(*run, *kernels, "--finals-from", "all.h5", "--no-roofs", "-o", "again.h5")
    hipsweep("merge", "all.h5", "again.h5", "-o", "all.h5", "--overwrite")
    assert [r["basis"] for r in hipsweep.rows("report", "all.h5")] == ["final", "final"]


@pytest.mark.no_sanitizer
@pytest.mark.parametrize("code", [37, 38, 524])
def test_a_file_system_without_locks_works(hipsweep, code):
    source = "#include <errno.h>\nint flock(int fd, int how) { errno = CODE; return -1; }\n"
    build = ["cc", "-shared", "-fPIC", f"-DCODE={code}", "-o", "no_locks.so"]
    hipsweep(command=[*build, str(hipsweep.write("no_locks.c", source))])
    hipsweep.env.pop("HDF5_USE_FILE_LOCKING", None)
    hipsweep.env["LD_PRELOAD"] = str(hipsweep.folder / "no_locks.so")
    result = made_up.write(hipsweep, "r", [{"times": {"a": 5}}])
    assert hipsweep.rows("report", result)[0]["time_us"] == "5"


def test_ranks_that_share_the_writing_give_the_bytes_that_one_process_does(hipsweep):
    """Enough trials for several jobs, and for chunks that two ranks compress."""
    cases, candidates = 12, 400
    run = scripted.prepare(hipsweep, cases, candidates)
    hipsweep(*run, "--search", "exhaustive", "--no-roofs", ranks=3)
    assert scripted.trials_of(hipsweep) == scripted.all_trials(cases, candidates)
    hipsweep("merge", "out.h5", "-o", "all.h5")
    for end in ("h5", "winners.yaml"):
        written, merged = (hipsweep.folder / f"{name}.{end}" for name in ("out", "all"))
        assert written.read_bytes() == merged.read_bytes()
