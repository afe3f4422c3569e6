#include "report/groups.h"

#include <string.h>

enum { DATE_BYTES = sizeof "2026-01-31" - 1 };

const char *const grouping_names[GROUP_COUNT] = {[GROUP_CLUSTER] = "cluster",
                                                 [GROUP_DATE] = "date",
                                                 [GROUP_VERSION] = "version",
                                                 [GROUP_RUN] = "run"};

const Labels *groups_label_runs(Arena *arena, const Results *results) {
    Labels *labels = ARENA_NEW(arena, Labels, results->runs.count + 1);
    for (size_t i = 0; i < results->runs.count; i++) {
        const RunRecord *first = results_find_run(results, results->runs.items[i].lineage);
        first = first == NULL ? &results->runs.items[i] : first;
        labels[i] = (Labels){{
            [GROUP_CLUSTER] = first->cluster,
            [GROUP_DATE] = arena_printf(arena, "%.*s", DATE_BYTES, first->started),
            [GROUP_VERSION] = first->version,
            [GROUP_RUN] = first->id,
        }};
    }
    labels[results->runs.count] = (Labels){{"", "", "", ""}};
    return labels;
}

const Labels *groups_labels_of(const Labels *labels, const Results *results, const char *id) {
    const RunRecord *run = results_find_run(results, id);
    return &labels[run == NULL ? results->runs.count : (size_t)(run - results->runs.items)];
}

typedef struct {
    const char *name;
    TrialGroups trial_groups;
    size_t source; /* the trial group that its last list came from, counted from 1 */
} RunGroup;

typedef VEC(RunGroup) RunGroups;

static int compare_groups(const void *a, const void *b) {
    return strverscmp(((const RunGroup *)a)->name, ((const RunGroup *)b)->name);
}

static RunGroups split_groups(Arena *arena, const Results *results, const TrialGroups *trial_groups,
                              Grouping grouping) {
    const Labels *labels = groups_label_runs(arena, results);
    RunGroups groups = {ARENA_NEW(arena, RunGroup, 1), 0, 1};
    Map index = {0};
    for (size_t i = 0; i < trial_groups->count; i++) {
        for (size_t j = 0; j < trial_groups->items[i].count; j++) {
            size_t trial = trial_groups->items[i].items[j];
            const char *name =
                groups_labels_of(labels, results, results->trials.items[trial].run)->of[grouping];
            size_t at = *map_entry_text(&index, name, groups.count);
            if (at == groups.count) {
                VEC_PUSH(arena, groups, (RunGroup){.name = name});
            }
            RunGroup *group = &groups.items[at];
            if (group->source != i + 1) {
                VEC_PUSH(arena, group->trial_groups, (TrialList){0});
                group->source = i + 1;
            }
            VEC_PUSH(arena, group->trial_groups.items[group->trial_groups.count - 1], trial);
        }
    }
    map_free(&index);
    sort_items(groups.items, groups.count, sizeof *groups.items, compare_groups);
    return groups;
}

Winners groups_judge(Arena *arena, const Results *results, const TrialGroups *trial_groups,
                     Grouping grouping, const char *kernels) {
    RunGroup whole = {.name = "", .trial_groups = *trial_groups};
    RunGroups groups = grouping == GROUP_COUNT
                           ? (RunGroups){&whole, 1, 1}
                           : split_groups(arena, results, trial_groups, grouping);
    Rankings rankings = {0};
    StringList names = {0};
    for (size_t i = 0; i < groups.count; i++) {
        const RunGroup *group = &groups.items[i];
        for (size_t j = 0; j < group->trial_groups.count; j++) {
            Ranking ranking = ranking_judge(arena, results, &group->trial_groups.items[j], kernels);
            if (ranking.winner != NO_TRIAL) {
                VEC_PUSH(arena, rankings, ranking);
                VEC_PUSH(arena, names, group->name);
            }
        }
    }
    Winners winners = winners_describe(arena, results, &rankings);
    for (size_t i = 0; i < names.count; i++) {
        winners.items[i].group = names.items[i];
    }
    return winners;
}
