"""Convolution on a real GPU: NumPy, the sanitizers, and more than 2^31 elements."""

import os
import shutil

import pytest

import convs
from driver import BINARY

RANDOM_CASES = int(os.environ.get("HIPSWEEP_TEST_CONV_CASES", 42))
# With next to no cache to outgrow, the tensors have one copy and a sample few calls.
QUICKLY = ["--no-roofs", "--cache-bytes", "1024", "--timer", "stream"]


def ways_for(gpu):
    return convs.PORTABLE_WAYS | (convs.HOPPER_WAYS if gpu["arch"] == "sm_90a" else {})


def tune(hipsweep, cases, *args, launcher=()):
    """The trials, which must all be right."""
    sweep = hipsweep.write("s.yaml", {"op": "conv", "cases": cases})
    command = [*launcher, str(BINARY), "run", str(sweep), "-o", "r.h5", *QUICKLY, *args]
    done = hipsweep(command=command, status=None)
    trials = hipsweep.rows("report", "r.h5", "--trials", status=None)
    failed = [trial for trial in trials if trial["status"] != "ok"]
    assert [(t["case"], t["kernel"], t["config"], t["reason"]) for t in failed] == []
    assert done.returncode == 0, done.stdout + done.stderr
    return trials, done


def one_case_a_way(hipsweep, gpu):
    return [
        {"name": name, **way.case, "kernels": [way.descriptor(hipsweep).name]}
        for name, way in ways_for(gpu).items()
    ]


@pytest.mark.parametrize("name", convs.PORTABLE_WAYS | convs.HOPPER_WAYS)
def test_each_way_through_a_kernel_agrees_with_numpy(hipsweep, gpu, name):
    if name not in ways_for(gpu):
        pytest.skip("needs Hopper")
    way = ways_for(gpu)[name]
    kernel = ["--kernel", way.descriptor(hipsweep)]
    convs.check_against_numpy(hipsweep, way.case, *kernel, poisoned=way.case["dtype"] != "i8")


def test_candidates_of_random_cases_verify(hipsweep):
    seeds = range(RANDOM_CASES)
    cases = [convs.random_case(seed, 2000) for seed in seeds[::2]]
    cases += [convs.random_tuned_case(seed, 10 ** (2 + seed // 6 % 3)) for seed in seeds]
    tune(hipsweep, cases, "--search", "random", "--budget", "5")


@pytest.mark.parametrize("tool", ["memcheck", "racecheck"])
def test_every_kernel_is_clean_under_compute_sanitizer(hipsweep, gpu, tool):
    if gpu["backend"] != "cuda" or not shutil.which("compute-sanitizer"):
        pytest.skip("needs an NVIDIA GPU and compute-sanitizer")
    launcher = ["compute-sanitizer", "--tool", tool, "--target-processes", "all"]
    launcher += ["--kernel-name-exclude", "kns=support_", "--error-exitcode", "9"]
    cases = one_case_a_way(hipsweep, gpu)
    cases.append({**convs.random_case(1), "kernels": ["conv_plain"]})
    _, done = tune(hipsweep, cases, launcher=launcher)
    banner, summary = (line for line in done.stdout.splitlines() if line.startswith("========="))
    assert "SUMMARY: 0 " in summary


def test_cases_past_2_to_the_32_elements_verify(hipsweep, gpu):
    if int(gpu["memory_bytes"]) < 70e9:
        pytest.skip("needs a GPU with 70 GB")
    wide = convs.layer(1030, 64, 8, [256, 256], [1, 2])
    readers = ["mma", "plain"] + (["wgmma", "halo"] if gpu["arch"] == "sm_90a" else [])
    kinds = [(wide, kernel) for kernel in readers]
    thin = convs.layer(1030, 64, 64, [256, 256], 2, g=64, stride=4)
    kinds += [(thin, "groups"), (thin, "depthwise")]
    kinds.append((convs.layer(520, 2, 64, [256, 256], 1), "stem"))
    cases = [{**case, "name": name, "kernels": [f"conv_{name}"]} for case, name in kinds]
    tune(hipsweep, cases, "--search", "exhaustive", "--budget", "1")
