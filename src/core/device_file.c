/* Reads the saved output of `hipsweep devices --format json`. */
#include "core/device.h"

#include "util/suggest.h"
#include "util/yaml.h"

#include <ctype.h>
#include <string.h>

/* A column, and where it goes: in `text` or in `number`. */
typedef struct {
    const char *name;
    const char **text;
    int64_t *number;
    bool required;
} DeviceField;

static Status read_field(DeviceField field, const YamlNode *row, Error *error) {
    const YamlNode *cell = yaml_optional(row, field.name);
    if (field.text != NULL) {
        *field.text = "";
    }
    if (cell == NULL || (cell->kind == YAML_SCALAR && cell->text[0] == '\0')) {
        return field.required ? error_at(error, row->loc, "'%s' is missing", field.name)
                              : STATUS_OK;
    }
    if (field.text != NULL) {
        return yaml_text(cell, field.text, error);
    }
    TRY(yaml_int(cell, field.number, error));
    int least = field.required ? 1 : 0;
    if (*field.number < least) {
        return error_at(error, cell->loc, "'%s' must be at least %d", field.name, least);
    }
    return STATUS_OK;
}

static Status read_row(const YamlNode *row, Device *device, Error *error) {
    const DeviceField fields[] = {
        {"backend", &device->backend, NULL, true},
        {"name", &device->name, NULL, false},
        {"arch", &device->arch, NULL, true},
        {"pci", &device->pci, NULL, false},
        {"driver", &device->driver, NULL, false},
        {"runtime", &device->runtime, NULL, false},
        {"compiler", &device->compiler, NULL, false},
        {"libraries", &device->libraries, NULL, false},
        {"compute_units", NULL, &device->compute_units, true},
        {"wave_size", NULL, &device->wave_size, true},
        {"max_threads", NULL, &device->max_threads, true},
        {"max_shared_bytes", NULL, &device->max_shared_bytes, true},
        {"memory_bytes", NULL, &device->memory_bytes, false},
        {"cache_bytes", NULL, &device->cache_bytes, false},
        {"clock_mhz", NULL, &device->clock_mhz, false},
        {"memory_clock_mhz", NULL, &device->memory_clock_mhz, false},
        {"memory_bus_bits", NULL, &device->memory_bus_bits, false},
    };
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        TRY(read_field(fields[i], row, error));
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
    Device read = {.arch = ""};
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
