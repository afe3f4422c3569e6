#!/bin/bash
# Tunes the GEMMs of a log, or any other input, one task a GPU. Arguments go to hipsweep run:
#   sbatch --ntasks=16 --cpus-per-task=8 slurm/gemm.sbatch model.log --topk 100
#SBATCH --job-name=hipsweep-gemm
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

if [[ ${1:--} == -* ]]; then
    echo "usage: sbatch --ntasks=N gemm.sbatch LOG [OPTION...]" >&2
    exit 2
fi
name=${1##*/}
name=${name%.gz}
tune "results/${name%.*}.h5" "$@"
