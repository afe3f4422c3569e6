"""f32 in full precision on GPUs with no matrix instruction for it, against NumPy. The cpu worker
widens it to f64 as sm_80, and uses multiply-adds as RDNA."""

import os
import random

import pytest

import convs

pytestmark = pytest.mark.no_sanitizer

RANDOM_CASES = int(os.environ.get("HIPSWEEP_TEST_F32_CASES", 6))
ARCHES = ["sm_80", "gfx1201"]
SIDES = {
    "fwd": ("mma", "FILTERS", "PIXELS"),
    "bwd": ("mma_bwd", "CHANNELS", "PIXELS"),
    "wrw": ("mma_wrw", "WEIGHTS", "FILTERS"),
}


def on(arch):
    return {"env": {"HIPSWEEP_CPU_ARCH": arch, "HIPSWEEP_CPU_ORDER": "reverse"}}


@pytest.mark.parametrize("seed", range(RANDOM_CASES))
def test_random_tiles_of_convolutions_agree_with_numpy(hipsweep, seed):
    rng = random.Random(seed)
    direction = list(SIDES)[seed % 3]
    groups = rng.choice([1, 1, 2])
    case = {"n": rng.randint(1, 3), "g": groups, "dtype": "f32", "direction": direction}
    case |= {name: groups * rng.choice([5, 16, 24, 32, 70]) for name in "ck"}
    case |= convs.random_geometry(rng, rng.randint(1, 3), 50)
    case["layout"] = rng.choice(["ngchw", *convs.LAYOUTS])
    kernel, rows, columns = SIDES[direction]
    config = {rows: rng.choice([32, 64, 128]), columns: rng.choice([32, 64]), "STAGES": 2}
    way = convs.way(kernel, case, DEPTH_BYTES=rng.choice([64, 128]), **config)
    options = ["--backend", "cpu", "--kernel", way.descriptor(hipsweep)]
    convs.check_against_numpy(hipsweep, case, *options, poisoned=True, **on(ARCHES[seed % 2]))


def test_a_small_layer_agrees_with_numpy(hipsweep):
    case = convs.layer(1, 24, 40, [7, 6], 3, "f32", pad=1)
    way = convs.way("small", case, FILTERS=32, PIXELS=16, WAVES=3)
    options = ["--backend", "cpu", "--kernel", way.descriptor(hipsweep)]
    convs.check_against_numpy(hipsweep, case, *options, poisoned=True, **on("sm_80"))
