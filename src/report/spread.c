#include "report/spread.h"

#include "ranking/leaderboard.h"
#include "util/escape.h"
#include "util/size.h"
#include "util/value.h"

#include <string.h>

enum { MOST_TIMES = 60, MOST_LEADERS = 6, MOST_VALUES = 12 };

typedef struct {
    const char *value;
    double time_us;
} Best;

/* A tunable, or the choice of kernel. */
typedef struct {
    const char *name;
    VEC(Best) bests;
} Factor;

typedef VEC(Factor) Factors;
typedef VEC(Contender) Contenders;

static int compare_contenders(const void *a, const void *b) {
    const Contender *x = a;
    const Contender *y = b;
    int order = ORDER(x->time_us, y->time_us);
    return order != 0 ? order : standings_compare_fixed(x->trial, y->trial);
}

/* Candidates come fastest first, so the first time seen with a value is its best. */
static void note(Arena *arena, Factors *factors, const char *name, Best best) {
    size_t at = 0;
    while (at < factors->count && strcmp(factors->at[at].name, name) != 0) {
        at++;
    }
    if (at == factors->count) {
        VEC_PUSH(arena, *factors, (Factor){.name = name});
    }
    Factor *factor = &factors->at[at];
    for (size_t i = 0; i < factor->bests.count; i++) {
        if (strcmp(factor->bests.at[i].value, best.value) == 0) {
            return;
        }
    }
    if (factor->bests.count < MOST_VALUES) {
        VEC_PUSH(arena, factor->bests, best);
    }
}

static void put_factors(Arena *arena, Buf *out, const Contenders *sorted, const char *kernel) {
    Factors factors = {0};
    for (size_t i = 0; i < sorted->count; i++) {
        const Contender *contender = &sorted->at[i];
        Settings config = {0};
        Error unused;
        note(arena, &factors, "kernel", (Best){contender->trial->kernel, contender->time_us});
        if (contender->trial->kernel == kernel) {
            (void)settings_parse(arena, contender->trial->config, (Place){0}, &config, &unused);
        }
        for (size_t j = 0; j < config.count; j++) {
            note(arena, &factors, config.at[j].name, (Best){config.at[j].text, contender->time_us});
        }
    }
    for (size_t i = 0; i < factors.count; i++) {
        buf_add_text(out, i == 0 ? "[" : ",[");
        escape_json(out, factors.at[i].name);
        for (size_t j = 0; j < factors.at[i].bests.count; j++) {
            buf_add_text(out, ",[");
            escape_json(out, factors.at[i].bests.at[j].value);
            buf_printf(out, ",%.5g]", factors.at[i].bests.at[j].time_us);
        }
        buf_add_char(out, ']');
    }
}

static void put_leaders(Buf *out, const Contenders *sorted) {
    for (size_t i = 0; i < size_min(sorted->count, MOST_LEADERS); i++) {
        buf_add_text(out, i == 0 ? "[" : ",[");
        escape_json(out, sorted->at[i].trial->kernel);
        buf_add_char(out, ',');
        escape_json(out, sorted->at[i].trial->config);
        buf_printf(out, ",%.5g]", sorted->at[i].time_us);
    }
}

static size_t count_failures(const Results *results, const TrialList *contest) {
    size_t count = 0;
    for (size_t i = 0; i < contest->count; i++) {
        const TrialRecord *trial = &results->trials.at[contest->at[i]];
        count += trial->superseded == 0 && trial->measurement.outcome != OUTCOME_OK;
    }
    return count;
}

void spread_describe(Buf *out, const Results *results, const Winner *winner) {
    Arena arena = {0};
    Standings standings;
    standings_make(&arena, results, &winner->verdict->contest, NULL, &standings);
    Contenders sorted = {0};
    for (size_t i = 0; i < standings.contenders.count; i++) {
        const Contender *contender = &standings.contenders.at[i];
        if (contender->trial->method == winner->trial.method && contender->time_us < 1e300) {
            VEC_PUSH(&arena, sorted, *contender);
        }
    }
    sort_items(sorted.at, sorted.count, sizeof *sorted.at, compare_contenders);
    buf_add_text(out, "{\"math_type\":");
    escape_json(out, winner->c.math_type);
    buf_add_text(out, ",\"program\":");
    escape_json(out, trial_program(&winner->trial));
    buf_printf(out, ",\"verified\":%zu,\"failed\":%zu,\"times\":[", sorted.count,
               count_failures(results, &winner->verdict->contest));
    size_t shown = size_min(sorted.count, MOST_TIMES);
    for (size_t i = 0; i < shown; i++) {
        size_t at = i * (sorted.count - 1) / size_max(shown - 1, 1);
        buf_printf(out, "%s%.4g", i == 0 ? "" : ",", sorted.at[at].time_us);
    }
    buf_add_text(out, "],\"leaders\":[");
    put_leaders(out, &sorted);
    buf_add_text(out, "],\"factors\":[");
    put_factors(&arena, out, &sorted, winner->trial.kernel);
    buf_add_text(out, "]}");
    standings_free(&standings);
    arena_free(&arena);
}
