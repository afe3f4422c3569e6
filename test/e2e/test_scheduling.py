"""Which rank gets which GPU and which work, and who wins."""

import os
import pty
from collections import Counter

import pytest
import yaml

from driver import BINARY, MPIRUN, mpmd
from scripted import all_trials, descriptor, prepare, sweep, table, trials_of


@pytest.mark.parametrize("ranks", [None, 1, 2, 3, 7])
def test_every_trial_is_in_the_file_once(hipsweep, ranks):
    run = prepare(hipsweep, 3, 9, time_us="20 + abs(ID - n - 2)")
    winners = hipsweep.rows(*run, ranks=ranks)
    assert trials_of(hipsweep) == all_trials(3, 9)
    assert [(w["case"], w["config"], w["basis"]) for w in winners] == [
        (f"c{i}", f"ID={i + 3}", "final") for i in range(3)
    ]
    used = {row["rank"] for row in table(hipsweep.folder / "out.h5", "trials")}
    assert used == set(range(ranks or 1))
    assert sorted(p.name for p in hipsweep.folder.glob("out.*")) == ["out.h5", "out.winners.yaml"]


def test_the_winners_file_says_how_to_launch_and_what_was_gained(hipsweep):
    run = prepare(hipsweep, 1, 3, time_us="ID == 2 ? 100 : 200")
    done = hipsweep(*run, "--cache-bytes", 4096)
    assert [row["cache_bytes"] for row in table(hipsweep.folder / "out.h5", "devices")] == [4096]
    text = (hipsweep.folder / "out.winners.yaml").read_text()
    (winner,) = yaml.safe_load(text)["winners"]
    assert (winner["case"], winner["kernel"]) == ("c0", "scripted")
    assert winner["time_us"] == pytest.approx(100, rel=0.01)
    assert winner["speedup"] == pytest.approx(2, rel=0.01)
    assert "grid" in text and "block" in text
    assert "3 ok" in done.stderr


def test_more_ranks_than_work(hipsweep):
    hipsweep(*prepare(hipsweep, 1, 1), ranks=3)
    assert trials_of(hipsweep) == all_trials(1, 1)


@pytest.mark.no_sanitizer
@pytest.mark.parametrize("slowness, slow_ranks", [(1.1, [1]), (1.3, [0, 1, 2, 3])])
def test_the_best_wins_wherever_it_ran(hipsweep, slowness, slow_ranks):
    run = prepare(hipsweep, 1, 40, time_us="ID == 1 ? 90 : 100")
    holders = set()
    for slow in slow_ranks:
        env = {"SLOW_RANK": slow, "SLOW_FACTOR": slowness}
        done = hipsweep(*run, "--overwrite", ranks=4, env=env)
        (winner,) = hipsweep.rows("report", "out.h5")
        assert (winner["config"], winner["basis"]) == ("ID=1", "final")
        named = [line for line in done.stderr.splitlines() if "slower than its peers" in line]
        assert len(named) == 1 and f"rank {slow} " in named[0]
        trials = table(hipsweep.folder / "out.h5", "trials")
        holders |= {row["rank"] == slow for row in trials if row["config"] == "ID=1"}
    assert True in holders


def test_a_slow_gpu_is_named_when_ranks_tune_whole_cases(hipsweep):
    run = prepare(hipsweep, 40, 2, time_us="100 + 50 * ID")
    done = hipsweep(*run, ranks=3, env={"SLOW_RANK": 2, "SLOW_FACTOR": 1.2})
    assert done.stderr.count("slower than its peers") == 1
    relative = [row["relative_time"] for row in table(hipsweep.folder / "out.h5", "devices")]
    assert relative[2] == pytest.approx(1.2, rel=0.01)


def test_equal_candidates_tie_and_the_same_one_is_exported(hipsweep):
    run = prepare(hipsweep, 20, 3, time_us="ID == 0 ? 200 : 100")
    winners = hipsweep.rows(*run, env={"NOISE": 0.02})
    assert {w["config"] for w in winners} == {"ID=1"}
    assert sum("ID=2" in w["ties"] for w in winners) >= 19


def test_a_true_gap_of_five_percent_is_found_in_noise(hipsweep):
    run = prepare(hipsweep, 20, 3, time_us="ID == 2 ? 95 : 100")
    assert {w["config"] for w in hipsweep.rows(*run, env={"NOISE": 0.02})} == {"ID=2"}


def test_a_kernel_against_itself_scores_one(hipsweep):
    run = prepare(hipsweep, 1, 1)
    hipsweep.write("sweep.yaml", sweep(1, [descriptor(1, name="a"), descriptor(1, name="b")]))
    (winner,) = hipsweep.rows(*run, env={"NOISE": 0.02})
    assert float(winner["speedup"]) == pytest.approx(1, abs=0.02)
    assert [row["kernel"] for row in hipsweep.rows("report", "out.h5", "--trials")] == ["a", "b"]


def test_an_idle_rank_takes_over_from_a_stuck_one(hipsweep):
    run = prepare(hipsweep, 1, 40, acts={1: "hang"})
    hipsweep(*run, "--timeout", 4, ranks=2)
    trials = table(hipsweep.folder / "out.h5", "trials")
    (stuck,) = [row["rank"] for row in trials if row["status"] == "timeout"]
    assert Counter(row["rank"] for row in trials)[stuck] <= 5
    assert trials_of(hipsweep) == all_trials(1, 40)


def test_each_gpu_model_gets_every_case_and_its_own_winner(hipsweep):
    run = prepare(hipsweep, 2, 4, time_us="ID == wave_size / 32 ? 5 : 10")
    hipsweep(command=mpmd(*[([], [*run, "--wave-size", lanes]) for lanes in ("32", "64", "64")]))
    assert trials_of(hipsweep) == sorted(2 * all_trials(2, 4))
    winners = hipsweep.rows("report", "out.h5")
    assert sorted((w["case"], "gfx" in w["device"], w["config"]) for w in winners) == [
        (case, amd, f"ID={1 + amd}") for case in ("c0", "c1") for amd in (False, True)
    ]


@pytest.mark.parametrize(
    "masks, gpus",
    [
        ([None] * 3, [0, 1, 2]),
        (["2", "0", "1"], [2, 0, 1]),
        (["0,1", "2,3"] * 2, [0, 2, 1, 3]),
        (["0,1", "1,2", "2,3", "0"], [1, 2, 3, 0]),
    ],
)
def test_each_rank_gets_its_own_gpu_whatever_it_sees(hipsweep, masks, gpus):
    devices = ["devices", "--backend", "cpu", "--format", "csv"]
    ranks = [([f"ROCR_VISIBLE_DEVICES={mask}"] if mask else [], devices) for mask in masks]
    done = hipsweep(command=mpmd(*ranks), env={"HIPSWEEP_CPU_DEVICES": 4})
    assert [line.split(",")[5] for line in done.stdout.splitlines()[1:]] == [
        f"cpu:{gpu}" for gpu in gpus
    ]


def test_ranks_on_one_gpu_are_refused_or_take_turns(hipsweep):
    run = prepare(hipsweep, 1, 9, time_us="300 + 100 * ID")
    env = {"HIPSWEEP_CPU_DEVICES": 1, "EXCLUSIVE": 1, "SLEEP": 1, "HIPSWEEP_CPU_CLOCK": "real"}
    refused = hipsweep(*run, ranks=3, env=env, status=2)
    assert refused.stderr.count("ranks 0 and 1 are both on GPU cpu:0") == 1
    assert "--share-gpu" in refused.stderr and not list(hipsweep.folder.glob("out.*"))
    hipsweep(*run, "--share-gpu", ranks=3, env=env)
    assert trials_of(hipsweep) == all_trials(1, 9)
    assert not (hipsweep.folder / "overlap").exists()


def test_with_no_device_every_rank_fails_and_the_masks_are_shown(hipsweep):
    run = prepare(hipsweep, 1, 1)
    env = {"HIPSWEEP_CPU_DEVICES": 2, "ROCR_VISIBLE_DEVICES": 1, "CUDA_VISIBLE_DEVICES": 1}
    report_status = ["sh", "-c", '"$@"; echo "status $?"', "sh", str(BINARY)]
    done = hipsweep(command=[*MPIRUN, "-np", "2", *report_status, *run], env=env)
    assert done.stdout.split("\n")[:2] == ["status 1"] * 2
    for text in ("ROCR_VISIBLE_DEVICES=1", "CUDA_VISIBLE_DEVICES=1", "HIP_VISIBLE_DEVICES"):
        assert done.stderr.count(text) == 1


@pytest.mark.parametrize(
    "change, message",
    [
        (["--set", "n=0"], "--set: "),
        (["--timout", "3"], "did you mean '--timeout'"),
        (["-o", "sweep.yaml/out.h5"], "sweep.yaml/out.h5"),
        (["-o", ""], "--output: is empty"),
        (["--kernel", "typo.yaml"], "did you mean 'ID'"),
    ],
)
def test_bad_input_is_refused_once_and_before_tuning(hipsweep, change, message):
    run = prepare(hipsweep, 1, 1, acts={0: "crash"})
    hipsweep.write("typo.yaml", descriptor(1, time_us="IDD"))
    done = hipsweep(*run, *change, ranks=3, status=2)
    assert sum(message in line for line in done.stderr.splitlines()) == 1
    assert not list(hipsweep.folder.glob("out.*")) and not (hipsweep.folder / "crashes").exists()


def test_a_bad_cache_size_is_refused_and_a_bad_folder_named(hipsweep):
    run = prepare(hipsweep, 1, 1)
    done = hipsweep(*run, env={"HIPSWEEP_CACHE_SIZE": "lots"}, status=2)
    assert "HIPSWEEP_CACHE_SIZE" in done.stderr and not list(hipsweep.folder.glob("out.*"))
    done = hipsweep(*run, "--no-roofs", env={"HIPSWEEP_CACHE_DIR": "sweep.yaml/cache"})
    assert done.stderr.count("no binary will be kept") == 1


@pytest.mark.parametrize(
    "backend, env, cause",
    [
        ("cpu", {"CXX": "no-c++"}, "cannot run no-c++: No such file or directory; set CXX"),
        ("cpu", {"HIPSWEEP_DUTY": 7}, "HIPSWEEP_DUTY: must be"),
        ("hip", {"ROCM_PATH": "toolkit"}, "toolkit/lib/libamdhip64.so."),
        ("cuda", {"LD_LIBRARY_PATH": "toolkit/lib"}, "toolkit/lib/libcuda.so.1"),
    ],
)
def test_devices_names_what_keeps_a_worker_from_starting(hipsweep, backend, env, cause):
    if not BINARY.with_name(f"hipsweep-worker-{backend}").exists():
        pytest.skip(f"this build has no worker for a {backend} GPU")
    for name in ["libcuda.so.1", *(f"libamdhip64.so.{major}" for major in range(5, 12))]:
        hipsweep.write(f"toolkit/lib/{name}", "cut short")
    assert cause in hipsweep("devices", "--backend", backend, env=env, status=1).stderr


def test_mpirun_does_not_leave_one_rank_with_one_core(hipsweep):
    line = ["mpirun", "-np", "1", str(BINARY), "devices", "--backend", "cpu", "--format", "json"]
    (device,) = yaml.safe_load(hipsweep(command=line).stdout)
    assert device["cores"] == len(os.sched_getaffinity(0))


def test_progress_is_a_bar_on_a_terminal_and_lines_in_a_log(hipsweep):
    run = [*prepare(hipsweep, 1, 3, acts={1: "hang"}), "--overwrite"]
    log = hipsweep(*run, "--timeout", 6).stderr
    assert "1/3 trials, 0/1 cases" in log and " left\n" in log and "\r" not in log
    ours, theirs = pty.openpty()
    hipsweep(*run, "--timeout", 1, stderr=theirs)
    os.close(theirs)
    assert "\r[#####...........] 1/3 trials" in os.read(ours, 65536).decode()
    os.close(ours)
