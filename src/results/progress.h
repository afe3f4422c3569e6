/* How far a running job is. */
#pragma once

#include "util/field.h"

typedef struct {
    int64_t cases, cases_done;
    int64_t trials, trials_done;
    int64_t unlisted_trials; /* those of `trials` that are a guess at lists still to come */
    int64_t failures;
    double elapsed_s;
    double left_s; /* NaN until there is a result to go by */
} ProgressTotals;

typedef struct {
    int64_t rank;
    const char *host;
    const char *state;     /* busy, idle or retired */
    const char *case_name; /* "" unless it is busy */
    int64_t tasks_done;
    double quiet_s; /* since it last finished one */
} RankProgress;

typedef struct {
    ProgressTotals totals;
    VEC(RankProgress) ranks;
} RunProgress;

enum { PROGRESS_TOTAL_FIELDS = 8, RANK_PROGRESS_FIELDS = 6 };

extern const Field progress_total_fields[PROGRESS_TOTAL_FIELDS];
extern const Field rank_progress_fields[RANK_PROGRESS_FIELDS];

/* "120/~900 trials, 3/20 cases, 1 failed, 2:05 left" */
void progress_describe(Buf *out, const ProgressTotals *totals);
