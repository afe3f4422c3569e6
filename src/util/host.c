#include "util/host.h"

#include <errno.h>
#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

double host_now_s(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

struct timespec host_timespec(double seconds) {
    time_t whole = (time_t)seconds;
    return (struct timespec){whole, (long)(1e9 * (seconds - (double)whole))};
}

void host_sleep_s(double seconds) {
    struct timespec left = host_timespec(seconds);
    while (nanosleep(&left, &left) != 0 && errno == EINTR) {
    }
}

const char *host_date(Arena *arena, time_t when) {
    struct tm parts;
    char text[32] = "";
    if (gmtime_r(&when, &parts) != NULL) {
        strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%SZ", &parts);
    }
    return arena_strdup(arena, text);
}

const char *host_name(Arena *arena) {
    char name[256] = "";
    return gethostname(name, sizeof name - 1) == 0 ? arena_strdup(arena, name) : "unknown";
}

int host_core_count(void) {
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return CPU_COUNT(&allowed);
    }
    long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online < 1 ? 1 : (int)online;
}

const char *host_variable(const char *name) {
    const char *value = getenv(name);
    return value == NULL ? "" : value;
}
