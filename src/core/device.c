#include "core/device.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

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

bool device_has_library(const Device *device, const char *library) {
    size_t length = strlen(library);
    for (const char *at = device->libraries; *at != '\0'; at += strspn(at, ",")) {
        if (strcspn(at, "=,") == length && strncmp(at, library, length) == 0) {
            return true;
        }
        at += strcspn(at, ",");
    }
    return false;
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
