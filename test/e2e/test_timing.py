"""What is inside a reported time and what is not. The device's clock is virtual, and exact."""

import shutil

import h5py
import numpy as np
import pytest

import measured
from driver import BINARY, BUILD, MPIRUN
from scripted import table

CPU = ["--backend", "cpu"]
LAUNCH_US = 0.01


@pytest.fixture(autouse=True)
def exact_times(hipsweep):
    hipsweep.env["HIPSWEEP_CPU_CLOCK"] = "virtual"


@pytest.mark.parametrize("timer", ["graph", "stream"])
def test_a_slow_host_is_not_in_the_time(hipsweep, timer):
    measured.twice(hipsweep, ["right"], [5])
    delay = {"HIPSWEEP_CPU_LAUNCH_DELAY_US": 100}
    rows = measured.run(hipsweep, *CPU, "--timer", timer, env=delay)
    assert measured.times_us(rows) == pytest.approx([5 + LAUNCH_US])
    assert table(hipsweep.folder / "out.h5", "trials")[0]["method"] == f"{timer}/cold"


@pytest.mark.parametrize("timer", [[], ["--timer", "graph"], ["--timer", "stream"]], ids=str)
def test_a_rank_that_starts_late_on_a_shared_gpu_skews_no_time(hipsweep, timer):
    times_us = [200 + 10 * i for i in range(6)]
    measured.twice(hipsweep, ["right"] * len(times_us), times_us)
    # This fills the compile cache, so that rank 0 is ready well before rank 1.
    alone = measured.times_us(measured.run(hipsweep, *CPU, *timer))
    worker = BINARY.with_name("hipsweep-worker-cpu")
    late = f'[ "$HIPSWEEP_RANK" != 1 ] || {{ sleep 1; rm -f crowd; }}\nexec "{worker}" "$@"\n'
    stand_in = hipsweep.write(f"bin/{worker.name}", f"#!/bin/sh\n{late}")
    stand_in.chmod(0o755)
    launch = [*MPIRUN, "-np", "2", shutil.copy(BINARY, stand_in.parent)]
    run = ["run", "sweep.yaml", "-o", "shared.h5", "--share-gpu", "--no-roofs", *CPU, *timer]
    env = {"HIPSWEEP_CPU_DEVICES": 1, "HIPSWEEP_CPU_CROWDED": hipsweep.write("crowd", "")}
    hipsweep(command=[*launch, *run], env=env)
    trials = table(hipsweep.folder / "shared.h5", "trials")
    assert alone == pytest.approx([time_us + LAUNCH_US for time_us in times_us])
    assert sorted(trial["time_us"] for trial in trials) == pytest.approx(alone)


@pytest.mark.parametrize("cache_bytes", [1 << 16, 1 << 17])
def test_eviction_is_outside_the_time_and_a_second_launch_inside(hipsweep, cache_bytes):
    measured.twice(hipsweep, ["right", "right"], [5, 7], then_us=[3, 0])
    rows = measured.run(hipsweep, *CPU, "--cache-bytes", cache_bytes)
    # An eviction is a launch, so one inside the time would show.
    assert measured.times_us(rows) == pytest.approx([8 + 2 * LAUNCH_US, 7 + 2 * LAUNCH_US])
    assert hipsweep.rows("report", "out.h5")[0]["config"] == "ID=1"


@pytest.mark.parametrize("cache", ["cold", "hot"])
def test_the_order_of_candidates_changes_neither_times_nor_winner(hipsweep, cache):
    for order in [[30, 10, 11, 20], [20, 11, 10, 30]]:
        measured.twice(hipsweep, ["right"] * 4, order)
        rows = measured.run(hipsweep, *CPU, "--cache", cache)
        assert measured.times_us(rows) == pytest.approx([t + LAUNCH_US for t in order])
        assert hipsweep.rows("report", "out.h5")[0]["config"] == f"ID={order.index(10)}"
        assert {t["method"] for t in table(hipsweep.folder / "out.h5", "trials")} == {
            f"graph/{cache}"
        }


def test_inputs_have_full_random_mantissas_and_are_the_same_for_all(hipsweep):
    measured.copy(hipsweep, [8192], 2)
    seen = []
    for config in ["ID=0", "ID=1"]:
        hipsweep("exec", "sweep.yaml", *CPU, "--config", config, "--outputs", "y.h5")
        with h5py.File(hipsweep.folder / "y.h5") as file:
            seen.append(file["y"][:].astype(np.float32))
    np.testing.assert_array_equal(*seen)
    for bit in [*range(23), 31]:
        assert np.mean(seen[0].view(np.uint32) >> bit & 1) == pytest.approx(0.5, abs=0.03)
    assert np.std(seen[0]) == pytest.approx(3**-0.5, rel=0.03)
    measured.run(hipsweep, *CPU)
    (case,) = table(hipsweep.folder / "out.h5", "cases")
    assert "uniform" in case["inputs"] and "seed" in case["inputs"]


@pytest.mark.parametrize("backend", ["cpu", "hip", "cuda"])
def test_with_no_device_all_ranks_fail_and_the_masks_are_printed(hipsweep, backend):
    if not (BUILD / "bin" / f"hipsweep-worker-{backend}").exists():
        pytest.skip(f"this build has no worker for a {backend} GPU")
    measured.twice(hipsweep, ["right"])
    # The first mask leaves one device, numbered 0, and so the second leaves none.
    masks = {"ROCR_VISIBLE_DEVICES": 1, "CUDA_VISIBLE_DEVICES": 99, "HIPSWEEP_CPU_DEVICES": 2}
    ranks = 2 if backend == "cpu" else None
    done = hipsweep("run", "sweep.yaml", "--backend", backend, ranks=ranks, env=masks, status=1)
    assert "ROCR_VISIBLE_DEVICES=1, HIP_VISIBLE_DEVICES unset" in done.stderr
    assert "CUDA_VISIBLE_DEVICES=99" in done.stderr
