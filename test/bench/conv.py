#!/usr/bin/env python3
"""Our convolution kernels against autotuned cuDNN or MIOpen, with a cold cache on one GPU.

Each side is tuned alone, in bursts. The leaders of both then take turns in one final under
sustained load, and the best of each side count. The library's pick counts even if it misses the
tolerance, since its users run it.

The parts named unseen are layers of other networks, which are in no shipped sweep. A part is
forward unless its name ends in bwd or wrw.
"""

import argparse
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "support"))
from driver import ROOT, Driver  # noqa: E402
from on_gpu import GpuDriver, conv_library, first_device  # noqa: E402

OURS = "conv_*"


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


def first(
    name: str, kind: str, n: int, c: int, k: int, size: list, taps: int, **more: object
) -> dict:
    """A layer with channels first, in f16 unless its kind is a form of f32."""
    types = {"tf32": {"compute": "tf32"}, "f32": {}}.get(kind, {"dtype": "f16"})
    shape = {"n": n, "c": c, "k": k, "input": size, "filter": taps, "pad": taps // 2}
    groups = {"g": c} if kind == "depthwise" else {}
    return {"name": name, "preset": kind, "layout": "ngchw", **types, **shape, **groups, **more}


UNSEEN_NETWORKS = [
    first("vgg19-3x3", "first", 32, 512, 512, [28, 28], 3),
    first("inception-1x1", "first", 128, 288, 64, [35, 35], 1),
    first("esrgan-dense", "first", 16, 160, 32, [128, 128], 3, dtype="bf16"),
    first("deeplab-dilated", "first", 8, 2048, 256, [33, 33], 3, dilation=6, pad=6),
    first("dcgan-down", "first", 128, 128, 256, [16, 16], 4, stride=2, pad=1),
    first("wide-resnet-3x3", "tf32", 128, 320, 320, [16, 16], 3),
    first("fpn-lateral", "tf32", 4, 512, 256, [100, 152], 1),
    first("hrnet-3x3", "tf32", 32, 48, 48, [96, 72], 3),
    first("darknet-down-last", "tf32", 16, 256, 512, [52, 52], 3, stride=2, layout="nhwgc"),
    first("wavenet-dilated", "1d", 8, 256, 512, [16000], 2, dilation=64, pad=0),
    first("jasper-17", "1d", 32, 512, 512, [800], 17, dtype="bf16"),
    first("encodec-down", "1d", 16, 128, 256, [3000], 10, stride=5, pad=3),
    first("c3d-3x3x3", "3d", 16, 256, 256, [8, 28, 28], 3),
    first("i3d-1x1x1", "3d", 8, 480, 192, [16, 14, 14], 1),
    first("segresnet-3x3x3", "3d", 1, 32, 32, [112, 112, 72], 3, dtype="bf16"),
    first("xception-3x3", "depthwise", 64, 728, 728, [19, 19], 3),
    first("mobilenetv3-down", "depthwise", 128, 72, 72, [56, 56], 5, stride=2),
    first("replknet-13x13", "depthwise", 32, 256, 256, [28, 28], 13, dtype="bf16"),
    first("mamba-causal", "depthwise", 8, 1536, 1536, [2048], 4, pad=3, dtype="bf16"),
    first("vgg19-3x3-f32", "f32", 16, 128, 128, [112, 112], 3),
    first("squeezenet-1x1-f32", "f32", 128, 384, 64, [13, 13], 1),
    first("googlenet-5x5-last-f32", "f32", 128, 32, 96, [28, 28], 5, layout="nhwgc"),
    first("fastspeech-9-f32", "f32", 16, 256, 1024, [600], 9),
]
RESNET = ROOT / "sweeps" / "resnet50.yaml"
NETWORKS = ROOT / "sweeps" / "conv_networks.yaml"
KINDS = [f"--preset={kind}" for kind in ("first", "tf32", "1d", "3d", "depthwise")]
DIRECTIONS = {"": [], "-bwd": ["--set=direction=bwd"], "-wrw": ["--set=direction=wrw"]}


def batch(n: int) -> list[str]:
    return [f"--set=n={n}", "--set=dtype=f16"]


# A part's layers, and the options that select from them.
PARTS = {
    **{
        f"resnet-{n}{suffix}": (RESNET, ["--preset=ck", *batch(n), *direction])
        for n in (256, 32)
        for suffix, direction in DIRECTIONS.items()
    },
    "resnet-1": (RESNET, ["--preset=ck", *batch(1)]),
    "grouped-32": (ROOT / "sweeps" / "conv_grouped.yaml", batch(32)),
    "networks": (NETWORKS, KINDS),
    "networks-f32": (NETWORKS, ["--preset=f32"]),
    **{f"unseen-128{s}": (UNSEEN_DENSE, [*batch(128), *d]) for s, d in DIRECTIONS.items()},
    **{f"unseen-{n}": (UNSEEN_DENSE, batch(n)) for n in (24, 1)},
    "unseen-grouped-24": (UNSEEN_GROUPED, batch(24)),
    "unseen-networks": (UNSEEN_NETWORKS, KINDS),
    "unseen-f32": (UNSEEN_NETWORKS, ["--preset=f32"]),
}


@dataclass
class Duel:
    case: str
    kind: str
    ours: dict[str, str]
    theirs: dict[str, str]
    roof_share: float | None

    @property
    def speedup(self) -> float:
        return float(self.theirs["time_us"]) / float(self.ours["time_us"])


def fastest(hipsweep: Driver, result: str, library: str) -> list[dict[str, dict[str, str]]]:
    """For our side and then the library's, each case's fastest row in the result's finals."""
    sides: list[dict[str, dict[str, str]]] = [{}, {}]
    rows = hipsweep.rows("report", result, "--finals", status=None)
    for row in sorted((r for r in rows if r["time_us"]), key=lambda r: -float(r["time_us"])):
        if row["status"] == "ok" or row["kernel"] == library:
            sides[row["kernel"] == library][row["case"]] = row
    return sides


class Part:
    def __init__(self, hipsweep: Driver, name: str, options: argparse.Namespace):
        layers, selection = PARTS[name]
        if not isinstance(layers, Path):
            layers = hipsweep.write(f"{name}.yaml", {"op": "conv", "cases": layers})
        self.hipsweep = hipsweep
        self.name = name
        self.options = options
        self.cases = [layers, *selection, *(f"--case={glob}" for glob in options.case)]
        self.own = [f"--kernel={glob}" for glob in options.kernel or [OURS]]
        self.roofs = [] if name.endswith("f32") else ["--no-roofs"]

    def compile(self, arch: str) -> None:
        self.hipsweep("compile", *self.cases, *self.own, *self.roofs, "--arch", arch, timeout=None)

    def run(self, side: str, *more: object) -> str:
        """A case that one side cannot run is no reason to lose the others."""
        result = f"{self.name}-{side}.h5"
        command = ["run", *self.cases, *more, "-o", result, "--overwrite"]
        done = self.hipsweep(*command, status=None, timeout=None)
        if done.returncode not in (0, 1):
            sys.exit(done.stderr)
        return result

    def measure(self, library: str) -> list[Duel]:
        is_burst = self.options.load == "burst"
        roofs = self.roofs if is_burst else ["--no-roofs"]
        ours = self.run("ours", *self.own, "--load=burst", *roofs)
        theirs = self.run(library, "--kernel", library, "--load=burst", "--no-roofs")
        if not is_burst:
            both = f"{self.name}-both.h5"
            self.hipsweep("merge", ours, theirs, "-o", both, "--overwrite", status=None)
            kernels = [f"--kernel={OURS}", "--kernel", library]
            ours = theirs = self.run("finals", *kernels, "--finals-from", both, *self.roofs)
        mine = fastest(self.hipsweep, ours, library)[0]
        peers = fastest(self.hipsweep, theirs, library)[1]
        duels = []
        for row in self.hipsweep.rows("report", ours, status=None):
            case = row["case"]
            if case not in mine or case not in peers:
                print(f"  {case}: {library if case in mine else 'our side'} has no time")
                continue
            share = float(row["roof_us"] or 0) / float(mine[case]["time_us"]) or None
            duels.append(Duel(case, row["preset"], mine[case], peers[case], share))
        return duels


def describe(duel: Duel) -> str:
    ours, theirs = duel.ours, duel.theirs
    times = f"{float(ours['time_us']):.1f} against {float(theirs['time_us']):.1f} us"
    notes = "" if duel.roof_share is None else f", {duel.roof_share:.0%} of its roof"
    notes += "" if theirs["status"] == "ok" else ", against a wrong pick"
    return f"  {duel.case}: {duel.speedup:.2f}x, {times}{notes}, {ours['kernel']} {ours['config']}"


def summary(name: str, duels: list[Duel]) -> list[str]:
    slowest = min(duels, key=lambda duel: duel.speedup)
    shares = [duel.roof_share for duel in duels if duel.roof_share]
    return [
        name,
        str(len(duels)),
        f"{statistics.geometric_mean(float(duel.ours['time_us']) for duel in duels):.2f}",
        f"{statistics.geometric_mean(duel.speedup for duel in duels):.3f}",
        f"{slowest.speedup:.2f} ({slowest.case})",
        f"{statistics.geometric_mean(shares):.0%}, at least {min(shares):.0%}" if shares else "",
    ]


def print_table(parts: dict[str, list[Duel]], library: str) -> None:
    """With lines for a part's kinds of layer, and for all directions together."""
    lines = []
    for name, duels in parts.items():
        lines.append(summary(name, duels))
        kinds = defaultdict(list)
        for duel in duels:
            kinds[duel.kind].append(duel)
        if len(kinds) > 1:
            lines += [summary(f"{name}, {kind}", some) for kind, some in kinds.items()]
        without_stem = [duel for duel in duels if "c3y7" not in duel.case]
        if 0 < len(without_stem) < len(duels):
            lines.append(summary(f"{name}, without the stem", without_stem))
    for name in parts:
        if all(name + suffix in parts for suffix in DIRECTIONS):
            step = [duel for suffix in DIRECTIONS for duel in parts[name + suffix]]
            lines.append(summary(f"{name}, all directions", step))
    heads = ["Work", "Layers", "Geomean us", f"Over {library}", "Slowest", "Share of the roof"]
    for line in [heads, ["---"] * len(heads), *lines]:
        print(f"| {' | '.join(line)} |")


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)} (all)")
    add("--keep", type=Path, metavar="DIR", help="where to leave the results")
    add("--case", action="append", default=[], metavar="GLOB", help="only these layers")
    add("--kernel", action="append", default=[], metavar="GLOB", help="only these of our kernels")
    add("--compile", metavar="ARCH", help="only fill the compile cache, which needs no GPU")
    add(
        "--load",
        choices=["sustained", "burst"],
        default="sustained",
        help="burst leaves out the shared final, which takes most of the time",
    )
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"unknown part {unknown.pop()}")
    return options


def main() -> None:
    options = parse_options()
    with tempfile.TemporaryDirectory() as scratch:
        hipsweep = GpuDriver(options.keep.resolve() if options.keep else scratch, quiet=True)
        hipsweep.folder.mkdir(parents=True, exist_ok=True)
        parts = [Part(hipsweep, name, options) for name in options.parts or PARTS]
        if options.compile:
            for part in parts:
                part.compile(options.compile)
            return
        library = conv_library() or sys.exit("this GPU's worker has neither cuDNN nor MIOpen")
        measured = {}
        for part in parts:
            start = time.monotonic()
            duels = part.measure(library)
            print(f"{part.name}, in {time.monotonic() - start:.0f} s:")
            print(*map(describe, duels), sep="\n", flush=True)
            measured[part.name] = duels or sys.exit(f"no layer of {part.name} has both times")
    device = first_device()
    print(f"\n{device['name']}, {device['libraries']}, cold cache, {options.load} load.\n")
    print_table(measured, library)


if __name__ == "__main__":
    main()
