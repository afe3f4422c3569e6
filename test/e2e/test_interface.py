"""The spellings that scripts depend on, and the command lines that the manual and --help show."""

import re
import shlex
from functools import cache

import pytest

from driver import ROOT, Driver
from pages import PAGES

CHOOSING = "--set --case --preset --topk --kernel"
SEARCHING = "--search --budget"
WORKER = "--backend --wave-size"
OPTIONS = {
    "run": f"-o {CHOOSING} {SEARCHING} {WORKER} --timeout --jobs --cache --resume --overwrite "
    "--share-gpu --shard --format",
    "plan": f"--arch --ranks {CHOOSING} {SEARCHING} --shard --format",
    "compile": f"--arch {CHOOSING} --jobs",
    "exec": f"--inputs --outputs --config {CHOOSING} {WORKER} --timeout",
    "import": "-o --format --topk",
    "report": "--trials --format",
    "compare": "--format",
    "select": "--case --set --format",
    "merge": "-o",
    "export": "--to",
    "replay": f"{SEARCHING} --seed --format",
    "tensile-config": "--topk",
    "roofline": f"{WORKER} --format",
    "health": f"{WORKER} --format",
    "devices": f"{WORKER} --format",
    "ops": "--format",
    "selftest": WORKER,
}
PARAMETERS = {
    "gemm": "m n k batch=1 trans_a=N trans_b=N dtype=f32 a_type b_type c_type d_type compute=f32 "
    "alpha=1 beta=0 lda ldb ldc ldd stride_a stride_b stride_c stride_d bias activation scale_a "
    "scale_b",
    "conv": "n g=1 c k input filter stride=1 dilation=1 pad=0 pad_begin=0 pad_end=0 layout=nhwgc "
    "dtype direction=fwd",
    "logsumexp": "shape dims=-1 dtype direction=fwd",
    "avgpool": "shape dtype kernel_shape strides pads dilations auto_pad ceil_mode "
    "count_include_pad",
}
TENSORS = {"gemm": "a b c d bias", "conv": "x w y", "logsumexp": "x y dy dx", "avgpool": "x y"}
SMALLEST = {
    "gemm": {"m": 2, "n": 2, "k": 2},
    "conv": {"n": 1, "c": 1, "k": 1, "input": 4, "filter": 3},
    "logsumexp": {"shape": [2, 2], "dtype": "f32"},
    "avgpool": {"shape": [1, 1, 4], "kernel_shape": 2, "dtype": "f32"},
}


@cache
def help_of(command):
    return Driver(ROOT)(command, "--help").stdout


def options_of(command):
    found = re.findall(r"^  (?:(-\w), )?(--[\w-]+)", help_of(command), re.M)
    return {name for names in found for name in names}


def test_every_command_keeps_its_options():
    for command, options in OPTIONS.items():
        assert set(options.split()) <= options_of(command), command


@pytest.mark.parametrize("op", PARAMETERS)
def test_every_op_keeps_its_parameters_defaults_and_tensors(hipsweep, op):
    hipsweep.write("k.hip", "")
    launch = {"entry": "k", "grid": 1, "block": 1, "args": TENSORS[op].split()}
    kernels = [{"source": "k.hip", "launches": [launch]}]
    sweep = hipsweep.write("s.yaml", {"op": op, "cases": [SMALLEST[op]], "kernels": kernels})
    [row] = hipsweep.rows("plan", sweep)
    assert row["candidates"] == "1"
    for name, _, default in (word.partition("=") for word in PARAMETERS[op].split()):
        assert row[name] == (default or row[name]), name


def test_every_type_keeps_its_spellings(hipsweep):
    types = "f64 f32 f16 bf16 f8 bf8 f8_fnuz bf8_fnuz i8 i32".split()
    spellings = [*types, "fp16", "float16", "half", "f16_r", "torch.float16"]
    cases = [{**SMALLEST["gemm"], "dtype": word} for word in spellings]
    rows = hipsweep.rows("plan", hipsweep.write("s.yaml", {"op": "gemm", "cases": cases}))
    assert [row["dtype"] for row in rows] == types + ["f16"] * 5


DESCRIPTOR = """\
name: gemm_plain               # a built-in kernel has this name too
op: gemm
source: naive.hip
when: batch == 1 && dtype == "f32"
tunables:
  THREADS: [32, 64, 128]
constraints:
  - wave_size <= THREADS
defines: {K: k}
launches:
  - entry: naive
    grid: ["ceil_div(n * m, THREADS)"]
    block: [THREADS]
    args: [a, b, d, {i32: m}, {i32: n}]
"""
SOURCE = """\
extern "C" __global__ void naive(const float *a, const float *b, float *d, int m, int n) {
    int at = blockIdx.x * THREADS + threadIdx.x;
    float sum = 0;
    for (int i = 0; i < K && at < m * n; i++) sum += a[at % m + i * m] * b[at / m * K + i];
    if (at < m * n) d[at] = sum;
}
"""


def test_a_plain_descriptor_is_tuned_in_place_of_its_namesake(hipsweep):
    hipsweep.write("own/naive.yaml", DESCRIPTOR)
    hipsweep.write("own/naive.hip", SOURCE)
    hipsweep.write("s.yaml", "{op: gemm, cases: [{name: odd, m: 19, n: 7, k: 5, dtype: f32}]}")
    worker = ["--backend", "cpu", "--wave-size", 64, "--no-roofs"]
    hipsweep("run", "s.yaml", "--kernel", "own/naive.yaml", "-o", "out.h5", *worker)
    trials = hipsweep.rows("report", "out.h5", "--trials")
    assert sorted((row["kernel"], row["config"], row["status"]) for row in trials) == [
        ("gemm_plain", "THREADS=128", "ok"),
        ("gemm_plain", "THREADS=64", "ok"),
    ]
    columns = "case op dtype device kernel config status reason time_us tflops gbps rank host"
    assert set(columns.split()) <= set(trials[0])


def test_a_sweep_may_list_a_built_in_kernel_beside_a_descriptor_of_another_op(hipsweep):
    hipsweep.write("naive.yaml", DESCRIPTOR)
    hipsweep.write("naive.hip", SOURCE)
    sweep = """
        op: logsumexp
        kernels: [logsumexp_row, naive.yaml]
        defaults: {dims: [-1]}
        cases: [{name: tiny, preset: smoke, shape: [6, 50]}]
        axes: {dtype: [bf16, f32], direction: [fwd, bwd]}
    """
    rows = hipsweep.rows("plan", hipsweep.write("s.yaml", sweep), "--preset", "smoke")
    assert [(row["case"], row["candidates"] != "0") for row in rows] == [
        ("tiny-bf16-fwd", True),
        ("tiny-bf16-bwd", False),
        ("tiny-f32-fwd", True),
        ("tiny-f32-bwd", False),
    ]
    assert "s.yaml:3: gemm_plain is not tried" in hipsweep("plan", "s.yaml").stderr


def shown_commands():
    blocks = [
        block
        for path in PAGES
        for block in re.findall(r"```(?:sh|console)\n(.*?)```", path.read_text(), re.S)
    ]
    blocks += [help_of(command).split("Example:")[1] for command in OPTIONS]
    for line in re.findall(
        r"(?:^|[ /])hipsweep ([a-z](?:'[^'\n]*'|[^\n|>#;&)])*)",
        "".join(blocks).replace("\\\n", ""),
        re.M,
    ):
        yield shlex.split(line)


def test_every_command_line_that_is_shown_has_real_options_and_shipped_files():
    lines = list(shown_commands())
    assert {command for command, *_ in lines} == set(OPTIONS)
    for command, *words in lines:
        options = {word.split("=")[0] for word in words if re.fullmatch(r"-\w|--.*", word)}
        assert options <= options_of(command), (command, words)
        for word in words:
            assert not re.match("sweeps/|examples/", word) or any(ROOT.glob(word)), word


def test_many_ranks_refuse_an_unknown_command_once(hipsweep):
    assert hipsweep("rnu", ranks=2, status=2).stderr.count("did you mean 'run'") == 1
