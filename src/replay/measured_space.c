#include "replay/measured_space.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef VEC(Tunable) Tunables;

typedef struct {
    uint64_t point;
    size_t row;
    double time_us;
} Measured;

static Status collect_value(Arena *arena, Tunable *tunable, Value value, SourceLoc loc,
                            Error *error) {
    if (tunable_find_value(tunable, value) != SIZE_MAX) {
        return STATUS_OK;
    }
    if (tunable->values.count == TUNABLE_MAX_VALUES) {
        return error_at(error, loc, "%s has more values than the limit of %d", tunable->name,
                        TUNABLE_MAX_VALUES);
    }
    VEC_PUSH(arena, tunable->values,
             value.kind == VALUE_TEXT ? value_text(arena_strdup(arena, value.text)) : value);
    return STATUS_OK;
}

static Status collect_names(Arena *arena, const MeasuredRow *row, Tunables *tunables,
                            Error *error) {
    for (size_t i = 0; i < row->config.count; i++) {
        const char *name = row->config.items[i].name;
        size_t known = 0;
        while (known < tunables->count && strcmp(tunables->items[known].name, name) != 0) {
            known++;
        }
        if (known == KERNEL_MAX_TUNABLES) {
            return error_at(error, row->loc, "more tunables than the limit of %d",
                            KERNEL_MAX_TUNABLES);
        }
        if (known == tunables->count) {
            VEC_PUSH(arena, *tunables, (Tunable){.name = arena_strdup(arena, name)});
        }
    }
    return STATUS_OK;
}

/* A tunable that a row lacks has the empty word there. */
static Value value_of(const MeasuredRow *row, const Tunable *tunable) {
    const Value *value = bindings_find(&row->config, tunable->name);
    return value == NULL ? value_text("") : *value;
}

static int by_point(const void *first, const void *second) {
    const Measured *a = first;
    const Measured *b = second;
    return a->point != b->point ? ORDER(a->point, b->point) : ORDER(a->row, b->row);
}

static Status find_tunables(Arena *arena, const MeasuredRows *rows, SourceLoc loc,
                            Tunables *tunables, Error *error) {
    for (size_t i = 0; i < rows->count; i++) {
        TRY(collect_names(arena, &rows->items[i], tunables, error));
    }
    for (size_t i = 0; i < rows->count; i++) {
        for (size_t j = 0; j < tunables->count; j++) {
            const MeasuredRow *row = &rows->items[i];
            Tunable *tunable = &tunables->items[j];
            TRY(collect_value(arena, tunable, value_of(row, tunable), row->loc, error));
        }
    }
    uint64_t points = 0;
    return tunables_count_points(tunables->items, tunables->count, loc, &points, error);
}

static Status build_kernel(Arena *arena, const MeasuredRows *rows, SourceLoc loc,
                           KernelPoints *kernel, const double **times_out, Error *error) {
    Tunables tunables = {0};
    TRY(find_tunables(arena, rows, loc, &tunables, error));
    Measured *sorted = ARENA_NEW(arena, Measured, rows->count);
    for (size_t i = 0; i < rows->count; i++) {
        sorted[i] = (Measured){.row = i, .time_us = rows->items[i].time_us};
        for (size_t j = 0; j < tunables.count; j++) {
            const Tunable *tunable = &tunables.items[j];
            Value value = value_of(&rows->items[i], tunable);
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
    *kernel = (KernelPoints){.tunables = tunables.items,
                             .tunable_count = tunables.count,
                             .points = points,
                             .point_count = count};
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
    space->kernels = ARENA_NEW(arena, KernelPoints, groups.count);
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
    return ORDER(*(const uint64_t *)first, *(const uint64_t *)second);
}

double measured_space_time_us(const MeasuredSpace *space, Candidate candidate) {
    const KernelPoints *kernel = &space->kernels[candidate.kernel];
    const uint64_t *found = bsearch(&candidate.point, kernel->points, kernel->point_count,
                                    sizeof *kernel->points, compare_points);
    return found == NULL ? NAN : space->times_us[candidate.kernel][found - kernel->points];
}
