# Sourced by the batch scripts beside it, with $scripts set to their folder. Settings, from the
# environment of sbatch:
#   HIPSWEEP           the program; default: hipsweep on PATH, else the one these scripts came with
#   HIPSWEEP_OUTPUT    the result; default: the script's own name in results/
#   HIPSWEEP_LAUNCHER  default: srun --mpi=pmix; mpirun needs sbatch --gpus-per-node as well
# shellcheck shell=bash

sweeps=$scripts/../sweeps
candidates=(hipsweep "$scripts/../build/bin/hipsweep" "$scripts/../../../bin/hipsweep")
[[ -z ${HIPSWEEP:-} ]] || candidates=("$HIPSWEEP")
for candidate in "${candidates[@]}"; do
    hipsweep=$(command -v "$candidate") && break
done
if [[ -z $hipsweep ]]; then
    echo "cannot find ${HIPSWEEP:-hipsweep}: put it on PATH or set HIPSWEEP" >&2
    exit 2
fi

# A job that stops in good order is making progress. One that keeps failing is not.
most_restarts=200
most_failures=3

# Left alone, srun lets the other ranks wait for a dead one, and some versions give each one core.
export SLURM_KILL_BAD_EXIT=${SLURM_KILL_BAD_EXIT:-1}
if [[ -n ${SLURM_CPUS_PER_TASK:-} ]]; then
    export SRUN_CPUS_PER_TASK=${SRUN_CPUS_PER_TASK:-$SLURM_CPUS_PER_TASK}
fi

# tune DEFAULT_OUTPUT ARGUMENT...: runs hipsweep run, and requeues the job until the result is
# complete. Slurm sends USR1 to this shell ahead of the time limit (#SBATCH --signal=B:USR1@...).
tune() {
    local output=${HIPSWEEP_OUTPUT:-$1} launcher launched='' status signalled=0 cancelled=0
    shift
    local word previous='' words=() mode=--resume
    for word in "$@"; do
        if [[ $word != --overwrite ]]; then
            words+=("$word")
        elif ((${SLURM_RESTART_COUNT:-0} == 0)); then
            mode=--overwrite # a requeued job must keep what it has measured
        fi
        case $previous in -o | --output) output=$word ;; esac
        case $word in -o=* | --output=*) output=${word#*=} ;; esac
        previous=$word
    done
    read -ra launcher <<<"${HIPSWEEP_LAUNCHER:-srun --mpi=pmix}"
    trap 'signalled=1; kill -USR1 "$launched" 2>/dev/null' USR1
    trap 'cancelled=1' TERM
    "${launcher[@]}" "$hipsweep" run "${words[@]}" -o "$output" "$mode" &
    launched=$!
    # A trapped signal ends the wait early, and the next wait takes it up again.
    while wait "$launched"; status=$?; kill -0 "$launched" 2>/dev/null; do :; done

    # A launcher may hide or replace the exit status, so the result itself is asked.
    "$hipsweep" report "$output" --complete 2>/dev/null
    local state=$? tally=${output%.h5}.failures failures
    failures=$(cat "$tally" 2>/dev/null)
    rm -f "$tally"
    if ((status == 2 || cancelled || (state == 0 && status != 75 && !(signalled && status > 128)))); then
        return "$status"
    fi
    failures=$((status == 75 || signalled ? 0 : ${failures:-0} + 1))
    if (((state != 75 && !signalled) || failures > most_failures)) ||
        ((${SLURM_RESTART_COUNT:-0} >= most_restarts)); then
        echo "$output is not complete; submit the job again to resume it" >&2
        return $((status == 0 ? 75 : status))
    fi
    ((failures == 0)) || echo "$failures" >"$tally"
    if [[ $(squeue --noheader --jobs "$SLURM_JOB_ID" --format %T) == *RUNNING* ]]; then
        echo "$output is not complete; requeueing job $SLURM_JOB_ID" >&2
        scontrol requeue "${SLURM_ARRAY_JOB_ID:-$SLURM_JOB_ID}${SLURM_ARRAY_TASK_ID:+_$SLURM_ARRAY_TASK_ID}"
    fi
    return 75
}
