#include "util/stop.h"

#include "util/host.h"

#include <limits.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static atomic_int first_cause;
static _Atomic double stop_at_s; /* 0 for never */
static atomic_bool is_deferred;
static atomic_bool has_leftover;
static char leftover[PATH_MAX];

void stop_request(int cause) {
    int none = 0;
    atomic_compare_exchange_strong(&first_cause, &none, cause);
}

void stop_catch_signals(void) {
    struct sigaction action = {.sa_handler = stop_request, .sa_flags = SA_RESTART};
    sigaction(SIGUSR1, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    action.sa_flags |= (int)SA_RESETHAND;
    sigaction(SIGINT, &action, NULL);
    /* A closed pipe or a file-size limit is then an error of the write, and not the run's end. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

void stop_set_deadline(double deadline_s) {
    stop_at_s = deadline_s;
}

int stop_cause(void) {
    if (first_cause == 0 && stop_at_s > 0 && host_now_s() > stop_at_s) {
        stop_request(STOP_TIME_LIMIT);
    }
    return first_cause;
}

bool stop_requested(void) {
    return stop_cause() != 0;
}

Status stop_check(Error *error) {
    int cause = stop_cause();
    if (cause == STOP_TIME_LIMIT) {
        return error_set(error, STATUS_STOPPED, "stopped by --time-limit");
    }
    return cause == 0 ? STATUS_OK
                      : error_set(error, STATUS_STOPPED, "stopped by signal %d (%s)", cause,
                                  strsignal(cause));
}

void stop_defer(void) {
    is_deferred = true;
}

bool stop_is_deferred(void) {
    return is_deferred;
}

void stop_note_leftover(const char *path) {
    has_leftover = false;
    has_leftover =
        path != NULL && (size_t)snprintf(leftover, sizeof leftover, "%s", path) < sizeof leftover;
}

void stop_remove_leftover(void) {
    if (has_leftover && !is_deferred) {
        unlink(leftover);
    }
}
