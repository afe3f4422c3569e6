/* The names of several kernels' tunables, each once, for the message about one that none has. */
#ifndef HIPSWEEP_SWEEP_TUNABLE_NAMES_H
#define HIPSWEEP_SWEEP_TUNABLE_NAMES_H

#include "kernel/kernel.h"
#include "ops/op.h"
#include "util/map.h"

typedef struct {
    StringList listed; /* grown on the heap */
    Map seen;
} TunableNames;

void tunable_names_add_name(TunableNames *names, const char *name);
/* Adds those of the kernels that are for `op`. */
void tunable_names_add(TunableNames *names, const Kernel *const *kernels, size_t count,
                       const Op *op);
void tunable_names_free(TunableNames *names);

#endif
