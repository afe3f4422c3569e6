#!/usr/bin/env python3
"""Convolution against cuDNN or MIOpen, through PyTorch, in one run on one GPU: f16, cold cache.

The winners of our own kernels are exported, and each takes turns with the autotuned library in one
harness, under sustained load. The parts named unseen are layers of other networks, which are in no
shipped sweep. A part is forward unless its name ends in bwd or wrw.
"""

import argparse
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))
import harness  # noqa: E402
from driver import ROOT, Driver  # noqa: E402

Row = dict[str, str]


def layer(name: str, c: int, k: int, side: int, taps: int, stride: int = 1, **more: object) -> dict:
    shape = {"c": c, "k": k, "input": [side, side], "filter": taps, "stride": stride}
    return {"name": name, **shape, "pad": taps // 2, **more}


UNSEEN_DENSE = [
    layer("vgg-first", 3, 64, 224, 3),
    layer("vgg-3x3", 128, 256, 56, 3),
    layer("inception-first", 3, 32, 299, 3, 2, pad=0),
    layer("inception-5x5", 48, 64, 35, 5),
    layer("inception-1x7", 160, 192, 17, 1, filter=[1, 7], pad=[0, 3]),
    layer("inception-1x1", 768, 192, 17, 1),
    layer("densenet-3x3", 128, 32, 28, 3),
    layer("yolo-3x3", 320, 640, 40, 3, 2),
    layer("deeplab-dilated", 512, 256, 33, 3, dilation=6, pad=6),
    layer("convnext-1x1", 384, 1536, 14, 1),
]
UNSEEN_GROUPED = [
    layer("efficientnet-5x5", 240, 240, 28, 5, g=240),
    layer("efficientnet-3x3", 480, 480, 19, 3, g=480),
    layer("convnext-7x7", 192, 192, 28, 7, g=192),
    layer("xception-3x3", 728, 728, 19, 3, g=728),
    layer("regnet-of-8", 128, 128, 40, 3, 2, g=16),
    layer("regnet-of-16", 400, 400, 20, 3, g=25),
]
RESNET = ROOT / "sweeps" / "resnet50.yaml"

# A part's layers, its batch, and further options.
PARTS = {
    **{f"resnet-{n}": (RESNET, n, ["--preset", "ck"]) for n in (256, 32, 1)},
    **{
        f"resnet-{n}-{direction}": (RESNET, n, ["--preset", "ck", f"--set=direction={direction}"])
        for n in (256, 32)
        for direction in ("bwd", "wrw")
    },
    "grouped-32": (ROOT / "sweeps" / "conv_grouped.yaml", 32, []),
    **{f"unseen-{n}": (UNSEEN_DENSE, n, []) for n in (128, 24, 1)},
    **{f"unseen-128-{d}": (UNSEEN_DENSE, 128, [f"--set=direction={d}"]) for d in ("bwd", "wrw")},
    "unseen-grouped-24": (UNSEEN_GROUPED, 24, []),
}


def measure(hipsweep: Driver, part: str) -> tuple[list[Row], float]:
    """The part's winners, each with its speedup over PyTorch, and the seconds that tuning took."""
    layers, batch, more = PARTS[part]
    if not isinstance(layers, Path):
        layers = hipsweep.write(f"{part}.yaml", {"op": "conv", "cases": layers})
    cases = [layers, "--set", f"n={batch}", "--set", "dtype=f16", *more]
    start = time.monotonic()
    own = harness.own_kernels(hipsweep, cases)
    hipsweep("run", *cases, *own, "-o", f"{part}.h5", "--overwrite", timeout=3600)
    seconds = time.monotonic() - start
    return harness.time_winners(hipsweep, f"{part}.h5", cases, with_peer=True), seconds


def speedup(row: Row) -> float:
    return float(row["peer_us"]) / float(row["exported_us"])


def summary(name: str, rows: list[Row], tuning: str) -> list[str]:
    slowest = min(rows, key=speedup)
    return [
        name,
        str(len(rows)),
        f"{statistics.geometric_mean(float(row['time_us']) for row in rows):.2f}",
        f"{statistics.geometric_mean(map(speedup, rows)):.2f}x",
        f"{speedup(slowest):.2f}x ({slowest['case']})",
        harness.agreement(rows),
        tuning,
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)} (all)")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="where to leave the results")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"unknown part {unknown.pop()}")
    table = []
    with tempfile.TemporaryDirectory() as scratch:
        hipsweep = Driver(options.keep.resolve() if options.keep else scratch)
        hipsweep.folder.mkdir(parents=True, exist_ok=True)
        for part in options.parts or PARTS:
            rows, seconds = measure(hipsweep, part)
            for row in rows:
                figures = f"{harness.describe(row)}, {speedup(row):.2f}x"
                print(f"  {row['case']}: {figures}, {row['kernel']} {row['config']}")
            table.append(summary(part, rows, f"{seconds:.0f}"))
            if part.startswith("resnet"):
                table.append(
                    summary(f"{part}, the stem", [r for r in rows if "c3y7" in r["case"]], "")
                )
    print(f"\n{rows[0]['device']}, f16, cold cache.\n")
    heads = ["Work", "Layers", "Geomean us", "Over PyTorch", "Slowest"]
    heads += ["Exported over reported time", "Seconds to tune"]
    for line in [heads, ["---"] * len(heads), *table]:
        print(f"| {' | '.join(line)} |")


if __name__ == "__main__":
    main()
