/* A contest before its final: who is still in, and what each would take on a typical GPU. */
#ifndef HIPSWEEP_RANKING_LEADERBOARD_H
#define HIPSWEEP_RANKING_LEADERBOARD_H

#include "ranking/ranking.h"

/* A verified candidate that is not out. */
typedef struct {
    size_t position; /* of its latest verified plain trial */
    const TrialRecord *trial;
    /* The median of its trials, each scaled by how its GPU ran the baseline. */
    double time_us;
    bool enters;
} RankedCandidate;

typedef struct {
    VEC(RankedCandidate) candidates;
    VEC(RankedCandidate *) entrants; /* the baseline, then the fastest first */
    Map by_key;
} Leaderboard;

/* `glob` picks the kernels that may contend, or is NULL. It may list several, as "@(a|b)". */
void leaderboard_make(Arena *arena, const Results *results, const TrialList *records,
                      const char *glob, Leaderboard *board);
/* NULL if the record's candidate is no contender. */
RankedCandidate *leaderboard_find(const Leaderboard *board, const TrialRecord *record);
void leaderboard_free(Leaderboard *board);

/* The order that breaks ties, whatever the times and the order of the list: a library's first pick,
 * which needs no deploying, and then by the names of kernel and config. */
int leaderboard_compare_fixed(const TrialRecord *a, const TrialRecord *b);
/* Whether the record is a failure that puts its candidate out for good. */
bool leaderboard_disqualifies(const Results *results, const TrialRecord *record);
/* Whether the record is current and of a kernel that may contend. */
bool leaderboard_admit(const char *glob, const TrialRecord *record);
/* The standard error of a measurement's time, as a share of it. */
double leaderboard_noise(const Measurement *measured);

#endif
