"""Sweeps of the Python kernels in kernels/twice.py."""

import os
import shutil
from pathlib import Path

import pytest

SOURCE = Path(__file__).parent / "kernels/twice.py"
RUN = ["-o", "out.h5", "--no-roofs", "--load", "burst"]


def use_test_python(hipsweep):
    python = os.environ.get("HIPSWEEP_TEST_PYTHON")
    if not python:
        pytest.skip("HIPSWEEP_TEST_PYTHON is not set")
    hipsweep.env |= {"HIPSWEEP_PYTHON": python, "TRITON_CACHE_DIR": str(hipsweep.folder / "triton")}
    return python


def acts(*names):
    return {"function": "twice", "tunables": {"ACT": list(names)}}


def write_sweep(hipsweep, *kernels, n=100, **keys):
    if not (hipsweep.folder / SOURCE.name).exists():
        shutil.copy(SOURCE, hipsweep.folder)
    sweep = {
        "op": "custom",
        "parameters": {"n": "size"},
        "tensors": {
            "x": {"role": "input", "type": "f32", "shape": ["n"]},
            "y": {"role": "output", "type": "f32", "shape": ["n"]},
        },
        "reference": {"source": SOURCE.name, "function": "reference"},
        "kernels": [{"source": SOURCE.name, **kernel} for kernel in kernels],
        "cases": [{"name": "case", "n": n}],
    }
    return hipsweep.write("sweep.yaml", sweep | keys)


def trials(hipsweep):
    """By the value of ACT, or else by the kernel's name."""
    rows = hipsweep.rows("report", "out.h5", "--trials", status=None)
    return {row["config"].partition("ACT=")[2] or row["kernel"]: row for row in rows}


def assert_outcomes(rows, expected):
    got = {name: (row["status"], row["reason"]) for name, row in rows.items()}
    assert got.keys() == expected.keys()
    for name, (status, reason) in expected.items():
        assert got[name][0] == status and reason in got[name][1], (name, got)
