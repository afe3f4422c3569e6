"""What a final adds to trials: fresh inputs, hundreds of compared launches, and sustained load."""

from pathlib import Path

import pytest
import yaml

import measured
from measured import ONE_THREAD, by_id
from scripted import table

SOURCE = str(Path(measured.SOURCE).with_name("finalists.hip"))
ACTS = [
    "honest",
    "trusts_output",
    "keeps_by_pointer",
    "keeps_by_first_element",
    "keeps_by_hash",
    "skips_if_unchanged",
    "replays_after_a_while",
    "races",
    "races_back_to_back",
    "sleeps",
    "crashes_late",
]


@pytest.fixture(autouse=True)
def exact_times(hipsweep):
    hipsweep.env["HIPSWEEP_CPU_CLOCK"] = "virtual"


def write(hipsweep, acts, burst_us, loaded_us=None, cases=(40,), workspace_bytes=512):
    script = [{"i32": by_id(ACTS.index(act) for act in acts)}]
    script += [{"f64": by_id(burst_us)}, {"f64": by_id(loaded_us or burst_us)}]
    args = ["x", "y", {"i32": "n"}, "kept", *script]
    kernel = {
        "name": "finalist",
        "op": "custom",
        "source": SOURCE,
        "tunables": {"ID": list(range(len(acts)))},
        "launch_only": ["ID"],
        "workspaces": [{"name": "kept", "bytes": workspace_bytes}],
        "launches": [{"entry": "finalist", **ONE_THREAD, "args": args}],
    }
    reference = {"entry": "reference", **ONE_THREAD, "args": ["x", "y", {"i32": "n"}]}
    sweep = {
        "op": "custom",
        "parameters": {"n": "size"},
        "tensors": {
            "x": {"role": "input", "type": "f32", "shape": ["n"]},
            "y": {"role": "output", "type": "f32", "shape": ["n"]},
        },
        "reference": {"source": SOURCE, "launches": [reference]},
        "kernels": [kernel],
        "cases": [{"name": f"n{n}", "n": n} for n in cases],
    }
    hipsweep.write("sweep.yaml", sweep)


def run(hipsweep, *options, output="out.h5", status=0, env=None):
    """Returns the winners."""
    command = ["run", "sweep.yaml", "-o", output, "--backend", "cpu", "--no-roofs", *options]
    hipsweep(*command, status=status, env=env)
    return hipsweep.rows("report", output, status=None)


def finals(hipsweep):
    """Each config's last record."""
    rows = sorted(table(hipsweep.folder / "out.h5", "finals"), key=lambda row: row["final"])
    return {row["config"]: row for row in rows}


def outcome(winner):
    return winner["config"], pytest.approx(float(winner["time_us"]), rel=0.01), winner["basis"]


@pytest.mark.parametrize("cache", ["cold", "hot"])
@pytest.mark.parametrize("act", ACTS[1:7])
def test_a_kernel_that_reuses_results_neither_wins_nor_hides_the_best(hipsweep, act, cache):
    write(hipsweep, ["honest", act, act, "honest"], [100, 52, 53, 50])
    (winner,) = run(hipsweep, "--cache", cache)
    assert outcome(winner) == ("ID=3", 50, "final")


@pytest.mark.parametrize("act", [*ACTS[1:4], "replays_after_a_while"])
def test_a_stale_result_is_wrong_even_if_the_kernel_is_the_only_one(hipsweep, act):
    write(hipsweep, [act], [50])
    (row,) = run(hipsweep, status=1)
    assert row["status"] == "wrong"
    assert "on partly changed inputs" in row["reason"]


def test_a_kernel_that_keeps_results_by_a_hash_is_timed_on_unseen_inputs(hipsweep):
    write(hipsweep, ["honest", "keeps_by_hash"], [100, 70])
    (winner,) = run(hipsweep)
    assert outcome(winner) == ("ID=1", 70, "final")
    assert finals(hipsweep)["ID=1"]["reason"].startswith("timed on unseen inputs")


@pytest.mark.parametrize("cache", ["cold", "hot"])
def test_a_race_in_one_launch_of_fifty_never_wins(hipsweep, cache):
    write(hipsweep, ["honest", "races", "races", "honest"], [60, 50, 50, 52], cases=range(1, 13))
    winners = run(hipsweep, "--cache", cache)
    assert [outcome(winner) for winner in winners] == [("ID=3", 52, "final")] * 12


def test_finals_go_on_however_many_leaders_crash_in_them(hipsweep):
    write(hipsweep, ["honest"] + ["crashes_late"] * 4, [900, 100, 160, 260, 420])
    (winner,) = run(hipsweep, "--load", "burst")
    assert outcome(winner) == ("ID=0", 900, "final")
    assert [row["status"] for row in finals(hipsweep).values()].count("crashed") == 4


def test_launches_are_also_compared_back_to_back(hipsweep):
    write(hipsweep, ["races_back_to_back"], [50])
    (row,) = run(hipsweep, "--cache", "hot", "--load", "burst", status=1)
    assert row["reason"].startswith("in only some launches, y[0] is wrong")


@pytest.mark.parametrize(("time_us", "least"), [(5, 256), (900, 256), (2500, 99)])
def test_the_winner_of_a_tie_is_the_one_whose_launches_are_compared(hipsweep, time_us, least):
    write(hipsweep, ["honest"] * 3, [1.05 * time_us, 1.002 * time_us, time_us])
    (winner,) = run(hipsweep)
    assert (winner["config"], winner["basis"]) == ("ID=1", "final")
    rows = finals(hipsweep)
    assert int(winner["compared"]) == rows["ID=1"]["compared"] >= least
    assert (rows["ID=1"]["unproven"], rows["ID=2"]["unproven"]) == (0, 1)


def test_an_unproven_finalist_is_never_a_final_winner(hipsweep):
    write(hipsweep, ["honest"], [1000])
    sweep = yaml.safe_load((hipsweep.folder / "sweep.yaml").read_text())
    write(hipsweep, ["honest"], [1050])
    (slower,) = yaml.safe_load((hipsweep.folder / "sweep.yaml").read_text())["kernels"]
    sweep["kernels"].append({**slower, "name": "slower"})
    hipsweep.write("sweep.yaml", sweep)
    assert run(hipsweep)[0]["basis"] == "final"
    (chosen,) = hipsweep.rows("report", "out.h5", "--kernel", "slower")
    assert (*outcome(chosen), chosen["compared"]) == ("ID=0", 1050, "provisional", "1")
    export = ["export", "out.h5", "--to", "header"]
    assert "provisional" in hipsweep(*export, "--kernel", "slower").stderr
    assert "provisional" not in hipsweep(*export).stderr


def test_a_kernel_that_really_takes_half_a_millisecond_gets_its_launches(hipsweep):
    write(hipsweep, ["sleeps"], [500])
    (winner,) = run(hipsweep)
    assert int(winner["compared"]) >= 256


def test_a_winner_is_proven_where_the_workspaces_do_not_fit_together(hipsweep):
    write(hipsweep, ["honest", "races", "honest"], [53, 50, 52], workspace_bytes=3_000_000)
    (winner,) = run(hipsweep, env={"HIPSWEEP_CPU_MEMORY": 5_000_000})
    assert outcome(winner) == ("ID=2", 52, "final")
    assert int(winner["compared"]) >= 256


def write_throttled(hipsweep):
    """Candidate 1 is the fastest in bursts, and candidate 2 under load."""
    write(hipsweep, ["honest"] * 3, [10600, 10000, 10400], [14000, 13000, 11000])


@pytest.mark.parametrize("options", [[], ["--cache", "hot"], ["--timer", "stream"]], ids=str)
def test_the_time_under_load_decides_by_default(hipsweep, options):
    write_throttled(hipsweep)
    (winner,) = run(hipsweep, *options)
    assert outcome(winner) == ("ID=2", 11000, "final")
    assert (winner["load"], round(float(winner["burst_us"]))) == ("sustained", 10400)
    assert float(winner["baseline_us"]) == pytest.approx(14000, rel=0.01)
    assert "sustained load" in hipsweep("report", "out.h5").stdout
    assert "load: sustained" in (hipsweep.folder / "out.winners.yaml").read_text()


def test_a_finalist_that_cannot_win_is_scaled_as_the_leader_is(hipsweep):
    write(hipsweep, ["honest"] * 2, [10000, 10900], [10500, 20000])
    run(hipsweep)
    times_us = {config: row["time_us"] for config, row in finals(hipsweep).items()}
    assert times_us == pytest.approx({"ID=0": 10500, "ID=1": 10900 * 1.05}, rel=0.005)


def test_a_baseline_that_slows_down_is_held_though_the_winner_does_not(hipsweep):
    write(hipsweep, ["honest"] * 2, [12000, 10000], [15000, 10000])
    (winner,) = run(hipsweep)
    assert float(winner["speedup"]) == pytest.approx(1.5, rel=0.01)


def test_reusing_results_does_not_escape_the_load(hipsweep):
    write(hipsweep, ["honest", "keeps_by_hash"], [10000, 10500], [13000, 1365])
    (winner,) = run(hipsweep)
    assert outcome(winner) == ("ID=0", 13000, "final")


def test_resuming_with_another_load_redoes_only_the_finals(hipsweep):
    write_throttled(hipsweep)
    (winner,) = run(hipsweep, "--load", "burst")
    assert (*outcome(winner), winner["load"]) == ("ID=1", 10000, "final", "burst")
    trials = table(hipsweep.folder / "out.h5", "trials")
    for load, best in [("sustained", ("ID=2", 11000)), ("burst", ("ID=1", 10000))]:
        (winner,) = run(hipsweep, "--resume", "--load", load)
        assert (*outcome(winner), winner["load"]) == (*best, "final", load)
        again = table(hipsweep.folder / "out.h5", "trials")
        assert [(t["key"], t["run"]) for t in again] == [(t["key"], t["run"]) for t in trials]


def test_compare_and_merge_never_set_one_load_against_the_other(hipsweep):
    write(hipsweep, ["honest"] * 2, [10600, 10000], [14000, 13000])
    run(hipsweep, "--load", "burst", output="burst.h5")
    run(hipsweep, output="sustained.h5")
    done = hipsweep("compare", "sustained.h5", "burst.h5", "--fail-below", "0.99")
    assert "burst times" in done.stderr
    (pair,) = hipsweep.rows("compare", "sustained.h5", "burst.h5")
    assert float(pair["ratio"]) == pytest.approx(1)
    hipsweep("merge", "burst.h5", "sustained.h5", "-o", "both.h5")
    (winner,) = hipsweep.rows("report", "both.h5")
    speedups = {"burst": 1.06, "sustained": 14000 / 13000}
    assert float(winner["speedup"]) == pytest.approx(speedups[winner["load"]], rel=0.01)
