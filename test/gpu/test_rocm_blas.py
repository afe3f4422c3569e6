"""hipBLASLt and rocBLAS in the worker, and whether they obey the exported files."""

import collections
import os
import re
import shlex
import shutil
import subprocess

import pytest

import scripted
from driver import ROOT
from solutions import favour

TN = {"m": 64, "n": 32, "k": 64, "trans_a": "T"}
PLAIN = {
    "strided": {**TN, "m": 24, "batch": 2, "lda": 72, "alpha": 2, "beta": 0.5, "dtype": "f16"},
    "f32": {"m": 33, "n": 17, "k": 45, "trans_b": "T", "dtype": "f32"},
    "bf16": {**TN, "dtype": "bf16", "beta": 1, "ldd": 72},
    "i8": {**TN, "a_type": "i8", "b_type": "i8", "d_type": "i32"},
}
EPILOGUES = {
    "gelu": {**TN, "m": 48, "dtype": "f16", "bias": True, "activation": "gelu"},
    "swish": {**TN, "m": 40, "dtype": "f16", "activation": "swish"},
}
CASES = {
    "hipblaslt": {**EPILOGUES, **PLAIN},
    "rocblas": {"f64": {**TN, "dtype": "f64", "beta": -1}, **PLAIN},
}
SMALL_CASES = 3


@pytest.fixture(params=CASES)
def library(request, gpu):
    if f"{request.param}=" not in gpu["libraries"]:
        pytest.skip(f"this GPU's worker has no {request.param}")
    return request.param


def tune(hipsweep, library, cases, budget):
    """Tunes on two ranks, and returns the trials."""
    cases = [{"name": name, **case} for name, case in cases.items()]
    hipsweep.write("sweep.yaml", {"op": "gemm", "cases": cases})
    options = ["--kernel", library, "--budget", budget, "--share-gpu", "--no-roofs"]
    done = hipsweep("run", "sweep.yaml", "-o", "out.h5", *options, ranks=2, timeout=3000)
    print(done.stdout, hipsweep("report", "out.h5", "--trials").stdout, sep="\n")
    return hipsweep.rows("report", "out.h5", "--trials")


def favour_another_solution(hipsweep):
    """An export needs a gain, which a small case may not give. So a solution other than the pick
    is made to win. Returns its index."""
    result = hipsweep.folder / "out.h5"
    trials = [row for row in scripted.table(result, "trials") if row["status"] == "ok"]
    chosen = max(trials, key=lambda row: row["order"])
    favour(hipsweep, "out.h5", chosen["key"])
    return re.search(r"SOLUTION=(-?\d+)", chosen["config"])[1]


def export_another_solution(hipsweep, library, case):
    """Returns the file, and the index that it should make the library run."""
    tune(hipsweep, library, {"a": case}, 3)
    index = favour_another_solution(hipsweep)
    hipsweep("export", "favoured.h5", "--to", library, "-o", "override.csv")
    exported = hipsweep.folder / "override.csv"
    print(exported.read_text())
    return exported, index


def find_in_output(pattern, command, variables):
    print("$", *(f"{name}={value}" for name, value in variables.items()), *command)
    output = subprocess.check_output(command, env=os.environ | variables, text=True)
    found = re.findall(pattern, output)
    print(*found, sep="\n")
    return found


def test_its_pick_is_the_baseline_and_other_solutions_verify(hipsweep, library, small):
    cases = dict(list(CASES[library].items())[: SMALL_CASES if small else None])
    budget = 2 if small else 40
    rows = tune(hipsweep, library, cases, budget)
    verified = {(row["case"], "PICK" in row["config"]) for row in rows if row["status"] == "ok"}
    assert verified == {(name, is_pick) for name in cases for is_pick in (True, False)}
    assert max(collections.Counter(row["case"] for row in rows).values()) == budget
    assert not [row for row in rows if row["status"] in ("crashed", "timeout")]
    for winner in hipsweep.rows("report", "out.h5"):
        assert winner["baseline_config"].startswith("PICK=0,") and winner["basis"] == "final"


@pytest.mark.parametrize("library", ["hipblaslt"], indirect=True)
def test_hipblaslt_runs_the_solution_of_an_exported_file(hipsweep, library):
    if not shutil.which("hipblaslt-bench"):
        pytest.skip("needs hipblaslt-bench")
    exported, index = export_another_solution(hipsweep, library, {**TN, "dtype": "f16"})
    bench = "hipblaslt-bench -m 64 -n 32 -k 64 --transA T -r f16_r -i 1 -j 0 --print_kernel_info"
    usual, overridden = (
        set(find_in_output(r"Solution index: *(\d+)", bench.split(), variables))
        for variables in ({}, {"HIPBLASLT_TUNING_OVERRIDE_FILE": str(exported)})
    )
    assert overridden == {index} != usual


@pytest.mark.parametrize("library", ["rocblas"], indirect=True)
def test_rocblas_runs_the_solution_of_an_exported_file(hipsweep, library):
    exported, index = export_another_solution(hipsweep, library, {**TN, "beta": 0.5})
    program = hipsweep.folder / "call_rocblas"
    source = ROOT / "test/support/call_rocblas.c"
    subprocess.run(["cc", "-std=c11", f"-I{ROOT}/src", source, "-o", program, "-ldl"], check=True)
    command = [*shlex.split(os.environ.get("HIPSWEEP_WRAPPER", "")), str(program), index]
    folders = [os.environ.get("ROCM_PATH", "/opt/rocm") + "/lib", os.environ.get("LD_LIBRARY_PATH")]
    variables = {"TENSILE_DB": "0x8000", "ROCBLAS_USE_HIPBLASLT": "0"}
    variables["LD_LIBRARY_PATH"] = ":".join(filter(None, folders))
    # A solution may have other kernels around its main one, whose name has the operands' indices.
    main_kernel = r"Running kernel: (Cijk_A\w+)"
    *usual, wanted = find_in_output(main_kernel, command, variables)
    variables["ROCBLAS_TENSILE_GEMM_OVERRIDE_PATH"] = str(exported)
    assert find_in_output(main_kernel, command, variables) == [wanted] * 4
    assert wanted not in usual


def test_a_case_that_it_cannot_run_has_the_reason(hipsweep, library):
    case = {"name": "a", **TN, "dtype": "f16", "scale_b": "vector"}
    hipsweep.write("sweep.yaml", {"op": "gemm", "cases": [case]})
    (row,) = hipsweep.rows("run", "sweep.yaml", "-o", "out.h5", "--kernel", library, status=1)
    assert row["status"] == "unsupported"
    assert re.search(f"{library}: it has no .*scale", row["reason"])
