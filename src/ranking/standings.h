/* What the heats of a group say. A heat times up to a few dozen candidates in rounds on one GPU, to
 * find which of them deserve the final. Its times are comparable with each other, but not with
 * another heat's, so a few pacemakers run in every heat and put them all on one scale. */
#pragma once

#include "ranking/ranking.h"

/* One candidate, over all of its heats. */
typedef struct {
    const TrialRecord *record; /* in its first heat */
    double log_time;           /* the logarithm of its time, on the scale of the first heat */
    double error;              /* the standard error of `log_time` */
    double worst_sample;       /* the logarithm of a sample over the fastest of the same heat */
    size_t heats;
    bool in_first_heat;
} Standing;

/* The heats of one lineage of runs. */
typedef struct {
    const char *lineage;
    VEC(Standing) all;
    Map by_key;
} Standings;

typedef VEC(Standings) StandingsList;

/* One for each lineage that held a heat. */
StandingsList standings_make(Arena *arena, const Results *results, const TrialList *records);
/* NULL if the record's candidate was in no heat of that lineage. */
const Standing *standings_find(const StandingsList *list, const char *lineage,
                               const TrialRecord *record);
void standings_free(StandingsList *list);
