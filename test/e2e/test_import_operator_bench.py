"""Operator benchmark files as inputs, and the keys that `import` keeps for them."""

import json
import re

import pytest

from imports import cases_of, refusal


def benchmark(**changes):
    case = {
        "name": "tiny",
        "preset": "smoke",
        "vars": {"w": 9},
        "attrs": {"kernel_shape": [2], "strides": [2], "ceil_mode": 1},
        "inputs": {"x": {"shape": [1, 2, 9], "dtype": "float16", "dist": "normal", "seed": 7}},
        "outputs": {"y": {"shape": [1, 2, 5], "dtype": "float16", "dist": "empty"}},
        "bench": {"primary": True, "metrics": [{"type": "bandwidth", "value": "args.w / 2 * 4"}]},
    }
    other = {**case, "name": "other", "preset": "stress"}
    document = {"op": "ai.onnx.AveragePool", "tunableSpace": {"WORKGROUP_SIZE": [64, 128]}}
    return json.dumps({**document, "cases": [case | changes, other]}, indent=1)


def test_an_operator_benchmark_keeps_all_that_it_says(hipsweep):
    [case] = cases_of(hipsweep, benchmark(), "--preset", "smoke")
    assert case == {
        "name": "tiny",
        "preset": "smoke",
        "primary": True,
        "shape": [1, 2, 9],
        "dtype": "f16",
        "kernel_shape": [2],
        "strides": [2],
        "ceil_mode": 1,
        "inputs": {"x": {"dist": "normal", "seed": 7}},
        "metrics": {"bandwidth": 18},
        "tunables": {"WORKGROUP_SIZE": [64, 128]},
    }


@pytest.mark.parametrize("dtype", ["f32", "f64"])  # no kernel runs the second
def test_inputs_are_kept_in_any_letter_case_and_the_last_value_counts(hipsweep, dtype):
    case = {"shape": [4, 8], "dtype": dtype, "inputs": {"X": {"seed": 7, "scale": 3}}}
    sweep = json.dumps({"op": "logsumexp", "inputs": {"x": {"scale": 2}}, "cases": [case]})
    [written] = cases_of(hipsweep, sweep)
    assert written["inputs"] == {"x": {"scale": 3, "seed": 7}}
    [written] = cases_of(hipsweep, sweep, "--set", "inputs.x.scale=5")
    assert written["inputs"] == {"x": {"scale": 5, "seed": 7}}


@pytest.mark.parametrize("value", ["0x40", "16x16"])
def test_a_tunables_value_with_an_x_stays_one_value(hipsweep, value):
    [case, _] = cases_of(hipsweep, benchmark().replace("64,", f'"{value}",'))
    assert case["tunables"] == {"WORKGROUP_SIZE": f"{value},128"}
    [case, _] = cases_of(hipsweep, benchmark(), "--set", f"WORKGROUP_SIZE={value}")
    assert case["tunables"] == {"WORKGROUP_SIZE": value}


def test_a_misspelt_tunable_of_a_benchmark_gets_its_nearest_spelling(hipsweep):
    text = benchmark().replace("GROUP_SIZE", "GROUP_SIZ").replace("attrs", "Attrs")
    said = hipsweep("import", "-", stdin=text).stderr
    assert re.findall("no effect(.*)", said) == ["; did you mean 'WORKGROUP_SIZE'?"]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"outputs": {"y": {"shape": [1, 2, 4]}}}, "declared as 1x2x4, but .* give 1x2x5"),
        ({"outputs": {"y": {"dtype": "float32"}}}, "dtype must be the input's"),
        ({"attrs": {"kernel_shape": [2], "stride": [2]}}, "did you mean 'strides'"),
        ({"attrs": {"kernel_shape": [2], "Strides": [2], "strides": [1]}}, "'strides' is repeated"),
        ({"Preset": "stress"}, "'Preset' is repeated"),
        ({"vars": {"width": 9}}, "args.w"),
        ({"vars": {"w": 1e308}}, "no finite result"),
    ],
)
def test_a_faulty_benchmark_is_refused_at_its_line(hipsweep, changes, message):
    hipsweep.write("pool.json", benchmark(**changes))
    assert re.search(
        rf"pool.json:\d+: .*{message}", hipsweep("import", "pool.json", status=2).stderr
    )


def test_only_a_sweep_can_have_axes(hipsweep):
    text = benchmark().replace('"cases"', '"axes": {"dtype": ["f32"]}, "cases"')
    assert "only a sweep can have 'axes'" in refusal(hipsweep, text)
