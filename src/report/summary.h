/* The winners, and what they add up to: what `report` prints, and a run as it ends. */
#ifndef HIPSWEEP_REPORT_SUMMARY_H
#define HIPSWEEP_REPORT_SUMMARY_H

#include "report/table.h"
#include "store/winners.h"

/* Programs get every column of /winners. People get, for each GPU model, the totals, the winners
 * and the cases with the most time left to gain. */
void summary_print(FILE *out, Format format, const Winners *winners);
/* The same, from verdicts. */
void summary_print_winners(FILE *out, Format format, const Results *results,
                           const Verdicts *verdicts);
/* One line: the number of trials of each status. */
void summary_print_statuses(FILE *out, const Results *results);

/* Times are those of all the calls of the cases that have a winner. A case that also has an
 * outside program's counts once, with the first. */
typedef struct {
    size_t cases, solved, provisional, above_roof;
    double time_us, baseline_us;
    double geomean_speedup;
    double roof_share; /* over the cases that have a roof; NaN if none has */
} Totals;

Totals summary_totals(const Winners *winners, const char *model);
/* The GPU models, in the order in which they first appear. */
Texts summary_models(Arena *arena, const Winners *winners);

#endif
