/* What winners add up to. */
#ifndef HIPSWEEP_REPORT_TOTALS_H
#define HIPSWEEP_REPORT_TOTALS_H

#include "ranking/winners.h"

/* The winners of one group of runs and one GPU model, timed either by hipsweep or by one external
 * program. No case is among them twice, so their times can be added up. */
typedef struct {
    const char *group, *model, *program;
    VEC(const Winner *) winners;
    int64_t cases, solved, above_roof;
    double time_us, baseline_us; /* of all the calls of the cases that have a winner */
    double geomean_speedup;
    double roof_share; /* over the cases that have a roof; NaN if none has */
} Totals;

typedef VEC(Totals) TotalsList;

/* Group by group, in order of first appearance. Within a group, external programs come last. */
TotalsList totals_list(Arena *arena, const Winners *winners);

#endif
