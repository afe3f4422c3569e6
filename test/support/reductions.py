"""NumPy's LogSumExp and AveragePool, seeded cases of both, and `exec` on given tensors."""

import itertools
import math
import os
import random

import h5py
import numpy as np

DTYPES = ["f32", "f16", "bf16"]
ROUNDOFF = {"f32": 2.0**-24, "f16": 2.0**-11, "bf16": 2.0**-8}
# HIPSWEEP_TEST_SEEDS=N tries N random cases of each op.
SEEDS = int(os.environ.get("HIPSWEEP_TEST_SEEDS", "9"))


def rounded(values, dtype):
    """As f64 values that the type holds exactly."""
    single = np.asarray(values, np.float32)
    if dtype == "bf16":
        single = (single.view(np.uint32) & 0xFFFF0000).view(np.float32)
    return single.astype(np.float16 if dtype == "f16" else np.float32).astype(np.float64)


def logsumexp(x, dims):
    with np.errstate(all="ignore"):
        largest = x.max(tuple(dims), keepdims=True)
        shift = np.where(np.isfinite(largest), largest, 0)
        return shift + np.log(np.exp(x - shift).sum(tuple(dims), keepdims=True))


def pooling_matrices(case):
    """For each axis, the weight of each input in each output, by the formulas of ONNX."""
    axes = len(case["kernel_shape"])
    pads = case.get("pads", [0] * 2 * axes)
    rule = case.get("auto_pad", "NOTSET")
    for axis, (size, taps) in enumerate(zip(case["shape"][2:], case["kernel_shape"], strict=True)):
        stride = case.get("strides", [1] * axes)[axis]
        dilation = case.get("dilations", [1] * axes)[axis]
        span = (taps - 1) * dilation + 1
        before, after = pads[axis], pads[axes + axis]
        if rule.startswith("SAME"):
            outputs = math.ceil(size / stride)
            total = max(0, (outputs - 1) * stride + span - size)
            before = total // 2 if rule == "SAME_UPPER" else total - total // 2
            after = total - before
        elif rule == "VALID":
            outputs = math.ceil((size - span + 1) / stride)
        elif case.get("ceil_mode"):
            outputs = math.ceil((size + before + after - span) / stride) + 1
            outputs -= (outputs - 1) * stride >= size + before
        else:
            outputs = (size + before + after - span) // stride + 1
        weights = np.zeros((outputs, size))
        for output in range(outputs):
            places = output * stride - before + dilation * np.arange(taps)
            inside = places[(places >= 0) & (places < size)]
            counted = places[places < size + after] if case.get("count_include_pad") else inside
            weights[output, inside] = 1 / max(1, len(counted))
        yield weights


def avgpool(x, case):
    for weights in pooling_matrices(case):
        x = np.tensordot(x, weights, (2, 1))  # the pooled axis goes last, so all come round
    return x


def random_logsumexp(seed, elements=20000):
    rng = random.Random(seed)
    rank = rng.choice([1, 2, 2, 3, 3, 4, 5, 6, 7, 8])
    shares = [rng.random() ** 2 for _ in range(rank)]
    shape = [round(elements ** (share / sum(shares))) + rng.randrange(2) for share in shares]
    dims = rng.sample(range(rank), rng.randint(1, rank))
    return {
        "op": "logsumexp",
        "shape": shape,
        "dims": [dim - rng.choice([0, rank]) for dim in dims],
        "dtype": DTYPES[seed % 3],
        "direction": "bwd" if seed // 3 % 3 == 2 else "fwd",
    }


def random_avgpool(seed):
    rng = random.Random(seed)
    axes = rng.choice([1, 2, 2, 3])

    def each(values):
        return [rng.choice(values) for _ in range(axes)]

    window, dilations = each([1, 2, 3, 3, 4, 5, 7, 9]), each([1, 1, 1, 2, 3])
    spans = [(taps - 1) * step + 1 for taps, step in zip(window, dilations, strict=True)]
    extra = [700, 60, 12][axes - 1]
    sizes = [span + rng.randrange(extra) for span in spans]
    sizes[-1] += rng.choice([0, -sizes[-1] % 8])
    case = {
        "op": "avgpool",
        "shape": [rng.randint(1, 2), rng.randint(1, 5), *sizes],
        "dtype": DTYPES[seed % 3],
        "kernel_shape": window,
        "strides": each([1, 1, 2, 2, 3, 5]),
        "dilations": dilations,
        "auto_pad": rng.choice(["NOTSET"] * 5 + ["VALID", "SAME_UPPER", "SAME_LOWER"]),
        "ceil_mode": rng.random() < 0.5,
        "count_include_pad": rng.random() < 0.5,
    }
    if case["auto_pad"] == "NOTSET":
        case["pads"] = [rng.randint(0, span) for span in spans * 2]
    return case


_file_numbers = itertools.count()


def execute(hipsweep, case, inputs, *args, launcher=(), **options):
    """The one output of `exec`, flat."""
    name = f"exec{next(_file_numbers)}"
    sweep = hipsweep.write(f"{name}.yaml", {"cases": [{**case, "name": "it"}]})
    with h5py.File(hipsweep.folder / f"{name}.in.h5", "w") as file:
        for tensor, values in inputs.items():
            file[tensor] = np.asarray(values, np.float64).ravel()
    files = ["--inputs", f"{name}.in.h5", "--outputs", f"{name}.out.h5"]
    command = hipsweep.command("exec", sweep, "--case", "it", *files, *args)
    hipsweep(command=[*launcher, *command], **options)
    with h5py.File(hipsweep.folder / f"{name}.out.h5") as file:
        (output,) = file.values()
        return output[:]


def inputs_and_answer(case, x=None):
    """With random values, unless `x` is given."""
    rng = np.random.default_rng(1)
    dtype = case["dtype"]
    if case["op"] == "avgpool":
        x = rounded(rng.uniform(-1, 1, case["shape"]) if x is None else x, dtype)
        return {"x": x}, avgpool(x, case)
    dims = case.get("dims", [-1])
    if x is None:
        # Log-probabilities, so that the rounding of y does not hide a lost term.
        x = rng.uniform(-2, 2, case["shape"])
        x -= logsumexp(x, dims) + rng.uniform(-0.01, 0.01, logsumexp(x, dims).shape)
    x = rounded(x, dtype)
    y = logsumexp(x, dims)
    if case.get("direction", "fwd") == "fwd":
        return {"x": x}, y
    # Any y will do, and one that differs from row to row shows a wrong index.
    y = rounded(y + rng.uniform(-1, 1, y.shape), dtype)
    dy = rounded(rng.uniform(-1000, 1000, y.shape), dtype)
    with np.errstate(all="ignore"):
        return {"x": x, "y": y, "dy": dy}, dy * np.exp(x - y)


def check_against_numpy(hipsweep, case, *args, x=None, **options):
    inputs, want = inputs_and_answer(case, x)
    got = execute(hipsweep, case, inputs, *args, **options)
    np.testing.assert_allclose(got, want.ravel(), rtol=ROUNDOFF[case["dtype"]] + 4e-6, atol=3e-6)
