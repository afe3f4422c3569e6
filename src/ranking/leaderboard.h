/* The first stage of ranking a group: which candidates are still in, how long each would take on a
 * typical GPU, and which of them go to the final. ranking.h gives the whole picture. */
#pragma once

#include "ranking/standings.h"

/* A verified candidate that is not disqualified. */
typedef struct {
    size_t position; /* of its latest verified plain trial */
    const TrialRecord *trial;
    double time_us;     /* the median of its trials, each corrected for the speed of its GPU */
    double estimate_us; /* the same, with the times in a run's heats in place of its trial */
    bool is_finalist;
} RankedCandidate;

typedef struct {
    VEC(RankedCandidate) candidates;
    VEC(RankedCandidate *) finalists; /* the baseline, and then the others, fastest first */
    StandingsList standings;
    Map by_key;
} Leaderboard;

/* Takes only the kernels that match `glob`, unless it is NULL. It may list several, as "@(a|b)". */
void leaderboard_make(Arena *arena, const Results *results, const TrialList *records,
                      const char *glob, Leaderboard *leaderboard);
/* NULL if the record's candidate is not on the leaderboard. */
RankedCandidate *leaderboard_find(const Leaderboard *leaderboard, const TrialRecord *record);
void leaderboard_free(Leaderboard *leaderboard);

/* Breaks ties the same way in every run. A library's first pick comes first, since users already
 * run it. The others follow by the names of their kernel and config. */
int leaderboard_tie_order(const TrialRecord *a, const TrialRecord *b);
/* Sorts RankedCandidates fastest first. */
int leaderboard_compare(const void *a, const void *b);
/* Whether the record is not superseded, and its kernel matches `glob`, which may be NULL. */
bool leaderboard_includes(const char *glob, const TrialRecord *record);
/* The standard error of a measurement's time, as a fraction of it. */
double leaderboard_noise(const Measurement *measured);

/* A trial that passed may be disqualified later, by a final, heat or baseline check. The first
 * function finds such failures among `records`, or with NULL among all. The second returns the
 * failure that overrules a trial, or else the trial itself. */
Map leaderboard_late_failures(const Results *results, const TrialList *records);
const TrialRecord *leaderboard_outcome(const Map *failures, const Results *results,
                                       const TrialRecord *trial);
/* Adds each plain trial that is not superseded to the count of its outcome, in that sense. */
void leaderboard_count_outcomes(const Results *results, size_t counts[OUTCOME_COUNT]);
