"""Verifying and timing against a real device's memory, caches and clocks."""

import pytest

import measured
from on_gpu import full_size_only


def test_each_fault_is_blamed_on_its_candidate_and_no_other(hipsweep, small):
    """An emulator's times are noise, so any candidate may be dropped as a clear loser before its
    first sample. There, the fault that needs a sample is left to the next test."""
    left_out = ["changes_reference", *(["changes_input_later"] if small else [])]
    faults = [act for act in measured.TRIAL_FAULTS if act not in left_out]
    measured.check_each_fault_is_blamed_on_its_candidate(hipsweep, faults)


def test_an_input_that_is_changed_only_in_a_sample_is_found(hipsweep):
    """The first candidate has no leader to lose to, so it is always sampled."""
    measured.twice(hipsweep, ["changes_input_later", "right"])
    faulty, right = measured.run(hipsweep)
    assert (faulty["status"], faulty["reason"]) == ("wrong", "changed input x")
    assert right["status"] == "ok"


@full_size_only
def test_a_kernel_that_updates_in_place_gets_fresh_inputs_for_every_call(hipsweep):
    measured.check_in_place_kernel(hipsweep, [50, 2_000_000])


@full_size_only
@pytest.mark.parametrize("timer", ["graph", "stream"])
def test_kernels_that_wait_a_known_time_measure_it(hipsweep, timer):
    known_us = [5, 50, 500, 5000]
    measured.twice(hipsweep, ["right"] * len(known_us), known_us)
    got_us = measured.times_us(measured.run(hipsweep, "--timer", timer, "--cache", "hot"))
    # Each has the same launch, clearing of a workspace and twenty dependent loads.
    extra_us = [got - known for got, known in zip(got_us, known_us, strict=True)]
    print(extra_us)
    assert min(extra_us) > 0
    assert max(extra_us) - min(extra_us) < 3


@full_size_only
def test_a_cold_time_does_not_depend_on_the_size_of_the_flush(hipsweep, gpu):
    cache_bytes = int(gpu["cache_bytes"])
    measured.copy(hipsweep, [cache_bytes // 4096, cache_bytes // 32])
    cold = measured.times_us(measured.run(hipsweep))
    doubled = measured.times_us(measured.run(hipsweep, "--cache-bytes", 2 * cache_bytes))
    hot = measured.times_us(measured.run(hipsweep, "--cache", "hot"))
    print(cold, doubled, hot)
    assert doubled == pytest.approx(cold, rel=0.04)
    assert all(h < 0.95 * c for h, c in zip(hot, cold, strict=True))


@full_size_only
def test_a_wrong_element_beyond_four_billion_is_found(hipsweep, gpu):
    n = (1 << 32) + (1 << 20)
    if int(gpu["memory_bytes"]) < 11 * n:
        pytest.skip("the GPU is too small")
    measured.copy(hipsweep, [n], 2, "i8", spoiled="ID == 0 ? n - 16 : -1")
    spoiled, right = measured.run(hipsweep)
    assert spoiled["reason"].startswith(f"y[{n - 16}]: got 112, want ")
    assert right["status"] == "ok"


@full_size_only
def test_a_case_too_large_for_memory_gets_a_row_and_the_rest_go_on(hipsweep, gpu):
    # It would just fit if the runtime and the guard bands took nothing.
    tight = (int(gpu["memory_bytes"]) - 2 * int(gpu["cache_bytes"])) // 64 * 4
    measured.copy(hipsweep, [64, tight, 1 << 40])
    rows = measured.run(hipsweep, status=1)
    assert [row["status"] for row in rows] == ["ok", "unsupported", "unsupported"]


def test_selftest_passes(hipsweep, small):
    print(hipsweep("selftest", *(["--skip", "timer"] if small else [])).stdout)


def test_a_candidate_that_cannot_be_launched_costs_one_row(hipsweep):
    measured.check_refusals_cost_one_row_each(hipsweep)
