/* How far a time is from what its GPU can do. */
#pragma once

#include "results/results.h"

/* NaN without a time, or where the case counts no FLOPs or no bytes. */
double rate_tflops(const CaseRecord *c, double time_us);
double rate_gbps(const CaseRecord *c, double time_us);

/* What the fastest kernel must move, which is what a roof and an intensity go by. */
double case_least_bytes(const CaseRecord *c);

/* The best of each GPU model's probes and ranks, for each kind, unit and type. */
typedef VEC(const RoofRecord *) Roofs;

Roofs roofs_best(Arena *arena, const Results *results);
/* What the hardware could do at its highest clocks, in the roof's units; NaN if not known. */
double theoretical_peak(const Device *device, const RoofRecord *roof);
bool roof_is_above_peak(const RoofRecord *roof);

typedef struct {
    const char *bound; /* compute, memory or launch; "" where a roof that it needs is missing */
    double roof_us;    /* the least time that the roofs allow; else NaN */
    bool in_cache;     /* its bandwidth is that of the last-level cache */
} Limit;

Limit roofs_limit(const Roofs *roofs, const Results *results, const TrialRecord *trial);
