#include "dist/launcher.h"

#include "util/files.h"
#include "util/host.h"

#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static volatile sig_atomic_t stop_signal;

static void on_signal(int number) {
    stop_signal = number;
}

void launcher_catch_signals(void) {
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    sigaction(SIGUSR1, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    action.sa_flags |= (int)SA_RESETHAND;
    sigaction(SIGINT, &action, NULL);
    /* A closed pipe or a file-size limit is then an error of the write, and not the run's end. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

int launcher_stop_signal(void) {
    return stop_signal;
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
    wire_put_size(&message, comm->node);
    buf_add(&message, &mine, sizeof mine);
    size_t neighbours = 0; /* the ranks of this node, with this one */
    WireReader *masks = comm_exchange(comm, &arena, &message);
    unsigned users[CPU_SETSIZE] = {0};
    for (size_t i = 0; i < comm->size; i++) {
        if (wire_get_below(&masks[i], SIZE_MAX) != comm->node) {
            continue;
        }
        neighbours++;
        cpu_set_t theirs;
        memcpy(&theirs, masks[i].at, sizeof theirs);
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
        share = CPU_COUNT(&all) / (double)neighbours;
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
