/* T4 results and Kernel Tuner caches. In both, a failed point has a word in place of its time. */
#include "replay/measured_space.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <strings.h>

static const double us_a_ms = 1000;

static const char *text_at(const Node *map, const char *key, const char *fallback) {
    const Node *node = node_find(map, key);
    return node == NULL || node->kind != NODE_SCALAR || node->text[0] == '\0' ? fallback
                                                                              : node->text;
}

/* Kernel Tuner once marked a failure with a time of 1e20. */
static double time_at(const Node *map, const char *key, double us_a_unit) {
    double time = 0;
    return parse_real(text_at(map, key, ""), &time) && time < 1e19 ? time * us_a_unit : NAN;
}

static Status add_setting(Arena *arena, const char *name, const Node *value, MeasuredRow *row,
                          Error *error) {
    const char *text = "";
    TRY(value->kind == NODE_NULL ? STATUS_OK : node_setting_text(arena, value, &text, error));
    VEC_PUSH(arena, row->config, (Setting){name, text, value->place});
    return STATUS_OK;
}

static Status read_unit(const char *unit, Place place, double *us_a_unit, Error *error) {
    static const struct {
        const char *start;
        double us;
    } units[] = {{"mil", 1e3}, {"ms", 1e3}, {"mic", 1}, {"us", 1}, {"n", 1e-3}, {"s", 1e6}};
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        if (strncasecmp(unit, units[i].start, strlen(units[i].start)) == 0) {
            *us_a_unit = units[i].us;
            return STATUS_OK;
        }
    }
    return error_at(error, place, "'%.40s' is not a unit of time", unit);
}

/* The measurement named time; else the only one with that in its name. One such as compile_time may
 * come first. */
static const Node *find_time(const Node *list) {
    const Node *alike = NULL;
    size_t count = 0;
    for (size_t index = 0; index < list->count; index++) {
        const Node *item = &list->items[index];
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

static Status read_t4_time(const Node *result, const char *unit, double *time_us, Error *error) {
    *time_us = NAN;
    if (strcasecmp(text_at(result, "invalidity", "correct"), "correct") != 0 ||
        time_at(result, "correctness", 1) == 0) {
        return STATUS_OK;
    }
    const Node *list = NULL;
    TRY(node_require(result, "measurements", &list, error));
    TRY(node_expect(list, NODE_LIST, error));
    const Node *item = find_time(list);
    if (item == NULL) {
        return error_at(error, list->place, "no measurement is named 'time'");
    }
    double us_a_unit = 0;
    TRY(read_unit(text_at(item, "unit", unit), item->place, &us_a_unit, error));
    *time_us = time_at(item, "value", us_a_unit);
    return STATUS_OK;
}

static Status read_t4(Arena *arena, const Node *root, MeasuredRows *rows, Error *error) {
    const Node *results = node_find(root, "results");
    const char *unit = text_at(node_find(root, "metadata"), "timeunit", "ms");
    TRY(node_expect(results, NODE_LIST, error));
    for (size_t i = 0; i < results->count; i++) {
        const Node *config = NULL;
        MeasuredRow row = {.kernel = ""};
        TRY(node_require(&results->items[i], "configuration", &config, error));
        TRY(node_expect(config, NODE_MAP, error));
        for (size_t j = 0; j < config->count; j++) {
            TRY(add_setting(arena, config->items[j].key, &config->items[j], &row, error));
        }
        TRY(read_t4_time(&results->items[i], unit, &row.time_us, error));
        VEC_PUSH(arena, *rows, row);
    }
    return STATUS_OK;
}

static Status read_kernel_tuner(Arena *arena, const Node *root, MeasuredRows *rows, Error *error) {
    const Node *cache = node_find(root, "cache");
    const Node *keys = NULL;
    TRY(node_expect(cache, NODE_MAP, error));
    TRY(node_require(root, "tune_params_keys", &keys, error));
    TRY(node_expect(keys, NODE_LIST, error));
    for (size_t i = 0; i < cache->count; i++) {
        const Node *entry = &cache->items[i];
        MeasuredRow row = {.kernel = text_at(root, "kernel_name", ""),
                           .time_us = time_at(entry, "time", us_a_ms)};
        for (size_t j = 0; j < keys->count; j++) {
            const char *name = NULL;
            const Node *value = NULL;
            TRY(node_text(&keys->items[j], &name, error));
            TRY(node_require(entry, name, &value, error));
            TRY(add_setting(arena, name, value, &row, error));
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
    const Node *root = NULL;
    TRY(node_parse(scratch, path, closed(scratch, text), &root, error));
    *device = text_at(root, "device_name", "");
    if (node_find(root, "results") != NULL) {
        return read_t4(scratch, root, rows, error);
    }
    if (node_find(root, "cache") != NULL) {
        return read_kernel_tuner(scratch, root, rows, error);
    }
    return error_at(error, (Place){path, 0},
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
        status = measured_space_build(arena, &rows, (Place){path, 0}, space, error);
    }
    arena_free(&scratch);
    return status;
}
