#include "util/child.h"

#include "util/host.h"
#include "util/size.h"
#include "util/timeout_clock.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* A message is its size, in this machine's byte order, and then its bytes. */
typedef uint64_t FrameSize;

/* A process that is stuck in a driver may never die; after this long it is left behind. */
static const double reap_limit_s = 10;

static const int job_signals[] = {SIGINT, SIGTERM, SIGUSR1, SIGUSR2};
static const char parent_variable[] = "HIPSWEEP_PARENT";

static sigset_t job_signal_set(void) {
    sigset_t set;
    sigemptyset(&set);
    for (size_t i = 0; i < COUNT_OF(job_signals); i++) {
        sigaddset(&set, job_signals[i]);
    }
    return set;
}

static bool same_variable(const char *entry, const char *given) {
    size_t length = strcspn(given, "=");
    return strncmp(entry, given, length) == 0 && entry[length] == '=';
}

static char **make_environment(Arena *arena, const char *const *variables) {
    StringList list = {0};
    VEC_PUSH(arena, list, arena_printf(arena, "%s=%ld", parent_variable, (long)getpid()));
    for (size_t i = 0; variables != NULL && variables[i] != NULL; i++) {
        if (strchr(variables[i], '=') != NULL) {
            VEC_PUSH(arena, list, variables[i]);
        }
    }
    for (char **entry = environ; *entry != NULL; entry++) {
        bool replaced = same_variable(*entry, list.items[0]);
        for (size_t i = 0; variables != NULL && variables[i] != NULL; i++) {
            replaced |= same_variable(*entry, variables[i]);
        }
        if (!replaced) {
            VEC_PUSH(arena, list, *entry);
        }
    }
    VEC_PUSH(arena, list, NULL);
    return (char **)list.items;
}

/* Returns an errno value. The job's signals start blocked, to cover the time until child_adopt. */
static int spawn(pid_t *pid, const char *const *argv, const char *const *variables, int channel,
                 int output) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDERR_FILENO);
    posix_spawn_file_actions_adddup2(&actions, channel, CHILD_CHANNEL_FD);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t blocked = job_signal_set();
    posix_spawnattr_setsigmask(&attributes, &blocked);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK);

    Arena arena = {0};
    int code = posix_spawnp(pid, argv[0], &actions, &attributes, (char *const *)argv,
                            make_environment(&arena, variables));
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    arena_free(&arena);
    return code;
}

static void close_fd(int *fd) {
    if (*fd >= 0) {
        close(*fd);
    }
    *fd = -1;
}

Status child_start(Child *child, const char *const *argv, const char *const *variables,
                   Error *error) {
    int channel[2] = {-1, -1};
    int output[2] = {-1, -1};
    pid_t pid = 0;
    bool connected = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, channel) == 0 &&
                     pipe2(output, O_CLOEXEC) == 0 && fcntl(channel[0], F_SETFL, O_NONBLOCK) == 0 &&
                     fcntl(output[0], F_SETFL, O_NONBLOCK) == 0;
    int code = connected ? spawn(&pid, argv, variables, channel[1], output[1]) : errno;
    close_fd(&channel[1]);
    close_fd(&output[1]);
    if (code != 0) {
        close_fd(&channel[0]);
        close_fd(&output[0]);
        return error_set(error, STATUS_FAILED, "cannot start %s: %s", argv[0], strerror(code));
    }
    *child = (Child){.pid = pid, .channel = channel[0], .output = output[0]};
    return STATUS_OK;
}

static void push_out(Child *child) {
    while (child->channel >= 0 && child->sent < child->to_send.size) {
        ssize_t sent = send(child->channel, child->to_send.data + child->sent,
                            child->to_send.size - child->sent, MSG_NOSIGNAL);
        if (sent < 0 && (errno == EAGAIN || errno == EINTR)) {
            return;
        }
        if (sent < 0) {
            break; /* it has died, which child_receive finds */
        }
        child->sent += (size_t)sent;
    }
    buf_clear(&child->to_send);
    child->sent = 0;
}

void child_send(Child *child, const Buf *message) {
    FrameSize size = message->size;
    buf_add(&child->to_send, &size, sizeof size);
    buf_add(&child->to_send, message->data, message->size);
    push_out(child);
}

/* Reads a bounded amount, so that a child which prints without end cannot hold up its parent. */
static void pull_in(int *fd, Buf *into) {
    char chunk[65536];
    for (int round = 0; *fd >= 0 && round < 64; round++) {
        ssize_t got = read(*fd, chunk, sizeof chunk);
        if (got < 0 && (errno == EAGAIN || errno == EINTR)) {
            return;
        }
        if (got <= 0) {
            close_fd(fd);
            return;
        }
        buf_add(into, chunk, (size_t)got);
    }
}

static bool take_message(Child *child, Buf *message) {
    FrameSize size = 0;
    if (child->received.size < sizeof size) {
        return false;
    }
    memcpy(&size, child->received.data, sizeof size);
    if (child->received.size - sizeof size < size) {
        return false;
    }
    buf_clear(message);
    buf_add(message, child->received.data + sizeof size, size);
    buf_drop_front(&child->received, sizeof size + size);
    return true;
}

/* Leaves it unreaped: its id, which names its process group, then stays ours until child_stop. */
static bool has_exited(Child *child) {
    siginfo_t info = {0};
    if (waitid(P_PID, (id_t)child->pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0) {
        return errno == ECHILD;
    }
    child->wait_status =
        info.si_code == CLD_EXITED ? W_EXITCODE(info.si_status, 0) : info.si_status;
    return info.si_pid != 0;
}

bool child_receive(Child *child, Buf *message) {
    if (child->pid == 0 || child->ended) {
        return false;
    }
    push_out(child);
    bool exited = has_exited(child);
    pull_in(&child->channel, &child->received);
    pull_in(&child->output, &child->log);
    if (!child->keeps_whole_log && child->log.size > CHILD_LOG_BYTES) {
        buf_drop_front(&child->log, child->log.size - CHILD_LOG_BYTES);
    }
    if (take_message(child, message)) {
        return true;
    }
    child->ended = exited;
    return false;
}

bool child_await(Child *child, Buf *message, double deadline_s) {
    PollSet set = {0};
    bool received = false;
    while (!(received = child_receive(child, message)) && !child->ended &&
           timeout_clock_s() < deadline_s) {
        child_watch(child, &set);
        poll_set_wait(&set, timeout_sleep_s(deadline_s));
    }
    free(set.items);
    return received;
}

void child_watch(const Child *child, PollSet *set) {
    if (child->pid == 0) {
        return;
    }
    /* A closed channel means that the end is near, and no descriptor would wake the poll for it. */
    short channel_events = child->to_send.size > 0 ? POLLIN | POLLOUT : POLLIN;
    VEC_PUSH(NULL, *set, (struct pollfd){child->channel, channel_events, 0});
    if (child->output >= 0) {
        VEC_PUSH(NULL, *set, (struct pollfd){child->output, POLLIN, 0});
    }
}

const char *child_describe_end(const Child *child, Arena *arena) {
    if (WIFSIGNALED(child->wait_status)) {
        int number = WTERMSIG(child->wait_status);
        return arena_printf(arena, "was killed by signal %d (%s)", number, strsignal(number));
    }
    return arena_printf(arena, "exited with status %d", WEXITSTATUS(child->wait_status));
}

void child_stop(Child *child) {
    if (child->pid == 0) {
        return;
    }
    kill(-child->pid, SIGKILL);
    double limit_s = host_now_s() + reap_limit_s;
    while (waitpid(child->pid, NULL, WNOHANG) == 0 && host_now_s() < limit_s) {
        host_sleep_s(0.001);
    }
    close_fd(&child->channel);
    close_fd(&child->output);
    buf_free(&child->to_send);
    buf_free(&child->received);
    buf_free(&child->log);
    *child = (Child){0};
}

void poll_set_wait(PollSet *set, double seconds) {
    const double dying_child_s = 0.002;
    for (size_t i = 0; i < set->count; i++) {
        seconds = set->items[i].fd < 0 && seconds > dying_child_s ? dying_child_s : seconds;
    }
    struct timespec limit = host_timespec(fmin(fmax(seconds, 0), 3600));
    ppoll(set->items, set->count, &limit, NULL);
    set->count = 0;
}

static void kill_own_group(int number) {
    (void)number;
    kill(0, SIGKILL);
}

void child_adopt(bool starts_children) {
    for (size_t i = 0; i < COUNT_OF(job_signals); i++) {
        signal(job_signals[i], SIG_IGN);
    }
    sigset_t blocked = job_signal_set();
    sigprocmask(SIG_UNBLOCK, &blocked, NULL);
    fcntl(CHILD_CHANNEL_FD, F_SETFD, FD_CLOEXEC);
    /* Only SIGKILL is sure to end a process that waits in a driver, but it spares grandchildren. */
    bool leads_group = starts_children && getpgrp() == getpid();
    if (leads_group) {
        signal(SIGHUP, kill_own_group);
    }
    int death_signal = leads_group ? SIGHUP : SIGKILL;
    prctl(PR_SET_PDEATHSIG, death_signal);
    long parent = strtol(host_variable(parent_variable), NULL, 10);
    if (parent > 0 && kill((pid_t)parent, 0) != 0 && errno == ESRCH) {
        raise(death_signal);
    }
}

static bool receive_exactly(Buf *into, size_t size) {
    buf_clear(into);
    while (into->size < size) {
        char chunk[65536];
        ssize_t got = read(CHILD_CHANNEL_FD, chunk, size_min(size - into->size, sizeof chunk));
        if (got == 0 || (got < 0 && errno != EINTR)) {
            return false;
        }
        buf_add(into, chunk, got < 0 ? 0 : (size_t)got);
    }
    return true;
}

bool parent_receive(Buf *message) {
    FrameSize size = 0;
    if (!receive_exactly(message, sizeof size)) {
        return false;
    }
    memcpy(&size, message->data, sizeof size);
    return receive_exactly(message, size);
}

static bool send_exactly(const void *data, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t sent = send(CHILD_CHANNEL_FD, (const char *)data + done, size - done, MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) {
            return false;
        }
        done += sent < 0 ? 0 : (size_t)sent;
    }
    return true;
}

bool parent_send(const Buf *message) {
    FrameSize size = message->size;
    fflush(NULL); /* so that what it printed is in the log of this request */
    return send_exactly(&size, sizeof size) && send_exactly(message->data, message->size);
}
