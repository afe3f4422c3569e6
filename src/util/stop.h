/* Whether the process has been asked to stop, by a signal or by --time-limit. Any thread may ask,
 * and asking costs one reading of the clock, so long loops can afford it. */
#pragma once

#include "util/error.h"

/* A cause is 0 for none, a signal's number, or this. */
enum { STOP_TIME_LIMIT = -1 };

/* From here on USR1, TERM and INT ask for a stop; a second INT ends the process. */
void stop_catch_signals(void);
/* By host_now_s. */
void stop_set_deadline(double deadline_s);
/* The first cause is kept. */
void stop_request(int cause);

int stop_cause(void);
bool stop_requested(void);
/* STATUS_STOPPED, with a message that names the cause, if a stop was requested. */
Status stop_check(Error *error);

/* Until this is called, the process has no work to save, and a rank that is slow to heed a stop is
 * ended where it stands. */
void stop_defer(void);
bool stop_is_deferred(void);
/* Names the one file, such as a lock, that a process ended in that way would leave; or NULL. */
void stop_note_leftover(const char *path);
/* Does nothing after stop_defer. */
void stop_remove_leftover(void);
