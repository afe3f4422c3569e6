#!/bin/bash
# Checks every GPU of the job, and fails if any is slow or wrong. Arguments go to hipsweep health:
#   sbatch --nodes=4 --ntasks-per-node=8 --cpus-per-task=4 slurm/health.sbatch --format csv
#SBATCH --job-name=hipsweep-health
#SBATCH --gpus-per-task=1
#SBATCH --time=00:05:00

# Slurm runs a copy of this script; job.sh lies beside the original, or in $HIPSWEEP_SCRIPTS.
original=$(scontrol show job "$SLURM_JOB_ID" | sed -n 's/^ *Command=//p')
scripts=${HIPSWEEP_SCRIPTS:-$(dirname "${original%%.sbatch*}")}
source "$scripts/job.sh" || exit 2

choose_launcher
exec "${launcher[@]}" "$hipsweep" health "$@"
