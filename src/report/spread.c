#include "report/spread.h"

#include "ranking/leaderboard.h"
#include "util/escape.h"
#include "util/size.h"
#include "util/value.h"

#include <string.h>

enum { MAX_TIMES = 60, MAX_LEADERS = 6, MAX_VALUES = 12 };

typedef struct {
    const char *value;
    double time_us;
} BestTime;

/* A tunable, or the choice of kernel. */
typedef struct {
    const char *name;
    VEC(BestTime) bests;
} SpreadFactor;

typedef VEC(SpreadFactor) SpreadFactors;
typedef VEC(RankedCandidate) RankedCandidates;

static int compare_ranked(const void *a, const void *b) {
    const RankedCandidate *x = a;
    const RankedCandidate *y = b;
    int order = ORDER(x->time_us, y->time_us);
    return order != 0 ? order : leaderboard_tie_order(x->trial, y->trial);
}

/* Candidates come fastest first, so the first time seen with a value is its best. */
static void record_best(Arena *arena, SpreadFactors *factors, const char *name, BestTime best) {
    size_t at = 0;
    while (at < factors->count && strcmp(factors->items[at].name, name) != 0) {
        at++;
    }
    if (at == factors->count) {
        VEC_PUSH(arena, *factors, (SpreadFactor){.name = name});
    }
    SpreadFactor *factor = &factors->items[at];
    for (size_t i = 0; i < factor->bests.count; i++) {
        if (strcmp(factor->bests.items[i].value, best.value) == 0) {
            return;
        }
    }
    if (factor->bests.count < MAX_VALUES) {
        VEC_PUSH(arena, factor->bests, best);
    }
}

static void put_factors(Arena *arena, Buf *out, const RankedCandidates *sorted,
                        const char *kernel) {
    SpreadFactors factors = {0};
    for (size_t i = 0; i < sorted->count; i++) {
        const RankedCandidate *ranked = &sorted->items[i];
        record_best(arena, &factors, "kernel", (BestTime){ranked->trial->kernel, ranked->time_us});
        if (ranked->trial->kernel != kernel) {
            continue;
        }
        Bindings config = trial_config(arena, ranked->trial);
        for (size_t j = 0; j < config.count; j++) {
            record_best(arena, &factors, config.items[j].name,
                        (BestTime){value_to_text(arena, config.items[j].value), ranked->time_us});
        }
    }
    for (size_t i = 0; i < factors.count; i++) {
        buf_add_text(out, i == 0 ? "[" : ",[");
        escape_json(out, factors.items[i].name);
        for (size_t j = 0; j < factors.items[i].bests.count; j++) {
            buf_add_text(out, ",[");
            escape_json(out, factors.items[i].bests.items[j].value);
            buf_printf(out, ",%.5g]", factors.items[i].bests.items[j].time_us);
        }
        buf_add_char(out, ']');
    }
}

static void put_leaders(Buf *out, const RankedCandidates *sorted) {
    for (size_t i = 0; i < size_min(sorted->count, MAX_LEADERS); i++) {
        buf_add_text(out, i == 0 ? "[" : ",[");
        escape_json(out, sorted->items[i].trial->kernel);
        buf_add_char(out, ',');
        escape_json(out, sorted->items[i].trial->config);
        buf_printf(out, ",%.5g]", sorted->items[i].time_us);
    }
}

static size_t count_failures(const Results *results, const TrialList *records) {
    size_t count = 0;
    for (size_t i = 0; i < records->count; i++) {
        const TrialRecord *trial = &results->trials.items[records->items[i]];
        count += trial->superseded == 0 && trial->measurement.outcome != OUTCOME_OK;
    }
    return count;
}

void spread_describe(Buf *out, const Results *results, const Winner *winner) {
    Arena arena = {0};
    Leaderboard leaderboard;
    leaderboard_make(&arena, results, &winner->ranking->records, NULL, &leaderboard);
    RankedCandidates sorted = {0};
    for (size_t i = 0; i < leaderboard.candidates.count; i++) {
        const RankedCandidate *ranked = &leaderboard.candidates.items[i];
        if (ranked->trial->method == winner->trial.method && ranked->time_us < 1e300) {
            VEC_PUSH(&arena, sorted, *ranked);
        }
    }
    sort_items(sorted.items, sorted.count, sizeof *sorted.items, compare_ranked);
    buf_add_text(out, "{\"math_type\":");
    escape_json(out, winner->c.math_type);
    buf_add_text(out, ",\"program\":");
    escape_json(out, trial_program(&winner->trial));
    buf_printf(out, ",\"verified\":%zu,\"failed\":%zu,\"times\":[", sorted.count,
               count_failures(results, &winner->ranking->records));
    size_t shown = size_min(sorted.count, MAX_TIMES);
    for (size_t i = 0; i < shown; i++) {
        size_t at = i * (sorted.count - 1) / size_max(shown - 1, 1);
        buf_printf(out, "%s%.4g", i == 0 ? "" : ",", sorted.items[at].time_us);
    }
    buf_add_text(out, "],\"leaders\":[");
    put_leaders(out, &sorted);
    buf_add_text(out, "],\"factors\":[");
    put_factors(&arena, out, &sorted, winner->trial.kernel);
    buf_add_text(out, "]}");
    leaderboard_free(&leaderboard);
    arena_free(&arena);
}
