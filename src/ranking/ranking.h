/* From measurements to winners. Pure functions of the records, so that a run, a report of a killed
 * run and a merge all agree. */
#ifndef HIPSWEEP_RANKING_RANKING_H
#define HIPSWEEP_RANKING_RANKING_H

#include "results/results.h"

/* Positions in `Results.trials`. */
typedef VEC(size_t) TrialList;

#define NO_TRIAL SIZE_MAX

/* A contest is all the records, of every kind, of one case on one GPU model. Each outside
 * program has one of its own, since it times by its own method. Superseded records may be among
 * them, and are ignored. */

/* A candidate is out for good once it has failed in a final or given a wrong result, unless that
 * was on a GPU that was retired. */

/* The verified plain trial with the lowest order that is not out, or NO_TRIAL. */
size_t ranking_baseline(const Results *results, const TrialList *records);

/* The plain trials that are due in the contest's final, one for each key: the baseline, then the
 * leaders by their ratio to the baseline on their own GPU. A GPU that never timed the baseline, or
 * a run, toolchain or method apart from the others, sends leaders of its own. A final changes them
 * only by putting one out. Empty if nothing verified. */
TrialList ranking_entrants(Arena *arena, const Results *results, const TrialList *records);

typedef struct {
    const CaseRecord *c;
    const char *model;
    TrialList records;
    size_t winner; /* a plain trial; with no verified one, the failure that best says why */
    size_t timed; /* the record that `time_us` comes from: the winner's in the final, or `winner` */
    bool found;
    bool is_final;  /* all of ranking_entrants met in one whole final; else it is provisional */
    double time_us; /* like the next two, from that final where there is one */
    double noise;   /* the standard error of `time_us`, as a share of it */
    double baseline_us;
    size_t baseline;
    TrialList ties; /* the other entrants that the noise cannot tell from the winner */
} Ranking;

Ranking ranking_judge(Arena *arena, const Results *results, const TrialList *records);

/* As if only the kernels whose names match `glob` had entered; times come from a final
 * wherever the fastest of them was in one. With no trial of such a kernel,
 * `winner` is NO_TRIAL. */
Ranking ranking_judge_kernels(Arena *arena, const Results *results, const TrialList *records,
                              const char *glob);

/* Whether there is a winner that has been checked: an external program's is only in a final. */
bool ranking_is_verified(const Results *results, const Ranking *ranking);

typedef VEC(TrialList) TrialGroups;

/* All the trials, by case, GPU model and program, in an order that does not depend on how they
 * came. */
TrialGroups ranking_group_trials(Arena *arena, const Results *results);

typedef VEC(Ranking) Rankings;

/* One for each contest that has a winner or a failure. */
Rankings ranking_judge_each(Arena *arena, const Results *results, const TrialGroups *trial_groups);

/* One for each contest, in the order of the cases. */
Rankings ranking_judge_all(Arena *arena, const Results *results);

#endif
