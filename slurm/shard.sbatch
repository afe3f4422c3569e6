#!/bin/bash
# One task of the job array that array.sh submits: tunes share I of N into NAME.I.h5.
#   sbatch --array=0-7 --ntasks=4 slurm/shard.sbatch 8 results/model.h5 model.log
#SBATCH --job-name=hipsweep-shard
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

shards=${1:?usage: sbatch --array=0-(N-1) shard.sbatch N NAME.h5 INPUT... [OPTION...]}
HIPSWEEP_OUTPUT=${2%.h5}.$SLURM_ARRAY_TASK_ID.h5
tune "$HIPSWEEP_OUTPUT" "${@:3}" --shard "$SLURM_ARRAY_TASK_ID/$shards"
