"""Winners as files for other programs, read back by those programs' rules."""

import json
import shutil
import subprocess

import pytest

import exported
import made_up
import scripted
import solutions
from driver import Driver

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
    kernel = solutions.kernel(hipsweep, "mine", {11: {}, 22: {}, 33: {}}, TIME_US)
    cases = [{"name": name, **case} for name, case in GEMMS.items()]
    return solutions.tune(hipsweep, [kernel], cases)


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
    result = shutil.copy(tuned, hipsweep.folder / "edited.h5")
    made_up.edit_column(result, "cases", "name", rename)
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
