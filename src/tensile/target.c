/* The GPU that Tensile configs are for: from the environment, or else from the GPU that is here. */
#include "rpc/client.h"
#include "tensile/tensile.h"
#include "util/files.h"
#include "util/host.h"

#include <string.h>

enum { MAX_SETTING = 65536, DEFAULT_MAX_TILE = 256, OPEN_TIMEOUT_S = 60 };

static const TensileTarget targets[] = {
    {"gfx90a", "aldebaran",
     "[Device 0050, Device 0051, Device 0052, Device 0054, Device 0062, Device 7400, Device 740c]"},
    {"gfx942", "aquavanjaram", "[Device 0049, Device 0050]"},
};

static Status find_target(const char *arch, SourceLoc loc, const TensileTarget **target,
                          Error *error) {
    const char *names[COUNT_OF(targets)];
    for (size_t i = 0; i < COUNT_OF(targets); i++) {
        names[i] = targets[i].arch;
        if (strcmp(arch, names[i]) == 0) {
            *target = &targets[i];
            return STATUS_OK;
        }
    }
    return error_at(error, loc, "configs can be made for %s and %s, not for '%s'", names[0],
                    names[1], arch);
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

static Status ask_gpu(Arena *arena, const char *variable, Device *device, Error *error) {
    Worker worker = {0};
    Reply reply = {.device = *device};
    Status status = worker_start(&worker, &(WorkerOptions){.backend = "hip"}, error);
    if (status == STATUS_OK) {
        WorkerEvent event =
            worker_ask(&worker, &(Request){.kind = REQUEST_OPEN}, OPEN_TIMEOUT_S, arena, &reply);
        if (event != WORKER_REPLIED || reply.status != STATUS_OK) {
            status = error_set(error, STATUS_FAILED, "%s",
                               event == WORKER_BUSY ? "out of time" : reply.message);
        }
    }
    child_stop(&worker.child);
    *device = reply.device;
    return status == STATUS_OK
               ? STATUS_OK
               : error_set(error, STATUS_BAD_INPUT,
                           "%s is not set, and no AMD GPU answers; for an MI300X set "
                           "GPU_TARGET=gfx942 CU=304 XCC=8 (%s)",
                           variable, error->text);
}

/* HIP does not report the number of chiplets, but recent drivers do. */
static Status count_chiplets(Arena *arena, const Device *device, int64_t *chiplets, Error *error) {
    const char *path = arena_printf(
        arena, "/sys/bus/pci/devices/%s/compute_partition_config/xcc/num_inst", device->pci);
    Buf text = {0};
    bool told = file_read(path, 4096, &text, error) == STATUS_OK &&
                parse_int(buf_text(&text), chiplets) && *chiplets >= 1;
    buf_free(&text);
    int64_t cus_per_chiplet = arch_find(device->arch)->cus_per_chiplet;
    if (!told && device->compute_units % cus_per_chiplet != 0) {
        return error_set(error, STATUS_BAD_INPUT, "the driver does not count chiplets; set XCC");
    }
    *chiplets = told ? *chiplets : device->compute_units / cus_per_chiplet;
    return STATUS_OK;
}

Status tensile_read_target(Arena *arena, TensileOptions *tensile, Error *error) {
    const char *named = host_variable("GPU_TARGET");
    const char *arch = arena_strndup(arena, named, strcspn(named, ":"));
    tensile->max_tile = DEFAULT_MAX_TILE;
    TRY(read_variable("CU", &tensile->compute_units, error));
    TRY(read_variable("XCC", &tensile->chiplets, error));
    TRY(read_variable("MAX_MT", &tensile->max_tile, error));
    Device device = {.arch = ""};
    if (arch[0] == '\0') {
        TRY(ask_gpu(arena, "GPU_TARGET", &device, error));
        arch = device.arch;
    }
    TRY(find_target(arch, (SourceLoc){"GPU_TARGET", 0}, &tensile->target, error));
    tensile->chiplets = arch_find(arch)->cus_per_chiplet > 0 ? tensile->chiplets : 1;
    const char *unset = tensile->compute_units == 0 ? "CU" : tensile->chiplets == 0 ? "XCC" : NULL;
    if (unset == NULL) {
        return STATUS_OK;
    }
    TRY(device.arch[0] != '\0' ? STATUS_OK : ask_gpu(arena, unset, &device, error));
    if (strcmp(device.arch, arch) != 0) {
        return error_set(error, STATUS_BAD_INPUT, "%s is not set, and the GPU here is %s, not %s",
                         unset, device.arch, arch);
    }
    tensile->compute_units =
        tensile->compute_units == 0 ? device.compute_units : tensile->compute_units;
    return tensile->chiplets != 0 ? STATUS_OK
                                  : count_chiplets(arena, &device, &tensile->chiplets, error);
}
