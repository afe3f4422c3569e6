/* Tells a worker that has stalled from one that is busy. Opening a GPU, a reference or a final may
 * rightly take minutes, so their own limits are far longer than --timeout. */
#pragma once

#include "util/child.h"

/* A message of one byte, which a worker sends in the course of a request. No reply is so short. */
typedef enum { SIGN_PULSE, SIGN_PAUSE } StallSign;

/* For one request. Times are by timeout_clock_s. */
typedef struct {
    double limit_s; /* 0 for none */
    bool is_opening;
    double checked_s;
    struct timespec cpu; /* the worker's, at that check */
    double ran_s;
    double pulse_s; /* infinite before the first, and in a pause */
    double longest_gap_s;
} StallWatch;

StallWatch stall_watch_start(double limit_s, bool is_opening);
void stall_watch_note(StallWatch *watch, StallSign sign);
/* How the worker has stalled, or NULL. To be asked several times a second. */
const char *stall_watch_check(StallWatch *watch, const Child *worker, Arena *arena);

/* By a signal. */
bool process_is_stopped(pid_t pid);
/* Stopped, or in an uninterruptible sleep. A GPU that merely runs long causes neither. */
bool process_is_frozen(pid_t pid);
