#include "report/history.h"

#include "report/sheets.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int compare_steps(const void *a, const void *b, void *by_start) {
    const HistoryStep *x = a;
    const HistoryStep *y = b;
    int order = ORDER(x->series, y->series);
    if (order == 0 && *(bool *)by_start) {
        order = strcmp(x->started, y->started);
    }
    return order != 0 ? order : strverscmp(x->winner.group, y->winner.group);
}

/* Whether the names agree up to their first digit, as "HIP 6.4" and "HIP 7.0" do. */
static bool are_versions(const char *a, const char *b) {
    size_t length = strcspn(a, "0123456789");
    return length == strcspn(b, "0123456789") && strncmp(a, b, length) == 0;
}

/* The versions of one thing go in their own order. Runs and all else go by when they started. */
static void sort_steps(History *history, Grouping grouping) {
    HistoryStep *steps = history->items;
    bool by_start = grouping == GROUP_RUN;
    qsort_r(steps, history->count, sizeof *steps, compare_steps, &by_start);
    for (size_t start = 0, end = 0; start < history->count; start = end) {
        by_start = false;
        for (; end < history->count && steps[end].series == steps[start].series; end++) {
            by_start |= !are_versions(steps[start].winner.group, steps[end].winner.group);
        }
        if (by_start) {
            qsort_r(steps + start, end - start, sizeof *steps, compare_steps, &by_start);
        }
    }
}

static int64_t first_order(const Results *results, const TrialList *records) {
    int64_t first = INT64_MAX;
    for (size_t i = 0; i < records->count; i++) {
        const TrialRecord *record = &results->trials.items[records->items[i]];
        first = record->kind == TRIAL_PLAIN && record->order < first ? record->order : first;
    }
    return first;
}

static bool has_ended(const Results *results, const RunRecord *run) {
    const RunRecord *last = run;
    for (size_t i = 0; i < results->runs.count; i++) {
        const RunRecord *other = &results->runs.items[i];
        last = other->lineage == run->lineage && other->attempt > last->attempt ? other : last;
    }
    return last->complete != 0;
}

/* The best of a part of a search says nothing about the case. A group without a final has only a
 * part if its run was cut short, or if it reused an earlier search's baseline and added to that. */
static bool is_partial(const Results *results, const Winner *winner,
                       const TrialList *of_all_groups) {
    const TrialList *own = &winner->ranking->records;
    for (size_t i = 0; i < own->count; i++) {
        if (results->trials.items[own->items[i]].kind == TRIAL_FINAL) {
            return false;
        }
    }
    const RunRecord *run = results_run_of(results, &winner->trial);
    return !has_ended(results, run) ||
           (strstr(run->command, " --reuse") != NULL &&
            first_order(results, own) > first_order(results, of_all_groups));
}

static const Winner *find_previous(const History *history, size_t index) {
    const HistoryStep *step = &history->items[index];
    for (size_t i = index; i-- > 0 && history->items[i].series == step->series;) {
        const Winner *earlier = &history->items[i].winner;
        bool is_comparable =
            !step->winner.ranking->found || earlier->trial.method == step->winner.trial.method;
        if (earlier->ranking->found && is_comparable) {
            return earlier;
        }
    }
    return NULL;
}

static void compare_step(Arena *arena, HistoryStep *step, const Winner *previous) {
    const Winner *winner = &step->winner;
    step->pair = comparison_of_winners(arena, winner, previous);
    step->previous = step->change = step->ratio_of = "";
    step->baseline_ratio = NAN;
    if (previous == NULL) {
        return;
    }
    step->previous = previous->group;
    step->change = change_names[step->pair.change];
    if (!winner->ranking->found) {
        return;
    }
    step->ratio_of = step->pair.in_bursts ? "best_burst_us" : "time_us";
    if (!step->pair.in_bursts && trial_is_library_pick(&winner->baseline) &&
        trial_is_library_pick(&previous->baseline)) {
        step->baseline_ratio =
            (previous->baseline_us / previous->slowness) / (winner->baseline_us / winner->slowness);
    }
}

History history_make(Arena *arena, const Results *results, const TrialGroups *trial_groups,
                     Grouping grouping, const char *kernels) {
    size_t *series_of = mem_alloc(results->trials.count + 1, sizeof *series_of);
    for (size_t i = 0; i < trial_groups->count; i++) {
        for (size_t j = 0; j < trial_groups->items[i].count; j++) {
            series_of[trial_groups->items[i].items[j]] = i;
        }
    }
    Winners winners = groups_judge(arena, results, trial_groups, grouping, kernels);
    History history = {ARENA_NEW(arena, HistoryStep, winners.count), 0, winners.count};
    for (size_t i = 0; i < winners.count; i++) {
        const Winner *winner = &winners.items[i];
        size_t series = series_of[winner->ranking->records.items[0]];
        if (is_partial(results, winner, &trial_groups->items[series])) {
            continue;
        }
        history.items[history.count++] =
            (HistoryStep){.winner = *winner,
                          .series = series,
                          .program = trial_program(&winner->trial),
                          .started = results_run_of(results, &winner->trial)->started};
    }
    free(series_of);
    sort_steps(&history, grouping);
    for (size_t i = 0; i < history.count; i++) {
        compare_step(arena, &history.items[i], find_previous(&history, i));
    }
    return history;
}

static const Field step_fields[] = {
    FIELD(HistoryStep, winner.c.identity, "shape", TEXT),
    FIELD(HistoryStep, program, "program", TEXT),
    FIELD(HistoryStep, started, "started", TEXT),
    FIELD(HistoryStep, previous, "previous", TEXT),
    FIELD(HistoryStep, pair.base_us, "previous_us", REAL),
    FIELD(HistoryStep, pair.ratio, "ratio", REAL),
    FIELD(HistoryStep, ratio_of, "ratio_of", TEXT),
    FIELD(HistoryStep, winner.best_burst_us, "best_burst_us", REAL),
    FIELD(HistoryStep, change, "change", TEXT),
    FIELD(HistoryStep, baseline_ratio, "baseline_ratio", REAL),
    FIELD(HistoryStep, pair.base_kernel, "previous_kernel", TEXT),
    FIELD(HistoryStep, pair.base_config, "previous_config", TEXT),
    FIELD(HistoryStep, pair.slowness, "slowness", REAL),
};

Sheet history_sheet(Arena *arena, const History *history, Grouping grouping) {
    _Static_assert(offsetof(HistoryStep, winner) == 0, "a step has the columns of a winner");
    Sheet sheet = sheet_make(arena, history->items, history->count, sizeof(HistoryStep));
    sheets_add_winner_columns(arena, &sheet, grouping_names[grouping]);
    VEC_APPEND(arena, sheet.fields, step_fields, COUNT_OF(step_fields));
    return sheet;
}
