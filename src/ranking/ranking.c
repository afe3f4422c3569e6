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

size_t ranking_baseline(const Results *results, const TrialList *contest) {
    Arena scratch = {0};
    TrialList entrants = ranking_entrants(&scratch, results, contest);
    size_t baseline = entrants.count == 0 ? NO_TRIAL : entrants.at[0];
    arena_free(&scratch);
    return baseline;
}

TrialList ranking_entrants(Arena *arena, const Results *results, const TrialList *contest) {
    Arena scratch = {0};
    Standings standings;
    standings_make(&scratch, results, contest, NULL, &standings);
    TrialList entrants = {0};
    for (size_t i = 0; i < standings.entrants.count; i++) {
        VEC_PUSH(arena, entrants, standings.entrants.at[i]->position);
    }
    standings_free(&standings);
    arena_free(&scratch);
    return entrants;
}

/* A contender as it is judged: by its record in the final, or without one by its trials. */
typedef struct {
    const Contender *contender;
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
        logs[i] = log(fmax(a->at[i], 1e-9) / fmax(b->at[i], 1e-9));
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
                 hypot(standings_noise(x), standings_noise(y))};
}

static int compare_finals(const void *a, const void *b, void *context) {
    const Results *results = context;
    const TrialRecord *x = &results->trials.at[*(const size_t *)a];
    const TrialRecord *y = &results->trials.at[*(const size_t *)b];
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
static Rivals find_final(Arena *arena, const Results *results, const TrialList *contest,
                         const Standings *standings, const Contender *only) {
    TrialList records = {ARENA_NEW(arena, size_t, contest->count), 0, contest->count};
    for (size_t i = 0; i < contest->count; i++) {
        const TrialRecord *record = &results->trials.at[contest->at[i]];
        if (record->kind == TRIAL_FINAL && record->superseded == 0) {
            records.at[records.count++] = contest->at[i];
        }
    }
    qsort_r(records.at, records.count, sizeof *records.at, compare_finals, (void *)results);
    for (size_t start = 0, end = 0; start < records.count; start = end) {
        Rivals rivals = {0};
        size_t entrants = 0;
        for (; end < records.count &&
               compare_finals(&records.at[start], &records.at[end], (void *)results) == 0;
             end++) {
            const TrialRecord *record = &results->trials.at[records.at[end]];
            const Contender *contender = standings_find(standings, record);
            if (contender != NULL && record->measurement.outcome == OUTCOME_OK) {
                VEC_PUSH(arena, rivals, (Rival){contender, record, record->measurement.time_us});
                entrants += only == NULL ? contender->enters : contender == only;
            }
        }
        if (entrants == (only == NULL ? standings->entrants.count : 1) &&
            (int64_t)(end - start) >= results->trials.at[records.at[start]].entrants) {
            return rivals;
        }
    }
    return (Rivals){0};
}

static Rivals rivals_by_trials(Arena *arena, const Standings *standings) {
    size_t count = standings->entrants.count;
    Rivals rivals = {ARENA_NEW(arena, Rival, count), count, count};
    for (size_t i = 0; i < count; i++) {
        const Contender *entrant = standings->entrants.at[i];
        rivals.at[i] = (Rival){entrant, entrant->trial, entrant->time_us};
    }
    return rivals;
}

static const Contender *find_leader(const Standings *standings) {
    Contender *const *entrants = standings->entrants.at;
    bool baseline_leads =
        standings->entrants.count == 1 || entrants[0]->time_us <= entrants[1]->time_us;
    return entrants[baseline_leads ? 0 : 1];
}

static int compare_rivals(const void *a, const void *b) {
    return standings_compare_fixed(((const Rival *)a)->contender->trial,
                                   ((const Rival *)b)->contender->trial);
}

/* Leaves those timed by the baseline's method, in the fixed order, and returns the baseline. */
static Rival line_up(Rivals *rivals, const Contender *first) {
    Rival baseline = rivals->at[0];
    for (size_t i = 0; i < rivals->count; i++) {
        baseline = rivals->at[i].contender == first ? rivals->at[i] : baseline;
    }
    size_t kept = 0;
    for (size_t i = 0; i < rivals->count; i++) {
        if (rivals->at[i].record->method == baseline.record->method) {
            rivals->at[kept++] = rivals->at[i];
        }
    }
    rivals->count = kept;
    sort_items(rivals->at, kept, sizeof *rivals->at, compare_rivals);
    return baseline;
}

static void decide(Arena *arena, Arena *scratch, const Results *results, Rivals *rivals,
                   const Contender *first, Verdict *verdict) {
    Rival baseline = line_up(rivals, first);
    const Rival *fastest = &rivals->at[0];
    for (size_t i = 1; i < rivals->count; i++) {
        if (gap_between(scratch, &rivals->at[i], fastest).size < 0) {
            fastest = &rivals->at[i];
        }
    }
    const Rival *winner = fastest;
    bool *level = ARENA_NEW(scratch, bool, rivals->count);
    for (size_t i = rivals->count; i-- > 0;) {
        Gap gap = gap_between(scratch, &rivals->at[i], fastest);
        level[i] = gap.size <= least_gap + errors_in_a_gap * gap.error;
        winner = level[i] && gap.size <= dearest_tie ? &rivals->at[i] : winner;
    }
    for (size_t i = 0; i < rivals->count; i++) {
        if (level[i] && &rivals->at[i] != winner) {
            VEC_PUSH(arena, verdict->ties, rivals->at[i].contender->position);
        }
    }
    verdict->found = true;
    verdict->winner = winner->contender->position;
    verdict->timed = (size_t)(winner->record - results->trials.at);
    verdict->time_us = winner->time_us;
    verdict->noise = standings_noise(&winner->record->measurement);
    verdict->baseline = first->position;
    verdict->baseline_us = baseline.contender == first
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

static size_t find_failure(const Results *results, const TrialList *contest, const char *glob) {
    const TrialRecord *best = NULL;
    for (size_t i = 0; i < contest->count; i++) {
        const TrialRecord *record = &results->trials.at[contest->at[i]];
        if (!standings_admit(glob, record) || failure_weight(record) == 0) {
            continue;
        }
        int gain = best == NULL ? 1 : failure_weight(record) - failure_weight(best);
        if (gain > 0 || (gain == 0 && record_compare(&schemas[RECORD_TRIAL], record, best) < 0)) {
            best = record;
        }
    }
    return best == NULL ? NO_TRIAL : (size_t)(best - results->trials.at);
}

Verdict ranking_judge_kernels(Arena *arena, const Results *results, const TrialList *contest,
                              const char *glob) {
    Verdict verdict = {.contest = *contest, .model = "", .baseline = NO_TRIAL};
    verdict.time_us = verdict.noise = verdict.baseline_us = NAN;
    if (contest->count > 0) {
        verdict.c = results_find_case(results, results->trials.at[contest->at[0]].case_key);
        verdict.model = results->trials.at[contest->at[0]].model;
    }
    Arena scratch = {0};
    Standings standings;
    standings_make(&scratch, results, contest, glob, &standings);
    if (standings.entrants.count == 0) {
        verdict.winner = verdict.timed = find_failure(results, contest, glob);
    } else {
        Rivals rivals = find_final(&scratch, results, contest, &standings, NULL);
        verdict.is_final = rivals.count > 0;
        /* The final was not held for these kernels, but the least of many trials flatters them. */
        if (rivals.count == 0 && glob != NULL) {
            rivals = find_final(&scratch, results, contest, &standings, find_leader(&standings));
        }
        if (rivals.count == 0) {
            rivals = rivals_by_trials(&scratch, &standings);
        }
        decide(arena, &scratch, results, &rivals, standings.entrants.at[0], &verdict);
    }
    standings_free(&standings);
    arena_free(&scratch);
    return verdict;
}

Verdict ranking_judge(Arena *arena, const Results *results, const TrialList *contest) {
    return ranking_judge_kernels(arena, results, contest, NULL);
}

bool ranking_is_verified(const Results *results, const Verdict *verdict) {
    return verdict->found && (results->trials.at[verdict->timed].kind == TRIAL_FINAL ||
                              trial_program(&results->trials.at[verdict->winner])[0] == '\0');
}

static int compare_trials(const void *a, const void *b, void *context) {
    const TrialRecord *trials = ((const Results *)context)->trials.at;
    return record_compare(&schemas[RECORD_TRIAL], &trials[*(const size_t *)a],
                          &trials[*(const size_t *)b]);
}

static int compare_contests(const void *a, const void *b, void *context) {
    const Results *results = context;
    const TrialRecord *x = &results->trials.at[((const TrialList *)a)->at[0]];
    const TrialRecord *y = &results->trials.at[((const TrialList *)b)->at[0]];
    int order = record_compare(&schemas[RECORD_CASE], results_find_case(results, x->case_key),
                               results_find_case(results, y->case_key));
    order = order != 0 ? order : strcmp(x->model, y->model);
    return order != 0 ? order : strcmp(trial_program(x), trial_program(y));
}

Contests ranking_contests(Arena *arena, const Results *results) {
    Contests contests = {ARENA_NEW(arena, TrialList, 1), 0, 1};
    Map index = {0};
    for (size_t i = 0; i < results->trials.count; i++) {
        const TrialRecord *trial = &results->trials.at[i];
        const char *key[] = {trial->case_key, trial->model,
                             trial_program(trial)[0] == '\0' ? NULL : trial->kernel};
        size_t at = *map_entry(&index, (const void *)key, sizeof key, contests.count);
        if (at == contests.count) {
            VEC_PUSH(arena, contests, (TrialList){0});
        }
        VEC_PUSH(arena, contests.at[at], i);
    }
    map_free(&index);
    for (size_t i = 0; i < contests.count; i++) {
        qsort_r(contests.at[i].at, contests.at[i].count, sizeof(size_t), compare_trials,
                (void *)results);
    }
    qsort_r(contests.at, contests.count, sizeof *contests.at, compare_contests, (void *)results);
    return contests;
}

Verdicts ranking_judge_each(Arena *arena, const Results *results, const Contests *contests) {
    Verdicts verdicts = {0};
    for (size_t i = 0; i < contests->count; i++) {
        Verdict verdict = ranking_judge(arena, results, &contests->at[i]);
        if (verdict.winner != NO_TRIAL) {
            VEC_PUSH(arena, verdicts, verdict);
        }
    }
    return verdicts;
}

Verdicts ranking_judge_all(Arena *arena, const Results *results) {
    Contests contests = ranking_contests(arena, results);
    return ranking_judge_each(arena, results, &contests);
}
