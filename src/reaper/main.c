/* hipsweep-reaper PROGRAM [ARGUMENT...]: runs an external program for a rank. A parent's death can
 * only be signalled to a child that asked for it, and an external program does not ask. So this
 * process does, and then kills its whole group, with whatever a wrapper script has started. It
 * sends the rank the program's wait status. */
#include "util/child.h"
#include "util/wire.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CANNOT_RUN = 127, MAX_INHERITED_FDS = 1024 };

/* The job's signals stay ignored, so that it is the rank that decides when the program stops. */
static void exec_program(char **argv) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    /* Otherwise, ROCm writes the GPU's memory to the working folder at each memory fault. */
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    for (int fd = STDERR_FILENO + 1; fd < MAX_INHERITED_FDS; fd++) {
        close(fd);
    }
    unsetenv("HIPSWEEP_PARENT");
    execv(argv[0], argv);
    fprintf(stderr, "cannot start %s: %s\n", argv[0], strerror(errno));
    _exit(CANNOT_RUN);
}

int main(int argc, char **argv) {
    if (argc < 2) {
        fputs("hipsweep starts this program itself, to run an external one\n", stderr);
        return 2;
    }
    child_adopt(true);
    pid_t pid = fork();
    if (pid == 0) {
        exec_program(argv + 1);
    }
    int status = 0;
    if (pid < 0 || waitpid(pid, &status, 0) != pid) {
        perror("hipsweep-reaper");
        return 1;
    }
    Buf message = {0};
    wire_put_int(&message, status);
    /* The rank ends the group; until then, its death must still reach what the program left. */
    if (parent_send(&message)) {
        parent_receive(&message);
    }
    buf_free(&message);
    raise(SIGHUP);
    return 0;
}
