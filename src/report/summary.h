/* What a run prints as it ends. */
#ifndef HIPSWEEP_REPORT_SUMMARY_H
#define HIPSWEEP_REPORT_SUMMARY_H

#include "report/table.h"
#include "store/ranking.h"

/* The winners, as `report` prints them. */
void summary_print_winners(FILE *out, Format format, const Results *results,
                           const Verdicts *verdicts);
/* One line: the number of trials of each status. */
void summary_print_statuses(FILE *out, const Results *results);

#endif
