"""How many trials one GPU verifies and times in a second, and how well winners' times repeat.

usage: throughput.py [--repeat SWEEP] [OPTION OF run...]

The candidates of the first part are all equal, so none of them stops early as a loser.
"""

import argparse
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))

import measured
from driver import Driver
from scripted import table

RUNS = 5
SHORTEST_US = 10
RESULT = ["-o", "out.h5", "--overwrite", "--no-roofs"]


def throughput(hipsweep: Driver, options: list[str]) -> None:
    run = ["run", "sweep.yaml", *RESULT, "--search", "exhaustive", *options]
    print("kernel_us  trials  trials/s  verify_ms  timing_ms  start_s")
    for elements, count in [(1 << 10, 300), (1 << 22, 300), (1 << 25, 300), (3 << 27, 40)]:
        measured.copy(hipsweep, [elements], count)
        hipsweep(*run, "--budget", 1)
        started = time.monotonic()
        hipsweep(*run)
        wall_s = time.monotonic() - started
        trials = table(hipsweep.folder / "out.h5", "trials")
        assert [trial["status"] for trial in trials] == ["ok"] * count
        (device,) = table(hipsweep.folder / "out.h5", "devices")
        print(
            f"{statistics.median(trial['time_us'] for trial in trials):9.2f}  {count:6}"
            f"  {count / wall_s:8.0f}  {1e3 * device['verify_s'] / count:9.2f}"
            f"  {1e3 * device['timing_s'] / count:9.2f}  {device['startup_s']:7.2f}",
            flush=True,
        )
    print("trials/s is over the whole command: start-up, reference, final and result file too")


def repeatability(hipsweep: Driver, sweep: Path, options: list[str]) -> None:
    times_us: dict[str, list[float]] = {}
    for _ in range(RUNS):
        hipsweep("run", sweep, *RESULT, *options)
        for row in hipsweep.rows("report", "out.h5"):
            times_us.setdefault(row["case"], []).append(float(row["time_us"]))
    spreads = []
    for case, times in times_us.items():
        median_us = statistics.median(times)
        spread = (max(times) - min(times)) / median_us
        print(f"{case:40} {median_us:10.2f} us  {spread:6.2%}")
        if median_us > SHORTEST_US:
            spreads.append(spread)
    print(
        f"(slowest - fastest) / median of {RUNS} runs, {len(spreads)} winners over"
        f" {SHORTEST_US} us: median {statistics.median(spreads):.2%}, worst {max(spreads):.2%}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--repeat", type=Path, help="run this sweep five times instead")
    arguments, options = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as folder:
        if arguments.repeat:
            repeatability(Driver(folder, quiet=True), arguments.repeat.resolve(), options)
        else:
            throughput(Driver(folder, quiet=True), options)


if __name__ == "__main__":
    main()
