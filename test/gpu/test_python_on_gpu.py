"""Python kernels: what only a GPU shows, which is streams, graphs and the host's time."""

import sys

import pytest

from on_gpu import full_size_only, torch_version
from python_kernels import RUN, acts, assert_outcomes, trials, write_sweep

pytestmark = full_size_only
N = 1 << 20


@pytest.fixture(autouse=True)
def python(hipsweep, gpu):
    if not torch_version():
        pytest.skip("needs a PyTorch that sees the GPU")
    hipsweep.env["HIPSWEEP_PYTHON"] = sys.executable


def test_work_on_another_stream_is_caught_unless_it_is_waited_for(hipsweep):
    expected = {
        "right": ("ok", ""),
        "stray_stream": ("wrong", "another stream"),
        "unjoined_stream": ("wrong", "another stream"),
        "waits": ("launch_error", "belongs in 'prepare'"),
        "joined_stream": ("ok", ""),
        "temporary": ("ok", ""),
        "half_a_temporary": ("wrong", "got nan"),
        "overruns": ("wrong", "past the end of output y"),
    }
    hipsweep("run", write_sweep(hipsweep, acts(*expected), n=N), *RUN)
    assert_outcomes(trials(hipsweep), expected)


def test_work_on_an_extensions_own_stream_cannot_win(hipsweep):
    done = hipsweep("run", write_sweep(hipsweep, acts("unseen_stream"), n=N), *RUN, status=1)
    assert "wrong" in done.stdout


def test_a_crash_and_a_hang_each_cost_one_row(hipsweep):
    expected = {"crashes": ("crashed", ""), "hangs": ("timeout", ""), "right": ("ok", "")}
    hipsweep("run", write_sweep(hipsweep, acts(*expected), n=N), *RUN, "--timeout", 1)
    assert_outcomes(trials(hipsweep), expected)


@pytest.mark.parametrize("timer", ["graph", "stream"])
def test_the_interpreters_time_is_left_out(hipsweep, timer):
    """Its 2 ms a call would be hundreds of times the kernel's."""
    sweep = write_sweep(hipsweep, acts("slow_host", "right"), n=N)
    hipsweep("run", sweep, *RUN, "--timer", timer)
    rows = trials(hipsweep)
    assert float(rows["slow_host"]["time_us"]) < 10 * float(rows["right"]["time_us"])
    assert int(rows["right"]["registers"]) > 0


def test_a_preparation_follows_the_inputs_through_a_final(hipsweep):
    kernel = {"function": "from_sorted", "prepare": "order", "tunables": {"SHIFT": [0, 5]}}
    (winner,) = hipsweep.rows(
        "run", write_sweep(hipsweep, kernel, n=N), "-o", "out.h5", "--no-roofs"
    )
    assert winner["basis"] == "final"
    assert {row["status"] for row in hipsweep.rows("report", "out.h5", "--trials")} == {"ok"}


def test_a_function_that_is_far_behind_is_called_once(hipsweep):
    kernel = {"function": "delayed", "tunables": {"CYCLES": [200_000, 2_000_000, 100_000]}}
    (winner,) = hipsweep.rows("run", write_sweep(hipsweep, kernel, n=N), *RUN, "--jobs", 1)
    assert winner["config"] == "CYCLES=100000"
    rows = hipsweep.rows("report", "out.h5", "--trials")
    samples = {row["config"]: int(row["samples"]) for row in rows}
    assert samples["CYCLES=2000000"] == 1 and samples["CYCLES=100000"] >= 3
