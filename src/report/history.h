/* Each case's winners from run to run, or from one group of runs to the next. */
#pragma once

#include "report/comparison.h"
#include "report/groups.h"

/* One case on one GPU model, in one group of runs. */
typedef struct {
    Winner winner;       /* of this group alone */
    size_t series;       /* equal for the steps of one case, GPU model and external program */
    const char *program; /* the external program that timed it, or "" */
    const char *started; /* of the run that timed it */
    /* Against the latest earlier step that has a winner and was timed by the same method. */
    Pair pair;
    const char *previous;  /* that step's group */
    const char *change;    /* one of change_names; "" if there is no such step */
    const char *ratio_of;  /* the column that was compared: time_us or best_burst_us */
    double baseline_ratio; /* of the library's own picks; NaN unless both loads are the same */
} HistoryStep;

typedef VEC(HistoryStep) History;

/* Case by case. Versions are in their own order, and runs and other groups in that of their starts.
 */
History history_make(Arena *arena, const Results *results, const TrialGroups *trial_groups,
                     Grouping grouping, const char *kernels);
Sheet history_sheet(Arena *arena, const History *history, Grouping grouping);
