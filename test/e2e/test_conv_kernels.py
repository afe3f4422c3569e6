"""The convolution kernels against NumPy, on the cpu worker acting as each GPU."""

import os

import pytest

import convs

RANDOM_CASES = int(os.environ.get("HIPSWEEP_TEST_CONV_CASES", 14))


def check(hipsweep, arch, case, *args, order="reverse", **options):
    env = {"HIPSWEEP_CPU_ARCH": arch, "HIPSWEEP_CPU_ORDER": order}
    convs.check_against_numpy(hipsweep, case, "--backend", "cpu", *args, env=env, **options)


WAYS = [(name, arch) for name in convs.PORTABLE_WAYS for arch in ("sm_80", "gfx942")]
WAYS += [(name, "gfx950") for name in ("mma-3x3", "mma-pointwise-planar", "small-i8")]
WAYS += [("mma-3x3", "gfx1100"), ("mma-pointwise-planar", "gfx1201")]
WAYS += [("bwd-phases", "gfx950"), ("bwd-phases", "gfx1100"), ("bwd-idle-phases", "gfx1201")]
WAYS += [("wrw-split", "gfx950"), ("wrw-split", "gfx1201"), ("wrw-odd", "gfx1100")]
ARCHES = ["sm_80", "gfx942", "gfx1201", "gfx90a", "gfx950", "gfx1100"]


@pytest.mark.no_sanitizer
@pytest.mark.parametrize(("name", "arch"), WAYS)
def test_each_way_through_a_kernel_agrees_with_numpy(hipsweep, name, arch):
    way = convs.PORTABLE_WAYS[name]
    kernel = ["--kernel", way.descriptor(hipsweep)]
    check(hipsweep, arch, way.case, *kernel)
    check(hipsweep, arch, way.case, *kernel, order="forward", poisoned=way.case["dtype"] != "i8")


@pytest.mark.parametrize("seed", range(RANDOM_CASES))
def test_random_cases_agree_with_numpy(hipsweep, seed):
    check(hipsweep, ARCHES[seed % 6], convs.random_case(seed))


@pytest.mark.no_sanitizer
@pytest.mark.parametrize("seed", range(RANDOM_CASES))
def test_random_training_cases_agree_with_numpy(hipsweep, seed):
    """With the first candidate, which is on the matrix cores if any is, and the general kernel."""
    arch = ARCHES[(seed + seed // 6) % 6]
    case = convs.random_training_case(seed, 50)
    check(hipsweep, arch, case)
    check(hipsweep, arch, case, "--kernel", convs.general_kernel(case))


@pytest.mark.parametrize("seed", range(RANDOM_CASES // 2))
def test_the_plain_kernel_agrees_with_numpy(hipsweep, seed):
    check(hipsweep, "sm_80", convs.random_case(100 + seed), "--kernel", "conv_plain")


@pytest.mark.parametrize("seed", range(RANDOM_CASES // 2))
def test_random_cases_of_each_tuned_kind_agree_with_numpy(hipsweep, seed):
    kernel = ["small", "mma", "stem", "groups", "mma", "depthwise"][seed % 6]
    arch = ["gfx942", "sm_80"][(seed + seed // 6) % 2]
    case = convs.random_tuned_case(seed, 30) | {"n": 1 + seed % 2}
    descriptor = convs.way(kernel, case, **convs.modest_config(kernel, case)).descriptor(hipsweep)
    check(hipsweep, arch, case, "--kernel", descriptor, poisoned=True)
