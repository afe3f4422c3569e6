# How the ranks are started. Sourced by job.sh.
# shellcheck shell=bash

# Left alone, srun lets the other ranks wait for a dead one, and some versions give each one core.
export SLURM_KILL_BAD_EXIT=${SLURM_KILL_BAD_EXIT:-1}
if [[ -n ${SLURM_CPUS_PER_TASK:-} ]]; then
    export SRUN_CPUS_PER_TASK=${SRUN_CPUS_PER_TASK:-$SLURM_CPUS_PER_TASK}
fi

# The plug-ins of srun that hipsweep's MPI can speak, best first.
plugins_of_mpi() {
    case $("$hipsweep" --version 2>/dev/null | sed -n '/^MPI: /{s/.*/\L&/p;q}') in
    *'cray mpich'*) echo cray_shasta ;;
    *'open mpi'*) echo pmix ;;
    *) # MPICH and its offspring, such as Intel MPI and MVAPICH
        if ldd "$hipsweep" 2>/dev/null | grep -q libpmix; then echo pmix pmi2; else echo pmi2; fi ;;
    esac
}

# The user's choice; else the site's, if the MPI speaks it; else one that both know.
choose_plugin() {
    if [[ ${SLURM_MPI_TYPE:-none} != none ]]; then
        echo "$SLURM_MPI_TYPE"
        return
    fi
    local spoken default offered plugin
    spoken=$(plugins_of_mpi)
    default=$(scontrol show config | sed -n 's/^MpiDefault *= *//p')
    if [[ " $spoken " == *" ${default%_v[0-9]*} "* ]]; then
        echo "$default"
        return
    fi
    offered=$(srun --mpi=list 2>&1)
    for plugin in $spoken "$default" pmi2; do
        if [[ -n $plugin && $plugin != none ]] && grep -qwF -e "$plugin" <<<"$offered"; then
            echo "$plugin"
            return
        fi
    done
    echo none
}

# Sets the array `launcher`.
choose_launcher() {
    read -ra launcher <<<"${HIPSWEEP_LAUNCHER:-srun --mpi=$(choose_plugin)}"
}
