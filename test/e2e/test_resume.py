"""Stopping, killing and resuming a run."""

import contextlib
import os
import resource
import signal

import pytest

from scripted import (
    SOURCE,
    all_trials,
    descendants,
    descriptor,
    is_alive,
    prepare,
    sweep,
    table,
    trials_of,
    wait_for,
)


@contextlib.contextmanager
def held_run(hipsweep, run, finished, **options):
    """A run whose `hold` candidate is waiting, after at least `finished` trials."""
    hold = hipsweep.write("hold", "")
    with hipsweep.start(*run, "--timeout", 600, **options) as process:
        try:
            wait_for((hipsweep.folder / "held").exists, "the candidate that waits")
            wait_for(lambda: len(trials_of(hipsweep)) >= finished, f"{finished} trials")
            yield process
        finally:
            hold.unlink(missing_ok=True)
            process.kill()


def measurements(hipsweep):
    rows = table(hipsweep.folder / "out.h5", "trials")
    return {(row["case"], row["config"]): row["run"] for row in rows}


@pytest.mark.parametrize(
    "number, ranks",
    [(signal.SIGUSR1, None), (signal.SIGTERM, None), (signal.SIGINT, None), (signal.SIGUSR1, 2)],
)
def test_a_signal_gives_a_partial_result_that_resumes(hipsweep, number, ranks):
    run = prepare(hipsweep, 1, 8, time_us="20 - ID", acts={5: "hold"})
    with held_run(hipsweep, run, 5, ranks=ranks, start_new_session=True) as process:
        os.killpg(process.pid, number)
        _, log = process.communicate(timeout=60)
    assert process.returncode == 75 and log.count("--resume") == 1
    before = measurements(hipsweep)
    assert len(before) >= 5 and ("c0", "ID=5") not in before
    assert [w["basis"] for w in hipsweep.rows("report", "out.h5")] == ["provisional"]
    hipsweep("report", "out.h5", "--complete", status=75)

    (winner,) = hipsweep.rows(*run, "--resume")
    assert (winner["config"], winner["basis"]) == ("ID=7", "final")
    assert trials_of(hipsweep) == all_trials(1, 8)
    assert before.items() <= measurements(hipsweep).items()
    hipsweep("report", "out.h5", "--complete")


@pytest.mark.parametrize("name", ["x.journal", "x.owner", "x.winners.yaml"])
def test_a_result_cannot_have_the_name_of_a_side_file(hipsweep, name):
    run = prepare(hipsweep, 1, 1)
    side_file = hipsweep.write(name, "kept")
    assert "give x.h5" in hipsweep(*run, "-o", name, "--overwrite", status=2).stderr
    assert side_file.read_text() == "kept"


def test_a_signal_to_one_rank_stops_them_all(hipsweep):
    run = prepare(hipsweep, 1, 4, acts={0: "hold"})
    with held_run(hipsweep, run, 2, ranks=2) as process:
        ranks = [pid for pid, name in descendants(process.pid).items() if name == "hipsweep"]
        os.kill(max(ranks), signal.SIGTERM)
        process.communicate(timeout=60)
    assert process.returncode == 75 and len(measurements(hipsweep)) >= 2


def test_the_time_limit_stops_a_run_as_a_signal_does(hipsweep):
    run = prepare(hipsweep, 1, 2, acts={1: "hang"})
    hipsweep.env["HIPSWEEP_SILENCE_SECONDS"] = "300"  # so that no slow start-up is cut short
    assert "--time-limit" in hipsweep(*run, "--time-limit", 2, status=75).stderr
    hipsweep("report", "out.h5", "--complete", status=75)


def test_after_sigkill_only_work_in_flight_is_repeated(hipsweep):
    run = prepare(hipsweep, 1, 20, acts={12: "hold"})
    with held_run(hipsweep, run, 12, ranks=2) as process:
        second = hipsweep(*run, "--resume", status=2)
        assert "another run" in second.stderr.lower()
        family = descendants(process.pid)
        for pid, name in family.items():
            if name == "hipsweep":
                os.kill(pid, signal.SIGKILL)
        process.communicate(timeout=60)
    wait_for(lambda: not any(map(is_alive, family)), "the ranks and workers to end")
    before = trials_of(hipsweep)
    assert not (hipsweep.folder / "out.h5").exists() and len(before) >= 12

    hipsweep(*run, status=2)
    hipsweep(*run, "--resume", ranks=3)
    assert trials_of(hipsweep) == all_trials(1, 20)
    first, _ = sorted(set(measurements(hipsweep).values()))
    assert sorted(key for key, made in measurements(hipsweep).items() if made == first) == before


def test_resuming_measures_only_what_is_new(hipsweep):
    script = {"time_us": "ID == 3 ? 1000 : ID == 4 ? 50 : 100 + ID"}
    run = [*prepare(hipsweep, 2, 3, **script), "--resume"]

    def finals():
        return len(table(hipsweep.folder / "out.h5", "finals"))

    hipsweep(*run)
    first, first_finals = measurements(hipsweep), finals()

    # Names and positions are no part of a trial's identity, and a loser calls for no new final.
    document = sweep(2, [descriptor(4, name="renamed", **script)])
    document["cases"].reverse()
    hipsweep.write("sweep.yaml", document)
    assert {w["kernel"] for w in hipsweep.rows(*run)} == {"renamed"}
    assert first.items() <= measurements(hipsweep).items()
    assert trials_of(hipsweep) == all_trials(2, 4) and finals() == first_finals

    second = measurements(hipsweep)
    prepare(hipsweep, 3, 5, **script)
    winners = hipsweep.rows(*run)
    assert second.items() <= measurements(hipsweep).items()
    assert trials_of(hipsweep) == all_trials(3, 5)
    assert [(w["config"], w["basis"]) for w in winners] == [("ID=4", "final")] * 3


@pytest.mark.parametrize("change", ["source", "flags", "launch", "compiler", "cache", "case"])
def test_a_change_voids_old_results_but_keeps_them(hipsweep, change):
    run = [*prepare(hipsweep, 1, 2), "--resume"]
    hipsweep(*run)
    (old_run,) = set(measurements(hipsweep).values())
    document = sweep(1, [descriptor(2, time_us="20 + ID" if change == "launch" else "10 + ID")])
    if change == "source":
        edited = hipsweep.write("edited.hip", SOURCE.read_text() + "\n// edited\n")
        document["kernels"][0]["source"] = str(edited)
    elif change == "flags":
        document["kernels"][0]["flags"] = ["-DUNUSED"]
    elif change == "compiler":
        newer = '#!/bin/sh\ncase "$*" in *version*) echo "c++ 99" ;; *) exec c++ "$@" ;; esac\n'
        hipsweep.write("newer-c++", newer).chmod(0o755)
        hipsweep.env["CXX"] = str(hipsweep.folder / "newer-c++")
    elif change == "cache":
        run += ["--cache", "hot"]
    elif change == "case":
        document["cases"][0]["n"] = 9
    hipsweep.write("sweep.yaml", document)
    assert [w["basis"] for w in hipsweep.rows(*run)] == ["final"]
    assert (
        trials_of(hipsweep) == all_trials(1, 2) and old_run not in measurements(hipsweep).values()
    )
    assert {row["run"] for row in table(hipsweep.folder / "out.h5", "superseded")} == {old_run}


def test_another_gpu_model_measures_everything_for_itself(hipsweep):
    run = [*prepare(hipsweep, 1, 2), "--resume"]
    hipsweep(*run, "--wave-size", 32)
    assert len({w["device"] for w in hipsweep.rows(*run, "--wave-size", 64)}) == 2
    assert trials_of(hipsweep) == sorted(2 * all_trials(1, 2))


def test_a_full_disk_is_an_error_that_leaves_the_earlier_result_whole(hipsweep):
    hipsweep(*prepare(hipsweep, 1, 2))
    earlier = measurements(hipsweep)
    run = [*prepare(hipsweep, 1, 900), "--resume", "--search", "exhaustive"]
    limit = 100_000  # room for a compiled kernel, but not for the journal

    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))

    done = hipsweep(*run, preexec_fn=fill_disk, status=1)
    assert "File too large" in done.stderr
    assert earlier.items() <= measurements(hipsweep).items()
    assert 2 < len(trials_of(hipsweep)) < 900
    hipsweep(*run)
    assert trials_of(hipsweep) == all_trials(1, 900)


def test_shards_cover_the_sweep_once(hipsweep):
    run = prepare(hipsweep, 3, 2)
    for shard in range(4):
        hipsweep(*run, "--shard", f"{shard}/4", "-o", f"{shard}.h5")
        hipsweep("report", f"{shard}.h5", "--complete")
    hipsweep("merge", *[f"{shard}.h5" for shard in range(4)], "-o", "all.h5")
    assert trials_of(hipsweep, "all.h5") == all_trials(3, 2)
    assert [w["basis"] for w in hipsweep.rows("report", "all.h5")] == ["final"] * 3


def test_leaders_of_separate_runs_meet_in_finals_from(hipsweep):
    run = prepare(hipsweep, 1, 1)
    hipsweep.write("good.yaml", descriptor(9, time_us="100 + 50 * ID", name="good"))
    hipsweep.write("lucky.yaml", descriptor(9, time_us="120 + 50 * ID", name="lucky"))
    hipsweep.write("sweep.yaml", sweep(1, ["good.yaml", "lucky.yaml"]))
    hipsweep(*run, "--kernel", "good.yaml", "-o", "a.h5", env={"SLOW_RANK": 0, "SLOW_FACTOR": 2})
    hipsweep(*run, "--kernel", "lucky.yaml", "-o", "b.h5")
    hipsweep("merge", "a.h5", "b.h5", "-o", "all.h5")
    assert [w["basis"] for w in hipsweep.rows("report", "all.h5")] == ["provisional"]

    (winner,) = hipsweep.rows(*run, "--finals-from", "all.h5")
    assert (winner["kernel"], winner["config"], winner["basis"]) == ("good", "ID=0", "final")
    assert len(trials_of(hipsweep)) <= 4

    (winner,) = hipsweep.rows(*run, "--finals-from", "all.h5", "-o", "all.h5", "--resume")
    assert (winner["kernel"], winner["basis"]) == ("good", "final")
    assert len(trials_of(hipsweep, "all.h5")) == 18


def test_finals_from_says_which_case_has_no_leaders(hipsweep):
    run = prepare(hipsweep, 2, 2)
    hipsweep(*run, "--case", "c0", "-o", "a.h5")
    rows = hipsweep.rows(*run, "--finals-from", "a.h5", status=1)
    assert [row["status"] for row in rows] == ["ok", "unsupported"]
    assert "--finals-from has no leader" in rows[1]["reason"]


def test_finals_from_needs_no_input_for_built_in_ops(hipsweep):
    cases = [{"name": "rows", "shape": [3, 40], "dtype": "f32"}]
    hipsweep.write("sweep.yaml", {"op": "logsumexp", "cases": cases})
    hipsweep("run", "sweep.yaml", "--backend", "cpu")
    (winner,) = hipsweep.rows("run", "--finals-from", "results/sweep.h5", "--backend", "cpu")
    assert (winner["case"], winner["basis"]) == ("rows", "final")
    assert (hipsweep.folder / "results/sweep.finals.h5").exists()


def test_failures_are_tried_again_when_asked_or_given_longer(hipsweep):
    run = [*prepare(hipsweep, 1, 3, acts={1: "hold", 2: "wrong"}), "--resume"]
    hold = hipsweep.write("hold", "")
    hipsweep(*run, "--timeout", 1)
    hold.unlink()

    def again(*options):
        before = measurements(hipsweep)
        hipsweep(*run, *options)
        assert trials_of(hipsweep) == all_trials(1, 3)
        return [config for (_, config), _ in measurements(hipsweep).items() - before.items()]

    assert again("--timeout", 1) == []
    assert again("--timeout", 60) == ["ID=1"]
    assert again("--retry", "wrong") == ["ID=2"]
    assert again() == []


def test_an_input_is_never_overwritten(hipsweep):
    run = prepare(hipsweep, 1, 1)
    assert "is an input" in hipsweep(*run, "-o", "./sweep.yaml", "--overwrite", status=2).stderr
