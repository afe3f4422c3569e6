/* Tells a result file from a JSON file, and reads the spaces of a result file. */
#include "replay/measured_space.h"

#include "ranking/ranking.h"
#include "store/output_read.h"
#include "util/files.h"
#include "util/limits.h"
#include "util/lines.h"

#include <string.h>

/* A group's plain trials are sorted by the order in which they were tried. */
static Status read_group(Arena *arena, const Results *results, const Ranking *ranking,
                         SourceLoc loc, MeasuredSpace *space, Error *error) {
    MeasuredRows rows = {0};
    for (size_t i = 0; i < ranking->records.count; i++) {
        const TrialRecord *trial = &results->trials.items[ranking->records.items[i]];
        if (trial->kind == TRIAL_PLAIN && trial->superseded == 0 && trial->kernel[0] != '\0') {
            VEC_PUSH(arena, rows,
                     (MeasuredRow){trial->kernel, trial_config(arena, trial),
                                   trial->measurement.time_us, loc});
        }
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

Status measured_space_load(Arena *arena, const char *path, MeasuredSpaces *spaces, Error *error) {
    if (output_is_result(path)) {
        return read_results(arena, path, spaces, error);
    }
    const char *text = NULL;
    TRY(lines_read_file(path, LIMIT_DOCUMENT_BYTES, arena, &text, error));
    MeasuredSpace space = {.name = basename(path), .device = ""};
    TRY(measured_space_read_json(arena, path, text, &space, error));
    VEC_PUSH(arena, *spaces, space);
    return STATUS_OK;
}
