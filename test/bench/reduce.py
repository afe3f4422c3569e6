#!/usr/bin/env python3
"""LogSumExp and AveragePool against PyTorch and the bandwidth roof, in one run on one GPU.

For each case the peer is the faster of torch.compile and eager PyTorch, under sustained load.

The part `odd` also counts the cases on which each kernel beats all the others by 5 % or more. A
kernel needs three such wins to stay built in, unless some shapes have no other kernel.
"""

import argparse
import csv
import io
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))
import torch_script  # noqa: E402
from driver import BINARY, ROOT, Driver  # noqa: E402

Row = dict[str, str]
LARGE_BYTES = 100e6
MARGIN = 1.05
PARTS = {
    "small": ROOT / "sweeps" / "logsumexp.yaml",
    "large": ROOT / "sweeps" / "logsumexp_large.yaml",
    "avgpool": ROOT / "sweeps" / "avgpool.yaml",
    "odd": ROOT / "sweeps" / "odd_shapes.yaml",
}


def peer_command(sweep: Path, *options: str) -> list[str]:
    return list(
        map(str, [sys.executable, torch_script.PATH, "--hipsweep", BINARY, sweep, *options])
    )


def time_peer(sweep: Path, *options: str) -> dict[str, float]:
    command = peer_command(sweep, *options)
    text = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
    return {row["case"]: float(row["time_us"]) for row in csv.DictReader(io.StringIO(text))}


def fill_compile_cache(sweep: Path, names: list[str]) -> None:
    """Compiles on all cores. These processes share the GPU, so their times and the block sizes
    that they choose are thrown away."""
    os.environ["TORCHINDUCTOR_AUTOTUNE_LOCAL_CACHE"] = "0"
    jobs = min(len(os.sched_getaffinity(0)), len(names))
    processes = [
        subprocess.Popen(
            peer_command(sweep, "--compile", "--load=burst", *cases_option(names[job::jobs])),
            env={**os.environ, "TORCHINDUCTOR_COMPILE_THREADS": "1"},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        for job in range(jobs)
    ]
    for process in processes:
        process.wait()


def cases_option(names: list[str]) -> list[str]:
    return [f"--case={name}" for name in names]


def measure(hipsweep: Driver, part: str, filters: list[str]) -> list[Row]:
    """The part's winners, each with its parameters and PyTorch's time."""
    sweep = PARTS[part]
    start = time.monotonic()
    hipsweep("run", sweep, *filters, "-o", f"{part}.h5", "--overwrite", timeout=3600)
    tuned = time.monotonic()
    params = {row["case"]: row for row in hipsweep.rows("plan", sweep, *filters)}
    fill_compile_cache(sweep, list(params))
    eager_us = time_peer(sweep, *filters)
    compiled_us = time_peer(sweep, "--compile", *filters)
    print(f"{part}: tuned in {tuned - start:.0f} s; PyTorch took {time.monotonic() - tuned:.0f} s")
    rows = []
    for row in hipsweep.rows("report", f"{part}.h5"):
        case = row["case"]
        peers = {"eager_us": str(eager_us[case]), "compiled_us": str(compiled_us[case])}
        rows.append({**params[case], **row, **peers})
    return rows


def ratio(row: Row) -> float:
    return min(float(row["eager_us"]), float(row["compiled_us"])) / float(row["time_us"])


def eager_ratio(row: Row) -> float:
    return float(row["eager_us"]) / float(row["time_us"])


def group_of(part: str, row: Row) -> str:
    return f"{part} {row.get('direction') or 'pooling'}"


def summarise(part: str, rows: list[Row], roof_gbps: float) -> list[list[str]]:
    groups = defaultdict(list)
    for row in rows:
        groups[group_of(part, row)].append(row)
    lines = []
    for name, members in sorted(groups.items()):
        slowest = min(members, key=ratio)
        shares = [
            float(row["gbps"]) / roof_gbps
            for row in members
            if float(row["gbps"]) * float(row["time_us"]) * 1e3 > LARGE_BYTES
        ]
        lines.append(
            [
                name,
                str(len(members)),
                f"{statistics.geometric_mean(float(row['time_us']) for row in members):.2f}",
                f"{statistics.geometric_mean(map(ratio, members)):.2f}x",
                f"{ratio(slowest):.2f}x ({slowest['case']})",
                f"{statistics.geometric_mean(map(eager_ratio, members)):.2f}x",
                f"{min(shares):.1%} to {max(shares):.1%}" if shares else "",
            ]
        )
    return lines


def count_wins(trials: list[Row]) -> list[list[str]]:
    """A line for each kernel. Its margin is the best time of any other kernel over its own best."""
    best_us: dict[str, dict[str, float]] = defaultdict(dict)
    for trial in trials:
        if trial["status"] == "ok":
            times = best_us[trial["case"]]
            kernel = trial["kernel"]
            times[kernel] = min(float(trial["time_us"]), times.get(kernel, math.inf))
    margins = defaultdict(list)
    for times in best_us.values():
        for kernel, time_us in times.items():
            others_us = [other_us for other, other_us in times.items() if other != kernel]
            margins[kernel].append(min(others_us, default=math.inf) / time_us)
    lines = []
    for kernel, values in sorted(margins.items()):
        wins = [margin for margin in values if MARGIN <= margin < math.inf]
        counts = [len(values), values.count(math.inf), len(wins)]
        spread = f"{min(wins):.2f}x to {max(wins):.2f}x" if wins else ""
        lines.append([kernel, *map(str, counts), spread])
    return lines


def print_table(heads: list[str], lines: list[list[str]]) -> None:
    print()
    for line in [heads, ["---"] * len(heads), *lines]:
        print(f"| {' | '.join(line)} |")


def measure_roof_gbps(hipsweep: Driver) -> float:
    probes = [row for row in hipsweep.rows("roofline", "--probes") if row["kind"] == "memory"]
    print("memory probes:", ", ".join(f"{p['probe']} {float(p['value']):.0f}" for p in probes))
    return max(float(probe["value"]) for probe in probes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)} (all)")
    parser.add_argument("--every", type=int, default=13, metavar="N", help="each Nth case of small")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="where to leave the results")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"unknown part {unknown.pop()}")
    with tempfile.TemporaryDirectory() as scratch:
        hipsweep = Driver(Path(options.keep or scratch).resolve())
        hipsweep.folder.mkdir(parents=True, exist_ok=True)
        roof_gbps = measure_roof_gbps(hipsweep)
        lines = []
        for part in options.parts or PARTS:
            filters = ["--shard", f"0/{options.every}"] if part == "small" else []
            rows = measure(hipsweep, part, filters)
            lines += summarise(part, rows, roof_gbps)
            for row in rows if part != "small" else []:
                print(
                    f"  {row['case']}: {float(row['time_us']):.2f} us, {ratio(row):.2f}x,"
                    f" {float(row['gbps']) / roof_gbps:.1%} of the roof, {row['kernel']}"
                )
            if part == "odd":
                wins = count_wins(hipsweep.rows("report", "odd.h5", "--trials"))
                print_table(["Kernel", "Cases", "Unopposed", "Wins by 5 %", "Margins"], wins)
    print(f"\n{rows[0]['device']}, cold cache; the bandwidth roof is {roof_gbps:.0f} GB/s.")
    heads = ["Work", "Cases", "Geomean us", "Over the peer", "Slowest", "Over eager PyTorch"]
    print_table([*heads, "Roof, over 100 MB"], lines)


if __name__ == "__main__":
    main()
