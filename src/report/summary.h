/* The winners, and what they add up to: what `report` prints, and a run as it ends. */
#pragma once

#include "ranking/winners.h"
#include "report/table.h"

/* The winners of one group of runs and one GPU model, timed either by hipsweep or by one external
 * program. No case is among them twice, so their times can be added up. */
typedef struct {
    const char *group, *model, *program;
    VEC(const Winner *) winners;
    int64_t cases, solved, above_roof;
    int64_t over_first_candidate, over_wrong_pick; /* solved cases, by their kind of baseline */
    const char *baseline_note;                     /* says so, if there are any; else "" */
    const char *direction_note;  /* the convolutions' totals, if they have several directions */
    double time_us, baseline_us; /* of all the calls of the cases that have a winner */
    double geomean_speedup;
    double roof_share; /* over the cases that have a roof; NaN if none has */
} Totals;

typedef VEC(Totals) TotalsList;

/* Group by group, in order of first appearance. Within a group, external programs come last. */
TotalsList totals_list(Arena *arena, const Winners *winners);

/* For each GPU model, the totals, the winners and the cases with the most time left to gain.
 * `grouping` is the word for the winners' groups, or NULL if they have none. */
void summary_print(FILE *out, Format format, const Winners *winners, const char *grouping);
/* The same without groups. CSV, JSON and HTML get every column of /winners instead. */
void summary_print_winners(FILE *out, Format format, const Winners *winners);
/* One line: the number of trials of each status. */
void summary_print_counts(FILE *out, const size_t counts[OUTCOME_COUNT]);
void summary_print_statuses(FILE *out, const Results *results);
