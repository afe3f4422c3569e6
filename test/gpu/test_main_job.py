"""Tuning under MPI: a model's GEMM log and the LogSumExp sweep in full, and a few small cases."""

import pytest

from driver import ROOT
from on_gpu import LIBRARIES, full_size_only


@full_size_only
@pytest.mark.parametrize("ranks, options", [(1, []), (4, ["--share-gpu"])])
def test_every_case_gets_a_verified_winner(hipsweep, reference_data, ranks, options):
    inputs = [reference_data / "samples/hipblaslt/qwen3_32b.log", ROOT / "sweeps/logsumexp.yaml"]
    cases = {row["case"] for row in hipsweep.rows("plan", *inputs)}
    winners = hipsweep.rows("run", *inputs, "-o", "out.h5", *options, ranks=ranks)
    assert {w["case"] for w in winners if (w["status"], w["basis"]) == ("ok", "final")} == cases
    assert sum(w["op"] == "gemm" for w in winners) == 13
    trials = hipsweep.rows("report", "out.h5", "--trials")
    assert {row["rank"] for row in trials} == {str(rank) for rank in range(ranks)}
    ours = [row for row in trials if row["kernel"] not in LIBRARIES]
    assert [row for row in ours if row["status"] != "ok"] == []


def test_two_ranks_tune_small_cases(hipsweep):
    cases = [
        {"op": "gemm", "m": 48, "n": 32, "k": 64, "dtype": "bf16", "kernels": ["gemm_mma"]},
        {"op": "logsumexp", "shape": [8, 300], "dims": [1], "dtype": "f32"},
    ]
    options = ["--share-gpu", "--load", "sustained", "--search", "random", "--budget", 2]
    sweep = hipsweep.write("s.yaml", {"cases": cases})
    winners = hipsweep.rows("run", sweep, "-o", "out.h5", *options, ranks=2)
    assert [(w["status"], w["basis"]) for w in winners] == [("ok", "final")] * 2
    assert {row["status"] for row in hipsweep.rows("report", "out.h5", "--trials")} == {"ok"}
