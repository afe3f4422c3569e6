/* Running a launch: block after block, with a block's threads taking turns. */
#pragma once

#include "worker/backends/cpu/arguments.h"
#include "worker/backends/cpu/module.h"

enum { GRID_MAX_THREADS = 1024 };

/* A launch that is within the device's limits. */
typedef struct {
    const Function *function;
    HsCpuIndex grid_size;
    HsCpuIndex block_size;
    size_t shared_bytes;
    unsigned wave_size;
    bool reversed;
    Arguments arguments;
} Grid;

/* Adds what the kernel gave to hs_cpu_spend_us to `*spent_us`. A fault is STATUS_FAILED. */
Status grid_run(const Grid *grid, double *spent_us, Error *error);
/* Frees the stacks. */
void grid_shut_down(void);
