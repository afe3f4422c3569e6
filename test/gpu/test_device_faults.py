"""Faults that only a real GPU has: a poisoned context, and a kernel that cannot be interrupted."""

from on_gpu import SMALL

SOURCE = """
extern "C" __global__ void twice(const float *x, float *y, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    long long start = clock64();
    // The one that hangs ends by itself, after 15 s at 2 GHz.
    long long cycles = ACT == 2 ? 30000000000LL : ACT == 4 ? 5000 : ACT >= 3 ? 40000 : 0;
    while (clock64() - start < cycles) {
    }
    if (i < n) {
        y[i] = 2 * x[i];
    }
    if (ACT <= 1 && i == 0) {
        y[ACT == 0 ? 1LL << 40 : n] = 1;
    }
}

extern "C" __global__ void reference(const float *x, double *y, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) {
        y[i] = 2.0 * x[i];
    }
}
"""


def launch(entry):
    return {
        "entry": entry,
        "grid": ["ceil_div(n, 256)"],
        "block": [256],
        "args": ["x", "y", {"i32": "n"}],
    }


def test_the_right_winner_follows_a_wild_write_and_a_hang(hipsweep):
    hipsweep.write("twice.hip", SOURCE)
    kernel = {
        "name": "twice",
        "op": "custom",
        "source": "twice.hip",
        "tunables": {"ACT": [0, 1, 2, 3, 4, 5]},
    }
    tensors = {
        name: {"role": role, "type": "f32", "shape": ["n"]}
        for name, role in (("x", "input"), ("y", "output"))
    }
    sweep = {
        "op": "custom",
        "parameters": {"n": "size"},
        "tensors": tensors,
        "reference": {
            "source": "twice.hip",
            "defines": {"ACT": 3},
            "launches": [launch("reference")],
        },
        "kernels": [{**kernel, "launches": [launch("twice")]}],
        "cases": [{"n": 200 if SMALL else 4000}],
    }
    hipsweep.write("sweep.yaml", sweep)
    timeout_s = 20 if SMALL else 1
    (winner,) = hipsweep.rows("run", "sweep.yaml", "-o", "out.h5", "--timeout", timeout_s, ranks=1)
    assert winner["basis"] == "final"
    assert winner["config"] in (["ACT=3", "ACT=4", "ACT=5"] if SMALL else ["ACT=4"])
    trials = hipsweep.rows("report", "out.h5", "--trials")
    assert [row["status"] for row in trials] == ["crashed", "wrong", "timeout", "ok", "ok", "ok"]
