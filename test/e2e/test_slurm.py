"""The shipped batch scripts, on a real Slurm cluster with the cpu worker."""

import csv

import pytest

from driver import BINARY, ROOT
from scripted import all_trials, prepare, table, trials_of, wait_for
from slurm_cluster import Cluster, why_unavailable

SCRIPTS = ROOT / "slurm"
ALL_GPUS = ["--nodes=2", "--ntasks-per-node=2"]
CPU = ["--backend", "cpu"]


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
    cluster("scancel", "--partition=gpu")
    for log in hipsweep.folder.glob("slurm-*.out"):
        print(log.name, log.read_text())


@pytest.mark.parametrize(
    "launch",
    [
        ["srun", "--mpi=pmix", *ALL_GPUS, "--gpus-per-task=1"],
        ["srun", "--mpi=pmix", *ALL_GPUS, "--gpus-per-node=2"],
        ["salloc", "--quiet", *ALL_GPUS, "--gpus-per-node=2", "mpirun", "--bind-to", "none"],
    ],
)
def test_each_rank_gets_its_own_gpu(slurm, launch):
    rows = csv.DictReader(slurm(*launch, BINARY, "devices", *CPU, "--format", "csv").splitlines())
    assert sorted((row["host"], row["pci"]) for row in rows) == [
        (node, f"cpu:{gpu}") for node in ("n1", "n2") for gpu in range(2)
    ]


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
        ("srun --mpi=pmix", ["--ntasks=2", "--nodes=2"], ["--batch"]),
        ("srun --mpi=pmix", ["--ntasks=2", "--nodes=2"], []),
        ("mpirun --bind-to none", [*ALL_GPUS, "--gpus-per-node=2"], ["--batch"]),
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


def test_a_job_whose_rank_is_killed_requeues_itself(cluster, slurm, hipsweep):
    prepare(hipsweep, 1, 6, acts={3: "kill_rank"})
    script = SCRIPTS / "gemm.sbatch"
    job = slurm(
        "sbatch",
        "--parsable",
        "--ntasks=2",
        "--nodes=2",
        script,
        "sweep.yaml",
        *CPU,
        "-o",
        "out.h5",
    )
    wait_for((hipsweep.folder / "killed-once").exists, "the rank's end")
    wait_for(lambda: cluster.job(job)["JobState"] == "PENDING", "the requeue", 60)
    cluster.restart_soon(job)
    assert cluster.wait_for_end(job)["JobState"] == "COMPLETED"
    assert trials_of(hipsweep) == all_trials(1, 6)
    assert sorted(p.name for p in hipsweep.folder.glob("out.*")) == ["out.h5", "out.winners.yaml"]
