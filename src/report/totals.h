/* What winners add up to. */
#ifndef HIPSWEEP_REPORT_TOTALS_H
#define HIPSWEEP_REPORT_TOTALS_H

#include "ranking/winners.h"

/* The rows that can be added up, as each is another case: those of one group, one GPU model, and
 * either one external program or none. */
typedef struct {
    const char *group, *model, *program;
    VEC(const Winner *) winners;
    int64_t cases, solved, above_roof;
    double time_us, baseline_us; /* of all the calls of the cases that have a winner */
    double geomean_speedup;
    double roof_share; /* over the cases that have a roof; NaN if none has */
} Totals;

typedef VEC(Totals) TotalsList;

/* In the order in which they first appear, but a group's stay together, its programs' last. */
TotalsList totals_list(Arena *arena, const Winners *winners);

#endif
