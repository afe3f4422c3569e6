#!/usr/bin/env python3
"""What a bug report says of the machine: versions, GPUs, `selftest` and the roofs."""

import argparse
import os
import platform
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))
from driver import ROOT  # noqa: E402
from on_gpu import SMALL, GpuDriver, first_device, torch_version  # noqa: E402

PREFIXES = ("HIP", "ROC", "HSA_", "AMD_", "MIOPEN_", "CUDA_")


def revision() -> str:
    command = ["git", "-C", ROOT, "describe", "--always", "--dirty"]
    if not (ROOT / ".git").exists():
        return "not a checkout"
    return subprocess.run(command, stdout=subprocess.PIPE, text=True).stdout.strip()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--keep", type=Path, required=True, help="a folder for selftest.txt")
    hipsweep = GpuDriver(parser.parse_args().keep, quiet=True)
    print(f"{hipsweep('--version').stdout}revision: {revision()}")
    print(f"system: {platform.platform()}, {len(os.sched_getaffinity(0))} cores")
    print(f"PyTorch: {torch_version() or 'none that sees a GPU'}")
    for name in sorted(name for name in os.environ if name.startswith(PREFIXES)):
        print(f"{name}={os.environ[name]}")
    print("", *(f"{key}: {value}" for key, value in first_device().items()), "", sep="\n")
    commands = [["selftest", "--overwrite", *(["--skip", "timer"] if SMALL else [])]]
    commands += [] if SMALL else [["roofline", "--format", "md"]]
    statuses = []
    for command in commands:
        with hipsweep.start(*command, stdout=None, stderr=None) as process:
            statuses.append(process.wait())
    return 1 if any(statuses) else 0


if __name__ == "__main__":
    sys.exit(main())
