#include "store/winners_file.h"

#include "util/files.h"
#include "util/yaml_writer.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* To six significant digits. */
static void put_real(YamlWriter *out, const char *key, double number) {
    if (isfinite(number)) {
        char digits[32];
        snprintf(digits, sizeof digits, "%.6g", number);
        yaml_put_value(out, key, value_real(strtod(digits, NULL)));
    }
}

/* A number or a list of integers only if that is spelled exactly as `text`, so 007 stays text. */
static Value typed_value(Arena *arena, const char *text) {
    Value readings[] = {value_int(0), value_real(0), value_list(NULL, 0)};
    const bool parsed[] = {parse_int(text, &readings[0].integer),
                           parse_real(text, &readings[1].real),
                           text[0] != '\0' && parse_list(arena, text, &readings[2])};
    for (size_t i = 0; i < COUNT_OF(readings); i++) {
        Buf spelling = {0};
        value_format(&spelling, readings[i]);
        if (strcmp(buf_finish(&spelling, arena), text) == 0 && parsed[i]) {
            return readings[i];
        }
    }
    return value_text(text);
}

static void put_settings(YamlWriter *out, const char *key, const char *text) {
    Arena arena = {0};
    Settings settings = {0};
    Error unused;
    if (settings_parse(&arena, text, (SourceLoc){0}, &settings, &unused) != STATUS_OK) {
        yaml_put_text(out, key, text);
    } else {
        yaml_begin_map(out, key, STYLE_FLOW);
        for (size_t i = 0; i < settings.count; i++) {
            yaml_put_value(out, settings.items[i].name,
                           typed_value(&arena, settings.items[i].text));
        }
        yaml_end_map(out);
    }
    arena_free(&arena);
}

static void put_candidate(YamlWriter *out, const char *key, const char *kernel,
                          const char *config) {
    yaml_begin_map(out, key, STYLE_FLOW);
    yaml_put_text(out, "kernel", kernel);
    put_settings(out, "config", config);
    yaml_end_map(out);
}

static void put_winner(YamlWriter *out, const Winner *winner) {
    yaml_put_optional_text(out, "kernel", winner->trial.kernel);
    put_settings(out, "config", winner->trial.config);
    yaml_put_optional_text(out, "descriptor", winner->trial.descriptor);
    yaml_put_optional_text(out, "source", winner->trial.source);
    yaml_put_optional_text(out, "geometry", winner->trial.geometry);
    put_real(out, "time_us", winner->trial.measurement.time_us);
    yaml_put_optional_text(out, "cache", winner->cache);
    yaml_put_optional_text(out, "timer", winner->timer);
    put_candidate(out, "baseline", winner->baseline_kernel, winner->baseline_config);
    put_real(out, "baseline_us", winner->baseline_us);
    put_real(out, "speedup", winner->speedup);
    yaml_put_optional_text(out, "bound", isnan(winner->roof_share) ? "" : winner->limit.bound);
    put_real(out, "roof_share", winner->roof_share);
    yaml_put_optional_text(out, "basis", winner->basis);
    yaml_begin_list(out, "ties", STYLE_BLOCK);
    for (size_t i = 0; i < winner->tied.count; i++) {
        put_candidate(out, NULL, winner->tied.items[i]->kernel, winner->tied.items[i]->config);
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
        put_settings(out, "params", winner->c.params);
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

Status winners_write(const char *path, const Winners *winners, Error *error) {
    Buf text = {0};
    YamlWriter *out = yaml_start(&text);
    yaml_begin_map(out, NULL, STYLE_BLOCK);
    yaml_put_value(out, "format_version", value_int(FORMAT_VERSION));
    put_section(out, "winners", winners, true);
    put_section(out, "unsolved", winners, false);
    yaml_end_map(out);
    yaml_finish(out);
    Status status = file_replace(path, text.data, text.size, error);
    buf_free(&text);
    return status;
}
