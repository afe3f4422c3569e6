#include "report/history.h"

#include "report/sheets.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int compare_steps(const void *a, const void *b, void *grouping) {
    const HistoryStep *x = a;
    const HistoryStep *y = b;
    int order = ORDER(x->series, y->series);
    if (order == 0 && *(Grouping *)grouping == GROUP_RUN) {
        order = strcmp(x->started, y->started);
    }
    return order != 0 ? order : strverscmp(x->winner.group, y->winner.group);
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
    History history = {ARENA_NEW(arena, HistoryStep, winners.count), winners.count, winners.count};
    for (size_t i = 0; i < winners.count; i++) {
        const Winner *winner = &winners.items[i];
        history.items[i] =
            (HistoryStep){.winner = *winner,
                          .series = series_of[winner->ranking->winner],
                          .program = trial_program(&winner->trial),
                          .started = results_run_of(results, &winner->trial)->started};
    }
    free(series_of);
    qsort_r(history.items, history.count, sizeof *history.items, compare_steps, &grouping);
    for (size_t i = 0; i < history.count; i++) {
        compare_step(arena, &history.items[i], find_previous(&history, i));
    }
    return history;
}

static const Field step_fields[] = {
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

/* People are shown the GPU models and the burst times only where they matter. */
static const char *brief_columns(Arena *arena, const History *history, Grouping grouping) {
    bool has_models = false;
    bool has_bursts = false;
    for (size_t i = 0; i < history->count; i++) {
        has_models |= history->items[i].winner.trial.model != history->items[0].winner.trial.model;
        has_bursts |= history->items[i].pair.in_bursts;
    }
    return arena_printf(arena, "case,%s%s,time_us,%sratio,change", has_models ? "device," : "",
                        grouping == GROUP_RUN ? "started" : grouping_names[grouping],
                        has_bursts ? "best_burst_us," : "");
}

Sheet history_sheet(Arena *arena, const History *history, Grouping grouping) {
    _Static_assert(offsetof(HistoryStep, winner) == 0, "a step has the columns of a winner");
    Sheet sheet = sheet_make(arena, history->items, history->count, sizeof(HistoryStep));
    sheets_add_winner_columns(arena, &sheet, grouping_names[grouping]);
    VEC_APPEND(arena, sheet.fields, step_fields, COUNT_OF(step_fields));
    sheet.brief = brief_columns(arena, history, grouping);
    return sheet;
}
