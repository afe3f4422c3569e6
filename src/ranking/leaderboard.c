#include "ranking/leaderboard.h"

#include "results/schema.h"
#include "util/size.h"
#include "util/stats.h"

#include <fnmatch.h>
#include <math.h>
#include <string.h>

enum { MOST_LEADERS = 6, LEAST_LEADERS = 2 };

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
    Contender *contender;
    const TrialRecord *trial;
    const Gpu *gpu;
    double time_us; /* scaled */
    double hope_us;
} Entry;

typedef struct {
    Arena *arena;
    const Results *results;
    const TrialList *contest;
    Map out; /* keys */
    Map gpu_index;
    VEC(Gpu) gpus;
    size_t pool_count;
    VEC(Entry) entries;
} Survey;

int standings_compare_fixed(const TrialRecord *a, const TrialRecord *b) {
    int order = ORDER(a->order >= 0, b->order >= 0);
    order = order != 0 ? order : strverscmp(a->kernel, b->kernel);
    order = order != 0 ? order : strverscmp(a->config, b->config);
    order = order != 0 ? order : strcmp(a->method, b->method);
    return order != 0 ? order : strcmp(a->key, b->key);
}

static bool comes_first(const TrialRecord *a, const TrialRecord *b) {
    return a->order != b->order ? a->order < b->order : standings_compare_fixed(a, b) < 0;
}

bool standings_admit(const char *glob, const TrialRecord *record) {
    return record->superseded == 0 &&
           (glob == NULL || fnmatch(glob, record->kernel, FNM_EXTMATCH) == 0);
}

double standings_noise(const Measurement *measured) {
    double error = stats_median_error(measured->samples_us.at, measured->samples_us.count);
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

bool standings_puts_out(const Results *results, const TrialRecord *record) {
    Outcome outcome = record->measurement.outcome;
    /* Lack of room beside the other entrants is no fault of this one. */
    if (record->superseded != 0 || outcome == OUTCOME_OK || outcome == OUTCOME_UNSUPPORTED ||
        (record->kind != TRIAL_FINAL && outcome != OUTCOME_WRONG)) {
        return false;
    }
    const DeviceRecord *device = results_find_device(results, record->run, record->rank);
    return device == NULL || device->retired[0] == '\0';
}

static Gpu *gpu_of(Survey *survey, const TrialRecord *record) {
    const int64_t key[] = {(intptr_t)record->run, record->rank, (intptr_t)record->method};
    size_t index = *map_entry(&survey->gpu_index, key, sizeof key, survey->gpus.count);
    if (index == survey->gpus.count) {
        VEC_PUSH(survey->arena, survey->gpus,
                 (Gpu){.yardstick = record, .run = results_run_of(survey->results, record)});
    }
    return &survey->gpus.at[index];
}

static void survey_records(Survey *survey) {
    for (size_t i = 0; i < survey->contest->count; i++) {
        const TrialRecord *record = &survey->results->trials.at[survey->contest->at[i]];
        if (standings_puts_out(survey->results, record)) {
            map_entry_text(&survey->out, record->key, 0);
        } else if (is_timed(record)) {
            Gpu *gpu = gpu_of(survey, record);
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
static void scale_gpus(Survey *survey) {
    Map yardsticks = {0};
    Map pools = {0};
    Samples *times = ARENA_NEW(survey->arena, Samples, survey->gpus.count);
    double *medians = ARENA_NEW(survey->arena, double, survey->gpus.count);
    for (size_t i = 0; i < survey->gpus.count; i++) {
        const TrialRecord *yardstick = survey->gpus.at[i].yardstick;
        Samples *same = &times[*map_entry_text(&yardsticks, yardstick->key, i)];
        VEC_PUSH(survey->arena, *same, time_of(yardstick));
    }
    for (size_t i = 0; i < survey->gpus.count; i++) {
        Gpu *gpu = &survey->gpus.at[i];
        medians[i] = stats_median(times[i].at, times[i].count);
        gpu->scale =
            medians[*map_entry_text(&yardsticks, gpu->yardstick->key, i)] / time_of(gpu->yardstick);
        const char *key[] = {gpu->run->lineage, gpu->yardstick->key, gpu->yardstick->method};
        gpu->pool = *map_entry(&pools, (const void *)key, sizeof key, pools.count);
    }
    survey->pool_count = pools.count;
    map_free(&pools);
    map_free(&yardsticks);
}

static bool is_later(const Results *results, const TrialRecord *a, const TrialRecord *b) {
    int order = results_compare_runs(results_run_of(results, a), results_run_of(results, b));
    return order != 0 ? order > 0 : a->rank < b->rank;
}

static void list_contenders(Survey *survey, const char *glob, Standings *standings) {
    size_t most = survey->contest->count;
    Contender *contenders = ARENA_NEW(survey->arena, Contender, most);
    Samples *times = ARENA_NEW(survey->arena, Samples, most);
    for (size_t i = 0; i < most; i++) {
        size_t position = survey->contest->at[i];
        const TrialRecord *trial = &survey->results->trials.at[position];
        if (trial->kind != TRIAL_PLAIN || !is_timed(trial) || !standings_admit(glob, trial) ||
            map_find_text(&survey->out, trial->key, NULL)) {
            continue;
        }
        size_t index = *map_entry_text(&standings->by_key, trial->key, standings->by_key.count);
        Contender *contender = &contenders[index];
        if (contender->trial == NULL || is_later(survey->results, trial, contender->trial)) {
            *contender = (Contender){.position = position, .trial = trial};
        }
        const Gpu *gpu = gpu_of(survey, trial);
        double time_us = time_of(trial) * gpu->scale;
        VEC_PUSH(survey->arena, times[index], time_us);
        VEC_PUSH(survey->arena, survey->entries, (Entry){contender, trial, gpu, time_us, time_us});
    }
    standings->contenders.at = contenders;
    standings->contenders.count = standings->by_key.count;
    for (size_t i = 0; i < standings->contenders.count; i++) {
        contenders[i].time_us = stats_median(times[i].at, times[i].count);
    }
}

static void enter(Arena *arena, Standings *standings, Contender *contender) {
    if (!contender->enters) {
        contender->enters = true;
        VEC_PUSH(arena, standings->entrants, contender);
    }
}

/* What it might take without bad luck: its best sample, at the best clock that its GPU showed. */
static double hope_of(const Entry *entry) {
    const Measurement *measured = &entry->trial->measurement;
    double best_us = time_of(entry->trial);
    for (size_t i = 0; i < measured->samples_us.count; i++) {
        best_us = fmin(best_us, measured->samples_us.at[i]);
    }
    if (measured->clock_mhz > 0) {
        best_us *= (double)measured->clock_mhz / (double)entry->gpu->top_clock_mhz;
    }
    return best_us * entry->gpu->scale;
}

static int compare_times(const void *a, const void *b) {
    const Entry *x = a;
    const Entry *y = b;
    int order = ORDER(x->gpu->pool, y->gpu->pool);
    order = order != 0 ? order : ORDER(x->time_us, y->time_us);
    return order != 0 ? order : standings_compare_fixed(x->trial, y->trial);
}

static int compare_hopes(const void *a, const void *b) {
    int order = ORDER(((const Entry *)a)->hope_us, ((const Entry *)b)->hope_us);
    return order != 0 ? order : compare_times(a, b);
}

/* Where more candidates are level than a final holds, the one that would win their tie must be in
 * it, or each run would name another. */
static size_t find_favourite(const Entry *entries, size_t count) {
    double level_us = entries[0].time_us *
                      (1.005 + fmin(4 * standings_noise(&entries[0].trial->measurement), 0.04));
    size_t favourite = 0;
    for (size_t i = 1; i < count && entries[i].time_us <= level_us; i++) {
        if (standings_compare_fixed(entries[i].trial, entries[favourite].trial) < 0) {
            favourite = i;
        }
    }
    return favourite;
}

/* Half of a pool's places go by time, and the rest by hope. `entries` come sorted by time. */
static void enter_leaders(Arena *arena, Standings *standings, Entry *entries, size_t count,
                          size_t places) {
    double best_us = entries[0].time_us;
    size_t favourite = find_favourite(entries, count);
    size_t taken = 0;
    for (; taken < count && taken < size_max(LEAST_LEADERS, places / 2); taken++) {
        if (entries[taken].time_us > best_us * (taken == 1 ? runner_up_window : leader_window)) {
            break;
        }
        enter(arena, standings, entries[taken].contender);
    }
    if (favourite >= taken && taken < places) {
        enter(arena, standings, entries[favourite].contender);
        entries[favourite] = entries[taken++];
    }
    for (size_t i = taken; i < count; i++) {
        entries[i].hope_us = hope_of(&entries[i]);
    }
    sort_items(entries + taken, count - taken, sizeof *entries, compare_hopes);
    for (; taken < size_min(count, places) && entries[taken].hope_us <= best_us * leader_window;
         taken++) {
        enter(arena, standings, entries[taken].contender);
    }
}

static int compare_entrants(const void *a, const void *b) {
    const Contender *x = *(Contender *const *)a;
    const Contender *y = *(Contender *const *)b;
    int order = ORDER(x->time_us, y->time_us);
    return order != 0 ? order : standings_compare_fixed(x->trial, y->trial);
}

static void choose_entrants(Survey *survey, Standings *standings) {
    Contender *baseline = &standings->contenders.at[0];
    for (size_t i = 1; i < standings->contenders.count; i++) {
        if (comes_first(standings->contenders.at[i].trial, baseline->trial)) {
            baseline = &standings->contenders.at[i];
        }
    }
    enter(survey->arena, standings, baseline);
    Entry *entries = survey->entries.at;
    size_t count = survey->entries.count;
    size_t places = size_max(LEAST_LEADERS, (MOST_LEADERS + 2) / size_max(survey->pool_count, 1));
    /* Leaders that were timed again all enter, or they would not have met once that run is merged
     * with those that they led. */
    for (size_t i = 0; i < count; i++) {
        if (entries[i].gpu->run->leaders_only != 0) {
            enter(survey->arena, standings, entries[i].contender);
        }
    }
    sort_items(entries, count, sizeof *entries, compare_times);
    for (size_t start = 0, end = 0; start < count; start = end) {
        while (end < count && entries[end].gpu->pool == entries[start].gpu->pool) {
            end++;
        }
        enter_leaders(survey->arena, standings, entries + start, end - start,
                      size_min(places, MOST_LEADERS));
    }
    sort_items((void *)(standings->entrants.at + 1), standings->entrants.count - 1,
               sizeof(Contender *), compare_entrants);
}

void standings_make(Arena *arena, const Results *results, const TrialList *contest,
                    const char *glob, Standings *standings) {
    Survey survey = {.arena = arena, .results = results, .contest = contest};
    *standings = (Standings){0};
    survey_records(&survey);
    scale_gpus(&survey);
    list_contenders(&survey, glob, standings);
    if (standings->contenders.count > 0) {
        choose_entrants(&survey, standings);
    }
    map_free(&survey.out);
    map_free(&survey.gpu_index);
}

Contender *standings_find(const Standings *standings, const TrialRecord *record) {
    size_t index = 0;
    return map_find_text(&standings->by_key, record->key, &index) ? &standings->contenders.at[index]
                                                                  : NULL;
}

void standings_free(Standings *standings) {
    map_free(&standings->by_key);
}
