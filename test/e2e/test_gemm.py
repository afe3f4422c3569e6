"""The gemm op: its parameters, what it refuses, and what its checks catch."""

import csv
import random

import numpy as np
import pytest
import yaml

import gemms
from driver import ROOT

CPU = ["--backend", "cpu"]
SIZES = {"m": 8, "n": 6, "k": 4}


def plan(hipsweep, cases, *options, **more):
    sweep = hipsweep.write("sweep.yaml", {"op": "gemm", "cases": cases})
    return hipsweep.rows("plan", sweep, "--arch", "gfx942", *options, **more)


def test_a_small_product_worked_by_hand(hipsweep):
    case = {"m": 2, "n": 2, "k": 2, "dtype": "f32", "trans_b": "T", "alpha": 2, "beta": -1}
    case |= {"bias": True, "activation": "relu", "scale_a": "scalar", "scale_b": "vector"}
    inputs = {"a": [1, 2, 3, 4], "b": [5, 6, 7, 8], "c": [1, 2, 3, 400], "bias": [10, 20]}
    inputs |= {"scale_a": [0.5], "scale_b": [1, 3]}
    # op(A) op(B) is [[26, 30], [38, 44]].
    np.testing.assert_array_equal(gemms.execute(hipsweep, case, inputs, *CPU), [35, 56, 97, 0])


def test_spellings_of_one_problem_are_one_case(hipsweep):
    spellings = [
        {"dtype": "f32", "compute": "tf32", "trans_a": "T"},
        {"a_type": "float", "compute": "xf32", "trans_a": "C", "stride_a": 0, "lda": 4},
        {"dtype": "f16", "compute": "tf32", "trans_a": "t"} | {f"{x}_type": "f32" for x in "abd"},
    ]
    rows = [plan(hipsweep, [SIZES | spelling])[0] for spelling in spellings]
    assert rows[0] == rows[1] == rows[2]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"lda": 7}, "lda is 7, but a column of a has 8 elements"),
        ({"trans_b": "T", "ldb": 4}, "ldb is 4, but a column of b has 6 elements"),
        ({"batch": 2, "stride_d": 0}, "the batches of d overlap"),
        ({"batch": 2, "stride_d": 47}, "the batches of d overlap"),
        ({"batch": 3, "stride_d": 8, "ldd": 23}, "the batches of d overlap"),
        ({"m": 2**40, "n": 2**40}, "overflows"),
        ({"batch": 2**40, "stride_a": 2**40}, "overflows"),
        ({"activation": "gleu"}, "gelu"),
    ],
)
def test_bad_parameters_are_refused_with_their_line(hipsweep, change, message):
    hipsweep.write("bad.yaml", {"op": "gemm", "cases": [SIZES | change]})
    error = hipsweep("plan", "bad.yaml", "--arch", "gfx942", status=2).stderr
    assert "bad.yaml:" in error and message in error


def test_types_that_cannot_run_are_unsupported_and_say_why(hipsweep):
    reasons = {
        "a_type is f6": {"dtype": "f6"},
        "d_type is f4, a type that only A and B can have": {"dtype": "f4"},
        "lda is 9, but must be even": {"dtype": "f4", "d_type": "f32", "lda": 9},
        "A is f4 and B is i8": {"dtype": "f4", "b_type": "i8", "d_type": "f32"},
        "A is f8 and B is f32": {"dtype": "f32", "a_type": "f8"},
        "compute is bf16": {"dtype": "f16", "a_type": "f8", "compute": "bf16"},
        "D is i32": {"dtype": "i8", "b_type": "f16", "d_type": "i32"},
        "scale_a is mx, which is for": {"dtype": "f16", "scale_a": "mx"},
        "scale_b is block128, which is for": {"dtype": "i8", "scale_b": "block128"},
        "no kernel supports scale_a=mx_swizzled": {"dtype": "f8", "scale_a": "mx_swizzled"},
        "a_type is c32": {"dtype": "c32"},
        "A is f16 and B is bf16": {"dtype": "f16", "b_type": "bf16"},
        "A is f8 and B is f8_fnuz": {"dtype": "f8", "b_type": "f8_fnuz"},
        "must be i8": {"dtype": "i32"},
        "D is i8": {"dtype": "f16", "d_type": "i8"},
        "compute is f16": {"dtype": "f16", "compute": "f16"},
        "tf32 needs f32": {"dtype": "bf16", "compute": "tf32"},
    }
    cases = [{"name": f"c{i}", **SIZES, **types} for i, types in enumerate(reasons.values())]
    trials = gemms.run(hipsweep, cases, *CPU, status=1)
    for trial, reason in zip(trials, reasons, strict=True):
        assert trial["status"] == "unsupported" and reason in trial["reason"]


def test_every_candidate_agrees_with_the_reference_under_every_parameter(hipsweep):
    epilogue = {"alpha": 0.3, "beta": -2, "bias": True, "scale_a": "vector", "scale_b": "scalar"}
    side_by_side = {"batch": 3, "stride_a": 0, "ldd": 130, "stride_d": 41}
    shared = {"m": 37, "n": 19, "k": 45, "trans_b": "T", **epilogue, **side_by_side}
    cases = [
        {"name": "f64", **shared, "dtype": "f64", "activation": "gelu"},
        {"name": "i8", **shared, "dtype": "i8", "activation": "swish", "trans_a": "T"},
    ]
    trials = gemms.run(hipsweep, cases, *CPU)
    assert {trial["kernel"] for trial in trials} == {"gemm_mma", "gemm_plain"}
    assert gemms.failures(trials) == []


# The first two are right, however differently they sum.
FLAWS = ["backwards", "truncating", "one element", "one tile", "last place", "short sums"]
FLAWED = """
#include "common/types.h"
extern "C" __global__ void flawed(const IN *a, const IN *b, OUT *d, int m, int k, int flaw) {
    int row = threadIdx.x, column = blockIdx.x;
    bool last = row == m - 1 && column == gridDim.x - 1;
    float sum = 0;
    for (int first = k - 16; first >= 0; first -= 16) {
        double total = sum;
        for (int place = first; place < first + 16 - (flaw == 4 && first == k - 16); place++) {
            total += convert<f32>(a[row * k + place]) * convert<f32>(b[column * k + place]);
        }
        sum = flaw == 3 && first == 64 && row < 8 && column < 8 ? sum : float(total);
        if (flaw == 1 && fabs(sum) > fabs(total)) {
            sum = __uint_as_float(__float_as_uint(sum) - 1);
        }
        sum = flaw == 5 ? convert<f32>(convert<OUT>(sum)) : sum;
    }
    d[column * m + row] = convert<OUT>(flaw == 2 && last ? sum + (fabsf(sum) / 4 + 1) : sum);
}
"""


@pytest.mark.no_sanitizer
@pytest.mark.parametrize(("dtype", "k"), [("bf16", 16384), ("f16", 256), ("f8", 8192)])
def test_the_checks_pass_any_order_of_summation_and_catch_small_flaws(hipsweep, dtype, k):
    hipsweep.write("flawed.hip", FLAWED)
    arguments = ["a", "b", "d", {"i32": "m"}, {"i32": "k"}, {"i32": "FLAW"}]
    kernel = {"name": "flawed", "op": "gemm", "source": "flawed.hip", "launch_only": ["FLAW"]}
    kernel["tunables"] = {"FLAW": list(range(len(FLAWS)))}
    kernel["defines"] = {"IN": "a_type", "OUT": "d_type"}
    kernel["launches"] = [{"entry": "flawed", "grid": ["n"], "block": ["m"], "args": arguments}]
    case = {"m": 9, "n": 9, "k": k, "trans_a": "T", "dtype": dtype}
    options = ["--kernel", hipsweep.write("flawed.yaml", kernel), "--cache", "hot", *CPU]
    trials = gemms.run(hipsweep, [case], *options, env={"HIPSWEEP_CPU_CLOCK": "virtual"})
    statuses = {FLAWS[int(t["config"][5:])]: t["status"] for t in trials}
    assert statuses == dict.fromkeys(FLAWS, "wrong") | dict.fromkeys(FLAWS[:2], "ok")


@pytest.mark.no_sanitizer
@pytest.mark.parametrize("arch", ["sm_80", "sm_90a", "gfx90a", "gfx942"])
def test_each_case_has_matrix_core_candidates_where_the_gpu_has_its_type(hipsweep, arch):
    lacking = {
        "sm_80": ("f8", "bf8", "f8_fnuz", "bf8_fnuz"),
        "sm_90a": ("f8_fnuz", "bf8_fnuz"),
        "gfx90a": ("f8", "bf8", "f8_fnuz", "bf8_fnuz"),
        "gfx942": ("f8", "bf8"),
    }[arch]
    shapes = [(40, 40), (600, 3000), (9000, 20000), (300, 200000)]
    cases = [{"name": f"c{i}", **gemms.random_case(i, *shapes[i % 4])} for i in range(120)]
    options = ["--arch", arch, "--search", "exhaustive"]
    tiled = plan(hipsweep, cases, *options, "--kernel", "gemm_mma", status=None)
    for case, row in zip(cases, tiled, strict=True):
        math_type = "tf32" if case.get("compute") == "tf32" else gemms.type_of(case, "a")
        assert (int(row["candidates"]) > 0) == (math_type not in lacking), case
    counts = [int(row["candidates"]) for row in plan(hipsweep, cases, *options)]
    assert min(counts) > 0 and max(counts) <= 100


def test_each_aligned_16_bit_case_has_hopper_candidates_but_not_too_many(hipsweep):
    rng = random.Random(1)
    cases = [
        gemms.problem("f16", rng.choice(["NN", "NT", "TN", "TT"]), *sizes, name=f"c{index}")
        for index in range(200)
        for sizes in [[8 * round(2 ** rng.uniform(0, 11.5)) for _ in "mnk"]]
    ]
    options = ["--arch", "sm_90a", "--search", "exhaustive", "--kernel", "gemm_wgmma"]
    rows = plan(hipsweep, cases, *options, status=None)
    assert [
        (row["m"], row["n"], row["k"], row["candidates"])
        for row in rows
        if not 0 < int(row["candidates"]) <= 80
    ] == []


def test_the_llm_sweep_has_the_shapes_of_the_vendor_baseline(reference_data):
    rows = csv.DictReader((reference_data / "baselines/h200_cublaslt.csv").read_text().splitlines())
    cases = yaml.safe_load((ROOT / "sweeps/gemm_llm.yaml").read_text())["cases"]
    assert [[c[size] for size in "mnk"] for c in cases] == [
        [int(r[s]) for s in "mnk"] for r in rows
    ]
