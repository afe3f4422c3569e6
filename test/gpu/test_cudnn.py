"""cuDNN in the worker."""

import collections

import pytest

LAYER = {"n": 4, "c": 32, "k": 64, "input": [14, 18], "filter": 3, "pad": 1, "dtype": "f16"}
FIRST = {**LAYER, "layout": "ngchw"}
TRANSPOSED = {**LAYER, "filter": [4, 3], "stride": 2, "output_pad": [0, 1], "transposed": True}
SHAPES = {
    "last": LAYER,
    "first": {**FIRST, "filter": [3, 2], "stride": [2, 1], "dtype": "bf16"},
    "pointwise": {**FIRST, "filter": 1, "pad": 0},
    "line": {**FIRST, "input": [100], "dilation": 2},
    "volume": {**FIRST, "input": [5, 6, 7], "filter": [2, 3, 1], "pad": [0, 1, 0]},
    "groups": {**LAYER, "g": 4},
    "depthwise": {**FIRST, "g": 32, "k": 32},
    "transposed": TRANSPOSED,
    "f32": {**FIRST, "dtype": "f32"},
    "tf32": {**LAYER, "dtype": "f32", "compute": "tf32"},
}
FUSED = {
    "bias": {**LAYER, "bias": True},
    "relu": {**FIRST, "bias": True, "activation": "relu"},
    "gelu": {**LAYER, "bias": True, "activation": "gelu"},
    "swish": {**LAYER, "activation": "swish", "dtype": "bf16"},
    "transposed": {**TRANSPOSED, "stride": 1, "output_pad": 0, "bias": True, "activation": "relu"},
    "uneven": {**LAYER, "stride": 2, "pad_begin": 0},
}
RUN = ["run", "sweep.yaml", "-o", "out.h5", "--kernel", "cudnn", "--no-roofs", "--load", "burst"]
EXEC = ["exec", "sweep.yaml", "--kernel", "cudnn"]


@pytest.fixture(autouse=True)
def has_library(gpu):
    if "cudnn" not in gpu["libraries"]:
        pytest.skip("this GPU's worker has no cuDNN")


def write_sweep(hipsweep, cases):
    cases = [{"name": name, **case} for name, case in cases.items()]
    hipsweep.write("sweep.yaml", {"op": "conv", "cases": cases})


def tune(hipsweep, cases, *options, configs):
    """The trials, of which none may crash."""
    write_sweep(hipsweep, cases)
    hipsweep(*RUN, *options, env={"HIPSWEEP_LIBRARY_CONFIGS": configs}, status=None)
    rows = hipsweep.rows("report", "out.h5", "--trials", status=None)
    print(collections.Counter((row["case"], row["status"]) for row in rows))
    for row in rows:
        if row["status"] != "ok":
            print(row["case"], row["config"], row["status"], row["reason"])
    assert not [row for row in rows if row["status"] in ("crashed", "timeout")]
    return rows


def verified(rows):
    return {row["case"] for row in rows if row["status"] == "ok"}


@pytest.mark.parametrize("direction", ["fwd", "bwd", "wrw"])
def test_each_kind_of_layer_verifies(hipsweep, direction):
    rows = tune(hipsweep, SHAPES, f"--set=direction={direction}", configs=6)
    assert verified(rows) == set(SHAPES)


def test_fused_layers_and_uneven_padding_verify(hipsweep):
    assert verified(tune(hipsweep, FUSED, "--timeout", 2, configs=2)) == set(FUSED)


def test_the_list_goes_from_picks_to_other_knobs_and_engines(hipsweep):
    rows = tune(hipsweep, {"a": LAYER}, configs=48)
    picks = [row["config"] for row in rows if row["config"].startswith("PICK=")]
    others = [row["config"] for row in rows if row["status"] == "ok" and row["config"] not in picks]
    assert len(rows) == 48 and len(picks) >= 10
    assert any("," in config for config in others) and any("," not in config for config in others)
    (winner,) = hipsweep.rows("report", "out.h5")
    assert winner["baseline_config"].startswith("PICK=0,")


def test_f32_gets_no_engine_of_tf32(hipsweep):
    write_sweep(hipsweep, {"a": SHAPES["tf32"]})
    (pick,) = hipsweep.rows(*EXEC)
    engine = pick["config"].removeprefix("PICK=0,")
    done = hipsweep(*EXEC, "--set", "compute=f32", "--config", engine, status=1)
    assert "cuts the inputs' precision" in done.stdout + done.stderr


def test_a_config_alone_selects_the_plan_again(hipsweep):
    write_sweep(hipsweep, {"a": LAYER})
    (pick,) = hipsweep.rows(*EXEC)
    label, *settings = pick["config"].split(",")
    assert label == "PICK=0"
    # Written otherwise, it matches none of the listed configs, and so is built from its settings.
    (again,) = hipsweep.rows(*EXEC, "--config", ",".join(settings).replace("ENGINE=", "ENGINE=0"))
    assert "PICK" not in again["config"]
    assert again["error_share"] == pick["error_share"]


def test_a_parameter_that_it_cannot_honour_leaves_it_no_candidate(hipsweep):
    cases = {"a": {**LAYER, "g": 2, "layout": "gnhwc"}, "b": {**LAYER, "dtype": "i8"}}
    assert [row["status"] for row in tune(hipsweep, cases, configs=2)] == ["unsupported"] * 2
