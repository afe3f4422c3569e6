"""Checks of kernels that were written for hipcc or nvcc, which every worker must pass."""

from pathlib import Path

import numpy as np

import bundles
from driver import ROOT
from scripted import table

EXAMPLES = ROOT / "examples/unedited"
QUICKLY = ["--no-roofs", "--load", "burst"]
SHOWN = [200, -300, 0xF000, 1, 1.5, 3, -5, 0.25, 9, 0.125]  # the arguments
SHOWN += [1, 9.125, 258, 208, 224, 0x7F, 0x80, 21, 2, 300]


def headers_sweep(hipsweep, **changes):
    members = [{"i8": -5}, {"f16": 0.25}, {"u16": "shape"}, {"f64": 0.125}, {"struct": []}, "out"]
    args = [{"u8": "byte"}, {"struct": members, "align": 16}, {"i16": -300}, {"u32": 0xF0000000}]
    args += [{"bool": True}, {"bf16": 1.5}, {"u64": 3 << 40}]
    one = {"grid": [1], "block": [1]}
    source = Path(__file__).with_name("kernels") / "headers.hip"
    text = "".join(f"out[{i}] = {value};" for i, value in enumerate(SHOWN))
    hipsweep.write("shown.hip", f'extern "C" __global__ void shown(double *out) {{ {text} }}\n')
    sweep = {
        "op": "custom",
        "parameters": {"shape": "sizes", "byte": "count"},
        "tensors": {"out": {"role": "output", "type": "f32", "shape": [len(SHOWN)]}},
        "tolerance": {"absolute": 0},
        "reference": {
            "source": "shown.hip",
            "launches": [{"entry": "shown", **one, "args": ["out"]}],
        },
        "kernels": [{"source": str(source), "launches": [{"entry": "show", **one, "args": args}]}],
        "cases": [{"name": "probe", "shape": [7, 8, 9], "byte": 200, **changes}],
    }
    return hipsweep.write("headers.yaml", sweep)


def check_headers_and_arguments(hipsweep):
    hipsweep("run", headers_sweep(hipsweep), "-o", "headers.h5", *QUICKLY)


def tune(hipsweep, name, *options):
    hipsweep("run", EXAMPLES / f"{name}.yaml", "-o", f"{name}.h5", *QUICKLY, *options)
    trials = table(hipsweep.folder / f"{name}.h5", "trials")
    assert {trial["status"] for trial in trials} == {"ok"}
    return trials


def export(hipsweep, name, kind):
    sweep = EXAMPLES / f"{name}.yaml"
    hipsweep("export", f"{name}.h5", "--to", kind, "--sweep", sweep, "-o", f"{name}_{kind}")
    return hipsweep.folder / f"{name}_{kind}"


def check_transpose(hipsweep, backend, *options):
    trials = tune(hipsweep, "transpose", *options)
    x = np.arange(37 * 101).reshape(37, 101) % 61
    with bundles.Program(hipsweep, export(hipsweep, "transpose", "bundle"), backend) as program:
        done = program.run("custom", "rows=37,cols=101,dtype=bf16,negates=1", {"x": x})
    assert np.array_equal(done.outputs, [-0.75 * x.T.ravel()] * bundles.THREADS), done
    return trials
