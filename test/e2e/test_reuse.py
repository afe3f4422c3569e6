"""run --reuse takes what is valid from other results, and tries their other winners first."""

import pytest
import test_external
from test_sick_gpus import flaky

import made_up
import scripted
from scripted import table

BEST = 37
TIMES = f"ID == {BEST} ? 10 : 100 + ID"


def measured(hipsweep, name, result="out.h5"):
    """The rows of a table that the result's own runs have measured."""
    path = hipsweep.folder / result
    own = {run["id"] for run in table(path, "runs") if not run["reused"]}
    return [row for row in table(path, name) if row["run"] in own]


def winners(hipsweep, result="out.h5"):
    return {(row["config"], row["basis"]) for row in hipsweep.rows("report", result)}


def prepare(hipsweep, cases=1, candidates=4, time_us="100 - 10 * ID", **script):
    return [*scripted.prepare(hipsweep, cases, candidates, time_us=time_us, **script), "--no-roofs"]


def test_only_what_the_files_lack_is_measured(hipsweep):
    run = prepare(hipsweep, 3, acts={1: "wrong"})
    hipsweep(*run, "--shard", "0/3", "-o", "a.h5", "--timer", "stream")
    hipsweep(*run, "--case", "c1", "-o", "b.h5", "--timer", "stream")
    before = (hipsweep.folder / "a.h5").read_bytes()
    reuse = ["--reuse", "a.h5", "--reuse", "b.h5"]
    hipsweep(*run, *reuse)
    for name in ("trials", "finals"):
        assert {row["case"] for row in measured(hipsweep, name)} == {"c2"}
    assert winners(hipsweep) == {("ID=3", "final")}
    hipsweep("report", "out.h5", "--complete")
    hipsweep(*run, *reuse, "--resume")
    assert scripted.trials_of(hipsweep) == scripted.all_trials(3, 4)
    runs = table(hipsweep.folder / "out.h5", "runs")
    assert [(r["reused"], r["attempt"]) for r in runs] == [(1, 0), (1, 0), (0, 0), (0, 1)]
    hipsweep("merge", "out.h5", "a.h5", "b.h5", "-o", "all.h5")
    assert scripted.trials_of(hipsweep, "all.h5") == scripted.all_trials(3, 4)
    assert not any(r["reused"] for r in table(hipsweep.folder / "all.h5", "runs"))
    for mode in ("--resume", "--overwrite"):
        assert "is an input" in hipsweep(*run, *reuse, "-o", "a.h5", mode, status=2).stderr
    assert "none.h5" in hipsweep(*run, "--reuse", "none.h5", "-o", "x.h5", status=2).stderr
    assert (hipsweep.folder / "a.h5").read_bytes() == before


def test_earlier_winners_come_first_where_the_keys_have_changed(hipsweep):
    run = prepare(hipsweep, 1, 40, TIMES)
    hipsweep(*run, "-o", "old.h5")
    hipsweep.write("scripted.yaml", {**scripted.descriptor(40, TIMES), "flags": ["-DUPGRADED"]})
    for search, budget in [("exhaustive", 3), ("random", 1), ("model", 2), ("model", 1)]:
        hipsweep(*run, "--reuse", "old.h5", "--search", search, "--budget", budget, "--overwrite")
        assert winners(hipsweep) == {(f"ID={BEST}", "final")}
        assert hipsweep.rows("report", "out.h5")[0]["baseline_config"] == "ID=0"
        assert len(measured(hipsweep, "trials")) == max(budget, 2)
        assert len(table(hipsweep.folder / "out.h5", "runs")) == 1


@pytest.mark.parametrize(("column", "value"), [("compared", 0), ("unproven", 1), ("load", "burst")])
def test_a_final_that_is_unproven_or_of_another_load_is_held_again(hipsweep, column, value):
    run = prepare(hipsweep)
    hipsweep(*run, "-o", "old.h5")
    made_up.edit_column(hipsweep.folder / "old.h5", "finals", column, lambda _: value)
    hipsweep(*run, "--reuse", "old.h5")
    assert measured(hipsweep, "trials") == [] != measured(hipsweep, "finals")
    (row,) = hipsweep.rows("report", "out.h5")
    assert (row["basis"], row["load"]) == ("final", "sustained") and int(row["compared"]) >= 256


@pytest.mark.parametrize("rate", [1, 0.02], ids=["in its trial", "in the final"])
def test_an_unconfirmed_failure_is_tried_again_on_another_gpu(hipsweep, rate):
    run = prepare(hipsweep)
    hipsweep(*run, "-o", "sick.h5", env=flaky(id=3, rate=rate))
    assert winners(hipsweep, "sick.h5") == {("ID=2", "final")}
    hipsweep(*run, "--reuse", "sick.h5", env={"SLURMD_NODENAME": "another"})
    assert [row["config"] for row in measured(hipsweep, "trials")] == ["ID=3"]
    assert winners(hipsweep) == {("ID=3", "final")}


def test_a_confirmed_failure_stands(hipsweep):
    run = prepare(hipsweep, acts={3: "wrong"})
    hipsweep(*run, "-o", "old.h5", ranks=2)
    hipsweep(*run, "--reuse", "old.h5", env={"SLURMD_NODENAME": "another"})
    assert measured(hipsweep, "trials") == [] and winners(hipsweep) == {("ID=2", "final")}


def test_an_external_programs_solutions_are_reused(hipsweep):
    run = test_external.prepare(hipsweep, test_external.THREE, cases=1)
    hipsweep(*run, "-o", "old.h5")
    hipsweep(*run, "--reuse", "old.h5")
    assert measured(hipsweep, "trials") == measured(hipsweep, "finals") == []
    assert winners(hipsweep) == {("SOLUTION=b", "final")}
