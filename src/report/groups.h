/* Runs by cluster, date, version or lineage, and the winners of each such group on its own. */
#pragma once

#include "ranking/winners.h"

typedef enum { GROUP_CLUSTER, GROUP_DATE, GROUP_VERSION, GROUP_RUN, GROUP_COUNT } Grouping;

extern const char *const grouping_names[GROUP_COUNT];

/* The names of the groups that a run is in. */
typedef struct {
    const char *of[GROUP_COUNT];
} Labels;

/* One entry for each run, and a last one for unknown runs. A resumed run gets the labels of the
 * first run of its lineage. */
const Labels *groups_label_runs(Arena *arena, const Results *results);
const Labels *groups_labels_of(const Labels *labels, const Results *results, const char *id);

/* Judges the trials of each group on their own, in the order of the groups' names; with
 * GROUP_COUNT, all together. `kernels` is a glob, or NULL. */
Winners groups_judge(Arena *arena, const Results *results, const TrialGroups *trial_groups,
                     Grouping grouping, const char *kernels);
