/* Runs the microbenchmarks (probes) on a job's GPUs, and gathers the roofs that they give. */
#pragma once

#include "compile/pool.h"
#include "dist/topology.h"
#include "results/results.h"

typedef struct {
    CompileOptions compile; /* with `jobs` 0, the rank's share of the cores */
    CompilePool *pool;      /* to use instead, whose other work goes on meanwhile; or NULL */
    Timer timer;
    int64_t cache_bytes; /* replaces the device's own figure, if not 0 */
    double limit_s;      /* for compiling and measuring, without the wait for a shared GPU */
    double timeout_s;    /* for each request to the worker */
    bool all_probes;     /* else only the best of each roof */
} RoofOptions;

/* What one rank found. Its records lack `run`. */
typedef struct {
    VEC(RoofRecord) roofs;
    const char *fault; /* the first failure; else "" */
    bool cut_short;    /* by a stop, the limit or the loss of its rank */
} MeasuredRoofs;

/* Every rank calls it, with NULL `options` if it is not to measure, and rank 0 gets each rank's
 * roofs. A failing probe costs only itself, but it may leave the rank's worker stopped. */
const MeasuredRoofs *roofs_measure(Arena *arena, Topology *topology, const RoofOptions *options);

/* Higher is better, for a launch too. */
double roof_speed(const RoofRecord *roof);
/* "memory", "matrix f16". */
const char *roof_name(Arena *arena, const RoofRecord *roof);
/* GB/s, us or TFLOP/s. */
const char *roof_units(const RoofRecord *roof);
/* Warns of each roof that is above its peak. */
void roofs_flag_excess(const MeasuredRoofs *measured);
