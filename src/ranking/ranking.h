/* Decides each case's winner from its measurements. All functions here depend only on the records,
 * so a run, a report of a killed run and a merge always agree.
 *
 * The unit of ranking is a group: all the records of one case on one GPU model. An external program
 * has a group of its own, since its times cannot be compared with hipsweep's. There are two stages:
 *
 * 1. leaderboard.c puts the trials of different GPUs on one scale, and picks the finalists.
 *    Where candidates were timed again in heats, standings.c says which of those did best.
 * 2. ranking.c finds the latest final in which they all met, and compares them round by round. If
 *    there is no such final, it compares their trials, and the winner is only provisional.
 *
 * Superseded records are ignored. A candidate is disqualified once it has failed in a final or
 * given a wrong result, unless only a GPU that was later retired saw that, or
 * confirmation.h finds the failure refuted. */
#pragma once

#include "results/results.h"

/* Positions in `Results.trials`. */
typedef VEC(size_t) TrialList;

#define NO_TRIAL SIZE_MAX

/* The finalists, as one plain trial for each: the baseline first, and then the leaders, fastest
 * first. The baseline is the verified candidate with the lowest `order` that is not disqualified. A
 * final changes this list only by disqualifying one of them. Empty if nothing verified. If a
 * library's pick would be the baseline but is wrong, it comes last, to be timed only. */
TrialList ranking_finalists(Arena *arena, const Results *results, const TrialList *records);
/* The same among the kernels whose names match `glob`. */
TrialList ranking_finalists_of(Arena *arena, const Results *results, const TrialList *records,
                               const char *glob);

/* The outcome of one group. */
typedef struct {
    const CaseRecord *c;
    const char *model;
    TrialList records;
    bool found;    /* whether there is a winner */
    size_t winner; /* its plain trial; without a winner, the failure that best explains why */
    size_t timed; /* the record that `time_us` comes from: the winner's in the final, or `winner` */
    bool is_final; /* all the finalists met in one complete final; else the winner is provisional */
    double time_us;
    double noise;         /* the standard error of `time_us`, as a fraction of it */
    double best_burst_us; /* after a sustained final, the least of the finalists' times in bursts */
    double baseline_us;
    size_t baseline; /* its plain trial; for a wrong pick, the record in which it was only timed */
    TrialList ties;  /* the other finalists whose gap to the fastest is within the noise */
} Ranking;

/* Ranks only the kernels whose names match `glob`, or all of them if it is NULL. If the group has
 * no trial of such a kernel, `winner` is NO_TRIAL. */
Ranking ranking_judge(Arena *arena, const Results *results, const TrialList *records,
                      const char *glob);

/* Whether there is a winner whose output was checked. An external program checks only in finals. */
bool ranking_is_verified(const Results *results, const Ranking *ranking);

typedef VEC(TrialList) TrialGroups;

/* All the groups, sorted so that their order does not depend on how the records arrived. */
TrialGroups ranking_group_trials(Arena *arena, const Results *results);

typedef VEC(Ranking) Rankings;

/* One for each of the groups that has a winner or a failure. */
Rankings ranking_judge_each(Arena *arena, const Results *results, const TrialGroups *groups);
/* The same for all the groups of `results`. */
Rankings ranking_judge_all(Arena *arena, const Results *results);
