"""The logsumexp op: special values, its parameters, its checks and its sweep."""

import csv
import math

import numpy as np
import pytest

import reductions
from driver import ROOT
from reduction_paths import logsumexp, ways

CPU = ["--backend", "cpu"]
INF, NAN = math.inf, math.nan


def case(shape, dims=(-1,), dtype="f32", **more):
    return {"op": "logsumexp", "shape": shape, "dims": list(dims), "dtype": dtype, **more}


@pytest.mark.parametrize("dim", [0, 1])
def test_infinities_nan_and_huge_values_give_what_pytorch_gives(hipsweep, dim):
    pairs = [
        ([-INF, -INF], -INF),
        ([INF, 0], INF),
        ([INF, INF], INF),
        ([INF, -INF], INF),
        ([INF, NAN], NAN),
        ([NAN, -INF], NAN),
        ([-INF, 3], 3),
        ([1e4, 1e4], 1e4 + math.log(2)),
        ([-1e30, -1e30], -1e30),
        ([3e38, -3e38], 3e38),
    ]
    x = np.array([row for row, _ in pairs])
    x = x if dim else x.T
    got = reductions.execute(hipsweep, case(list(x.shape), [dim]), {"x": x}, *CPU)
    np.testing.assert_allclose(got, [want for _, want in pairs], rtol=2.0**-23)


@pytest.mark.parametrize("name", ["split unaligned rows", "split folded columns"])
def test_special_values_survive_the_merge_of_parts(hipsweep, name):
    way = ways(4)[name]
    x = np.random.default_rng(0).normal(size=way.case["shape"])
    rows = x if way.case["dims"] == [-1] else x.T
    rows[0, :-3] = -INF  # all parts but one are empty
    rows[1] = -INF
    rows[2, [5, -9]] = INF, NAN
    got = reductions.execute(hipsweep, way.case, {"x": x}, *way.args(), *CPU)
    assert got[0] == pytest.approx(np.log(np.exp(rows[0, -3:]).sum()), abs=0.02)
    assert got[1] == -INF
    assert math.isnan(got[2])


def test_kept_shifts_follow_terms_that_rise_or_jump(hipsweep):
    way = ways(4)["pieces of long columns"]
    x = np.random.default_rng(0).normal(size=way.case["shape"])
    x[0] += np.linspace(0, 400, x.shape[1])[:, None]
    x[1, 100, :4] = 6e4, INF, NAN, 7
    x[1, :, 4] = x[1, :100, 5] = x[1, 101:, 5] = -INF
    x[2] -= 6e4
    x[2, 200] = 0
    reductions.check_against_numpy(hipsweep, way.case, *way.args(), *CPU, x=x)


@pytest.mark.parametrize(
    "way",
    [
        ways(4)["split tapered pieces"],
        logsumexp("pieces", [61, 5, 9, 305], [0, 2], "bf16"),
        logsumexp("column", [3001, 70], [0], "bf16", "LOADS=16,VECTOR_BYTES=4"),
    ],
    ids=lambda way: way.kernel,
)
def test_kept_shifts_follow_them_across_parts_too(hipsweep, way):
    shape, dims = way.case["shape"], way.case["dims"]
    kept = [dim for dim in range(len(shape)) if dim not in dims]
    outputs = math.prod(shape[dim] for dim in kept)
    rows = np.random.default_rng(0).normal(size=(outputs, math.prod(shape) // outputs))
    rows[0] += np.linspace(0, 400, rows.shape[1])
    rows[1:5, -7] = 3e38, INF, NAN, 12
    rows[5, :-3] = -INF
    rows[6, :-3] = -1e30
    rows[7] = -1e30
    x = rows.reshape([shape[dim] for dim in kept + dims]).transpose(np.argsort(kept + dims))
    reductions.check_against_numpy(hipsweep, way.case, *way.args(), *CPU, x=x)


@pytest.mark.parametrize(
    ("dtype", "values"),
    [("f16", [65504, 1000, 3]), ("bf16", [255 * 2.0**e for e in (120, 92, 23, 13, 12, 2, -6)])],
)
def test_16_bit_terms_of_any_size_are_weighed_exactly(hipsweep, dtype, values):
    x = np.full((2 * len(values), 16), -INF)
    x[:, 5] = values + [-value for value in values]
    got = reductions.execute(hipsweep, case(list(x.shape), dtype=dtype), {"x": x}, *CPU)
    np.testing.assert_array_equal(got, x[:, 5])


def test_backward_has_the_special_values_of_its_formula(hipsweep):
    x = np.array([[-INF, -INF], [INF, 0], [-INF, 3], [NAN, 1]])
    inputs = {"x": x, "y": [-INF, INF, 3, NAN], "dy": [2, 2, 2, 2]}
    got = reductions.execute(hipsweep, case([4, 2], direction="bwd"), inputs, *CPU)
    np.testing.assert_array_equal(got, [NAN, NAN, NAN, 0, 0, 2, NAN, NAN])


FLAWED = """
#include "common/types.h"
extern "C" __global__ void flawed(const T *x, T *y, int terms) {
    const T *row = x + blockIdx.x * terms;
    float shift = 0, sum = 0;
    for (int i = 0; i < terms && FLAW != 1; i++) {
        shift = fmaxf(i == 0 ? -3.4028235e38f : shift, convert<f32>(row[i]));
    }
    for (int i = FLAW == 2; i < terms; i++) {
        sum += expf(convert<f32>(row[i]) - shift);
    }
    y[blockIdx.x] = convert<T>(shift + logf(sum));
}
"""


@pytest.mark.parametrize("dtype", ["f32", "bf16"])
def test_a_kernel_that_overflows_or_loses_one_term_of_10000_is_wrong(hipsweep, dtype):
    hipsweep.write("flawed.hip", FLAWED)
    launch = {"entry": "flawed", "grid": ["outputs"], "block": [1]}
    kernel = {
        "name": "flawed",
        "op": "logsumexp",
        "source": "flawed.hip",
        "tunables": {"FLAW": [0, 1, 2]},
        "defines": {"T": "dtype"},
        "launches": [{**launch, "args": ["x", "y", {"i32": "reduced"}]}],
    }
    sweep = {"kernels": [kernel], "cases": [case([32, 10000], dtype=dtype)]}
    hipsweep("run", hipsweep.write("s.yaml", sweep), *CPU, "-o", "r.h5")
    statuses = {row["config"]: row["status"] for row in hipsweep.rows("report", "r.h5", "--trials")}
    assert statuses == {"FLAW=0": "ok", "FLAW=1": "wrong", "FLAW=2": "wrong"}


def test_dims_have_one_spelling(hipsweep):
    cases = [case([2, 3, 4], dims) for dims in ([2, 0], [-3, -1], [-2])]
    rows = hipsweep.rows("plan", hipsweep.write("s.yaml", {"cases": cases}))
    assert [row["dims"] for row in rows] == ["0x-1", "0x-1", "1"]


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (case([2, 3], [2]), "dims has 2, but the shape has dims 0 to 1"),
        (case([2, 3], [-3]), "dims has -3"),
        (case([2, 3], [1, -1]), "dims names dim 1 twice"),
        (case([2, 3], []), "dims"),
        (case([2] * 9), "shape has 9 sizes; give 1 to 8"),
        (case([2**32, 2**32]), "overflows"),
    ],
)
def test_a_bad_case_is_refused_at_its_line(hipsweep, bad, cause):
    message = hipsweep("plan", hipsweep.write("s.yaml", {"cases": [bad]}).name, status=2).stderr
    assert "s.yaml:" in message
    assert cause in message


def test_another_type_is_unsupported_and_no_error(hipsweep):
    (row,) = hipsweep.rows("plan", hipsweep.write("s.yaml", {"cases": [case([8], dtype="f64")]}))
    assert (row["candidates"], row["reason"]) == (
        "0",
        "logsumexp runs in f32, f16 and bf16, not f64",
    )


def test_the_sweep_has_each_row_of_miopens_table_over_both_dims(hipsweep, reference_data):
    types = {"float32": "f32", "float16": "f16", "bfloat16": "bf16"}
    with open(reference_data / "seeds" / "logsumexp_miopen.csv") as file:
        table = list(csv.DictReader(file))
    want = {
        (types[row["dtype"]], row["shape"], row["direction"], dims)
        for row in table
        for dims in (["0", "-1"] if "x" in row["shape"] else ["-1"])
    }
    rows = hipsweep.rows("plan", ROOT / "sweeps" / "logsumexp.yaml")
    got = [(row["dtype"], row["shape"], row["direction"], row["dims"]) for row in rows]
    assert len(table) == 366
    assert sorted(got) == sorted(want)
