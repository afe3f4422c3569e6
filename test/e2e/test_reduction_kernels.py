"""The LogSumExp and AveragePool kernels against NumPy, as a 32-lane and as a 64-lane GPU."""

import random
from collections import Counter

import pytest
import yaml

import reductions
from driver import ROOT
from machine_code import first_candidate, outline
from reduction_paths import PAST_32_BITS, ways

OPS = ("logsumexp", "avgpool")
CPU_COMPUTE_UNITS = 4
WAYS = ways(CPU_COMPUTE_UNITS)
# Between them, the two orders of fibers expose a missing barrier.
DEVICES = {
    32: (["--backend", "cpu", "--wave-size", "32"], {}),
    64: (["--backend", "cpu", "--wave-size", "64"], {"HIPSWEEP_CPU_ORDER": "reverse"}),
}


@pytest.mark.no_sanitizer
@pytest.mark.parametrize("lanes", DEVICES)
@pytest.mark.parametrize("name", WAYS)
def test_each_way_through_a_kernel_agrees_with_numpy(hipsweep, name, lanes):
    args, env = DEVICES[lanes]
    reductions.check_against_numpy(hipsweep, WAYS[name].case, *WAYS[name].args(), *args, env=env)


def read_yaml(path):
    return yaml.load(path.read_text(), yaml.CSafeLoader)


def tunables_by_kernel():
    paths = [path for op in OPS for path in (ROOT / "kernels" / op).glob("*.yaml")]
    descriptors = [read_yaml(path) for path in paths if path.stem != "reference"]
    return {descriptor["name"]: set(descriptor["tunables"]) for descriptor in descriptors}


@pytest.fixture(scope="module")
def shipped_winners():
    files = map(read_yaml, (ROOT / "results" / "h100").glob("*.winners.yaml"))
    return [winner for file in files for winner in file["winners"] if winner["op"] in OPS]


def test_those_ways_reach_every_kernel():
    assert set(tunables_by_kernel()) == {way.kernel for way in WAYS.values()}


def test_each_specialised_kernel_wins_several_shipped_cases(shipped_winners):
    """A tie with another kernel is no win. avgpool_windows stays because it runs any window."""
    wins = Counter(
        winner["kernel"]
        for winner in shipped_winners
        if all(tie["kernel"] == winner["kernel"] for tie in winner["ties"])
    )
    specialised = set(tunables_by_kernel()) - {"avgpool_windows"}
    assert {kernel: wins[kernel] for kernel in specialised if wins[kernel] < 3} == {}


def test_the_shipped_winners_name_only_kernels_and_tunables_that_exist(shipped_winners):
    named = {
        (candidate["kernel"], frozenset(candidate["config"]))
        for winner in shipped_winners
        for candidate in [winner, winner["baseline"], *winner["ties"]]
    }
    assert named == {(kernel, frozenset(names)) for kernel, names in tunables_by_kernel().items()}


@pytest.mark.parametrize(("arch", "compute_units"), [("gfx942", 304), ("sm_90a", 132)])
def test_the_cases_of_the_gpu_tests_are_open_to_their_kernels(hipsweep, arch, compute_units):
    cases = [way.alone() for way in [*ways(compute_units).values(), *PAST_32_BITS]]
    rows = hipsweep.rows("plan", hipsweep.write("s.yaml", {"cases": cases}), "--arch", arch)
    assert len(rows) == len(cases)
    assert [row["reason"] for row in rows if row["candidates"] == "0"] == []


@pytest.mark.no_sanitizer
def test_long_rows_are_split_among_blocks(hipsweep):
    cases = [way.alone() for name, way in WAYS.items() if name.startswith("split")]
    sweep = hipsweep.write("split.yaml", {"cases": cases})
    hipsweep(
        "run", sweep, "--backend", "cpu", "--search", "exhaustive", "--budget", 1, "-o", "r.h5"
    )
    trials = hipsweep.rows("report", "r.h5", "--trials")
    assert ["_merge " in trial["geometry"] for trial in trials] == [True] * 6


MERGED = {
    "avgpool_global": {"op": "avgpool", "shape": [1, 2, 1501, 1501], "kernel_shape": [1501, 1501]},
    "logsumexp_pieces": {"op": "logsumexp", "shape": [20_000_000, 3], "dims": [0]},
    "logsumexp_row": {"op": "logsumexp", "shape": [3, 20_000_001], "dims": [1], "dtype": "f16"},
}


@pytest.mark.no_sanitizer
@pytest.mark.parametrize("kernel", MERGED)
def test_a_merge_has_its_loads_in_flight_together_on_amd(hipsweep, kernel):
    case = {"dtype": "f32", **MERGED[kernel]}
    sweep = hipsweep.write("s.yaml", {"cases": [case]})
    code, _ = first_candidate(hipsweep, sweep, "gfx942", kernel, f"{case['op']}_merge")
    assert outline(code).startswith("LLLL")


@pytest.mark.no_sanitizer
@pytest.mark.parametrize("lanes", DEVICES)
@pytest.mark.parametrize("make", [reductions.random_logsumexp, reductions.random_avgpool])
def test_random_candidates_of_random_cases_agree_with_the_reference_and_numpy(
    hipsweep, make, lanes
):
    args, env = DEVICES[lanes]
    cases = {f"seed{seed}": make(seed) for seed in range(lanes, lanes + reductions.SEEDS)}
    sweep = hipsweep.write("s.yaml", {"cases": [{**c, "name": n} for n, c in cases.items()]})
    hipsweep("run", sweep, *args, "--search", "random", "--budget", 2, "-o", "r.h5", env=env)
    trials = hipsweep.rows("report", "r.h5", "--trials")
    assert [trial for trial in trials if trial["status"] != "ok"] == []
    assert {trial["case"] for trial in trials} == set(cases)
    for trial in trials:
        candidate = ["--kernel", trial["kernel"], "--config", trial["config"]]
        reductions.check_against_numpy(hipsweep, cases[trial["case"]], *candidate, *args, env=env)


@pytest.mark.no_sanitizer
@pytest.mark.parametrize("arch", ["gfx942", "sm_90a"])
@pytest.mark.parametrize("block", [None, 64, 256])
def test_every_case_has_a_few_candidates(hipsweep, arch, block):
    rng = random.Random(1)
    cases = [reductions.random_logsumexp(s, 10 ** rng.uniform(0, 9.7)) for s in range(300)]
    cases += [reductions.random_avgpool(seed) for seed in range(150)]
    for _ in range(60):
        plane = [round(10 ** rng.uniform(0, 3.5)) for _ in range(2)]
        shape = [1, round(10 ** rng.uniform(0, 3)), *plane]
        window = rng.choice([plane, [rng.randint(1, size) for size in plane]])
        cases.append({"op": "avgpool", "shape": shape, "kernel_shape": window, "dtype": "f16"})
    tunables = {"tunables": {"WORKGROUP_SIZE": [block]}} if block else {}
    rows = hipsweep.rows(
        "plan", hipsweep.write("s.yaml", {**tunables, "cases": cases}), "--arch", arch
    )
    assert len(rows) == len(cases)
    assert [row for row in rows if not 1 <= int(row["candidates"]) <= 32] == []
