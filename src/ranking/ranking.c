#include "ranking/ranking.h"

#include "core/gap.h"
#include "ranking/baseline.h"
#include "results/schema.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

TrialList ranking_finalists(Arena *arena, const Results *results, const TrialList *records) {
    return ranking_finalists_of(arena, results, records, NULL);
}

TrialList ranking_finalists_of(Arena *arena, const Results *results, const TrialList *records,
                               const char *glob) {
    Arena scratch = {0};
    Leaderboard leaderboard;
    leaderboard_make(&scratch, results, records, glob, &leaderboard);
    TrialList finalists = {0};
    for (size_t i = 0; i < leaderboard.finalists.count; i++) {
        VEC_PUSH(arena, finalists, leaderboard.finalists.items[i]->position);
    }
    if (finalists.count > 0) {
        TrialList included = {0};
        for (size_t i = 0; i < records->count; i++) {
            if (leaderboard_includes(glob, &results->trials.items[records->items[i]])) {
                VEC_PUSH(&scratch, included, records->items[i]);
            }
        }
        size_t pick =
            baseline_wrong_pick(results, &included, leaderboard.finalists.items[0]->trial);
        VEC_APPEND(arena, finalists, &pick, pick == NO_TRIAL ? 0 : 1);
    }
    leaderboard_free(&leaderboard);
    arena_free(&scratch);
    return finalists;
}

/* `record` is its record in the final, or its trial if there was no final. */
typedef struct {
    const RankedCandidate *ranked;
    const TrialRecord *record;
    double time_us;
} Finalist;

typedef struct {
    Finalist *items;
    size_t count, capacity;
    const TrialRecord *wrong_pick; /* the record of one that was timed with them, or NULL */
} Finalists;

static Timed timed_of(const Finalist *finalist) {
    const TrialRecord *record = finalist->record;
    return (Timed){finalist->time_us, &record->measurement.samples_us, record->kind == TRIAL_FINAL};
}

/* The latest final comes first. Records of the same final compare equal. */
static int compare_finals(const void *a, const void *b, void *context) {
    const Results *results = context;
    const TrialRecord *x = &results->trials.items[*(const size_t *)a];
    const TrialRecord *y = &results->trials.items[*(const size_t *)b];
    if (x->run != y->run) {
        int order = results_compare_runs(results_run_of(results, y), results_run_of(results, x));
        return order != 0 ? order : strcmp(y->run, x->run);
    }
    return x->final != y->final ? ORDER(y->final, x->final) : ORDER(x->rank, y->rank);
}

/* Finds the latest complete final that all of the leaderboard's finalists passed, or, if `required`
 * is not NULL, that this one candidate passed. Empty if there is no such final. */
static Finalists find_final(Arena *arena, const Results *results, const TrialList *records,
                            const Leaderboard *leaderboard, const RankedCandidate *required) {
    TrialList finals = {ARENA_NEW(arena, size_t, records->count), 0, records->count};
    for (size_t i = 0; i < records->count; i++) {
        const TrialRecord *record = &results->trials.items[records->items[i]];
        if (record->kind == TRIAL_FINAL && record->superseded == 0) {
            finals.items[finals.count++] = records->items[i];
        }
    }
    qsort_r(finals.items, finals.count, sizeof *finals.items, compare_finals, (void *)results);
    for (size_t start = 0, end = 0; start < finals.count; start = end) {
        Finalists finalists = {0};
        size_t missing = required == NULL ? leaderboard->finalists.count : 1;
        for (; end < finals.count &&
               compare_finals(&finals.items[start], &finals.items[end], (void *)results) == 0;
             end++) {
            const TrialRecord *record = &results->trials.items[finals.items[end]];
            const RankedCandidate *ranked = leaderboard_find(leaderboard, record);
            if (trial_was_only_timed(record)) {
                finalists.wrong_pick = record;
            } else if (ranked != NULL && record->measurement.outcome == OUTCOME_OK) {
                VEC_PUSH(arena, finalists, (Finalist){ranked, record, record->measurement.time_us});
                if (required == NULL ? ranked->is_finalist : ranked == required) {
                    missing--;
                }
            }
        }
        if (missing == 0 &&
            (int64_t)(end - start) >= results->trials.items[finals.items[start]].entrants) {
            return finalists;
        }
    }
    return (Finalists){0};
}

static Finalists finalists_by_trials(Arena *arena, const Leaderboard *leaderboard) {
    size_t count = leaderboard->finalists.count;
    Finalists finalists = {ARENA_NEW(arena, Finalist, count), count, count, NULL};
    for (size_t i = 0; i < count; i++) {
        const RankedCandidate *finalist = leaderboard->finalists.items[i];
        finalists.items[i] = (Finalist){finalist, finalist->trial, finalist->estimate_us};
    }
    return finalists;
}

static const RankedCandidate *find_leader(const Leaderboard *leaderboard) {
    RankedCandidate *const *finalists = leaderboard->finalists.items;
    bool baseline_leads =
        leaderboard->finalists.count == 1 || finalists[0]->time_us <= finalists[1]->time_us;
    return finalists[baseline_leads ? 0 : 1];
}

static int compare_tie_order(const void *a, const void *b) {
    return leaderboard_tie_order(((const Finalist *)a)->ranked->trial,
                                 ((const Finalist *)b)->ranked->trial);
}

/* Keeps the finalists that were timed by the same method as the baseline, and sorts them in the tie
 * order. If the baseline was not in this final, the first entry stands for it. */
static void keep_comparable(Finalists *finalists, const RankedCandidate *case_baseline) {
    Finalist baseline = finalists->items[0];
    for (size_t i = 0; i < finalists->count; i++) {
        baseline = finalists->items[i].ranked == case_baseline ? finalists->items[i] : baseline;
    }
    size_t kept = 0;
    for (size_t i = 0; i < finalists->count; i++) {
        if (finalists->items[i].record->method == baseline.record->method) {
            finalists->items[kept++] = finalists->items[i];
        }
    }
    finalists->count = kept;
    sort_items(finalists->items, kept, sizeof *finalists->items, compare_tie_order);
}

/* Another toolchain's build of the winner is no rival to list. */
static bool are_namesakes(const Finalist *a, const Finalist *b) {
    return a->record->kernel == b->record->kernel && a->record->config == b->record->config;
}

static bool is_proven(const Finalist *finalist) {
    return finalist->record->measurement.unproven == 0;
}

/* The winner is the first, in the tie order, of those that tie with the fastest. That is the one
 * that the worker has proven. If finalists were left out since, it may be another, and then a
 * proven one is preferred to it, or else the winner is provisional. */
static const Finalist *decide(Arena *arena, Arena *scratch, const Results *results,
                              const Finalists *finalists, Ranking *ranking) {
    Timed *times = ARENA_NEW(scratch, Timed, finalists->count);
    for (size_t i = 0; i < finalists->count; i++) {
        times[i] = timed_of(&finalists->items[i]);
    }
    size_t fastest = gap_find_fastest(scratch, times, finalists->count);
    const Finalist *winner = &finalists->items[fastest];
    bool has_proven = false;
    bool *tied = ARENA_NEW(scratch, bool, finalists->count);
    for (size_t i = finalists->count; i-- > 0;) {
        Gap gap = gap_between(scratch, times[i], times[fastest]);
        tied[i] = gap_is_tie(gap);
        if (gap_may_win(gap) && (is_proven(&finalists->items[i]) || !has_proven)) {
            has_proven = is_proven(&finalists->items[i]);
            winner = &finalists->items[i];
        }
    }
    for (size_t i = 0; i < finalists->count; i++) {
        const Measurement *measured = &finalists->items[i].record->measurement;
        if (measured->load == LOAD_SUSTAINED && measured->burst_us > 0) {
            ranking->best_burst_us = fmin(ranking->best_burst_us, measured->burst_us);
        }
        if (tied[i] && !are_namesakes(&finalists->items[i], winner)) {
            VEC_PUSH(arena, ranking->ties, finalists->items[i].ranked->position);
        }
    }
    ranking->found = true;
    ranking->is_final &= has_proven;
    ranking->winner = winner->ranked->position;
    ranking->timed = (size_t)(winner->record - results->trials.items);
    ranking->time_us = winner->time_us;
    ranking->noise = leaderboard_noise(&winner->record->measurement);
    return winner;
}

static const Finalist *find_finalist(const Finalists *finalists, const RankedCandidate *ranked) {
    for (size_t i = 0; i < finalists->count; i++) {
        if (finalists->items[i].ranked == ranked) {
            return &finalists->items[i];
        }
    }
    return NULL;
}

static double time_ratio(Arena *scratch, const Finalist *a, const Finalist *b) {
    return exp(gap_between(scratch, timed_of(a), timed_of(b)).size);
}

/* A speed-up is the ratio of two times in one final, or else of two comparable trials. */
static void set_baseline(Arena *scratch, const Results *results, const Leaderboard *leaderboard,
                         const Finalists *finalists, const Finalist *winner, Ranking *ranking) {
    const RankedCandidate *first = leaderboard->finalists.items[0];
    const Finalist *met =
        winner->record->kind == TRIAL_FINAL ? find_finalist(finalists, first) : NULL;
    if (met == NULL) {
        first = baseline_comparable(results, &ranking->records, leaderboard, winner->ranked);
    }
    ranking->baseline = first->position;
    ranking->baseline_us =
        winner->time_us * (met != NULL ? time_ratio(scratch, met, winner)
                                       : first->estimate_us / winner->ranked->estimate_us);
}

/* Takes a wrong pick for the baseline instead, if the winner has met one in a final. */
static void prefer_wrong_pick(Arena *scratch, const Results *results, const Finalists *final,
                              const RankedCandidate *winner, const char *glob, Ranking *ranking) {
    const TrialRecord *pick = final->wrong_pick;
    if (pick != NULL && leaderboard_includes(glob, pick) &&
        pick->order < results->trials.items[ranking->baseline].order) {
        Finalist timed = {NULL, pick, pick->measurement.time_us};
        ranking->baseline = (size_t)(pick - results->trials.items);
        ranking->baseline_us =
            ranking->time_us * time_ratio(scratch, &timed, find_finalist(final, winner));
    }
}

/* How well a record explains why there is no winner. A failure in a final explains most, then a
 * failed trial, and last a candidate that could not be tried. */
static int failure_weight(const TrialRecord *record) {
    Outcome outcome = record->measurement.outcome;
    if (outcome == OUTCOME_OK || outcome == OUTCOME_UNSUPPORTED) {
        return outcome == OUTCOME_OK ? 0 : 1;
    }
    return record->kind == TRIAL_FINAL ? 3 : 2;
}

static size_t find_failure(const Results *results, const TrialList *records, const char *glob) {
    const TrialRecord *best = NULL;
    for (size_t i = 0; i < records->count; i++) {
        const TrialRecord *record = &results->trials.items[records->items[i]];
        if (!leaderboard_includes(glob, record) || failure_weight(record) == 0) {
            continue;
        }
        int gain = best == NULL ? 1 : failure_weight(record) - failure_weight(best);
        if (gain > 0 || (gain == 0 && record_compare(&schemas[RECORD_TRIAL], record, best) < 0)) {
            best = record;
        }
    }
    return best == NULL ? NO_TRIAL : (size_t)(best - results->trials.items);
}

Ranking ranking_judge(Arena *arena, const Results *results, const TrialList *records,
                      const char *glob) {
    Ranking ranking = {.records = *records, .model = "", .baseline = NO_TRIAL};
    ranking.time_us = ranking.best_burst_us = ranking.noise = ranking.baseline_us = NAN;
    if (records->count > 0) {
        ranking.c = results_find_case(results, results->trials.items[records->items[0]].case_key);
        ranking.model = results->trials.items[records->items[0]].model;
    }
    Arena scratch = {0};
    Leaderboard leaderboard;
    leaderboard_make(&scratch, results, records, glob, &leaderboard);
    if (leaderboard.finalists.count == 0) {
        ranking.winner = ranking.timed = find_failure(results, records, glob);
    } else {
        Finalists finalists = find_final(&scratch, results, records, &leaderboard, NULL);
        ranking.is_final = finalists.count > 0;
        /* No final was held among just these kernels. The best of many trials is too optimistic, so
         * use any final that their leader took part in. */
        if (finalists.count == 0 && glob != NULL) {
            finalists =
                find_final(&scratch, results, records, &leaderboard, find_leader(&leaderboard));
        }
        if (finalists.count == 0) {
            finalists = finalists_by_trials(&scratch, &leaderboard);
        }
        keep_comparable(&finalists, leaderboard.finalists.items[0]);
        const Finalist *winner = decide(arena, &scratch, results, &finalists, &ranking);
        set_baseline(&scratch, results, &leaderboard, &finalists, winner, &ranking);
        if (winner->record->kind != TRIAL_FINAL) {
            finalists = find_final(&scratch, results, records, &leaderboard, winner->ranked);
        }
        prefer_wrong_pick(&scratch, results, &finalists, winner->ranked, glob, &ranking);
    }
    leaderboard_free(&leaderboard);
    arena_free(&scratch);
    return ranking;
}

bool ranking_is_verified(const Results *results, const Ranking *ranking) {
    return ranking->found && (results->trials.items[ranking->timed].kind == TRIAL_FINAL ||
                              trial_program(&results->trials.items[ranking->winner])[0] == '\0');
}

static int compare_trials(const void *a, const void *b, void *context) {
    const TrialRecord *trials = ((const Results *)context)->trials.items;
    return record_compare(&schemas[RECORD_TRIAL], &trials[*(const size_t *)a],
                          &trials[*(const size_t *)b]);
}

static int compare_groups(const void *a, const void *b, void *context) {
    const Results *results = context;
    const TrialRecord *x = &results->trials.items[((const TrialList *)a)->items[0]];
    const TrialRecord *y = &results->trials.items[((const TrialList *)b)->items[0]];
    int order = record_compare(&schemas[RECORD_CASE], results_find_case(results, x->case_key),
                               results_find_case(results, y->case_key));
    order = order != 0 ? order : strcmp(x->model, y->model);
    return order != 0 ? order : strcmp(trial_program(x), trial_program(y));
}

TrialGroups ranking_group_trials(Arena *arena, const Results *results) {
    TrialGroups groups = {ARENA_NEW(arena, TrialList, 1), 0, 1};
    Map index = {0};
    for (size_t i = 0; i < results->trials.count; i++) {
        const TrialRecord *trial = &results->trials.items[i];
        const char *key[] = {trial->case_key, trial->model,
                             trial_program(trial)[0] == '\0' ? NULL : trial->kernel};
        size_t at = *map_entry(&index, (const void *)key, sizeof key, groups.count);
        if (at == groups.count) {
            VEC_PUSH(arena, groups, (TrialList){0});
        }
        VEC_PUSH(arena, groups.items[at], i);
    }
    map_free(&index);
    for (size_t i = 0; i < groups.count; i++) {
        qsort_r(groups.items[i].items, groups.items[i].count, sizeof(size_t), compare_trials,
                (void *)results);
    }
    qsort_r(groups.items, groups.count, sizeof *groups.items, compare_groups, (void *)results);
    return groups;
}

Rankings ranking_judge_each(Arena *arena, const Results *results, const TrialGroups *groups) {
    Rankings rankings = {0};
    for (size_t i = 0; i < groups->count; i++) {
        Ranking ranking = ranking_judge(arena, results, &groups->items[i], NULL);
        if (ranking.winner != NO_TRIAL) {
            VEC_PUSH(arena, rankings, ranking);
        }
    }
    return rankings;
}

Rankings ranking_judge_all(Arena *arena, const Results *results) {
    TrialGroups groups = ranking_group_trials(arena, results);
    return ranking_judge_each(arena, results, &groups);
}
