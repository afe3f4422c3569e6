"""The GEMM kernels against NumPy, on the cpu worker acting as each GPU."""

import os

import pytest

import gemms
from gemms import problem

RANDOM_CASES = int(os.environ.get("HIPSWEEP_TEST_GEMM_CASES", 12))


def check(hipsweep, arch, case, *args, order="reverse"):
    env = {"HIPSWEEP_CPU_ARCH": arch, "HIPSWEEP_CPU_ORDER": order}
    options = ["--backend", "cpu"]
    gemms.check_against_numpy(hipsweep, case, *options, *args, env=env)


def tile(bm, bn, waves_m, waves_n, bk, mma=16, stages=2, split=1):
    sizes = {"BM": bm, "BN": bn, "BK": bk, "WAVES_M": waves_m, "WAVES_N": waves_n}
    return sizes | {"MMA": mma, "STAGES": stages, "SPLIT": split}


MIXED_F8 = {"b_type": "bf8", "d_type": "f16"}

# Between them: each instruction, each way to read a panel, each way to fill one, and ragged edges.
TILED = [
    ("sm_80", problem("f16", "TN", 200, 136, 328), tile(128, 128, 2, 2, 64, stages=3)),
    ("sm_80", problem("bf16", "NT", 136, 72, 203), tile(128, 32, 4, 1, 32, stages=4, split=3)),
    ("sm_80", problem("f16", "NN", 67, 45, 134, batch=2), tile(64, 64, 2, 2, 32, stages=3)),
    ("sm_80", problem("tf32", "NN", 132, 70, 100), tile(128, 64, 2, 2, 32, stages=3)),
    ("sm_80", problem("f64", "TT", 70, 66, 50), tile(64, 64, 2, 2, 8, stages=3)),
    ("sm_80", problem("i8", "TT", 70, 80, 272, d_type="i32"), tile(64, 64, 2, 2, 128, split=2)),
    ("sm_80", problem("i8", "NN", 144, 50, 208, alpha=0.01), tile(128, 32, 2, 1, 64)),
    ("gfx942", problem("f16", "NN", 264, 136, 200), tile(256, 128, 2, 2, 32)),
    ("gfx942", problem("bf16", "TT", 140, 136, 200), tile(128, 128, 2, 2, 64, mma=32, split=2)),
    ("gfx942", problem("tf32", "NT", 67, 45, 70), tile(64, 64, 2, 2, 16, mma=32)),
    ("gfx942", problem("f8_fnuz", "NN", 144, 70, 272, d_type="f16"), tile(128, 64, 2, 2, 128)),
    ("gfx942", problem("f16", "NT", 264, 280, 40), tile(256, 256, 4, 2, 32, mma=32)),
    ("gfx90a", problem("i8", "NT", 80, 35, 200), tile(64, 16, 2, 1, 64, stages=3, split=5)),
    ("gfx90a", problem("f32", "TN", 70, 45, 99, batch=3), tile(64, 32, 2, 1, 32, mma=32)),
    ("gfx90a", problem("f64", "NN", 66, 70, 50), tile(64, 64, 2, 2, 16)),
    ("gfx90a", problem("i8", "TN", 33, 40, 131), tile(32, 32, 2, 2, 64)),
    # f32 widened to f64, and in multiply-adds.
    ("sm_80", problem("f32", "NN", 67, 70, 100), tile(64, 64, 2, 2, 32, stages=3, split=2)),
    ("sm_80", problem("f32", "TT", 132, 72, 52), tile(128, 64, 2, 2, 16, stages=3)),
    ("gfx1100", problem("f32", "NN", 136, 45, 70), tile(128, 64, 4, 2, 16)),
    ("gfx1201", problem("f32", "TT", 70, 66, 99), tile(64, 64, 2, 2, 32, split=2)),
    # Direct loads: rings that wrap, a ring longer than K, and waves with no load.
    ("gfx950", problem("f16", "TN", 136, 72, 328), tile(128, 64, 2, 2, 32, stages=4)),
    ("gfx950", problem("bf16", "NT", 136, 40, 300), tile(128, 32, 4, 1, 128, mma=32, split=2)),
    ("gfx950", problem("i8", "NT", 48, 32, 300, d_type="i32"), tile(32, 16, 2, 1, 64, stages=3)),
    ("gfx950", problem("f16", "NN", 72, 45, 40), tile(64, 32, 4, 2, 32, stages=4)),
    ("gfx950", problem("f8", "NN", 67, 45, 200, **MIXED_F8), tile(64, 32, 2, 1, 64, mma=32)),
    ("gfx950", problem("f8", "TT", 70, 80, 528, **MIXED_F8), tile(64, 64, 2, 2, 128, stages=3)),
    ("gfx1100", problem("f16", "NN", 136, 70, 200), tile(128, 64, 4, 2, 32)),
    ("gfx1100", problem("i8", "TT", 70, 45, 131, d_type="i32"), tile(64, 32, 2, 2, 64, split=2)),
    ("gfx1201", problem("bf16", "TT", 70, 72, 200), tile(64, 64, 2, 2, 64)),
    ("gfx1201", problem("f8", "NN", 80, 35, 208, **MIXED_F8), tile(64, 16, 2, 1, 64)),
]

SKINNY = [
    ("sm_80", problem("bf16", "TN", 70, 1, 1096), {"BM": 32, "UNROLL": 4, "SPLIT": 1}),
    ("sm_80", problem("f16", "NN", 136, 13, 701), {"BM": 64, "UNROLL": 1, "SPLIT": 3}),
    ("sm_80", problem("i8", "NT", 70, 21, 600, d_type="i32"), {"BM": 64, "UNROLL": 1, "SPLIT": 1}),
    ("gfx942", problem("bf16", "NN", 200, 8, 520), {"BM": 128, "UNROLL": 1, "SPLIT": 2}),
    ("sm_80", problem("f32", "NN", 72, 13, 301), {"BM": 32, "UNROLL": 2, "SPLIT": 2}),
    ("gfx90a", problem("f32", "TT", 37, 20, 301, batch=2), {"BM": 32, "UNROLL": 2, "SPLIT": 1}),
    ("gfx950", problem("f8", "TN", 40, 9, 720, **MIXED_F8), {"BM": 32, "UNROLL": 2, "SPLIT": 1}),
    # Several tiles across n, as in a tiny GEMM.
    ("sm_80", problem("f16", "TN", 40, 77, 136), {"BM": 16, "BN": 8, "WAVES": 2, "SPLIT": 1}),
    ("gfx942", problem("bf16", "NT", 40, 45, 72, batch=2), {"BM": 32, "BN": 16, "WAVES": 1}),
]


def name_of(value):
    if isinstance(value, dict):
        return "".join(value.get(key, "") for key in ("dtype", "trans_a", "trans_b"))
    return value


@pytest.mark.no_sanitizer
@pytest.mark.parametrize(("arch", "case", "config"), TILED, ids=name_of)
def test_the_tiled_kernel_agrees_with_numpy(hipsweep, arch, case, config):
    kernel = gemms.unpruned(hipsweep, "mma", config, chiplets=3)
    check(hipsweep, arch, case, "--kernel", kernel, order="forward")
    check(hipsweep, arch, case, "--kernel", kernel)


@pytest.mark.no_sanitizer
@pytest.mark.parametrize(("arch", "case", "config"), SKINNY, ids=name_of)
def test_the_skinny_kernel_agrees_with_numpy(hipsweep, arch, case, config):
    width = max(8 if arch == "sm_80" else 16, 1 << (case["n"] - 1).bit_length())
    kernel = gemms.unpruned(hipsweep, "skinny", {"BN": width} | config)
    check(hipsweep, arch, case, "--kernel", kernel)


PACKED = [
    ("sm_80", problem("f16", "TN", 67, 45, 203, batch=2, stride_a=0)),
    ("gfx942", problem("bf16", "NT", 131, 37, 70, batch=3, lda=133)),
    ("gfx950", problem("f8", "TT", 70, 45, 131, lda=144, **MIXED_F8)),
    ("gfx1201", problem("i8", "NN", 67, 45, 134, d_type="i32")),
    ("gfx90a", problem("f64", "NN", 67, 45, 33)),
]


@pytest.mark.no_sanitizer
@pytest.mark.parametrize(("arch", "case"), PACKED, ids=name_of)
def test_unaligned_operands_that_are_packed_first_agree_with_numpy(hipsweep, arch, case):
    config = tile(64, 32, 2, 1, {"f64": 8, "f8": 64, "i8": 64}.get(case["dtype"], 32))
    kernel = gemms.unpruned(hipsweep, "mma", config, packs_a=1, packs_b=1)
    check(hipsweep, arch, case, "--kernel", kernel)


@pytest.mark.no_sanitizer
def test_many_splits_are_added_by_several_rows_of_threads(hipsweep):
    kernel = gemms.unpruned(hipsweep, "mma", tile(32, 16, 2, 1, 32, split=70))
    check(hipsweep, "gfx942", problem("f16", "TN", 21, 9, 2300), "--kernel", kernel)


def test_operands_out_of_the_reach_of_direct_loads_go_through_registers(hipsweep):
    kernel = gemms.unpruned(hipsweep, "mma", tile(32, 32, 2, 2, 64, stages=3), is_near=0)
    check(hipsweep, "gfx950", problem("f16", "TN", 40, 40, 200), "--kernel", kernel)


def test_many_tiles_are_each_done_once_in_any_order_of_chiplets(hipsweep):
    for chiplets in 1, 6, 8:
        kernel = gemms.unpruned(hipsweep, "mma", tile(32, 32, 2, 2, 32), chiplets=chiplets)
        check(hipsweep, "gfx942", problem("f16", "TN", 608, 96, 32), "--kernel", kernel)


@pytest.mark.parametrize("seed", range(RANDOM_CASES))
def test_random_cases_agree_with_numpy(hipsweep, seed):
    arch = ["sm_80", "gfx942", "gfx90a", "gfx950", "gfx1100", "sm_80", "gfx1201"][seed % 7]
    kernel = ["--kernel", "gemm_plain"] if seed % 4 == 3 else []
    check(hipsweep, arch, gemms.random_case(seed), *kernel)
