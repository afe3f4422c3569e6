#!/usr/bin/env python3
"""The host's time for a call through libhipsweep, over that of its bare launches. Needs a GPU.

usage: bundle_call.py

Each GEMM kernel is tuned briefly on small problems, since only the host's side is timed.
"""

import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))
import bundles  # noqa: E402
from on_gpu import GpuDriver, first_device, gemm_library  # noqa: E402

CASES = [
    {"m": 256, "n": n, "k": k, "dtype": "bf16", "trans_a": "T"} for n, k in ((16, 64), (64, 256))
]


def main() -> None:
    gpu = first_device()
    kernels = [
        "gemm_mma",
        *["gemm_wgmma"] * (gpu["arch"] == "sm_90a"),
        *filter(None, [gemm_library()]),
    ]
    with tempfile.TemporaryDirectory() as folder:
        hipsweep = GpuDriver(folder, quiet=True)
        sweep = hipsweep.write("sweep.yaml", {"op": "gemm", "cases": CASES, "kernels": kernels})
        hipsweep("run", sweep, "-o", "r.h5", "--budget", 8, "--no-roofs", "--load", "burst")
        for kernel in kernels:
            hipsweep("export", "r.h5", "--to", "bundle", "-o", kernel, "--kernel", kernel)
            program = bundles.command_of("bundle_call", gpu["backend"])
            done = hipsweep(command=[*program, kernel, "gemm", *map(bundles.spell, CASES)])
            print(done.stdout)


if __name__ == "__main__":
    main()
