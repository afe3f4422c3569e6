"""How much sooner all the cores fill an empty cache than one does. Needs no GPU.

Usage: compile_scaling.py INPUT... --arch A [other options of `hipsweep compile`]
"""

import os
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))

from driver import Driver


def measure(arguments: list[str], jobs: int) -> tuple[int, float]:
    """The number of binaries, and the seconds that they took."""
    with tempfile.TemporaryDirectory() as cache:
        start = time.monotonic()
        rows = Driver(Path.cwd()).rows(
            "compile", *arguments, "--jobs", jobs, env={"HIPSWEEP_CACHE_DIR": cache}
        )
        return len(rows), time.monotonic() - start


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    cores = len(os.sched_getaffinity(0))
    # The parallel run goes first, so that it is the one that pays for cold files.
    binaries, parallel_s = measure(sys.argv[1:], cores)
    _, serial_s = measure(sys.argv[1:], 1)
    print(f"{binaries} binaries: {serial_s:.1f} s with 1 job, {parallel_s:.2f} s with {cores}")
    print(f"speed-up: {serial_s / parallel_s:.1f}")


if __name__ == "__main__":
    main()
