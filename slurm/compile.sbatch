#!/bin/bash
# Fills the compile cache on a node with no GPU. Arguments go to hipsweep compile. The GPU jobs
# must see the same cache folder (HIPSWEEP_CACHE_DIR) and the same toolkit.
#   sbatch --cpus-per-task=64 slurm/compile.sbatch model.log --arch gfx942
#SBATCH --job-name=hipsweep-compile
#SBATCH --ntasks=1
#SBATCH --time=01:00:00

# Slurm runs a copy of this script; job.sh lies beside the original, or in $HIPSWEEP_SCRIPTS.
original=$(scontrol show job "$SLURM_JOB_ID" | sed -n 's/^ *Command=//p')
scripts=${HIPSWEEP_SCRIPTS:-$(dirname "${original%%.sbatch*}")}
source "$scripts/job.sh" || exit 2

exec "$hipsweep" compile "$@"
