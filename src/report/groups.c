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
        const RunRecord *first = results_find_run(results, results->runs.at[i].lineage);
        first = first == NULL ? &results->runs.at[i] : first;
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
    return &labels[run == NULL ? results->runs.count : (size_t)(run - results->runs.at)];
}

typedef struct {
    const char *name;
    Contests contests;
    size_t source; /* the contest that its last one is a part of, plus one */
} Group;

typedef VEC(Group) Groups;

static int compare_groups(const void *a, const void *b) {
    return strverscmp(((const Group *)a)->name, ((const Group *)b)->name);
}

static Groups split_contests(Arena *arena, const Results *results, const Contests *contests,
                             Grouping grouping) {
    const Labels *labels = groups_label_runs(arena, results);
    Groups groups = {ARENA_NEW(arena, Group, 1), 0, 1};
    Map index = {0};
    for (size_t i = 0; i < contests->count; i++) {
        for (size_t j = 0; j < contests->at[i].count; j++) {
            size_t trial = contests->at[i].at[j];
            const char *name =
                groups_labels_of(labels, results, results->trials.at[trial].run)->of[grouping];
            size_t at = *map_entry_text(&index, name, groups.count);
            if (at == groups.count) {
                VEC_PUSH(arena, groups, (Group){.name = name});
            }
            Group *group = &groups.at[at];
            if (group->source != i + 1) {
                VEC_PUSH(arena, group->contests, (TrialList){0});
                group->source = i + 1;
            }
            VEC_PUSH(arena, group->contests.at[group->contests.count - 1], trial);
        }
    }
    map_free(&index);
    sort_items(groups.at, groups.count, sizeof *groups.at, compare_groups);
    return groups;
}

Winners groups_judge(Arena *arena, const Results *results, const Contests *contests,
                     Grouping grouping, const char *kernels) {
    Group whole = {.name = "", .contests = *contests};
    Groups groups = grouping == GROUP_COUNT ? (Groups){&whole, 1, 1}
                                            : split_contests(arena, results, contests, grouping);
    Verdicts verdicts = {0};
    Texts names = {0};
    for (size_t i = 0; i < groups.count; i++) {
        const Group *group = &groups.at[i];
        for (size_t j = 0; j < group->contests.count; j++) {
            Verdict verdict =
                ranking_judge_kernels(arena, results, &group->contests.at[j], kernels);
            if (verdict.winner != NO_TRIAL) {
                VEC_PUSH(arena, verdicts, verdict);
                VEC_PUSH(arena, names, group->name);
            }
        }
    }
    Winners winners = winners_describe(arena, results, &verdicts);
    for (size_t i = 0; i < names.count; i++) {
        winners.at[i].group = names.at[i];
    }
    return winners;
}
