"""Scores real searches with a fifth of the trials against an exhaustive run of the same input.

usage: search_live.py [--keep DIR] INPUT... [OPTION OF run...]

Unlike `replay`, this lets cases pass their winners on. Both winners of a case are taken at their
times in the exhaustive run, so the same choice scores exactly 1.
"""

import argparse
import statistics
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))

from driver import Driver

Choice = tuple[str, str, str]
SEEDS = 3


def choices(rows: list[dict[str, str]]) -> dict[Choice, float]:
    return {
        (row["case"], row["kernel"], row["config"]): float(row["time_us"])
        for row in rows
        if row["status"] == "ok"
    }


def tune(result: Path, *arguments: object) -> tuple[list[Choice], dict[Choice, float]]:
    """The winners, and the time of each trial."""
    hipsweep = Driver(Path.cwd(), quiet=True)
    hipsweep("run", *arguments, "-o", result, "--overwrite", "--no-roofs", timeout=None)
    winners, trials = (hipsweep.rows("report", result, *more) for more in ([], ["--trials"]))
    return list(choices(winners)), choices(trials)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="where to leave the results")
    options, inputs = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        winners, times_us = tune(folder / "exhaustive.h5", *inputs, "--search", "exhaustive")
        best_us = {winner[0]: times_us[winner] for winner in winners}
        print("search  seed  trials  geomean  slowest")
        for search in ("model", "random"):
            for seed in range(SEEDS):
                settings = ["--search", search, "--budget", "20%", "--seed", seed]
                found, trials = tune(folder / f"{search}.h5", *inputs, *settings)
                shares = [best_us[winner[0]] / times_us[winner] for winner in found]
                print(
                    f"{search:6}  {seed:4}  {len(trials) / len(times_us):6.1%}"
                    f"  {statistics.geometric_mean(shares):7.3f}  {min(shares):7.3f}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
