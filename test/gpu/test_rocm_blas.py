"""hipBLASLt and rocBLAS in the worker, and whether they obey the exported files."""

import collections
import os
import re
import shutil
import subprocess

import pytest

import made_up
import scripted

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
    """An export needs a gain, which a small case may not give. So this adds a made-up final for the
    one case, in which a solution other than the pick wins. Returns that solution's index."""
    result = hipsweep.folder / "out.h5"
    trials = [row for row in scripted.table(result, "trials") if row["status"] == "ok"]
    chosen = max(trials, key=lambda row: row["order"])
    (case,) = scripted.table(result, "cases")
    records = [
        ("runs", {"id": "later", "lineage": "later", "started": "2999-01-01T00:00:00Z"}),
        ("cases", {name: case[name] for name in ("key", "name", "op", "params", "identity")}),
    ]
    for row in trials:
        final = {name: row[name] for name in ("key", "case_key", "device", "kernel", "config")}
        final |= {"method": row["method"], "source": row["source"], "order": int(row["order"])}
        final |= {"kind": "final", "run": "later", "final": 1, "entrants": len(trials)}
        final |= {"status": "ok", "time_us": 1.0 if row is chosen else 2.0}
        records.append(("trials", final))
    for row in scripted.table(result, "devices")[:1]:
        gpu = {name: row[name] for name in ("device", "arch", "compiler", "libraries")}
        records.append(("devices", {"run": "later", "rank": 0, **gpu}))
    (hipsweep.folder / "later.journal").write_bytes(made_up.journal(records))
    hipsweep("merge", "out.h5", "later.h5", "-o", "favoured.h5")
    return re.search(r"SOLUTION=(-?\d+)", chosen["config"])[1]


def run_bench(program, arguments, variables):
    command = [
        program,
        *arguments.split(),
        "-m",
        "64",
        "-n",
        "32",
        "-k",
        "64",
        "-i",
        "1",
        "-j",
        "0",
    ]
    print("$", *(f"{name}={value}" for name, value in variables.items()), *command)
    return subprocess.check_output(command, env=os.environ | variables, text=True)


def hipblaslt_choice(variables, index=None):
    """The index of the solution that the library gives its own benchmark."""
    if index is not None:
        return {index}
    arguments = "-r f16_r --transA T --print_kernel_info"
    return set(
        re.findall(r"Solution index: *(\d+)", run_bench("hipblaslt-bench", arguments, variables))
    )


def rocblas_choice(variables, index=None):
    """The kernels that Tensile launches, by itself or for a given index."""
    arguments = "-f gemm_ex -r f16_r --compute_type f32_r --transposeA T"
    arguments += " --lda 64 --ldb 64 --ldc 64 --ldd 64"
    arguments += "" if index is None else f" --algo 1 --solution_index {index}"
    variables = {"TENSILE_DB": "0x8000", "ROCBLAS_USE_HIPBLASLT": "0", **variables}
    return set(
        re.findall(r"Running kernel: (\w+)", run_bench("rocblas-bench", arguments, variables))
    )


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


def test_it_runs_the_solution_of_an_exported_file(hipsweep, library):
    variable, choice = {
        "hipblaslt": ("HIPBLASLT_TUNING_OVERRIDE_FILE", hipblaslt_choice),
        "rocblas": ("ROCBLAS_TENSILE_GEMM_OVERRIDE_PATH", rocblas_choice),
    }[library]
    if not shutil.which(f"{library}-bench"):
        pytest.skip(f"needs {library}-bench")
    tune(hipsweep, library, {"f16": {**TN, "dtype": "f16"}}, 3)
    index = favour_another_solution(hipsweep)
    hipsweep("export", "favoured.h5", "--to", library, "-o", "override.csv")
    exported = hipsweep.folder / "override.csv"
    print(exported.read_text())
    usual, overridden, wanted = choice({}), choice({variable: str(exported)}), choice({}, index)
    print(f"usual: {usual}\nwith the file: {overridden}\nsolution {index}: {wanted}")
    assert overridden == wanted != usual


def test_a_case_that_it_cannot_run_has_the_reason(hipsweep, library):
    case = {"name": "a", **TN, "dtype": "f16", "scale_b": "vector"}
    hipsweep.write("sweep.yaml", {"op": "gemm", "cases": [case]})
    (row,) = hipsweep.rows("run", "sweep.yaml", "-o", "out.h5", "--kernel", library, status=1)
    assert row["status"] == "unsupported"
    assert re.search(f"{library}: it has no .*scale", row["reason"])
