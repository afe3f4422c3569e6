"""The files of test/data are never written again: they stand for those that users keep."""

import shutil

import yaml

from driver import ROOT
from scripted import table

DATA = ROOT / "test" / "data"
KILLED = DATA / "format1-killed.journal"  # ends in the middle of the final of `product`
TRIALS = [
    ("product", "ok", "TM=4,TN=4", "210.589063"),
    ("grouped", "unsupported", "", ""),
    ("rows", "ok", "WORKGROUP_SIZE=128,LOADS=1,ROWS=1,SPLIT=1", "50.8395619"),
    ("rows", "ok", "WORKGROUP_SIZE=256,LOADS=1,ROWS=1,SPLIT=1", "110.875624"),
    ("rows", "ok", "WORKGROUP_SIZE=256,LOADS=2,ROWS=1,SPLIT=1", "110.584624"),
]


def test_a_killed_runs_journal_is_reported_whole(hipsweep):
    trials = hipsweep.rows("report", KILLED, "--trials")
    assert [(t["case"], t["status"], t["config"], t["time_us"]) for t in trials] == TRIALS
    assert [(w["basis"], w["time_us"]) for w in hipsweep.rows("report", KILLED)] == [
        ("provisional", "210.589063"),
        ("", ""),
        ("final", "44.8030628"),
    ]
    hipsweep("report", KILLED, "--complete", status=75)


def test_a_killed_runs_journal_resumes_with_its_cases_and_loses_nothing(hipsweep):
    """A trial's key holds its compiler, so which trials still count depends on the machine."""
    shutil.copy(KILLED, hipsweep.folder / "out.journal")
    options = ["-o", "out.h5", "--backend", "cpu", "--budget", 1, "--no-roofs", "--resume"]
    winners = hipsweep.rows("run", KILLED.with_suffix(".yaml"), *options, status=1)
    assert [w["basis"] for w in winners] == ["final", "", "final"]
    result = hipsweep.folder / "out.h5"
    first, second = sorted(table(result, "runs"), key=lambda run: run["attempt"])
    assert second["lineage"] == first["id"] and second["complete"] == 1
    assert [c["name"] for c in table(result, "cases")] == ["product", "grouped", "rows"]
    current = table(result, "trials")
    kept = {
        (t["case"], t["config"])
        for t in current + table(result, "superseded")
        if t["run"] == first["id"]
    }
    assert kept == {(case, config) for case, _, config, _ in TRIALS}
    assert [t["run"] for t in current if t["case"] == "grouped"] == [first["id"]]
    assert len({(t["case"], t["config"]) for t in current}) == len(current)


def test_a_winners_file_keeps_every_key_and_value_that_scripts_read(hipsweep):
    hipsweep("merge", DATA / "format1.h5", "-o", "now.h5")
    then = yaml.safe_load((DATA / "format1.winners.yaml").read_text())
    now = yaml.safe_load((hipsweep.folder / "now.winners.yaml").read_text())
    for old, new in zip(then.pop("winners"), now["winners"], strict=True):
        assert old.items() <= new.items()
    assert then.items() <= now.items()
