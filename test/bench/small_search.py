"""How long a small search of slow candidates takes from an empty compile cache, start-up included.

usage: small_search.py [--repeats N] [--sweep FILE]

HIPSWEEP_BASE names release 0.1.0's hipsweep, which then runs the same sweep in turns with this one.
"""

import argparse
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))

from on_gpu import GpuDriver
from scripted import table


def measure(name: str, sweep: Path) -> float:
    with tempfile.TemporaryDirectory() as folder:
        hipsweep = GpuDriver(folder, quiet=True)
        result = Path(folder) / "out.h5"
        command = hipsweep.command("run", sweep.resolve(), "-o", result)
        if name == "base":  # it knows only bursts
            command[0] = os.environ["HIPSWEEP_BASE"]
        else:
            command += ["--load", "burst"]
        # NVRTC and ROCm's compiler have caches of their own.
        env = {"HIPSWEEP_CACHE_DIR": f"{folder}/cache", "CUDA_CACHE_PATH": f"{folder}/cuda"}
        started = time.monotonic()
        hipsweep(command=command, env={**env, "AMD_COMGR_CACHE_DIR": f"{folder}/comgr"})
        wall_s = time.monotonic() - started
        (device,) = table(result, "devices")
        (winner,) = hipsweep.rows("report", result)
        times_ms = [float(trial["time_us"]) / 1000 for trial in table(result, "trials")]
    spent = ", ".join(
        f"{key[:-2]} {value:.2f}" for key, value in device.items() if key[-2:] == "_s"
    )
    print(f"{name}: {wall_s:.2f} s on {device['device']} ({spent})")
    print(
        f"  {len(times_ms)} timings of {min(times_ms):.2f} to {max(times_ms):.2f} ms; "
        f"{winner['config']} wins with {float(winner['time_us']) / 1000:.3f} ms",
        flush=True,
    )
    return wall_s


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--sweep", type=Path, default=Path(__file__).with_name("tiled_matmul.yaml"))
    options = parser.parse_args()
    # This build goes first, so that it is the one that pays for cold files.
    times_s = {name: [] for name in ["this", "base"][: 1 + ("HIPSWEEP_BASE" in os.environ)]}
    for _ in range(options.repeats):
        for name, times in times_s.items():
            times.append(measure(name, options.sweep))
    if "base" in times_s:
        this_s, base_s = map(statistics.median, times_s.values())
        print(f"{this_s:.2f} s against {base_s:.2f} s: {base_s / this_s:.2f} times as soon")


if __name__ == "__main__":
    main()
