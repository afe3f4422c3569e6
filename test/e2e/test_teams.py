"""Jobs of several teams. Of four ranks, 3 leads ranks 0 and 3, and 2 leads ranks 1 and 2."""

import os
import signal
from pathlib import Path

import pytest

from scripted import all_trials, descendants, descriptor, prepare, sweep, table, trials_of, wait_for

FASTEST = 3


def prepare_teams(hipsweep, cases, **script):
    hipsweep.env["HIPSWEEP_TEAM_SIZE"] = "2"
    run = prepare(hipsweep, cases, 4, time_us=f"ID == {FASTEST} ? 10 : 100 + ID", **script)
    return [*run, "--no-roofs"]


def rows_of(hipsweep, name, result="out.h5"):
    return table(hipsweep.folder / result, name)


def winners(hipsweep, result="out.h5"):
    return [(row["config"], row["basis"]) for row in hipsweep.rows("report", result)]


def expect_each_final_has_its_own_number(hipsweep):
    finals = {(row["final"], row["case_key"]) for row in rows_of(hipsweep, "finals")}
    assert len(finals) == len({number for number, _ in finals})


def pid_of_rank(launcher, rank):
    (pid,) = [
        pid
        for pid, name in descendants(launcher).items()
        if name == "hipsweep"
        and f"OMPI_COMM_WORLD_RANK={rank}" in Path(f"/proc/{pid}/environ").read_text().split("\0")
    ]
    return pid


def test_teams_share_cases_from_standard_input_and_name_a_slow_gpu(hipsweep):
    _, _, *options = prepare_teams(hipsweep, 12)
    hipsweep.env["HIPSWEEP_TEAM_SIZE"] = "3"
    text = (hipsweep.folder / "sweep.yaml").read_text()
    env = {"SLOW_RANK": 4, "SLOW_FACTOR": 1.3}
    done = hipsweep("run", "-", *options, ranks=6, stdin=text, env=env)
    assert "12 cases on 6 x" in done.stderr and ": 48 trials" in done.stderr
    assert trials_of(hipsweep) == all_trials(12, 4)
    assert winners(hipsweep) == 12 * [(f"ID={FASTEST}", "final")]
    expect_each_final_has_its_own_number(hipsweep)
    assert done.stderr.count("slower than its peers") == 1
    assert rows_of(hipsweep, "devices")[4]["relative_time"] == pytest.approx(1.3, rel=0.01)


def test_a_big_case_gets_the_gpus_of_a_team_that_has_finished(hipsweep):
    run = prepare_teams(hipsweep, 2)
    both = sweep(2, [descriptor(1, name="small")])
    # Ranks 0 and 3 are stuck at the first two, so only the other team's ranks can go on.
    both["cases"][1]["kernels"] = [descriptor(40, acts={0: "hold", 1: "hold"})]
    hipsweep.write("sweep.yaml", both)
    hold = hipsweep.write("hold", "")

    def ranks_in_big_case():
        rows = hipsweep.rows("report", "out.h5", "--trials", status=None)
        return {row["rank"] for row in rows if row["case"] == "c1"}

    with hipsweep.start(*run, "--timeout", 600, ranks=4) as process:
        try:
            wait_for(lambda: ranks_in_big_case() == {"1", "2"}, "the other team's ranks")
        finally:
            hold.unlink()
        _, log = process.communicate(timeout=100)
    assert process.returncode == 0, log
    assert [trial for trial in trials_of(hipsweep) if trial[0] == "c1"] == all_trials(2, 40)[40:]


def test_a_sick_gpu_decides_nothing_in_any_team(hipsweep):
    run = prepare_teams(hipsweep, 6)
    done = hipsweep(*run, ranks=4, env={"FLAKY_RANK": 1, "FLAKY_RATE": 1})
    assert done.stderr.count("retired the GPU") == done.stderr.count("the GPU of rank 1 ") == 1
    assert trials_of(hipsweep) == all_trials(6, 4)
    assert winners(hipsweep) == 6 * [(f"ID={FASTEST}", "final")]
    for name in ("trials", "anchors", "finals"):
        assert all(row["status"] == "ok" and row["rank"] != 1 for row in rows_of(hipsweep, name))


def test_a_team_that_loses_its_gpus_gets_others_and_still_confirms_failures(hipsweep):
    run = prepare_teams(hipsweep, 4, acts={0: "break_all", 2: "wrong"})
    kernel = descriptor(4, acts={2: "wrong"}, time_us=f"ID == {FASTEST} ? 10 : 100")
    document = sweep(4, [kernel])
    document["cases"][0]["kernels"] = ["scripted.yaml"]
    hipsweep.write("sweep.yaml", document)
    done = hipsweep(*run, ranks=4, env={"HIPSWEEP_CPU_BROKEN": hipsweep.folder / "broken"})
    assert done.stderr.count("retired the GPU") == 2
    assert trials_of(hipsweep) == all_trials(4, 4)
    assert winners(hipsweep) == 4 * [(f"ID={FASTEST}", "final")]
    wrong = [row for row in rows_of(hipsweep, "trials") if row["status"] == "wrong"]
    assert [row["confirmed"] for row in wrong] == 4 * [1]


@pytest.mark.parametrize("wakes_early", [False, True])
def test_another_rank_takes_over_from_a_silent_leader(hipsweep, wakes_early):
    run = prepare_teams(hipsweep, 16)
    document = sweep(16, ["scripted.yaml"])
    # The lightest cases come last, one in each team.
    for case in document["cases"][:2]:
        time_us = f"ID == {FASTEST} ? 10 : 100"
        case["kernels"] = [descriptor(4, acts={FASTEST: "hold"}, time_us=time_us)]
    hipsweep.write("sweep.yaml", document)
    hold = hipsweep.write("hold", "")
    env = {"HIPSWEEP_SILENCE_SECONDS": 3}

    def second_team_has_a_final():
        rows = hipsweep.rows("report", "out.h5", status=None)
        return any(row["basis"] == "final" and row["case"] in ("c13", "c14") for row in rows)

    def progress():
        return hipsweep.rows("report", "out.h5", "--progress")[0]

    with hipsweep.start(*run, "--timeout", 600, ranks=4, env=env) as process:
        try:
            wait_for(second_team_has_a_final, "a final")
            before = hipsweep.rows("report", "out.h5", "--trials")
            leader = pid_of_rank(process.pid, 2)
            os.kill(leader, signal.SIGSTOP)
            while "retired the GPU of rank 2 " not in (line := process.stderr.readline()):
                assert line, "the job has ended"
            if wakes_early:
                os.kill(leader, signal.SIGCONT)
            else:
                lost_s = float(progress()["elapsed_s"])
                wait_for(lambda: float(progress()["elapsed_s"]) > lost_s + 1.5, "the new leader")
                assert progress()["trials"] == "64"
        finally:
            hold.unlink()
        _, log = process.communicate(timeout=100)
    assert process.returncode == 0, log
    assert trials_of(hipsweep) == all_trials(16, 4)
    after = hipsweep.rows("report", "out.h5", "--trials")
    same = lambda rows: {(r["case"], r["config"], r["rank"]) for r in rows}  # noqa: E731
    assert same(before) <= same(after) and rows_of(hipsweep, "superseded") == []
    assert winners(hipsweep) == 16 * [(f"ID={FASTEST}", "final")]
    expect_each_final_has_its_own_number(hipsweep)


def test_each_team_gets_the_earlier_records_of_its_cases(hipsweep):
    run = prepare_teams(hipsweep, 4)
    hipsweep(*run, "--case", "c[012]")
    done = hipsweep(*run, "-o", "new.h5", "--reuse", "out.h5", ranks=4)
    assert ": 4 trials" in done.stderr and trials_of(hipsweep, "new.h5") == all_trials(4, 4)
    done = hipsweep(*run, "--resume", ranks=4)
    assert ": 4 trials" in done.stderr and trials_of(hipsweep) == all_trials(4, 4)
    hipsweep(*run, "-o", "again.h5", "--finals-from", "out.h5", ranks=4)
    assert winners(hipsweep, "again.h5") == 4 * [(f"ID={FASTEST}", "final")]


def test_one_teams_bad_case_keeps_all_from_starting(hipsweep):
    run = prepare_teams(hipsweep, 4)
    hipsweep.write("scripted.yaml", descriptor(4, time_us="10 / (n - 2)", acts={0: "crash"}))
    done = hipsweep(*run, ranks=4, status=2)
    assert done.stderr.count("by zero") == 1
    assert not list(hipsweep.folder.glob("out.*")) and not (hipsweep.folder / "crashes").exists()


@pytest.mark.parametrize("size", ["1", "many"])
def test_a_bad_team_size_is_refused(hipsweep, size):
    done = hipsweep(*prepare(hipsweep, 1, 1), env={"HIPSWEEP_TEAM_SIZE": size}, status=2)
    assert "HIPSWEEP_TEAM_SIZE: must be a number of ranks from 2" in done.stderr
