"""Ranks and workers that freeze, and stops in phases that do not look for one."""

import os
import signal
from contextlib import contextmanager
from pathlib import Path

import pytest

from scripted import all_trials, descendants, is_alive, prepare, trials_of, wait_for

SILENCE_S = 2.5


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
