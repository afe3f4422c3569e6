import json
import re
import shutil

import h5py
import pytest
import yaml

import made_up
import scripted
from driver import BINARY, ROOT
from pages import blocks

HOSTILE = '=cmd|"x"\x1b[2J</script><b>\'&\u2028'


def columns(rows, *names):
    return [tuple(row[name] for name in names) for row in rows]


def test_a_run_is_reported_the_same_by_every_file_and_view(hipsweep):
    hipsweep(*scripted.prepare(hipsweep, 2, 4, time_us="40 - 10 * ID", acts={3: "wrong"}))
    winners = hipsweep.rows("report", "out.h5")
    assert columns(winners, "case", "config", "basis", "baseline_config", "cache") == [
        (case, "ID=2", "final", "ID=0", "cold") for case in ("c0", "c1")
    ]
    assert float(winners[0]["speedup"]) == pytest.approx(2, rel=0.01)
    stored = scripted.table(hipsweep.folder / "out.h5", "winners")
    assert list(stored[0]) == list(winners[0])
    assert columns(stored, "case", "status", "host") == columns(winners, "case", "status", "host")
    listed = yaml.safe_load((hipsweep.folder / "out.winners.yaml").read_text())
    assert columns(listed["winners"], "case", "config") == [("c0", {"ID": 2}), ("c1", {"ID": 2})]
    assert listed["winners"][1]["params"] == {"n": 2}

    assert scripted.trials_of(hipsweep) == scripted.all_trials(2, 4)
    finals = hipsweep.rows("report", "out.h5", "--finals", "--case", "c0")
    assert {row["config"] for row in finals} >= {"ID=0", "ID=2"}
    failures = hipsweep("report", "out.h5", "--failures", "--case", "c1").stdout
    assert "c1: scripted ID=3" in failures and "hipsweep exec" in failures and "c0" not in failures
    assert hipsweep("report", "out.h5", "--complete").stdout == ""


def test_the_documented_commands_work(hipsweep):
    cases = [{"name": "gemm", "op": "gemm", "m": 8, "n": 8, "k": 8, "dtype": "f32"}]
    hipsweep.write("sweep.yaml", {"cases": cases, "kernels": ["gemm_plain"]})
    hipsweep("run", "sweep.yaml", "-o", "results/smoke.h5", "--no-roofs")
    results = hipsweep.folder / "results"
    for name in ("today", "last_week", "logsumexp", "shard-0", "shard-1"):
        shutil.copy(results / "smoke.h5", results / f"{name}.h5")
    made_up.write(hipsweep, "gemm", [{"times": {"cublaslt": 2, "gemm_mma": 1}}])
    (hipsweep.folder / "gemm.h5").rename(results / "gemm.h5")
    hipsweep.write("torch.csv", "case,time_us\ngemm,5\n")
    commands = [
        *blocks("reports.md#report"),
        *blocks("reports.md#compare"),
        *blocks("reports.md#merge"),
    ]
    path = {"PATH": f"{BINARY.parent}:{hipsweep.env['PATH']}"}
    assert (
        "against torch.csv" in hipsweep(command=["sh", "-ec", "".join(commands)], env=path).stdout
    )
    assert [row["basis"] for row in hipsweep.rows("report", "results/all.h5")] == ["final"]


def test_every_stored_column_is_documented(hipsweep):
    pages = "".join(path.read_text() for path in (ROOT / "docs").glob("re[sp]*.md"))
    with h5py.File(hipsweep.folder / made_up.write_many(hipsweep, "r.h5", 1, 1)) as file:
        for name in ("runs", "cases", "trials", "winners", "roofs", "logs"):
            assert [c for c in file[name].dtype.names if f"`{c}`" not in pages] == []


def test_the_terminal_report_fits_and_leads_with_the_weighted_total(hipsweep):
    roof = {"device": made_up.MODEL, "kind": "memory", "value": 1000.0}
    long = "k" * 150
    cases = [
        {"name": "rare-" + "x" * 120, "count": 1, "bytes": 90e6, "times": {"a": 400, long: 100}},
        {"name": "common", "count": 100, "preset": "hot", "bytes": 1e6, "times": {"a": 4, "b": 2}},
        {"name": "magic", "count": 1, "bytes": 120e6, "times": {"a": 100}},
        {"name": "broken", "times": {"a": "crashed"}},
    ]
    result = made_up.write(hipsweep, "r", cases, [("roofs", roof)])
    text = hipsweep("report", result).stdout
    lines = text.splitlines()
    assert max(map(len, lines)) <= 100 and text.count("k") >= len(long)
    assert "winners for 3 of 4 cases" in lines[0]
    assert "400 us, 2.25x over the baseline's 900 us" in lines[1] and "78% of the roof" in lines[1]
    assert "120%!" in text and "none, crashed" in text
    assert text.split("left to gain")[1].splitlines()[2].startswith("common")
    assert "| common " in hipsweep("report", result, "--format", "md").stdout

    def picked(*options):
        return [row["case"][:4] for row in hipsweep.rows("report", result, *options)]

    assert picked("--sort", "-roof_share") == ["magi", "rare", "comm", "brok"]
    assert picked("--sort", "time_us", "--top", 1) == ["comm"]
    assert picked("--where", "roof_share<1", "--where", "speedup>=4") == ["rare"]
    assert picked("--case", "c*", "--case", "b*") == ["comm", "brok"]
    assert picked("--trials", "--where", "status=crashed") == ["brok"]
    assert picked("--trials", "--preset", "hot") == ["comm", "comm"]
    assert picked("--kernel", "b", "--kernel", "k*") == ["rare", "comm"]
    assert hipsweep.rows("report", result, "--kernel", "b", "--columns", "case,time_us") == [
        {"case": "common", "time_us": "2"}
    ]
    assert (
        "did you mean 'speedup'" in hipsweep("report", result, "--sort", "spedup", status=2).stderr
    )


def test_names_stay_text(hipsweep):
    cases = [{"name": HOSTILE, "params": "no=1e+20,y=-1x2,s=0x10z", "times": {HOSTILE: 1}}]
    result = made_up.write(hipsweep, "r", cases)
    assert json.loads(hipsweep("report", result, "--format", "json").stdout)[0]["case"] == HOSTILE
    (winner,) = yaml.safe_load((hipsweep.folder / "r.winners.yaml").read_text())["winners"]
    assert winner["case"] == winner["kernel"] == HOSTILE
    assert winner["params"] == {"no": 1e20, "y": [-1, 2], "s": "0x10z"}
    assert hipsweep.rows("report", result)[0]["case"].startswith("'=cmd")
    for form in ("table", "md", "csv"):
        assert "\x1b" not in hipsweep("report", result, "--format", form).stdout
    assert "<b>" not in hipsweep("report", result, "--trials", "--format", "html").stdout


def test_a_log_that_is_not_utf8_is_stored_as_utf8(hipsweep):
    (_, trial) = list(made_up.records_of([{"times": {"k": "crashed"}}], "r"))[-1]
    latin_1 = [("trials", {**trial, "reason": "caf\udce9", "log": "\udcb5s"})]
    result = hipsweep.folder / made_up.write(hipsweep, "r", [], latin_1)
    assert scripted.table(result, "trials")[0]["reason"] == "caf\ufffd"
    assert scripted.table(result, "logs") == [{"text": "\ufffds"}]


def test_a_candidate_that_failed_its_final_is_not_listed_as_ok(hipsweep):
    final = {"kind": "final", "key": "gemm m=0 b", "case_key": "gemm m=0", "run": "r", "final": 1}
    final |= {"device": made_up.MODEL, "status": "wrong", "reason": "on a dirty workspace"}
    result = made_up.write(hipsweep, "r", [{"times": {"a": 2, "b": 1}}], [("trials", final)])
    assert columns(hipsweep.rows("report", result, "--trials"), "kernel", "status", "time_us") == [
        ("a", "ok", "2"),
        ("b", "wrong", ""),
    ]
    assert hipsweep.rows("report", result)[0]["kernel"] == "a"
    assert "2 trials: 1 ok, 1 wrong" in hipsweep("report", result).stdout


def test_an_unfinished_run_is_reported_and_is_not_complete(hipsweep):
    cases = [{"name": "one", "times": {"a": 1}}]
    assert hipsweep("report", made_up.write(hipsweep, "r", cases), "--complete").stdout == ""
    assert "--resume" in hipsweep("report", "r-live.h5").stderr
    hipsweep("report", "r-live.journal", "--complete", status=75)
    done = hipsweep("report", "r-live.h5", "--complete", status=75)
    assert done.stdout == done.stderr == ""
    hipsweep("report", made_up.write(hipsweep, "s", cases, complete=0), "--complete", status=75)
    resumed = ("runs", {"id": "a", "lineage": "t", "attempt": 1, "complete": 1})
    hipsweep("report", made_up.write(hipsweep, "t", cases, [resumed], complete=0), "--complete")
    hipsweep("report", "none.h5", "--complete", status=2)


def test_a_file_of_the_first_release_opens(hipsweep):
    """That file is never written again: it stands for those that users keep."""
    result = ROOT / "test" / "data" / "format1.h5"
    assert columns(hipsweep.rows("report", result), "config", "basis", "time_us", "bound") == [
        ("BM=128,BN=64,STAGES=2,VARIANT=0", "final", "4.10511885", "memory"),
        ("BM=128,BN=32,STAGES=2,VARIANT=0", "final", "100.394175", "memory"),
    ]
    assert "tiled.hip:12" in hipsweep("report", result, "--failures").stdout


def test_format_1_opens_with_fields_missing_or_added(hipsweep):
    cases = [{"name": "one", "colour": "red", "times": {"a": 3}}]
    result = made_up.write(hipsweep, "r", cases, [("weather", {"rain_mm": 0.5})])
    with h5py.File(hipsweep.folder / result, "r+") as file:
        old = file["trials"][:]
        kept = [name for name in old.dtype.names if name not in ("geometry", "registers")]
        del file["trials"], file["roofs"]
        types = [(name, old.dtype[name]) for name in reversed(kept)]
        file["trials"] = old[kept[::-1]].astype(types)
        file["weather"] = [0.5]
    assert columns(hipsweep.rows("report", result), "case", "time_us") == [("one", "3")]


def test_other_files_get_a_clear_error(hipsweep):
    def refusal(name):
        return hipsweep("report", name, status=2).stderr

    result = hipsweep.folder / made_up.write(hipsweep, "r", [{"times": {"a": 1}}])
    (hipsweep.folder / "cut.h5").write_bytes(result.read_bytes()[:2000])
    assert refusal("cut.h5") == "cut.h5: is damaged or cut short\n"
    assert "is not an HDF5 file" in refusal(hipsweep.write("text.h5", "case,time_us\n"))
    assert "is not a plain file" in refusal(".")
    h5py.File(hipsweep.folder / "foreign.h5", "w").close()
    assert "is not a hipsweep result" in refusal("foreign.h5")
    with h5py.File(result, "r+") as file:
        file.attrs["format_version"] = 2
    assert "version 2" in refusal("r.h5") and "newer release" in refusal("r.h5")
    (hipsweep.folder / "later.journal").write_bytes(made_up.journal([], version=2))
    assert "newer release" in refusal("later.h5")
    hipsweep.write("diary.journal", "Dear diary")
    assert "is not a hipsweep journal" in refusal("diary.h5")


def test_a_damaged_version_is_not_taken_for_a_foreign_file(hipsweep):
    result = hipsweep.folder / made_up.write(hipsweep, "r", [{"times": {"a": 1}}])
    result.write_bytes(result.read_bytes().replace(b"format_version", b"format_vers1on"))
    assert "r.h5: is damaged" in hipsweep("report", "r.h5", status=2).stderr


@pytest.mark.parametrize("form", ["table", "md"])
def test_a_benchmarks_metrics_stand_beside_our_bytes(hipsweep, form):
    case = {"name": "pool", "bytes": 123456789.0, "metrics": "bandwidth=18", "times": {"a": 1}}
    text = hipsweep("report", made_up.write(hipsweep, "r", [case]), "--format", form).stdout
    assert re.search(r"pool[ |]+123456789[ |]+bandwidth=18", text)
