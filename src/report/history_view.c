#include "report/history_view.h"

#include "report/prose.h"

#include <string.h>

/* What the selected steps have in common, and how many of them could be compared. */
typedef struct {
    size_t compared, in_bursts;
    size_t lone_cases;        /* those with no comparison among these steps */
    const HistoryStep *first; /* of the compared ones; NULL if there is none */
    bool has_other_steps;     /* not all of them compare the same two groups */
    bool has_models;
} Tally;

static Tally tally_steps(const History *history, const RowList *rows) {
    Tally tally = {0};
    const HistoryStep *last = NULL;
    bool is_lone = false;
    for (size_t i = 0; i < rows->count; i++) {
        const HistoryStep *step = &history->items[rows->items[i]];
        if (last == NULL || step->series != last->series) {
            is_lone = true;
            tally.lone_cases++;
        }
        tally.has_models |= last != NULL && step->winner.trial.model != last->winner.trial.model;
        last = step;
        if (step->pair.base_winner == NULL) {
            continue;
        }
        tally.lone_cases -= is_lone ? 1 : 0;
        is_lone = false;
        tally.compared++;
        tally.in_bursts += step->pair.in_bursts ? 1 : 0;
        tally.first = tally.first == NULL ? step : tally.first;
        tally.has_other_steps |= strcmp(step->previous, tally.first->previous) != 0 ||
                                 strcmp(step->winner.group, tally.first->winner.group) != 0;
    }
    return tally;
}

static bool has_comparison(const History *history) {
    for (size_t i = 0; i < history->count; i++) {
        if (history->items[i].pair.base_winner != NULL) {
            return true;
        }
    }
    return false;
}

static void keep_slower(const History *history, RowList *rows) {
    size_t kept = 0;
    for (size_t i = 0; i < rows->count; i++) {
        Change change = history->items[rows->items[i]].pair.change;
        if (change == CHANGE_SLOWER || change == CHANGE_LOST) {
            rows->items[kept++] = rows->items[i];
        }
    }
    rows->count = kept;
}

/* People are shown the GPU models, the groups and the burst times only where they matter. */
static const char *brief_columns(Arena *arena, const HistoryView *view, const Tally *tally) {
    const char *group = view->grouping == GROUP_RUN ? "started" : grouping_names[view->grouping];
    bool shows_group = !view->only_slower || tally->has_other_steps;
    return arena_printf(
        arena, "case,%s%s%s%s%stime_us,%sratio,change", view->only_slower ? "shape," : "",
        tally->has_models ? "device," : "", shows_group ? group : "", shows_group ? "," : "",
        view->only_slower ? "previous_us," : "", tally->in_bursts > 0 ? "best_burst_us," : "");
}

static void print_intro(Arena *arena, FILE *out, const HistoryView *view, const Tally *tally,
                        const char *noun, size_t slower) {
    if (view->only_slower && tally->first != NULL && !tally->has_other_steps) {
        prose_heading(out, view->format,
                      arena_printf(arena, "From '%s' to '%s'", tally->first->previous,
                                   tally->first->winner.group));
    }
    if (view->only_slower) {
        prose_paragraph(out, view->format,
                        arena_printf(arena, "Slower or lost in %zu of %s.", slower,
                                     prose_count(arena, tally->compared, "comparison")));
    }
    prose_paragraph(
        out, view->format,
        arena_printf(
            arena,
            "The ratio is the time with the previous %s over this time, so below 1 is slower.",
            noun));
    fputs(view->format == FORMAT_TABLE ? "\n" : "", out);
}

Status history_view_print(Arena *arena, FILE *out, const HistoryView *view, const History *history,
                          Error *error) {
    const char *noun =
        view->grouping == GROUP_LIBRARIES ? "set of libraries" : grouping_names[view->grouping];
    Format prose = view->columns == NULL ? view->format : FORMAT_CSV;
    Sheet sheet = history_sheet(arena, history, view->grouping);
    TRY(sheet_select(arena, &sheet, &(Selection){.where = view->selection->where}, error));
    Tally tally = tally_steps(history, &sheet.rows);
    if (view->only_slower && !has_comparison(history)) {
        return error_set(error, STATUS_FAILED,
                         "no case of %s has comparable times from more than one %s; merge in "
                         "another run, or choose another --group-by",
                         view->path, noun);
    }
    if (tally.in_bursts > 0) {
        notice("burst times are compared in %s, where only one side was under sustained load",
               prose_count(arena, tally.in_bursts, "row"));
    }
    if (view->only_slower && tally.lone_cases > 0) {
        prose_caveat(out, prose,
                     arena_printf(arena,
                                  "%s could not be compared, for lack of a time from another %s "
                                  "with the same GPU model, timer and cache mode",
                                  prose_count(arena, tally.lone_cases, "case"), noun));
    }
    if (view->only_slower) {
        keep_slower(history, &sheet.rows);
    }
    if (prose == FORMAT_TABLE || prose == FORMAT_MD) {
        print_intro(arena, out, view, &tally, noun, sheet.rows.count);
    }
    sheet.brief = brief_columns(arena, view, &tally);
    Selection order = {.sort = view->selection->sort, .top = view->selection->top};
    TRY(sheet_select(arena, &sheet, &order, error));
    return sheet_print(out, view->format, &sheet, view->columns, error);
}
