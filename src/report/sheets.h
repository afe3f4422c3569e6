/* The tables that `report` can print. They point into their arguments. */
#pragma once

#include "report/groups.h"
#include "report/rows.h"

/* `group` names a first column for the winners' groups, or is NULL. */
Sheet sheets_of_winners(Arena *arena, const Winners *winners, const char *group);
/* The same columns, for a sheet whose rows start with a Winner. */
void sheets_add_winner_columns(Arena *arena, Sheet *sheet, const char *group);

typedef enum { LIST_TRIALS, LIST_FINALS, LIST_FAILURES } Listing;

typedef struct {
    TrialRecord trial;
    const char *case_name, *op, *dtype, *preset, *host, *timer, *cache;
    Labels groups;
    double tflops, gbps, noise;
    int64_t samples;
} TrialLine;

/* Rows of TrialLine. A trial whose candidate was disqualified later shows that failure. */
Sheet sheets_of_trials(Arena *arena, const Results *results, const TrialGroups *trial_groups,
                       Listing listing);
/* Whether LIST_FAILURES has it. */
bool sheets_is_failure(const TrialRecord *trial);
/* For people: each failure with its log and the line that reproduces it. */
void sheets_print_failures(FILE *out, Format format, const Sheet *failures);

Sheet sheets_of_records(Arena *arena, const Results *results, RecordKind kind);
