/* What --arch names: a built-in profile, or the saved output of `devices --format json`. */
#include "core/device.h"

#include "util/files.h"
#include "util/suggest.h"
#include "util/yaml.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

static const char *const required_fields[] = {"backend",   "arch",        "compute_units",
                                              "wave_size", "max_threads", "max_shared_bytes"};

static Status read_field(const Field *field, const YamlNode *row, Device *device, Error *error) {
    const YamlNode *cell = yaml_optional(row, field->name);
    void *at = (char *)device + field->offset;
    size_t count = COUNT_OF(required_fields);
    bool required = word_position(field->name, required_fields, count) < count;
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

static Status read_first_device(Arena *arena, const char *path, Device *device, Error *error) {
    const YamlNode *rows = NULL;
    TRY(yaml_load(arena, path, &rows, error));
    if (rows->kind != YAML_LIST || rows->count == 0) {
        return error_at(error, (SourceLoc){path, 0}, "is not a JSON list of devices");
    }
    const YamlNode *row = &rows->items[0];
    *device = device_unknown();
    for (size_t i = 0; i < device_field_count; i++) {
        TRY(read_field(&device_fields[i], row, device, error));
    }
    static const char *const backends[] = {"hip", "cuda", "cpu"};
    size_t backend = 0;
    TRY(suggest_choose(error, row->loc, "backend", device->backend, backends, COUNT_OF(backends),
                       &backend));
    device->backend = backends[backend];
    /* As a worker spells it: in lower case, and without features such as :xnack-. */
    char *arch = arena_strndup(arena, device->arch, strcspn(device->arch, ":"));
    for (char *at = arch; *at != '\0'; at++) {
        *at = (char)tolower((unsigned char)*at);
    }
    device->arch = arch;
    return STATUS_OK;
}

static Status read_file(Arena *arena, const char *path, Device *device, Error *error) {
    Status status = read_first_device(arena, path, device, error);
    return status == STATUS_OK
               ? status
               : error_set(error, status,
                           "%s\nTo make a file for --arch, run this on a node that has the GPU: "
                           "hipsweep devices --format json > devices.json",
                           error->text);
}

/* As other tools print it too: gfx942:xnack-, or sm_90. */
static bool names_arch(const char *name, const char *arch) {
    size_t length = strcspn(name, ":");
    return strncasecmp(name, arch, length) == 0 &&
           (arch[length] == '\0' ||
            (strncmp(arch, "sm_", 3) == 0 && strcmp(arch + length, "a") == 0));
}

Status device_from_profile(Arena *arena, const char *name_or_path, Device *device, Error *error) {
    StringList names = {0};
    for (const Arch *arch = arch_table; arch < arch_table + arch_count; arch++) {
        if (arch->profile.card == NULL) {
            continue;
        }
        if (names_arch(name_or_path, arch->name)) {
            *device = device_from_arch(arch);
            return STATUS_OK;
        }
        VEC_PUSH(arena, names, arch->name);
    }
    if (file_exists(name_or_path) || strpbrk(name_or_path, "./") != NULL) {
        return read_file(arena, name_or_path, device, error);
    }
    suggest_refuse(error, (SourceLoc){"--arch", 0}, "profile", name_or_path, names.items,
                   names.count);
    return error_set(
        error, STATUS_BAD_INPUT,
        "%s (for another GPU, give the saved output of `hipsweep devices --format json`)",
        error->text);
}
