"""A candidate, a compiler or a GPU that fails costs one row at the most."""

import os
import re
import shlex
import signal
import time
from glob import glob

import pytest

from driver import mpmd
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


def statuses(hipsweep):
    return {
        row["config"]: row["status"]
        for row in hipsweep.rows("report", "out.h5", "--trials", status=None)
    }


def crashes(hipsweep):
    return (hipsweep.folder / "crashes").read_text().split()


@pytest.mark.parametrize("ranks", [None, 2])
def test_each_kind_of_failure_costs_one_row(hipsweep, ranks):
    acts = {0: "crash", 1: "wrong", 2: "hang", 4: "crash_once"}
    run = prepare(hipsweep, 1, 6, time_us="ID == 4 ? 50 : ID < 3 ? 1 : 100", acts=acts)
    (winner,) = hipsweep.rows(*run, "--timeout", 3, ranks=ranks)
    assert list(statuses(hipsweep).values()) == ["crashed", "wrong", "timeout", "ok", "ok", "ok"]
    assert (winner["config"], winner["basis"]) == ("ID=4", "final")
    assert float(winner["speedup"]) == pytest.approx(2, rel=0.01)
    assert sorted(crashes(hipsweep)) == [*(ranks or 1) * ["0", "0"], "4"]


def test_a_crash_keeps_its_log_and_a_line_that_reproduces_it(hipsweep):
    hipsweep(*prepare(hipsweep, 1, 2, acts={1: "crash"}))
    row = hipsweep.rows("report", "out.h5", "--trials")[1]
    assert "signal 6" in row["reason"] and "candidate 1 is about to crash" in row["log"]
    again = hipsweep(*shlex.split(row["reproduce"])[1:], status=1)
    assert "candidate 1 is about to crash" in again.stderr


def test_a_leader_that_crashes_in_the_final_is_found_and_put_out(hipsweep):
    run = prepare(hipsweep, 1, 3, time_us="100 - 3 * ID", acts={2: "crash_later"})
    (winner,) = hipsweep.rows(*run)
    assert (winner["config"], winner["basis"]) == ("ID=1", "final")
    assert [
        row["config"]
        for row in table(hipsweep.folder / "out.h5", "finals")
        if row["status"] == "crashed"
    ] == ["ID=2"]


@pytest.fixture
def faulty_compiler(hipsweep):
    """A compiler that crashes or hangs on a source that asks for it."""
    script = hipsweep.write(
        "faulty-c++",
        """#!/bin/sh
for word in "$@"; do
    case $word in -DFAULT_*) fault=$word ;; esac
done
case $fault in
-DFAULT_CRASH) kill -SEGV $$ ;;
-DFAULT_HANG) touch "$MARKS/compiling"; sleep 600 ;;
-DFAULT_DISK)
    [ -z "$DISK_IS_FULL" ] || { echo "error: No space left on device" | tee "$MARKS/full"; exit 1; }
    until [ -e "$MARKS/full" ]; do sleep 0.05; done ;;
-DFAULT_HOLD) touch "$MARKS/compiling"; while [ -e "$MARKS/hold" ]; do sleep 0.05; done
    echo "held, and then failed"; exit 1 ;;
esac
exec c++ "$@"
""",
    )
    script.chmod(0o755)
    hipsweep.env.update(CXX=str(script), MARKS=str(hipsweep.folder))

    def kernel(fault):
        return {**descriptor(1, name=fault.lower()), "flags": [f"-DFAULT_{fault}"]}

    return kernel


def test_a_compiler_that_crashes_or_hangs_costs_one_row(hipsweep, faulty_compiler):
    run = prepare(hipsweep, 1, 1)
    hipsweep.write("typo.hip", SOURCE.read_text() + "int typo = ;\n")
    typo = descriptor(1, name="typo", source="typo.hip")
    hipsweep.write("sweep.yaml", sweep(1, ["scripted.yaml"]))
    hipsweep(*run)
    kernels = [faulty_compiler("CRASH"), faulty_compiler("HANG"), typo, "scripted.yaml"]
    hipsweep.write("sweep.yaml", sweep(1, kernels))
    hipsweep(*run, "--overwrite", "--compile-timeout", 5, "-j3")
    rows = hipsweep.rows("report", "out.h5", "--trials")
    assert [row["status"] for row in rows] == 3 * ["compile_error"] + ["ok"]
    assert "typo.hip:" in rows[2]["reason"] and all(row["reproduce"] for row in rows[:3])


def test_no_worker_or_compiler_outlives_its_rank(hipsweep, faulty_compiler):
    run = prepare(hipsweep, 1, 1, acts={0: "hold"})
    hipsweep.write("sweep.yaml", sweep(2, ["scripted.yaml", faulty_compiler("HANG")]))
    hipsweep.write("hold", "")
    with hipsweep.start(*run, "--jobs", 3) as rank:
        try:
            marks = [hipsweep.folder / "held", hipsweep.folder / "compiling"]
            wait_for(lambda: all(mark.exists() for mark in marks), "a hung worker and compiler")
            children = wait_for(
                lambda: "sleep" in (found := descendants(rank.pid)).values() and found,
                "the compiler's child",
            )
        finally:
            os.kill(rank.pid, signal.SIGKILL)
    wait_for(lambda: not any(map(is_alive, children)), f"the end of {children}", limit_s=20)


def test_a_gpu_that_goes_bad_is_retired_and_its_work_done_again(hipsweep):
    run = prepare(hipsweep, 2, 12, time_us="20 + abs(ID - 4)", acts={4: "break_gpu"})
    done = hipsweep(*run, ranks=3, env={"HIPSWEEP_CPU_BROKEN": hipsweep.folder / "broken"})
    (bad,) = [int(path.suffix[1:]) for path in hipsweep.folder.glob("broken.*")]
    assert f"retired the GPU of rank {bad} " in done.stderr
    devices = table(hipsweep.folder / "out.h5", "devices")
    assert [row["rank"] for row in devices if row["retired"]] == [bad]
    assert trials_of(hipsweep) == all_trials(2, 12)
    assert set(statuses(hipsweep).values()) == {"ok"}
    assert [w["config"] for w in hipsweep.rows("report", "out.h5")] == ["ID=4"] * 2


def test_a_candidate_cannot_take_down_every_gpu(hipsweep):
    run = prepare(hipsweep, 1, 8, acts={5: "break_all"})
    hipsweep(*run, ranks=4, env={"HIPSWEEP_CPU_BROKEN": hipsweep.folder / "broken"})
    assert len(list(hipsweep.folder.glob("broken.*"))) == 2
    assert statuses(hipsweep) == {f"ID={i}": "crashed" if i == 5 else "ok" for i in range(8)}


def test_gpus_that_fail_together_are_not_held_against_a_candidate(hipsweep):
    run = prepare(hipsweep, 1, 1, acts={0: "hold"})
    hold = hipsweep.write("hold", "")
    env = {"HIPSWEEP_CPU_BROKEN": hipsweep.folder / "broken"}
    with hipsweep.start(*run, ranks=3, env=env) as process:
        wait_for((hipsweep.folder / "held").exists, "the candidate that waits")
        for rank in (0, 1):
            hipsweep.write(f"broken.{rank}", "")
        hold.unlink()
        _, log = process.communicate(timeout=100)
    assert log.count("retired the GPU") == 2 and statuses(hipsweep) == {"ID=0": "ok"}


def test_a_gpu_that_is_bad_from_the_start_is_left_out(hipsweep):
    run = prepare(hipsweep, 1, 4)
    hipsweep.write("broken.0", "")
    done = hipsweep(*run, ranks=2, env={"HIPSWEEP_CPU_BROKEN": hipsweep.folder / "broken"})
    assert "retired the GPU of rank 0 " in done.stderr
    assert trials_of(hipsweep) == all_trials(1, 4)


def test_a_node_with_a_full_disk_is_left_out(hipsweep, faulty_compiler):
    run = prepare(hipsweep, 1, 1)
    kernel = {**faulty_compiler("DISK"), "tunables": {"ID": [0, 1, 2, 3]}}
    kernel["flags"].append(f"-DNOT_YET_CACHED={time.time_ns()}")
    hipsweep.write("sweep.yaml", sweep(1, [kernel]))
    done = hipsweep(command=mpmd(([], run), (["DISK_IS_FULL=1"], run)))
    assert re.search(r"retired the GPU of rank 1 .*No space left", done.stderr)
    assert statuses(hipsweep) == {f"ID={i}": "ok" for i in range(4)}


@pytest.mark.no_gpu
@pytest.mark.skipif(glob("/dev/kfd") + glob("/dev/nvidia?") != [], reason="there is a GPU driver")
def test_a_node_that_has_lost_its_driver_is_left_out(hipsweep):
    run = prepare(hipsweep, 1, 4)
    done = hipsweep(command=mpmd((["SLURM_STEP_GPUS=0"], [*run, "--backend", "auto"]), ([], run)))
    assert re.search(r"retired the GPU of rank 0 .*no /dev/kfd", done.stderr)
    assert trials_of(hipsweep) == all_trials(1, 4)


def test_losing_the_last_gpu_keeps_what_was_measured(hipsweep):
    run = prepare(hipsweep, 1, 6, acts={3: "break_gpu"})
    done = hipsweep(*run, env={"HIPSWEEP_CPU_BROKEN": hipsweep.folder / "broken"}, status=1)
    assert "no working GPU" in done.stderr and trials_of(hipsweep) == all_trials(1, 3)
    hipsweep(*run, "--resume")
    assert trials_of(hipsweep) == all_trials(1, 6)


@pytest.mark.parametrize("ranks", [None, 2])
def test_a_case_too_large_or_without_a_candidate_gets_one_row(hipsweep, ranks):
    run = prepare(hipsweep, 1, 3)
    document = sweep(2, [{**descriptor(3), "when": "n != 2"}])
    document["cases"].append({"name": "huge", "n": 10**9})
    hipsweep.write("sweep.yaml", document)
    for mode in ("--overwrite", "--resume"):
        done = hipsweep(*run, mode, ranks=ranks, env={"HIPSWEEP_CPU_MEMORY": 2**28}, status=1)
        assert done.stderr.count("no winner for c1 and 1 more") == 1
        rows = hipsweep.rows("report", "out.h5", "--trials", status=None)
        assert [(row["case"], row["status"]) for row in rows] == [
            *3 * [("c0", "ok")],
            ("c1", "unsupported"),
            ("huge", "unsupported"),
        ]
        assert "n != 2" in rows[3]["reason"] and "memory" in rows[4]["reason"]


def test_a_run_that_measures_nothing_fails(hipsweep):
    done = hipsweep(*prepare(hipsweep, 1, 2, acts={0: "wrong", 1: "wrong"}), status=1)
    assert "no winner for c0" in done.stderr
    assert [row["status"] for row in hipsweep.rows("report", "out.h5", status=None)] == ["wrong"]


def with_workspace(candidates, megabytes, time_us):
    kernel = descriptor(candidates, time_us=time_us)
    return {**kernel, "workspaces": [{"name": "scratch", "bytes": f"({megabytes}) << 20"}]}


def test_a_candidate_that_lacks_room_on_one_gpu_is_tried_on_another(hipsweep):
    run = prepare(hipsweep, 1, 1)
    hipsweep.write("scripted.yaml", with_workspace(4, "ID >= 2 ? 60 : 0", "100 - 20 * ID"))
    hipsweep(command=mpmd(*[([f"HIPSWEEP_CPU_MEMORY={mb << 20}"], run) for mb in (900, 40)]))
    assert set(statuses(hipsweep).values()) == {"ok"}
    assert [w["config"] for w in hipsweep.rows("report", "out.h5")] == ["ID=3"]


def test_leaders_whose_workspaces_do_not_fit_together_are_not_put_out(hipsweep):
    run = prepare(hipsweep, 1, 1)
    hipsweep.write("scripted.yaml", with_workspace(4, 30, "100 - 20 * ID"))
    (winner,) = hipsweep.rows(*run, env={"HIPSWEEP_CPU_MEMORY": 50 << 20})
    assert winner["config"] == "ID=3"


def test_a_slow_candidate_that_passed_its_trial_gets_through_the_final(hipsweep):
    run = prepare(hipsweep, 1, 2, time_us="ID == 0 ? 900000 : 700000")
    (winner,) = hipsweep.rows(*run, "--timeout", 2, env={"SLEEP": 1, "HIPSWEEP_CPU_CLOCK": "real"})
    assert (winner["config"], winner["basis"]) == ("ID=1", "final")


def test_a_suspended_job_blames_no_candidate_or_compiler(hipsweep, faulty_compiler):
    run = prepare(hipsweep, 1, 2, acts={1: "hold"}, time_us="20 - 10 * ID")
    hipsweep(*run)
    hipsweep.write("sweep.yaml", sweep(1, ["scripted.yaml", faulty_compiler("HOLD")]))
    marks = [hipsweep.folder / "held", hipsweep.folder / "compiling"]
    marks[0].unlink()
    hold = hipsweep.write("hold", "")
    with hipsweep.start(*run, "--overwrite", "--timeout", 5, "--compile-timeout", 5) as rank:
        wait_for(lambda: all(mark.exists() for mark in marks), "a busy worker and compiler")
        rank.send_signal(signal.SIGSTOP)
        time.sleep(5.5)
        rank.send_signal(signal.SIGCONT)
        time.sleep(0.2)
        hold.unlink()
        rank.communicate(timeout=100)
    rows = hipsweep.rows("report", "out.h5", "--trials")
    assert [row["status"] for row in rows[:2]] == ["ok", "ok"] and "held" in rows[2]["reason"]
    assert int(rows[1]["samples"]) > 1
