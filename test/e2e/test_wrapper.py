"""HIPSWEEP_WRAPPER, which starts each worker that holds a GPU."""

import pytest

DEVICES = ["devices", "--backend", "cpu"]
# Like a profiler, it runs the worker as its child, and writes its report once that has exited.
PROFILER = """#!/bin/sh
report=$1
shift
"$@"
echo "$? $# $LABEL" >>"$report"
"""


def test_assignments_reach_the_worker(hipsweep):
    env = {"HIPSWEEP_WRAPPER": "HIPSWEEP_WAVE_SIZE=32"}
    (device,) = hipsweep.rows(*DEVICES, "--wave-size", 64, env=env)
    assert device["wave_size"] == "32"


@pytest.mark.parametrize("command", ["run", "exec"])
def test_a_profiler_sees_each_ranks_worker_exit_and_no_compiler(hipsweep, command):
    hipsweep.write("my profiler", PROFILER).chmod(0o755)
    sweep = {"op": "logsumexp", "cases": [{"shape": [4, 8], "dims": [1], "dtype": "f32"}]}
    args = [command, hipsweep.write("s.yaml", sweep), "--backend", "cpu"]
    args += ["--budget", 1, "--no-roofs", "-o", "r.h5"] if command == "run" else []
    ranks = 2 if command == "run" else None
    wrapper = "LABEL='a b' './my profiler' report.$HIPSWEEP_RANK"
    hipsweep(*args, ranks=ranks, env={"HIPSWEEP_WRAPPER": wrapper})
    reports = {path.name: path.read_text() for path in hipsweep.folder.glob("report.*")}
    assert reports == {f"report.{rank}": "0 1 a b\n" for rank in range(ranks or 1)}


@pytest.mark.parametrize(
    "wrapper, cause", [("no-such-profiler", "no-such-profiler"), ("a 'b", "HIPSWEEP_WRAPPER")]
)
def test_a_wrapper_that_does_not_start_is_named(hipsweep, wrapper, cause):
    done = hipsweep(*DEVICES, env={"HIPSWEEP_WRAPPER": wrapper}, status=1)
    assert cause in done.stderr
