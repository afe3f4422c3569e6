import collections

import pytest

SQUARE = {"m": 512, "n": 256, "k": 1024, "trans_a": "T"}
FP8 = {**SQUARE, "a_type": "f8", "b_type": "f8", "d_type": "bf16"}
CASES = {
    "bf16": {**SQUARE, "dtype": "bf16"},
    "strided": {"m": 72, "n": 40, "k": 56, "batch": 3, "ldd": 80, "beta": 0.5, "dtype": "f16"},
    "odd": {"m": 33, "n": 17, "k": 45, "trans_b": "T", "alpha": 2, "dtype": "f32"},
    "gelu": {**SQUARE, "dtype": "f16", "bias": True, "activation": "gelu"},
    "tf32": {**SQUARE, "dtype": "f32", "compute": "tf32", "activation": "relu"},
    "f64": {**SQUARE, "dtype": "f64", "beta": 1},
    "i8": {**SQUARE, "a_type": "i8", "b_type": "i8", "d_type": "i32"},
    "fp8-scalar": {**FP8, "scale_a": "scalar", "scale_b": "scalar"},
    "fp8-vector": {**FP8, "scale_a": "vector", "scale_b": "vector"},
    "fp8-out": {**FP8, "d_type": "f8", "bias": True},
}
RUN = ["run", "sweep.yaml", "-o", "out.h5", "--kernel", "cublaslt", "--no-roofs"]


@pytest.fixture(autouse=True)
def has_library(gpu):
    if "cublaslt" not in gpu["libraries"]:
        pytest.skip("this GPU's worker has no cuBLASLt")


def write_sweep(hipsweep, cases):
    cases = [{"name": name, **case} for name, case in cases.items()]
    hipsweep.write("sweep.yaml", {"op": "gemm", "cases": cases})


def test_a_copy_on_the_loaders_path_comes_before_the_builds(hipsweep):
    """These copies are damaged, so the library goes missing."""
    for major in range(11, 20):
        hipsweep.write(f"wheel/libcublasLt.so.{major}", "")
    path = f"{hipsweep.folder}/wheel:{hipsweep.env.get('LD_LIBRARY_PATH', '')}"
    [device] = hipsweep.rows("devices", env={"LD_LIBRARY_PATH": path})
    assert device["backend"] == "cuda" and "cublaslt" not in device["libraries"]


def test_a_run_of_the_library_alone_measures_roofs(hipsweep):
    write_sweep(hipsweep, {"bf16": CASES["bf16"]})
    run = [word for word in RUN if word != "--no-roofs"]
    (winner,) = hipsweep.rows(*run, env={"HIPSWEEP_LIBRARY_CONFIGS": 8})
    assert 0 < float(winner["roof_share"]) < 1


def test_its_picks_and_other_algorithms_verify(hipsweep, gpu):
    has_fp8 = int(gpu["arch"][3:].rstrip("a")) >= 90
    cases = {name: case for name, case in CASES.items() if has_fp8 or "fp8" not in name}
    write_sweep(hipsweep, cases)
    hipsweep(*RUN, env={"HIPSWEEP_LIBRARY_CONFIGS": 24})
    rows = hipsweep.rows("report", "out.h5", "--trials")
    verified = collections.Counter(
        (row["case"], "PICK" in row["config"]) for row in rows if row["status"] == "ok"
    )
    print(collections.Counter((row["case"], row["status"]) for row in rows))
    assert set(verified) == {(name, is_pick) for name in cases for is_pick in (True, False)}
    assert not [row for row in rows if row["status"] in ("crashed", "timeout")]


def test_its_pick_verifies_on_quantized_inputs(hipsweep, gpu):
    cases = {name: {**SQUARE, "dtype": "f32", "compute": name} for name in ("f16", "bf16")}
    if gpu["arch"] == "sm_90a":
        for scale_a in "block128", "block128x128":
            cases[scale_a] = {**FP8, "k": 1152, "scale_a": scale_a, "scale_b": "block128"}
    write_sweep(hipsweep, cases)
    hipsweep(*RUN, env={"HIPSWEEP_LIBRARY_CONFIGS": 2})
    rows = hipsweep.rows("report", "out.h5", "--trials")
    assert {r["case"] for r in rows if r["status"] == "ok" and "PICK=0" in r["config"]} == {*cases}


def test_a_config_alone_selects_the_algorithm_again(hipsweep):
    write_sweep(hipsweep, {"bf16": CASES["bf16"]})
    command = ["exec", "sweep.yaml", "--kernel", "cublaslt"]
    (pick,) = hipsweep.rows(*command)
    label, *settings = pick["config"].split(",")
    assert label == "PICK=0"
    # Written otherwise, it matches none of the listed configs, and so is built from its settings.
    (again,) = hipsweep.rows(*command, "--config", ",".join(settings).replace("=", "=0"))
    assert "PICK" not in again["config"]
    assert again["error_share"] == pick["error_share"]
    assert float(again["time_us"]) == pytest.approx(float(pick["time_us"]), rel=0.05)


def test_a_parameter_that_it_cannot_honour_leaves_it_no_candidate(hipsweep):
    bf16 = CASES["bf16"]
    write_sweep(
        hipsweep, {"a": {**bf16, "activation": "swish"}, "b": {**bf16, "scale_a": "scalar"}}
    )
    hipsweep(*RUN, status=1)
    rows = hipsweep.rows("report", "out.h5", "--trials", status=None)
    assert [row["status"] for row in rows] == ["unsupported"] * 2
