#include "report/groups.h"

#include "util/text.h"

#include <string.h>

enum { DATE_BYTES = sizeof "2026-01-31" - 1 };

const char *const grouping_names[GROUP_COUNT] = {
    [GROUP_CLUSTER] = "cluster", [GROUP_DATE] = "date",           [GROUP_VERSION] = "version",
    [GROUP_RUN] = "run",         [GROUP_TOOLCHAIN] = "toolchain", [GROUP_LIBRARIES] = "libraries",
};

struct Labeller {
    const Results *results;
    Labels *of_runs;
    const char **toolchains; /* of the ranks */
};

const Labeller *groups_labeller(Arena *arena, const Results *results) {
    Labeller *labeller = ARENA_NEW(arena, Labeller, 1);
    *labeller = (Labeller){results, ARENA_NEW(arena, Labels, results->runs.count),
                           ARENA_NEW(arena, const char *, results->devices.count)};
    for (size_t i = 0; i < results->runs.count; i++) {
        const RunRecord *first = results_find_run(results, results->runs.items[i].lineage);
        first = first == NULL ? &results->runs.items[i] : first;
        labeller->of_runs[i] = (Labels){{
            [GROUP_CLUSTER] = first->cluster,
            [GROUP_DATE] = arena_printf(arena, "%.*s", DATE_BYTES, first->started),
            [GROUP_VERSION] = first->version,
            [GROUP_RUN] = first->id,
        }};
    }
    for (size_t i = 0; i < results->devices.count; i++) {
        labeller->toolchains[i] = device_toolchain(arena, &results->devices.items[i].device);
    }
    return labeller;
}

Labels groups_labels_of(const Labeller *labeller, const TrialRecord *trial) {
    const Results *results = labeller->results;
    const RunRecord *run = results_find_run(results, trial->run);
    const DeviceRecord *gpu = results_find_device(results, trial->run, trial->rank);
    Labels labels = run == NULL ? (Labels){{"", "", "", "", "", ""}}
                                : labeller->of_runs[run - results->runs.items];
    labels.of[GROUP_TOOLCHAIN] =
        gpu == NULL ? "" : labeller->toolchains[gpu - results->devices.items];
    labels.of[GROUP_LIBRARIES] = gpu == NULL ? "" : gpu->device.libraries;
    return labels;
}

static bool has_matching_piece(Arena *arena, const char *name, const char *separators,
                               const StringList *globs) {
    bool matches = false;
    for (const char *at = name; *at != '\0' && !matches; at += strspn(at, " =,")) {
        size_t length = strcspn(at, separators);
        matches = text_is_selected(arena_strndup(arena, at, length), globs);
        at += length;
    }
    return matches;
}

static bool has_matching_part(Arena *arena, const char *name, const StringList *globs) {
    return text_is_selected(name, globs) || has_matching_piece(arena, name, ",", globs) ||
           has_matching_piece(arena, name, " =,", globs);
}

Status groups_keep(Arena *arena, const Results *results, Grouping grouping, const StringList *globs,
                   SourceLoc loc, TrialGroups *trial_groups, Error *error) {
    if (globs->count == 0 || trial_groups->count == 0) {
        return STATUS_OK;
    }
    const Labeller *labeller = groups_labeller(arena, results);
    TrialGroups kept = {0};
    Map verdicts = {0};
    Buf names = {0};
    for (size_t i = 0; i < trial_groups->count; i++) {
        TrialList list = {0};
        for (size_t j = 0; j < trial_groups->items[i].count; j++) {
            size_t trial = trial_groups->items[i].items[j];
            const char *name =
                groups_labels_of(labeller, &results->trials.items[trial]).of[grouping];
            if (!map_find_text(&verdicts, name, NULL)) {
                map_entry_text(&verdicts, name, has_matching_part(arena, name, globs) ? 1 : 0);
                buf_printf(&names, "%s'%s'", names.size == 0 ? "" : ", ", name);
            }
            if (*map_entry_text(&verdicts, name, 0) != 0) {
                VEC_PUSH(arena, list, trial);
            }
        }
        if (list.count > 0) {
            VEC_PUSH(arena, kept, list);
        }
    }
    map_free(&verdicts);
    const char *known = buf_finish(&names, arena);
    if (kept.count == 0) {
        return error_at(error, loc, "no trial matches '%s'; the file has %s", globs->items[0],
                        strcmp(known, "''") == 0 ? "none" : known);
    }
    *trial_groups = kept;
    return STATUS_OK;
}

bool groups_mix_toolchains(Arena *arena, const Results *results, const TrialGroups *trial_groups) {
    const Labeller *labeller = groups_labeller(arena, results);
    bool has_several = false;
    for (size_t i = 1; i < results->devices.count; i++) {
        has_several |= strcmp(labeller->toolchains[i], labeller->toolchains[0]) != 0;
    }
    for (size_t i = 0; has_several && i < trial_groups->count; i++) {
        const char *first = NULL;
        for (size_t j = 0; j < trial_groups->items[i].count; j++) {
            const TrialRecord *trial = &results->trials.items[trial_groups->items[i].items[j]];
            if (trial->superseded != 0) {
                continue;
            }
            const char *toolchain = groups_labels_of(labeller, trial).of[GROUP_TOOLCHAIN];
            first = first == NULL ? toolchain : first;
            if (strcmp(toolchain, first) != 0) {
                return true;
            }
        }
    }
    return false;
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

static RunGroups split_groups(Arena *arena, const Labeller *labeller,
                              const TrialGroups *trial_groups, Grouping grouping) {
    const TrialRecord *trials = labeller->results->trials.items;
    RunGroups groups = {ARENA_NEW(arena, RunGroup, 1), 0, 1};
    Map index = {0};
    for (size_t i = 0; i < trial_groups->count; i++) {
        for (size_t j = 0; j < trial_groups->items[i].count; j++) {
            size_t trial = trial_groups->items[i].items[j];
            const char *name = groups_labels_of(labeller, &trials[trial]).of[grouping];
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

static bool is_verified_trial(const TrialRecord *record) {
    return record->kind == TRIAL_PLAIN && record->superseded == 0 &&
           record->measurement.outcome == OUTCOME_OK;
}

/* `by_key` is filled when it is first needed, which in most files is never. */
static bool find_verified_trial(const Results *results, Map *by_key, const char *key,
                                size_t *position) {
    bool is_empty = by_key->count == 0;
    for (size_t i = 0; is_empty && i < results->trials.count; i++) {
        if (is_verified_trial(&results->trials.items[i])) {
            map_entry_text(by_key, results->trials.items[i].key, i);
        }
    }
    return map_find_text(by_key, key, position);
}

/* With --reuse, a run's finalists may have had their trials in another group. Without those trials,
 * it would be judged only by the candidates that it added. */
static TrialList with_reused_finalists(Arena *arena, const Results *results, const TrialList *own,
                                       Map *verified) {
    const TrialRecord *trials = results->trials.items;
    Map tried = {0};
    for (size_t i = 0; i < own->count; i++) {
        if (trials[own->items[i]].kind == TRIAL_PLAIN) {
            map_entry_text(&tried, trials[own->items[i]].key, 0);
        }
    }
    TrialList reused = {0};
    for (size_t i = 0; i < own->count; i++) {
        const TrialRecord *record = &trials[own->items[i]];
        size_t position = 0;
        if (record->kind == TRIAL_FINAL && record->superseded == 0 &&
            *map_entry_text(&tried, record->key, i + 1) == i + 1 &&
            find_verified_trial(results, verified, record->key, &position)) {
            VEC_PUSH(arena, reused, position);
        }
    }
    map_free(&tried);
    if (reused.count == 0) {
        return *own;
    }
    TrialList all = {0};
    VEC_APPEND(arena, all, own->items, own->count);
    VEC_APPEND(arena, all, reused.items, reused.count);
    return all;
}

Winners groups_judge(Arena *arena, const Results *results, const TrialGroups *trial_groups,
                     Grouping grouping, const char *kernels) {
    RunGroup whole = {.name = "", .trial_groups = *trial_groups};
    RunGroups groups =
        grouping == GROUP_COUNT
            ? (RunGroups){&whole, 1, 1}
            : split_groups(arena, groups_labeller(arena, results), trial_groups, grouping);
    Rankings rankings = {0};
    StringList names = {0};
    Map verified = {0};
    for (size_t i = 0; i < groups.count; i++) {
        const RunGroup *group = &groups.items[i];
        for (size_t j = 0; j < group->trial_groups.count; j++) {
            TrialList records = group->trial_groups.items[j];
            if (results->runs.count > 1) {
                records = with_reused_finalists(arena, results, &records, &verified);
            }
            Ranking ranking = ranking_judge(arena, results, &records, kernels);
            if (ranking.winner != NO_TRIAL) {
                VEC_PUSH(arena, rankings, ranking);
                VEC_PUSH(arena, names, group->name);
            }
        }
    }
    map_free(&verified);
    Winners winners = winners_describe(arena, results, &rankings);
    for (size_t i = 0; i < names.count; i++) {
        winners.items[i].group = names.items[i];
    }
    return winners;
}
