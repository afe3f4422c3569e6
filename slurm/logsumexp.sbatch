#!/bin/bash
# Tunes the LogSumExp sweep, one task a GPU. Arguments go to hipsweep run:
#   sbatch --ntasks=16 --cpus-per-task=8 slurm/logsumexp.sbatch --set dtype=bf16
#SBATCH --job-name=hipsweep-logsumexp
#SBATCH --gpus-per-task=1
#SBATCH --time=01:00:00
#SBATCH --signal=B:USR1@180
#SBATCH --no-kill
#SBATCH --requeue
#SBATCH --open-mode=append

# Slurm runs a copy of this script; job.sh lies beside the original, or in $HIPSWEEP_SCRIPTS.
original=$(scontrol show job "$SLURM_JOB_ID" | sed -n 's/^ *Command=//p')
scripts=${HIPSWEEP_SCRIPTS:-$(dirname "${original%%.sbatch*}")}
source "$scripts/job.sh" || exit 2

tune results/logsumexp.h5 "$sweeps/logsumexp.yaml" "$@"
