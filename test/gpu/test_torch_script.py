"""hipsweep-torch times the same function as hipsweep, and its CSV is what `compare` reads."""

import json
import sys

import numpy as np
import pytest

import reductions
import torch_script
from driver import BINARY
from on_gpu import full_size_only

pytestmark = [pytest.mark.usefixtures("torch"), full_size_only]
GEMM = {"op": "gemm", "m": 48, "n": 32, "k": 64}
CONV = {"op": "conv", "n": 2, "c": 16, "k": 8, "filter": 3, "pad": 1}
POOL = {"op": "avgpool", "shape": [2, 3, 9, 12]}
CASES = {
    "forward": {"op": "logsumexp", "shape": [5, 6, 7], "dims": [0, 2]},
    "backward": {"op": "logsumexp", "shape": [5, 6, 7], "dims": [1], "direction": "bwd"},
    "pool": {**POOL, "kernel_shape": [3, 3], "strides": [2, 2], "pads": [1] * 4, "ceil_mode": 1},
    "global": {**POOL, "kernel_shape": [9, 12]},
    "padded": {**GEMM, "trans_a": "T", "lda": 72, "bias": 1, "activation": "relu"},
    "batched": {**GEMM, "trans_b": "T", "batch": 3, "alpha": 2, "beta": 0.5},
    "conv": {**CONV, "input": [9, 12], "stride": 2},
    "grouped": {**CONV, "input": [12], "g": 2, "layout": "ngchw"},
    "conv-bwd": {**CONV, "input": [9, 12], "stride": 2, "direction": "bwd"},
    "conv-wrw": {**CONV, "input": [9, 12], "g": 2, "direction": "wrw"},
    "conv-transposed": {**CONV, "input": [4, 5], "stride": 2, "transposed": 1, "output_pad": 1},
    "conv-fused": {**CONV, "input": [9, 12], "bias": 1, "activation": "gelu"},
}


@pytest.fixture
def script(torch):
    return torch_script.load()


@pytest.mark.parametrize("name", CASES)
def test_pytorch_is_given_the_same_problem(hipsweep, script, name):
    case = {**CASES[name], "dtype": "f16"}
    sweep = hipsweep.write("s.yaml", {"cases": [case]})
    (planned,) = json.loads(hipsweep("plan", sweep, "--format", "json").stdout)
    work = script.OPS[case["op"]](planned)
    flat = {tensor: script.random_sets(*spec, 1)[0] for tensor, spec in work.inputs.items()}
    theirs = work.bind(**flat)()
    theirs = theirs.movedim(1, -1) if name.startswith("conv") else theirs
    inputs = {tensor: values.double().cpu().numpy() for tensor, values in flat.items()}
    ours = reductions.execute(hipsweep, case, inputs)
    np.testing.assert_allclose(theirs.double().cpu().numpy().ravel(), ours, rtol=0.01, atol=0.01)


def test_compare_reads_its_times_and_lists_what_it_skipped(hipsweep):
    cases = [{**case, "name": name, "dtype": "f16"} for name, case in CASES.items()]
    dilated = {
        **POOL,
        "name": "dilated",
        "dtype": "f16",
        "kernel_shape": [2, 2],
        "dilations": [2, 2],
    }
    sweep = hipsweep.write("s.yaml", {"cases": [*cases, dilated]})
    command = [sys.executable, torch_script.PATH, sweep, "--hipsweep", BINARY, "-o", "torch.csv"]
    done = hipsweep(command=list(map(str, command)))
    assert "skips dilated: its average pooling has no dilation" in done.stderr
    hipsweep("run", sweep, "--budget", 1, "--no-roofs", "-o", "r.h5")
    rows = hipsweep.rows("compare", "r.h5", "torch.csv")
    assert {row["case"] for row in rows if row["ratio"]} == set(CASES)
