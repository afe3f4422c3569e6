"""The examples of the pages on clusters, compiling, measuring and the dialect."""

import shlex

import h5py
import numpy as np
import pytest

from driver import BINARY, ROOT
from pages import blocks
from scripted import table
from toolchain import require_compiler

# These stand for a launcher and a checker. Runs and compiles are cut to one small case.
SHELL = f"""
set -eo pipefail
ln -sf '{ROOT}/sweeps' .
srun() {{ while [[ $1 == --* ]]; do shift; done; "$@"; }}
compute-sanitizer() {{ HIPSWEEP_GUARDS=0 "$@"; }}
llvm-objdump() {{ for file in "${{@:2}}"; do cmp -n 4 "$file" '{BINARY}'; done; }}
hipsweep() {{
    case $1 in
    run | exec) set -- "$@" --backend cpu ;;
    compile) set -- "$@" --topk 1 --kernel logsumexp_row --budget 1 --no-roofs ;;
    esac
    '{BINARY}' "$@"
}}
"""


def follow(hipsweep, *commands):
    return hipsweep(command=["bash", "-c", SHELL + "\n".join(commands)])


def test_settling_the_leaders_of_two_runs(hipsweep):
    run = "hipsweep run sweeps/smoke.yaml --case logsumexp-rows --no-roofs -o {}.h5"
    follow(hipsweep, run.format("monday"), run.format("tuesday"), blocks("cluster.md")[-1])
    assert [w["basis"] for w in hipsweep.rows("report", "settled.h5")] == ["final"]

    # With no sweep to name, the line that reproduces a failure names the result.
    only_two = '[ "$1" = --version ] || mkdir support || mkdir reference && exec c++ "$@"'
    hipsweep.write("cxx", f"#!/bin/sh\n{only_two}\n").chmod(0o755)
    again = ["run", "--finals-from", "all.h5", "-o", "failed.h5", "--backend", "cpu", "--no-roofs"]
    hipsweep(*again, "-j1", env={"CXX": "./cxx", "HIPSWEEP_CACHE_SIZE": 0}, status=1)
    line = shlex.split(table(hipsweep.folder / "failed.h5", "trials")[0]["reproduce"])
    assert [row["status"] for row in hipsweep.rows(*line[1:])] == ["ok"]


@pytest.mark.no_sanitizer
def test_compiling_ahead(hipsweep):
    require_compiler("gfx942")
    follow(hipsweep, *blocks("cache.md"))
    assert list(hipsweep.folder.glob("bin/logsumexp_row-*.hsaco"))


def test_running_one_candidate(hipsweep):
    x = np.linspace(-3, 3, 20 * 400, dtype=np.float32)
    with h5py.File(hipsweep.folder / "in.h5", "w") as file:
        file["x"] = x
    assert "LOADS=2" in follow(hipsweep, *blocks("measuring.md")).stdout
    with h5py.File(hipsweep.folder / "out.h5") as file:
        want = np.logaddexp.reduce(x.reshape(20, 400).astype(float), axis=1)
        assert file["y"][:] == pytest.approx(want, rel=1e-5)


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
