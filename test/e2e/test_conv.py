"""The conv op: its parameters, its counts, its checks and its sweeps."""

import pytest
import yaml

import convs
from driver import ROOT

RESNET = ROOT / "sweeps" / "resnet50.yaml"


def tune(hipsweep, cases, *options, status=0):
    sweep = hipsweep.write("s.yaml", {"op": "conv", "cases": cases})
    env = {"HIPSWEEP_CPU_CLOCK": "virtual"}
    run = ["run", sweep, "-o", "r.h5", "--backend", "cpu", "--no-roofs", "--cache", "hot"]
    hipsweep(*run, *options, status=status, env=env)
    return hipsweep.rows("report", "r.h5", "--trials", status=None)


def test_the_reference_agrees_with_the_plain_kernel(hipsweep):
    """That one is checked against NumPy. The cases take both of the reference's ways."""
    cases = [convs.random_case(seed, 20) for seed in range(100, 104)]
    cases += [
        convs.layer(2, 38, 140, [2, 3, 7], [2, 1, 3], g=2, layout=layout, pad=1, stride=[1, 2, 2])
        for layout in convs.LAYOUTS
    ]
    trials = tune(hipsweep, cases, "--kernel", "conv_plain", "--budget", 1)
    assert [trial["status"] for trial in trials] == ["ok"] * len(cases)


def test_a_kernel_that_skips_one_tap_is_wrong(hipsweep):
    folder = ROOT / "kernels" / "conv"
    source = (folder / "plain.hip").read_text()
    hipsweep.write(
        "plain.hip", source.replace("bool inside = ", "bool inside = tap.width != 8 && ")
    )
    descriptor = (folder / "plain.yaml").read_text().replace("name: conv_plain", "name: lossy")
    kernel = hipsweep.write("lossy.yaml", descriptor)
    case = convs.layer(1, 4, 4, [300], 257, "bf16")
    trials = tune(hipsweep, [case], "--kernel", kernel, status=1)
    assert [trial["status"] for trial in trials] == ["wrong"]


def test_flops_and_bytes_count_as_in_ckprofiler(hipsweep):
    """Taps on the padding count, and so do inputs that the stride passes over."""
    case = convs.layer(2, 4, 6, [9, 9], 1, g=2, stride=3, pad=1, y_type="f32")
    (trial,) = tune(hipsweep, [case], "--kernel", "conv_plain", "--budget", 1)
    time_us = float(trial["time_us"])
    assert float(trial["tflops"]) * time_us * 1e6 == pytest.approx(2 * 2 * 6 * 16 * 2, rel=1e-3)
    size = 2 * 4 * 81 * 2 + 6 * 2 * 2 + 2 * 6 * 16 * 4
    assert float(trial["gbps"]) * time_us * 1e3 == pytest.approx(size, rel=1e-3)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"g": 3}, "not a multiple of g = 3"),
        ({"filter": 9}, "the filter spans 9 elements, but the padded input has 8"),
        ({"stride": [1, 2, 3]}, "stride has 3 values, but input has 2"),
        ({"input": [2, 2, 2, 2]}, "input has 4 values"),
    ],
)
def test_an_impossible_layer_is_refused(hipsweep, change, cause):
    case = convs.layer(1, 4, 4, [8, 8], 3) | change
    sweep = hipsweep.write("s.yaml", {"op": "conv", "cases": [case]})
    message = hipsweep("plan", sweep, "--arch", "gfx942", status=2).stderr
    assert "s.yaml:" in message and cause in message


def test_the_resnet_sweep_is_the_whole_network(hipsweep):
    one = ["--set", "n=1", "--set", "dtype=f16", "--arch", "gfx942"]
    assert len(hipsweep.rows("plan", RESNET, *one, "--preset", "ck")) == 20
    assert len(hipsweep.rows("plan", RESNET, *one)) == 23
    assert sum(case["count"] for case in yaml.safe_load(RESNET.read_text())["cases"]) == 53


def test_the_ck_preset_is_the_layers_of_the_script(hipsweep, reference_data):
    def layers(*args):
        rows = hipsweep.rows("plan", *args, "--set", "n=1", "--arch", "gfx942")
        return {tuple(row[name] for name in "c k input filter stride pad".split()) for row in rows}

    script = reference_data / "samples" / "ckprofiler" / "resnet50_expanded.txt"
    assert layers(RESNET, "--preset", "ck") == layers(script)


@pytest.mark.parametrize("arch", ["sm_80", "sm_90a", "gfx90a", "gfx942"])
def test_each_shipped_layer_has_a_few_candidates_on_each_gpu(hipsweep, arch):
    sweeps = [RESNET, ROOT / "sweeps" / "conv_grouped.yaml"]
    rows = hipsweep.rows("plan", *sweeps, "--set", "dtype=f16", "--arch", arch)
    assert [row["case"] for row in rows if not 3 <= int(row["candidates"]) <= 48] == []
