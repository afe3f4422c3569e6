#include "ranking/leaderboard.h"

#include "results/schema.h"
#include "util/size.h"
#include "util/stats.h"

#include <fnmatch.h>
#include <math.h>
#include <string.h>

enum { MAX_LEADERS = 6, LEAST_LEADERS = 2 };

/* Over the best time: what one trial's luck can hide, and what a clock that dips by 30 % can. */
static const double leader_window = 1.10;
static const double runner_up_window = 1.5;

typedef struct {
    /* Its verified record of the lowest order: as a rule, the baseline. */
    const TrialRecord *yardstick;
    const RunRecord *run;
    int64_t top_clock_mhz;
    double scale;
    size_t pool;
} Gpu;

/* A verified plain trial of a contender. */
typedef struct {
    RankedCandidate *ranked;
    const TrialRecord *trial;
    const Gpu *gpu;
    double time_us; /* scaled */
    double hope_us;
} ScaledTrial;

typedef struct {
    Arena *arena;
    const Results *results;
    const TrialList *records;
    Map out; /* keys */
    Map gpu_index;
    VEC(Gpu) gpus;
    size_t pool_count;
    VEC(ScaledTrial) entries;
} TrialScan;

int leaderboard_compare_fixed(const TrialRecord *a, const TrialRecord *b) {
    int order = ORDER(a->order >= 0, b->order >= 0);
    order = order != 0 ? order : strverscmp(a->kernel, b->kernel);
    order = order != 0 ? order : strverscmp(a->config, b->config);
    order = order != 0 ? order : strcmp(a->method, b->method);
    return order != 0 ? order : strcmp(a->key, b->key);
}

static bool comes_first(const TrialRecord *a, const TrialRecord *b) {
    return a->order != b->order ? a->order < b->order : leaderboard_compare_fixed(a, b) < 0;
}

bool leaderboard_admit(const char *glob, const TrialRecord *record) {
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
    return record->superseded == 0 && record->kind != TRIAL_FINAL &&
           record->measurement.outcome == OUTCOME_OK;
}

bool leaderboard_disqualifies(const Results *results, const TrialRecord *record) {
    Outcome outcome = record->measurement.outcome;
    /* Lack of room beside the other entrants is no fault of this one. */
    if (record->superseded != 0 || outcome == OUTCOME_OK || outcome == OUTCOME_UNSUPPORTED ||
        (record->kind != TRIAL_FINAL && outcome != OUTCOME_WRONG)) {
        return false;
    }
    const DeviceRecord *device = results_find_device(results, record->run, record->rank);
    return device == NULL || device->retired[0] == '\0';
}

static Gpu *gpu_of(TrialScan *scan, const TrialRecord *record) {
    const int64_t key[] = {(intptr_t)record->run, record->rank, (intptr_t)record->method};
    size_t index = *map_entry(&scan->gpu_index, key, sizeof key, scan->gpus.count);
    if (index == scan->gpus.count) {
        VEC_PUSH(scan->arena, scan->gpus,
                 (Gpu){.yardstick = record, .run = results_run_of(scan->results, record)});
    }
    return &scan->gpus.items[index];
}

static void scan_records(TrialScan *scan) {
    for (size_t i = 0; i < scan->records->count; i++) {
        const TrialRecord *record = &scan->results->trials.items[scan->records->items[i]];
        if (leaderboard_disqualifies(scan->results, record)) {
            map_entry_text(&scan->out, record->key, 0);
        } else if (is_timed(record)) {
            Gpu *gpu = gpu_of(scan, record);
            bool same = record->key == gpu->yardstick->key;
            if (same ? record->kind == TRIAL_PLAIN : comes_first(record, gpu->yardstick)) {
                gpu->yardstick = record;
            }
            if (record->measurement.clock_mhz > gpu->top_clock_mhz) {
                gpu->top_clock_mhz = record->measurement.clock_mhz;
            }
        }
    }
}

/* GPUs with one yardstick are scaled to its median time. Those of them that also share a lineage
 * form a pool, whose trials can be compared; a key stands for its toolchain and method too. */
static void scale_gpus(TrialScan *scan) {
    Map yardsticks = {0};
    Map pools = {0};
    Samples *times = ARENA_NEW(scan->arena, Samples, scan->gpus.count);
    double *medians = ARENA_NEW(scan->arena, double, scan->gpus.count);
    for (size_t i = 0; i < scan->gpus.count; i++) {
        const TrialRecord *yardstick = scan->gpus.items[i].yardstick;
        Samples *same = &times[*map_entry_text(&yardsticks, yardstick->key, i)];
        VEC_PUSH(scan->arena, *same, time_of(yardstick));
    }
    for (size_t i = 0; i < scan->gpus.count; i++) {
        Gpu *gpu = &scan->gpus.items[i];
        medians[i] = stats_median(times[i].items, times[i].count);
        gpu->scale =
            medians[*map_entry_text(&yardsticks, gpu->yardstick->key, i)] / time_of(gpu->yardstick);
        const char *key[] = {gpu->run->lineage, gpu->yardstick->key, gpu->yardstick->method};
        gpu->pool = *map_entry(&pools, (const void *)key, sizeof key, pools.count);
    }
    scan->pool_count = pools.count;
    map_free(&pools);
    map_free(&yardsticks);
}

static bool is_later(const Results *results, const TrialRecord *a, const TrialRecord *b) {
    int order = results_compare_runs(results_run_of(results, a), results_run_of(results, b));
    return order != 0 ? order > 0 : a->rank < b->rank;
}

static void list_candidates(TrialScan *scan, const char *glob, Leaderboard *board) {
    size_t most = scan->records->count;
    RankedCandidate *candidates = ARENA_NEW(scan->arena, RankedCandidate, most);
    Samples *times = ARENA_NEW(scan->arena, Samples, most);
    for (size_t i = 0; i < most; i++) {
        size_t position = scan->records->items[i];
        const TrialRecord *trial = &scan->results->trials.items[position];
        if (trial->kind != TRIAL_PLAIN || !is_timed(trial) || !leaderboard_admit(glob, trial) ||
            map_find_text(&scan->out, trial->key, NULL)) {
            continue;
        }
        size_t index = *map_entry_text(&board->by_key, trial->key, board->by_key.count);
        RankedCandidate *ranked = &candidates[index];
        if (ranked->trial == NULL || is_later(scan->results, trial, ranked->trial)) {
            *ranked = (RankedCandidate){.position = position, .trial = trial};
        }
        const Gpu *gpu = gpu_of(scan, trial);
        double time_us = time_of(trial) * gpu->scale;
        VEC_PUSH(scan->arena, times[index], time_us);
        VEC_PUSH(scan->arena, scan->entries, (ScaledTrial){ranked, trial, gpu, time_us, time_us});
    }
    board->candidates.items = candidates;
    board->candidates.count = board->by_key.count;
    for (size_t i = 0; i < board->candidates.count; i++) {
        candidates[i].time_us = stats_median(times[i].items, times[i].count);
    }
}

static void enter(Arena *arena, Leaderboard *board, RankedCandidate *ranked) {
    if (!ranked->enters) {
        ranked->enters = true;
        VEC_PUSH(arena, board->entrants, ranked);
    }
}

/* What it might take without bad luck: its best sample, at the best clock that its GPU showed. */
static double hope_of(const ScaledTrial *entry) {
    const Measurement *measured = &entry->trial->measurement;
    double best_us = time_of(entry->trial);
    for (size_t i = 0; i < measured->samples_us.count; i++) {
        best_us = fmin(best_us, measured->samples_us.items[i]);
    }
    if (measured->clock_mhz > 0) {
        best_us *= (double)measured->clock_mhz / (double)entry->gpu->top_clock_mhz;
    }
    return best_us * entry->gpu->scale;
}

static int compare_times(const void *a, const void *b) {
    const ScaledTrial *x = a;
    const ScaledTrial *y = b;
    int order = ORDER(x->gpu->pool, y->gpu->pool);
    order = order != 0 ? order : ORDER(x->time_us, y->time_us);
    return order != 0 ? order : leaderboard_compare_fixed(x->trial, y->trial);
}

static int compare_hopes(const void *a, const void *b) {
    int order = ORDER(((const ScaledTrial *)a)->hope_us, ((const ScaledTrial *)b)->hope_us);
    return order != 0 ? order : compare_times(a, b);
}

/* Where more candidates are level than a final holds, the one that would win their tie must be in
 * it, or each run would name another. */
static size_t find_favourite(const ScaledTrial *entries, size_t count) {
    double level_us = entries[0].time_us *
                      (1.005 + fmin(4 * leaderboard_noise(&entries[0].trial->measurement), 0.04));
    size_t favourite = 0;
    for (size_t i = 1; i < count && entries[i].time_us <= level_us; i++) {
        if (leaderboard_compare_fixed(entries[i].trial, entries[favourite].trial) < 0) {
            favourite = i;
        }
    }
    return favourite;
}

/* Half of a pool's places go by time, and the rest by hope. `entries` come sorted by time. */
static void enter_leaders(Arena *arena, Leaderboard *board, ScaledTrial *entries, size_t count,
                          size_t places) {
    double best_us = entries[0].time_us;
    size_t favourite = find_favourite(entries, count);
    size_t taken = 0;
    for (; taken < count && taken < size_max(LEAST_LEADERS, places / 2); taken++) {
        if (entries[taken].time_us > best_us * (taken == 1 ? runner_up_window : leader_window)) {
            break;
        }
        enter(arena, board, entries[taken].ranked);
    }
    if (favourite >= taken && taken < places) {
        enter(arena, board, entries[favourite].ranked);
        entries[favourite] = entries[taken++];
    }
    for (size_t i = taken; i < count; i++) {
        entries[i].hope_us = hope_of(&entries[i]);
    }
    sort_items(entries + taken, count - taken, sizeof *entries, compare_hopes);
    for (; taken < size_min(count, places) && entries[taken].hope_us <= best_us * leader_window;
         taken++) {
        enter(arena, board, entries[taken].ranked);
    }
}

static int compare_entrants(const void *a, const void *b) {
    const RankedCandidate *x = *(RankedCandidate *const *)a;
    const RankedCandidate *y = *(RankedCandidate *const *)b;
    int order = ORDER(x->time_us, y->time_us);
    return order != 0 ? order : leaderboard_compare_fixed(x->trial, y->trial);
}

static void choose_entrants(TrialScan *scan, Leaderboard *board) {
    RankedCandidate *baseline = &board->candidates.items[0];
    for (size_t i = 1; i < board->candidates.count; i++) {
        if (comes_first(board->candidates.items[i].trial, baseline->trial)) {
            baseline = &board->candidates.items[i];
        }
    }
    enter(scan->arena, board, baseline);
    ScaledTrial *entries = scan->entries.items;
    size_t count = scan->entries.count;
    size_t places = size_max(LEAST_LEADERS, (MAX_LEADERS + 2) / size_max(scan->pool_count, 1));
    /* Leaders that were timed again all enter, or they would not have met once that run is merged
     * with those that they led. */
    for (size_t i = 0; i < count; i++) {
        if (entries[i].gpu->run->leaders_only != 0) {
            enter(scan->arena, board, entries[i].ranked);
        }
    }
    sort_items(entries, count, sizeof *entries, compare_times);
    for (size_t start = 0, end = 0; start < count; start = end) {
        while (end < count && entries[end].gpu->pool == entries[start].gpu->pool) {
            end++;
        }
        enter_leaders(scan->arena, board, entries + start, end - start,
                      size_min(places, MAX_LEADERS));
    }
    sort_items((void *)(board->entrants.items + 1), board->entrants.count - 1,
               sizeof(RankedCandidate *), compare_entrants);
}

void leaderboard_make(Arena *arena, const Results *results, const TrialList *records,
                      const char *glob, Leaderboard *board) {
    TrialScan scan = {.arena = arena, .results = results, .records = records};
    *board = (Leaderboard){0};
    scan_records(&scan);
    scale_gpus(&scan);
    list_candidates(&scan, glob, board);
    if (board->candidates.count > 0) {
        choose_entrants(&scan, board);
    }
    map_free(&scan.out);
    map_free(&scan.gpu_index);
}

RankedCandidate *leaderboard_find(const Leaderboard *board, const TrialRecord *record) {
    size_t index = 0;
    return map_find_text(&board->by_key, record->key, &index) ? &board->candidates.items[index]
                                                              : NULL;
}

void leaderboard_free(Leaderboard *board) {
    map_free(&board->by_key);
}
