"""The shipped batch scripts, on a real Slurm cluster with the cpu worker.

CI runs the tests that are marked `any_mpi` with MPICH as well.
"""

import contextlib
import csv
import os
import signal
import subprocess
from pathlib import Path

import pytest

from driver import BINARY, HAS_OPEN_MPI, ROOT
from scripted import all_trials, prepare, table, trials_of, wait_for
from slurm_cluster import Cluster, why_unavailable

SCRIPTS = ROOT / "slurm"
ALL_GPUS = ["--nodes=2", "--ntasks-per-node=2"]
CPU = ["--backend", "cpu"]
SRUN = ["srun", "--mpi=pmix" if HAS_OPEN_MPI else "--mpi=pmi2"]
MPIRUN = "mpirun --bind-to none"

# They test scripts, and other tests run the same commands under the sanitizers.
pytestmark = pytest.mark.no_sanitizer


@pytest.fixture(scope="module")
def cluster():
    if reason := why_unavailable():
        pytest.skip(reason)
    cluster = Cluster()
    try:
        cluster.wait_until_ready()
        yield cluster
    finally:
        cluster.stop()


@pytest.fixture
def slurm(cluster, hipsweep):
    """Runs a Slurm command in the test's folder, and shows the jobs' logs afterwards."""
    hipsweep.env.update(HIPSWEEP=str(BINARY), HIPSWEEP_CPU_DEVICES="2")
    yield lambda *command: cluster(*command, env=hipsweep.env, cwd=hipsweep.folder).strip()
    cluster("scancel", "--user=root")
    for log in hipsweep.folder.glob("slurm-*.out"):
        print(log.name, log.read_text())


@pytest.mark.any_mpi
@pytest.mark.parametrize(
    "launch",
    [
        [*SRUN, *ALL_GPUS, "--gpus-per-task=1"],
        [*SRUN, *ALL_GPUS, "--gpus-per-node=2"],
        ["salloc", "--quiet", *ALL_GPUS, "--gpus-per-node=2", *MPIRUN.split()],
    ],
)
def test_each_rank_gets_its_own_gpu(slurm, launch):
    rows = csv.DictReader(slurm(*launch, BINARY, "devices", *CPU, "--format", "csv").splitlines())
    assert sorted((row["host"], row["pci"]) for row in rows) == [
        (node, f"cpu:{gpu}") for node in ("n1", "n2") for gpu in range(2)
    ]


@pytest.mark.any_mpi
def test_tasks_that_mpi_does_not_join_are_refused(slurm, hipsweep):
    run = prepare(hipsweep, 1, 1)
    for plugin in ["none"] if HAS_OPEN_MPI else ["none", "cray_shasta"]:
        srun = ["srun", f"--mpi={plugin}", "--ntasks=2", BINARY, *run]
        said = slurm("sh", "-c", '"$@" 2>&1; echo "status $?"', "sh", *srun)
        assert "MPI did not join them" in said and " ".join(SRUN) in said
        assert said.endswith("status 2") and not list(hipsweep.folder.glob("out.*"))


@pytest.mark.any_mpi
def test_a_log_is_compiled_and_then_tuned_on_two_nodes(cluster, slurm, hipsweep):
    line = "hipblaslt-bench -m {} -n 8 -k 16 --precision f32_r\n"
    hipsweep.write("my model.log", line.format(16) + line.format(24))
    inputs = ["my model.log", *CPU, "--search", "random", "--budget", 2]
    compiling = slurm("sbatch", "--parsable", SCRIPTS / "compile.sbatch", *inputs)
    assert cluster.wait_for_end(compiling)["JobState"] == "COMPLETED"
    job = slurm("sbatch", "--parsable", *ALL_GPUS, SCRIPTS / "gemm.sbatch", *inputs)
    assert cluster.wait_for_end(job)["JobState"] == "COMPLETED"
    result = hipsweep.folder / "results/my model.h5"
    assert [(w["status"], w["basis"]) for w in hipsweep.rows("report", result)] == [
        ("ok", "final")
    ] * 2
    assert [(run["cluster"], run["slurm_job"]) for run in table(result, "runs")] == [
        ("private", job)
    ]
    assert sorted(row["host"] for row in table(result, "devices")) == ["n1", "n1", "n2", "n2"]


@pytest.mark.parametrize(
    "name, shrink",
    [
        ("logsumexp", ["--topk", 2]),
        ("resnet50", ["--topk", 1, "--set", "n=1,dtype=f16,c=8,k=8,input=7x7"]),
    ],
)
def test_the_shipped_sweeps_run(cluster, slurm, hipsweep, name, shrink):
    script = SCRIPTS / f"{name}.sbatch"
    job = slurm("sbatch", "--parsable", "--ntasks=2", script, *CPU, *shrink, "--budget", 2)
    assert cluster.wait_for_end(job)["JobState"] == "COMPLETED"
    assert {w["status"] for w in hipsweep.rows("report", f"results/{name}.h5")} == {"ok"}


@pytest.mark.parametrize(
    "launcher, size, target",
    [
        ("", ["--ntasks=2", "--nodes=2"], ["--batch"]),
        ("", ["--ntasks=2", "--nodes=2"], []),
        pytest.param(
            MPIRUN, [*ALL_GPUS, "--gpus-per-node=2"], ["--batch"], marks=pytest.mark.any_mpi
        ),
    ],
)
def test_a_signalled_job_requeues_itself_and_resumes(
    cluster, slurm, hipsweep, launcher, size, target
):
    prepare(hipsweep, 1, 12, acts={6: "hold"})
    hipsweep.env.update(HIPSWEEP_OUTPUT="out.h5", HIPSWEEP_LAUNCHER=launcher)
    hold = hipsweep.write("hold", "")
    hipsweep.write("out.h5", "to be overwritten, but only on the first start")
    inputs = ["sweep.yaml", *CPU, "--overwrite"]
    job = slurm("sbatch", "--parsable", *size, SCRIPTS / "gemm.sbatch", *inputs)
    wait_for(
        lambda: (hipsweep.folder / "held").exists() and len(trials_of(hipsweep)) >= 6, "trials"
    )
    slurm("scancel", *target, "--signal=USR1", job)
    wait_for(lambda: cluster.job(job)["JobState"] == "PENDING", "the requeue")
    before = len(table(hipsweep.folder / "out.h5", "trials"))
    assert 6 <= before < 12

    hold.unlink()
    cluster.restart_soon(job)
    ended = cluster.wait_for_end(job)
    assert (ended["JobState"], ended["Restarts"]) == ("COMPLETED", "1")
    assert trials_of(hipsweep) == all_trials(1, 12)
    runs = [row["run"] for row in table(hipsweep.folder / "out.h5", "trials")]
    assert runs.count(min(runs)) == before


def test_a_cancelled_job_and_one_with_bad_input_are_not_requeued(cluster, slurm, hipsweep):
    prepare(hipsweep, 1, 3, acts={2: "hold"})
    hipsweep.write("hold", "")
    job = slurm("sbatch", "--parsable", "--ntasks=1", SCRIPTS / "gemm.sbatch", "sweep.yaml", *CPU)
    wait_for((hipsweep.folder / "held").exists, "the candidate that waits")
    slurm("scancel", job)
    assert cluster.wait_for_end(job)["JobState"] == "CANCELLED"
    assert len(table(hipsweep.folder / "results/sweep.h5", "trials")) == 2

    job = slurm(
        "sbatch",
        "--parsable",
        "--ntasks=1",
        SCRIPTS / "gemm.sbatch",
        "sweep.yaml",
        *CPU,
        "--set",
        "n=0",
    )
    ended = cluster.wait_for_end(job)
    assert (ended["ExitCode"], ended["Restarts"]) == ("2:0", "0")

    hipsweep.env.update(HIPSWEEP="/mistyped/hipsweep")
    job = slurm("sbatch", "--parsable", "--ntasks=1", SCRIPTS / "gemm.sbatch", "sweep.yaml")
    assert cluster.wait_for_end(job)["ExitCode"] == "2:0"
    assert "cannot find /mistyped" in (hipsweep.folder / f"slurm-{job}.out").read_text()


def test_an_array_of_shards_is_merged(cluster, slurm, hipsweep):
    prepare(hipsweep, 7, 3)
    _, merge = slurm(SCRIPTS / "array.sh", "--ntasks=1", 3, "out.h5", "sweep.yaml", *CPU).split()
    assert cluster.wait_for_end(merge)["JobState"] == "COMPLETED"
    assert trials_of(hipsweep) == all_trials(7, 3)
    runs = table(hipsweep.folder / "out.h5", "runs")
    assert sorted(run["slurm_array_task"] for run in runs) == ["0", "1", "2"]


def test_the_health_job_fails_for_a_wrong_gpu(cluster, slurm, hipsweep):
    hipsweep.env.update(HIPSWEEP_CPU_CLOCK="virtual", HIPSWEEP_CPU_FAULT="skip:gemm_:50")
    script = SCRIPTS / "health.sbatch"
    job = slurm("sbatch", "--parsable", "--ntasks=2", "--nodes=2", script, "--backend", "cpu")
    assert cluster.wait_for_end(job)["JobState"] == "FAILED"
    assert "unhealthy: 2 of 2 GPUs" in (hipsweep.folder / f"slurm-{job}.out").read_text()


def test_a_job_whose_rank_is_killed_goes_on_with_all_its_nodes(cluster, slurm, hipsweep):
    prepare(hipsweep, 1, 6, acts={3: "kill_rank"})
    inputs = ["sweep.yaml", *CPU, "-o", "out.h5"]
    job = slurm("sbatch", "--parsable", "--ntasks=2", "--nodes=2", SCRIPTS / "gemm.sbatch", *inputs)
    ended = cluster.wait_for_end(job)
    assert (ended["JobState"], ended["Restarts"]) == ("COMPLETED", "0")
    assert [run["ranks"] for run in table(hipsweep.folder / "out.h5", "runs")] == [2, 2]
    assert trials_of(hipsweep) == all_trials(1, 6)
    assert sorted(p.name for p in hipsweep.folder.glob("out.*")) == ["out.h5", "out.winners.yaml"]


def start_and_hold(slurm, hipsweep, *submission, result="out.h5"):
    """Submits a sweep of 12 trials, and returns its job once it waits in the seventh."""
    prepare(hipsweep, 1, 12, acts={6: "hold"})
    hipsweep.write("hold", "")
    hipsweep.env.update(HIPSWEEP_OUTPUT="out.h5", HIPSWEEP_STALE_SECONDS="4")
    job = slurm("sbatch", "--parsable", *submission, "sweep.yaml", *CPU, "--overwrite")
    held = hipsweep.folder / "held"
    wait_for(lambda: held.exists() and len(trials_of(hipsweep, result)) >= 6, "trials")
    return job


def hosts_of_last_run(path):
    devices = table(path, "devices")
    last = max(row["run"] for row in devices)
    return sorted(row["host"] for row in devices if row["run"] == last)


THREE_NODES = ["--partition=all", "--nodes=3", "--ntasks=4"]


@pytest.mark.parametrize("is_noticed", [pytest.param(True, marks=pytest.mark.any_mpi), False])
def test_a_job_that_loses_a_node_ends_in_its_first_allocation(cluster, slurm, hipsweep, is_noticed):
    """Until Slurm notices, the old step keeps its cores and GPUs. Here it ends before that, by the
    death of rank 0, which leaves its lock behind."""
    job = start_and_hold(slurm, hipsweep, *THREE_NODES, SCRIPTS / "gemm.sbatch")
    with cluster.losing("n2"):
        if is_noticed:
            cluster.set_down("n2")
        else:
            ranks = [pid for pid, name in cluster.processes_of("n1").items() if name == "hipsweep"]
            os.kill(min(ranks), signal.SIGKILL)
        log = hipsweep.folder / f"slurm-{job}.out"
        wait_for(lambda: "going on with 2 of 3 nodes" in log.read_text(), "a new step")
        (hipsweep.folder / "hold").unlink()
        wait_for(lambda: cluster.job(job)["JobState"] != "RUNNING", "the job's end")
    ended = cluster.wait_for_end(job)
    assert (ended["JobState"], ended["Restarts"]) == ("COMPLETED", "0")
    assert trials_of(hipsweep) == all_trials(1, 12)
    assert hosts_of_last_run(hipsweep.folder / "out.h5") == ["n1", "n1", "n3"]
    assert len({row["run"] for row in table(hipsweep.folder / "out.h5", "trials")}) == 2


def test_a_shard_under_mpirun_goes_on_without_a_node_that_is_down(cluster, slurm, hipsweep):
    hipsweep.env.update(HIPSWEEP_LAUNCHER=MPIRUN)
    shard = [
        "--array=0",
        "--gpus-per-node=2",
        "--partition=all",
        "--nodes=3",
        "--ntasks-per-node=2",
    ]
    shard += [SCRIPTS / "shard.sbatch", 1, "out.h5"]
    job = start_and_hold(slurm, hipsweep, *shard, result="out.0.h5")
    with cluster.losing("n2"):
        cluster.set_down("n2")
        log = hipsweep.folder / f"slurm-{job}_0.out"
        wait_for(lambda: "going on with 2 of 3 nodes" in log.read_text(), "a new step")
        (hipsweep.folder / "hold").unlink()
        ended = cluster.wait_for_end(job)
    assert (ended["JobState"], ended["Restarts"]) == ("COMPLETED", "0")
    assert trials_of(hipsweep, "out.0.h5") == all_trials(1, 12)
    assert hosts_of_last_run(hipsweep.folder / "out.0.h5") == ["n1", "n1", "n3", "n3"]


def test_a_frozen_node_does_not_hold_up_the_job(cluster, slurm, hipsweep):
    hipsweep.env.update(HIPSWEEP_SILENCE_SECONDS="3")
    job = start_and_hold(slurm, hipsweep, "--nodes=2", "--ntasks=2", SCRIPTS / "gemm.sbatch")
    with cluster.losing("n2", signal.SIGSTOP):
        (hipsweep.folder / "hold").unlink()
        wait_for(lambda: cluster.job(job)["JobState"] != "RUNNING", "the job's end")
    ended = cluster.wait_for_end(job)
    assert (ended["JobState"], ended["Restarts"]) == ("COMPLETED", "0")
    assert trials_of(hipsweep) == all_trials(1, 12)


def runs_guard(cluster, node):
    for pid in cluster.processes_of(node):
        with contextlib.suppress(OSError):
            if b"\0guard\0" in Path(f"/proc/{pid}/cmdline").read_bytes():
                return True
    return False


def test_a_job_that_loses_its_batch_host_is_requeued(cluster, slurm, hipsweep):
    job = start_and_hold(slurm, hipsweep, "--nodes=2", "--ntasks=2", SCRIPTS / "gemm.sbatch")
    # squeue lists the guard's step before n1 has launched its task.
    wait_for(lambda: runs_guard(cluster, "n2"), "the guard")
    with cluster.losing("n1"):
        cluster.set_down("n1")
        (hipsweep.folder / "hold").unlink()
        wait_for(lambda: cluster.job(job)["JobState"] == "PENDING", "the requeue")
    slurm("scontrol", "update", f"JobId={job}", "StartTime=now+2")
    ended = cluster.wait_for_end(job)
    assert (ended["JobState"], ended["Restarts"]) == ("COMPLETED", "1")
    assert trials_of(hipsweep) == all_trials(1, 12)
    assert hosts_of_last_run(hipsweep.folder / "out.h5") == ["n1", "n2"]


def test_a_job_whose_steps_measure_nothing_gives_up(cluster, slurm, hipsweep):
    prepare(hipsweep, 1, 1)
    hipsweep.write("dies", '#!/bin/sh\necho "$*" >>steps\nexit 137\n').chmod(0o755)
    hipsweep.env.update(HIPSWEEP_LAUNCHER="./dies")
    inputs = ["sweep.yaml", "--overwrite"]
    job = slurm("sbatch", "--parsable", "--ntasks=1", SCRIPTS / "gemm.sbatch", *inputs)
    ended = cluster.wait_for_end(job)
    assert (ended["JobState"], ended["Restarts"]) == ("FAILED", "0")
    steps = (hipsweep.folder / "steps").read_text().splitlines()
    assert [step.split()[-1] for step in steps] == ["--overwrite"] * 4


def test_a_complete_result_with_no_winner_fails_the_job_at_once(cluster, slurm, hipsweep):
    prepare(hipsweep, 2, 1, acts={0: "wrong"})
    job = slurm("sbatch", "--parsable", "--ntasks=1", SCRIPTS / "gemm.sbatch", "sweep.yaml", *CPU)
    assert cluster.wait_for_end(job)["ExitCode"] == "1:0"
    assert len(table(hipsweep.folder / "results/sweep.h5", "runs")) == 1


CRAY = "MPI VERSION    : CRAY MPICH version 8.1.28.29 (ANL base 3.4a2)"
MPICH = "MPICH Version:\t4.2.0"
OPEN_MPI = "Open MPI v5.0.3"


@pytest.mark.parametrize(
    "library, default, offered, asked, plugin",
    [
        (CRAY, "cray_shasta", "cray_shasta pmi2 pmix", "", "cray_shasta"),
        (CRAY, "(null)", "cray_shasta pmi2", "", "cray_shasta"),
        (OPEN_MPI, "cray_shasta", "cray_shasta pmi2 pmix", "", "pmix"),
        (OPEN_MPI, "pmix_v3", "pmi2 pmix pmix_v3 pmix_v4", "", "pmix_v3"),
        (OPEN_MPI, "none", "pmi2 pmix", "none", "pmix"),
        (OPEN_MPI, "pmi2", "cray_shasta pmi2", "", "pmi2"),
        (OPEN_MPI, "pmix", "pmi2 pmix", "pmi2", "pmi2"),
        (MPICH, "pmix", "pmi2 pmix", "", "pmi2"),
        (MPICH, "none", "cray_shasta pmi2 pmix", "", "pmi2"),
    ],
)
def test_the_plugin_suits_the_site_and_the_mpi(hipsweep, library, default, offered, asked, plugin):
    programs = {
        "hipsweep": f"echo 'MPI: {library}'",
        "scontrol": f"echo 'MpiDefault              = {default}'",
        "srun": f'[ "$1" = --mpi=list ] && printf "\\t%s\\n" none {offered} || echo "$1"',
    }
    for name, text in programs.items():
        hipsweep.write(f"bin/{name}", f"#!/bin/sh\n{text}\n").chmod(0o755)
    path = f"{hipsweep.folder}/bin:/usr/bin:/bin"
    env = {"PATH": path, "HIPSWEEP_SCRIPTS": SCRIPTS, "SLURM_MPI_TYPE": asked}
    said = subprocess.check_output(["bash", SCRIPTS / "health.sbatch"], env=env, text=True)
    assert said == f"--mpi={plugin}\n"
