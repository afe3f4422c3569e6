/* Reads the saved output of `hipsweep devices --format json`. */
#include "core/device.h"

#include "util/suggest.h"
#include "util/yaml.h"

#include <ctype.h>
#include <string.h>

static bool is_required(const Field *field) {
    static const char *const required[] = {"backend",   "arch",        "compute_units",
                                           "wave_size", "max_threads", "max_shared_bytes"};
    for (size_t i = 0; i < COUNT_OF(required); i++) {
        if (strcmp(field->name, required[i]) == 0) {
            return true;
        }
    }
    return false;
}

static Status read_field(const Field *field, const YamlNode *row, Device *device, Error *error) {
    const YamlNode *cell = yaml_optional(row, field->name);
    void *at = (char *)device + field->offset;
    bool required = is_required(field);
    if (cell == NULL || (cell->kind == YAML_SCALAR && cell->text[0] == '\0')) {
        return required ? error_at(error, row->loc, "'%s' is missing", field->name) : STATUS_OK;
    }
    if (field->type == FIELD_TEXT) {
        return yaml_text(cell, at, error);
    }
    int64_t *number = at;
    TRY(yaml_int(cell, number, error));
    int least = required ? 1 : 0;
    if (*number < least) {
        return error_at(error, cell->loc, "'%s' must be at least %d", field->name, least);
    }
    return STATUS_OK;
}

static Status read_row(const YamlNode *row, Device *device, Error *error) {
    for (size_t i = 0; i < device_field_count; i++) {
        TRY(read_field(&device_fields[i], row, device, error));
    }
    static const char *const backends[] = {"hip", "cuda", "cpu"};
    size_t backend = 0;
    TRY(suggest_choose(error, row->loc, "backend", device->backend, backends, COUNT_OF(backends),
                       &backend));
    device->backend = backends[backend];
    return STATUS_OK;
}

/* As a worker spells it: in lower case, and without features such as :xnack-. */
static const char *normal_arch(Arena *arena, const char *arch) {
    char *normal = arena_strndup(arena, arch, strcspn(arch, ":"));
    for (char *at = normal; *at != '\0'; at++) {
        *at = (char)tolower((unsigned char)*at);
    }
    return normal;
}

static Status read_first_device(Arena *arena, const char *path, Device *device, Error *error) {
    const YamlNode *rows = NULL;
    TRY(yaml_load(arena, path, &rows, error));
    if (rows->kind != YAML_LIST || rows->count == 0) {
        return error_at(error, (SourceLoc){path, 0}, "is not a JSON list of devices");
    }
    return read_row(&rows->items[0], device, error);
}

Status device_from_file(Arena *arena, const char *path, Device *device, Error *error) {
    Device read = device_unknown();
    Status status = read_first_device(arena, path, &read, error);
    if (status != STATUS_OK) {
        return error_set(error, status,
                         "%s\nTo make a file for --arch, run this on a node that has the GPU: "
                         "hipsweep devices --format json > devices.json",
                         error->text);
    }
    read.arch = normal_arch(arena, read.arch);
    *device = read;
    return STATUS_OK;
}
