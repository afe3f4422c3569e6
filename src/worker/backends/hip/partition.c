/* Names for the compute partitions of an AMD card, which are the same in every process. Depending
 * on the versions of ROCm and of the driver, partitions may share a PCI address, and a UUID too. */
#include "worker/backends/hip/partition.h"
#include "util/digest.h"
#include "util/files.h"
#include "worker/backends/gpu/runtime.h"
#include "worker/device/masks.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *partition_card_file(Arena *arena, const char *pci, const char *name) {
    return arena_printf(arena, "/sys/bus/pci/devices/%.*s.0/%s", (int)strcspn(pci, "."), pci, name);
}

/* 0 for a CPU, and for a GPU that a cgroup denies to this process, whose file cannot be read. */
static int64_t read_render_minor(FILE *properties) {
    static const char key[] = "drm_render_minor ";
    for (char line[128]; fgets(line, sizeof line, properties) != NULL;) {
        if (strncmp(line, key, strlen(key)) == 0) {
            return strtoll(line + strlen(key), NULL, 10);
        }
    }
    return 0;
}

/* Each partition has a /dev/dri/renderD<minor> of its own, but HIP does not tell which. So this
 * counts as the runtime does: the driver's GPUs whose files open, in order, and then the masks.
 * Returns 0 if that gives another number of GPUs than the runtime has. */
static int64_t find_render_minor(Arena *arena, int ordinal, int visible) {
    VEC(int64_t) minors = {0};
    for (int node = 0;; node++) {
        FILE *file = fopen(
            arena_printf(arena, "/sys/class/kfd/kfd/topology/nodes/%d/properties", node), "re");
        if (file == NULL) {
            break;
        }
        int64_t minor = read_render_minor(file);
        fclose(file);
        const char *path = arena_printf(arena, "/dev/dri/renderD%lld", (long long)minor);
        file = minor > 0 ? fopen(path, "r+e") : NULL;
        if (file != NULL) {
            fclose(file);
            VEC_PUSH(arena, minors, minor);
        }
    }
    bool agrees = minors.count > 0 && masks_apply(minors.items, minors.count) == (size_t)visible;
    return agrees ? minors.items[ordinal] : 0;
}

Status vendor_name_part(Arena *arena, hipDevice_t device, const char **pci, Error *error) {
    int visible = 0;
    TRY(gpu_check(gpu.hipGetDeviceCount(&visible), "asking about the GPU", error));
    hipUUID id = {0};
    (void)gpu.hipDeviceGetUuid(&id, device); /* which not every GPU has */
    bool shares_address = false;
    int earlier_twins = 0;
    for (hipDevice_t other = 0; other < visible; other++) {
        char address[64] = "";
        if (other != device &&
            gpu.hipDeviceGetPCIBusId(address, sizeof address - 1, other) == hipSuccess &&
            strcasecmp(address, *pci) == 0) {
            hipUUID theirs = {0};
            (void)gpu.hipDeviceGetUuid(&theirs, other);
            shares_address = true;
            earlier_twins += other < device && memcmp(&theirs, &id, sizeof id) == 0 ? 1 : 0;
        }
    }
    const char *mode =
        gpu_read_line(arena, partition_card_file(arena, *pci, "current_compute_partition"));
    if (*mode == '\0' ? !shares_address : strcmp(mode, "SPX") == 0) {
        return STATUS_OK;
    }
    int64_t minor = find_render_minor(arena, device, visible);
    if (minor > 0) {
        *pci = arena_printf(arena, "%s/renderD%lld", *pci, (long long)minor);
        return STATUS_OK;
    }
    /* What is left is the UUID, and the order among the visible devices that have it. */
    *pci = arena_printf(arena, "%s/%.8s-%d", *pci, digest_of(&id, sizeof id).hex, earlier_twins);
    return STATUS_OK;
}
