/* T4, the results format of the autotuning community: a file holds the trials of one problem on one
 * GPU. Its times are in milliseconds. */
#include "export/export.h"

#include "ranking/leaderboard.h"
#include "util/escape.h"

#include <math.h>

static const char *const invalidities[OUTCOME_COUNT] = {
    [OUTCOME_OK] = "correct",
    [OUTCOME_WRONG] = "correctness",
    [OUTCOME_COMPILE_ERROR] = "compile",
    [OUTCOME_LAUNCH_ERROR] = "runtime",
    [OUTCOME_CRASHED] = "runtime",
    [OUTCOME_TIMEOUT] = "timeout",
    [OUTCOME_UNSUPPORTED] = "constraints",
};

static void add_pair(Buf *out, const char *before, const char *key, const char *text) {
    buf_add_text(out, before);
    escape_json(out, key);
    buf_add_text(out, ": ");
    escape_json(out, text);
}

static void add_configuration(Arena *arena, Buf *out, const TrialRecord *trial) {
    Bindings config = trial_config(arena, trial);
    add_pair(out, "\"configuration\": {", "kernel", trial->kernel);
    for (size_t i = 0; i < config.count; i++) {
        Value value = config.items[i].value;
        buf_add_text(out, ", ");
        escape_json(out, config.items[i].name);
        buf_add_text(out, ": ");
        if (value.kind == VALUE_TEXT) {
            escape_json(out, value.text);
        } else {
            value_format(out, value);
        }
    }
    buf_add_char(out, '}');
}

static void add_result(const Export *job, Buf *out, const TrialRecord *trial, Outcome outcome) {
    const Measurement *measured = &trial->measurement;
    Arena arena = {0};
    add_pair(out, "{", "timestamp", results_run_of(job->results, trial)->started);
    buf_add_text(out, ", ");
    add_configuration(&arena, out, trial);
    buf_add_text(out, ", \"times\": {\"runtimes\": [");
    for (size_t i = 0; outcome == OUTCOME_OK && i < measured->samples_us.count; i++) {
        buf_printf(out, "%s%.9g", i == 0 ? "" : ", ", measured->samples_us.items[i] / 1e3);
    }
    add_pair(out, "]}, ", "invalidity", invalidities[outcome]);
    buf_printf(out, ", \"correctness\": %d, \"measurements\": [{\"name\": \"time\", ",
               outcome == OUTCOME_OK);
    if (outcome == OUTCOME_OK && isfinite(measured->time_us)) {
        buf_printf(out, "\"value\": %.9g", measured->time_us / 1e3);
    } else {
        add_pair(out, "", "value", outcome_names[outcome]);
    }
    buf_add_text(out, ", \"unit\": \"ms\"}], \"objectives\": [\"time\"]}");
    arena_free(&arena);
}

static void add_trial_group(Export *job, const Ranking *ranking) {
    const TrialRecord *trials = job->results->trials.items;
    Map failures = leaderboard_late_failures(job->results, &ranking->records);
    Buf text = {0};
    add_pair(&text, "{\n  \"schema_version\": \"1.0.0\",\n  \"metadata\": {", "timeunit",
             "milliseconds");
    add_pair(&text, ", ", "case", ranking->c->name);
    add_pair(&text, ", ", "op", ranking->c->op);
    add_pair(&text, ", ", "params", ranking->c->params.text);
    add_pair(&text, ", ", "device", ranking->model);
    buf_add_text(&text, "},\n  \"results\": [");
    size_t count = 0;
    for (size_t i = 0; i < ranking->records.count; i++) {
        const TrialRecord *trial = &trials[ranking->records.items[i]];
        if (trial->kind == TRIAL_PLAIN && trial->superseded == 0 && trial->kernel[0] != '\0') {
            buf_add_text(&text, count++ == 0 ? "\n    " : ",\n    ");
            add_result(job, &text, trial,
                       leaderboard_outcome(&failures, job->results, trial)->measurement.outcome);
        }
    }
    buf_add_text(&text, "\n  ]\n}\n");
    if (count > 0) {
        export_add_file(job, arena_printf(job->arena, "%s.json", export_name(job, ranking)), &text);
    } else {
        export_omit(ranking, "it has no trial");
    }
    buf_free(&text);
    map_free(&failures);
}

Status export_t4(Export *job, Error *error) {
    (void)error;
    for (size_t i = 0; i < job->rankings.count; i++) {
        if (export_wants(job, &job->rankings.items[i])) {
            add_trial_group(job, &job->rankings.items[i]);
        }
    }
    return STATUS_OK;
}
