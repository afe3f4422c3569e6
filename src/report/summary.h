/* The winners, and what they add up to: what `report` prints, and a run as it ends. */
#ifndef HIPSWEEP_REPORT_SUMMARY_H
#define HIPSWEEP_REPORT_SUMMARY_H

#include "ranking/winners.h"
#include "report/table.h"

/* For each GPU model, the totals, the winners and the cases with the most time left to gain.
 * `grouping` is the word for the winners' groups, or NULL if they have none. */
void summary_print(FILE *out, Format format, const Winners *winners, const char *grouping);
/* The same from rankings. CSV, JSON and HTML get every column of /winners instead. */
void summary_print_winners(FILE *out, Format format, const Results *results,
                           const Rankings *rankings);
/* One line: the number of trials of each status. */
void summary_print_statuses(FILE *out, const Results *results);

#endif
