#!/usr/bin/env python3
"""Scores the rules of ranges on random sizes that their run never tuned. Needs a GPU.

usage: ranges.py [--keep DIR] [--sweep FILE] [--sizes N] [OPTION OF run...]

The default sweep is Llama-3-8B's four projections at 1 to 8,192 tokens. Half of the sizes are drawn
evenly, and half evenly in their logarithm. Each is tuned on its own. Then `exec` times its winner,
its baseline and the rule's choice, so all three times are of bursts.
"""

import argparse
import math
import random
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))
from on_gpu import GpuDriver  # noqa: E402

Row = dict[str, str]


def draw_sizes(tuned: Row, count: int) -> list[int]:
    first, last = int(tuned["from"]), int(tuned["to"])
    seen = {int(item.partition(":")[0]) for item in f"{tuned['tuned']} {tuned['held_out']}".split()}
    left = [size for size in range(first, last + 1) if size not in seen]
    generator = random.Random(tuned["case"])
    drawn = []
    for i in range(min(count, len(left))):
        [size] = generator.choices(left, [1 / (size + 1) for size in left] if i % 2 else None)
        left.remove(size)
        drawn.append(size)
    return sorted(drawn)


def time_us(hipsweep: GpuDriver, sweep: Path, case: str, kernel: str, config: str) -> float:
    chosen = ["--case", case, "--kernel", kernel, *(["--config", config] if config else [])]
    [row] = hipsweep.rows("exec", sweep, *chosen)
    return float(row["time_us"])


def describe(title: str, ratios: list[float], form: str) -> str:
    geomean = statistics.geometric_mean(ratios)
    return f"{title}: geomean {geomean:{form}}, worst {min(ratios):{form}}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="where to leave the results")
    parser.add_argument("--sweep", type=Path, default=Path(__file__).with_name("llama_tokens.yaml"))
    parser.add_argument("--sizes", type=int, default=100, help="of all the ranges together")
    options, more = parser.parse_known_args()
    hipsweep = GpuDriver(Path.cwd(), quiet=True)
    with tempfile.TemporaryDirectory() as scratch:
        rules, singles = (Path(options.keep or scratch) / f"{n}.h5" for n in ("ranges", "sizes"))
        hipsweep.env["HIPSWEEP_CACHE_DIR"] = f"{scratch}/cache"
        started = time.monotonic()
        hipsweep("run", options.sweep, *more, "-o", rules, "--overwrite", timeout=None)
        print(f"Tuned in {time.monotonic() - started:.0f} s, from an empty cache.", flush=True)
        ranges = hipsweep.rows("report", rules, "--ranges")
        each = math.ceil(options.sizes / len(ranges))
        asked = {f"{r['case']}@{size}": (r, size) for r in ranges for size in draw_sizes(r, each)}
        cases = [f"--case={name}" for name in asked]
        hipsweep("run", options.sweep, *more, *cases, "-o", singles, "--overwrite", timeout=None)
        shares, speedups = [], []
        for row in hipsweep.rows("report", singles):
            tuned, size = asked[row["case"]]
            chosen = ["--case", tuned["case"], "--set", f"{tuned['parameter']}={size}"]
            [choice] = hipsweep.rows("select", rules, *chosen)
            rule, best, baseline = candidates = [
                (choice["kernel"], choice["config"]),
                (row["kernel"], row["config"]),
                (row["baseline_kernel"], row["baseline_config"]),
            ]
            us = {c: time_us(hipsweep, options.sweep, row["case"], *c) for c in set(candidates)}
            shares.append(min(1, us[best] / us[rule]))
            speedups.append(us[baseline] / us[rule])
    print(describe(f"Share of the best speed on {len(shares)} sizes", shares, ".1%"))
    print(describe("Speed-up over the baseline", speedups, ".3f"))
    print(describe("The shares that the run stated", [float(r["share"]) for r in ranges], ".1%"))


if __name__ == "__main__":
    main()
