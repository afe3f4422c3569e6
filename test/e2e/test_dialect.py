"""The kernel dialect, and the faults that the cpu worker finds in kernels."""

import pytest

import dialect

CPU = ["--backend", "cpu"]


@pytest.mark.parametrize(("lanes", "order"), [(32, "forward"), (64, "reverse")])
def test_a_kernel_finds_the_dialect_as_documented(hipsweep, lanes, order):
    dialect.check_self(hipsweep, *CPU, "--wave-size", lanes, env={"HIPSWEEP_CPU_ORDER": order})


def test_conversions_round_to_nearest_even(hipsweep):
    dialect.check_conversions(hipsweep, *CPU)


FLAWED = """#include "common/types.h"
#define KERNEL(name) extern "C" __global__ void name(float *out)
KERNEL(misaligned) { out[threadIdx.x] = ((float2 *)(out + 1))->y; }
KERNEL(stuck) {
    if (threadIdx.x == 3) __syncthreads();
    else out[threadIdx.x] = wave_shuffle(0.0F, 0);
}
KERNEL(uninitialised) { __shared__ float s[65]; s[threadIdx.x] = 0; out[threadIdx.x] = s[64]; }
KERNEL(uninitialised_dynamic) { out[threadIdx.x] = *(float *)dynamic_shared(); }
KERNEL(overflowing) { ((int *)dynamic_shared())[threadIdx.x + 1] = out[threadIdx.x] = 0; }
KERNEL(greedy) { __shared__ volatile float s[20000]; s[threadIdx.x] = out[threadIdx.x] = 0; }
KERNEL(racy) {
    __shared__ float s;
    if (threadIdx.x == 0) s = 0;
    out[threadIdx.x] = s;
}
KERNEL(diverging) {
    out[threadIdx.x] = threadIdx.x < 16 ? __shfl_xor(0.0F, 1) : 0;
    __syncthreads();
}
KERNEL(spinning) {
    __shared__ int flag;
    flag = 0;
    __syncthreads();
    if (threadIdx.x == 40) atomicExch(&flag, 1);
    while (atomicAdd(&flag, 0) == 0) {}
    out[threadIdx.x] = 0;
}
"""


def trials_of(hipsweep, entries, **options):
    hipsweep.write("flawed.hip", FLAWED)
    launch = {"grid": [1], "block": [64], "shared_bytes": 256, "args": ["out"]}
    kernels = [
        {"name": entry, "source": "flawed.hip", "launches": [{"entry": entry, **launch}]}
        for entry in entries
    ]
    sweep = dialect.zeros_sweep(hipsweep, kernels, count=64)
    hipsweep("run", sweep, "-o", "out.h5", "--overwrite", *CPU, **options)
    return {row["kernel"]: row for row in hipsweep.rows("report", "out.h5", "--trials")}


def test_what_would_fail_on_a_gpu_fails_here(hipsweep):
    expected = {
        "diverging": ("ok", ""),
        "spinning": ("ok", ""),
        "misaligned": ("crashed", "misaligned address at line 3"),
        "stuck": ("crashed", "a barrier cannot complete"),
        "uninitialised": ("wrong", ""),
        "uninitialised_dynamic": ("wrong", ""),
        "overflowing": ("crashed", "past its 256 bytes"),
        "greedy": ("launch_error", "too much shared memory"),
        "absent": ("launch_error", "no kernel absent"),
    }
    trials = trials_of(hipsweep, expected)
    for name, (status, reason) in expected.items():
        assert trials[name]["status"] == status and reason in trials[name]["reason"], trials[name]


def test_the_reverse_order_exposes_a_missing_barrier(hipsweep):
    assert trials_of(hipsweep, ["racy"])["racy"]["status"] == "ok"
    trials = trials_of(hipsweep, ["racy"], env={"HIPSWEEP_CPU_ORDER": "reverse"}, status=1)
    assert trials["racy"]["status"] == "wrong"
