#include "export/export.h"

#include <ctype.h>
#include <fnmatch.h>
#include <string.h>

enum { MOST_NAME_BYTES = 200 };

bool export_wants(const Export *job, const Verdict *verdict) {
    for (size_t i = 0; i < job->case_globs.count; i++) {
        const char *glob = job->case_globs.at[i];
        if (strcmp(glob, verdict->c->name) == 0 || fnmatch(glob, verdict->c->name, 0) == 0) {
            return true;
        }
    }
    return job->case_globs.count == 0;
}

void export_omit(const Verdict *verdict, const char *reason) {
    notice("left out %s on %s: %s", verdict->c->name, verdict->model, reason);
}

bool export_takes_winner(const Export *job, const Verdict *verdict) {
    bool wanted = export_wants(job, verdict);
    bool is_verified = ranking_is_verified(job->results, verdict);
    if (wanted && !is_verified) {
        export_omit(verdict, "it has no verified winner");
    }
    return wanted && is_verified;
}

static bool has_several_models(const Export *job) {
    for (size_t i = 1; i < job->verdicts.count; i++) {
        if (strcmp(job->verdicts.at[i].model, job->verdicts.at[0].model) != 0) {
            return true;
        }
    }
    return false;
}

const char *export_name(Export *job, const Verdict *verdict) {
    char *stem = arena_printf(job->arena, "%.*s", MOST_NAME_BYTES, verdict->c->name);
    if (has_several_models(job)) {
        stem = arena_printf(job->arena, "%.*s_%.*s", MOST_NAME_BYTES * 3 / 4, stem,
                            MOST_NAME_BYTES / 4, verdict->model);
    }
    for (char *at = stem; *at != '\0'; at++) {
        *at = isalnum((unsigned char)*at) ? *at : '_';
    }
    const char *name = stem;
    for (int number = 2; map_find_text(&job->names, name, NULL); number++) {
        name = arena_printf(job->arena, "%s_%d", stem, number);
    }
    map_intern(&job->names, name);
    return name;
}

void export_add_file(Export *job, const char *name, Buf *text) {
    VEC_PUSH(job->arena, job->files, (ExportFile){name, buf_finish(text, job->arena)});
}

Status export_remake_case(Arena *arena, const Op *op, const CaseRecord *record, Case *c,
                          Error *error) {
    Place place = {record->name, 0};
    Settings settings = {0};
    TRY(settings_parse(arena, record->identity, place, &settings, error));
    VEC_PUSH(arena, settings, (Setting){"inputs", record->inputs, place});
    TRY(case_make(arena, op, &settings, place, c, error));
    c->name = record->name;
    return STATUS_OK;
}
