#include "ranking/leaderboard.h"

#include "ranking/confirmation.h"
#include "util/size.h"
#include "util/stats.h"

#include <fnmatch.h>
#include <math.h>
#include <string.h>

enum { MAX_LEADERS = 6, MIN_LEADERS = 2 };

/* A trial can be 10 % off by chance, so candidates within that of the best time are leaders. */
static const double leader_window = 1.10;
/* The second fastest gets a wider window, in case the clock dipped by 30 % during its trial. */
static const double runner_up_window = 1.5;

/* One rank of one run, timing by one method. */
typedef struct {
    /* Its verified record with the lowest order, which is normally the case's baseline. */
    const TrialRecord *baseline;
    const RunRecord *run;
    int64_t top_clock_mhz;
    double scale;  /* turns its times into those of a typical GPU */
    size_t cohort; /* see scale_gpus */
} TimedGpu;

/* A verified plain trial of a candidate on the leaderboard, or its standing in the heats. */
typedef struct {
    RankedCandidate *ranked;
    const TrialRecord *trial;
    const TimedGpu *gpu; /* NULL for a standing */
    double time_us;      /* scaled */
    double best_case_us;
} ScaledTrial;

typedef struct {
    Arena *arena;
    const Results *results;
    const TrialList *records;
    Map disqualified; /* by trial key */
    Map gpu_index;
    VEC(TimedGpu) gpus;
    size_t cohort_count;
    VEC(ScaledTrial) trials;
} TrialScan;

int leaderboard_tie_order(const TrialRecord *a, const TrialRecord *b) {
    int order = ORDER(a->order >= 0, b->order >= 0);
    order = order != 0 ? order : strverscmp(a->kernel, b->kernel);
    order = order != 0 ? order : strverscmp(a->config, b->config);
    order = order != 0 ? order : strcmp(a->method, b->method);
    return order != 0 ? order : strcmp(a->key, b->key);
}

static bool comes_first(const TrialRecord *a, const TrialRecord *b) {
    return a->order != b->order ? a->order < b->order : leaderboard_tie_order(a, b) < 0;
}

bool leaderboard_includes(const char *glob, const TrialRecord *record) {
    return record->superseded == 0 &&
           (glob == NULL || fnmatch(glob, record->kernel, FNM_EXTMATCH) == 0);
}

double leaderboard_noise(const Measurement *measured) {
    double error = stats_median_error(measured->samples_us.items, measured->samples_us.count);
    return measured->time_us > 0 ? error / measured->time_us : 0;
}

/* A timer can read 0 for an empty kernel, and ratios must stay finite. */
static double time_of(const TrialRecord *record) {
    return fmax(record->measurement.time_us, 1e-9);
}

static bool is_timed(const TrialRecord *record) {
    return record->superseded == 0 && record->measurement.outcome == OUTCOME_OK &&
           (record->kind == TRIAL_PLAIN || record->kind == TRIAL_BASELINE_CHECK);
}

static bool disqualifies(const Results *results, const TrialList *records,
                         const TrialRecord *record) {
    Outcome outcome = record->measurement.outcome;
    /* In a final, "unsupported" means that the finalists did not fit in memory together. */
    if (record->superseded != 0 || outcome == OUTCOME_OK || outcome == OUTCOME_UNSUPPORTED ||
        trial_was_only_timed(record) || (record->kind != TRIAL_FINAL && outcome != OUTCOME_WRONG)) {
        return false;
    }
    const DeviceRecord *device = results_find_device(results, record->run, record->rank);
    bool may_be_the_gpus =
        device != NULL && device->retired[0] != '\0' && record->measurement.confirmed == 0;
    return !may_be_the_gpus && !confirmation_is_refuted(results, records, record);
}

Map leaderboard_late_failures(const Results *results, const TrialList *records) {
    Map failures = {0};
    for (size_t i = 0; i < (records == NULL ? results->trials.count : records->count); i++) {
        size_t position = records == NULL ? i : records->items[i];
        const TrialRecord *record = &results->trials.items[position];
        if (record->kind != TRIAL_PLAIN && disqualifies(results, records, record)) {
            map_entry_text(&failures, record->key, position);
        }
    }
    return failures;
}

const TrialRecord *leaderboard_outcome(const Map *failures, const Results *results,
                                       const TrialRecord *trial) {
    size_t position = 0;
    bool overruled =
        trial->measurement.outcome == OUTCOME_OK && map_find_text(failures, trial->key, &position);
    return overruled ? &results->trials.items[position] : trial;
}

void leaderboard_count_outcomes(const Results *results, size_t counts[OUTCOME_COUNT]) {
    Map failures = leaderboard_late_failures(results, NULL);
    for (size_t i = 0; i < results->trials.count; i++) {
        const TrialRecord *trial = &results->trials.items[i];
        if (trial->kind == TRIAL_PLAIN && trial->superseded == 0) {
            counts[leaderboard_outcome(&failures, results, trial)->measurement.outcome]++;
        }
    }
    map_free(&failures);
}

static TimedGpu *gpu_of(TrialScan *scan, const TrialRecord *record) {
    const int64_t key[] = {(intptr_t)record->run, record->rank, (intptr_t)record->method};
    size_t index = *map_entry(&scan->gpu_index, key, sizeof key, scan->gpus.count);
    if (index == scan->gpus.count) {
        VEC_PUSH(scan->arena, scan->gpus,
                 (TimedGpu){.baseline = record, .run = results_run_of(scan->results, record)});
    }
    return &scan->gpus.items[index];
}

static void scan_records(TrialScan *scan) {
    for (size_t i = 0; i < scan->records->count; i++) {
        const TrialRecord *record = &scan->results->trials.items[scan->records->items[i]];
        if (disqualifies(scan->results, scan->records, record)) {
            map_entry_text(&scan->disqualified, record->key, 0);
        } else if (is_timed(record)) {
            TimedGpu *gpu = gpu_of(scan, record);
            /* Of two records of the same candidate, a trial is preferred to a baseline check. */
            bool same = record->key == gpu->baseline->key;
            if (same ? record->kind == TRIAL_PLAIN : comes_first(record, gpu->baseline)) {
                gpu->baseline = record;
            }
            if (record->measurement.clock_mhz > gpu->top_clock_mhz) {
                gpu->top_clock_mhz = record->measurement.clock_mhz;
            }
        }
    }
}

/* GPUs of one model differ in speed. Those that timed the same baseline are scaled so that it takes
 * its median time on each. Those that also belong to one lineage of runs form a cohort. Trials are
 * compared only within a cohort, and each cohort sends its own leaders to the final. A trial's key
 * covers its compiler, so another compiler makes another cohort. */
static void scale_gpus(TrialScan *scan) {
    Map first_with_baseline = {0};
    Map cohorts = {0};
    Samples *times = ARENA_NEW(scan->arena, Samples, scan->gpus.count);
    double *medians = ARENA_NEW(scan->arena, double, scan->gpus.count);
    for (size_t i = 0; i < scan->gpus.count; i++) {
        const TrialRecord *baseline = scan->gpus.items[i].baseline;
        Samples *same = &times[*map_entry_text(&first_with_baseline, baseline->key, i)];
        VEC_PUSH(scan->arena, *same, time_of(baseline));
    }
    for (size_t i = 0; i < scan->gpus.count; i++) {
        TimedGpu *gpu = &scan->gpus.items[i];
        medians[i] = stats_median(times[i].items, times[i].count);
        gpu->scale = medians[*map_entry_text(&first_with_baseline, gpu->baseline->key, i)] /
                     time_of(gpu->baseline);
        const char *key[] = {gpu->run->lineage, gpu->baseline->key, gpu->baseline->method};
        gpu->cohort = *map_entry(&cohorts, (const void *)key, sizeof key, cohorts.count);
    }
    scan->cohort_count = cohorts.count;
    map_free(&cohorts);
    map_free(&first_with_baseline);
}

static bool is_later(const Results *results, const TrialRecord *a, const TrialRecord *b) {
    int order = results_compare_runs(results_run_of(results, a), results_run_of(results, b));
    return order != 0 ? order > 0 : a->rank < b->rank;
}

static void list_candidates(TrialScan *scan, const char *glob, Leaderboard *leaderboard) {
    size_t record_count = scan->records->count;
    RankedCandidate *candidates = ARENA_NEW(scan->arena, RankedCandidate, record_count);
    Samples *times = ARENA_NEW(scan->arena, Samples, record_count);
    for (size_t i = 0; i < record_count; i++) {
        size_t position = scan->records->items[i];
        const TrialRecord *trial = &scan->results->trials.items[position];
        if (trial->kind != TRIAL_PLAIN || !is_timed(trial) || !leaderboard_includes(glob, trial) ||
            map_find_text(&scan->disqualified, trial->key, NULL)) {
            continue;
        }
        size_t index = *map_entry_text(&leaderboard->by_key, trial->key, leaderboard->by_key.count);
        RankedCandidate *ranked = &candidates[index];
        if (ranked->trial == NULL || is_later(scan->results, trial, ranked->trial)) {
            *ranked = (RankedCandidate){.position = position, .trial = trial};
        }
        const TimedGpu *gpu = gpu_of(scan, trial);
        double time_us = time_of(trial) * gpu->scale;
        VEC_PUSH(scan->arena, times[index], time_us);
        VEC_PUSH(scan->arena, scan->trials, (ScaledTrial){ranked, trial, gpu, time_us, time_us});
    }
    leaderboard->candidates.items = candidates;
    leaderboard->candidates.count = leaderboard->by_key.count;
    for (size_t i = 0; i < leaderboard->candidates.count; i++) {
        candidates[i].time_us = stats_median(times[i].items, times[i].count);
        candidates[i].estimate_us = candidates[i].time_us;
    }
}

static const Standing *standing_of(const Leaderboard *leaderboard, const ScaledTrial *scaled) {
    return standings_find(&leaderboard->standings, scaled->gpu->run->lineage, scaled->trial);
}

/* Heats are brought to the scale of the trials by the median ratio of their times, cohort by
 * cohort. */
static void estimate_times(TrialScan *scan, Leaderboard *leaderboard) {
    Samples *ratios = ARENA_NEW(scan->arena, Samples, scan->cohort_count);
    double *scales = ARENA_NEW(scan->arena, double, scan->cohort_count);
    Samples *times = ARENA_NEW(scan->arena, Samples, leaderboard->candidates.count);
    for (size_t i = 0; i < scan->trials.count; i++) {
        const ScaledTrial *scaled = &scan->trials.items[i];
        const Standing *standing = standing_of(leaderboard, scaled);
        if (standing != NULL) {
            VEC_PUSH(scan->arena, ratios[scaled->gpu->cohort],
                     scaled->time_us / exp(standing->log_time));
        }
    }
    for (size_t i = 0; i < scan->cohort_count; i++) {
        scales[i] = stats_median(ratios[i].items, ratios[i].count);
    }
    for (size_t i = 0; i < scan->trials.count; i++) {
        const ScaledTrial *scaled = &scan->trials.items[i];
        const Standing *standing = standing_of(leaderboard, scaled);
        VEC_PUSH(scan->arena, times[scaled->ranked - leaderboard->candidates.items],
                 standing == NULL ? scaled->time_us
                                  : scales[scaled->gpu->cohort] * exp(standing->log_time));
    }
    for (size_t i = 0; i < leaderboard->candidates.count; i++) {
        leaderboard->candidates.items[i].estimate_us = stats_median(times[i].items, times[i].count);
    }
}

static void add_finalist(Arena *arena, Leaderboard *leaderboard, RankedCandidate *ranked) {
    if (!ranked->is_finalist) {
        ranked->is_finalist = true;
        VEC_PUSH(arena, leaderboard->finalists, ranked);
    }
}

/* Once a candidate has been in a heat, only its standing there can take it to the final. */
static void add_leader(Arena *arena, Leaderboard *leaderboard, const ScaledTrial *leader) {
    if (leader->gpu == NULL || standing_of(leaderboard, leader) == NULL) {
        add_finalist(arena, leaderboard, leader->ranked);
    }
}

/* The time that it might reach with no bad luck: its best sample, at its GPU's highest clock. */
static double best_case_of(const ScaledTrial *scaled) {
    if (scaled->gpu == NULL) {
        return scaled->time_us;
    }
    const Measurement *measured = &scaled->trial->measurement;
    double best_us = time_of(scaled->trial);
    for (size_t i = 0; i < measured->samples_us.count; i++) {
        best_us = fmin(best_us, measured->samples_us.items[i]);
    }
    if (measured->clock_mhz > 0) {
        best_us *= (double)measured->clock_mhz / (double)scaled->gpu->top_clock_mhz;
    }
    return best_us * scaled->gpu->scale;
}

static int compare_times(const void *a, const void *b) {
    const ScaledTrial *x = a;
    const ScaledTrial *y = b;
    int order = x->gpu == NULL ? 0 : ORDER(x->gpu->cohort, y->gpu->cohort);
    order = order != 0 ? order : ORDER(x->time_us, y->time_us);
    return order != 0 ? order : leaderboard_tie_order(x->trial, y->trial);
}

static int compare_best_cases(const void *a, const void *b) {
    int order =
        ORDER(((const ScaledTrial *)a)->best_case_us, ((const ScaledTrial *)b)->best_case_us);
    return order != 0 ? order : compare_times(a, b);
}

/* Of the candidates that are within the noise of the fastest, the one that would win their tie. It
 * must reach the final even if they do not all fit, or each run would name a different winner. */
static size_t find_tie_winner(const ScaledTrial *trials, size_t count) {
    double tied_us = trials[0].time_us *
                     (1.005 + fmin(4 * leaderboard_noise(&trials[0].trial->measurement), 0.04));
    size_t tie_winner = 0;
    for (size_t i = 1; i < count && trials[i].time_us <= tied_us; i++) {
        if (leaderboard_tie_order(trials[i].trial, trials[tie_winner].trial) < 0) {
            tie_winner = i;
        }
    }
    return tie_winner;
}

/* Fills half of a cohort's places in the final by measured time, and the rest by best-case time.
 * `trials` are sorted by time. */
static void add_leaders(Arena *arena, Leaderboard *leaderboard, ScaledTrial *trials, size_t count,
                        size_t places) {
    double best_us = trials[0].time_us;
    size_t tie_winner = find_tie_winner(trials, count);
    size_t taken = 0;
    for (; taken < count && taken < size_max(MIN_LEADERS, places / 2); taken++) {
        if (trials[taken].time_us > best_us * (taken == 1 ? runner_up_window : leader_window)) {
            break;
        }
        add_leader(arena, leaderboard, &trials[taken]);
    }
    if (tie_winner >= taken && taken < places) {
        add_leader(arena, leaderboard, &trials[tie_winner]);
        trials[tie_winner] = trials[taken++];
    }
    for (size_t i = taken; i < count; i++) {
        trials[i].best_case_us = best_case_of(&trials[i]);
    }
    sort_items(trials + taken, count - taken, sizeof *trials, compare_best_cases);
    for (; taken < size_min(count, places) && trials[taken].best_case_us <= best_us * leader_window;
         taken++) {
        add_leader(arena, leaderboard, &trials[taken]);
    }
}

static void add_heat_leaders(Arena *arena, Leaderboard *leaderboard, const Standings *standings,
                             size_t places) {
    VEC(ScaledTrial) entries = {0};
    for (size_t i = 0; i < standings->all.count; i++) {
        const Standing *standing = &standings->all.items[i];
        RankedCandidate *ranked = leaderboard_find(leaderboard, standing->record);
        double time_us = exp(standing->log_time);
        if (ranked != NULL) {
            VEC_PUSH(arena, entries,
                     (ScaledTrial){ranked, standing->record, NULL, time_us, time_us});
        }
    }
    if (entries.count > 0) {
        sort_items(entries.items, entries.count, sizeof *entries.items, compare_times);
        add_leaders(arena, leaderboard, entries.items, entries.count, places);
    }
}

int leaderboard_compare(const void *a, const void *b) {
    const RankedCandidate *x = a;
    const RankedCandidate *y = b;
    int order = ORDER(x->time_us, y->time_us);
    return order != 0 ? order : leaderboard_tie_order(x->trial, y->trial);
}

static int compare_finalists(const void *a, const void *b) {
    return leaderboard_compare(*(RankedCandidate *const *)a, *(RankedCandidate *const *)b);
}

static void choose_finalists(TrialScan *scan, Leaderboard *leaderboard) {
    RankedCandidate *baseline = &leaderboard->candidates.items[0];
    for (size_t i = 1; i < leaderboard->candidates.count; i++) {
        if (comes_first(leaderboard->candidates.items[i].trial, baseline->trial)) {
            baseline = &leaderboard->candidates.items[i];
        }
    }
    add_finalist(scan->arena, leaderboard, baseline);
    ScaledTrial *trials = scan->trials.items;
    size_t count = scan->trials.count;
    size_t places = size_max(MIN_LEADERS, (MAX_LEADERS + 2) / size_max(scan->cohort_count, 1));
    places = size_min(places, MAX_LEADERS);
    /* Every candidate of a --finals-from run is a finalist. They lead other runs, so their final
     * must include them all to still count after a merge with those runs. */
    for (size_t i = 0; i < count; i++) {
        if (trials[i].gpu->run->leaders_only != 0) {
            add_finalist(scan->arena, leaderboard, trials[i].ranked);
        }
    }
    sort_items(trials, count, sizeof *trials, compare_times);
    for (size_t start = 0, end = 0; start < count; start = end) {
        while (end < count && trials[end].gpu->cohort == trials[start].gpu->cohort) {
            end++;
        }
        add_leaders(scan->arena, leaderboard, trials + start, end - start, places);
    }
    for (size_t i = 0; i < leaderboard->standings.count; i++) {
        add_heat_leaders(scan->arena, leaderboard, &leaderboard->standings.items[i], places);
    }
    sort_items((void *)(leaderboard->finalists.items + 1), leaderboard->finalists.count - 1,
               sizeof(RankedCandidate *), compare_finalists);
}

void leaderboard_make(Arena *arena, const Results *results, const TrialList *records,
                      const char *glob, Leaderboard *leaderboard) {
    TrialScan scan = {.arena = arena, .results = results, .records = records};
    *leaderboard = (Leaderboard){.standings = standings_make(arena, results, records)};
    scan_records(&scan);
    scale_gpus(&scan);
    list_candidates(&scan, glob, leaderboard);
    if (leaderboard->standings.count > 0) {
        estimate_times(&scan, leaderboard);
    }
    if (leaderboard->candidates.count > 0) {
        choose_finalists(&scan, leaderboard);
    }
    map_free(&scan.disqualified);
    map_free(&scan.gpu_index);
}

RankedCandidate *leaderboard_find(const Leaderboard *leaderboard, const TrialRecord *record) {
    size_t index = 0;
    return map_find_text(&leaderboard->by_key, record->key, &index)
               ? &leaderboard->candidates.items[index]
               : NULL;
}

void leaderboard_free(Leaderboard *leaderboard) {
    standings_free(&leaderboard->standings);
    map_free(&leaderboard->by_key);
}
