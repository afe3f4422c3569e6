"""Who wins where times are noisy, and what its speed-up is measured against."""

import pytest
from test_external import DESCRIPTOR, prepare

import made_up
import scripted


def test_the_best_of_many_wins_under_noise_and_stays_the_winner(hipsweep):
    run = scripted.prepare(hipsweep, 8, 48, time_us="ID == 29 ? 100 : 105")
    hipsweep.env["TURN_NOISE"] = "0.02"
    hipsweep(*run, "--no-roofs")
    winners = hipsweep.rows("report", "out.h5")
    assert [(row["config"], row["basis"]) for row in winners] == 8 * [("ID=29", "final")]
    heats = scripted.table(hipsweep.folder / "out.h5", "heats")
    assert {row["sample_count"] for row in heats} == {4}
    assert len(hipsweep.rows("report", "out.h5", "--finals")) <= 8 * 7

    hipsweep(*run, "--no-roofs", "--resume")
    assert len(scripted.table(hipsweep.folder / "out.h5", "heats")) == len(heats)
    hipsweep("merge", "out.h5", "-o", "all.h5")
    assert hipsweep.rows("report", "all.h5") == winners


def toolchain(hipsweep, run, times, compiler="cc 1", version="0.2.0", method="graph/cold"):
    """A run whose trials have keys of their own, as those of another build have."""
    records = list(made_up.records_of([{"name": "one", "times": times}], run=run, version=version))
    for table, record in records:
        if table == "devices":
            record["compiler"] = compiler
        if table == "trials":
            record |= {"key": f"{run} {record['key']}", "method": method}
    return hipsweep.folder / f"{run}.journal", made_up.journal(records)


@pytest.mark.parametrize("name", ["a", "z"])
@pytest.mark.parametrize(
    "other", [{"compiler": "cc 2"}, {"version": "0.1.0"}, {"method": "stream/cold"}, {}], ids=str
)
def test_a_merge_takes_the_speed_up_within_one_toolchain(hipsweep, name, other):
    def merged(ours, theirs):
        files = [toolchain(hipsweep, "m", ours), toolchain(hipsweep, name, theirs, **other)]
        for path, data in files:
            path.write_bytes(data)
        hipsweep("merge", *(path for path, _ in files), "-o", "all.h5", "--overwrite")
        (row,) = hipsweep.rows("report", "all.h5")
        return float(row["time_us"]), float(row["speedup"]), row["ties"]

    assert merged({"k0": 200, "k1": 100}, {"k0": 250, "k1": 125}) == (100, 2, "")
    assert merged({"k0": 100}, {"k0": 125}) == (100, 1, "")
    assert merged({"k0": 100}, {"k0": 100}) == (100, 1, "")


def test_every_report_says_when_there_is_no_library(hipsweep):
    note = "only over the first candidate"
    run = scripted.prepare(hipsweep, 1, 2)
    assert note in hipsweep(*run, "--no-roofs").stdout
    for form in ("table", "md", "html"):
        assert note in hipsweep("report", "out.h5", "--format", form).stdout
    assert hipsweep.rows("report", "out.h5")[0]["baseline_kind"] == "first_candidate"
    assert "baseline_kind: first_candidate" in (hipsweep.folder / "out.winners.yaml").read_text()


def test_compare_corrects_a_time_from_a_gpu_that_is_known_to_be_slow(hipsweep):
    def result(name, time_us, relative_time):
        gpu = {"run": name, "rank": 0, "device": made_up.MODEL, "relative_time": relative_time}
        cases = [{"name": "one", "times": {"k": time_us}}]
        return made_up.write(hipsweep, name, cases, more=[("devices", gpu)])

    base, gate = result("base", 100, 1.0), ["--fail-below", 0.97]
    same = result("same", 130, 1.3)
    assert "slower than its peers" in hipsweep("compare", same, base, *gate).stderr
    (pair,) = hipsweep.rows("compare", same, base)
    assert (pair["change"], pair["slowness"]) == ("within_noise", "1.3")
    hipsweep("compare", result("worse", 143, 1.3), base, *gate, status=1)
    hipsweep("compare", result("hidden", 110, 1.0), same, *gate, status=1)
    hipsweep("compare", result("ordinary", 104, 1.04), base, *gate, status=1)


def test_a_slow_gpus_finals_are_held_again_so_only_a_true_regression_fails_the_gate(hipsweep):
    run = [*scripted.prepare(hipsweep, 12, 2, time_us="100 + ID"), "--no-roofs", "--overwrite"]
    hipsweep(*run, "-o", "base.h5")
    scripted.prepare(hipsweep, 12, 2, time_us="(n == 5 ? 110 : 100) + ID")
    hipsweep.env |= {"SLOW_RANK": "1", "SLOW_FACTOR": "1.3"}
    hipsweep(*run, ranks=3)
    for row in hipsweep.rows("report", "out.h5"):
        assert row["basis"] == "final" and row["rank"] != "1"
    pairs = hipsweep.rows("compare", "out.h5", "base.h5", "--fail-below", 0.97, status=1)
    assert [(p["case"], p["change"]) for p in pairs if p["change"] != "within_noise"] == [
        ("c4", "slower")
    ]


@pytest.mark.parametrize("verifies_always", [False, True])
def test_a_programs_wrong_pick_stays_the_baseline_and_is_shown_as_wrong(hipsweep, verifies_always):
    args = DESCRIPTOR["args"][:2] + [["--verify"]] if verifies_always else DESCRIPTOR["args"]
    plan = {"times": {"a": 1, "b": 2, "c": 9}, "pick": "a", "wrong": ["a"]}
    run = prepare(hipsweep, plan, args=args)
    note = "first pick, which is wrong"
    assert note in hipsweep(*run).stdout
    (row,) = hipsweep.rows("report", "out.h5")
    assert (row["config"], row["basis"], float(row["speedup"])) == ("SOLUTION=b", "final", 0.5)
    assert (row["baseline_config"], row["baseline_kind"]) == ("SOLUTION=a", "library")
    assert row["baseline_status"] == "wrong"
    assert note in hipsweep("report", "out.h5", "--format", "html").stdout
    assert "baseline_status: wrong" in (hipsweep.folder / "out.winners.yaml").read_text()
    assert len(hipsweep.rows("report", "out.h5", "--failures")) == 1
    assert hipsweep.rows(*run, "--resume") == [row]
    hipsweep(*run, "--finals-from", "out.h5", "-o", "again.h5")
    hipsweep("merge", "out.h5", "again.h5", "-o", "all.h5")
    (merged,) = hipsweep.rows("report", "all.h5")
    assert (merged["baseline_status"], float(merged["speedup"])) == ("wrong", 0.5)
