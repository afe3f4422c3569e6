"""Exported sources, built with nvcc or hipcc and called through PyTorch's tensors."""

import ctypes
import subprocess
from pathlib import Path

FEATURES = Path(__file__).with_name("kernels") / "every_launch_feature.hip"
REFERENCE = """
extern "C" __global__ void reference(const float *x, double *y) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    y[i] = 2.0 * x[i] + 1;
}
"""


def write_feature_sweep(hipsweep):
    """A custom op whose one kernel needs all that a launch can ask for, on Hopper."""
    tensor_map = {"tensor": "x", "dims": [64, "rows"], "stride_bytes": [256], "box": [64, "ROWS"]}
    gather = {
        "entry": "gather",
        "grid": ["rows / ROWS"],
        "block": [256],
        "cluster": [2],
        "shared_bytes": "256 * ROWS",
        "args": [{"tensor_map": tensor_map}, "sums", {"f32": 1}],
    }
    by_row = {"grid": ["rows"], "block": [64]}
    finish = {"entry": "finish", **by_row, "overlaps": True, "args": ["sums", "y", {"f64": 1}]}
    kernel = {
        "name": "features",
        "source": str(FEATURES),
        "tunables": {"ROWS": [256]},
        "workspaces": [{"name": "sums", "bytes": "256 * rows", "state": "zeroed"}],
        "launches": [gather, finish],
    }
    hipsweep.write("reference.hip", REFERENCE)
    reference = {"entry": "reference", **by_row, "args": ["x", "y"]}
    sweep = {
        "op": "custom",
        "parameters": {"rows": "size"},
        "tensors": {
            name: {"role": role, "type": "f32", "shape": ["rows", 64]}
            for name, role in (("x", "input"), ("y", "output"))
        },
        "reference": {"source": "reference.hip", "launches": [reference]},
        "kernels": [kernel],
        "cases": [{"name": "features", "rows": 32768}],
    }
    return hipsweep.write("features.yaml", sweep)


def build(folder):
    """Links all of a folder's files into one library, by the command that they give."""
    sources = sorted(path for path in Path(folder).iterdir() if path.suffix in (".cu", ".hip"))
    starts = ("//   nvcc", "//   hipcc")
    [line] = [line for line in sources[0].read_text().splitlines() if line.startswith(starts)]
    flags = ["-t0", "-Xcompiler", "-fPIC"] if sources[0].suffix == ".cu" else ["-fPIC"]
    library = Path(folder) / "winners.so"
    command = [*line.split()[1:-2], *flags, "-shared", "-o", library]
    subprocess.run([*command, *sources], check=True, cwd=folder)
    return ctypes.CDLL(str(library))


def workspace(library, name):
    import torch

    workspace_bytes = getattr(library, f"hipsweep_{name}_workspace_bytes")
    workspace_bytes.restype = ctypes.c_size_t
    return torch.zeros(workspace_bytes(), dtype=torch.uint8, device="cuda")


def launcher(library, name, *tensors, scratch=None):
    """A function of no arguments that runs the winner on PyTorch's current stream."""
    import torch

    scratch = workspace(library, name) if scratch is None else scratch

    def launch():
        pointers = [tensor.data_ptr() for tensor in (*tensors, scratch)]
        pointers.append(torch.cuda.current_stream().cuda_stream)
        assert getattr(library, f"hipsweep_{name}")(*map(ctypes.c_void_p, pointers)) == 0

    return launch


CASES = [
    {"name": "rows", "op": "logsumexp", "shape": [4096, 4096], "dtype": "f16"},
    {"name": "long_rows", "op": "logsumexp", "shape": [4, 4000000], "dtype": "f32"},
    {"name": "pool", "op": "avgpool", "shape": [8, 64, 112, 112], "kernel_shape": [3, 3]},
    {"name": "square", "op": "gemm", "m": 2048, "n": 2048, "k": 2048, "trans_a": "T"},
    {"name": "skinny", "op": "gemm", "m": 1024, "n": 16, "k": 8192, "trans_a": "T"},
]
SWEEP = {"defaults": {"dtype": "f16"}, "cases": CASES}
OWN_KERNELS = "*_*"  # the vendor libraries' names have no underscore


def problem(case):
    """The tensors of one of CASES, the last an output of NaN, and what that should become."""
    import torch

    dtype = torch.float32 if case.get("dtype") == "f32" else torch.float16

    def uniform(*shape):
        return (2 * torch.rand(*shape, device="cuda") - 1).to(dtype)

    if case["op"] == "gemm":
        inputs = [uniform(case["m"], case["k"]), uniform(case["n"], case["k"])]
        wanted = inputs[1].double() @ inputs[0].double().T
    elif case["op"] == "avgpool":
        inputs = [uniform(*case["shape"])]
        wanted = torch.nn.functional.avg_pool2d(inputs[0].double(), case["kernel_shape"], 1)
    else:
        inputs = [uniform(*case["shape"])]
        wanted = inputs[0].double().logsumexp(-1)
    return [*inputs, torch.full(wanted.shape, torch.nan, dtype=dtype, device="cuda")], wanted
