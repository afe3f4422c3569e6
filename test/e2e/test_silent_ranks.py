"""Ranks and workers that freeze, and stops in phases that do not look for one."""

import os
import signal
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest

from driver import mpmd
from scripted import ACTS, all_trials, descendants, is_alive, prepare, trials_of, wait_for

SILENCE_S = 2
HOLD_ON_RANK_1 = {"FLAKY_RANK": 1, "FLAKY_RATE": 1, "FLAKY_ACT": ACTS.index("hold")}


@pytest.fixture(autouse=True)
def short_limit(hipsweep):
    hipsweep.env["HIPSWEEP_SILENCE_SECONDS"] = str(SILENCE_S)


def before_worker(hipsweep, rank, command):
    """Has that rank run a shell command before it starts a worker. $PPID is the rank."""
    script = f'#!/bin/sh\nif [ "$HIPSWEEP_RANK" = {rank} ]; then {command}; fi\nexec "$@"\n'
    wrapper = hipsweep.write("wrapper", script)
    wrapper.chmod(0o755)
    hipsweep.env["HIPSWEEP_WRAPPER"] = str(wrapper)


def pid_of(launcher, rank):
    for pid, name in descendants(launcher.pid).items():
        if name == "hipsweep":
            variables = Path(f"/proc/{pid}/environ").read_bytes().split(b"\0")
            if f"OMPI_COMM_WORLD_RANK={rank}".encode() in variables:
                return pid
    return None


@contextmanager
def running(hipsweep, *args, **options):
    """A job that is ended if the test fails."""
    with hipsweep.start(*args, **options) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                for pid in [*descendants(process.pid), process.pid]:
                    os.kill(pid, signal.SIGKILL)


def finish(process, status):
    _, log = process.communicate(timeout=100)
    assert process.returncode == status, log
    return log


def read_until(process, text):
    while text not in (line := process.stderr.readline()):
        assert line, f"the job ended without saying '{text}'"


def silent_ranks(hipsweep):
    rows = hipsweep.rows("report", "out.h5", "--devices")
    assert all(row["host"] for row in rows)
    return [int(row["rank"]) for row in rows if "silent" in row["retired"]]


def test_a_rank_that_freezes_at_the_start_is_left_out(hipsweep):
    run = prepare(hipsweep, 4, 6)
    before_worker(hipsweep, 1, "echo $PPID >frozen; kill -STOP $PPID")
    log = hipsweep(*run, ranks=3).stderr
    assert "rank 1 on " in log and silent_ranks(hipsweep) == [1]
    assert trials_of(hipsweep) == all_trials(4, 6)
    frozen = int((hipsweep.folder / "frozen").read_text())
    wait_for(lambda: not is_alive(frozen), "the frozen rank to be ended")


@pytest.mark.no_sanitizer
def test_a_rank_that_is_slow_to_start_is_waited_for(hipsweep):
    run = prepare(hipsweep, 2, 2)
    before_worker(hipsweep, 1, f"sleep {1.5 * SILENCE_S}")
    assert "left out" not in hipsweep(*run, "--no-roofs", ranks=2).stderr


def test_a_rank_that_freezes_with_a_shared_gpu_blocks_nobody(hipsweep):
    run = prepare(hipsweep, 3, 6)
    hipsweep.write("hold", "")
    env = {**HOLD_ON_RANK_1, "HIPSWEEP_CPU_DEVICES": 1}
    with running(hipsweep, *run, "--share-gpu", "--no-roofs", ranks=3, env=env) as job:
        wait_for((hipsweep.folder / "held").exists, "rank 1 to hold the GPU")
        os.kill(pid_of(job, 1), signal.SIGSTOP)
        finish(job, 0)
    assert silent_ranks(hipsweep) == [1] and trials_of(hipsweep) == all_trials(3, 6)


def test_a_rank_that_wakes_after_it_was_left_out_does_no_harm(hipsweep):
    run = prepare(hipsweep, 2, 6, acts={5: "hold"})
    hold = hipsweep.write("hold", "")
    with running(hipsweep, *run, "--no-roofs", ranks=2) as job:
        wait_for((hipsweep.folder / "held").exists, "the candidate that waits")
        frozen = pid_of(job, 1)
        os.kill(frozen, signal.SIGSTOP)
        read_until(job, "rank 1 on ")
        os.kill(frozen, signal.SIGCONT)
        wait_for(lambda: not descendants(frozen), "the rank to give up its GPU")
        hold.unlink()
        assert "cannot be closed" not in finish(job, 0)
    assert silent_ranks(hipsweep) == [1] and trials_of(hipsweep) == all_trials(2, 6)


@pytest.mark.no_sanitizer
def test_hosts_that_fall_silent_together_are_waited_for(hipsweep):
    run = [*prepare(hipsweep, 2, 3, acts={2: "hold"}), "--no-roofs"]
    hold = hipsweep.write("hold", "")
    command = mpmd(*(([f"SLURMD_NODENAME=node{rank}"], run) for rank in range(3)))
    with running(hipsweep, command=command) as job:
        wait_for((hipsweep.folder / "held").exists, "the candidate that waits")
        ranks = [pid_of(job, 1), pid_of(job, 2)]
        for pid in ranks:
            os.kill(pid, signal.SIGSTOP)
        time.sleep(1.5 * SILENCE_S)
        for pid in ranks:
            os.kill(pid, signal.SIGCONT)
        hold.unlink()
        assert "left out" not in finish(job, 0)


# An MPI that grants only MPI_THREAD_FUNNELED and insists on it. It also takes SIGUSR1 for itself.
FUNNELED_MPI = r"""
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
static pthread_t starter;
int PMPI_Init_thread(void *, void *, int, int *);
int MPI_Init_thread(void *argc, void *argv, int required, int *provided) {
    starter = pthread_self();
    signal(SIGUSR1, _Exit);
    return PMPI_Init_thread(argc, argv, 1, provided);
}
#define GUARD(name) \
    int PMPI_##name(long, long, long, long, long, long, long); \
    int MPI_##name(long a, long b, long c, long d, long e, long f, long g) { \
        if (!pthread_equal(starter, pthread_self())) abort(); \
        return PMPI_##name(a, b, c, d, e, f, g); \
    }
GUARD(Isend) GUARD(Improbe) GUARD(Imrecv) GUARD(Test) GUARD(Get_count)
"""


@pytest.mark.no_sanitizer
def test_an_mpi_that_allows_one_thread_is_called_from_one(hipsweep):
    build = ["cc", "-shared", "-fPIC", "-Wl,-z,lazy", "-o", "funneled.so"]
    hipsweep(command=[*build, str(hipsweep.write("funneled.c", FUNNELED_MPI))])
    run = [*prepare(hipsweep, 2, 3, acts={2: "hold"}), "--no-roofs"]
    hipsweep.write("hold", "")
    command = mpmd(*[([f"LD_PRELOAD={hipsweep.folder}/funneled.so"], run)] * 2)
    with running(hipsweep, command=command) as job:
        wait_for((hipsweep.folder / "held").exists, "the candidate that waits")
        job.send_signal(signal.SIGUSR1)
        log = finish(job, 75)
    assert "stopped by signal 10" in log and "left out" not in log and trials_of(hipsweep)


def open_once_read(pipes):
    for pipe in pipes:
        with suppress(OSError):
            return open(os.open(pipe, os.O_WRONLY | os.O_NONBLOCK), "w")
    return None


@pytest.mark.no_sanitizer
def test_a_rank_that_its_file_system_blocks_is_named_and_still_exits(hipsweep):
    """Its cache has named pipes in place of the kernels' binaries."""
    run = [*prepare(hipsweep, 2, 2), "--no-roofs"]
    cache = hipsweep.folder / "cache"
    compiling = ["compile", "sweep.yaml", "--backend", "cpu", "--no-roofs"]
    built = hipsweep.rows(*compiling, env={"HIPSWEEP_CACHE_DIR": cache})
    pipes = [next(cache.glob(f"*/*{row['key'][2:]}*")) for row in built if row["case"]]
    for pipe in pipes:
        pipe.unlink()
        os.mkfifo(pipe)
    command = mpmd(([], run), ([f"HIPSWEEP_CACHE_DIR={cache}"], run))
    with running(hipsweep, command=command, env={"HIPSWEEP_SILENCE_SECONDS": 5}) as job:
        with wait_for(lambda: open_once_read(pipes), "rank 1 to read its cache"):
            job.send_signal(signal.SIGUSR1)
            log = finish(job, 75)
    assert "rank 1 on " in log and "blocked" in log and "cannot be closed" not in log


@pytest.mark.no_sanitizer
def test_a_silent_rank_0_ends_the_job_with_a_journal_that_resumes(hipsweep):
    run = [*prepare(hipsweep, 1, 4, acts={1: "hold"}), "--no-roofs"]
    hold = hipsweep.write("hold", "")
    with running(hipsweep, *run, ranks=2, env={"HIPSWEEP_SILENCE_SECONDS": 1}) as job:
        wait_for((hipsweep.folder / "held").exists, "the candidate that waits")
        os.kill(pid_of(job, 0), signal.SIGSTOP)
        assert "because rank 0 on " in finish(job, 75)
    hold.unlink()
    hipsweep(*run, "--resume")
    assert trials_of(hipsweep) == all_trials(1, 4)


@pytest.mark.no_sanitizer
def test_a_rank_that_freezes_while_mpi_closes_does_not_hang_the_launcher(hipsweep):
    with running(hipsweep, *prepare(hipsweep, 1, 1), "--no-roofs", ranks=2) as job:
        rank = wait_for(lambda: pid_of(job, 1), "rank 1")
        read_until(job, "wrote out.h5")
        time.sleep(0.04)
        with suppress(ProcessLookupError):
            os.kill(rank, signal.SIGSTOP)
        finish(job, 0)


@pytest.mark.parametrize("command, column", [("health", "reason"), ("devices", "problem")])
def test_a_silent_rank_gets_a_row_that_says_so(hipsweep, command, column):
    before_worker(hipsweep, 1, "kill -STOP $PPID")
    env = {"HIPSWEEP_CPU_CLOCK": "virtual"}
    rows = hipsweep.rows(command, "--backend", "cpu", ranks=2, env=env, status=1)
    assert [row[column] for row in rows] == ["", "the rank fell silent"] and rows[1]["host"]


@pytest.mark.parametrize("ranks", [None, 2])
def test_a_signal_ends_a_run_whose_input_never_comes(hipsweep, ranks):
    os.mkfifo(hipsweep.folder / "pipe")
    with running(hipsweep, "run", "pipe", "--backend", "cpu", ranks=ranks) as job:
        with open(hipsweep.folder / "pipe", "w"):
            job.send_signal(signal.SIGUSR1)
            assert "stopped by signal 10" in finish(job, 75)


@pytest.mark.no_sanitizer
def test_the_time_limit_ends_a_job_that_hangs_in_mpi_init(hipsweep):
    run = hipsweep.command(*prepare(hipsweep, 1, 1), "--time-limit", 0.5, ranks=1)
    done = hipsweep(command=[*run, ":", "-np", "1", "sleep", "600"], status=75, timeout=100)
    assert "stopped by --time-limit: MPI_Init has not returned" in done.stderr


@pytest.mark.no_sanitizer
@pytest.mark.parametrize("where", ["opening", "reference", "trial"])
def test_a_frozen_worker_is_replaced_and_nothing_is_blamed(hipsweep, where):
    run = prepare(hipsweep, 1, 2, acts={1: "freeze_once"} if where == "trial" else {})
    env = {"FLAKY_ID": -1, "FLAKY_ACT": ACTS.index("freeze_once")}
    env["FLAKY_RATE"] = int(where == "reference")
    if where == "opening":
        before_worker(hipsweep, 0, "mkdir froze-once && kill -STOP $$")
    hipsweep(*run, "--no-roofs", "--timeout", 1, env=env, timeout=100)
    assert (hipsweep.folder / "froze-once").exists()
    assert [row["status"] for row in hipsweep.rows("report", "out.h5", "--trials")] == ["ok"] * 2


@pytest.mark.no_sanitizer
def test_a_gpu_that_hangs_in_a_final_does_not_get_the_whole_final_s_time(hipsweep):
    run = [*prepare(hipsweep, 1, 1), "--no-roofs", "--timeout", 2]
    hipsweep(*run, env={"HIPSWEEP_CPU_FAULT": "hang:scripted:250"}, status=1)
    (row,) = hipsweep.rows("report", "out.h5", "--trials")
    assert row["status"] == "timeout" and "has not finished a kernel" in row["reason"]
