#!/bin/bash
# Merges the N results of shard.sbatch into NAME.h5, and names those that are not complete.
#   sbatch slurm/merge.sbatch 8 results/model.h5 [--overwrite]
# Without --overwrite, NAME.h5 is replaced only if it holds nothing but shards.
#SBATCH --job-name=hipsweep-merge
#SBATCH --ntasks=1
#SBATCH --time=00:20:00

# Slurm runs a copy of this script; job.sh lies beside the original, or in $HIPSWEEP_SCRIPTS.
original=$(scontrol show job "$SLURM_JOB_ID" | sed -n 's/^ *Command=//p')
scripts=${HIPSWEEP_SCRIPTS:-$(dirname "${original%%.sbatch*}")}
source "$scripts/job.sh" || exit 2

shards=${1:?usage: sbatch merge.sbatch N NAME.h5}
output=${2:?usage: sbatch merge.sbatch N NAME.h5}
parts=()
status=0
for ((shard = 0; shard < shards; shard++)); do
    part=${output%.h5}.$shard.h5
    "$hipsweep" report "$part" --complete
    case $? in
    0) parts+=("$part") ;;
    75) parts+=("$part") && status=75 && echo "shard $shard is not complete" >&2 ;;
    *) status=75 && echo "shard $shard has no result" >&2 ;;
    esac
done
mode=("${@:3}")
if runs=$("$hipsweep" report "$output" --runs --where reused=0 --columns command --format csv 2>/dev/null) &&
    ! tail -n +2 <<<"$runs" | grep -qv -e --shard; then
    mode=(--overwrite)
fi
"$hipsweep" merge "${parts[@]}" -o "$output" "${mode[@]}" || exit
exit "$status"
