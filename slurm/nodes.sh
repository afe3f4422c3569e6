# Going on in an allocation that loses nodes (#SBATCH --no-kill). Sourced by job.sh.
# shellcheck shell=bash

# The id of an array's last task is also that of the whole array.
job=${SLURM_ARRAY_JOB_ID:-${SLURM_JOB_ID:-}}${SLURM_ARRAY_TASK_ID:+_$SLURM_ARRAY_TASK_ID}

# How long a node may take to answer, in whole seconds.
patience=$(awk -v s="${HIPSWEEP_STALE_SECONDS:-30}" 'BEGIN { print (s + 0 < 1 ? 1 : int(s + 0.5)) }')

# The allocation as it was granted. SLURM_TASKS_PER_NODE reads like 8(x3),4.
all_nodes=()
[[ -z ${SLURM_JOB_NODELIST:-} ]] || mapfile -t all_nodes < <(scontrol show hostnames "$SLURM_JOB_NODELIST")
declare -A tasks_on
read_tasks_per_node() {
    local group repeats next=0 groups=${SLURM_TASKS_PER_NODE:-}
    for group in ${groups//,/ }; do
        repeats=1
        [[ ! $group =~ x([0-9]+) ]] || repeats=${BASH_REMATCH[1]}
        for (( ; repeats > 0 && next < ${#all_nodes[@]}; repeats--, next++)); do
            tasks_on[${all_nodes[next]}]=${group%%(*}
        done
    done
}
read_tasks_per_node
nodes=("${all_nodes[@]}") # those in use
has_failed=0

# on_node NODE SRUN_ARGUMENT...: becomes a step of one task, which takes nothing from other steps.
on_node() {
    unset "${!SLURM_GPU@}" "${!SLURM_NTASKS@}" "${!SLURM_TRES_@}" SLURM_NPROCS SLURM_CPUS_PER_GPU \
        SLURM_MEM_PER_GPU SLURM_CPUS_PER_TASK SRUN_CPUS_PER_TASK SLURM_DISTRIBUTION
    SLURM_OVERLAP=1 exec "${limit[@]}" srun --nodes=1 --ntasks=1 --nodelist="$1" --mpi=none \
        --gres=none --cpu-bind=none "${@:2}" </dev/null 2>/dev/null
}

# Slurm takes minutes to declare a node down, and may never do so for one that is frozen. So each
# node is asked to run a task. If none does, the fault is not theirs, and `nodes` stays as it is.
find_nodes() {
    local node answered first left=() limit=(timeout --signal=KILL "$patience")
    answered=$(
        for ((first = 0; first < ${#all_nodes[@]}; first += 64)); do
            for node in "${all_nodes[@]:first:64}"; do
                { (on_node "$node" --job-name=probe true) && echo "$node"; } 2>/dev/null &
            done
            wait
        done
    )
    for node in "${all_nodes[@]}"; do
        if [[ $'\n'$answered$'\n' == *$'\n'$node$'\n'* ]]; then
            left+=("$node")
        else
            echo "node $node does not answer" >&2
        fi
    done
    ((${#left[@]} == 0)) || nodes=("${left[@]}")
}

count_tasks() {
    local node sum=0
    for node in "${nodes[@]}"; do sum=$((sum + ${tasks_on[$node]:-1})); done
    echo "$sum"
}

describe_nodes() {
    echo "${#nodes[@]} of ${#all_nodes[@]} nodes, and --ntasks=$(count_tasks)"
}

# Ranks that outlived their launcher would disturb the next step's times, or keep the output's lock.
end_steps() {
    local step
    has_failed=1
    for step in $(squeue --noheader --steps --jobs "$job" --format %i); do
        [[ ! $step =~ ^$job\.[0-9]+$ ]] || timeout "$patience" scancel --signal=KILL "$step" 2>/dev/null &
    done | cat # which ends when they all have
}

# launch COMMAND...: becomes the launcher, on the nodes in use. srun and both kinds of mpirun take
# the size of the job from these variables.
launch() {
    local node counts=() options=() IFS=,
    # A step keeps its cores and GPUs until all of its nodes have reported its end.
    ((!has_failed)) || export SLURM_OVERLAP=1
    if ((${#nodes[@]} < ${#all_nodes[@]})); then
        for node in "${nodes[@]}"; do counts+=("${tasks_on[$node]:-1}"); done
        SLURM_NTASKS=$(count_tasks)
        export SLURM_NTASKS SLURM_NPROCS=$SLURM_NTASKS SLURM_TASKS_PER_NODE="${counts[*]}"
        export SLURM_JOB_NODELIST="${nodes[*]}" SLURM_NODELIST="${nodes[*]}"
        export SLURM_JOB_NUM_NODES=${#nodes[@]} SLURM_NNODES=${#nodes[@]}
        unset SLURM_GPUS # the sum over all nodes
        [[ ${launcher[0]##*/} != srun ]] || options=("--nodelist=${nodes[*]}")
    fi
    exec "${launcher[0]}" "${options[@]}" "${launcher[@]:1}" "$@"
}

# Under --no-kill, Slurm lets a job that has lost this script idle until its time limit. So a task
# on another node requeues the job once Slurm has taken this node out of it.
guard_batch_host() {
    local limit=()
    ((${#nodes[@]} > 1)) && [[ ${nodes[-1]} != "$SLURMD_NODENAME" ]] || return 0
    # shellcheck disable=SC2016
    on_node "${nodes[-1]}" --job-name=guard bash -c '
        trap "" USR1
        while sleep "$3"; do
            list=$(squeue --noheader --jobs "$1" --states RUNNING --format %N) && [[ -n $list ]] &&
                names=$(scontrol show hostnames "$list") && ! grep -qxF -e "$2" <<<"$names" &&
                scontrol requeue "$1"
        done' guard "$job" "$SLURMD_NODENAME" "$patience" >/dev/null
}
