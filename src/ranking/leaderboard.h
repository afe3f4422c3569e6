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
} Contender;

typedef struct {
    VEC(Contender) contenders;
    VEC(Contender *) entrants; /* the baseline, then the fastest first */
    Map by_key;
} Standings;

/* `glob` picks the kernels that may contend, or is NULL. It may list several, as "@(a|b)". */
void standings_make(Arena *arena, const Results *results, const TrialList *contest,
                    const char *glob, Standings *standings);
/* NULL if the record's candidate is no contender. */
Contender *standings_find(const Standings *standings, const TrialRecord *record);
void standings_free(Standings *standings);

/* The order that breaks ties, whatever the times and the order of the list: a library's first pick,
 * which needs no deploying, and then by the names of kernel and config. */
int standings_compare_fixed(const TrialRecord *a, const TrialRecord *b);
/* Whether the record is a failure that puts its candidate out for good. */
bool standings_puts_out(const Results *results, const TrialRecord *record);
/* Whether the record is current and of a kernel that may contend. */
bool standings_admit(const char *glob, const TrialRecord *record);
/* The standard error of a measurement's time, as a share of it. */
double standings_noise(const Measurement *measured);

#endif
