/* Trials by cluster, date, version, lineage or software, and the winners of each such group on its
 * own. */
#pragma once

#include "ranking/winners.h"

typedef enum {
    GROUP_CLUSTER,
    GROUP_DATE,
    GROUP_VERSION,
    GROUP_RUN,
    GROUP_TOOLCHAIN, /* the runtime and the compiler */
    GROUP_LIBRARIES,
    GROUP_COUNT,
} Grouping;

extern const char *const grouping_names[GROUP_COUNT];

/* The names of the groups that a trial is in. */
typedef struct {
    const char *of[GROUP_COUNT];
} Labels;

/* Knows the labels of every trial of a result. A resumed run has the cluster, date and version of
 * the first run of its lineage. The software is that of the trial's own rank. */
typedef struct Labeller Labeller;

const Labeller *groups_labeller(Arena *arena, const Results *results);
Labels groups_labels_of(const Labeller *labeller, const TrialRecord *trial);

/* Keeps the trials whose group's name, or one of its comma-separated parts or words, matches one of
 * `globs`. If none does, the error lists the names that there are. */
Status groups_keep(Arena *arena, const Results *results, Grouping grouping, const StringList *globs,
                   SourceLoc loc, TrialGroups *trial_groups, Error *error);

/* Whether a case has trials of several toolchains, so that its winner may be an old one's. */
bool groups_mix_toolchains(Arena *arena, const Results *results, const TrialGroups *trial_groups);

/* Judges the trials of each group on their own, in the order of the groups' names; with
 * GROUP_COUNT, all together. `kernels` is a glob, or NULL. A ranking's records start with the
 * group's own, and end with the trials that its finals reused. */
Winners groups_judge(Arena *arena, const Results *results, const TrialGroups *trial_groups,
                     Grouping grouping, const char *kernels);
