"""Exported winners link into one program, whatever their kernels define."""

import shutil
import subprocess

import pytest

import exported
import scripted

SOURCE = exported.FEATURES.with_name("public_helpers.hip")
# The second case's function has the name that the first one's kernel might get.
NAMES = ["a", "a_double_kernel"]


def export(hipsweep, wave_size):
    launch = {"entry": "double_kernel", **scripted.ONE_THREAD, "args": ["x", "y", {"i32": "n"}]}
    kernel = {"name": "k", "source": str(SOURCE), "defines": {"WIDTH": "n"}, "launches": [launch]}
    sweep = scripted.sweep(2, [kernel])
    for case, name in zip(sweep["cases"], NAMES, strict=True):
        case["name"] = name
    hipsweep.write("sweep.yaml", sweep)
    hipsweep.env["HIPSWEEP_CPU_CLOCK"] = "virtual"
    run = ["run", "sweep.yaml", "-o", "r.h5", "--backend", "cpu", "--no-roofs"]
    hipsweep(*run, "--wave-size", wave_size)
    hipsweep("export", "r.h5", "--to", "source", "--sweep", "sweep.yaml", "-o", "out")
    return hipsweep.folder / "out"


@pytest.mark.no_sanitizer
@pytest.mark.skipif(not shutil.which("nvcc"), reason="needs NVIDIA's GPU toolkit")
def test_two_cases_of_a_kernel_with_public_helpers_link(hipsweep):
    library = exported.build(export(hipsweep, 32))
    assert all(getattr(library, f"hipsweep_{name}_workspace_bytes")() == 0 for name in NAMES)
    symbols = subprocess.check_output(["nm", "-DC", "--defined-only", library._name], text=True)
    helpers = [line for line in symbols.splitlines() if "Tile" in line or "spare" in line]
    assert helpers
    assert all("hs_hipsweep_a" in line for line in helpers)


def test_for_hipcc_only_the_entry_keeps_its_c_linkage(hipsweep):
    text = (export(hipsweep, 64) / "a.hip").read_text()
    assert 'KERNEL(name) extern "C" __global__' in text
    assert 'extern "C++" __global__ void spare()' in text
    assert text.count('extern "C++" __device__ float twice') == 2
    assert 'extern "C" __device__ __attribute__((const)) size_t __ockl' in text
