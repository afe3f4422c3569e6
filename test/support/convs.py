"""Convolutions, their answers by NumPy, and small cases that take each way through the kernels."""

import itertools
import math
import random
from typing import NamedTuple

import h5py
import numpy as np

import descriptors
from gemms import ROUNDOFF, rounded

# From [image, group, channel, pixel] to memory order.
LAYOUTS = {"nhwgc": (0, 3, 1, 2), "gnhwc": (1, 0, 3, 2), "ngchw": (0, 1, 2, 3)}

_file_numbers = itertools.count()


def per_axis(case, name, default):
    value = case.get(name, default)
    return value if isinstance(value, list) else [value] * len(case["input"])


def type_of(case, tensor):
    return case.get(f"{tensor}_type", case["dtype"])


def convolve(case, x, w):
    """x is [image, group, channel, *input] and w is [group, filter, *taps, channel]."""
    pads = (per_axis(case, side, case.get("pad", 0)) for side in ("pad_begin", "pad_end"))
    x = np.pad(x, [(0, 0)] * 3 + list(zip(*pads)))
    taps, dilation = w.shape[2:-1], per_axis(case, "dilation", 1)
    spans = [(count - 1) * step + 1 for count, step in zip(taps, dilation)]
    windows = np.lib.stride_tricks.sliding_window_view(x, spans, range(3, x.ndim))
    steps = per_axis(case, "stride", 1) + dilation
    windows = windows[(..., *(slice(None, None, step) for step in steps))]
    windows = windows.reshape(*x.shape[:3], -1, math.prod(taps))
    return np.einsum("ngcpt,gktc->ngkp", windows, w.reshape(*w.shape[:2], -1, w.shape[-1]))


def in_memory(case, tensor):
    flat_pixels = tensor.reshape(*tensor.shape[:3], -1)
    return flat_pixels.transpose(LAYOUTS[case.get("layout", "nhwgc")]).ravel()


def draw_inputs(case):
    rng = np.random.default_rng(case["c"] + case["k"])
    groups = case.get("g", 1)

    def draw(tensor, *shape):
        dtype = type_of(case, tensor)
        values = (4 if dtype == "i8" else 1) * rng.uniform(-1, 1, math.prod(shape))
        return rounded(values, dtype).reshape(shape)

    group_c, group_k = case["c"] // groups, case["k"] // groups
    return (
        draw("x", case["n"], groups, group_c, *case["input"]),
        draw("w", groups, group_k, *per_axis(case, "filter", 1), group_c),
    )


def execute(hipsweep, case, x, w, *args, **options):
    """y, in memory order."""
    name = f"conv{next(_file_numbers)}"
    sweep = hipsweep.write(f"{name}.yaml", {"op": "conv", "cases": [{"name": "one", **case}]})
    with h5py.File(hipsweep.folder / f"{name}.in.h5", "w") as file:
        file.update({"x": in_memory(case, x), "w": w.ravel()})
    files = ["--inputs", f"{name}.in.h5", "--outputs", f"{name}.out.h5"]
    hipsweep("exec", sweep, "--case", "one", *files, *args, **options)
    with h5py.File(hipsweep.folder / f"{name}.out.h5") as file:
        return file["y"][:]


def check_against_numpy(hipsweep, case, *args, poisoned=False, **options):
    """With `poisoned`, a few inputs are NaN, and must reach their own windows and no others."""
    x, w = draw_inputs(case)
    if poisoned:
        x.flat[x.size // 7 :: x.size // 3 + 1] = np.nan
    want = in_memory(case, convolve(case, x, w))
    share = 2.0**-9 if "f8" in type_of(case, "x") else 64 * ROUNDOFF["f32"]
    slack = share * in_memory(case, convolve(case, np.abs(x), np.abs(w)))
    got = execute(hipsweep, case, x, w, *args, **options)
    assert np.array_equal(np.isnan(got), np.isnan(want)), f"{case} {args}: NaNs differ"
    got, want, slack = map(np.nan_to_num, (got, want, slack))
    least, most = (rounded(want + sign * slack, type_of(case, "y")) for sign in (-1, 1))
    wrong = np.flatnonzero((got < least) | (got > most))
    assert len(wrong) == 0, f"{case} {args}: {len(wrong)} wrong, first at {wrong[0]}"


def random_geometry(rng, dims, most_pixels):
    side = round(most_pixels ** (1 / dims))
    case = {"input": [rng.randint(1 + side // 3, side) for _ in range(dims)]}
    choices = {"stride": [1, 1, 2, 3], "dilation": [1, 1, 1, 2, 3]}
    choices |= {"pad_begin": [0, 1, 1, 2, 4], "pad_end": [0, 1, 1, 3]}
    case |= {name: rng.choices(values, k=dims) for name, values in choices.items()}
    padded = map(sum, zip(case["input"], case["pad_begin"], case["pad_end"]))
    most_taps = [(size - 1) // step + 1 for size, step in zip(padded, case["dilation"])]
    return case | {"filter": [rng.randint(1, min(most, 7 - dims)) for most in most_taps]}


def random_case(seed, most_pixels=100):
    """Over all the parameters."""
    rng = random.Random(seed)
    dtype = ["f16", "f32", "bf16", "i8", "f8", "f16", "f8_fnuz"][seed % 7]
    types = {"dtype": dtype, "y_type": rng.choice([dtype, dtype, "f32", "f16"])}
    if "f8" in dtype:
        types["w_type"] = rng.choice(["", "b"]) + dtype
    groups = rng.choice([1, 1, 2, 3, 12])
    shares = [1, 2, 3] if groups == 12 else [1, 3, 8, 16, 20, 24, 35]
    case = {"n": rng.randint(1, 3), "g": groups, "layout": rng.choice(list(LAYOUTS))}
    case |= {name: groups * rng.choice(shares) for name in "ck"}
    return case | types | random_geometry(rng, 1 + seed % 3, most_pixels)


def random_tuned_case(seed, most_pixels):
    """Channels-last f16 or bf16, of each kind that has a kernel of its own."""
    rng = random.Random(seed)
    kind = ["dense", "overlapping", "stem", "groups", "pointwise", "depthwise"][seed % 6]
    dims = rng.choice([1, 2, 2, 3] if kind in ("dense", "pointwise") else [1, 2, 2, 2])
    case = {"n": rng.randint(1, 9), "dtype": rng.choice(["f16", "bf16"])}
    case |= random_geometry(rng, dims, most_pixels)
    case |= {name: 8 * rng.randint(1, 25) for name in "ck"}
    if kind == "overlapping":
        case["stride"] = 1
    elif kind == "stem":
        case |= {"c": rng.randint(1, 6), "dilation": case["dilation"][:-1] + [1]}
    elif kind == "groups":
        channels = 32 * rng.randint(1, 5)
        case |= {"c": channels, "k": channels, "g": channels >> rng.randint(0, 5)}
    elif kind == "pointwise":
        case |= {"filter": 1, "stride": 1, "pad_begin": 0, "pad_end": 0}
    elif kind == "depthwise":
        case |= dict.fromkeys("ckg", rng.randint(2, 99))
    return case


def layer(n, c, k, image, taps, dtype="f16", **more):
    return {"n": n, "c": c, "k": k, "input": image, "filter": taps, "dtype": dtype, **more}


class Way(NamedTuple):
    """A config that a case this small would not be offered. Names in lower case replace a `let`."""

    kernel: str
    case: dict
    values: dict

    def descriptor(self, hipsweep):
        config = {name: value for name, value in self.values.items() if name.isupper()}
        lets = {name: value for name, value in self.values.items() if name.islower()}
        return descriptors.unpruned(hipsweep, "conv", self.kernel, config, lets, pin_all=True)


def way(kernel, case, **values):
    return Way(kernel, case, values)


UNEVEN = {"pad_begin": [2, 0], "pad_end": [1, 3], "dilation": [2, 1]}

# fmt: off
PORTABLE_WAYS = {
    "mma-3x3": way("mma", layer(2, 24, 72, [9, 11], 3, pad=1, stride=[1, 2]),
                   FILTERS=64, PIXELS=64, STAGES=3, chiplets=3),
    "mma-pointwise-planar": way("mma", layer(3, 40, 36, [4, 6], 1, "bf16", g=2, layout="ngchw"),
                                FILTERS=16, PIXELS=64, DEPTH_BYTES=64, index='"u64"'),
    "small-3x3": way("small", layer(1, 48, 40, [7, 6], 3, g=2, **UNEVEN),
                     FILTERS=16, PIXELS=32, WAVES=2, ahead=3),
    "small-i8": way("small", layer(2, 208, 34, [9], 1, "i8", y_type="i32"),
                    FILTERS=32, PIXELS=16, WAVES=4),
    "stem-7x7": way("stem", layer(2, 3, 64, [13, 40], 7, stride=2, pad=3),
                    FILTERS=64, ROWS=2, slots=3),
    "stem-odd": way("stem", layer(1, 3, 40, [5, 137], [2, 3], "bf16", **UNEVEN),
                    FILTERS=16, ROWS=4),
    "groups-of-4": way("groups", layer(2, 64, 64, [9, 19], 3, g=16, pad=1),
                       CHANNELS=32, STRIPS=2, ROWS=4, slots=2),
    "groups-of-32": way("groups", layer(1, 64, 64, [6, 9], [2, 3], "bf16", g=2, stride=2, **UNEVEN),
                        CHANNELS=64, ROWS=2, PERSISTENT=0),
    "groups-of-2": way("groups", layer(1, 32, 32, [5, 9], [1, 3], g=16), CHANNELS=32, ROWS=2),
    "groups-of-1": way("groups", layer(1, 48, 48, [7, 20], 3, g=48, stride=2, pad=1),
                       CHANNELS=48, ROWS=2, slots=1),
    "depthwise": way("depthwise", layer(2, 12, 12, [9, 11], [3, 2], g=12, stride=[1, 2], **UNEVEN),
                     CHANNELS=4, ROWS=4, COLUMNS=2),
}

HOPPER_WAYS = {
    "wgmma-pointwise": way("wgmma", layer(3, 400, 272, [19, 23], 1, g=2),
                           FILTERS=128, PIXELS=256, slots=3),
    "wgmma-held": way("wgmma", layer(5, 72, 264, [19, 14], 3, "bf16", stride=[1, 2], **UNEVEN),
                      FILTERS=128, PIXELS=192, CLUSTER_FILTERS=2, slots=4),
    "wgmma-turns": way("wgmma", layer(7, 128, 80, [21, 13], [2, 3], g=2, pad=1),
                       FILTERS=64, PIXELS=112, TURNS=1, CLUSTER_PIXELS=2, slots=4),
    "wgmma-3d": way("wgmma", layer(2, 24, 136, [5, 6, 7], [3, 2, 3], stride=[2, 1, 1],
                                   pad_begin=[1, 0, 2], dilation=[1, 2, 1]),
                    FILTERS=128, PIXELS=96, RESIDENT=2),
    "wgmma-split": way("wgmma", layer(1, 200, 72, [7, 7], 3, pad=1),
                       FILTERS=64, PIXELS=32, SPLIT=8),
    "wgmma-1d": way("wgmma", layer(3, 16, 256, [301], 5, stride=3, pad=2), FILTERS=256, PIXELS=128),
    "halo-3x3": way("halo", layer(3, 328, 72, [14, 13], 3, pad=1), PIXELS=224, RESIDENT=2),
    "halo-uneven": way("halo", layer(2, 40, 64, [9, 12], [3, 4], "bf16", **UNEVEN), PIXELS=48),
}
# fmt: on


def modest_config(kernel, case):
    """One that any case of the kernel's kind can run."""
    return {
        "mma": {"FILTERS": 32, "PIXELS": 64, "STAGES": 2},
        "small": {"FILTERS": 32, "PIXELS": 16, "WAVES": 9},
        "stem": {"FILTERS": 32, "ROWS": 2, "slots": 2},
        "groups": {"CHANNELS": max(16, case["c"] // case.get("g", 1)), "ROWS": 2, "PERSISTENT": 0},
        "depthwise": {"CHANNELS": math.gcd(case["c"], 4), "ROWS": 2},
    }[kernel]
