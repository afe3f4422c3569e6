#!/bin/bash
# Submits a sweep as an array of N independent jobs, and a job that merges their results. Options
# before N go to sbatch for the array; those after the inputs, to hipsweep run. Prints both job ids.
#   slurm/array.sh --ntasks=4 --cpus-per-task=8 16 results/model.h5 model.log --topk 1000
set -eu

for_array=()
for_both=()
while [[ ${1:-} == --* ]]; do
    case $1 in
    --account=* | --partition=* | --qos=* | --reservation=*) for_both+=("$1") ;;
    *) for_array+=("$1") ;;
    esac
    shift
done
if (($# < 3)) || [[ ! $1 =~ ^[1-9][0-9]*$ ]]; then
    echo "usage: array.sh [--SBATCH-OPTION=VALUE...] N NAME.h5 INPUT... [OPTION...]" >&2
    exit 2
fi

HIPSWEEP_SCRIPTS=$(cd "$(dirname "$0")" && pwd)
export HIPSWEEP_SCRIPTS
array=$(sbatch --parsable --array="0-$(($1 - 1))" "${for_both[@]}" "${for_array[@]}" \
    "$HIPSWEEP_SCRIPTS/shard.sbatch" "$@")
array=${array%%;*}
mode=()
for word in "${@:3}"; do
    [[ $word != --overwrite ]] || mode=(--overwrite)
done
# afterany: a shard in which one case has no winner exits with 1, and must still be merged.
merge=$(sbatch --parsable --dependency="afterany:$array" "${for_both[@]}" \
    "$HIPSWEEP_SCRIPTS/merge.sbatch" "$1" "$2" "${mode[@]}")
echo "$array ${merge%%;*}"
