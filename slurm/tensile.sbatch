#!/bin/bash
# Runs Tensile on the configs of hipsweep tensile-config, one task a GPU, and gathers the logic files:
#   TENSILE=hipBLASLt/tensilelite/Tensile/bin/Tensile sbatch --ntasks=8 slurm/tensile.sbatch tensile.*.yaml
# Submitted again, it runs only the configs that failed or have changed. Settings:
#   TENSILE          the program; default: Tensile on PATH
#   TENSILE_OUTPUT   default: results/tensile. Gets a folder a config, logic/ and failed.txt.
#SBATCH --job-name=hipsweep-tensile
#SBATCH --gpus-per-task=1
#SBATCH --cpus-per-task=8
#SBATCH --time=08:00:00

output=${TENSILE_OUTPUT:-results/tensile}
export SRUN_CPUS_PER_TASK=${SRUN_CPUS_PER_TASK:-${SLURM_CPUS_PER_TASK:-1}} # some versions do not inherit it
if (($# == 0)); then
    echo "usage: sbatch tensile.sbatch CONFIG.yaml..." >&2
    exit 2
fi
if ! tensile=$(command -v "${TENSILE:-Tensile}"); then
    echo "cannot find Tensile: put it on PATH or set TENSILE" >&2
    exit 2
fi

shard_of() {
    local name=${1##*/}
    echo "${name%.*}"
}

declare -A seen
for config in "$@"; do
    if [[ ! -f $config || -n ${seen[$(shard_of "$config")]:-} ]]; then
        echo "$config is missing, or another config has its name" >&2
        exit 2
    fi
    seen[$(shard_of "$config")]=1
done
mkdir -p "$output" || exit 2

# A copy of the config marks a finished shard. Tensile can exit with 0 and have found nothing.
is_done() {
    cmp -s "$1" "$output/$(shard_of "$1")/done.yaml"
}

# Task i of n takes configs i, i + n and so on, and never fails, so that it cannot end the others.
run_task() {
    local configs=("$@") i folder
    for ((i = SLURM_PROCID; i < $#; i += SLURM_NTASKS)); do
        is_done "${configs[i]}" && continue
        folder=$output/$(shard_of "${configs[i]}")
        mkdir -p "$folder"
        rm -rf "$folder/done.yaml" "$folder/work"
        HIP_FORCE_DEV_KERNARG=1 "$tensile" "${configs[i]}" "$folder/work" >"$folder/log" 2>&1 &&
            compgen -G "$folder/work/3_LibraryLogic/*.yaml" >/dev/null &&
            cp "${configs[i]}" "$folder/done.yaml"
    done
    return 0
}

srun --kill-on-bad-exit=0 --wait=0 bash -c \
    "$(declare -p output tensile; declare -f shard_of is_done run_task); run_task \"\$@\"" task "$@"

# Shards of one problem type give files of one name, so each keeps a folder of its own.
: >"$output/failed.txt"
for config in "$@"; do
    shard=$(shard_of "$config")
    rm -rf "$output/logic/$shard"
    if ! { is_done "$config" && mkdir -p "$output/logic/$shard" &&
        cp "$output/$shard"/work/3_LibraryLogic/*.yaml "$output/logic/$shard"; }; then
        echo "$config" >>"$output/failed.txt"
        echo "failed: $config (see $output/$shard/log)" >&2
    fi
done
failures=$(wc -l <"$output/failed.txt")
echo "$(($# - failures)) of $# configs are tuned; their logic files are in $output/logic"
((failures == 0))
