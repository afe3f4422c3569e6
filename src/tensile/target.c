/* The GPU that Tensile configs are for: from the environment, or else from the GPU that is here. */
#include "tensile/tensile.h"
#include "util/files.h"
#include "util/host.h"

#include <string.h>

enum { MAX_SETTING = 65536, DEFAULT_MAX_TILE = 256 };

static const TensileTarget targets[] = {
    {"gfx90a", "aldebaran",
     "[Device 0050, Device 0051, Device 0052, Device 0054, Device 0062, Device 7400, Device 740c]"},
    {"gfx942", "aquavanjaram", "[Device 0049, Device 0050]"},
    {"gfx950", "gfx950", "[Device 75a0]"},
};

static Status set_target(const char *arch, TensileOptions *tensile, Error *error) {
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        if (strcmp(arch, targets[i].arch) == 0) {
            tensile->target = &targets[i];
            tensile->chiplets = arch_find(arch)->cus_per_chiplet[0] > 0 ? tensile->chiplets : 1;
            return STATUS_OK;
        }
    }
    return error_at(error, (SourceLoc){"GPU_TARGET", 0},
                    "configs can be made for %s, %s and %s, not for '%s'", targets[0].arch,
                    targets[1].arch, targets[2].arch, arch);
}

/* Leaves `*value` as it is if the variable is unset. */
static Status read_variable(const char *name, int64_t *value, Error *error) {
    const char *text = host_variable(name);
    if (text[0] != '\0' && (!parse_int(text, value) || *value < 1 || *value > MAX_SETTING)) {
        return error_at(error, (SourceLoc){name, 0}, "must be an integer from 1 to %d, not '%s'",
                        MAX_SETTING, text);
    }
    return STATUS_OK;
}

/* HIP does not report the number of chiplets, but recent drivers do. */
static Status count_chiplets(Arena *arena, const Device *device, int64_t *chiplets, Error *error) {
    const char *path = arena_printf(
        arena, "/sys/bus/pci/devices/%s/compute_partition_config/xcc/num_inst", device->pci);
    Buf text = {0};
    bool is_reported = file_read(path, 4096, &text, error) == STATUS_OK &&
                       parse_int(buf_text(&text), chiplets) && *chiplets >= 1;
    buf_free(&text);
    if (!is_reported) {
        *chiplets = arch_chiplets(arch_find(device->arch), device->compute_units);
    }
    if (*chiplets == 0) {
        return error_set(error, STATUS_BAD_INPUT, "the driver does not count chiplets; set XCC");
    }
    return STATUS_OK;
}

Status tensile_read_target(Arena *arena, TensileOptions *tensile, Error *error) {
    const char *named = host_variable("GPU_TARGET");
    const char *arch = arena_strndup(arena, named, strcspn(named, ":"));
    tensile->max_tile = DEFAULT_MAX_TILE;
    TRY(read_variable("CU", &tensile->compute_units, error));
    TRY(read_variable("XCC", &tensile->chiplets, error));
    TRY(read_variable("MAX_MT", &tensile->max_tile, error));
    return arch[0] == '\0' ? STATUS_OK : set_target(arch, tensile, error);
}

const char *tensile_missing_variable(const TensileOptions *tensile) {
    if (tensile->target == NULL) {
        return "GPU_TARGET";
    }
    if (tensile->compute_units == 0) {
        return "CU";
    }
    return tensile->chiplets == 0 ? "XCC" : NULL;
}

Status tensile_complete_target(Arena *arena, const Device *gpu, TensileOptions *tensile,
                               Error *error) {
    if (tensile->target != NULL && strcmp(gpu->arch, tensile->target->arch) != 0) {
        return error_set(error, STATUS_BAD_INPUT, "%s is not set, and the GPU here is %s, not %s",
                         tensile_missing_variable(tensile), gpu->arch, tensile->target->arch);
    }
    TRY(set_target(gpu->arch, tensile, error));
    if (tensile->compute_units == 0) {
        tensile->compute_units = gpu->compute_units;
    }
    return tensile->chiplets != 0 ? STATUS_OK
                                  : count_chiplets(arena, gpu, &tensile->chiplets, error);
}
