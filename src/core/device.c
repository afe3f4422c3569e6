#include "core/device.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define ROW(member, type) FIELD(Device, member, #member, type)
const Field device_fields[] = {DEVICE_FIELDS(ROW)};
const size_t device_field_count = COUNT_OF(device_fields);

Device device_unknown(void) {
    Device device = {0};
    for (size_t i = 0; i < device_field_count; i++) {
        if (device_fields[i].type == FIELD_TEXT) {
            field_set_text(&device_fields[i], &device, "");
        }
    }
    return device;
}

void device_write(Buf *out, const Device *device) {
    fields_write(out, device_fields, device_field_count, device);
}

void device_read(WireReader *in, Arena *arena, Device *device) {
    fields_read(in, arena, device_fields, device_field_count, device);
}

const char *device_model(Arena *arena, const Device *device) {
    return arena_printf(arena, "%s/%s/%" PRId64, device->name, device->arch, device->compute_units);
}

int64_t device_sm(const Device *device) {
    return strncmp(device->arch, "sm_", 3) == 0 ? strtol(device->arch + 3, NULL, 10) : 0;
}

int64_t device_cdna(const Device *device) {
    if (strcmp(device->arch, "gfx90a") == 0) {
        return 2;
    }
    if (strncmp(device->arch, "gfx94", 5) == 0) {
        return 3;
    }
    return strncmp(device->arch, "gfx95", 5) == 0 ? 4 : 0;
}

/* The start of the library's entry in `libraries`, or NULL. */
static const char *find_library(const Device *device, const char *library) {
    size_t length = strlen(library);
    for (const char *at = device->libraries; *at != '\0'; at += strspn(at, ",")) {
        if (strcspn(at, "=,") == length && strncmp(at, library, length) == 0) {
            return at;
        }
        at += strcspn(at, ",");
    }
    return NULL;
}

bool device_has_library(const Device *device, const char *library) {
    return find_library(device, library) != NULL;
}

const char *device_library(Arena *arena, const Device *device, const char *library) {
    const char *entry = find_library(device, library);
    return entry == NULL ? library : arena_strndup(arena, entry, strcspn(entry, ","));
}

Bindings device_bindings(Arena *arena, const Device *device) {
    const Binding all[] = {
        {"backend", value_text(device->backend)},
        {"arch", value_text(device->arch)},
        {"wave_size", value_int(device->wave_size)},
        {"compute_units", value_int(device->compute_units)},
        {"max_threads", value_int(device->max_threads)},
        {"max_shared_bytes", value_int(device->max_shared_bytes)},
        {"cache_bytes", value_int(device->cache_bytes)},
        {"sm", value_int(device_sm(device))},
        {"cdna", value_int(device_cdna(device))},
    };
    return (Bindings){arena_copy(arena, all, COUNT_OF(all), sizeof *all), COUNT_OF(all),
                      COUNT_OF(all)};
}
