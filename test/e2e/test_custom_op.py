"""`op: custom`, through the example that docs/guides/own-kernel.md explains."""

import re
import shlex
import shutil

import h5py
import numpy as np
import pytest

from driver import ROOT
from pages import blocks

EXAMPLE = ROOT / "examples/rmsnorm"
TUTORIAL = "guides/own-kernel.md#a-kernel-for-a-new-op"
ONE_CANDIDATE = ("--backend", "cpu", "--case", "odd-f32")


@pytest.fixture
def example(hipsweep):
    """Copies the example with replacements, each (file, old, new), and returns its sweep."""

    def copy(*replacements):
        folder = hipsweep.folder / "examples/rmsnorm"
        shutil.copytree(EXAMPLE, folder, dirs_exist_ok=True)
        for name, old, new in replacements:
            text = (folder / name).read_text()
            assert old in text
            (folder / name).write_text(text.replace(old, new, 1))
        return "examples/rmsnorm/sweep.yaml"

    return copy


NARROW = ("sweep.yaml", "axes:", "tunables: {BLOCK: 64, UNROLL: 1}\naxes:")


def run(hipsweep, sweep, *options, status=0):
    hipsweep("run", sweep, *ONE_CANDIDATE, "-o", "out.h5", *options, status=status)
    return hipsweep.rows("report", "out.h5", "--trials", status=None)


def test_the_tutorial_quotes_the_example():
    files = "".join(path.read_text() for path in sorted(EXAMPLE.iterdir()))
    quoted = blocks(TUTORIAL, "yaml|cpp")
    assert len(quoted) == 5 and all(block in files for block in quoted)


@pytest.mark.no_sanitizer
def test_the_tutorials_commands_tune_every_case(hipsweep, example):
    example()
    for line in blocks(TUTORIAL)[0].splitlines():
        _, *words = shlex.split(line)
        hipsweep(*words, *(["--backend", "cpu"] if words[0] == "run" else []))
    trials = hipsweep.rows("report", "rmsnorm.h5", "--trials")
    assert [trial["status"] for trial in trials] == ["ok"] * 22
    trial = next(trial for trial in trials if trial["case"] == "odd-bf16")
    time_us = float(trial["time_us"])
    assert (trial["op"], trial["dtype"]) == ("custom", "bf16")
    assert float(trial["tflops"]) * time_us * 1e6 == pytest.approx(5 * 37 * 1001, rel=0.01)
    assert float(trial["gbps"]) * time_us * 1e3 == pytest.approx(2 * 149 * 1001, rel=0.01)


def test_the_example_agrees_with_numpy(hipsweep, example):
    random = np.random.default_rng(1)
    x, residual = random.normal(size=(2, 37, 1001)).astype("f4")
    weight = random.normal(size=1001).astype("f4")
    with h5py.File(hipsweep.folder / "in.h5", "w") as file:
        file.update(x=x.ravel(), residual=residual.ravel(), weight=weight)
    hipsweep("exec", example(), *ONE_CANDIDATE, "--inputs", "in.h5", "--outputs", "out.h5")
    total = x.astype("f8") + residual
    expected = total / np.sqrt((total**2).mean(1, keepdims=True) + 1e-6) * weight
    with h5py.File(hipsweep.folder / "out.h5") as file:
        np.testing.assert_allclose(file["residual"][:], total.ravel(), rtol=1e-6)
        np.testing.assert_allclose(file["y"][:], expected.ravel(), rtol=1e-5)


def test_a_kernel_that_leaves_out_the_update_in_place_is_wrong(hipsweep, example):
    idle = ("rmsnorm.hip", "residual[start + col] = convert<TYPE>(sum);", "")
    [trial] = run(hipsweep, example(NARROW, idle), status=1)
    assert trial["status"] == "wrong" and "residual" in trial["reason"]


def test_a_compile_error_shows_the_users_file_and_line(hipsweep, example):
    lines = (EXAMPLE / "rmsnorm.hip").read_text().splitlines()
    number = next(i for i, line in enumerate(lines, 1) if "rsqrtf" in line)
    [trial] = run(hipsweep, example(NARROW, ("rmsnorm.hip", "rsqrtf", "nonsense")), status=1)
    assert trial["status"] == "compile_error"
    assert f"rmsnorm.hip:{number}" in trial["reason"]


def test_a_tighter_tolerance_is_checked_again_on_resume(hipsweep, example):
    assert [trial["status"] for trial in run(hipsweep, example(NARROW))] == ["ok"]
    exact = [("sweep.yaml", "? 1e-5", "? 0"), ("sweep.yaml", "absolute: 1e-6", "absolute: 0")]
    trials = run(hipsweep, example(NARROW, *exact), "--resume", status=1)
    assert "wrong" in [trial["status"] for trial in trials]


def test_a_mended_launch_of_the_reference_is_checked_again_on_resume(hipsweep, example):
    slip = ("sweep.yaml", "{f64: eps}", "{f64: 1}")
    assert run(hipsweep, example(NARROW, slip), status=1)[0]["status"] == "wrong"
    assert [trial["status"] for trial in run(hipsweep, example(NARROW), "--resume")] == ["ok"]


def test_lets_lists_choices_and_the_default_tolerance(hipsweep):
    hipsweep.write(
        "k.hip",
        """extern "C" __global__ void k(const float *x, OUT *y, int n) {
               for (int i = threadIdx.x; i < n; i += 64) y[i] = OUT(x[i]) * FACTOR / 3;
           }""",
    )
    sweep = """
        op: custom
        parameters: {shape: sizes, mode: {choices: [twice, thrice], default: twice}}
        let: {n: product(shape), factor: 'mode == "twice" ? 2 : 3'}
        tensors:
          x: {role: input, type: float32, shape: shape}
          y: {role: output, type: f32, shape: [n, 1e0]}
        shared: &shared
          source: k.hip
          launches: [{entry: k, grid: [1], block: [64], args: [x, y, {i32: n}]}]
        reference: {<<: *shared, defines: {OUT: '"double"', FACTOR: factor}}
        kernels:
          - {<<: *shared, name: right, defines: {OUT: '"float"', FACTOR: factor}}
          - {<<: *shared, name: close, defines: {OUT: '"float"', FACTOR: factor * 1.00001}}
        cases: [{shape: 3x5x7, mode: THRICE}]
    """
    hipsweep("run", hipsweep.write("s.yaml", sweep), "--backend", "cpu", "-o", "out.h5")
    trials = hipsweep.rows("report", "out.h5", "--trials")
    assert {row["kernel"]: row["status"] for row in trials} == {"right": "ok", "close": "wrong"}
    assert trials[0]["case"] == "custom-shape3x5x7-thrice"


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("rows: size", "rows: sise", "5: unknown kind 'sise'; did you mean 'size'?"),
        ("rows: size", "count: size", "5: every case has the key 'count'"),
        ("rows: size", "2rows: size", "5: '2rows' is not a name"),
        ("default: 1e-6", "default: tiny", "8: eps must be a finite number"),
        ("  weight:", "  cols:", "11: the name 'cols' is already in use"),
        ("role: both", "role: inout", "12: unknown role 'inout'"),
        ("type: dtype, shape: [cols]", "type: f61, shape: [cols]", "11: unknown type 'f61'"),
        ("shape: [cols]", "shape: [colz]", "11: .*'colz'"),
        ("shape: [cols]", "shape: [8 - cols]", "11: '8 - cols' must give integers"),
        ("role: output,", "role: output, scale: 2,", "13: an output has no scale"),
        ("role: output,", "role: output, tolerance: 1e-3,", "13: write a tolerance as"),
        ("flops: 5", "flops: -5", "14: .* must be zero or more"),
        ("flops:", "require: cols % 8 == 0\nflops:", "33: the op requires cols % 8 == 0"),
        ("rows: 37", "rows: 4e14", "32: the size of tensor x overflows"),
        ("  source: reference.hip", "  source: reference.hip\n  tunables: {A: [1]}", "18: a ref"),
    ],
)
def test_a_faulty_declaration_is_refused_with_its_line(hipsweep, example, old, new, expected):
    sweep = example(("sweep.yaml", old, new))
    message = hipsweep("plan", sweep, "--arch", "sm_80", status=2).stderr
    assert re.match(f"{sweep}:{expected}", message)
