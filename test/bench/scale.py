"""Times writing, merging, reporting and resuming a million trials, and a tenth as many.

Each step must stay under 30 s and 1 GiB, and ten times the trials may cost twelve times the CPU
time at most. A shared machine's speed drifts, so each large step is set against the mean of ten
small ones, five before it and five after.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))
from driver import BINARY, RESULT_MAKER  # noqa: E402
from scripted import descriptor, sweep  # noqa: E402

CANDIDATES = 200
SHARDS = 4


class Cost(NamedTuple):
    wall_s: float
    cpu_s: float
    peak_mib: float


def measure(*command: object) -> Cost:
    start = time.monotonic()
    process = subprocess.Popen([str(word) for word in command], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"failed: {command}")
    return Cost(time.monotonic() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def prepare_steps(folder: Path, trials: int) -> dict[str, list[object]]:
    """Each step's command. They must run in this order."""
    folder.mkdir()
    cases = trials // CANDIDATES // SHARDS
    shards = [folder / f"shard{index}.h5" for index in range(SHARDS)]
    for index, shard in enumerate(shards):
        measure(RESULT_MAKER, shard, index * cases, cases, CANDIDATES)
    whole = folder / "all.h5"
    # Resuming with a new case of one trial reads and rewrites all the others.
    (folder / "scripted.yaml").write_text(json.dumps(descriptor(1)))
    (folder / "sweep.yaml").write_text(json.dumps(sweep(1, ["scripted.yaml"])))
    run = [BINARY, "run", folder / "sweep.yaml", "--backend", "cpu", "--no-roofs"]
    return {
        "write": [RESULT_MAKER, whole, 0, cases * SHARDS, CANDIDATES],
        "merge": [BINARY, "merge", *shards, "-o", whole, "--overwrite"],
        "report": [BINARY, "report", whole],
        "report --trials": [BINARY, "report", whole, "--trials", "--format", "csv"],
        "report as HTML": [BINARY, "report", whole, "--format", "html"],
        "resume": [*run, "-o", whole, "--resume"],
    }


def cost_and_growth(large: list[object], small: list[object]) -> tuple[Cost, float]:
    before = [measure(*small).cpu_s for _ in range(5)]
    cost = measure(*large)
    after = [measure(*small).cpu_s for _ in range(5)]
    return cost, cost.cpu_s / statistics.mean(before + after)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=1_000_000)
    trials = parser.parse_args().trials
    if not RESULT_MAKER.exists():
        sys.exit(f"{RESULT_MAKER} is missing: `./bootstrap test` builds it")
    with tempfile.TemporaryDirectory() as folder:
        small = prepare_steps(Path(folder) / "small", trials // 10)
        large = prepare_steps(Path(folder) / "large", trials)
        steps = {step: cost_and_growth(large[step], small[step]) for step in large}
        size_mib = (Path(folder) / "large" / "all.h5").stat().st_size / 2**20
    print(f"{trials} trials, a file of {size_mib:.0f} MiB")
    print(f"{'step':16}{'wall s':>8}{'CPU s':>8}{'MiB':>8}{'growth':>8}")
    passed = True
    for step, (cost, growth) in steps.items():
        within = cost.wall_s < 30 and cost.peak_mib < 1024 and growth <= 12
        passed &= within
        print(
            f"{step:16}{cost.wall_s:8.1f}{cost.cpu_s:8.1f}{cost.peak_mib:8.0f}{growth:7.1f}x"
            + ("" if within else "  over the limit")
        )
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
