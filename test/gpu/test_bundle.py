"""Bundles on the GPU. run_bundle.c runs each problem from several threads, streams and graphs."""

import random

import numpy as np
import pytest

import bundle_format
import bundles
import exported
from bundles import NOT_COVERED, Program
from on_gpu import SMALL, full_size_only, gemm_library

QUICKLY = ["--no-roofs", "--load", "burst", "--cache", "hot"]
GEMM = {"op": "gemm", "m": 64 if SMALL else 384, "k": 64 if SMALL else 2048}
GEMM |= {"trans_a": "T", "dtype": "f16" if SMALL else "bf16"}
LAST = 6 if SMALL else 200
CONV = {"op": "conv", "n": 2, "c": 16, "k": 16, "input": [6, 6], "filter": [3, 3], "pad": [1, 1]}
CONV |= {"dtype": "f16"} | ({} if SMALL else {"c": 64, "k": 64, "input": [14, 14]})
CASES = [
    GEMM | {"n": 24},
    GEMM | {"n": 40, "beta": 1, "bias": 1, "bias_type": GEMM["dtype"], "activation": "relu"},
    *(CONV | {"direction": direction} for direction in ("fwd", "bwd", "wrw")),
    {"op": "logsumexp", "shape": [3, 500 if SMALL else 100000], "dtype": "f32"},
    {"op": "avgpool", "shape": [2, 3, 12, 12], "kernel_shape": [3, 3], "dtype": "f16"},
]


def tune(hipsweep, sweep, *options):
    hipsweep("run", hipsweep.write("sweep.yaml", sweep), "-o", "r.h5", *QUICKLY, *options)


def export(hipsweep, *options):
    hipsweep("export", "r.h5", "--to", "bundle", "-o", "b", "--sweep", "sweep.yaml", *options)


def random_sizes(count):
    return random.Random(1).sample(range(1, LAST + 1), 3 if SMALL else count)


def test_each_op_is_right_at_the_least_alignment(hipsweep, gpu):
    tune(hipsweep, {"cases": CASES}, "--budget", 2 if SMALL else 4)
    export(hipsweep, "--kernel", exported.OWN_KERNELS)
    with Program(hipsweep, "b", gpu["backend"]) as program:
        assert program.status == bundles.OK, program.said
        for case in CASES:
            program.check(case, offset=16)


@pytest.mark.parametrize("kernel", ["gemm_mma", "gemm_wgmma", "library"])
def test_a_range_runs_what_select_prints_at_random_sizes(hipsweep, gpu, kernel):
    if kernel == "gemm_wgmma" and gpu["arch"] != "sm_90a":
        pytest.skip("needs a Hopper GPU")
    kernel = gemm_library() if kernel == "library" else kernel
    if kernel is None:
        pytest.skip("needs a vendor's library")
    tune(hipsweep, {"cases": [GEMM | {"n": f"1..{LAST}"}]}, "--kernel", kernel, "--budget", 2)
    export(hipsweep)
    with Program(hipsweep, "b", gpu["backend"]) as program:
        for n in random_sizes(8):
            done = program.check(GEMM | {"n": n}, offset=16 if "_" in kernel else 0)
            [row] = hipsweep.rows("select", "r.h5", "--set", f"n={n}")
            assert (done.kernel, done.config) == (row["kernel"], row["config"])


@pytest.mark.parametrize("library", ["cublaslt", "cudnn", "hipblaslt", "rocblas", "miopen"])
def test_a_vendors_algorithms_are_right(hipsweep, gpu, library):
    if f"{library}=" not in gpu["libraries"]:
        pytest.skip(f"needs {library}")
    cases = CASES[2:5] if library in ("cudnn", "miopen") else CASES[:2]
    if library == "rocblas":
        cases[1] = GEMM | {"n": 40, "beta": 1}
    tune(hipsweep, {"cases": cases}, "--kernel", library, "--budget", 1 if SMALL else 8)
    export(hipsweep)
    env = {}
    if library == "miopen":
        hipsweep("export", "r.h5", "--to", "miopen", "-o", "databases", status=None)
        env = {"MIOPEN_USER_DB_PATH": hipsweep.folder / "databases", "PLAN_BEFORE_CAPTURE": 1}
    with Program(hipsweep, "b", gpu["backend"], env=env) as program:
        assert {program.check(case).kernel for case in cases} == {library}

    # Under another version, only the library's own pick is covered.
    index = bundle_format.read(hipsweep.folder / "b")
    first, second, *_ = index["gpus"][0]["cases"]
    first["recipes"][0] |= {"library": f"{library}=0.1"}
    second["recipes"][0] |= {"library": f"{library}=0.1", "config": ""}
    bundle_format.write(hipsweep.folder / "b", index)
    with Program(hipsweep, "b", gpu["backend"], env=env) as program:
        done = program.run(cases[0]["op"], bundles.spell(cases[0]))
        assert program.check(cases[1]).config == ""
    assert done.status == NOT_COVERED
    assert f"tuned with {library}=0.1, but this process has {library}=" in done.message


def test_workspaces_and_binaries_follow_the_size(hipsweep, gpu):
    tune(hipsweep, bundles.tickets_sweep("38..43" if SMALL else "30..5000"))
    export(hipsweep)
    with Program(hipsweep, "b", gpu["backend"]) as program:
        for n in [40, 41] if SMALL else [40, 41, *range(4000, 5000, 333)]:
            program.check_tickets(n)


@full_size_only
def test_tensor_maps_clusters_and_overlapping_launches(hipsweep, gpu):
    if gpu["arch"] != "sm_90a":
        pytest.skip("needs a Hopper GPU")
    tune(hipsweep, exported.write_feature_sweep(hipsweep).read_text())
    export(hipsweep)
    x = np.arange(32768 * 64) % 1001.0
    with Program(hipsweep, "b", "cuda") as program:
        done = program.run("custom", "rows=32768", {"x": x})
    assert np.array_equal(done.outputs, [2 * x + 1] * bundles.THREADS)
