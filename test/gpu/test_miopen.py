"""MIOpen in the worker, and whether it obeys the exported databases."""

import os
import re
import shutil
import subprocess

import pytest

import scripted
from solutions import favour

POINTWISE = {"n": 1, "c": 8, "k": 8, "input": [8, 8], "filter": 1, "layout": "ngchw"}
DRIVER = "MIOpenDriver conv -n 1 -c 8 -k 8 -H 8 -W 8 -y 1 -x 1 -p 0 -q 0 -F 1 -i 1 -t 1"
CASES = {
    "reordered": {**POINTWISE, "c": 4, "k": 2, "input": [5, 6], "filter": [3, 2], "pad": [1, 0]},
    "line": {**POINTWISE, "input": [20], "filter": 3, "dilation": 2, "dtype": "bf16"},
    "groups": {**POINTWISE, "g": 2, "filter": 3, "stride": [2, 1], "layout": "nhwgc"},
    "bwd": {**POINTWISE, "c": 4, "filter": [3, 2], "stride": 2, "direction": "bwd"},
    "wrw": {**POINTWISE, "c": 4, "filter": [3, 2], "pad": 1, "direction": "wrw"},
    "transposed": {**POINTWISE, "k": 4, "filter": 3, "stride": 2, "transposed": True},
    "volume": {**POINTWISE, "input": [4, 5, 6], "filter": 2, "layout": "nhwgc", "dtype": "f16"},
    "layer": {"n": 8, "c": 64, "k": 64, "input": [56, 56], "filter": 3, "pad": 1, "dtype": "f16"},
}
SMALL_CASES = 6


@pytest.fixture(autouse=True)
def users_folder(gpu, hipsweep, monkeypatch):
    """Stands for the user's own databases. Searches are cut short, and a long one that cannot
    be is left out."""
    if "miopen=" not in gpu["libraries"]:
        pytest.skip("this GPU's worker has no MIOpen")
    folder = hipsweep.folder / "users"
    folder.mkdir()
    monkeypatch.setenv("MIOPEN_USER_DB_PATH", str(folder))
    monkeypatch.setenv("MIOPEN_DEBUG_TUNING_ITERATIONS_MAX", "2")
    monkeypatch.setenv("MIOPEN_DEBUG_CONV_DIRECT_OCL_FWD", "0")
    return folder


def tune(hipsweep, cases, *options):
    """Tunes on two ranks, and returns the trials."""
    cases = [{"name": name, **case} for name, case in cases.items()]
    hipsweep.write("sweep.yaml", {"op": "conv", "cases": cases})
    options = ["--kernel", "miopen", "--share-gpu", "--no-roofs", *options]
    done = hipsweep("run", "sweep.yaml", "-o", "out.h5", *options, ranks=2, timeout=3000)
    rows = hipsweep.rows("report", "out.h5", "--trials")
    print(done.stderr, done.stdout, *rows, sep="\n")
    return rows


def test_each_layout_verifies(hipsweep, users_folder, small):
    cases = dict(list(CASES.items())[: SMALL_CASES if small else None])
    tune(hipsweep, cases, "--budget", 3 if small else 12)
    winners = hipsweep.rows("report", "out.h5")
    assert [(row["status"], row["basis"]) for row in winners] == [("ok", "final")] * len(cases)
    assert not os.listdir(users_folder)


def test_miopen_runs_the_searched_solver_of_an_exported_database(hipsweep, users_folder):
    rows = tune(hipsweep, {"a": POINTWISE})
    (pick,) = [row["config"] for row in rows if row["config"].startswith("PICK=0,")]
    assert not os.listdir(users_folder)
    if not shutil.which("MIOpenDriver"):
        pytest.skip("needs MIOpenDriver")

    def solution(config):
        return config.partition("SOLUTION=")[2].partition(":")

    chosen = next(
        row
        for row in scripted.table(hipsweep.folder / "out.h5", "trials")
        if row["status"] == "ok"
        and row["config"].startswith("SEARCH=")
        and solution(row["config"])[0] != solution(pick)[0]
    )
    solver, _, parameters = solution(chosen["config"])
    hipsweep("export", favour(hipsweep, "out.h5", chosen["key"]), "--to", "miopen", "-o", "db")
    for path in (hipsweep.folder / "db").iterdir():
        print(path.name, path.read_text(), sep="\n")
    variables = {"MIOPEN_USER_DB_PATH": str(hipsweep.folder / "db"), "MIOPEN_LOG_LEVEL": "6"}
    done = subprocess.run(
        DRIVER.split(), env=os.environ | variables, capture_output=True, text=True, check=True
    )
    print("$", DRIVER, done.stdout, *re.findall(r".*(?:Chosen|Perf Db).*", done.stderr), sep="\n")
    assert re.search(rf"Solution: \d+/{re.escape(solver)}\n", done.stdout)
    assert "Verifies OK" in done.stdout and "Find Start" not in done.stderr
    assert f"Perf Db: record loaded: {solver}" in done.stderr and parameters in done.stderr


def test_a_case_that_it_cannot_run_has_the_reason(hipsweep):
    case = {"name": "a", **POINTWISE, "pad_begin": 1, "pad_end": 0}
    hipsweep.write("sweep.yaml", {"op": "conv", "cases": [case]})
    (row,) = hipsweep.rows("run", "sweep.yaml", "-o", "out.h5", "--kernel", "miopen", status=1)
    assert row["status"] == "unsupported"
    assert "miopen: it has no padding that differs" in row["reason"]
