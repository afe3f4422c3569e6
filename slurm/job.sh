# Sourced by the batch scripts beside it, with $scripts set to their folder. Settings, from the
# environment of sbatch:
#   HIPSWEEP           the program; default: hipsweep on PATH, else the one these scripts came with
#   HIPSWEEP_OUTPUT    the result; default: the script's own name in results/
#   HIPSWEEP_LAUNCHER  default: srun, with the plug-in for hipsweep's MPI. mpirun needs
#                      sbatch --gpus-per-node as well.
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

source "$scripts/launcher.sh" && source "$scripts/nodes.sh" || exit 2

most_restarts=200
most_failures=3 # steps in a row that measure nothing new, after the first

# Changes whenever a run writes to $output.
output_stamp() {
    stat --format '%i %s %y' -- "$output" "$stem.journal" 2>/dev/null
}

count_measurements() {
    local view
    for view in --trials --finals; do
        "$hipsweep" report "$output" $view --columns case --format csv 2>/dev/null | tail -n +2
    done | wc -l
}

every_case_is_won() {
    "$hipsweep" report "$output" --columns status,case,device --format csv | awk -F, '
        NR > 1 { wins[substr($0, length($1) + 1)] += $1 == "ok" }
        END { for (key in wins) if (!wins[key]) exit 1 }'
}

# A launcher can wait for ever for a frozen node. So once rank 0 has been at work, and its
# heartbeat has stopped, the launcher is ended. Polls are counted, as the job may be suspended.
watch_step() {
    local launched=$1 last pulse still=0 has_begun=0
    trap '' USR1
    last=$(cat -- "$stem.owner" 2>/dev/null; output_stamp)
    while ((still < 2 * patience)); do
        sleep 1
        pulse=$(cat -- "$stem.owner" 2>/dev/null; output_stamp)
        if [[ $pulse == "$last" ]]; then
            still=$((still + has_begun))
            continue
        fi
        ((has_begun)) || guard_batch_host &
        last=$pulse still=0 has_begun=1
    done
    echo "rank 0 has stopped, but ${launcher[0]} goes on waiting; ending it" >&2
    kill -TERM "$launched"
    sleep 2
    kill -KILL "$launched"
}

# run_step ARGUMENT...: hipsweep run on the nodes in use. Returns the launcher's status.
run_step() {
    local status watcher
    launch "$hipsweep" run "$@" &
    launched=$!
    watch_step "$launched" &
    watcher=$!
    # A trapped signal ends the wait early, and the next wait takes it up again.
    while wait "$launched"; status=$?; kill -0 "$launched" 2>/dev/null; do :; done
    launched=''
    kill "$watcher" 2>/dev/null
    return "$status"
}

give_up() {
    rm -f "$stem.failures"
    echo "$output is not complete, and $1; submit the job again to resume it" >&2
    return $((status == 0 ? 75 : status))
}

requeue() {
    if ((${SLURM_RESTART_COUNT:-0} >= most_restarts)); then
        give_up "the job has been requeued $most_restarts times"
        return
    fi
    ((failures == 0)) || echo "$failures" >"$stem.failures"
    if [[ $(squeue --noheader --jobs "$job" --format %T) == *RUNNING* ]]; then
        echo "$output is not complete; requeueing job $job" >&2
        scontrol requeue "$job"
    fi
    return 75
}

# tune DEFAULT_OUTPUT ARGUMENT...: runs hipsweep run until the result is complete. A step that dies
# is followed by another on the nodes that are left. Ahead of the time limit, Slurm sends USR1 to
# this shell (#SBATCH --signal=B:USR1@...), and the job is requeued.
tune() {
    local output=${HIPSWEEP_OUTPUT:-$1}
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
    local stem=${output%.h5} launched='' signalled=0 cancelled=0 status=0
    trap 'signalled=1; kill -USR1 "$launched" 2>/dev/null' USR1
    trap 'cancelled=1' TERM
    choose_launcher

    local failures stamp measured=0 before has_written=0 was_stopped had_nodes
    failures=$(cat "$stem.failures" 2>/dev/null || echo 0)
    rm -f "$stem.failures"
    [[ $mode == --overwrite ]] || measured=$(count_measurements)
    while ((!signalled && !cancelled)); do
        stamp=$(output_stamp)
        run_step "${words[@]}" -o "$output" "$mode"
        status=$?
        was_stopped=0
        if [[ $(output_stamp) != "$stamp" ]]; then
            has_written=1 mode=--resume
            # The ranks exit with 75 after losing rank 0 too, but its lock is then still there.
            [[ $status != 75 || -e $stem.owner ]] || was_stopped=1
        fi
        ((!cancelled)) || return "$status"
        # 2 is for bad input, and also for a lock that the last step's rank 0 has yet to lose.
        ((status != 2)) || { ((has_failed)) && [[ -e $stem.owner ]]; } || return 2

        # A launcher may hide or replace the exit status, so the result itself is asked.
        if ((has_written || status == 0)) && "$hipsweep" report "$output" --complete 2>/dev/null; then
            ((status != 0)) || return 0
            # A run that completes without a frozen rank ends by an abort, and its status is lost.
            every_case_is_won
            return
        fi
        before=$measured had_nodes=${#nodes[@]}
        ((!has_written)) || measured=$(count_measurements)
        ((signalled)) || { end_steps && find_nodes; }
        failures=$((measured != before ? 0 : failures + (${#nodes[@]} >= had_nodes)))
        if ((failures > most_failures)); then
            give_up "$failures steps in a row have measured nothing"
            return
        fi
        # A stop in good order was asked for, unless a node that shut down signalled its ranks.
        ((!signalled && (!was_stopped || ${#nodes[@]} < had_nodes))) || break
        ((status != 2)) || sleep "$patience"
        echo "$output is not complete; going on with $(describe_nodes)" >&2
    done
    ((!cancelled)) || return $((status == 0 ? 75 : status))
    requeue
}
