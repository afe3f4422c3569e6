#include "export/export.h"

#include "util/escape.h"
#include "util/text.h"

#include <ctype.h>
#include <string.h>

enum { MAX_NAME_BYTES = 200 };

bool export_wants(const Export *job, const Ranking *ranking) {
    const char *name = ranking->c->name;
    const char *at = job->results->ranges.count > 0 ? strrchr(name, '@') : NULL;
    return text_is_selected(name, &job->case_globs) ||
           (at != NULL && text_is_selected(arena_strndup(job->arena, name, (size_t)(at - name)),
                                           &job->case_globs));
}

void export_omit(const Ranking *ranking, const char *reason) {
    notice("left out %s on %s: %s", ranking->c->name, ranking->model, reason);
}

bool export_takes_winner(const Export *job, const Ranking *ranking) {
    bool wanted = export_wants(job, ranking);
    bool is_verified = ranking_is_verified(job->results, ranking);
    if (wanted && !is_verified) {
        export_omit(ranking, "it has no verified winner");
    } else if (wanted && !ranking->is_final) {
        notice("%s on %s: its winner is provisional, so no final may have tested it for races; "
               "`run --finals-from` settles it",
               ranking->c->name, ranking->model);
    }
    return wanted && is_verified;
}

static bool has_several_models(const Export *job) {
    for (size_t i = 1; i < job->rankings.count; i++) {
        if (job->rankings.items[i].model != job->rankings.items[0].model) {
            return true;
        }
    }
    return false;
}

const char *export_name(Export *job, const Ranking *ranking) {
    char *stem = arena_printf(job->arena, "%.*s", MAX_NAME_BYTES, ranking->c->name);
    if (has_several_models(job)) {
        stem = arena_printf(job->arena, "%.*s_%.*s", MAX_NAME_BYTES * 3 / 4, stem,
                            MAX_NAME_BYTES / 4, ranking->model);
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

void export_add_config(const Export *job, Buf *out, const TrialRecord *trial) {
    Bindings config = trial_config(job->arena, trial);
    buf_add_char(out, '{');
    for (size_t i = 0; i < config.count; i++) {
        Value value = config.items[i].value;
        buf_add_text(out, i == 0 ? "" : ", ");
        escape_json(out, config.items[i].name);
        buf_add_text(out, ": ");
        if (value.kind != VALUE_TEXT) {
            value_format(out, value);
        } else if (strcmp(value.text, "None") == 0) {
            buf_add_text(out, "null");
        } else {
            escape_json(out, value.text);
        }
    }
    buf_add_char(out, '}');
}

void export_add_file(Export *job, const char *name, Buf *text) {
    ExportFile file = {name, arena_copy(job->arena, buf_text(text), text->size + 1, 1), text->size};
    VEC_PUSH(job->arena, job->files, file);
    buf_free(text);
}

Status export_remake_case(Arena *arena, const Op *op, const CaseRecord *record, Case *c,
                          Error *error) {
    CaseSpec spec = {.op = op,
                     .loc = {record->name, 0},
                     .values = record->params.values,
                     .described_inputs = record->inputs};
    TRY(case_make(arena, &spec, c, error));
    c->name = record->name;
    return STATUS_OK;
}
