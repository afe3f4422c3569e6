"""The GEMM kernels on a real GPU: against NumPy, against the reference, and under the sanitizer."""

import os
import random

import pytest

import gemms
from on_gpu import SANITIZER_TOOLS, SMALL, SanitizedDriver, in_parallel

RANDOM_CASES = int(os.environ.get("HIPSWEEP_TEST_GEMM_CASES", 3 if SMALL else 24))
OURS = ["gemm_mma", "gemm_skinny", "gemm_wgmma", "gemm_plain"]

MATRIX_TYPES = ["f16", "bf16"]
FP8_TYPES = {"gfx942": "f8_fnuz", "gfx950": "f8", "gfx1201": "f8", "sm_89": "f8", "sm_90a": "f8"}


def problem(dtype, transposes, m, n, k, **more):
    return gemms.problem(dtype, transposes, m, n, k, batch=2, **more)


def hopper(bm, bn, swap=0, turns=0, cluster=(1, 1), split=1, parts=1):
    config = {"BM": bm, "BN": bn, "SWAP": swap, "TURNS": turns, "RESIDENT": 1, "SPLIT": split}
    return "wgmma", config | {"CLUSTER_M": cluster[0], "CLUSTER_N": cluster[1], "PARTS": parts}


EPILOGUE = {"bias": True, "bias_type": "f32", "scale_b": "vector", "activation": "gelu"}
BLOCK_SCALED = {"scale_a": "block128x128", "scale_b": "block128", "d_type": "bf16"}
ROW_SCALED = BLOCK_SCALED | {"scale_a": "block128"}
MX = {"scale_a": "mx", "d_type": "f32"}
# Each way through the kernels, on ragged sizes. The Hopper grid is cut to four blocks, so that each
# does several tiles, and gemm_mma packs operands as it does in a large case.
LETS = {"wgmma": {"slots": 4}, "mma": {"is_large": 1}}
PATHS = [
    (problem("bf16", "TN", 592, 520, 328, ldd=608, beta=2), *hopper(128, 256, cluster=(2, 1))),
    (problem("f16", "NT", 600, 392, 60, **EPILOGUE), *hopper(256, 192, cluster=(2, 2))),
    (problem("f16", "TT", 328, 392, 200, ldd=336), *hopper(112, 128, swap=1, cluster=(1, 2))),
    (
        problem("bf16", "NN", 600, 333, 328, beta=1, d_type="f32"),
        *hopper(128, 160, turns=1, cluster=(2, 1)),
    ),
    (problem("bf16", "TN", 333, 200, 520, ldd=336), *hopper(128, 128, cluster=(1, 2), split=3)),
    (problem("f16", "TN", 333, 200, 72, ldd=336), *hopper(128, 64)),
    (problem("f16", "NN", 600, 333, 136), *hopper(128, 160, turns=1)),
    (problem("f8", "TN", 600, 333, 400, b_type="bf8", d_type="f16"), *hopper(256, 128)),
    (problem("tf32", "TN", 401, 333, 100), *hopper(192, 192)),
    (problem("i8", "TN", 333, 200, 528, d_type="i32"), *hopper(96, 128, swap=1, split=2)),
    # tf32 whose rows go through registers, with the other operand as it is or transposed first.
    (problem("tf32", "NN", 404, 333, 100, beta=1), *hopper(128, 192, cluster=(1, 2))),
    (problem("tf32", "NT", 332, 404, 200, d_type="bf16"), *hopper(96, 256, swap=1)),
    # Operands that are packed first, a D that is not aligned, and parts of K in a workspace.
    (problem("bf16", "TT", 333, 201, 203, stride_a=0), *hopper(128, 128)),
    (problem("f8", "NT", 333, 201, 300, d_type="f16"), *hopper(48, 128, swap=1)),
    (problem("f16", "NN", 130, 77, 1301, **EPILOGUE), *hopper(64, 32, parts=11)),
    (
        problem("bf16", "NT", 264, 200, 520, beta=1),
        *hopper(256, 128, swap=1, cluster=(1, 2), parts=3),
    ),
    (problem("f8", "TN", 600, 333, 400, **BLOCK_SCALED), *hopper(192, 128, swap=1, cluster=(2, 1))),
    (problem("f8", "TN", 333, 17, 1008, **BLOCK_SCALED), *hopper(64, 32, split=3)),
    (problem("f8", "TN", 600, 332, 272, **ROW_SCALED), *hopper(128, 128, cluster=(1, 2))),
    (problem("bf16", "NN", 200, 5, 1096), "skinny", {"BM": 64, "UNROLL": 2, "SPLIT": 3}),
    (problem("f16", "TN", 77, 9, 4104), "skinny", {"BM": 32, "UNROLL": 2, "SPLIT": 12}),
    (problem("f16", "TN", 45, 40, 200), "skinny", {"BM": 32, "BN": 16, "UNROLL": 2, "SPLIT": 1}),
    (problem("f16", "NN", 200, 77, 329), "mma", {"BM": 64, "BN": 64, "BK": 32, "SPLIT": 2}),
    (problem("bf16", "NT", 301, 259, 133), "mma", {"BM": 64, "BN": 64, "BK": 32, "SPLIT": 1}),
    (problem("f64", "NT", 134, 77, 99), "mma", {"BM": 64, "BN": 64, "BK": 8, "SPLIT": 1}),
    (problem("f32", "NN", 133, 77, 99), "mma", {"BM": 64, "BN": 64, "BK": 16, "SPLIT": 2}),
    (problem("f32", "TT", 134, 77, 99), "plain", {"TM": 8, "TN": 8}),
    (problem("f8", "TN", 140, 77, 400, **BLOCK_SCALED), "quant", {"BM": 64, "BN": 64, "SPLIT": 2}),
    (problem("f4", "NN", 140, 77, 300, **MX, b_type="bf16"), "quant", {"BM": 64, "BN": 32}),
    (problem("f8", "NT", 140, 80, 400, **MX, scale_b="mx"), "mx", {"BM": 64, "BN": 64, "MMA": 32}),
    (problem("f4", "TN", 140, 77, 800, **MX, scale_b="mx"), "mx", {"BM": 64, "BN": 32, "SPLIT": 2}),
]


def exists_on(arch, case, kernel):
    """RDNA has no gemm_skinny, and no matrix instruction for f64."""
    if kernel in ("wgmma", "mx"):
        return arch == {"wgmma": "sm_90a", "mx": "gfx950"}[kernel]
    needs_more_than_rdna = kernel == "skinny" or (kernel == "mma" and case["dtype"] == "f64")
    return not (needs_more_than_rdna and arch.startswith("gfx1"))


def paths_on(hipsweep, gpu):
    """Each case, and the descriptor that has its config first."""
    return [
        (
            case,
            gemms.unpruned(hipsweep, kernel, config, **LETS.get(kernel, {})),
        )
        for case, kernel, config in PATHS
        if exists_on(gpu["arch"], case, kernel)
    ]


def check_each_path(hipsweep, gpu):
    def check(path):
        gemms.check_against_numpy(hipsweep, path[0], "--kernel", path[1])

    in_parallel(check, paths_on(hipsweep, gpu))


def test_each_path_agrees_with_numpy(hipsweep, gpu):
    check_each_path(hipsweep, gpu)


@pytest.mark.parametrize("dtype", [*MATRIX_TYPES, "f8", "f8_fnuz"])
def test_the_first_matrix_core_candidate_agrees_with_numpy(hipsweep, gpu, dtype):
    if dtype not in MATRIX_TYPES and FP8_TYPES.get(gpu["arch"]) != dtype:
        pytest.skip(f"{gpu['arch']} has no matrix instruction for {dtype}")
    case = gemms.problem(dtype, "TN", 144, 80, 272, d_type="f32")
    gemms.check_against_numpy(hipsweep, case, "--kernel", "gemm_mma")


def test_random_cases_agree_with_numpy(hipsweep):
    def check(seed):
        case = gemms.random_case(seed, 80, 300) if SMALL else gemms.random_case(seed, 400, 2000)
        gemms.check_against_numpy(hipsweep, case)

    in_parallel(check, range(RANDOM_CASES))


def test_candidates_of_random_cases_agree_with_the_reference(hipsweep):
    sides, most_k = ([20, 30, 40], 100) if SMALL else ([300, 1200, 3000], 6000)
    cases = [
        {"name": f"c{seed}", **gemms.random_case(seed, sides[seed % 3], most_k)}
        for seed in range(RANDOM_CASES)
    ]
    kernels = [word for kernel in OURS for word in ("--kernel", kernel)]
    trials = gemms.run(
        hipsweep, cases, *kernels, "--search", "random", "--budget", 2 if SMALL else 4
    )
    assert gemms.failures(trials) == []
    assert {trial["case"] for trial in trials} == {case["name"] for case in cases}


def test_quantized_cases_agree_with_numpy_and_with_the_reference(hipsweep):
    sizes = (40, 300) if SMALL else (600, 2000)
    cases = [
        {"name": f"c{seed}", **gemms.random_case(seed, *sizes, gemms.random_quantized_types)}
        for seed in range(RANDOM_CASES)
    ]
    in_parallel(lambda case: gemms.check_against_numpy(hipsweep, case), cases)
    trials = gemms.run(hipsweep, cases, "--kernel", "gemm_*", "--search", "random", "--budget", 3)
    assert gemms.failures(trials) == []


def test_block_scaled_candidates_for_hopper_agree_with_the_reference(hipsweep, gpu):
    if gpu["arch"] != "sm_90a":
        pytest.skip("needs a Hopper GPU")
    scales = ["block128x128", "block128", "block128", "block128x128", "vector"]
    cases = []
    for seed in range(10):
        rng = random.Random(seed)
        sizes = rng.randint(1, 2000), rng.randint(1, rng.choice([60, 900]))
        k = 512 * rng.randint(1, 4) - 16 * rng.randrange(8)
        more = {"scale_a": scales[seed % 5], "scale_b": scales[seed // 2 % 4], "d_type": "bf16"}
        cases.append({"name": f"c{seed}", **problem("f8", "TN", *sizes, k, **more)})
    trials = gemms.run(hipsweep, cases, "--kernel=gemm_wgmma", "--search=random", "--budget=3")
    assert gemms.failures(trials) == []
    assert {trial["case"] for trial in trials} == {case["name"] for case in cases}


@pytest.mark.parametrize("tool", SANITIZER_TOOLS)
def test_each_path_is_clean_under_compute_sanitizer(hipsweep, gpu, tool):
    check_each_path(SanitizedDriver(hipsweep.folder, gpu, tool), gpu)
