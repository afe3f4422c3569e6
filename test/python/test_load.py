"""hipsweep.load gives what `report` prints."""

import shutil

import h5py
import pytest

import made_up
from driver import ROOT
from hipsweep import load

DATA = ROOT / "test/data"


def assert_trials_are_reported(hipsweep, path):
    trials, reported = load(path)["trials"], hipsweep.rows("report", path, "--trials")
    assert len(reported) > 0
    ours = zip(trials.case, trials.kernel, trials.config, trials.status)
    theirs = [(row["case"], row["kernel"], row["config"], row["status"]) for row in reported]
    assert sorted(ours) == sorted(theirs)


def test_a_result_of_the_first_release(hipsweep):
    assert_trials_are_reported(hipsweep, DATA / "format1/ops.h5")
    tables = load(DATA / "format1/ops.h5")
    trial = tables["trials"].query("status == 'ok'").iloc[0]
    samples = tables["samples"].time_us[trial.first_sample :][: trial.sample_count]
    assert samples.min() <= trial.time_us <= samples.max()


@pytest.mark.parametrize("name", ["format1-killed.journal", "format1-killed.h5"])
def test_a_killed_run_is_read_from_its_journal_and_left_as_it_is(hipsweep, name):
    shutil.copy(DATA / "format1-killed.journal", hipsweep.folder)
    assert_trials_are_reported(hipsweep, hipsweep.folder / name)
    assert [path.name for path in hipsweep.folder.iterdir()] == ["format1-killed.journal"]


def test_parameters_keep_their_types(hipsweep):
    hipsweep("merge", DATA / "format1/ops.h5", "-o", "new.h5")
    tables = load(hipsweep.folder / "new.h5", ["params/gemm", "params/conv", "winners"])
    assert list(tables) == ["params/gemm", "params/conv", "winners"]
    gemms = tables["params/gemm"].merge(tables["winners"], on="case_key")
    assert len(gemms) > 0 and list(2 * gemms.m * gemms.n * gemms.k * gemms.batch) == list(
        gemms.flops
    )
    assert all(isinstance(sizes, tuple) for sizes in tables["params/conv"]["input"])


def test_text_is_decoded(hipsweep):
    result = made_up.write(hipsweep, "r", [{"name": "größe µ", "times": {"k": 1}}])
    assert list(load(hipsweep.folder / result, "winners")["winners"].case) == ["größe µ"]


def test_what_cannot_be_read_is_named(tmp_path):
    whole = (DATA / "format1/ops.h5").read_bytes()
    for name, content in {
        "cut.h5": whole[:3000],
        "text.h5": b"cases: []",
        "later.h5": whole,
    }.items():
        (tmp_path / name).write_bytes(content)
    with h5py.File(tmp_path / "later.h5", "r+") as file:
        file.attrs["format_version"] = 99
    h5py.File(tmp_path / "other.h5", "w").close()
    faults = {
        "cut": "damaged",
        "text": "not a result",
        "later": "format 99",
        "other": "not a result",
    }
    for name, fault in faults.items():
        with pytest.raises(ValueError, match=f"{name}.h5 .*{fault}"):
            load(tmp_path / f"{name}.h5")
    with pytest.raises(FileNotFoundError):
        load(tmp_path / "none.h5")
    with pytest.raises(ValueError, match="no table trails, only .*trials"):
        load(DATA / "format1/ops.h5", ["trails"])
