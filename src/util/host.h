/* Facts about this machine and process. */
#pragma once

#include "util/mem.h"

#include <time.h>

/* Seconds on a monotonic clock. */
double host_now_s(void);
struct timespec host_timespec(double seconds);
void host_sleep_s(double seconds);
/* UTC, as 2026-01-31T12:00:00Z. */
const char *host_date(Arena *arena, time_t when);
const char *host_name(Arena *arena);
/* The cores that this process may run on. */
int host_core_count(void);
/* An environment variable; "" when unset. */
const char *host_variable(const char *name) NEVER_NULL;
