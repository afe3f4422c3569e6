#include "replay/measured_space.h"

#include "ranking/ranking.h"
#include "store/output_read.h"
#include "util/files.h"
#include "util/limits.h"
#include "util/lines.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef VEC(Tunable) Tunables;

typedef struct {
    uint64_t point;
    size_t row;
    double time_us;
} Measured;

static Status note_value(Arena *arena, Tunable *tunable, const Setting *setting, Error *error) {
    if (tunable_find_value(tunable, tunable_parse_value(setting->text)) != SIZE_MAX) {
        return STATUS_OK;
    }
    if (tunable->values.count == TUNABLE_MAX_VALUES) {
        return error_at(error, setting->loc, "%s has more values than the limit of %d",
                        tunable->name, TUNABLE_MAX_VALUES);
    }
    VEC_PUSH(arena, tunable->values, tunable_parse_value(arena_strdup(arena, setting->text)));
    return STATUS_OK;
}

static Status note_names(Arena *arena, const Settings *config, Tunables *tunables, Error *error) {
    for (size_t i = 0; i < config->count; i++) {
        size_t known = 0;
        while (known < tunables->count &&
               strcmp(tunables->items[known].name, config->items[i].name) != 0) {
            known++;
        }
        if (known == KERNEL_MAX_TUNABLES) {
            return error_at(error, config->items[i].loc, "more tunables than the limit of %d",
                            KERNEL_MAX_TUNABLES);
        }
        if (known == tunables->count) {
            VEC_PUSH(arena, *tunables,
                     (Tunable){.name = arena_strdup(arena, config->items[i].name)});
        }
    }
    return STATUS_OK;
}

/* A tunable that a row lacks has the empty word there. */
static const Setting *setting_of(const MeasuredRow *row, const Tunable *tunable) {
    static const Setting lacking = {.text = ""};
    const Setting *setting = settings_find(&row->config, tunable->name);
    return setting == NULL ? &lacking : setting;
}

static int by_point(const void *first, const void *second) {
    const Measured *a = first;
    const Measured *b = second;
    if (a->point != b->point) {
        return a->point < b->point ? -1 : 1;
    }
    return (a->row > b->row) - (a->row < b->row);
}

static Status find_tunables(Arena *arena, const MeasuredRows *rows, SourceLoc loc,
                            Tunables *tunables, Error *error) {
    for (size_t i = 0; i < rows->count; i++) {
        TRY(note_names(arena, &rows->items[i].config, tunables, error));
    }
    for (size_t i = 0; i < rows->count; i++) {
        for (size_t j = 0; j < tunables->count; j++) {
            TRY(note_value(arena, &tunables->items[j],
                           setting_of(&rows->items[i], &tunables->items[j]), error));
        }
    }
    uint64_t points = 0;
    return tunables_count_points(tunables->items, tunables->count, loc, &points, error);
}

static Status build_kernel(Arena *arena, const MeasuredRows *rows, SourceLoc loc,
                           ListedKernel *kernel, const double **times_out, Error *error) {
    Tunables tunables = {0};
    TRY(find_tunables(arena, rows, loc, &tunables, error));
    Measured *sorted = ARENA_NEW(arena, Measured, rows->count);
    for (size_t i = 0; i < rows->count; i++) {
        sorted[i] = (Measured){.row = i, .time_us = rows->items[i].time_us};
        for (size_t j = 0; j < tunables.count; j++) {
            const Tunable *tunable = &tunables.items[j];
            Value value = tunable_parse_value(setting_of(&rows->items[i], tunable)->text);
            sorted[i].point =
                sorted[i].point * tunable->values.count + tunable_find_value(tunable, value);
        }
    }
    sort_items(sorted, rows->count, sizeof *sorted, by_point);
    uint64_t *points = ARENA_NEW(arena, uint64_t, rows->count);
    double *times_us = ARENA_NEW(arena, double, rows->count);
    size_t count = 0;
    for (size_t i = 0; i < rows->count; i++) {
        if (count == 0 || points[count - 1] != sorted[i].point) {
            points[count] = sorted[i].point;
            times_us[count++] = NAN;
        }
        if (isnan(times_us[count - 1]) && sorted[i].time_us > 0) {
            times_us[count - 1] = sorted[i].time_us;
        }
    }
    *kernel = (ListedKernel){tunables.items, tunables.count, points, count};
    *times_out = times_us;
    return STATUS_OK;
}

Status measured_space_build(Arena *arena, const MeasuredRows *rows, SourceLoc loc,
                            MeasuredSpace *space, Error *error) {
    Map positions = {0};
    VEC(MeasuredRows) groups = {0};
    for (size_t i = 0; i < rows->count; i++) {
        size_t group = *map_entry_text(&positions, rows->items[i].kernel, groups.count);
        if (group >= groups.count) {
            VEC_PUSH(arena, groups, (MeasuredRows){0});
        }
        VEC_PUSH(arena, groups.items[group], rows->items[i]);
    }
    map_free(&positions);
    space->kernel_count = groups.count;
    space->kernels = ARENA_NEW(arena, ListedKernel, groups.count);
    space->kernel_names = ARENA_NEW(arena, const char *, groups.count);
    space->times_us = ARENA_NEW(arena, const double *, groups.count);
    for (size_t i = 0; i < groups.count; i++) {
        space->kernel_names[i] = arena_strdup(arena, groups.items[i].items[0].kernel);
        TRY(build_kernel(arena, &groups.items[i], loc, &space->kernels[i], &space->times_us[i],
                         error));
    }
    return STATUS_OK;
}

static int compare_points(const void *first, const void *second) {
    uint64_t a = *(const uint64_t *)first;
    uint64_t b = *(const uint64_t *)second;
    return (a > b) - (a < b);
}

double measured_space_time_us(const MeasuredSpace *space, Candidate candidate) {
    const ListedKernel *kernel = &space->kernels[candidate.kernel];
    const uint64_t *found = bsearch(&candidate.point, kernel->points, kernel->point_count,
                                    sizeof *kernel->points, compare_points);
    return found == NULL ? NAN : space->times_us[candidate.kernel][found - kernel->points];
}

static int by_order(const void *first, const void *second) {
    const TrialRecord *a = *(const TrialRecord *const *)first;
    const TrialRecord *b = *(const TrialRecord *const *)second;
    return a->order != b->order ? (a->order > b->order) - (a->order < b->order) : (a > b) - (a < b);
}

static Status read_group(Arena *arena, const Results *results, const Ranking *ranking,
                         SourceLoc loc, MeasuredSpace *space, Error *error) {
    VEC(const TrialRecord *) trials = {0};
    for (size_t i = 0; i < ranking->records.count; i++) {
        const TrialRecord *trial = &results->trials.items[ranking->records.items[i]];
        if (trial->kind == TRIAL_PLAIN && trial->superseded == 0 && trial->kernel[0] != '\0') {
            VEC_PUSH(arena, trials, trial);
        }
    }
    sort_items((void *)trials.items, trials.count, sizeof(const TrialRecord *), by_order);
    MeasuredRows rows = {0};
    for (size_t i = 0; i < trials.count; i++) {
        const TrialRecord *trial = trials.items[i];
        MeasuredRow row = {.kernel = trial->kernel, .time_us = trial->measurement.time_us};
        TRY(settings_parse(arena, trial->config, loc, &row.config, error));
        VEC_PUSH(arena, rows, row);
    }
    *space = (MeasuredSpace){.name = arena_strdup(arena, ranking->c->name),
                             .device = arena_strdup(arena, ranking->model)};
    return measured_space_build(arena, &rows, loc, space, error);
}

static Status read_results(Arena *arena, const char *path, MeasuredSpaces *spaces, Error *error) {
    Results results = {0};
    Status status = output_read(path, &results, error);
    Rankings rankings = status == STATUS_OK ? ranking_judge_all(arena, &results) : (Rankings){0};
    for (size_t i = 0; i < rankings.count && status == STATUS_OK; i++) {
        MeasuredSpace space = {0};
        status =
            read_group(arena, &results, &rankings.items[i], (SourceLoc){path, 0}, &space, error);
        VEC_PUSH(arena, *spaces, space);
    }
    results_free(&results);
    return status;
}

/* Only a regular file is opened for this, since a pipe cannot be read twice. */
static bool starts_with_bytes(const char *path, const char *magic) {
    struct stat about;
    FILE *file = stat(path, &about) == 0 && S_ISREG(about.st_mode) ? fopen(path, "rbe") : NULL;
    if (file == NULL) {
        return false;
    }
    char start[8] = {0};
    bool matches =
        fread(start, 1, strlen(magic), file) == strlen(magic) && strcmp(start, magic) == 0;
    fclose(file);
    return matches;
}

Status measured_space_load(Arena *arena, const char *path, MeasuredSpaces *spaces, Error *error) {
    const char *suffix = strrchr(path, '.');
    if (starts_with_bytes(path, "\x89HDF") || (suffix != NULL && strcmp(suffix, ".h5") == 0)) {
        return read_results(arena, path, spaces, error);
    }
    const char *text = NULL;
    TRY(lines_read_file(path, LIMIT_DOCUMENT_BYTES, arena, &text, error));
    MeasuredSpace space = {.name = path_name(path), .device = ""};
    TRY(measured_space_read_json(arena, path, text, &space, error));
    VEC_PUSH(arena, *spaces, space);
    return STATUS_OK;
}
