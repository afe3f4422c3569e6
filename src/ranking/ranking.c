#include "ranking/ranking.h"

#include "ranking/leaderboard.h"
#include "results/schema.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A gap is real beyond this many standard errors, plus what placement in memory alone can make. */
static const double errors_in_a_gap = 3;
static const double least_gap = 0.005;
/* However noisy the samples, the fixed order does not prefer one that looks this much slower. */
static const double dearest_tie = 0.04;

enum { LEAST_ROUNDS = 4 };

size_t ranking_baseline(const Results *results, const TrialList *records) {
    Arena scratch = {0};
    TrialList entrants = ranking_entrants(&scratch, results, records);
    size_t baseline = entrants.count == 0 ? NO_TRIAL : entrants.items[0];
    arena_free(&scratch);
    return baseline;
}

TrialList ranking_entrants(Arena *arena, const Results *results, const TrialList *records) {
    Arena scratch = {0};
    Leaderboard board;
    leaderboard_make(&scratch, results, records, NULL, &board);
    TrialList entrants = {0};
    for (size_t i = 0; i < board.entrants.count; i++) {
        VEC_PUSH(arena, entrants, board.entrants.items[i]->position);
    }
    leaderboard_free(&board);
    arena_free(&scratch);
    return entrants;
}

/* A contender as it is judged: by its record in the final, or without one by its trials. */
typedef struct {
    const RankedCandidate *ranked;
    const TrialRecord *record;
    double time_us;
} Rival;

typedef VEC(Rival) Rivals;

/* The logarithm of a ratio of times, and its standard error. */
typedef struct {
    double size;
    double error;
} Gap;

static int compare_reals(const void *a, const void *b) {
    return ORDER(*(const double *)a, *(const double *)b);
}

/* The trimmed mean of the rounds' ratios, in which a drifting clock cancels and a round that
 * straddles a dip drops out. Its error is Tukey and McLaughlin's, from the winsorised variance. */
static Gap paired_gap(Arena *arena, const Samples *a, const Samples *b) {
    size_t count = a->count;
    double *logs = ARENA_NEW(arena, double, count);
    for (size_t i = 0; i < count; i++) {
        logs[i] = log(fmax(a->items[i], 1e-9) / fmax(b->items[i], 1e-9));
    }
    sort_items(logs, count, sizeof *logs, compare_reals);
    size_t cut = (count + 1) / 5;
    double kept = (double)(count - 2 * cut);
    double trimmed_sum = 0;
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        trimmed_sum += i >= cut && i < count - cut ? logs[i] : 0;
        logs[i] = fmin(fmax(logs[i], logs[cut]), logs[count - 1 - cut]);
        sum += logs[i];
    }
    double squares = 0;
    for (size_t i = 0; i < count; i++) {
        squares += pow(logs[i] - sum / (double)count, 2);
    }
    return (Gap){trimmed_sum / kept, sqrt(squares / (kept * (kept - 1)))};
}

static Gap gap_between(Arena *arena, const Rival *a, const Rival *b) {
    const Measurement *x = &a->record->measurement;
    const Measurement *y = &b->record->measurement;
    if (a->record->kind == TRIAL_FINAL && x->samples_us.count == y->samples_us.count &&
        x->samples_us.count >= LEAST_ROUNDS) {
        return paired_gap(arena, &x->samples_us, &y->samples_us);
    }
    return (Gap){log(fmax(a->time_us, 1e-9) / fmax(b->time_us, 1e-9)),
                 hypot(leaderboard_noise(x), leaderboard_noise(y))};
}

static int compare_finals(const void *a, const void *b, void *context) {
    const Results *results = context;
    const TrialRecord *x = &results->trials.items[*(const size_t *)a];
    const TrialRecord *y = &results->trials.items[*(const size_t *)b];
    if (x->run != y->run) {
        int order = results_compare_runs(results_run_of(results, y), results_run_of(results, x));
        return order != 0 ? order : strcmp(y->run, x->run);
    }
    if (x->final != y->final) {
        return x->final > y->final ? -1 : 1;
    }
    return ORDER(x->rank, y->rank);
}

/* The contenders of the latest whole final that all the entrants came through, or where `only` is
 * given, that one; else none. */
static Rivals find_final(Arena *arena, const Results *results, const TrialList *records,
                         const Leaderboard *board, const RankedCandidate *only) {
    TrialList finals = {ARENA_NEW(arena, size_t, records->count), 0, records->count};
    for (size_t i = 0; i < records->count; i++) {
        const TrialRecord *record = &results->trials.items[records->items[i]];
        if (record->kind == TRIAL_FINAL && record->superseded == 0) {
            finals.items[finals.count++] = records->items[i];
        }
    }
    qsort_r(finals.items, finals.count, sizeof *finals.items, compare_finals, (void *)results);
    for (size_t start = 0, end = 0; start < finals.count; start = end) {
        Rivals rivals = {0};
        size_t entrants = 0;
        for (; end < finals.count &&
               compare_finals(&finals.items[start], &finals.items[end], (void *)results) == 0;
             end++) {
            const TrialRecord *record = &results->trials.items[finals.items[end]];
            const RankedCandidate *ranked = leaderboard_find(board, record);
            if (ranked != NULL && record->measurement.outcome == OUTCOME_OK) {
                VEC_PUSH(arena, rivals, (Rival){ranked, record, record->measurement.time_us});
                entrants += only == NULL ? ranked->enters : ranked == only;
            }
        }
        if (entrants == (only == NULL ? board->entrants.count : 1) &&
            (int64_t)(end - start) >= results->trials.items[finals.items[start]].entrants) {
            return rivals;
        }
    }
    return (Rivals){0};
}

static Rivals rivals_by_trials(Arena *arena, const Leaderboard *board) {
    size_t count = board->entrants.count;
    Rivals rivals = {ARENA_NEW(arena, Rival, count), count, count};
    for (size_t i = 0; i < count; i++) {
        const RankedCandidate *entrant = board->entrants.items[i];
        rivals.items[i] = (Rival){entrant, entrant->trial, entrant->time_us};
    }
    return rivals;
}

static const RankedCandidate *find_leader(const Leaderboard *board) {
    RankedCandidate *const *entrants = board->entrants.items;
    bool baseline_leads =
        board->entrants.count == 1 || entrants[0]->time_us <= entrants[1]->time_us;
    return entrants[baseline_leads ? 0 : 1];
}

static int compare_rivals(const void *a, const void *b) {
    return leaderboard_compare_fixed(((const Rival *)a)->ranked->trial,
                                     ((const Rival *)b)->ranked->trial);
}

/* Leaves those timed by the baseline's method, in the fixed order, and returns the baseline. */
static Rival line_up(Rivals *rivals, const RankedCandidate *first) {
    Rival baseline = rivals->items[0];
    for (size_t i = 0; i < rivals->count; i++) {
        baseline = rivals->items[i].ranked == first ? rivals->items[i] : baseline;
    }
    size_t kept = 0;
    for (size_t i = 0; i < rivals->count; i++) {
        if (rivals->items[i].record->method == baseline.record->method) {
            rivals->items[kept++] = rivals->items[i];
        }
    }
    rivals->count = kept;
    sort_items(rivals->items, kept, sizeof *rivals->items, compare_rivals);
    return baseline;
}

static void decide(Arena *arena, Arena *scratch, const Results *results, Rivals *rivals,
                   const RankedCandidate *first, Ranking *ranking) {
    Rival baseline = line_up(rivals, first);
    const Rival *fastest = &rivals->items[0];
    for (size_t i = 1; i < rivals->count; i++) {
        if (gap_between(scratch, &rivals->items[i], fastest).size < 0) {
            fastest = &rivals->items[i];
        }
    }
    const Rival *winner = fastest;
    bool *level = ARENA_NEW(scratch, bool, rivals->count);
    for (size_t i = rivals->count; i-- > 0;) {
        Gap gap = gap_between(scratch, &rivals->items[i], fastest);
        level[i] = gap.size <= least_gap + errors_in_a_gap * gap.error;
        winner = level[i] && gap.size <= dearest_tie ? &rivals->items[i] : winner;
    }
    for (size_t i = 0; i < rivals->count; i++) {
        if (level[i] && &rivals->items[i] != winner) {
            VEC_PUSH(arena, ranking->ties, rivals->items[i].ranked->position);
        }
    }
    ranking->found = true;
    ranking->winner = winner->ranked->position;
    ranking->timed = (size_t)(winner->record - results->trials.items);
    ranking->time_us = winner->time_us;
    ranking->noise = leaderboard_noise(&winner->record->measurement);
    ranking->baseline = first->position;
    ranking->baseline_us = baseline.ranked == first
                               ? winner->time_us * exp(gap_between(scratch, &baseline, winner).size)
                               : first->time_us;
}

/* A candidate that was tried says more than one that was not, and a final more than a trial. */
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
        if (!leaderboard_admit(glob, record) || failure_weight(record) == 0) {
            continue;
        }
        int gain = best == NULL ? 1 : failure_weight(record) - failure_weight(best);
        if (gain > 0 || (gain == 0 && record_compare(&schemas[RECORD_TRIAL], record, best) < 0)) {
            best = record;
        }
    }
    return best == NULL ? NO_TRIAL : (size_t)(best - results->trials.items);
}

Ranking ranking_judge_kernels(Arena *arena, const Results *results, const TrialList *records,
                              const char *glob) {
    Ranking ranking = {.records = *records, .model = "", .baseline = NO_TRIAL};
    ranking.time_us = ranking.noise = ranking.baseline_us = NAN;
    if (records->count > 0) {
        ranking.c = results_find_case(results, results->trials.items[records->items[0]].case_key);
        ranking.model = results->trials.items[records->items[0]].model;
    }
    Arena scratch = {0};
    Leaderboard board;
    leaderboard_make(&scratch, results, records, glob, &board);
    if (board.entrants.count == 0) {
        ranking.winner = ranking.timed = find_failure(results, records, glob);
    } else {
        Rivals rivals = find_final(&scratch, results, records, &board, NULL);
        ranking.is_final = rivals.count > 0;
        /* The final was not held for these kernels, but the least of many trials flatters them. */
        if (rivals.count == 0 && glob != NULL) {
            rivals = find_final(&scratch, results, records, &board, find_leader(&board));
        }
        if (rivals.count == 0) {
            rivals = rivals_by_trials(&scratch, &board);
        }
        decide(arena, &scratch, results, &rivals, board.entrants.items[0], &ranking);
    }
    leaderboard_free(&board);
    arena_free(&scratch);
    return ranking;
}

Ranking ranking_judge(Arena *arena, const Results *results, const TrialList *records) {
    return ranking_judge_kernels(arena, results, records, NULL);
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
    TrialGroups trial_groups = {ARENA_NEW(arena, TrialList, 1), 0, 1};
    Map index = {0};
    for (size_t i = 0; i < results->trials.count; i++) {
        const TrialRecord *trial = &results->trials.items[i];
        const char *key[] = {trial->case_key, trial->model,
                             trial_program(trial)[0] == '\0' ? NULL : trial->kernel};
        size_t at = *map_entry(&index, (const void *)key, sizeof key, trial_groups.count);
        if (at == trial_groups.count) {
            VEC_PUSH(arena, trial_groups, (TrialList){0});
        }
        VEC_PUSH(arena, trial_groups.items[at], i);
    }
    map_free(&index);
    for (size_t i = 0; i < trial_groups.count; i++) {
        qsort_r(trial_groups.items[i].items, trial_groups.items[i].count, sizeof(size_t),
                compare_trials, (void *)results);
    }
    qsort_r(trial_groups.items, trial_groups.count, sizeof *trial_groups.items, compare_groups,
            (void *)results);
    return trial_groups;
}

Rankings ranking_judge_each(Arena *arena, const Results *results, const TrialGroups *trial_groups) {
    Rankings rankings = {0};
    for (size_t i = 0; i < trial_groups->count; i++) {
        Ranking ranking = ranking_judge(arena, results, &trial_groups->items[i]);
        if (ranking.winner != NO_TRIAL) {
            VEC_PUSH(arena, rankings, ranking);
        }
    }
    return rankings;
}

Rankings ranking_judge_all(Arena *arena, const Results *results) {
    TrialGroups trial_groups = ranking_group_trials(arena, results);
    return ranking_judge_each(arena, results, &trial_groups);
}
