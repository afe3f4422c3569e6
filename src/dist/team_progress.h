/* How far a team is. Its leader works that out from its cases, so that rank 0 has only to add up.
 */
#pragma once

#include "results/progress.h"
#include "scheduler/scheduler.h"

#define NO_CASE SIZE_MAX

typedef struct {
    size_t rank;
    size_t c;           /* the one that it works on, among the team's cases; or NO_CASE */
    size_t new_results; /* since the last report */
} RankNews;

typedef struct {
    ProgressTotals totals;
    double gpu_s; /* the time left for one GPU; a guess while `totals.left_s` is NaN */
    VEC(RankNews) ranks;
} TeamProgress;

/* What a leader keeps between reports. It starts zeroed, but for the estimator's `load`. */
typedef struct {
    TimeLeft estimator;
    size_t *results;          /* by rank, as far as they are reported */
    int64_t inherited_trials; /* from the team's earlier leaders */
} ProgressMemory;

void team_progress_write(Buf *out, const Scheduler *scheduler, ProgressMemory *memory);
/* `ranks` is on the heap. */
TeamProgress team_progress_read(WireReader *in, size_t ranks, size_t cases);
