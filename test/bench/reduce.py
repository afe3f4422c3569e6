#!/usr/bin/env python3
"""LogSumExp and AveragePool against PyTorch and the bandwidth roof, in one run on one GPU.

Each shipped sweep has a twin, named unseen, of shapes that are in no shipped sweep.
"""

import argparse
import csv
import io
import random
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


def unseen_small() -> dict:
    """Seeded shapes over the range of the shipped sweep: rank 2 to 5, under a million elements."""
    rng = random.Random(3517)
    cases = []
    for index in range(24):
        rank = 2 + index % 4
        side = 10 ** (rng.uniform(2.6, 5.7) / rank)
        shape = [max(2, round(side * 2 ** rng.uniform(-1.2, 1.2))) for _ in range(rank)]
        dims = [[0], [-1], [rank // 2], [0, -1]][index // 4 % 4]
        cases.append({"shape": shape, "dims": dims, "dtype": ["f32", "f16", "bf16"][index % 3]})
    return {"op": "logsumexp", "axes": {"direction": ["fwd", "bwd"]}, "cases": cases}


def both_directions(cases: list[tuple[list[int], list[int], str]]) -> dict:
    return {
        "op": "logsumexp",
        "axes": {"direction": ["fwd", "bwd"]},
        "cases": [{"shape": shape, "dims": dims, "dtype": dtype} for shape, dims, dtype in cases],
    }


def unseen_large() -> dict:
    cases = [
        ([3000, 50257], [-1], "bf16"),
        ([700001, 197], [-1], "f16"),
        ([12000000, 10], [-1], "bf16"),
        ([20000003, 3], [-1], "f32"),
        ([3, 20000001], [-1], "f32"),
        ([5000, 12000], [0], "f32"),
        ([4099, 30011], [0], "bf16"),
        ([12, 10000000], [0], "f16"),
        ([20000000, 3], [0], "f32"),
        ([48, 600, 4000], [1], "bf16"),
        ([96, 200, 56, 56], [0, 2, 3], "f32"),
        ([64, 1001, 1001], [1], "f16"),
        ([3000, 7000, 3], [0, 2], "f32"),
        ([4000000, 5, 3], [1], "f16"),
    ]
    return both_directions(cases)


def odd_large() -> dict:
    """The layouts that are hardest to read in whole vectors."""
    cases = [
        ([12, 5000001], [0], "bf16"),
        ([100000, 7, 101], [1], "bf16"),
        ([20000, 100, 33], [1], "bf16"),
        ([28000, 577, 7], [1], "f16"),
        ([3000, 40, 501], [1], "bf16"),
        ([8, 2000000, 5], [0, 2], "f16"),
        ([92, 29, 31578], [0, 2], "bf16"),
        ([34, 47, 50921], [1, 2], "f16"),
        ([105, 45, 146, 103], [0, 2], "bf16"),
        ([100, 300, 9, 255], [0, 2], "f16"),
        ([64, 689, 577, 3], [0, 2], "f16"),
        ([100, 10, 50, 2001], [0, 2], "bf16"),
        ([16, 3, 43, 1001, 49], [0, 2, 4], "f16"),
        ([46, 144, 16, 622], [0, 2], "bf16"),
        ([138, 882, 805], [1], "bf16"),
        ([107, 11055, 45], [0, 2], "f16"),
        ([6000000, 3, 5], [0, 2], "f16"),
        ([900000, 6, 3, 5], [1, 3], "bf16"),
    ]
    return both_directions(cases)


def random_shape(rng: random.Random, rank: int, dtype: str, size_bytes: float) -> list[int]:
    elements = size_bytes / (4 if dtype == "f32" else 2)
    shares = [rng.uniform(0.15, 1) for _ in range(rank)]
    return [round(elements ** (share / sum(shares))) for share in shares]


def random_large() -> dict:
    """Seeded shapes of 120 to 500 MB, that no kernel was written for."""
    rng = random.Random(80)
    cases = []
    for index in range(54):
        rank, dtype = 2 + index // 3 % 3, ["f32", "f16", "bf16"][index % 3]
        shape = random_shape(rng, rank, dtype, rng.uniform(120e6, 500e6))
        cases.append((shape, sorted(rng.sample(range(rank), rng.randint(1, rank - 1))), dtype))
    return both_directions(cases)


def apart_large() -> dict:
    """As those, but harder: 16-bit, only 105 to 200 MB, and with every other dim reduced."""
    rng = random.Random(105)
    cases = []
    for index in range(18):
        rank, dtype = 3 + index % 3, ["f16", "bf16"][index // 6 % 2]
        shape = random_shape(rng, rank, dtype, rng.uniform(105e6, 200e6))
        cases.append((shape, list(range(index // 3 % 2, rank, 2)), dtype))
    return both_directions(cases)


def unseen_avgpool() -> dict:
    def case(shape: list[int], dtype: str, taps: int, stride: int, pad: int, **more: bool) -> dict:
        axes = len(shape) - 2
        window = {"kernel_shape": [taps] * axes, "strides": [stride] * axes}
        return {"shape": shape, "dtype": dtype, **window, "pads": [pad] * 2 * axes, **more}

    cases = [
        case([16, 192, 35, 35], "f32", 3, 1, 1, count_include_pad=True),
        case([32, 768, 17, 17], "f16", 3, 1, 1),
        case([16, 128, 56, 56], "bf16", 2, 2, 0),
        case([4, 96, 147, 147], "f32", 3, 2, 0, ceil_mode=True),
        case([2, 48, 200, 301], "f16", 5, 1, 2),
        case([1, 24, 300, 400], "f32", 11, 1, 5),
        case([4, 512, 60, 60], "f32", 20, 20, 0),
        case([2, 16, 24, 80, 80], "bf16", 3, 2, 1),
        case([16, 80, 3001], "f32", 5, 3, 2),
        case([128, 2048, 7, 7], "f16", 7, 1, 0),
        case([4, 40, 151, 151], "f32", 151, 1, 0),
    ]
    return {"op": "avgpool", "cases": cases}


PARTS = {
    "small": ROOT / "sweeps" / "logsumexp.yaml",
    "small-unseen": unseen_small(),
    "large": ROOT / "sweeps" / "logsumexp_large.yaml",
    "large-unseen": unseen_large(),
    "large-odd": odd_large(),
    "large-random": random_large(),
    "large-apart": apart_large(),
    "avgpool": ROOT / "sweeps" / "avgpool.yaml",
    "avgpool-unseen": unseen_avgpool(),
}


def measure(hipsweep: Driver, part: str, filters: list[str]) -> list[Row]:
    """The part's winners, each with its parameters and PyTorch's time."""
    sweep = PARTS[part]
    sweep = sweep if isinstance(sweep, Path) else hipsweep.write(f"{part}.yaml", sweep)
    start = time.monotonic()
    hipsweep("run", sweep, *filters, "-o", f"{part}.h5", "--overwrite", timeout=3600)
    tuned = time.monotonic()
    peer = [sys.executable, torch_script.PATH, "--hipsweep", BINARY, sweep]
    text = subprocess.run([*peer, *filters], check=True, stdout=subprocess.PIPE, text=True).stdout
    print(f"{part}: tuned in {tuned - start:.0f} s; PyTorch took {time.monotonic() - tuned:.0f} s")
    hipsweep.write(f"{part}.torch.csv", text)
    torch_us = {row["case"]: row["time_us"] for row in csv.DictReader(io.StringIO(text))}
    params = {row["case"]: row for row in hipsweep.rows("plan", sweep, *filters)}
    return [
        {**params[row["case"]], **row, "torch_us": torch_us[row["case"]]}
        for row in hipsweep.rows("report", f"{part}.h5")
    ]


def ratio(row: Row) -> float:
    return float(row["torch_us"]) / float(row["time_us"])


def group_of(part: str, row: Row) -> str:
    if part != "small":
        return f"{part} {row.get('direction', '')}".strip()
    return f"{part} {row['direction']} {row['dtype']} {'first' if row['dims'] == '0' else 'last'}"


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
                f"{min(shares):.1%} to {max(shares):.1%}" if shares else "",
            ]
        )
    return lines


def measure_roof_gbps(hipsweep: Driver) -> float:
    probes = [row for row in hipsweep.rows("roofline", "--probes") if row["kind"] == "memory"]
    print("memory probes:", ", ".join(f"{p['probe']} {float(p['value']):.0f}" for p in probes))
    return max(float(probe["value"]) for probe in probes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)} (all)")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="each Nth case of small")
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
            for row in rows if not part.startswith("small") else []:
                print(
                    f"  {row['case']}: {float(row['time_us']):.2f} us, {ratio(row):.2f}x,"
                    f" {float(row['gbps']) / roof_gbps:.1%} of the roof, {row['kernel']}"
                )
    print(f"\n{rows[0]['device']}, cold cache; the bandwidth roof is {roof_gbps:.0f} GB/s.\n")
    heads = ["Work", "Cases", "Geomean us", "Over PyTorch", "Slowest", "Roof, over 100 MB"]
    for line in [heads, ["---"] * len(heads), *lines]:
        print(f"| {' | '.join(line)} |")


if __name__ == "__main__":
    main()
