"""Python kernels on the cpu worker, where Triton compiles for a GPU and then runs interpreted.

Each command imports PyTorch, so a test asks as much of one as it can.
"""

import json
import shutil
import subprocess

import pytest

from driver import ROOT
from hipsweep.kernels import sources
from hipsweep.kernels.failures import Failure
from pages import blocks
from python_kernels import RUN, acts, assert_outcomes, trials, use_test_python, write_sweep

pytestmark = [pytest.mark.torch, pytest.mark.no_sanitizer]
CPU = ["--backend", "cpu", "--cache", "hot", *RUN]
EXAMPLES = ROOT / "examples"


@pytest.fixture(autouse=True)
def python(hipsweep):
    return use_test_python(hipsweep)


def sets(**values):
    return [f"--set={name}={value}" for name, value in values.items()]


IN_HIP = """
extern "C" __global__ void twice(const float *x, float *y) { y[threadIdx.x] = 2 * x[threadIdx.x]; }
"""


def test_each_fault_costs_one_row(hipsweep):
    expected = {
        "right": ("ok", ""),
        "crashes_compiler": ("compile_error", "the compiler was killed by signal 6"),
        "does_not_compile": ("compile_error", "asked to fail"),
        "wrong": ("wrong", "y[0]: got"),
        "raises": ("launch_error", "ValueError: asked to raise"),
        "overruns": ("wrong", "wrote past the end of output y"),
        "changes_input": ("wrong", "changed input x"),
        "temporary": ("ok", ""),
        "half_a_temporary": ("wrong", "got nan"),
        "hangs": ("timeout", ""),
        "misspelt": ("launch_error", "takes 'X', which is no tensor"),
        "returns": ("ok", ""),
        "in_bf16": ("ok", ""),
        "in_hip": ("ok", ""),
    }
    hipsweep.write("in_hip.hip", IN_HIP)
    launch = {"entry": "twice", "grid": 1, "block": "n", "args": ["x", "y"]}
    kernels = [acts(*list(expected)[:-4]), {"function": "misspelt"}, {"function": "returns"}]
    kernels.append({"function": "in_bf16"})
    kernels.append({"source": "in_hip.hip", "launches": [launch]})
    (winner,) = hipsweep.rows("run", write_sweep(hipsweep, *kernels), *CPU, "--timeout", 3)
    rows = trials(hipsweep)
    assert_outcomes(rows, expected)
    assert winner["basis"] == "final"
    assert 'twice.py", line' in rows["raises"]["log"]


def test_a_preparation_follows_the_inputs_and_edits_are_measured_again(hipsweep):
    """The final draws new inputs, for which an old order would be wrong."""
    hipsweep.write("factor.py", "FACTOR = 2\n")
    hipsweep.write("other/factor.py", "FACTOR = 5\n")
    hipsweep.write("other/lazy.py", "import factor\ndef g(x):\n    return factor.FACTOR * x\n")
    hipsweep.write("lazy.py", "def f(x):\n    import factor\n    return factor.FACTOR * x\n")
    sweep = write_sweep(
        hipsweep,
        {"function": "ignores_prepared", "prepare": "total"},
        {
            "function": "from_sorted",
            "prepare": "order",
            "configs": [{"SHIFT": 3}],
            "own_final": True,
        },
        {"source": "lazy.py", "function": "f"},
        {"source": "other/lazy.py", "function": "g"},
        {"function": "returns", "tunables": {"num_warps": [4]}},
        n=1000,
    )
    assert "warning" not in hipsweep("run", sweep, *CPU).stderr
    first = trials(hipsweep)
    assert first["ignores_prepared"]["status"] == "launch_error"
    assert "another number for other values" in first["ignores_prepared"]["reason"]
    assert first["f"]["status"] == first["from_sorted"]["status"] == "ok"
    assert first["g"]["status"] == "wrong"
    assert "nothing takes the tunable num_warps" in first["returns"]["reason"]
    (own,) = hipsweep.rows("report", "out.h5", "--kernel", "from_sorted")
    assert own["config"] == "SHIFT=3"

    hipsweep.write("factor.py", "FACTOR = -3\n")
    hipsweep("run", sweep, *CPU, "--resume")
    second = trials(hipsweep)
    assert second["f"]["status"] == "wrong"
    assert second["from_sorted"]["run"] == first["from_sorted"]["run"]


BUILT_IN = """
import torch.nn.functional as F

def gemm(a, b, c, d, beta):
    d.copy_(a.double() @ b.double() + beta * c.double())

def conv(x, w, g):
    return F.conv2d(x.double(), w.double(), groups=g)

def logsumexp(x, dims):
    return x.double().logsumexp(dims)
"""


def test_functions_meet_a_built_in_ops_reference_and_its_kernels(hipsweep):
    hipsweep.write("built_in.py", BUILT_IN)
    cases = {
        "gemm": {"m": 5, "n": 7, "k": 9, "batch": 2, "trans_a": "T", "ldd": 8, "beta": 1},
        "conv": {"n": 2, "c": 4, "k": 6, "g": 2, "input": [5, 4], "filter": [3, 2]},
        "logsumexp": {"shape": [3, 5, 4], "dims": [1], "dtype": "f32"},
    }
    sweeps = [
        hipsweep.write(
            f"{op}.yaml",
            {"op": op, "kernels": [{"source": "built_in.py", "function": op}], "cases": [case]},
        )
        for op, case in cases.items()
    ]
    plain = [
        "--kernel",
        "gemm",
        "--kernel",
        "conv",
        "--kernel",
        "logsumexp",
        "--kernel",
        "gemm_plain",
    ]
    winners = hipsweep.rows("run", *sweeps, *CPU, *plain, "--budget", 2, "--search", "exhaustive")
    assert [row["basis"] for row in winners] == ["final"] * 3
    rows = hipsweep.rows("report", "out.h5", "--trials")
    assert {(row["kernel"], row["status"]) for row in rows} == {
        (name, "ok") for name in (*cases, "gemm_plain")
    }


BEHIND_A_METHOD = """
launch = matmul

class Product(torch.autograd.Function):
    forward = staticmethod(lambda _, a, b, c: launch(a, b, c))

product = Product.apply

def matmul(a, b, c):
    product(a, b, c)
"""
USE_WINNERS = """
import hipsweep.triton, json, matmul, torch
assert hipsweep.triton.load(matmul.matmul_kernel, "winners.json", device={device!r}) == 1
matmul.matmul_kernel._bench = None
a, b, c = (torch.ones(shape, dtype=torch.float16) for shape in [(20, 32), (32, 16), (20, 16)])
matmul.matmul_kernel.fn.run = lambda *args, **config: print(config["BK"], config["num_warps"])
matmul.matmul(a, b, c)
"""


def test_an_autotuned_kernel_is_tuned_by_its_own_list_and_takes_its_winner_back(hipsweep, python):
    shutil.copytree(EXAMPLES / "triton_matmul", hipsweep.folder, dirs_exist_ok=True)
    pruning = "lambda configs, *_, **__: [c for c in configs if c.kwargs['BK'] == 64]"
    source = (hipsweep.folder / "matmul.py").read_text()
    keys = 'key=["M", "N", "K"]'
    source = source.replace(keys, f"{keys}, prune_configs_by={{'early_config_prune': {pruning}}}")
    hipsweep.write("matmul.py", source + BEHIND_A_METHOD)
    small = sets(m=20, n=16, k=32, BM=64, BN=64, num_warps=8, num_stages=2)
    hipsweep("run", "sweep.yaml", "--case", "small", *small, *CPU)
    rows = hipsweep.rows("report", "out.h5", "--trials")
    assert [(row["config"], row["status"]) for row in rows] == [
        ("BM=64,BN=64,BK=32,GROUP=8,num_warps=8,num_stages=2", "unsupported"),
        ("BM=64,BN=64,BK=64,GROUP=8,num_warps=8,num_stages=2", "ok"),
    ]

    assert "has no source" in hipsweep("export", "out.h5", "--to", "source", status=1).stderr
    hipsweep("export", "out.h5", "--to", "triton", "-o", "winners.json")
    (entry,) = json.loads((hipsweep.folder / "winners.json").read_text())
    env = {**hipsweep.env, "PYTHONPATH": str(ROOT / "python")}
    code = USE_WINNERS.format(device=entry["device"])
    out = subprocess.check_output([python, "-c", code], cwd=hipsweep.folder, env=env, text=True)
    assert out == "64 8\n"


ONE_MOE_CONFIG = {
    "BLOCK_SIZE_M": 16,
    "BLOCK_SIZE_N": 32,
    "BLOCK_SIZE_K": 64,
    "GROUP_SIZE_M": 16,
    "num_warps": 4,
    "num_stages": 2,
}


def test_the_moe_example_verifies_and_is_exported(hipsweep):
    small = sets(hidden=32, intermediate=16, experts=3, **ONE_MOE_CONFIG)
    hipsweep("run", EXAMPLES / "moe/sweep.yaml", "--case", "mixtral-2", *small, *CPU)
    (path,) = hipsweep("export", "out.h5", "--to", "sglang", "-o", "moe").stdout.splitlines()
    version = trials(hipsweep)["grouped"]["geometry"].partition("triton=")[2].replace(".", "_")
    assert version[0] == "3"
    assert path == f"moe/configs/triton_{version}/E=3,N=16,device_name=CPU_(32_lanes).json"
    assert json.loads((hipsweep.folder / path).read_text()) == {"2": ONE_MOE_CONFIG}


def binaries(hipsweep, ending):
    return sorted(path.stem for path in hipsweep.folder.glob(f"triton/*/*.{ending}"))


def test_each_specialisation_is_compiled_once_with_no_gpu(hipsweep):
    config = ONE_MOE_CONFIG | {"GROUP_SIZE_M": "1,16"}
    options = ["--arch", "gfx942", "--no-roofs", "--jobs", 2, *sets(**config)]
    rows = hipsweep.rows("compile", EXAMPLES / "moe/sweep.yaml", *options)
    own = [row for row in rows if row["kernel"] == "grouped"]
    assert [row["status"] for row in own] == ["ok"] * 36
    assert binaries(hipsweep, "hsaco") == ["combine", "gate", "grouped_product", "place"]


def test_a_compiler_that_hangs_costs_one_row(hipsweep):
    sweep = write_sweep(hipsweep, acts("hangs_compiler", "right"))
    options = ["--arch", "sm_90a", "--no-roofs", "--compile-timeout", 8, "--jobs", 2]
    rows = {row["config"]: row for row in hipsweep.rows("compile", sweep, *options, status=None)}
    assert "did not finish in 8 s" in rows["ACT=hangs_compiler"]["reason"]
    assert rows["ACT=right"]["status"] == "ok"
    assert binaries(hipsweep, "cubin") == ["scale"]


def test_a_kernel_inside_a_custom_operator_is_compiled_ahead(hipsweep):
    sweep = write_sweep(hipsweep, {"function": "through_an_operator"})
    hipsweep("compile", sweep, "--arch", "sm_90a", "--no-roofs")
    assert binaries(hipsweep, "cubin") == ["scale"]


def test_a_file_that_cannot_be_used_is_bad_input(hipsweep):
    done = hipsweep("plan", write_sweep(hipsweep, {"function": "twise"}), status=2)
    assert "twice.py: it has no 'twise'; did you mean twice?" in done.stderr
    hipsweep.env["HIPSWEEP_PYTHON"] = "no-such-python"
    assert "set HIPSWEEP_PYTHON" in hipsweep("plan", "sweep.yaml", status=2).stderr
    sweep = write_sweep(hipsweep, reference={"source": "lost.py", "function": "f"})
    assert "lost.py does not exist" in hipsweep("plan", sweep, status=2).stderr


def test_the_guide_quotes_the_examples():
    files = "".join(path.read_text() for path in EXAMPLES.glob("*/*") if path.is_file())
    quoted = [*blocks("guides/triton.md", "yaml"), blocks("guides/triton.md", "python")[0]]
    assert len(quoted) == 3 and all(block in files for block in quoted)


def test_a_file_that_is_edited_during_a_run_is_not_loaded(hipsweep):
    path = hipsweep.write("edited.py", "x = 1\n")
    hashes = ((path.name, sources.hash_file(path)),)
    path.write_text("x = 2\n")
    with pytest.raises(Failure, match="edited.py has changed since the run began"):
        sources.load_unchanged(str(path), hashes)
