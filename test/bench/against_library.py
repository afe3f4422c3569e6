#!/usr/bin/env python3
"""Our kernels against the roofs and against the vendor's libraries in the worker, with no PyTorch.

usage: against_library.py [--keep DIR] NAME INPUT... [OPTION OF run...]

One run tunes both sides, with the same checks and the same timer. The columns of the libraries are
empty for an op that has none.
"""

import argparse
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))
from on_gpu import LIBRARIES, GpuDriver  # noqa: E402

Row = dict[str, str]


def best_of(hipsweep: GpuDriver, result: Path, kernels: set[str]) -> dict[str, Row]:
    """Each case's winner, as if only these kernels had been tried."""
    options = [f"--kernel={kernel}" for kernel in sorted(kernels)]
    rows = hipsweep.rows("report", result, *options, status=None) if kernels else []
    return {row["case"]: row for row in rows if row["status"] == "ok"}


def geomean_and_worst(ratios: list[float]) -> list[str]:
    if not ratios:
        return ["", ""]
    return [f"{statistics.geometric_mean(ratios):.2f}", f"{min(ratios):.2f}"]


def summary(name: str, ours: list[Row], theirs: dict[str, Row]) -> list[str]:
    pairs = [(float(row["time_us"]), theirs[row["case"]]) for row in ours if row["case"] in theirs]
    over_best = [float(peer["time_us"]) / mine for mine, peer in pairs]
    over_pick = [float(peer["baseline_us"]) / mine for mine, peer in pairs if peer["baseline_us"]]
    shares = [float(row["roof_share"]) for row in ours if row["roof_share"]]
    return [
        name,
        str(len(ours)),
        f"{statistics.geometric_mean(float(row['time_us']) for row in ours):.2f}",
        f"{statistics.median(shares):.0%}" if shares else "",
        ", ".join(sorted({peer["kernel"] for _, peer in pairs})),
        *geomean_and_worst(over_pick),
        *geomean_and_worst(over_best),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="where to leave NAME.h5")
    parser.add_argument("name")
    options, inputs = parser.parse_known_args()
    hipsweep = GpuDriver(Path.cwd(), quiet=True)
    with tempfile.TemporaryDirectory() as scratch:
        result = Path(options.keep or scratch) / f"{options.name}.h5"
        started = time.monotonic()
        done = hipsweep("run", *inputs, "-o", result, "--overwrite", status=None, timeout=None)
        print(f"{done.stdout}{done.stderr[-2000:]}Tuned in {time.monotonic() - started:.0f} s.\n")
        trials = hipsweep.rows("report", result, "--trials", status=None)
        kernels = {trial["kernel"] for trial in trials if trial["kernel"]}
        ours = list(best_of(hipsweep, result, kernels - LIBRARIES).values())
        theirs = best_of(hipsweep, result, kernels & LIBRARIES)
    heads = ["Work", "Cases", "Geomean us", "Median share of the roof", "Libraries"]
    heads += ["Over their pick", "Worst", "Over their best", "Worst"]
    lines = [
        summary(f"{options.name}, {op}", [row for row in ours if row["op"] == op], theirs)
        for op in sorted({row["op"] for row in ours})
    ]
    for line in [heads, ["---"] * len(heads), *lines]:
        print(f"| {' | '.join(line)} |")
    return done.returncode


if __name__ == "__main__":
    sys.exit(main())
