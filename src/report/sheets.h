/* The tables that `report` can print. They point into their arguments. */
#ifndef HIPSWEEP_REPORT_SHEETS_H
#define HIPSWEEP_REPORT_SHEETS_H

#include "report/rows.h"
#include "store/winners.h"

typedef enum { GROUP_CLUSTER, GROUP_DATE, GROUP_VERSION, GROUP_RUN, GROUP_COUNT } Grouping;

extern const char *const grouping_names[GROUP_COUNT];

/* Judges the trials of each group on their own, in the order of the groups' names; with
 * GROUP_COUNT, all together. `kernels` is a glob, or NULL. */
Winners sheets_judge(Arena *arena, const Results *results, const Contests *contests,
                     Grouping grouping, const char *kernels);

typedef VEC(Winners) WinnerGroups;

/* Copies, by group, in the order in which the groups first appear. */
WinnerGroups sheets_split_groups(Arena *arena, const Winners *winners);
/* `group` names a first column for the winners' groups, or is NULL. */
Sheet sheets_of_winners(Arena *arena, const Winners *winners, const char *group);

typedef enum { LIST_TRIALS, LIST_FINALS, LIST_FAILURES } Listing;

typedef struct {
    TrialRecord trial;
    const char *case_name, *op, *dtype, *host, *timer, *cache;
    const char *groups[GROUP_COUNT];
    double tflops, gbps, noise;
    int64_t samples;
} TrialLine;

/* Rows of TrialLine. A trial whose candidate was put out later shows that failure. */
Sheet sheets_of_trials(Arena *arena, const Results *results, const Contests *contests,
                       Listing listing);
/* For people: each failure with its log and the line that reproduces it. */
void sheets_print_failures(FILE *out, Format format, const Sheet *failures);

Sheet sheets_of_records(Arena *arena, const Results *results, RecordKind kind);

#endif
