"""Winners as files for other programs, read back by those programs' rules."""

import json
import shutil
import subprocess

import h5py
import pytest

import exported
import scripted
from driver import Driver

# Stands in for the library's solutions: a right f32 GEMM that takes as long as it is told to.
SOLUTIONS = """
extern "C" __global__ void gemm(const float *a, const float *b, const float *c, float *d, int m,
                                int n, int k, float beta, double time_us) {
    hs_cpu_spend_us(time_us);
    for (int i = 0; i < m * n; i++) {
        float sum = beta == 0 ? 0 : beta * c[i];
        for (int j = 0; j < k; j++) {
            sum += a[i % m * k + j] * b[i / m * k + j];
        }
        d[i] = sum;
    }
}
"""
# The baseline, 11, takes 10 us. With m = 4 nothing beats it; with beta, 33 is the best, else 22.
TIME_US = "SOLUTION == 11 || m == 4 ? 10 : (SOLUTION == 33) == (beta != 0) ? 5 : 8"
GEMMS = {
    "gains": {"m": 2},
    "level": {"m": 4},
    "twin": {"m": 6},
    "twin_with_beta": {"m": 6, "beta": 1},
    "agrees": {"m": 8},
    "agrees_too": {"m": 8, "ldc": 9},
}


@pytest.fixture(scope="module")
def tuned(tmp_path_factory):
    hipsweep = Driver(tmp_path_factory.mktemp("tuned"))
    hipsweep.write("solutions.hip", SOLUTIONS)
    args = ["a", "b", "c", "d", *({"i32": x} for x in "mnk"), {"f32": "beta"}, {"f64": TIME_US}]
    kernel = {
        "name": "hipblaslt-bench",
        "op": "gemm",
        "source": "solutions.hip",
        "tunables": {"SOLUTION": [11, 22, 33]},
        "launch_only": ["SOLUTION"],
        "launches": [{"entry": "gemm", **scripted.ONE_THREAD, "args": args}],
    }
    sweep = {
        "op": "gemm",
        "defaults": {"n": 3, "k": 5, "trans_a": "T"},
        "kernels": [str(hipsweep.write("solutions.yaml", kernel))],
        "cases": [{"name": name, **case} for name, case in GEMMS.items()],
    }
    hipsweep.write("sweep.yaml", sweep)
    flags = ["--backend", "cpu", "--wave-size", 64, "--cache", "hot"]
    hipsweep("run", "sweep.yaml", "-o", "r.h5", *flags, env={"HIPSWEEP_CPU_CLOCK": "virtual"})
    return hipsweep.folder / "r.h5"


def build_of(result):
    return scripted.table(result, "trials")[0]["source"]


def edited_copy(hipsweep, result, table, column, change):
    """A copy of a result in which `change` has given each row of a table a new text."""
    path = shutil.copy(result, hipsweep.folder / "edited.h5")
    texts = [change(row).encode() for row in scripted.table(path, table)]
    with h5py.File(path, "r+") as file:
        old = file[table][:]
        roomy = h5py.string_dtype("utf-8", 500)
        kinds = [(name, roomy if name == column else old.dtype[name]) for name in old.dtype.names]
        rows = old.astype(kinds)
        rows[column] = texts
        del file[table]
        file[table] = rows
    return path


KEY = "transA transB batch_count m n k a_type b_type c_type compute_type solution_index".split()


def read_by_position(lines):
    rows = [line.split(",") for line in lines]
    rows = [row for row in rows if len(row) == 37 and row[4].isdigit()]
    return [[row[i] for i in (0, 1, 3, 4, 5, 6, 17, 18, 19, 21, 34)] for row in rows]


def read_by_name(lines):
    found = []
    for header, row in zip(lines, lines[1:], strict=False):
        if "transA" in header:
            pairs = [p for p in zip(header.split(","), row.split(","), strict=True) if p[0] in KEY]
            assert [name for name, _ in pairs] == KEY
            found.append([value for _, value in pairs])
    return found


def test_the_override_file_suits_both_of_the_librarys_parsers(hipsweep, tuned):
    done = hipsweep("export", tuned, "--to", "hipblaslt")
    version, *lines = done.stdout.split("\n")[:-1]
    assert version == f"Git Version: {build_of(tuned)}"
    expected = [["T", "N", "1", m, "3", "5", *["f32_r"] * 4, "22"] for m in "28"]
    assert read_by_position(lines) == read_by_name(lines) == expected
    assert "left out level" in done.stderr
    assert done.stderr.count("collides") == 2


def test_choosing_one_case_does_not_hide_its_collision(hipsweep, tuned):
    done = hipsweep("export", tuned, "--to", "hipblaslt", "--case", "twin", "-o", "x", status=1)
    assert "collides with that of twin_with_beta" in done.stderr
    assert not (hipsweep.folder / "x").exists()


def test_mixed_library_builds_are_refused(hipsweep, tuned):
    mixed = edited_copy(hipsweep, tuned, "trials", "source", lambda row: row["case_key"])
    assert "mix hipBLASLt builds" in hipsweep("export", mixed, "--to", "hipblaslt", status=2).stderr


def validators(build, version="2.8.0", arch="gfx942:sramecc+:xnack-"):
    pairs = {"PT_VERSION": version, "HIPBLASLT_VERSION": f"1000-{build}", "GCN_ARCH_NAME": arch}
    return "".join(f"Validator,{key},{value}\n" for key, value in pairs.items())


def test_the_tunableop_file_has_the_users_validators_and_pytorchs_keys(hipsweep, tuned):
    command = ["export", tuned, "--to", "tunableop", "--validators", "mine.csv"]
    for version, ld, xy in (("2.8.0", "_ld_5_5_{}", ""), ("2.4.1", "", "TN_")):
        mine = validators(build_of(tuned), version)
        hipsweep.write("mine.csv", mine.replace(",", '";"').replace("\n", ";\r\n") if xy else mine)
        text = hipsweep(*command).stdout
        assert text.startswith(mine)
        rows = [line.split(",") for line in text.removeprefix(mine).splitlines()]
        assert [row[:3] for row in rows] == [
            ["GemmTunableOp_float_TN", f"tn_{m}_3_5{ld.format(m)}", f"Gemm_Hipblaslt_{xy}22"]
            for m in (2, 8)
        ]
        assert float(rows[0][3]) == pytest.approx(0.005, rel=0.01)
    for text in (validators("f00"), validators(build_of(tuned), arch="gfx90a"), "no rows\n"):
        hipsweep.write("mine.csv", text)
        assert "mine.csv" in hipsweep(*command, status=2).stderr


USER = """
#include "winners.h"
#include "winners.h"
#include <stdio.h>
int main(int count, char **words) {
    for (int i = 2; i < count; i++) {
        const mine_winner *winner = mine_find(words[1], words[i]);
        printf("%lld ", mine_tunable(winner, "SOLUTION", -1));
        if (winner && mine_find_problem(words[1], "gemm", winner->params) != winner) return 1;
    }
    return mine_find("another GPU", words[2]) != NULL;
}
"""


@pytest.mark.parametrize("compiler", [["cc", "-std=c99"], ["c++", "-xc++", "-std=c++11"]])
def test_the_header_compiles_and_finds_its_winners(hipsweep, tuned, compiler):
    odd = 'a "b" \\ ??/ é'
    rename = lambda row: odd if row["name"] == "gains" else row["name"]  # noqa: E731
    result = edited_copy(hipsweep, tuned, "cases", "name", rename)
    hipsweep("export", result, "--to", "header", "--prefix", "mine", "-o", "winners.h")
    user = hipsweep.folder / "user"
    strict = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]
    subprocess.run([*compiler, *strict, hipsweep.write("user.c", USER), "-o", user], check=True)
    device = hipsweep.rows("report", tuned)[0]["device"]
    found = subprocess.check_output([user, device, odd, *list(GEMMS)[1:], "absent"], text=True)
    assert found.split() == ["22", "11", "22", "33", "22", "22", "-1"]


def test_t4_has_every_trial_with_its_outcome(hipsweep):
    hipsweep(*scripted.prepare(hipsweep, 2, 3, acts={0: "wrong"}))
    assert "2 files" in hipsweep("export", "out.h5", "--to", "t4", status=2).stderr
    hipsweep("export", "out.h5", "--to", "t4", "-o", "t4")
    document = json.loads((hipsweep.folder / "t4" / "c1.json").read_text())
    results = sorted(document["results"], key=lambda result: result["configuration"]["ID"])
    assert [r["invalidity"] for r in results] == ["correctness", "correct", "correct"]
    assert results[1]["measurements"][0]["value"] == pytest.approx(0.011, rel=0.01)
    assert results[1]["times"]["runtimes"][0] == pytest.approx(0.011, rel=0.01)
    assert "hipblaslt-bench" in hipsweep("export", "out.h5", "--to", "hipblaslt", status=1).stderr


def test_a_source_is_refused_once_it_has_changed(hipsweep):
    arguments = scripted.prepare(hipsweep, 1, 2)
    source = hipsweep.write("mine.hip", scripted.SOURCE.read_text())
    hipsweep.write("scripted.yaml", scripted.descriptor(2, source=source))
    hipsweep(*arguments)
    command = ["export", "out.h5", "--to", "source"]
    assert "--sweep" in hipsweep(*command, status=2).stderr
    assert "cudaError_t hipsweep_c0(" in hipsweep(*command, "--sweep", "sweep.yaml").stdout
    source.write_text(source.read_text() + "// later\n")
    assert "has changed" in hipsweep(*command, "--sweep", "sweep.yaml", status=2).stderr


@pytest.mark.no_sanitizer
@pytest.mark.skipif(not shutil.which("nvcc"), reason="needs NVIDIA's GPU toolkit")
def test_the_sources_of_two_winners_link_together(hipsweep):
    cases = [{"name": name, "shape": [3, 40], "dtype": "f16"} for name in ("one", "two")]
    hipsweep.write("sweep.yaml", {"op": "logsumexp", "cases": cases})
    hipsweep("run", "sweep.yaml", "-o", "r.h5", "--backend", "cpu", "--budget", 1)
    hipsweep("export", "r.h5", "--to", "source", "-o", "out")
    library = exported.build(hipsweep.folder / "out")
    assert library.hipsweep_one_workspace_bytes() == library.hipsweep_two_workspace_bytes() == 0
