#include "ranking/standings.h"

#include "util/size.h"
#include "util/stats.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The variance of the median of normal samples, over that of their mean. */
static const double median_variance = 1.57;

typedef struct {
    const TrialRecord *record;
    const RunRecord *run;
    double log_time;
    double variance; /* of the logarithms of its samples */
} HeatEntry;

static double sample_variance(const Samples *samples) {
    double sum = 0;
    double squares = 0;
    for (size_t i = 0; i < samples->count; i++) {
        double value = log(fmax(samples->items[i], 1e-9) / fmax(samples->items[0], 1e-9));
        sum += value;
        squares += value * value;
    }
    double count = (double)samples->count;
    return count < 2 ? 0 : fmax(squares - sum * sum / count, 0) / (count - 1);
}

static double worst_sample(const Samples *samples) {
    double least = INFINITY;
    double most = 0;
    for (size_t i = 0; i < samples->count; i++) {
        least = fmin(least, samples->items[i]);
        most = fmax(most, samples->items[i]);
    }
    return most > least && least > 0 ? log(most / least) : 0;
}

/* The earliest heat comes first. Entries of the same heat compare equal. */
static int compare_heats(const HeatEntry *x, const HeatEntry *y) {
    int order = strcmp(x->run->lineage, y->run->lineage);
    order = order != 0 ? order : results_compare_runs(x->run, y->run);
    order = order != 0 ? order : ORDER(x->record->final, y->record->final);
    return order != 0 ? order : ORDER(x->record->rank, y->record->rank);
}

static int compare_entries(const void *a, const void *b) {
    const HeatEntry *x = a;
    const HeatEntry *y = b;
    int order = compare_heats(x, y);
    return order != 0 ? order : strcmp(x->record->key, y->record->key);
}

static Standing *standing_of(Arena *arena, Standings *standings, const TrialRecord *record) {
    size_t index = *map_entry_text(&standings->by_key, record->key, standings->all.count);
    if (index == standings->all.count) {
        VEC_PUSH(arena, standings->all, (Standing){.record = record});
    }
    return &standings->all.items[index];
}

/* How much slower this heat ran than the first, judged by the entrants that have run most often.
 * The others are here because they did well before, which may have been luck. */
static double heat_offset(Arena *arena, Standings *standings, const HeatEntry *heat, size_t count) {
    size_t most = 1;
    Samples offsets = {0};
    for (size_t i = 0; i < count; i++) {
        const Standing *standing = standing_of(arena, standings, heat[i].record);
        if (standing->heats > most) {
            most = standing->heats;
            offsets.count = 0;
        }
        if (standing->heats == most) {
            VEC_PUSH(arena, offsets, heat[i].log_time - standing->log_time);
        }
    }
    return offsets.count == 0 ? 0 : stats_median(offsets.items, offsets.count);
}

static void add_heat(Arena *arena, Standings *standings, const HeatEntry *heat, size_t count) {
    bool is_first = standings->all.count == 0;
    double offset = heat_offset(arena, standings, heat, count);
    double *variances = ARENA_NEW(arena, double, count);
    for (size_t i = 0; i < count; i++) {
        variances[i] = heat[i].variance;
    }
    /* A few samples can agree by chance, so none counts as steadier than the heat's usual. */
    double usual_variance = stats_median(variances, count);
    for (size_t i = 0; i < count; i++) {
        Standing *standing = standing_of(arena, standings, heat[i].record);
        const Samples *samples = &heat[i].record->measurement.samples_us;
        double rounds = (double)size_max(samples->count, 1);
        double error = sqrt(median_variance * fmax(heat[i].variance, usual_variance) / rounds);
        double before = (double)standing->heats++;
        standing->log_time =
            (before * standing->log_time + heat[i].log_time - offset) / (before + 1);
        standing->error = hypot(before * standing->error, error) / (before + 1);
        standing->worst_sample = fmax(standing->worst_sample, worst_sample(samples));
        standing->in_first_heat |= is_first;
    }
}

StandingsList standings_make(Arena *arena, const Results *results, const TrialList *records) {
    VEC(HeatEntry) entries = {0};
    for (size_t i = 0; i < records->count; i++) {
        const TrialRecord *record = &results->trials.items[records->items[i]];
        const Measurement *measured = &record->measurement;
        if (record->kind == TRIAL_HEAT && record->superseded == 0 &&
            measured->outcome == OUTCOME_OK) {
            VEC_PUSH(arena, entries,
                     (HeatEntry){record, results_run_of(results, record),
                                 log(fmax(measured->time_us, 1e-9)),
                                 sample_variance(&measured->samples_us)});
        }
    }
    sort_items(entries.items, entries.count, sizeof *entries.items, compare_entries);
    StandingsList list = {0};
    for (size_t start = 0, end = 0; start < entries.count; start = end) {
        const HeatEntry *heat = &entries.items[start];
        while (end < entries.count && compare_heats(heat, &entries.items[end]) == 0) {
            end++;
        }
        if (list.count == 0 ||
            strcmp(list.items[list.count - 1].lineage, heat->run->lineage) != 0) {
            VEC_PUSH(arena, list, (Standings){.lineage = heat->run->lineage});
        }
        add_heat(arena, &list.items[list.count - 1], heat, end - start);
    }
    return list;
}

const Standing *standings_find(const StandingsList *list, const char *lineage,
                               const TrialRecord *record) {
    size_t index = 0;
    for (size_t i = 0; i < list->count; i++) {
        const Standings *standings = &list->items[i];
        if (strcmp(standings->lineage, lineage) == 0 &&
            map_find_text(&standings->by_key, record->key, &index)) {
            return &standings->all.items[index];
        }
    }
    return NULL;
}

void standings_free(StandingsList *list) {
    for (size_t i = 0; i < list->count; i++) {
        map_free(&list->items[i].by_key);
    }
}
