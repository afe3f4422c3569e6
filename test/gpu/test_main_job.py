"""A model's GEMM log and the LogSumExp sweep, tuned in full under MPI."""

import pytest

from driver import ROOT


@pytest.mark.parametrize("ranks, options", [(1, []), (4, ["--share-gpu"])])
def test_every_case_gets_a_verified_winner(hipsweep, reference_data, ranks, options):
    inputs = [reference_data / "samples/hipblaslt/qwen3_32b.log", ROOT / "sweeps/logsumexp.yaml"]
    cases = {row["case"] for row in hipsweep.rows("plan", *inputs)}
    winners = hipsweep.rows("run", *inputs, "-o", "out.h5", *options, ranks=ranks)
    assert {w["case"] for w in winners if (w["status"], w["basis"]) == ("ok", "final")} == cases
    assert sum(w["op"] == "gemm" for w in winners) == 13
    trials = hipsweep.rows("report", "out.h5", "--trials")
    assert {row["rank"] for row in trials} == {str(rank) for rank in range(ranks)}
    ours = [row for row in trials if row["kernel"] != "cublaslt"]
    assert [row for row in ours if row["status"] != "ok"] == []
