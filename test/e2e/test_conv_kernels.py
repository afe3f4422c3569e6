"""The convolution kernels against NumPy, on the cpu worker acting as each GPU."""

import os

import pytest

import convs

RANDOM_CASES = int(os.environ.get("HIPSWEEP_TEST_CONV_CASES", 14))
LANES = {"sm_80": 32, "gfx90a": 64, "gfx942": 64}


def check(hipsweep, arch, case, *args, order="reverse", **options):
    env = {"HIPSWEEP_CPU_ARCH": arch, "HIPSWEEP_CPU_ORDER": order}
    device = ["--backend", "cpu", "--wave-size", LANES[arch]]
    convs.check_against_numpy(hipsweep, case, *device, *args, env=env, **options)


@pytest.mark.parametrize("arch", ["sm_80", "gfx942"])
@pytest.mark.parametrize("name", convs.PORTABLE_WAYS)
def test_each_way_through_a_kernel_agrees_with_numpy(hipsweep, name, arch):
    way = convs.PORTABLE_WAYS[name]
    kernel = ["--kernel", way.descriptor(hipsweep)]
    check(hipsweep, arch, way.case, *kernel)
    check(hipsweep, arch, way.case, *kernel, order="forward", poisoned=way.case["dtype"] != "i8")


@pytest.mark.parametrize("seed", range(RANDOM_CASES))
def test_random_cases_agree_with_numpy(hipsweep, seed):
    arch = ["sm_80", "gfx942", "sm_80", "gfx90a"][seed % 4]
    check(hipsweep, arch, convs.random_case(seed))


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
