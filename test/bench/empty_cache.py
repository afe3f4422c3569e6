"""How long a whole run takes from an empty compile cache, and where its time goes.

usage: empty_cache.py [--against-one-job] INPUT... [OPTION OF run...]
"""

import argparse
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))

from on_gpu import GpuDriver
from scripted import table


def measure(arguments: list[str]) -> float:
    with tempfile.TemporaryDirectory() as folder:
        result, cache = Path(folder) / "out.h5", Path(folder) / "cache"
        run = ["run", *arguments, "-o", result]
        started = time.monotonic()
        hipsweep = GpuDriver(Path.cwd(), quiet=True)
        done = hipsweep(*run, env={"HIPSWEEP_CACHE_DIR": cache}, status=None, timeout=None)
        if done.returncode != 0:  # such as for a type that this GPU lacks
            print(f"exit status {done.returncode}:\n{done.stderr[-1000:]}")
        wall_s = time.monotonic() - started
        (device,) = table(result, "devices")
        trials = len(table(result, "trials"))
    spent = ", ".join(f"{name} {value:.1f}" for name, value in device.items() if name[-2:] == "_s")
    print(f"{device['device']}: {trials} trials in {wall_s:.1f} s ({spent})", flush=True)
    return wall_s


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--against-one-job", action="store_true", help="then run with --jobs 1")
    options, arguments = parser.parse_known_args()
    # The parallel run goes first, so that it is the one that pays for cold files.
    parallel_s = measure(arguments)
    if options.against_one_job:
        print(f"{measure([*arguments, '--jobs', '1']) / parallel_s:.1f} times as fast as one job")


if __name__ == "__main__":
    main()
