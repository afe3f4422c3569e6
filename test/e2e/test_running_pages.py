"""The examples of the pages on commands, compiling, ops, the roofline and the dialect."""

import h5py
import numpy as np
import pytest

from driver import BINARY
from pages import blocks, follow
from toolchain import require_compiler

# These stand for a checker and a disassembler. Compiles are cut to one small case.
TOOLS = f"""
compute-sanitizer() {{ HIPSWEEP_GUARDS=0 "$@"; }}
llvm-objdump() {{ for file in "${{@:2}}"; do cmp -n 4 "$file" '{BINARY}'; done; }}
"""
ONE_BINARY = f"""
hipsweep() {{ '{BINARY}' "$@" --topk 1 --kernel logsumexp_row --budget 1 --no-roofs; }}
"""


@pytest.mark.no_sanitizer
def test_compiling_ahead(hipsweep):
    require_compiler("gfx942")
    follow(hipsweep, TOOLS, ONE_BINARY, *blocks("cluster.md#compiling-ahead"))
    assert list(hipsweep.folder.glob("bin/logsumexp_row-*.hsaco"))


def test_running_one_candidate(hipsweep):
    x = np.linspace(-3, 3, 20 * 400, dtype=np.float32)
    with h5py.File(hipsweep.folder / "in.h5", "w") as file:
        file["x"] = x
    assert "LOADS=2" in follow(hipsweep, TOOLS, *blocks("commands.md#exec")).stdout
    with h5py.File(hipsweep.folder / "out.h5") as file:
        want = np.logaddexp.reduce(x.reshape(20, 400).astype(float), axis=1)
        assert file["y"][:] == pytest.approx(want, rel=1e-5)


def test_planning(hipsweep):
    assert "20x20-first-fwd-f32" in follow(hipsweep, *blocks("commands.md#plan")).stdout


def test_measuring_roofs(hipsweep):
    follow(hipsweep, *blocks("reports.md#roofline"))
    assert ",memory," in (hipsweep.folder / "roofs.csv").read_text()


def test_each_ops_example_is_a_sweep_with_candidates(hipsweep):
    sweeps = blocks("ops.md", "yaml")
    rows = [
        row
        for text in sweeps
        for row in hipsweep.rows("plan", hipsweep.write("s.yaml", text), "--arch", "sm_90a")
    ]
    assert {row["op"] for row in rows} == {"gemm", "conv", "logsumexp", "avgpool"}
    assert all(int(row["candidates"]) > 0 for row in rows)


@pytest.mark.parametrize("lanes", [32, 64])
def test_the_kernel_of_the_dialect_page(hipsweep, lanes):
    reference = """
        extern "C" __global__ void sums(const float *x, double *y, int cols) {
            y[blockIdx.x] = 0;
            for (int col = 0; col < cols; col++) y[blockIdx.x] += x[blockIdx.x * cols + col];
        }"""
    hipsweep.write("sums.hip", reference)
    hipsweep.write("row_sums.hip", blocks("dialect.md", "cpp")[0])
    launch = {"grid": [3], "args": ["x", "y", {"i32": "cols"}]}
    kernel = {
        "name": "row_sums",
        "source": "row_sums.hip",
        "defines": {"TYPE": '"f32"'},
        "launches": [{"entry": "row_sums", "block": ["wave_size"], **launch}],
    }
    sweep = {
        "op": "custom",
        "parameters": {"cols": "size"},
        "tensors": {
            "x": {"role": "input", "type": "f32", "shape": [3, "cols"]},
            "y": {"role": "output", "type": "f32", "shape": [3]},
        },
        "tolerance": {"absolute": 1e-5},
        "reference": {
            "source": "sums.hip",
            "launches": [{"entry": "sums", "block": [1], **launch}],
        },
        "kernels": [kernel],
        "cases": [{"cols": 100}],
    }
    options = ["--backend", "cpu", "--wave-size", lanes]
    (row,) = hipsweep.rows("exec", hipsweep.write("sweep.yaml", sweep), *options)
    assert row["status"] == "ok"
