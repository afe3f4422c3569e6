"""A failure's "To reproduce" line, pasted into a shell, repeats that failure."""

import csv
import io

import pytest

import scripted
from driver import BINARY

WRONG = {1: "wrong"}


def paste(hipsweep, *inputs, **options):
    """Runs the inputs, then each failure's line. Returns what failed."""
    hipsweep.env["HIPSWEEP_CPU_CLOCK"] = "virtual"
    hipsweep.env["PATH"] = f"{BINARY.parent}:{hipsweep.env['PATH']}"
    run = ["run", "-o", "out.h5", "--backend", "cpu", "--no-roofs", *inputs]
    assert hipsweep(*run, status=None, **options).returncode in (0, 1)
    failures = hipsweep.rows("report", "out.h5", "--failures")
    for failure in failures:
        line = f"{failure['reproduce']} --format csv"
        [row] = csv.DictReader(io.StringIO(hipsweep(command=["sh", "-c", line], status=1).stdout))
        for column in ("case", "kernel", "config", "status"):
            assert row[column] == failure[column]
    return sorted(failure["kernel"] for failure in failures)


@pytest.mark.parametrize("name", ["plain", "it's a/b $x", "default"])
def test_a_kernel_inside_its_sweep(hipsweep, name):
    kernels = [scripted.descriptor(1, name="other"), scripted.descriptor(2, acts=WRONG, name=name)]
    sweep = scripted.sweep(2, kernels)
    sweep["cases"][0]["name"], sweep["cases"][1]["name"] = "c[1]* 'x'", "c1 'x'"
    hipsweep.write("-my sweep.yaml", sweep)
    assert paste(hipsweep, "--", "-my sweep.yaml") == [name, name]


def test_axes_and_settings_for_another_requested_kernel(hipsweep):
    other = scripted.descriptor(1, name="other")
    other["tunables"]["WIDTH"] = [1]
    hipsweep.write("other.yaml", other)
    hipsweep.write("bad.yaml", scripted.descriptor(1, acts=WRONG, name="bad"))
    sweep = scripted.sweep(1, ["other.yaml"])
    del sweep["cases"]
    hipsweep.write("sweep.yaml", {**sweep, "axes": {"n": [1]}})
    kernels = ["--kernel", "other.yaml", "--kernel", "bad.yaml"]
    sets = ["--set", "WIDTH=2", "--set", "ID=0,1", "--set", "n=3"]
    assert paste(hipsweep, "sweep.yaml", *kernels, *sets) == ["bad"]


@pytest.mark.parametrize("name", ["model.log", "-"])
def test_a_log_from_a_file_or_a_pipe(hipsweep, name):
    log = "".join(f"hipblaslt-bench -m {m} -n 4 -k 4 -r f32_r\n" for m in (4, 8))
    hipsweep.write("model.log", log)
    hipsweep.write("idle.hip", 'extern "C" __global__ void idle() {}\n')
    launch = {"entry": "idle", **scripted.ONE_THREAD, "args": []}
    kernel = {"name": "idle", "op": "gemm", "source": "idle.hip", "launches": [launch]}
    hipsweep.write("idle.yaml", kernel)
    assert paste(hipsweep, name, "--kernel", "idle.yaml", stdin=log) == ["idle", "idle"]
