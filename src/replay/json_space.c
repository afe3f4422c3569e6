/* T4 results and Kernel Tuner caches. In both, a failed point has a word in place of its time. */
#include "replay/measured_space.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <strings.h>

static const double us_per_ms = 1000;

static const char *text_at(const YamlNode *map, const char *key, const char *fallback) {
    const YamlNode *node = yaml_find(map, key);
    return node == NULL || node->kind != YAML_SCALAR || node->text[0] == '\0' ? fallback
                                                                              : node->text;
}

/* Kernel Tuner once marked a failure with a time of 1e20. */
static double time_at(const YamlNode *map, const char *key, double us_per_unit) {
    double time = 0;
    return parse_real(text_at(map, key, ""), &time) && time < 1e19 ? time * us_per_unit : NAN;
}

static Status add_tunable(Arena *arena, const char *name, const YamlNode *value, MeasuredRow *row,
                          Error *error) {
    const char *text = "";
    TRY(value->kind == YAML_NULL ? STATUS_OK : yaml_setting_text(arena, value, &text, error));
    VEC_PUSH(arena, row->config, (Binding){name, tunable_parse_value(text)});
    row->loc = value->loc;
    return STATUS_OK;
}

static Status read_unit(const char *unit, SourceLoc loc, double *us_per_unit, Error *error) {
    static const struct {
        const char *start;
        double us;
    } units[] = {{"mil", 1e3}, {"ms", 1e3}, {"mic", 1}, {"us", 1}, {"n", 1e-3}, {"s", 1e6}};
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        if (strncasecmp(unit, units[i].start, strlen(units[i].start)) == 0) {
            *us_per_unit = units[i].us;
            return STATUS_OK;
        }
    }
    return error_at(error, loc, "'%.40s' is not a unit of time", unit);
}

/* The measurement named time; else the only one with that in its name. One such as compile_time may
 * come first. */
static const YamlNode *find_time(const YamlNode *list) {
    const YamlNode *alike = NULL;
    size_t count = 0;
    for (size_t index = 0; index < list->count; index++) {
        const YamlNode *item = &list->items[index];
        const char *name = text_at(item, "name", "time");
        if (strcasecmp(name, "time") == 0) {
            return item;
        }
        if (strcasestr(name, "time") != NULL) {
            alike = item;
            count++;
        }
    }
    return count == 1 ? alike : NULL;
}

static Status read_t4_time(const YamlNode *result, const char *unit, double *time_us,
                           Error *error) {
    *time_us = NAN;
    if (strcasecmp(text_at(result, "invalidity", "correct"), "correct") != 0 ||
        time_at(result, "correctness", 1) == 0) {
        return STATUS_OK;
    }
    const YamlNode *list = NULL;
    TRY(yaml_require(result, "measurements", &list, error));
    TRY(yaml_expect(list, YAML_LIST, error));
    const YamlNode *item = find_time(list);
    if (item == NULL) {
        return error_at(error, list->loc, "no measurement is named 'time'");
    }
    double us_per_unit = 0;
    TRY(read_unit(text_at(item, "unit", unit), item->loc, &us_per_unit, error));
    *time_us = time_at(item, "value", us_per_unit);
    return STATUS_OK;
}

static Status read_t4(Arena *arena, const YamlNode *root, MeasuredRows *rows, Error *error) {
    const YamlNode *results = yaml_find(root, "results");
    const char *unit = text_at(yaml_find(root, "metadata"), "timeunit", "ms");
    TRY(yaml_expect(results, YAML_LIST, error));
    for (size_t i = 0; i < results->count; i++) {
        const YamlNode *config = NULL;
        MeasuredRow row = {.kernel = ""};
        TRY(yaml_require(&results->items[i], "configuration", &config, error));
        TRY(yaml_expect(config, YAML_MAP, error));
        for (size_t j = 0; j < config->count; j++) {
            TRY(add_tunable(arena, config->items[j].key, &config->items[j], &row, error));
        }
        TRY(read_t4_time(&results->items[i], unit, &row.time_us, error));
        VEC_PUSH(arena, *rows, row);
    }
    return STATUS_OK;
}

static Status read_kernel_tuner(Arena *arena, const YamlNode *root, MeasuredRows *rows,
                                Error *error) {
    const YamlNode *cache = yaml_find(root, "cache");
    const YamlNode *keys = NULL;
    TRY(yaml_expect(cache, YAML_MAP, error));
    TRY(yaml_require(root, "tune_params_keys", &keys, error));
    TRY(yaml_expect(keys, YAML_LIST, error));
    for (size_t i = 0; i < cache->count; i++) {
        const YamlNode *entry = &cache->items[i];
        MeasuredRow row = {.kernel = text_at(root, "kernel_name", ""),
                           .time_us = time_at(entry, "time", us_per_ms)};
        for (size_t j = 0; j < keys->count; j++) {
            const char *name = NULL;
            const YamlNode *value = NULL;
            TRY(yaml_text(&keys->items[j], &name, error));
            TRY(yaml_require(entry, name, &value, error));
            TRY(add_tunable(arena, name, value, &row, error));
        }
        VEC_PUSH(arena, *rows, row);
    }
    return STATUS_OK;
}

/* Kernel Tuner leaves a cache open, after a comma, until its run ends. */
static const char *closed(Arena *arena, const char *text) {
    size_t length = strlen(text);
    while (length > 0 && isspace((unsigned char)text[length - 1])) {
        length--;
    }
    bool is_open = length > 1 && strncmp(text + length - 2, "},", 2) == 0 &&
                   strstr(text, "\"tune_params_keys\"") != NULL;
    return is_open ? arena_printf(arena, "%.*s}}", (int)length - 1, text) : text;
}

static Status read_rows(Arena *scratch, const char *path, const char *text, MeasuredRows *rows,
                        const char **device, Error *error) {
    const YamlNode *root = NULL;
    TRY(yaml_parse(scratch, path, closed(scratch, text), &root, error));
    *device = text_at(root, "device_name", "");
    if (yaml_find(root, "results") != NULL) {
        return read_t4(scratch, root, rows, error);
    }
    if (yaml_find(root, "cache") != NULL) {
        return read_kernel_tuner(scratch, root, rows, error);
    }
    return error_at(error, (SourceLoc){path, 0},
                    "is not a T4 file (with 'results'), a Kernel Tuner cache (with 'cache') or a "
                    "result file");
}

Status measured_space_read_json(Arena *arena, const char *path, const char *text,
                                MeasuredSpace *space, Error *error) {
    Arena scratch = {0};
    MeasuredRows rows = {0};
    const char *device = "";
    Status status = read_rows(&scratch, path, text, &rows, &device, error);
    if (status == STATUS_OK) {
        space->device = arena_strdup(arena, device);
        status = measured_space_build(arena, &rows, (SourceLoc){path, 0}, space, error);
    }
    arena_free(&scratch);
    return status;
}
