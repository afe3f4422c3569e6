"""LogSumExp and AveragePool on a real GPU: NumPy, the sanitizers, and more than 2^31 elements."""

import math
import shutil

import pytest

import reductions
from on_gpu import SMALL, full_size_only
from reduction_paths import PAST_32_BITS, ways

# The small ways leave out one kernel, whose smallest is named here.
NAMES = [
    name
    for name, way in ways(4).items()
    if not SMALL or math.prod(way.case["shape"]) < 25000 or name == "pieces of strips"
]


def tune(hipsweep, cases, *args):
    hipsweep("run", hipsweep.write("s.yaml", {"cases": cases}), "-o", "r.h5", "--no-roofs", *args)
    trials = hipsweep.rows("report", "r.h5", "--trials")
    assert [trial for trial in trials if trial["status"] != "ok"] == []


@pytest.mark.parametrize("name", NAMES)
def test_each_way_through_a_kernel_agrees_with_numpy(hipsweep, gpu, name):
    way = ways(int(gpu["compute_units"]))[name]
    reductions.check_against_numpy(hipsweep, way.case, *way.args())


@full_size_only
def test_every_candidate_of_random_cases_verifies(hipsweep):
    seeds = range(4 * reductions.SEEDS)
    cases = [reductions.random_logsumexp(seed, 10 ** (3 + seed % 5)) for seed in seeds]
    tune(hipsweep, cases + [reductions.random_avgpool(seed) for seed in seeds])


def test_some_candidates_of_small_random_cases_verify(hipsweep):
    cases = [reductions.random_logsumexp(seed, 1000) for seed in (0, 4, 8)]
    tune(hipsweep, [*cases, reductions.random_avgpool(1)], "--search", "random", "--budget", 2)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("tool", ["racecheck", "memcheck"])
def test_each_way_is_clean_under_compute_sanitizer(hipsweep, gpu, tool, name):
    if gpu["backend"] != "cuda" or not shutil.which("compute-sanitizer"):
        pytest.skip("needs an NVIDIA GPU and compute-sanitizer")
    way = ways(int(gpu["compute_units"]))[name]
    launcher = ["compute-sanitizer", "--tool", tool, "--target-processes", "all"]
    launcher += ["--kernel-name-exclude", "kns=support_", "--log-file", "sanitizer.log"]
    reductions.check_against_numpy(hipsweep, way.case, *way.args(), launcher=launcher)
    assert "SUMMARY: 0 " in (hipsweep.folder / "sanitizer.log").read_text()


def gigabytes_for(way):
    """One case has 900 million outputs, and its reference a workspace of 16 bytes for each."""
    return 100 if way.case["shape"] == [5, 300001, 3001] else 80


@full_size_only
@pytest.mark.parametrize("gigabytes", [80, 100])
def test_cases_past_2_to_the_31_elements_verify(hipsweep, gpu, gigabytes):
    if int(gpu["memory_bytes"]) < gigabytes * 1e9:
        pytest.skip(f"needs a GPU with {gigabytes} GB")
    cases = [way.alone() for way in PAST_32_BITS if gigabytes_for(way) == gigabytes]
    tune(hipsweep, cases, "--search", "exhaustive", "--budget", "1")
