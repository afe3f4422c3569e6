/* The calls that measure a GPU's roofs. Their kernels are in kernels/roofline. */
#pragma once

#include "core/call.h"
#include "results/results.h"

typedef struct {
    RoofKind kind;
    const char *unit; /* this and `dtype` are "" unless the roof is arithmetic */
    const char *dtype;
    const char *name;
    const char *source; /* below kernels/, without its extension */
    double work;        /* the bytes or FLOPs of a call */
    const Problem *problem;
    Call call;
} Microbench;

typedef VEC(Microbench) Microbenches;

/* Benchmarks of one roof are adjacent, and so are those of one problem. There is none for a type or
 * a unit that the device lacks. */
Status microbench_list(Arena *arena, const Device *device, Microbenches *probes, Error *error);

/* The value of its roof, in RoofRecord's units, if a call takes that long. */
double microbench_value(const Microbench *probe, double time_us);
