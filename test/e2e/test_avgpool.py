"""The avgpool op: ONNX's edge rules, its parameters, its checks and its sweep."""

import json

import h5py
import numpy as np
import pytest

import reductions
from driver import ROOT

CPU = ["--backend", "cpu"]


def case(shape, window, dtype="f32", **attributes):
    return {"op": "avgpool", "shape": shape, "kernel_shape": window, "dtype": dtype, **attributes}


@pytest.mark.parametrize(
    ("x", "taps", "attributes", "want"),
    [
        pytest.param(
            [1, 2, 3, 4, 5],
            2,
            {"strides": [2], "ceil_mode": 1.0, "count_include_pad": 1},
            [1.5, 3.5, 5],
            id="overhang is not padding",
        ),
        pytest.param(
            [1, 2, 3],
            2,
            {"strides": [2], "pads": [1, 1], "ceil_mode": 1},
            [1, 2.5],
            id="ceil_mode adds no window without input",
        ),
        pytest.param([2, 4, 6], 2, {"auto_pad": "SAME_UPPER"}, [3, 5, 6], id="same upper"),
        pytest.param(
            [2, 4, 6],
            2,
            {"auto_pad": "SAME_LOWER", "pads": [0, 0], "count_include_pad": 1},
            [1, 3, 5],
            id="same lower",
        ),
        pytest.param([2, 4], 2, {"pads": [2, 0]}, [0, 2, 3], id="only padding gives zero"),
    ],
)
def test_windows_at_the_edges(hipsweep, x, taps, attributes, want):
    pooling = case([1, 1, len(x)], [taps], **attributes)
    np.testing.assert_allclose(reductions.execute(hipsweep, pooling, {"x": x}, *CPU), want, 2e-7)
    np.testing.assert_allclose(reductions.avgpool(np.array([[x]]), pooling).ravel(), want)


def test_a_nan_or_an_infinity_reaches_only_its_own_windows(hipsweep):
    x = np.ones([1, 1, 12, 16])
    x[0, 0, 2, 3], x[0, 0, 10, 12] = np.nan, np.inf
    pooling = case(list(x.shape), [5, 5], pads=[2] * 4)
    want = np.ones([12, 16])
    want[0:5, 1:6], want[8:12, 10:15] = np.nan, np.inf
    for kernel in ("avgpool_direct", "avgpool_separable"):
        got = reductions.execute(hipsweep, pooling, {"x": x}, *CPU, "--kernel", kernel)
        np.testing.assert_allclose(got, want.ravel(), 1e-6)


FLAWED = """
#include "common/types.h"
extern "C" __global__ void flawed(const T *x, T *y, int taps) {
    float sum = 0;
    for (int i = LOST; i < taps; i++) {
        sum += convert<f32>(x[blockIdx.x * taps + i]);
    }
    y[blockIdx.x] = convert<T>(sum / taps);
}
"""


def test_a_kernel_that_loses_one_tap_of_10000_is_wrong_at_any_scale(hipsweep):
    hipsweep.write("flawed.hip", FLAWED)
    launch = {"entry": "flawed", "grid": ["outputs"], "block": [1]}
    kernel = {
        "name": "flawed",
        "op": "avgpool",
        "source": "flawed.hip",
        "tunables": {"LOST": [0, 1]},
        "defines": {"T": "dtype"},
        "launches": [{**launch, "args": ["x", "y", {"i32": "taps"}]}],
    }
    cases = [
        case([1, 8, 100, 100], [100, 100], dtype, inputs={"x": {"scale": scale}})
        for dtype in ("f32", "bf16")
        for scale in (1e-3, 1, 1e3)
    ]
    hipsweep(
        "run", hipsweep.write("s.yaml", {"kernels": [kernel], "cases": cases}), *CPU, "-o", "r.h5"
    )
    trials = [(row["config"], row["status"]) for row in hipsweep.rows("report", "r.h5", "--trials")]
    assert sorted(trials) == [("LOST=0", "ok")] * 6 + [("LOST=1", "wrong")] * 6


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (case([4, 8], [2]), "shape has 2 sizes"),
        (case([1, 1, 8, 8], [2]), "kernel_shape has 1 values, but this shape needs 2"),
        (case([1, 1, 8, 8], [2, 2], pads=[1, 1]), "pads has 2 values, but this shape needs 4"),
        (case([1, 1, 8], [5], dilations=[2]), "the window spans 9 on axis 0"),
        (case([1, 1, 8], [3], auto_pad="VALID", pads=[1, 1]), "pads contradicts auto_pad VALID"),
        (case([1, 1, 8], [3], strides=[2**40]), "strides has 1099511627776"),
        (case([2**20, 2**20, 2**20, 2**20], [2, 2]), "overflows"),
        (case([2**20, 2**20, 1, 1], [1, 1], pads=[2**30] * 4), "overflows"),
    ],
)
def test_a_bad_case_is_refused_at_its_line(hipsweep, bad, cause):
    message = hipsweep("plan", hipsweep.write("s.yaml", {"cases": [bad]}).name, status=2).stderr
    assert "s.yaml:" in message
    assert cause in message


def test_a_case_past_2_to_the_31_elements_that_does_not_fit_gets_a_reason(hipsweep):
    sweep = hipsweep.write("s.yaml", {"cases": [case([1024, 64, 228, 228], [3, 3], "f16")]})
    hipsweep("run", sweep, *CPU, "-o", "r.h5", status=1)
    (row,) = hipsweep.rows("report", "r.h5", "--trials")
    assert row["status"] == "unsupported"
    assert "memory" in row["reason"]


def test_the_sweep_has_the_cases_of_the_benchmark_file(hipsweep, reference_data):
    def planned(path):
        rows = hipsweep.rows("plan", path)
        names = "shape dtype kernel_shape strides pads dilations ceil_mode count_include_pad"
        return [[row[name] for name in names.split()] for row in rows]

    original = reference_data / "seeds" / "average_pool.bench.json"
    ours = planned(ROOT / "sweeps" / "avgpool.yaml")
    assert len(ours) == len(json.loads(original.read_text())["cases"]) == 14
    assert ours == planned(original)


@pytest.mark.parametrize(
    ("op", "is_onnx"), [("ai.onnx.MaxPool", True), ("avgpool.", False), ("avg.pool", False)]
)
def test_a_dot_in_a_sweeps_op_does_not_make_it_a_benchmark_file(hipsweep, op, is_onnx):
    sweep = hipsweep.write("s.yaml", {"op": op, "cases": [{"shape": [1, 1, 8]}]})
    assert ("ONNX operator" in hipsweep("plan", sweep, status=2).stderr) == is_onnx


@pytest.mark.parametrize(
    ("window", "strides", "additions"),
    [
        pytest.param([2, 2], [2, 2], 4 * 5 * 4, id="apart, so summed whole"),
        pytest.param([8, 10], [1, 1], 8 * 10, id="global"),
        pytest.param([5, 4], [1, 1], 4 * 10 * 5 + 4 * 7 * 4, id="overlapping, so summed by axis"),
    ],
)
def test_flops_are_those_of_the_cheaper_way_to_sum(hipsweep, window, strides, additions):
    sweep = hipsweep.write("s.yaml", {"cases": [case([2, 3, 8, 10], window, strides=strides)]})
    hipsweep("run", sweep, *CPU, "--budget", 1, "--no-roofs", "-o", "r.h5")
    with h5py.File(hipsweep.folder / "r.h5") as result:
        assert result["cases"]["flops"].tolist() == [2 * 3 * additions]
