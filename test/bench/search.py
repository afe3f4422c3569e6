"""Scores the model search against random search, on made-up spaces and on any files given.

    python3 test/bench/search.py [SPACE...]

A figure is the median fraction_of_best over the seeds; over several spaces, their geomean. The
cases of a result file are searched with a fifth of their trials.
"""

import argparse
import statistics
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))

import measured_spaces
from driver import Driver

Rows = list[dict[str, str]]

BUDGETS = (50, 100, 200)
MADE_UP = (measured_spaces.tiling, measured_spaces.interacting, measured_spaces.plateau)


def replay(hipsweep: Driver, path: Path, search: str, budget: int | str, seeds: int) -> Rows:
    options = ("--search", search, "--budget", budget, "--repeats", seeds)
    return hipsweep.rows("replay", path, *options)


def median(rows: Rows, column: str = "fraction_of_best") -> float:
    return statistics.median(float(row[column]) for row in rows)


def report(name: str, tries: int | str, model: list[Rows], chance: list[Rows]) -> None:
    model_score, random_score = (statistics.geometric_mean(map(median, r)) for r in (model, chance))
    seconds = max(median(rows, "search_s") for rows in model)
    print(f"{name:32} {tries:>5} {model_score:7.3f} {random_score:7.3f} {seconds:8.3f}", flush=True)


def score_files(hipsweep: Driver, name: str, paths: list[Path], seeds: int) -> None:
    for budget in BUDGETS:
        model = [replay(hipsweep, path, "model", budget, seeds) for path in paths]
        chance = [replay(hipsweep, path, "random", budget, seeds) for path in paths]
        report(name, budget, model, chance)


def score_results(hipsweep: Driver, path: Path, seeds: int) -> None:
    def by_case(search: str) -> list[Rows]:
        rows = replay(hipsweep, path, search, "20%", seeds)
        return [rows[first : first + seeds] for first in range(0, len(rows), seeds)]

    model, chance = map(by_case, ("model", "random"))
    report(path.name, "1/5", model, chance)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("spaces", nargs="*", type=Path)
    parser.add_argument("--seeds", type=int, default=15)
    parser.add_argument("--made-up", type=int, default=3, help="spaces of each kind")
    args = parser.parse_args()
    print(f"{'space':32} tries   model  random search_s")
    with tempfile.TemporaryDirectory() as folder:
        hipsweep = Driver(folder, quiet=True)
        for path in args.spaces:
            if path.suffix == ".h5":
                score_results(hipsweep, path.resolve(), args.seeds)
            else:
                score_files(hipsweep, path.name, [path.resolve()], args.seeds)
        for make in MADE_UP if args.made_up else ():
            paths = [
                hipsweep.write(f"{seed}.json", measured_spaces.t4(make(seed)))
                for seed in range(args.made_up)
            ]
            score_files(hipsweep, f"made up: {make.__name__}", paths, args.seeds)


if __name__ == "__main__":
    main()
