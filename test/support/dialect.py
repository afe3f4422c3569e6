"""Checks of the kernel dialect that hold on every back end."""

from pathlib import Path

import h5py
import numpy as np

KERNELS = Path(__file__).parent / "kernels"
ZEROS = 'extern "C" __global__ void zeros(double *out) { out[blockIdx.x] = 0; }\n'

# Exponent bits, mantissa bits, bias, and the largest finite value.
SMALL_FLOATS = {
    "f16": (5, 10, 15, 65504),
    "bf16": (8, 7, 127, float.fromhex("0x1.fep127")),
    "f8": (4, 3, 7, 448),
    "bf8": (5, 2, 15, 57344),
    "f8_fnuz": (4, 3, 8, 240),
    "bf8_fnuz": (5, 2, 16, 57344),
}
TYPES = [*SMALL_FLOATS, "i8", "i32"]


def zeros_sweep(hipsweep, kernels, count=1, dtype="f32", name="sweep.yaml"):
    """A custom op whose one tensor, `out`, must become zeros."""
    hipsweep.write("zeros.hip", ZEROS)
    launch = {"entry": "zeros", "grid": [count], "block": [1], "args": ["out"]}
    sweep = {
        "op": "custom",
        "parameters": {"n": "size"},
        "tensors": {"out": {"role": "output", "type": dtype, "shape": ["n"]}},
        "reference": {"source": "zeros.hip", "launches": [launch]},
        "kernels": [
            hipsweep.write(f"{k['name']}.yaml", {"op": "custom", **k}).name for k in kernels
        ],
        "cases": [{"name": "only", "n": count}],
    }
    return hipsweep.write(name, sweep)


def self_check_sweep(hipsweep):
    """Runs kernels/dialect.hip, with and without HIP's own headers."""
    arguments = [{"f32": 2}, "out"]
    for n in range(1, 8):
        arguments += [{"i32": -n}, {"f64": n + 0.1}, {"i64": n << 40}, {"f32": n}]
    launch = {
        "entry": "dialect",
        "grid": [2, 1, 2],
        "block": [16, 4, 3],
        "shared_bytes": 768,
        "args": arguments,
    }
    headers = "#include <hip/hip_runtime.h>\n#include <hip/hip_fp16.h>\n#define HAS_HALF\n"
    hipsweep.write("dialect.hip", (KERNELS / "dialect.hip").read_text())
    hipsweep.write("toolkit.hip", headers + '#include "dialect.hip"\n')
    kernels = [
        {"name": name, "source": f"{name}.hip", "launches": [launch]}
        for name in ("dialect", "toolkit")
    ]
    return zeros_sweep(hipsweep, kernels, count=768, dtype="i32")


def check_self(hipsweep, *options, env=None):
    hipsweep("run", self_check_sweep(hipsweep), "-o", "out.h5", *options, env=env)
    trials = hipsweep.rows("report", "out.h5", "--trials")
    assert [t["status"] for t in trials] == ["ok", "ok"], [t["reason"] for t in trials]


def ladder(name):
    """The type's values from zero up, and the one that would follow its largest."""
    exponent_bits, mantissa_bits, bias, largest = SMALL_FLOATS[name]
    exponent, mantissa = np.divmod(
        np.arange(2 ** (exponent_bits + mantissa_bits) + 1), 2**mantissa_bits
    )
    significand = mantissa + (exponent > 0) * 2.0**mantissa_bits
    values = np.ldexp(significand, np.maximum(exponent, 1) - bias - mantissa_bits)
    return values[: np.searchsorted(values, largest) + 2]


def rounded(name, x):
    if name not in SMALL_FLOATS:
        limits = np.iinfo(f"int{name[1:]}")
        return np.where(np.isnan(x), 0, np.clip(np.rint(x), limits.min, limits.max))
    steps = ladder(name)
    size = np.minimum(np.abs(np.nan_to_num(x)), steps[-1])
    above = np.clip(np.searchsorted(steps, size), 1, len(steps) - 1)
    middle = (steps[above - 1] + steps[above]) / 2
    code = above - ((size < middle) | ((size == middle) & (above % 2 == 1)))
    overflow = np.inf if name in ("f16", "bf16") else steps[-2]
    value = np.where(code == len(steps) - 1, overflow, steps[code])
    return np.where(np.isnan(x), np.nan, np.copysign(value, x))


def hard_values():
    """Ties of each type, their neighbours that rounding twice gets wrong, and the extremes."""
    ties = [np.arange(-130, 130) + 0.5, [2.0**31, 2.0**31 - 0.5]]
    for name in SMALL_FLOATS:
        steps = ladder(name)
        middles = (steps[1:] + steps[:-1]) / 2
        ties += [middles[:: 1 if len(steps) < 200 else 37], middles[:3], middles[-3:], steps[:130]]
    x = np.outer(np.concatenate(ties), [1, -1, 1 + 2.0**-40, 1 - 2.0**-40, 1 + 2.0**-22]).ravel()
    return np.concatenate([x, [np.inf, -np.inf, np.nan, 1e300, -1e300, 1e-300]])


def check_conversions(hipsweep, *options):
    x = hard_values()
    lines = "".join(
        f"    y[{2 * t}LL * n + i] = convert<f64>(convert<{name}>(x[i]));\n"
        f"    y[{2 * t + 1}LL * n + i] = convert<f64>(convert<{name}>(f32(single)));\n"
        for t, name in enumerate(TYPES)
    )
    hipsweep.write(
        "round.hip",
        '#include "common/types.h"\n'
        'extern "C" __global__ void round_all(const f64 *x, f64 *y, int n) {\n'
        "    int i = blockIdx.x * blockDim.x + threadIdx.x;\n"
        "    if (i >= n) return;\n"
        # Clang 22 would otherwise contract the two roundings into one.
        "    volatile f32 single = f32(x[i]);\n"
        f"{lines}}}\n",
    )
    shape = {"grid": ["ceil_div(n, 64)"], "block": [64]}
    launch = {"entry": "round_all", **shape, "args": ["x", "y", {"i32": "n"}]}
    kernel = {"source": "round.hip", "launches": [launch]}
    hipsweep.write("round.yaml", {"name": "round", "op": "custom", **kernel})
    sweep = {
        "op": "custom",
        "parameters": {"n": "size"},
        "tensors": {
            "x": {"role": "input", "type": "f64", "shape": ["n"]},
            "y": {"role": "output", "type": "f64", "shape": [2 * len(TYPES), "n"]},
        },
        "reference": kernel,
        "kernels": ["round.yaml"],
        "cases": [{"name": "only", "n": len(x)}],
    }
    with h5py.File(hipsweep.folder / "in.h5", "w") as inputs:
        inputs["x"] = x
    files = ["--inputs", "in.h5", "--outputs", "out.h5"]
    hipsweep("exec", hipsweep.write("sweep.yaml", sweep), "--case", "only", *files, *options)
    with h5py.File(hipsweep.folder / "out.h5") as outputs:
        y = outputs["y"][:].reshape(len(TYPES), 2, len(x))
    with np.errstate(over="ignore"):
        as_f32 = x.astype(np.float32).astype(np.float64)
    for name, (from_f64, from_f32) in zip(TYPES, y, strict=True):
        np.testing.assert_array_equal(from_f64, rounded(name, x), f"f64 to {name}")
        np.testing.assert_array_equal(from_f32, rounded(name, as_f32), f"f32 to {name}")
