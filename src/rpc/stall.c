#include "rpc/stall.h"

#include "util/files.h"
#include "util/timeout_clock.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

static const double check_interval_s = 0.2;
/* A --timeout that suits tiny kernels says nothing about a busy host, a driver or a file system. */
static const double least_gap_s = 3;
static const double least_block_s = 10;
/* While one worker has the driver set up a node's GPUs, the others wait for its locks. */
static const double least_driver_wait_s = 60;
/* A slow kernel's first gaps show how long a launch takes, and later ones may hold several. */
static const double launches_per_gap = 4;

/* As ps shows it, or 0. See proc_pid_stat(5). */
static int process_state(pid_t pid) {
    char path[64];
    snprintf(path, sizeof path, "/proc/%ld/stat", (long)pid);
    Buf stat = {0};
    file_read(path, 4096, &stat, &(Error){0});
    const char *after_name = strrchr(buf_text(&stat), ')');
    int state = after_name != NULL && strlen(after_name) > 2 ? after_name[2] : 0;
    buf_free(&stat);
    return state;
}

bool process_is_stopped(pid_t pid) {
    return process_state(pid) == 'T';
}

bool process_is_frozen(pid_t pid) {
    int state = process_state(pid);
    return state == 'T' || state == 'D';
}

StallWatch stall_watch_start(double limit_s, bool is_opening) {
    double now_s = timeout_clock_s();
    return (StallWatch){.limit_s = limit_s,
                        .is_opening = is_opening,
                        .checked_s = now_s,
                        .ran_s = now_s,
                        .pulse_s = INFINITY};
}

void stall_watch_note(StallWatch *watch, StallSign sign) {
    double now_s = timeout_clock_s();
    watch->longest_gap_s = fmax(watch->longest_gap_s, now_s - watch->pulse_s);
    watch->pulse_s = sign == SIGN_PULSE ? now_s : (double)INFINITY;
}

static bool has_run(StallWatch *watch, pid_t pid) {
    struct timespec before = watch->cpu;
    clockid_t clock = 0;
    return clock_getcpuclockid(pid, &clock) != 0 || clock_gettime(clock, &watch->cpu) != 0 ||
           watch->cpu.tv_nsec != before.tv_nsec || watch->cpu.tv_sec != before.tv_sec;
}

const char *stall_watch_check(StallWatch *watch, const Child *worker, Arena *arena) {
    double now_s = timeout_clock_s();
    if (watch->limit_s == 0 || now_s < watch->checked_s + check_interval_s) {
        return NULL;
    }
    watch->checked_s = now_s;
    watch->ran_s = has_run(watch, worker->pid) ? now_s : watch->ran_s;
    double idle_s = now_s - watch->ran_s;
    int state = idle_s > watch->limit_s ? process_state(worker->pid) : 0;
    if (state == 'T') {
        return arena_printf(arena, "the worker has been stopped for %.0f s", idle_s);
    }
    /* Once it is open, a worker may also sleep because it waits for a long kernel. */
    bool is_blocked = state == 'D' || (state == 'S' && watch->is_opening);
    if (is_blocked &&
        idle_s > (state == 'D' && watch->is_opening ? least_driver_wait_s : least_block_s)) {
        return arena_printf(arena, "the worker has been blocked for %.0f s", idle_s);
    }
    double gap_s = now_s - watch->pulse_s;
    double least_s = watch->is_opening ? least_block_s : least_gap_s;
    double room_s = launches_per_gap * fmax(watch->longest_gap_s, check_interval_s);
    return gap_s > fmax(watch->limit_s, least_s) + room_s
               ? arena_printf(arena, "the GPU has not finished a kernel in %.0f s", gap_s)
               : NULL;
}
