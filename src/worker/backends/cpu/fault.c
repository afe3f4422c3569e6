#include "worker/backends/cpu/fault.h"

#include "util/host.h"
#include "util/suggest.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef enum { FAULT_SLOW, FAULT_SKIP, FAULT_CRASH, FAULT_HANG, FAULT_COUNT } Fault;

static const char *const fault_names[FAULT_COUNT] = {"slow", "skip", "crash", "hang"};
static const double slow_us = 1;

static size_t fault = FAULT_COUNT;
static char prefix[64];
static long period = 1;
static long launches;

Status fault_read(Error *error) {
    SourceLoc loc = {"HIPSWEEP_CPU_FAULT", 0};
    const char *text = host_variable(loc.file);
    if (*text == '\0') {
        return STATUS_OK;
    }
    char name[16];
    char every[16] = "1";
    char *end = NULL;
    int fields = sscanf(text, "%15[^:]:%63[^:]:%15s", name, prefix, every);
    period = strtol(every, &end, 10);
    if (fields < 2 || period < 1 || *end != '\0') {
        return error_at(error, loc, "'%s' is not FAULT:PREFIX or FAULT:PREFIX:N", text);
    }
    return suggest_choose(error, loc, "fault", name, fault_names, FAULT_COUNT, &fault);
}

bool fault_strike(const char *entry, double *spent_us) {
    if (fault == FAULT_COUNT || strncmp(entry, prefix, strlen(prefix)) != 0 ||
        ++launches % period != 0) {
        return true;
    }
    if (fault == FAULT_CRASH) {
        abort();
    } else if (fault == FAULT_HANG) {
        for (;;) {
            pause();
        }
    } else if (fault == FAULT_SLOW) {
        *spent_us += slow_us;
    }
    return fault != FAULT_SKIP;
}
