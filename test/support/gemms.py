"""GEMM cases, their answers by NumPy, and descriptors that offer every config a kernel can run."""

import itertools
import math
import random

import h5py
import numpy as np

import descriptors
from dialect import rounded as rounded_small

ROUNDOFF = {"f64": 2.0**-53, "f32": 2.0**-24, "f16": 2.0**-11, "bf16": 2.0**-8, "i8": 0, "i32": 0}
ROUNDOFF |= {"f8": 2.0**-4, "bf8": 2.0**-3, "f8_fnuz": 2.0**-4, "bf8_fnuz": 2.0**-3}

F4_SIZES = np.array([0, 0.5, 1, 1.5, 2, 3, 4, 6])
# Each kind of block scales: its type, and a block's length along k.
BLOCKS = {"block128": ("f32", 128), "block128x128": ("f32", 128)}
BLOCKS |= {"mx": ("e8m0", 32), "mx_tiled": ("e8m0", 32), "block16_e8m0": ("e8m0", 16)}
BLOCKS |= {"block32_e4m3": ("f8", 32), "block16_e4m3": ("f8", 16), "block16_e4m3_tiled": ("f8", 16)}

_file_numbers = itertools.count()


def rounded(values, dtype):
    if dtype in ("f64", "f32"):
        return values.astype(f"float{dtype[1:]}").astype(np.float64)
    if dtype == "f4":
        return np.copysign(F4_SIZES[np.abs(np.abs(values)[:, None] - F4_SIZES).argmin(1)], values)
    if dtype == "e8m0":
        return 2 ** np.rint(np.log2(np.abs(values)))
    return rounded_small(dtype, values)


def problem(dtype, transposes, m, n, k, **more):
    types = {"dtype": "f32", "compute": "tf32"} if dtype == "tf32" else {"dtype": dtype}
    trans_a, trans_b = transposes
    return {**types, "trans_a": trans_a, "trans_b": trans_b, "m": m, "n": n, "k": k, **more}


def type_of(case, tensor):
    return case.get(f"{tensor}_type", type_of(case, "d") if tensor == "c" else case["dtype"])


def stored_shape(case, tensor):
    shape = [case[size] for size in {"a": "mk", "b": "kn"}.get(tensor, "mn")]
    return shape[::-1] if case.get(f"trans_{tensor}") == "T" else shape


def indices(case, tensor):
    """Where each element lies, as [batch, row, column] of op(A), op(B), C or D; and the length."""
    rows, columns = stored_shape(case, tensor)
    ld = case.get(f"ld{tensor}", rows)
    stride = case.get(f"stride_{tensor}", ld * columns)
    batch, row, column = np.ogrid[: case.get("batch", 1), :rows, :columns]
    at = batch * stride + column * ld + row
    length = int(batch.max()) * stride + max(stride, ld * columns)
    return at.swapaxes(1, 2) if case.get(f"trans_{tensor}") == "T" else at, length


def block_indices(case, tensor):
    """Where each element's scale lies, as [batch, row, k], where B's rows are D's columns; and the
    number of scales."""
    kind, k, rows = case[f"scale_{tensor}"], case["k"], case["m" if tensor == "a" else "n"]
    length = BLOCKS[kind][1]
    blocks, quads, panels = -(-k // length), -(-k // (4 * length)), -(-rows // 128)
    matrices = 1 if case.get(f"stride_{tensor}") == 0 else case.get("batch", 1)

    def numbered(*shape):
        return np.arange(matrices * math.prod(shape)).reshape(matrices, *shape)

    if kind == "block128":
        at = numbered(blocks, rows).swapaxes(1, 2)
    elif kind == "block128x128":
        at = numbered(panels, 4 * quads).repeat(128, 1)
    elif kind.endswith("tiled"):
        at = numbered(panels, quads, 32, 4, 4).transpose(0, 1, 4, 3, 2, 5)
        at = at.reshape(matrices, 128 * panels, 4 * quads)
    else:
        at = numbered(rows, blocks)
    return at[:, :rows].repeat(length, 2)[:, :, :k], at.max() + 1


def cutting_error(case):
    """The share of a product that a kernel may lose before it adds in f32."""
    types = {type_of(case, "a"), type_of(case, "b")}
    has_blocks = any(case.get(f"scale_{x}") in BLOCKS for x in "ab")
    if types == {"f32"}:
        return {"tf32": 2.0**-9, "f16": 2.0**-9, "bf16": 2.0**-6}.get(case.get("compute"), 0)
    for wide in types & {"f16", "bf16"}:
        return has_blocks * 2 * ROUNDOFF[wide]
    return 2.0**-9 * any("f8" in name for name in types)


def activated(x, activation):
    if activation == "gelu":
        return x / 2 * (1 + np.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x**3)))
    if activation == "swish":
        return x / 2 * (1 + np.tanh(x / 2))
    return np.maximum(x, 0) if activation == "relu" else x


def inputs_and_answer(case):
    """The inputs in memory order, with NaN as padding; D; and how far off each element may be."""
    rng = np.random.default_rng(case["m"] + case["k"])
    inputs = {}

    def draw(name, dtype, at, length):
        size = 9 if dtype[0] == "i" else 6 if dtype == "f4" else 1
        inputs[name] = np.full(length, 100.0 if dtype[0] == "i" else np.nan)
        inputs[name][at] = rounded(size * rng.uniform(-1, 1, at.size), dtype).reshape(at.shape)
        return inputs[name][at]

    a, b = (draw(name, type_of(case, name), *indices(case, name)) for name in "ab")
    gain = case.get("alpha", 1)
    for name, shape in ("scale_a", (case["m"], 1)), ("scale_b", (1, case["n"])):
        if case.get(name) in BLOCKS:
            at, length = block_indices(case, name[-1])
            inputs[name] = np.full(length, np.nan)
            drawn = rounded(2 ** rng.uniform(-4, 1, length), BLOCKS[case[name]][0])
            inputs[name][at] = scales = drawn[at]
            a, b = (a * scales, b) if name == "scale_a" else (a, b * scales.swapaxes(1, 2))
        elif case.get(name, "none") != "none":
            at = np.arange(max(shape)).reshape(shape) * (case[name] == "vector")
            gain = gain * draw(name, "f32", at, at.max() + 1)
    addends = []
    if case.get("beta", 0):
        addends.append(case["beta"] * draw("c", type_of(case, "c"), *indices(case, "c")))
    if case.get("bias"):
        addends.append(draw("bias", case["bias_type"], np.arange(case["m"])[:, None], case["m"]))
    want = activated(gain * (a @ b) + sum(addends), case.get("activation"))

    a_type, d_type = type_of(case, "a"), type_of(case, "d")
    arithmetic = ROUNDOFF["f64" if a_type == "f64" or d_type == "i32" else "f32"]
    sizes = np.abs(gain) * (np.abs(a) @ np.abs(b))
    slack = 64 * arithmetic * (sizes + sum(map(np.abs, addends))) + cutting_error(case) * sizes
    return inputs, want, slack


def execute(hipsweep, case, inputs, *args, **options):
    """D, flat."""
    name = f"gemm{next(_file_numbers)}"
    sweep = hipsweep.write(f"{name}.yaml", {"op": "gemm", "cases": [{**case, "name": "one"}]})
    with h5py.File(hipsweep.folder / f"{name}.in.h5", "w") as file:
        file.update(inputs)
    files = ["--inputs", f"{name}.in.h5", "--outputs", f"{name}.out.h5"]
    hipsweep("exec", sweep, "--case", "one", *files, *args, **options)
    with h5py.File(hipsweep.folder / f"{name}.out.h5") as file:
        return file["d"][:]


def check_against_numpy(hipsweep, case, *args, **options):
    inputs, want, slack = inputs_and_answer(case)
    at, length = indices(case, "d")
    got = execute(hipsweep, case, inputs, *args, **options)
    assert got.size == length
    least, most = (
        rounded((want + sign * slack).ravel(), type_of(case, "d")).reshape(want.shape)
        for sign in (-1, 1)
    )
    wrong = np.argwhere(~((least <= got[at]) & (got[at] <= most)))
    assert len(wrong) == 0, f"{case} {args}: {len(wrong)} wrong, first at {wrong[0]}"


def random_types(rng):
    a_type = rng.choice(["f64", "f32", "f32", "f16", "f16", "bf16", "bf16", "f8", "f8_fnuz", "i8"])
    if a_type == "i8":
        return {"dtype": "i8", "d_type": rng.choice(["i8", "i32", "f32", "bf16"])}
    types = {"dtype": a_type, "d_type": rng.choice([a_type, a_type, "f32", "f16", "bf16"])}
    if "f8" in a_type:
        types |= {name: rng.choice(["", "b"]) + a_type for name in ("a_type", "b_type")}
    if a_type == "f32":
        types["compute"] = rng.choice(["f32", "tf32"])
    return types


def random_quantized_types(rng):
    """With the block scales that they have."""
    family = rng.choice([["f8", "bf8"], ["f8", "bf8"], ["f8_fnuz", "bf8_fnuz"]])
    form = rng.choice(["narrowed", "mixed", "mixed", "f8", "f8", "f4", "f4"])
    types = {"d_type": rng.choice(["f32", "f32", "f16", "bf16", "bf16", "f8"])}
    if form == "narrowed":
        return types | {"dtype": "f32", "compute": rng.choice(["f16", "bf16"])}
    pair = {
        "mixed": [rng.choice([*family, "i8", "f4"]), rng.choice(["f16", "bf16"])],
        "f8": rng.choices(family, k=2),
        "f4": ["f4", rng.choice(["f4", "f4", *family])],
    }[form]
    for name, dtype in zip(rng.sample("ab", 2), pair, strict=True):
        types[f"{name}_type"] = dtype
        if "16" not in dtype and (form == "f8" or rng.random() < 0.7):
            types[f"scale_{name}"] = rng.choice(list(BLOCKS))
    return types | {"dtype": types["a_type"]}


def random_case(seed, most=90, most_k=700, draw_types=random_types):
    """Over all the parameters. Half of the cases have 16-byte alignment."""
    rng = random.Random(seed)
    types = draw_types(rng)
    case = dict(types)
    case |= {"m": rng.randint(1, most), "k": rng.randint(1, most_k)}
    case |= {"n": rng.randint(1, rng.choice([20, most, most])), "batch": rng.choice([1, 1, 2, 3])}
    case |= {"trans_a": rng.choice("NTT"), "trans_b": rng.choice("NNT")}
    case |= {"alpha": rng.choice([1, 1, -0.5, 0.3]), "beta": rng.choice([0, 0, 1, -1.7])}
    case["activation"] = rng.choice(["none", "none", "relu", "gelu", "swish"])
    case |= {f"scale_{x}": rng.choice(["none", "none", "scalar", "vector"]) for x in "ab"}
    case |= types
    if rng.random() < 0.4:
        case |= {"bias": True, "bias_type": rng.choice(["f32", "f16", "bf16"])}
    if case["beta"] and rng.random() < 0.3:
        case["c_type"] = rng.choice(["f32", "f16"])
    unit = rng.choice([16, 16, 16, 2, 1, 1])
    if rng.random() < 0.6:
        case |= {size: -(-case[size] // unit) * unit for size in "mnk"}
    unit = max(unit, 2) if "f4" in types.values() else unit
    for name in "abcd":
        rows, columns = stored_shape(case, name)
        ld = case[f"ld{name}"] = (-(-rows // unit) + rng.choice([0, 0, 1, 3])) * unit
        if case["batch"] > 1:
            strides = [ld * columns, ld * columns + 5 * unit, 0]
            case[f"stride_{name}"] = rng.choice(strides[: 2 if name == "d" else 3])
    return case


def unpruned(hipsweep, kernel, config, **lets):
    return descriptors.unpruned(hipsweep, "gemm", kernel, config, lets)


def run(hipsweep, cases, *options, status=0, **more):
    """Tunes the cases, and returns the trials."""
    hipsweep.write("gemms.yaml", {"op": "gemm", "cases": cases})
    command = ["run", "gemms.yaml", "-o", "gemms.h5", "--overwrite", "--no-roofs"]
    hipsweep(*command, *options, status=status, **more)
    return hipsweep.rows("report", "gemms.h5", "--trials", status=None)


def failures(trials):
    return [(t["case"], t["config"], t["reason"]) for t in trials if t["status"] != "ok"]
