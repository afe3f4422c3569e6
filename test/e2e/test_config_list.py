"""A descriptor's `configs`, in place of the product of its tunables."""

import shutil

import pytest
import yaml

from driver import ROOT

CASE = ("--backend", "cpu", "--case", "odd-f32")
LISTED = [{"BLOCK": 128, "UNROLL": 2}, {"BLOCK": 64, "UNROLL": 1}, {"UNROLL": 1, "BLOCK": 128}]


def sweep_with(hipsweep, **keys):
    shutil.copytree(ROOT / "examples/rmsnorm", hipsweep.folder, dirs_exist_ok=True)
    descriptor = yaml.safe_load((hipsweep.folder / "rmsnorm.yaml").read_text())
    del descriptor["tunables"]
    hipsweep.write("rmsnorm.yaml", descriptor | {"constraints": []} | keys)
    return "sweep.yaml"


def candidates(hipsweep, sweep, *options):
    (row,) = hipsweep.rows("plan", sweep, "--case", "odd-f32", *options)
    return int(row["candidates"])


@pytest.mark.parametrize("search", ["exhaustive", "random", "model"])
def test_only_the_listed_configs_are_tried_and_the_first_is_the_baseline(hipsweep, search):
    sweep = sweep_with(hipsweep, configs=LISTED)
    hipsweep("run", sweep, *CASE, "--no-roofs", "--search", search, "-o", "out.h5")
    trials = hipsweep.rows("report", "out.h5", "--trials")
    assert {row["config"] for row in trials} == {
        "BLOCK=128,UNROLL=2",
        "BLOCK=64,UNROLL=1",
        "BLOCK=128,UNROLL=1",
    }
    assert hipsweep.rows("report", "out.h5")[0]["baseline_config"] == "BLOCK=128,UNROLL=2"


def test_a_list_goes_with_other_tunables_constraints_and_set(hipsweep):
    sweep = sweep_with(hipsweep, configs=LISTED, tunables={"OTHER": [1, 2, 3]})
    assert candidates(hipsweep, sweep) == 9
    assert candidates(hipsweep, sweep, "--set", "BLOCK=128,512", "--set", "OTHER=7") == 2
    sweep = sweep_with(hipsweep, configs=LISTED, constraints=["UNROLL == 1"])
    assert candidates(hipsweep, sweep) == 2


def test_an_unlisted_config_cannot_be_run(hipsweep):
    sweep = sweep_with(hipsweep, configs=LISTED)
    done = hipsweep("exec", sweep, *CASE, "--config", "BLOCK=64,UNROLL=2", status=2)
    assert "not one of the kernel's 'configs'" in done.stderr


def test_a_long_list_in_a_huge_product_is_counted_exactly(hipsweep):
    configs = [{"BLOCK": 64, "UNROLL": 1, "A": i, "B": -i, "C": 3 * i} for i in range(2000)]
    assert candidates(hipsweep, sweep_with(hipsweep, configs=configs)) == 2000


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"configs": [*LISTED, {"BLOCK": 64}]}, "this config lacks UNROLL"),
        ({"configs": [*LISTED, {"BLOCK": 64, "UNROL": 1}]}, "unknown tunable 'UNROL'"),
        ({"configs": ["BLOCK=64"]}, "write a config as"),
        ({"configs": []}, "from 1 to 20000 configs"),
        ({"configs": LISTED, "tunables": {"BLOCK": [64]}}, "already has its values"),
    ],
)
def test_a_bad_list_is_refused(hipsweep, keys, message):
    assert message in hipsweep("plan", sweep_with(hipsweep, **keys), status=2).stderr
