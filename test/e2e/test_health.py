"""hipsweep health, on emulated GPUs that HIPSWEEP_CPU_FAULT makes sick."""

import csv
import io
import json

import pytest

from driver import mpmd

HEALTH = ["health", "--backend", "cpu"]


@pytest.fixture(autouse=True)
def exact_times(hipsweep):
    hipsweep.env["HIPSWEEP_CPU_CLOCK"] = "virtual"


def check(hipsweep, *faults, options=(), status=1):
    """Starts a rank for each fault, which is None for a sound GPU."""
    arguments = [*HEALTH, "--format", "csv", *options]
    ranks = [([f"HIPSWEEP_CPU_FAULT={fault}"] if fault else [], arguments) for fault in faults]
    done = hipsweep(command=mpmd(*ranks), status=status)
    rows = list(csv.DictReader(io.StringIO(done.stdout)))
    assert [row["pci"] for row in rows] == [f"cpu:{rank}" for rank in range(len(faults))]
    assert all(row["host"] for row in rows)
    return rows


def test_a_lone_gpu_is_verified_but_has_no_peer(hipsweep):
    done = hipsweep(*HEALTH, "--format", "json")
    (row,) = json.loads(done.stdout)
    assert (row["status"], row["matrix_relative"]) == ("ok", None) and "no peer" in done.stderr
    assert row["tflops"] > 0 and row["gbps"] > 0 and row["compared"] >= 6 * 256


def test_slow_gpus_are_named_even_as_the_majority(hipsweep):
    rows = check(hipsweep, "slow:gemm_", None, "slow:gemm_")
    assert [row["status"] for row in rows] == ["slow", "ok", "slow"]
    rows = check(hipsweep, None, "slow:logsumexp_")
    assert [(row["status"], row["matrix_relative"]) for row in rows] == [("ok", "1"), ("slow", "1")]
    assert rows[1]["reason"].startswith("memory check: ")


def test_each_kind_of_fault_gets_its_row(hipsweep):
    hipsweep.write("broken.4", "")
    hipsweep.env["HIPSWEEP_CPU_BROKEN"] = str(hipsweep.folder / "broken")
    rows = check(hipsweep, "skip:gemm_:50", None, "skip:logsumexp_:97", "crash:gemm_:20", None)
    assert [row["status"] for row in rows] == ["wrong", "ok", "wrong", "crashed", "failed"]
    assert "gone bad" in rows[4]["reason"]


def test_a_gpu_that_hangs_in_a_kernel_or_a_reference_costs_one_timeout(hipsweep):
    rows = check(hipsweep, "hang:gemm_:20", "hang:gemm_reference", options=["--timeout", "6"])
    assert [row["reason"] for row in rows] == 2 * ["matrix check: it took over 6 s"]


def test_a_job_whose_only_gpu_is_dead_still_has_its_row(hipsweep):
    hipsweep.write("broken.0", "")
    env = {"HIPSWEEP_CPU_BROKEN": hipsweep.folder / "broken"}
    assert [row["status"] for row in hipsweep.rows(*HEALTH, env=env, status=1)] == ["failed"]


def test_ranks_that_share_a_gpu_give_one_row(hipsweep):
    done = hipsweep(*HEALTH, "--format", "csv", ranks=2, env={"HIPSWEEP_CPU_DEVICES": 1})
    assert done.stdout.count("cpu:0") == 1 and "only 1 GPU" in done.stderr
