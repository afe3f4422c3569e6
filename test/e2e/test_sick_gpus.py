"""A GPU that fails where others do not is retired. test/unit/test_sick_gpus.c has more kinds."""

import re

import pytest
import test_external

from driver import mpmd
from scripted import ACTS, all_trials, prepare, table, trials_of

FASTEST = 3


def prepare_cases(hipsweep, cases=4):
    return [*prepare(hipsweep, cases, 4, time_us=f"ID == {FASTEST} ? 10 : 100 + ID"), "--no-roofs"]


def flaky(act="wrong", **settings):
    settings = {"rate": 1, "act": ACTS.index(act), **settings}
    return {f"FLAKY_{name.upper()}": value for name, value in settings.items()}


def winners(hipsweep, result="out.h5"):
    return {(row["config"], row["basis"]) for row in hipsweep.rows("report", result)}


def retired(hipsweep):
    rows = hipsweep.rows("report", "out.h5", "--devices")
    return {int(row["rank"]): row["retired"] for row in rows if row["retired"]}


@pytest.mark.parametrize(
    ("rank", "fault", "reason"),
    [
        (0, {}, r"scripted ID=\d in c\d \(wrong: "),
        (2, {"id": -1}, r"\(wrong: "),
        (1, {"id": -1, "act": "crash"}, r"the reference in c\d \(crashed: "),
    ],
    ids=["corrupts candidates", "corrupts the reference", "crashes in the reference"],
)
def test_a_sick_gpu_is_retired_and_decides_nothing(hipsweep, rank, fault, reason):
    run = prepare_cases(hipsweep)
    done = hipsweep(*run, ranks=3, env=flaky(rank=rank, **fault))
    assert re.search(rf"retired the GPU of rank {rank} .*{reason}", done.stderr)
    assert list(retired(hipsweep)) == [rank] and re.search(reason, retired(hipsweep)[rank])
    assert winners(hipsweep) == {(f"ID={FASTEST}", "final")}
    assert trials_of(hipsweep) == all_trials(4, 4)
    for name in ("trials", "anchors", "heats", "finals"):
        for row in table(hipsweep.folder / "out.h5", name):
            assert row["status"] == "ok" and row["rank"] != rank


def test_an_external_program_that_crashes_on_one_gpu_loses_no_solution(hipsweep):
    run = test_external.prepare(hipsweep, test_external.THREE, cases=3)
    hipsweep(command=mpmd(([], run), (["CRASHES_ON=b"], run), ([], run)))
    assert list(retired(hipsweep)) == [1] and winners(hipsweep) == {("SOLUTION=b", "final")}
    assert test_external.statuses(hipsweep) == sorted(3 * [(f"SOLUTION={s}", "ok") for s in "abc"])


def test_a_racy_kernel_is_put_out_and_the_rank_that_saw_it_fail_is_named(hipsweep):
    hipsweep(*prepare_cases(hipsweep), ranks=3, env=flaky(id=FASTEST, rate=0.15))
    assert retired(hipsweep) == {} and winners(hipsweep) == {("ID=0", "final")}
    failures = hipsweep.rows("report", "out.h5", "--failures")
    rows = [row for row in hipsweep.rows("report", "out.h5", "--trials") if row["status"] != "ok"]
    assert [(row["config"], row["confirmed"]) for row in rows] == 4 * [(f"ID={FASTEST}", "1")]
    assert {(row["case"], row["rank"]) for row in rows} <= {
        (row["case"], row["rank"]) for row in failures
    }


def test_ranks_that_share_a_gpu_do_not_confirm_each_other(hipsweep):
    run = prepare_cases(hipsweep, 1)
    env = {"HIPSWEEP_CPU_DEVICES": 1, **flaky(id=FASTEST)}
    hipsweep(*run, "--share-gpu", ranks=2, env=env)
    rows = hipsweep.rows("report", "out.h5", "--trials")
    assert (rows[FASTEST]["status"], rows[FASTEST]["confirmed"]) == ("wrong", "0")


def test_a_second_gpu_repairs_what_a_lone_sick_one_recorded(hipsweep):
    run = prepare_cases(hipsweep, 2)
    hipsweep(*run, env=flaky(id=FASTEST))
    assert winners(hipsweep) == {("ID=0", "final")}
    hipsweep(*run, "-o", "good.h5", env={"SLURMD_NODENAME": "another"})
    hipsweep("merge", "out.h5", "good.h5", "-o", "all.h5")
    assert {config for config, _ in winners(hipsweep, "all.h5")} == {f"ID={FASTEST}"}
    hipsweep(*run, "--resume", ranks=2)
    assert winners(hipsweep) == {(f"ID={FASTEST}", "final")}
