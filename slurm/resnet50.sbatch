#!/bin/bash
# Tunes the convolutions of ResNet-50, one task a GPU. Arguments go to hipsweep run:
#   sbatch --ntasks=16 --cpus-per-task=8 slurm/resnet50.sbatch --set n=256 --set dtype=f16
#SBATCH --job-name=hipsweep-resnet50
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

tune results/resnet50.h5 "$sweeps/resnet50.yaml" "$@"
