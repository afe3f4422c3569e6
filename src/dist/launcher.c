#include "dist/launcher.h"

#include "util/child.h"
#include "util/files.h"
#include "util/host.h"

#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *launcher_host(Arena *arena) {
    const char *slurm_name = host_variable("SLURMD_NODENAME");
    return slurm_name[0] != '\0' ? arena_strdup(arena, slurm_name) : host_name(arena);
}

size_t launcher_rank(void) {
    static const char *const variables[] = {"PMIX_RANK", "PMI_RANK", "SLURM_PROCID"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        if (host_variable(variables[i])[0] != '\0') {
            return strtoul(host_variable(variables[i]), NULL, 10);
        }
    }
    return 0;
}

/* srun fails a step whose ranks are aborted, whatever their status; mpirun passes that on. */
bool launcher_wake_ranks(void) {
    const char *step = host_variable("SLURM_STEP_ID");
    if (step[0] == '\0' || host_variable("OMPI_COMM_WORLD_SIZE")[0] != '\0') {
        return false;
    }
    char target[64];
    snprintf(target, sizeof target, "%s.%s", host_variable("SLURM_JOB_ID"), step);
    Child scancel = {0};
    const char *argv[] = {"scancel", "--signal=CONT", target, NULL};
    if (child_start(&scancel, argv, NULL, &(Error){0}) != STATUS_OK) {
        return false;
    }
    const double limit_s = 5;
    Buf unused = {0};
    for (double end_s = host_now_s() + limit_s; !scancel.ended && host_now_s() < end_s;) {
        host_sleep_s(0.01);
        child_receive(&scancel, &unused);
    }
    buf_free(&unused);
    child_stop(&scancel);
    return true;
}

/* The nearest ancestor that is Open MPI's launcher or its daemon; 0 if there is none. */
static pid_t find_mpirun(void) {
    static const char *const names[] = {"(mpirun", "(mpiexec", "(orterun", "(orted", "(prte"};
    pid_t found = 0;
    Buf stat = {0};
    pid_t pid = host_variable("OMPI_COMM_WORLD_SIZE")[0] == '\0' ? 0 : getppid();
    while (pid > 1 && found == 0) {
        char path[64];
        snprintf(path, sizeof path, "/proc/%ld/stat", (long)pid);
        Error ignored;
        buf_clear(&stat);
        file_read(path, 4096, &stat, &ignored);
        for (size_t i = 0; i < COUNT_OF(names); i++) {
            found = strstr(buf_text(&stat), names[i]) != NULL ? pid : found;
        }
        const char *after_name = strrchr(buf_text(&stat), ')'); /* ") STATE PARENT ..." */
        pid = after_name == NULL || strlen(after_name) < 4
                  ? 0
                  : (pid_t)strtol(after_name + 4, NULL, 10);
    }
    buf_free(&stat);
    return found;
}

size_t launcher_claim_cores(Comm *comm) {
    cpu_set_t mine;
    CPU_ZERO(&mine);
    sched_getaffinity(0, sizeof mine, &mine);
    Arena arena = {0};
    Buf message = {0};
    buf_add(&message, &mine, sizeof mine);
    NodeMessages masks = comm_exchange_on_node(comm, &arena, &message);
    unsigned users[CPU_SETSIZE] = {0};
    for (size_t i = 0; i < masks.count; i++) {
        cpu_set_t theirs;
        memcpy(&theirs, masks.readers[i].at, sizeof theirs);
        for (size_t core = 0; core < CPU_SETSIZE; core++) {
            users[core] += CPU_ISSET(core, &theirs) ? 1 : 0;
        }
    }
    buf_free(&message);
    arena_free(&arena);

    double share = 0;
    int used = 0;
    for (size_t core = 0; core < CPU_SETSIZE; core++) {
        share += CPU_ISSET(core, &mine) ? 1.0 / users[core] : 0;
        used += users[core] > 0 ? 1 : 0;
    }
    bool binding_was_asked = host_variable("OMPI_MCA_hwloc_base_binding_policy")[0] != '\0';
    pid_t mpirun = binding_was_asked ? 0 : find_mpirun();
    cpu_set_t all;
    if (mpirun != 0 && sched_getaffinity(mpirun, sizeof all, &all) == 0 && CPU_COUNT(&all) > used &&
        sched_setaffinity(0, sizeof all, &all) == 0) {
        share = CPU_COUNT(&all) / (double)masks.count;
    }
    return share < 1 ? 1 : (size_t)(share + 0.5);
}

bool launcher_has_terminal(void) {
    pid_t mpirun = find_mpirun();
    if (mpirun == 0) {
        return isatty(STDERR_FILENO) != 0;
    }
    char path[64];
    char target[64] = "";
    snprintf(path, sizeof path, "/proc/%ld/fd/2", (long)mpirun);
    return readlink(path, target, sizeof target - 1) > 0 &&
           (strncmp(target, "/dev/pts/", 9) == 0 || strncmp(target, "/dev/tty", 8) == 0);
}
