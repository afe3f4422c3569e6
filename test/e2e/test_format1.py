"""The files of test/data are never written again: they stand for those that users keep."""

import csv
import platform
import shutil

import pytest
import yaml

from driver import ROOT
from scripted import params_by_case, table

DATA = ROOT / "test" / "data"
KILLED = DATA / "format1-killed.journal"  # ends in the middle of the final of `product`
RUN = ["--backend", "cpu", "--no-roofs"]
CURRENT = ["trials", "anchors", "finals"]
TRIALS = [
    ("product", "ok", "TM=4,TN=4", "210.589063"),
    ("grouped", "unsupported", "", ""),
    ("rows", "ok", "WORKGROUP_SIZE=128,LOADS=1,ROWS=1,SPLIT=1", "50.8395619"),
    ("rows", "ok", "WORKGROUP_SIZE=256,LOADS=1,ROWS=1,SPLIT=1", "110.875624"),
    ("rows", "ok", "WORKGROUP_SIZE=256,LOADS=2,ROWS=1,SPLIT=1", "110.584624"),
]


def test_a_killed_runs_journal_is_reported_whole(hipsweep):
    trials = hipsweep.rows("report", KILLED, "--trials")
    assert [(t["case"], t["status"], t["config"], t["time_us"]) for t in trials] == TRIALS
    assert [(w["basis"], w["time_us"]) for w in hipsweep.rows("report", KILLED)] == [
        ("provisional", "210.589063"),
        ("", ""),
        ("final", "44.8030628"),
    ]
    hipsweep("report", KILLED, "--complete", status=75)


def test_a_killed_runs_journal_resumes_with_its_cases_and_loses_nothing(hipsweep):
    """A trial's key holds its compiler, so which trials still count depends on the machine."""
    shutil.copy(KILLED, hipsweep.folder / "out.journal")
    options = ["-o", "out.h5", "--backend", "cpu", "--budget", 1, "--no-roofs", "--resume"]
    winners = hipsweep.rows("run", KILLED.with_suffix(".yaml"), *options, status=1)
    assert [w["basis"] for w in winners] == ["final", "", "final"]
    result = hipsweep.folder / "out.h5"
    first, second = sorted(table(result, "runs"), key=lambda run: run["attempt"])
    assert second["lineage"] == first["id"] and second["complete"] == 1
    assert [c["name"] for c in table(result, "cases")] == ["product", "grouped", "rows"]
    current = table(result, "trials")
    kept = {
        (t["case"], t["config"])
        for t in current + table(result, "superseded")
        if t["run"] == first["id"]
    }
    assert kept == {(case, config) for case, _, config, _ in TRIALS}
    assert [t["run"] for t in current if t["case"] == "grouped"] == [first["id"]]
    assert len({(t["case"], t["config"]) for t in current}) == len(current)


def test_a_winners_file_keeps_every_key_and_value_that_scripts_read(hipsweep):
    hipsweep("merge", DATA / "format1.h5", "-o", "now.h5")
    then = yaml.safe_load((DATA / "format1.winners.yaml").read_text())
    now = yaml.safe_load((hipsweep.folder / "now.winners.yaml").read_text())
    for old, new in zip(then.pop("winners"), now["winners"], strict=True):
        assert old.items() <= new.items()
    assert then.items() <= now.items()


@pytest.fixture
def released(hipsweep):
    """Works in a copy of test/data/format1, with the compiler and the clock that its runs had."""
    shutil.copytree(DATA / "format1", hipsweep.folder, dirs_exist_ok=True)
    script = '#!/bin/sh\n[ "$1" = --version ] && exec echo "Example C++ 1.0"\nexec c++ "$@"\n'
    compiler = hipsweep.write("example-c++", script)
    compiler.chmod(0o755)
    hipsweep.env |= {"CXX": str(compiler), "HIPSWEEP_CPU_CLOCK": "virtual"}
    return hipsweep


def assert_reports_as_then(hipsweep, result, name):
    for view, flags in (("winners", []), ("trials", ["--trials"])):
        with (DATA / "format1" / f"{name}.{view}.csv").open(newline="") as file:
            then = list(csv.DictReader(file))
        now = hipsweep.rows("report", result, *flags)
        assert then and [{column: row[column] for column in then[0]} for row in now] == then


def measurements(path, *tables):
    rows = [row for name in tables for row in table(path, name)]
    return {(row["kind"], row["key"], row["run"], str(row["time_us"])) for row in rows}


@pytest.mark.parametrize("name", ["ops", "custom", "program"])
def test_the_winners_and_trials_are_the_same_before_and_after_a_rewrite(released, name):
    assert_reports_as_then(released, f"{name}.h5", name)
    released("merge", f"{name}.h5", "-o", "rewritten.h5")
    assert_reports_as_then(released, "rewritten.h5", name)


def test_old_parameters_get_the_types_that_their_op_declares(released):
    released("merge", "ops.h5", "custom.h5", "-o", "all.h5")
    cases = params_by_case(released.folder / "all.h5")
    assert repr(cases["flat"]) == repr({"shape": [6], "tile": "8", "gain": 2.0})
    assert repr(cases["wide"]) == repr({"shape": [2, 3], "tile": "2x3", "gain": 3.0})
    assert repr([cases["product"][name] for name in ("m", "beta", "trans_a")]) == "[24, 1.0, 'N']"
    assert (cases["rows"]["shape"], cases["rows"]["dims"]) == ([4, 64], [-1])
    assert (cases["line"]["shape"], cases["layer"]["pad_end"]) == ([64], [1, 1])
    assert (cases["pool"]["pads"], cases["pool"]["auto_pad"]) == ([0, 0, 1, 1], "SAME_UPPER")
    metrics = table(released.folder / "all.h5", "metrics")
    assert [(row["name"], row["value"]) for row in metrics] == [("bandwidth", 18)]


def test_an_old_winners_file_changes_only_in_its_lists_of_one_item_and_new_keys(released):
    released("merge", "ops.h5", "-o", "now.h5")
    then = yaml.safe_load((released.folder / "ops.winners.yaml").read_text())
    rows, line = (w["params"] for w in then["winners"] if w["op"] == "logsumexp")
    assert (rows["dims"], line["shape"], line["dims"]) == (-1, 64, -1)
    rows["dims"], line["shape"], line["dims"] = [-1], [64], [-1]
    for winner in then["winners"]:
        winner |= {"baseline_kind": "first_candidate", "baseline_status": "ok", "load": "burst"}
    assert yaml.safe_load((released.folder / "now.winners.yaml").read_text()) == then


def test_old_and_new_results_of_one_sweep_merge_and_compare_as_the_same_cases(released):
    released("run", "ops.yaml", "-o", "new.h5", *RUN, "--budget", 1, status=1)
    released("merge", "ops.h5", "new.h5", "-o", "a.h5")
    released("merge", "new.h5", "ops.h5", "-o", "b.h5")
    old, new, merged = (released.folder / name for name in ("ops.h5", "new.h5", "a.h5"))
    assert merged.read_bytes() == (released.folder / "b.h5").read_bytes()
    assert [c["key"] for c in table(merged, "cases")] == [c["key"] for c in table(old, "cases")]
    assert measurements(merged, *CURRENT) == measurements(old, *CURRENT) | measurements(
        new, *CURRENT
    )
    assert params_by_case(merged).keys() == {c["name"] for c in table(old, "cases")}
    pairs = released.rows("compare", "new.h5", "ops.h5")
    assert [(p["case"], p["base_case"]) for p in pairs] == [(n, n) for n in params_by_case(merged)]


def test_resuming_after_the_built_in_kernels_changed_loses_nothing(released):
    result = released.folder / "ops.h5"
    then = measurements(result, *CURRENT)
    winners = released.rows(
        "run", "ops.yaml", "-o", result, *RUN, "--budget", 1, "--resume", status=1
    )
    assert [w["basis"] for w in winners] == 5 * ["final"] + [""]
    assert then <= measurements(result, *CURRENT, "superseded")
    assert table(result, "superseded")
    trials = table(result, "trials")
    assert len({(t["case"], t["kernel"], t["config"]) for t in trials}) == len(trials)


@pytest.mark.parametrize("name", ["ops.h5", "program.h5"])
def test_cases_that_are_made_again_from_an_old_result_have_the_same_keys(released, name):
    released("run", "--finals-from", name, "-o", "again.h5", *RUN, status=None)
    solved = [w["case_key"] for w in table(released.folder / name, "winners") if w["basis"]]
    assert [c["key"] for c in table(released.folder / "again.h5", "cases")] == solved


def test_a_feature_that_was_only_a_message_becomes_a_parameter_in_a_merge(released):
    case = {"name": "a", "op": "gemm", "m": 24, "n": 16, "k": 8, "scale_d": "scalar"}
    released.write("new.yaml", {"cases": [{**case, "dtype": "f32"}]})
    released("run", "new.yaml", "-o", "new.h5", *RUN, status=1)
    released("merge", "new.h5", "ops.h5", "-o", "all.h5")
    cases = params_by_case(released.folder / "all.h5")
    assert "scaled" not in cases
    assert (cases["a"]["scale_d"], cases["product"]["scale_d"]) == ("scalar", "")
    pair = released.rows("compare", "new.h5", "ops.h5", status=1)[0]
    assert (pair["case"], pair["base_case"]) == ("a", "scaled")


@pytest.mark.skipif(platform.machine() != "x86_64", reason="a cpu trial's key names the processor")
def test_a_killed_runs_trials_of_a_users_kernel_are_not_measured_again(released):
    then = released.rows("report", "custom.h5", "--trials")
    winners = released.rows("run", "custom.yaml", "-o", "custom.h5", *RUN, "--resume")
    result = released.folder / "custom.h5"
    assert len({device["compiler"] for device in table(result, "devices")}) == 1
    assert [(w["config"], w["basis"]) for w in winners] == 2 * [("ID=2", "final")]
    now = released.rows("report", "custom.h5", "--trials")
    assert now[:-1] == then and not table(result, "superseded")
    assert (now[-1]["case"], now[-1]["config"]) == ("wide", "ID=2")


@pytest.mark.skipif(platform.machine() != "x86_64", reason="a cpu trial's key names the processor")
def test_a_resumed_run_proves_an_old_winner_even_under_the_same_load(released):
    assert released.rows("report", "custom.h5")[0]["basis"] == "final"
    resume = ["run", "custom.yaml", "-o", "custom.h5", *RUN, "--resume", "--load", "burst"]
    assert all(int(winner["compared"]) >= 256 for winner in released.rows(*resume))
    finals = table(released.folder / "custom.h5", "finals")
    released(*resume)
    assert len(table(released.folder / "custom.h5", "finals")) == len(finals)


def test_a_finished_run_of_an_external_program_resumes_without_running_it(released):
    released("run", "program.yaml", "-o", "program.h5", *RUN, "--resume")
    assert not (released.folder / "calls").exists()
    assert_reports_as_then(released, "program.h5", "program")
    (winner,) = yaml.safe_load((released.folder / "program.winners.yaml").read_text())["winners"]
    assert winner["config"] == {"SOLUTION": "Gemm<256, 128, P=1>"}


def test_an_old_journal_keeps_its_cases_when_their_schema_is_damaged(released):
    journal = released.folder / "custom.journal"
    journal.write_bytes(journal.read_bytes().replace(b"math_type", b"damaged!!"))
    assert "damaged bytes" in released("report", "custom.h5").stderr
    assert_reports_as_then(released, "custom.h5", "custom")
