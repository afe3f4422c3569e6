/* NAME.winners.yaml: the winning config of each case. */
#include "store/result_file.h"

#include "results/shards.h"
#include "store/output_history.h"
#include "util/files.h"
#include "util/yaml_writer.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { STAMP_BYTES = 96 };

/* Both commands count as one, since a run may go on with a merged result. */
static const Producer producer = {"run or merge", NULL};

/* To six significant digits. */
static void put_real(YamlWriter *out, const char *key, double number) {
    if (isfinite(number)) {
        char digits[32];
        snprintf(digits, sizeof digits, "%.6g", number);
        yaml_put_value(out, key, value_real(strtod(digits, NULL)));
    }
}

static void put_kernel_and_config(YamlWriter *out, const TrialRecord *trial) {
    Arena arena = {0};
    Bindings config = trial_config(&arena, trial);
    yaml_put_text(out, "kernel", trial->kernel);
    yaml_put_bindings(out, "config", &config);
    arena_free(&arena);
}

static void put_candidate(YamlWriter *out, const char *key, const TrialRecord *trial) {
    yaml_begin_map(out, key, STYLE_FLOW);
    put_kernel_and_config(out, trial);
    yaml_end_map(out);
}

static void put_winner(YamlWriter *out, const Winner *winner) {
    put_kernel_and_config(out, &winner->trial);
    yaml_put_optional_text(out, "descriptor", winner->trial.descriptor);
    yaml_put_optional_text(out, "source", winner->trial.source);
    yaml_put_optional_text(out, "geometry", winner->trial.geometry);
    put_real(out, "time_us", winner->trial.measurement.time_us);
    yaml_put_optional_text(out, "cache", winner->cache);
    yaml_put_optional_text(out, "timer", winner->timer);
    yaml_put_optional_text(out, "load", winner->load);
    put_candidate(out, "baseline", &winner->baseline);
    yaml_put_text(out, "baseline_kind", winner->baseline_kind);
    yaml_put_text(out, "baseline_status", winner->baseline_status);
    put_real(out, "baseline_us", winner->baseline_us);
    put_real(out, "speedup", winner->speedup);
    yaml_put_optional_text(out, "bound", isnan(winner->roof_share) ? "" : winner->limit.bound);
    put_real(out, "roof_share", winner->roof_share);
    yaml_put_optional_text(out, "basis", winner->basis);
    yaml_begin_list(out, "ties", STYLE_BLOCK);
    for (size_t i = 0; i < winner->tied.count; i++) {
        put_candidate(out, NULL, winner->tied.items[i]);
    }
    yaml_end_list(out);
}

static void put_section(YamlWriter *out, const char *name, const Winners *winners, bool found) {
    yaml_begin_list(out, name, STYLE_BLOCK);
    for (size_t index = 0; index < winners->count; index++) {
        const Winner *winner = &winners->items[index];
        if (winner->ranking->found != found) {
            continue;
        }
        yaml_begin_map(out, NULL, STYLE_BLOCK);
        yaml_put_text(out, "case", winner->c.name);
        yaml_put_optional_text(out, "op", winner->c.op);
        yaml_put_optional_text(out, "device", winner->trial.model);
        yaml_put_bindings(out, "params", &winner->c.params.values);
        if (found) {
            put_winner(out, winner);
        } else {
            yaml_put_optional_text(out, "status", outcome_names[winner->trial.measurement.outcome]);
            yaml_put_optional_text(out, "reason", winner->trial.measurement.reason);
        }
        yaml_end_map(out);
    }
    yaml_end_list(out);
}

static void put_incomplete(YamlWriter *out, const Results *results) {
    Arena arena = {0};
    const char *lacking = shards_describe_lacking(&arena, results);
    if (lacking != NULL || !results_are_complete(results)) {
        yaml_put_text(out, "incomplete", lacking != NULL ? lacking : "a run is unfinished");
    }
    arena_free(&arena);
}

Status winners_write(const char *path, const Results *results, const Winners *winners,
                     Error *error) {
    Buf text = {0};
    YamlWriter *out = yaml_start(&text);
    yaml_begin_map(out, NULL, STYLE_BLOCK);
    yaml_put_value(out, "format_version", value_int(FORMAT_VERSION));
    put_incomplete(out, results);
    put_section(out, "winners", winners, true);
    put_section(out, "unsolved", winners, false);
    yaml_end_map(out);
    yaml_finish(out);
    output_history_add(path, &producer, (Bytes){text.data, text.size});
    Status status = file_replace(path, text.data, text.size, error);
    buf_free(&text);
    return status;
}

/* Stands for a result's content in the history, which is too large to read again. */
static Bytes stamp_of(const char *result, char stamp[STAMP_BYTES]) {
    struct stat about = {0};
    (void)stat(result, &about);
    int size = snprintf(stamp, STAMP_BYTES, "%jd %jd.%ld", (intmax_t)about.st_size,
                        (intmax_t)about.st_mtim.tv_sec, about.st_mtim.tv_nsec);
    return (Bytes){stamp, (size_t)size};
}

void winners_note_result(const char *result) {
    char stamp[STAMP_BYTES];
    output_history_add(result, &producer, stamp_of(result, stamp));
}

Status winners_check_replaceable(const char *path, const char *result, Error *error) {
    char stamp[STAMP_BYTES];
    bool came_with_result = result != NULL && output_has_signature(path, "format_version: ") &&
                            !output_history_has(result, &producer, stamp_of(result, stamp));
    Status status = came_with_result ? STATUS_OK : output_history_check(path, &producer, error);
    if (status == STATUS_OK || result == NULL) {
        return status;
    }
    /* The usual advice, --overwrite, would discard the result too. */
    return error_at(error, (SourceLoc){path, 0},
                    "has been changed, or does not belong to %s; move it away, and resume again",
                    result);
}

void winners_adopt(const char *path) {
    Buf text = {0};
    Error ignored;
    if (file_read(path, SIZE_MAX, &text, &ignored) == STATUS_OK) {
        output_history_add(path, &producer, (Bytes){buf_text(&text), text.size});
    }
    buf_free(&text);
}
