"""Tasks that a launcher starts, but that MPI leaves alone. test_slurm.py has them under srun."""

import pytest

from driver import BINARY, HAS_OPEN_MPI, MPIRUN

pytestmark = pytest.mark.any_mpi
DEVICES = ["devices", "--backend", "cpu"]


@pytest.mark.parametrize("command", ["run", "devices", "health", "roofline"])
def test_every_command_that_uses_mpi_refuses_them(hipsweep, command):
    refused = hipsweep(command, env={"SLURM_STEP_NUM_TASKS": 8}, status=2)
    assert "srun started several tasks (SLURM_STEP_NUM_TASKS=8)" in refused.stderr
    assert ("Open MPI" if HAS_OPEN_MPI else "MPICH") in refused.stderr and not refused.stdout


@pytest.mark.no_sanitizer
@pytest.mark.parametrize(
    "env, named",
    [
        ({"PMI_SIZE": 8, "SLURM_STEP_NUM_TASKS": 1}, "PMI_SIZE=8"),
        ({"OMPI_COMM_WORLD_SIZE": 2}, "OMPI_COMM_WORLD_SIZE=2"),
        ({"PALS_RANKID": 0, "PALS_LOCAL_SIZE": 4}, "PALS_LOCAL_SIZE=4"),
        ({"PALS_RANKID": 3, "PALS_LOCAL_SIZE": 1}, "PALS_RANKID=3"),
        ({"PALS_RANKID": 0, "SLURM_STEP_NUM_TASKS": 8}, "SLURM_STEP_NUM_TASKS=8"),
        ({"FLUX_JOB_SIZE": 16}, "FLUX_JOB_SIZE=16"),
    ],
)
def test_each_launchers_count_is_read(hipsweep, env, named):
    assert f"({named}), but MPI did not join" in hipsweep(*DEVICES, env=env, status=2).stderr


def test_one_task_is_accepted_inside_a_larger_step(hipsweep):
    step = {"SLURM_STEP_NUM_TASKS": 8}
    hipsweep(command=[*MPIRUN, "-np", "1", "env", "SLURM_STEP_NUM_TASKS=8", str(BINARY), *DEVICES])
    hipsweep(*DEVICES, env={**step, "FLUX_JOB_SIZE": 1})
    hipsweep("ops", env=step)

    # A command typed under srun --pty is alone, but one that srun --pty itself starts is not.
    pty = {**step, "SLURM_PTY_PORT": 1, "SLURM_TASK_PID": 1}
    hipsweep(*DEVICES, env=pty)
    as_task = ["sh", "-c", 'SLURM_TASK_PID=$$ exec "$@"', "sh", str(BINARY), *DEVICES]
    hipsweep(command=as_task, env=pty, status=2)
