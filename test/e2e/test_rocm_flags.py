"""The descriptors of ROCm's programs, against the real programs. Those read their arguments before
they need a GPU. Debian has no ckProfiler, so only its stand-in is tested."""

import os
import re
import subprocess

import pytest
import yaml

import external
from driver import ROOT

pytestmark = pytest.mark.no_sanitizer

HELP = {"hipblaslt-bench": ["--help"], "MIOpenDriver": ["conv", "--help"]}
REFUSAL = re.compile(r"is not defined|Not Found|Invalid|Illegal|requires a value|Missing", re.I)
NO_GPU = "no ROCm-capable device"
# Between them, these cases use every `when` of the two descriptors.
CASES = {
    "hipblaslt-bench": [
        "-m 8 -n 16 -k 24 -r f32_r --compute_type xf32_r --transB T --alpha -0.5 --beta 2",
        "-m 16 -n 16 -k 32 --a_type f8_fnuz_r --b_type bf8_fnuz_r -r bf16_r --scaleA 2 --scaleB 1 "
        "--bias_vector --bias_type f32_r --activation_type gelu --algo_method index "
        "--solution_index 7",
        "-m 32 -n 16 -k 32 -r f16_r --transA T --scaleC --scaleD --amaxD --scaleAlpha_vector "
        "--swizzleA --swizzleB",
        "-m 32 -n 32 -k 128 --transA T --a_type f4_r --b_type f4_r -r f32_r --scaleA 3 --scaleB 3",
    ],
    "MIOpenDriver": [
        "conv -n 2 -c 8 -k 4 -g 2 -H 9 -W 11 -y 3 -x 2 -p 1 -u 2 -j 2 -F 1",
        "convbfp16 -n 2 -c 8 -k 4 --in_layout NHWC --fil_layout NHWC --out_layout NHWC -F 2",
        "convfp16 -n 2 --spatial_dim 3 --in_d 6 --fil_d 2 --pad_d 1 --conv_stride_d 2 -F 4",
        "convint8 -n 3 -F 1",
    ],
}


def descriptor_of(program):
    (path,) = ROOT.glob(f"kernels/*/{program}.yaml")
    return yaml.safe_load(path.read_text())


def output_of(rocm, program, *args):
    """Any GPU is hidden, so that nothing but the arguments is tested."""
    done = subprocess.run(
        [rocm / "bin" / program, *args],
        env={**os.environ, "ROCR_VISIBLE_DEVICES": "-1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        timeout=120,
    )
    return done.stdout


def flags_in(item):
    if isinstance(item, str):
        return {item} if re.fullmatch(r"--?[A-Za-z]\w*", item) else set()
    if isinstance(item, dict):
        return flags_in(list(item.values()))
    return set().union(*map(flags_in, item)) if isinstance(item, list) else set()


def test_every_shipped_program_is_accounted_for():
    descriptors = (path.read_text() for path in ROOT.glob("kernels/*/*.yaml"))
    programs = {name for text in descriptors for name in re.findall("^program: (.+)", text, re.M)}
    assert programs == {*HELP, "ckProfiler"}


@pytest.mark.parametrize("program", HELP)
def test_the_program_lists_each_flag_of_its_descriptor(rocm, program):
    rows = re.findall(r"^ *(--\w+) *\|?(-\S(?= ))?", output_of(rocm, program, *HELP[program]), re.M)
    descriptor = descriptor_of(program)
    used = flags_in([descriptor.get(key) for key in ("args", "features", "device_flag")])
    assert len(used) > 20
    assert used - {flag for row in rows for flag in row} == set()


@pytest.mark.parametrize("program", CASES)
def test_the_program_accepts_the_commands_that_it_is_given(hipsweep, rocm, program):
    """A run against the stand-in gives the commands of every stage."""
    external.install(hipsweep, program)
    hipsweep.write("given.log", "".join(f"{program} {line}\n" for line in CASES[program]))
    hipsweep("run", "given.log", "--kernel", program, *external.RUN, "--wave-size", 64)
    commands = [call["args"] for call in external.calls(hipsweep)]
    one_of_each_form = {(args[0], *sorted(flags_in(args))): args for args in commands}
    assert len(one_of_each_form) >= len(CASES[program])
    for args in one_of_each_form.values():
        said = output_of(rocm, program, *args)
        assert NO_GPU in said and not REFUSAL.search(said), (args, said)
    assert REFUSAL.search(output_of(rocm, program, *commands[-1], "--no_such_flag", "1"))
