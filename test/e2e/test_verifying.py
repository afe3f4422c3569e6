"""What a candidate must do to be called correct."""

import re

import pytest
import yaml

import measured
from scripted import table

CPU = ["--backend", "cpu"]


@pytest.fixture(autouse=True)
def exact_times(hipsweep):
    hipsweep.env["HIPSWEEP_CPU_CLOCK"] = "virtual"


@pytest.mark.parametrize("options", [[], ["--timer", "stream"], ["--cache", "hot"]], ids=str)
def test_each_fault_is_blamed_on_its_candidate_and_no_other(hipsweep, options):
    faults = measured.TRIAL_FAULTS
    measured.check_each_fault_is_blamed_on_its_candidate(hipsweep, faults, *CPU, *options)


@pytest.mark.parametrize("act", ["changes_input_in_final", "wrong_in_final"])
def test_a_leader_that_fails_only_in_the_final_does_not_win(hipsweep, act):
    measured.twice(hipsweep, ["right", act, "right"], [10.4, 10, 10.2])
    measured.run(hipsweep, *CPU)
    finals = {row["config"]: row for row in table(hipsweep.folder / "out.h5", "finals")}
    assert finals["ID=1"]["status"] == "wrong"
    assert re.search(measured.ACTS[act], finals["ID=1"]["reason"])
    assert finals["ID=0"]["status"] == finals["ID=2"]["status"] == "ok"
    assert hipsweep.rows("report", "out.h5")[0]["config"] == "ID=2"
    assert "{ID: 1}" not in (hipsweep.folder / "out.winners.yaml").read_text()


@pytest.mark.parametrize("cache", ["cold", "hot"])
def test_a_kernel_that_updates_in_place_gets_fresh_inputs_for_every_call(hipsweep, cache):
    measured.check_in_place_kernel(hipsweep, [50, 40000], *CPU, "--cache", cache)


@pytest.mark.parametrize("dtype", ["f16", "f8_fnuz", "i8"])
def test_one_wrong_element_of_a_small_type_is_found(hipsweep, dtype):
    measured.copy(hipsweep, [4096], 2, dtype, spoiled="ID == 0 ? n - 16 : -1")
    spoiled, right = measured.run(hipsweep, *CPU)
    assert spoiled["reason"].startswith("y[4080]: got 112, want ")
    assert right["status"] == "ok"


@pytest.mark.parametrize(
    ("strays", "reason"),
    [(1, "leaves all of y unwritten"), (2, "the reference wrote past the end")],
)
def test_an_unsound_reference_lets_nothing_pass(hipsweep, strays, reason):
    measured.twice(hipsweep, ["empty", "right"], reference_strays=strays)
    (row,) = measured.run(hipsweep, *CPU, status=1)
    assert row["status"] == "unsupported"
    assert reason in row["reason"]


def test_a_case_too_large_for_memory_gets_a_row_and_the_rest_go_on(hipsweep):
    measured.copy(hipsweep, [64, 500_000, 1 << 40])
    rows = measured.run(hipsweep, *CPU, status=1, env={"HIPSWEEP_CPU_MEMORY": 8_050_000})
    assert [row["status"] for row in rows] == ["ok", "unsupported", "unsupported"]
    assert all("does not fit in memory" in row["reason"] for row in rows[1:])


def test_a_candidate_that_cannot_be_launched_costs_one_row(hipsweep):
    measured.check_refusals_cost_one_row_each(hipsweep, *CPU)


OFF_BY_A_LITTLE = """
#include "common/types.h"
extern "C" __global__ void product(const f16 *a, const f16 *b, float *d, int m, int k) {
    int row = threadIdx.x, column = blockIdx.x;
    double sum = 0;
    for (int i = 0; i < k; i++) {
        sum += convert<f64>(a[row + i * m]) * convert<f64>(b[i + column * k]);
    }
    d[row + column * m] = float(sum + ID * 0.004);
}
"""


def test_the_exact_check_finds_an_error_that_is_within_the_tolerance(hipsweep):
    hipsweep.write("product.hip", OFF_BY_A_LITTLE)
    args = ["a", "b", "d", {"i32": "m"}, {"i32": "k"}]
    launch = {"entry": "product", "grid": ["n"], "block": ["m"], "args": args}
    kernel = {"name": "product", "op": "gemm", "source": "product.hip", "launches": [launch]}
    hipsweep.write("kernel.yaml", {**kernel, "tunables": {"ID": [0, 1]}})
    case = {"name": "n8", "m": 8, "n": 8, "k": 4096, "dtype": "f16", "d_type": "f32"}
    hipsweep.write("sweep.yaml", {"op": "gemm", "kernels": ["kernel.yaml"], "cases": [case]})
    right, off = measured.run(hipsweep, *CPU)
    assert (right["status"], off["status"]) == ("ok", "wrong")
    assert off["reason"].endswith("in the exact check")


def test_the_fastest_wins_where_the_finalists_workspaces_do_not_fit_together(hipsweep):
    measured.twice(hipsweep, ["right"] * 4, [10.6, 10.4, 10, 10.2])
    descriptor = yaml.safe_load((hipsweep.folder / "kernel.yaml").read_text())
    descriptor["workspaces"].append({"name": "large", "bytes": 3_000_000})
    hipsweep.write("kernel.yaml", descriptor)
    rows = measured.run(hipsweep, *CPU, env={"HIPSWEEP_CPU_MEMORY": 5_000_000})
    assert [row["status"] for row in rows] == ["ok"] * 4
    assert hipsweep.rows("report", "out.h5")[0]["config"] == "ID=2"
