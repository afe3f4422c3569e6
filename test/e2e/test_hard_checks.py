"""Kernels with faults that ordinary random inputs hide, and right kernels that must still pass."""

import h5py
import numpy as np
import pytest
import yaml

import measured
from scripted import table

CPU = ["--backend", "cpu", "--no-roofs"]


@pytest.fixture(autouse=True)
def exact_times(hipsweep):
    hipsweep.env["HIPSWEEP_CPU_CLOCK"] = "virtual"


def verdicts(hipsweep, op, source, ways, defines, args, cases):
    """Runs a kernel of one thread in each of its ways. Gives {case: {way: reason}} for failures."""
    hipsweep.write(
        "k.hip", f'#include "common/types.h"\nenum Way {{ {", ".join(ways)} }};\n{source}'
    )
    kernel = {
        "name": "k",
        "source": "k.hip",
        "defines": defines,
        "tunables": {"WAY": list(range(len(ways)))},
        "launch_only": ["WAY"],
        "launches": [{"entry": "k", "grid": [1], "block": [1], "args": [*args, {"i32": "WAY"}]}],
    }
    named = [{"name": name, **case} for name, case in cases.items()]
    hipsweep.write("sweep.yaml", {**op, "kernels": [kernel], "cases": named})
    failures = {name: {} for name in cases}
    ran = hipsweep("run", "sweep.yaml", "-o", "out.h5", *CPU, status=None)
    rows = hipsweep.rows("report", "out.h5", "--trials", status=None)
    assert len(rows) == len(cases) * len(ways), ran.stderr
    for row in rows:
        assert row["status"] in ("ok", "wrong"), row["reason"]
        if row["status"] == "wrong":
            failures[row["case"]][ways[int(row["config"].removeprefix("WAY="))]] = row["reason"]
    return failures


def check(failures, right, caught):
    """`caught` has, for each case, the faults that must be found in it."""
    for case, found in failures.items():
        assert {way: found[way] for way in right if way in found} == {}, case
        assert set(caught[case].split()) - set(found) == set(), case


# A sum of products and its store, which the GEMM and the convolution share.
PRODUCT = """
template <class Narrow> f64 through(f64 value) {
    return convert<f64>(convert<Narrow>(value));
}
f64 keep_bits(f64 value, int bits) {
    return bit_cast<f64>(bit_cast<u64>(value) >> (53 - bits) << (53 - bits));
}
f64 operand(f64 value, int way, int to_f16, int to_tf32) {
    return way == to_f16 ? through<f16>(value) : way == to_tf32 ? keep_bits(value, 11) : value;
}
template <class Terms> f64 sum_products(int way, int length, Terms term) {
    f64 sum = 0, half = 0;
    for (int i = 0; i < length; i++) {
        f64 x, y;
        term(way == backwards ? length - 1 - i : i, x, y);
        sum += operand(x, way, left_in_f16, left_in_tf32) *
               operand(y, way, right_in_f16, right_in_tf32);
        if (way != sum_in_f32)
            sum = through<SUM>(sum);
        if (way == sum_in_f32)
            sum = through<f32>(sum);
        if (way == sum_in_f16 && i % 16 == 15)
            sum = through<f16>(sum);
        if (way == hopper_sum && sizeof(IN) == 1 && same_type<SUM, f32>)
            sum = keep_bits(sum, 14);
        if (way == split_in_bf16 && i == length / 2)
            half = through<bf16>(sum), sum = 0;
    }
    return sum + half;
}
OUT finish(int way, f64 value) {
    const f64 top = convert<f64>(convert<OUT>(sizeof(OUT) == 2 ? 65504 : 1e30));
    OUT result = convert<OUT>(value);
    if (way == clamps_early && fabs(value) > top * 0.6)
        result = convert<OUT>(copysign(top, value));
    if (way == clamps_at_1000)
        result = convert<OUT>(fmin(value, 1000.0));
    if (way == saturates)
        result = convert<OUT>(fmax(fmin(value, top), -top));
    if (way == overflows && fabs(value) > 1.1 * top)
        memset(&result, 0xff, sizeof result);
    if (way == truncates)
        result = convert<OUT>(keep_bits(value, sizeof(OUT) == 1 ? 4 : BITS));
    if (way == rounds_ties_up)
        result = convert<OUT>(value * (1 + 0x1p-30));
    return result;
}
"""
RIGHT_SUMS = ["right", "backwards", "hopper_sum"]
PRODUCT_WAYS = [
    *RIGHT_SUMS,
    *"left_in_f16 right_in_f16 left_in_tf32 right_in_tf32 sum_in_f16 sum_in_f32".split(),
    *"split_in_bf16 clamps_early clamps_at_1000 saturates overflows".split(),
    *"truncates rounds_ties_up".split(),
]
NARROW_SUMS = "sum_in_f16 split_in_bf16"
ROUNDING = "truncates rounds_ties_up"
CAUGHT = {
    "f32": f"{NARROW_SUMS} left_in_f16 right_in_f16 left_in_tf32 right_in_tf32 clamps_at_1000",
    "bf16": f"{NARROW_SUMS} {ROUNDING} left_in_f16 right_in_f16 clamps_at_1000",
    "f16": f"{NARROW_SUMS} {ROUNDING} clamps_early saturates",
    "f8": f"{NARROW_SUMS} {ROUNDING} clamps_early overflows",
}

GEMM = """
extern "C" __global__ void k(const IN *a, const IN *b, const OUT *c, OUT *d, int m, int n,
                             int length, int batch, int a_row, int a_place, int stride_a, f64 alpha,
                             f64 beta, int way) {
    for (int at = 0; at < batch * n * m; at++) {
        int row = at % m, column = at / m, layer = column / n;
        f64 sum = sum_products(way, length, [&](int place, f64 &x, f64 &y) {
            x = convert<f64>(a[layer * stride_a + row * a_row + place * a_place]);
            y = convert<f64>(b[column * length + place]);
        });
        d[at] = finish(way, alpha * sum + (c ? beta * convert<f64>(c[at]) : 0));
    }
}
"""


def product_defines(inputs, output):
    return {"IN": inputs, "OUT": output, "SUM": "sum_type", "BITS": f'{output} == "f16" ? 11 : 8'}


@pytest.mark.no_sanitizer
def test_gemms_that_lose_range_or_precision_are_wrong(hipsweep):
    shape = {"m": 16, "n": 8, "k": 256}
    cases = {dtype: {**shape, "dtype": dtype} for dtype in CAUGHT}
    cases |= {
        "one_column": {**shape, "m": 64, "n": 1, "dtype": "bf16", "trans_a": "T"},
        "one_output": {"m": 1, "n": 1, "k": 4096, "dtype": "f32"},
        "padded": {**shape, "dtype": "f16", "batch": 2, "lda": 19, "stride_a": 5001},
        "overlapping": {**shape, "dtype": "f16", "batch": 2, "stride_a": 5},
        "epilogue": {**shape, "dtype": "bf16", "alpha": -0.3, "beta": 0.7},
        "f8_to_bf16": {**shape, "dtype": "f8", "d_type": "bf16"},
        "f64": {**shape, "dtype": "f64"},
        "i8": {**shape, "k": 2048, "dtype": "i8", "alpha": 0.001},
        "i8_to_i32": {**shape, "k": 2048, "dtype": "i8", "d_type": "i32"},
    }
    caught = CAUGHT | {
        "one_column": CAUGHT["bf16"],
        "one_output": CAUGHT["f32"],
        "padded": CAUGHT["f16"],
        "overlapping": "saturates",
        "epilogue": f"{NARROW_SUMS} truncates left_in_f16 right_in_f16",
        "f8_to_bf16": f"{NARROW_SUMS} {ROUNDING}",
        "f64": "sum_in_f32",
        "i8": "clamps_early overflows",
        "i8_to_i32": "sum_in_f32",
    }
    sizes = ["m", "n", "k", "batch", 'trans_a == "T" ? lda : 1', 'trans_a == "T" ? 1 : lda']
    args = [*"abcd", *({"i32": size} for size in [*sizes, "stride_a"])]
    args += [{"f64": "alpha"}, {"f64": "beta"}]
    defines = product_defines("a_type", "d_type")
    found = verdicts(hipsweep, {"op": "gemm"}, PRODUCT + GEMM, PRODUCT_WAYS, defines, args, cases)
    check(found, RIGHT_SUMS, caught)
    assert found["f16"]["saturates"].endswith("large results in the exact check")


CONV = """
extern "C" __global__ void k(const IN *x, const IN *w, OUT *y, int width, int taps, int groups,
                             int group_c, int group_k, int way) {
    for (int at = 0; at < (width - taps + 1) * groups * group_k; at++) {
        int filter = at % (groups * group_k), pixel = at / (groups * group_k);
        y[at] =
            finish(way, sum_products(way, taps * group_c, [&](int place, f64 &left, f64 &right) {
                       int group = (pixel + place / group_c) * groups + filter / group_k;
                       left = convert<f64>(x[group * group_c + place % group_c]);
                       right = convert<f64>(w[filter * taps * group_c + place]);
                   }));
    }
}
"""


def test_convolutions_that_lose_range_or_precision_are_wrong(hipsweep):
    shape = {"n": 1, "c": 32, "k": 16, "input": [18], "filter": 3}
    cases = {dtype: {**shape, "dtype": dtype} for dtype in CAUGHT}
    cases["depthwise"] = {**shape, "g": 32, "k": 32, "dtype": "bf16"}
    caught = CAUGHT | {"depthwise": f"{ROUNDING} left_in_f16 right_in_f16"}
    sizes = ["input[0]", "taps", "g", "group_c", "group_k"]
    args = [*"xwy", *({"i32": size} for size in sizes)]
    defines = product_defines("x_type", "y_type")
    found = verdicts(hipsweep, {"op": "conv"}, PRODUCT + CONV, PRODUCT_WAYS, defines, args, cases)
    check(found, RIGHT_SUMS, caught)


GRADIENT = """
extern "C" __global__ void k(const IN *x, const IN *w, const IN *dy, OUT *dx, OUT *dw, int n,
                             int width, int taps, int c, int k, int way) {
    int outputs = width - taps + 1;
    for (int at = 0; dx && at < n * width * c; at++) {
        int channel = at % c, pixel = at / c % width, image = at / c / width;
        auto term = [&](int place, f64 &left, f64 &right) {
            int tap = place / k, from = pixel - tap;
            bool inside = from >= 0 && from < outputs;
            left = inside ? convert<f64>(dy[(image * outputs + from) * k + place % k]) : 0;
            right = convert<f64>(w[(place % k * taps + tap) * c + channel]);
        };
        dx[at] = finish(way, sum_products(way, taps * k, term));
    }
    for (int at = 0; dw && at < k * taps * c; at++) {
        auto term = [&](int pixel, f64 &left, f64 &right) {
            int under = pixel / outputs * width + pixel % outputs;
            left = convert<f64>(x[under * c + at % (taps * c)]);
            right = convert<f64>(dy[pixel * k + at / (taps * c)]);
        };
        dw[at] = finish(way, sum_products(way, n * outputs - (way == loses_a_pixel), term));
    }
}
"""


def gradient_verdicts(hipsweep, source, ways, cases):
    sizes = ["n", "input[0]", "taps", "c", "k"]
    args = ["x", "w", "dy", "dx", "dw", *({"i32": size} for size in sizes)]
    defines = product_defines("dtype", "dtype") | {"DIRECTION": "direction"}
    return verdicts(hipsweep, {"op": "conv"}, source, ways, defines, args, cases)


@pytest.mark.no_sanitizer
def test_gradients_that_lose_range_or_precision_are_wrong(hipsweep):
    shapes = {
        "bwd": {"n": 1, "c": 16, "k": 32, "input": [18], "filter": 3},
        "wrw": {"n": 8, "c": 8, "k": 16, "input": [14], "filter": 3},
    }
    cases = {
        f"{dtype} {direction}": {**shape, "dtype": dtype, "direction": direction}
        for direction, shape in shapes.items()
        for dtype in CAUGHT
    }
    found = gradient_verdicts(hipsweep, PRODUCT + GRADIENT, [*PRODUCT_WAYS, "loses_a_pixel"], cases)
    check(found, RIGHT_SUMS, {name: CAUGHT[name.split()[0]] for name in cases})


@pytest.mark.no_sanitizer
def test_a_weight_gradient_that_loses_the_last_of_many_pixels_is_wrong(hipsweep):
    """With these inputs the random check allows more than a term. The last image has marks."""
    case = {"n": 8, "c": 16, "k": 32, "input": [64], "filter": 1, "dtype": "bf16"}
    ways = ["right", "loses_a_pixel"]
    others = ", ".join(way for way in PRODUCT_WAYS if way not in ways)
    source = f"enum {{ first_other = 9, {others} }};{PRODUCT}{GRADIENT}"
    case |= {"direction": "wrw", "inputs": {"x": {"offset": 8}, "dy": {"offset": 8}}}
    found = gradient_verdicts(hipsweep, source, ways, {"long": case})["long"]
    assert list(found) == ["loses_a_pixel"] and "exact check" in found["loses_a_pixel"]


LOGSUMEXP = """
extern "C" __global__ void k(const T *x, T *y, const T *dy, T *dx, int outputs, int length,
                             int inner, int way) {
    for (int output = 0; output < outputs; output++) {
        int first = output / inner * length * inner + output % inner;
        auto term = [&](int i) { return convert<f32>(x[first + i * inner]); };
        for (int i = 0; dx && i < length; i++) {
            f32 total = convert<f32>(y[output]), gradient = convert<f32>(dy[output]);
            f32 share = expf(term(i) - total);
            if (way == scales_first)
                share = exp2f(term(i) * 1.442695f - total * 1.442695f);
            if (way == finite_floor)
                share = expf(fmaxf(term(i) - total, -20));
            if (way == narrows)
                gradient = convert<f32>(convert<f16>(gradient));
            dx[first + i * inner] = convert<T>(gradient * share);
        }
        f32 shift = way == floor_of_zero ? 0 : way == finite_floor ? -1e30f : -INFINITY, sum = 0;
        for (int i = 0; i < length - (way == max_skips_last); i++) {
            if (way == rescales_blindly)
                sum = sum * expf(shift - fmaxf(shift, term(i))) +
                      expf(term(i) - fmaxf(shift, term(i)));
            shift = fmaxf(shift, term(i));
        }
        if (way != no_guard && shift == -INFINITY)
            shift = sum = 0;
        for (int i = 0; way != rescales_blindly && i < length; i++) {
            f32 power = term(i) - shift;
            sum +=
                way == scales_first ? exp2f(term(i) * 1.442695f - shift * 1.442695f) : expf(power);
        }
        f32 result = way == adds_logarithms ? -INFINITY : shift + logf(sum);
        for (int i = 0; way == adds_logarithms && i < length; i++) {
            f32 gap = result == term(i) ? 0 : fabsf(result - term(i));
            result = fmaxf(result, term(i)) + log1pf(expf(-gap));
        }
        if (!dx)
            y[output] = convert<T>(way == narrows ? convert<f32>(convert<f16>(result)) : result);
    }
}
"""


def test_logsumexps_that_fail_on_masks_or_extremes_are_wrong(hipsweep):
    both = "scales_first finite_floor narrows"
    forward = f"{both} floor_of_zero max_skips_last rescales_blindly no_guard"
    cases = {
        "rows": {"shape": [40, 100], "dtype": "bf16"},
        "one_row": {"shape": [300], "dtype": "f32"},
        "columns": {"shape": [2, 50, 3], "dims": [1], "dtype": "f32"},
        "backward": {"shape": [2, 50, 3], "dims": [1], "dtype": "bf16", "direction": "bwd"},
    }
    args = ["x", "y", "dy", "dx", *({"i32": size} for size in ["outputs", "reduced", "inner"])]
    ways = ["right", "adds_logarithms", *forward.split()]
    found = verdicts(hipsweep, {"op": "logsumexp"}, LOGSUMEXP, ways, {"T": "dtype"}, args, cases)
    check(found, ways[:2], dict.fromkeys(cases, forward) | {"backward": both})
    assert found["one_row"]["no_guard"].endswith("on a row masked with -inf in the hard check")


POOL = """
extern "C" __global__ void k(const T *x, T *y, int planes, int width, int taps, int way) {
    int outputs = width - taps + 1;
    for (int plane = 0; plane < planes; plane++) {
        auto term = [&](int i) { return convert<f32>(x[plane * width + i]); };
        f32 sum = 0;
        for (int at = 0; at < outputs; at++) {
            if (way == slides && at > 0) {
                sum += term(at + taps - 1) - term(at - 1);
            } else {
                sum = 0;
                for (int i = 0; i < taps; i++)
                    sum += way == divides_first ? term(at + i) / taps : term(at + i);
            }
            f32 total = way == sum_in_f16 ? convert<f32>(convert<f16>(sum)) : sum;
            y[plane * outputs + at] = convert<T>(way == divides_first ? total : total / taps);
        }
    }
}
"""


def pool_verdicts(hipsweep, cases):
    args = ["x", "y", *({"i32": size} for size in ["shape[0] * shape[1]", "shape[2]", "taps"])]
    ways = ["right", "divides_first", "sum_in_f16", "slides"]
    return verdicts(hipsweep, {"op": "avgpool"}, POOL, ways, {"T": "dtype"}, args, cases)


def test_pools_whose_sums_overflow_or_slide_are_wrong(hipsweep):
    cases = {
        "global": {"shape": [1, 1, 4096], "kernel_shape": [4096], "dtype": "f16"},
        "windows": {"shape": [2, 4, 40], "kernel_shape": [4], "dtype": "bf16"},
    }
    found = pool_verdicts(hipsweep, cases)
    check(
        found, ["right", "divides_first"], {"global": "sum_in_f16", "windows": "sum_in_f16 slides"}
    )


def test_a_case_gets_only_the_rounds_that_it_has_memory_for(hipsweep):
    hipsweep.env["HIPSWEEP_CPU_MEMORY"] = "3000000"
    shapes = {"twice": 400_000, "once": 900_000}
    cases = {
        name: {"shape": [1, 1, taps], "kernel_shape": [taps], "dtype": "f16"}
        for name, taps in shapes.items()
    }
    found = pool_verdicts(hipsweep, cases)
    assert list(found["twice"]) == ["sum_in_f16"]
    assert "right" not in found["once"]


FORMULAS = """
template <class Real, class Store> void compute(const T *x, int n, int formula, Store store) {
    Real sum = 0;
    for (int i = 0; i < n; i++)
        sum += formula == 0 ? exp(convert<Real>(x[i])) : convert<Real>(x[i]);
    for (int i = 0; i < n; i++) {
        Real value = convert<Real>(x[i]);
        store(i, formula == 0 ? exp(value) / sum : value / 3 - convert<Real>(x[(i + 1) % n]) / 7);
    }
}
extern "C" __global__ void reference(const T *x, f64 *y, int n, int formula) {
    compute<f64>(x, n, formula, [&](int i, f64 value) { y[i] = value; });
}
extern "C" __global__ void k(const T *x, T *y, int n, int formula, int way) {
    compute<f32>(x, n, formula, [&](int i, f32 value) {
        y[i] = convert<T>(way == zeros ? 0 : way == constant ? 1.0f / n : value);
    });
}
"""
FORMULA_ARGS = ["x", "y", {"i32": "n"}, {"i32": "formula"}]


def custom_op(**more):
    launch = {"entry": "reference", "grid": [1], "block": [1], "args": FORMULA_ARGS}
    return {
        "op": "custom",
        "parameters": {"n": "size", "dtype": "dtype", "formula": {"kind": "count", "default": 0}},
        "tensors": {
            "x": {"role": "input", "type": "dtype", "shape": ["n"]},
            "y": {"role": "output", "type": "dtype", "shape": ["n"]},
        },
        "reference": {"source": "k.hip", "defines": {"T": "dtype"}, "launches": [launch]},
        **more,
    }


def formula_verdicts(hipsweep, op, cases):
    ways = ["right", "zeros", "constant"]
    return verdicts(hipsweep, op, FORMULAS, ways, {"T": "dtype"}, FORMULA_ARGS, cases)


def test_a_custom_ops_default_tolerance_follows_its_values(hipsweep):
    difference = {"n": 5000, "dtype": "f32", "formula": 1}
    cases = {
        "softmax": {"n": 1_200_000, "dtype": "f16"},
        "masked": {"n": 100, "dtype": "f32", "inputs": {"x": {"outlier": "-inf"}}},
        "tiny": {**difference, "inputs": {"x": {"scale": 1e-20}}},
        "cancels": {**difference, "inputs": {"x": {"scale": 1e6}}},
    }
    found = formula_verdicts(hipsweep, custom_op(), cases)
    check(found, ["right"], dict.fromkeys(cases, "zeros constant"))


def test_a_stated_tolerance_is_not_fitted(hipsweep):
    op = custom_op(tolerance={"absolute": 0.01})
    assert formula_verdicts(hipsweep, op, {"c": {"n": 1000, "dtype": "f32"}}) == {"c": {}}


def test_an_output_that_rounds_to_all_zeros_cannot_be_verified(hipsweep):
    formula_verdicts(hipsweep, custom_op(), {"c": {"n": 100, "dtype": "f8"}})
    hipsweep("run", "sweep.yaml", "--set", "n=100000", "-o", "long.h5", *CPU, status=1)
    (row,) = hipsweep.rows("report", "long.h5", "--trials", status=None)
    assert row["status"] == "unsupported"
    assert "all of y rounds to zero in f8" in row["reason"]


def test_a_sweep_places_outliers_by_row(hipsweep):
    rows, columns = 32, 40
    measured.copy(hipsweep, [rows * columns])
    sweep = hipsweep.folder / "sweep.yaml"
    declared = yaml.safe_load(sweep.read_text())
    declared["tensors"]["x"]["shape"] = [rows, columns]
    hipsweep.write("sweep.yaml", declared)

    def outliers(value, *settings):
        options = [word for text in settings for word in ("--set", f"inputs.x.{text}")]
        hipsweep("exec", "sweep.yaml", *options, "--outputs", "y.h5", "--backend", "cpu")
        with h5py.File(hipsweep.folder / "y.h5") as file:
            found = file["y"][:].reshape(rows, columns) == value
        (hipsweep.folder / "y.h5").unlink()
        return found

    assert outliers(-np.inf, "offset=-inf").all()
    assert 0.2 < outliers(np.inf, "outlier=.Inf").mean() < 0.3
    assert (outliers(-np.inf, "where=leading") == (np.arange(columns) < 10)).all()
    assert (outliers(-np.inf, "where=trailing", "share=0.5") == (np.arange(columns) >= 20)).all()
    assert set(outliers(-np.inf, "where=rows").sum(axis=1)) == {0, columns}
    one = outliers(500, "outlier=500", "where=one")
    assert (one.sum(axis=1) == 1).all()
    assert len(set(one.argmax(axis=1))) > 10


def test_outliers_are_part_of_a_case_and_survive_an_import(hipsweep):
    inputs = {"x": {"outlier": "-inf", "where": "leading"}}
    case = {"shape": [4, 9], "dtype": "f32"}
    hipsweep.write("sweep.yaml", {"op": "logsumexp", "cases": [{**case, "inputs": inputs}]})
    hipsweep("import", "sweep.yaml", "-o", "again.yaml")
    hipsweep("run", "again.yaml", "--kernel", "logsumexp_row", "--budget", 1, "-o", "out.h5", *CPU)
    (row,) = table(hipsweep.folder / "out.h5", "cases")
    assert row["inputs"].endswith("outlier=-inf where=leading share=0.25")
    refused = hipsweep("plan", "sweep.yaml", "--set", "inputs.x.share=2", status=2)
    assert "the share of x must be above 0 and at most 1" in refused.stderr


BUILT_IN_CASES = [
    {"op": "gemm", "m": 40, "n": 3, "k": 200, "trans_a": "T", "dtype": "bf16"},
    {"op": "gemm", "m": 33, "n": 17, "k": 70, "dtype": "f32", "compute": "tf32", "beta": 0.3},
    {"op": "gemm", "m": 32, "n": 9, "k": 96, "dtype": "f16", "bias": True, "activation": "gelu"},
    {"op": "gemm", "m": 32, "n": 16, "k": 128, "trans_a": "T", "dtype": "i8", "alpha": 0.01},
    {
        "op": "conv",
        "n": 1,
        "c": 16,
        "k": 16,
        "input": [6, 6],
        "filter": 3,
        "pad": 1,
        "dtype": "f16",
    },
    {"op": "logsumexp", "shape": [5, 1001], "dtype": "bf16"},
    {"op": "logsumexp", "shape": [300, 9], "dims": [0], "dtype": "f16"},
    {"op": "logsumexp", "shape": [7, 3, 33], "dims": [0, 2], "dtype": "f32", "direction": "bwd"},
    {"op": "avgpool", "shape": [2, 3, 7, 7], "kernel_shape": [7, 7], "dtype": "f16"},
    {"op": "avgpool", "shape": [1, 6, 9, 10], "kernel_shape": [3, 3], "dtype": "bf16"},
]


@pytest.mark.no_sanitizer
@pytest.mark.parametrize("arch", ["sm_80", "gfx942"])
def test_built_in_kernels_pass_at_32_and_64_lanes(hipsweep, arch):
    hipsweep.write("sweep.yaml", {"cases": BUILT_IN_CASES})
    options = ["--budget", 1, "-o", "out.h5", *CPU]
    hipsweep("run", "sweep.yaml", *options, env={"HIPSWEEP_CPU_ARCH": arch})
    rows = hipsweep.rows("report", "out.h5", "--trials")
    assert len({row["case"] for row in rows}) == len(BUILT_IN_CASES)
    assert [row for row in rows if row["status"] != "ok"] == []
