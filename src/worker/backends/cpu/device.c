/* Opening the emulated GPU, and its memory. */
#include "worker/backends/cpu/device.h"

#include "core/platform.h"
#include "util/files.h"
#include "util/host.h"
#include "util/size.h"
#include "util/suggest.h"
#include "worker/backends/cpu/fault.h"
#include "worker/device/masks.h"
#include "worker/library.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { ALIGNMENT = 256, MAX_DEVICES = 1024 };

typedef struct {
    char *memory;
    char *mapping;
    size_t mapped_bytes;
    int64_t bytes;
} Allocation;

const Library *const backend_libraries[] = {NULL};

CpuSettings cpu_settings;
static int64_t free_bytes;
static VEC(Allocation) allocations;

bool cpu_is_broken(void) {
    const char *path = host_variable("HIPSWEEP_CPU_BROKEN");
    Arena arena = {0};
    bool broken = *path != '\0' &&
                  file_exists(arena_printf(&arena, "%s.%s", path, host_variable("HIPSWEEP_RANK")));
    arena_free(&arena);
    return broken;
}

bool cpu_is_crowded(void) {
    const char *path = host_variable("HIPSWEEP_CPU_CROWDED");
    return *path != '\0' && file_exists(path);
}

/* Leaves `*value` as it is if the variable is not set. */
static Status read_count(const char *name, int64_t max, int64_t *value, Error *error) {
    const char *text = host_variable(name);
    if (*text != '\0' && (!parse_int(text, value) || *value < 0 || *value > max)) {
        return error_set(error, STATUS_BAD_INPUT, "%s: '%s' is not a whole number from 0 to %lld",
                         name, text, (long long)max);
    }
    return STATUS_OK;
}

static Status read_switch(const char *name, const char *off, const char *on, bool *is_on,
                          Error *error) {
    size_t choice = 0;
    if (*host_variable(name) != '\0') {
        TRY(suggest_choose(error, (SourceLoc){name, 0}, "value", host_variable(name),
                           (const char *[]){off, on}, 2, &choice));
    }
    *is_on = choice == 1;
    return STATUS_OK;
}

static const char *address_of(Arena *arena, int64_t index) {
    return arena_printf(arena, "cpu:%lld", (long long)index);
}

Status backend_list_devices(Arena *arena, StringList *addresses, Error *error) {
    int64_t count = -1;
    TRY(read_count("HIPSWEEP_CPU_DEVICES", MAX_DEVICES, &count, error));
    if (count < 0) {
        return STATUS_OK;
    }
    int64_t devices[MAX_DEVICES];
    for (int64_t i = 0; i < MAX_DEVICES; i++) {
        devices[i] = i;
    }
    size_t visible = masks_apply(devices, (size_t)count);
    if (visible == 0) {
        return error_set(error, STATUS_FAILED, "no GPU is visible (%s)",
                         worker_describe_visibility(arena));
    }
    for (size_t i = 0; i < visible; i++) {
        VEC_PUSH(arena, *addresses, address_of(arena, devices[i]));
    }
    return STATUS_OK;
}

static Status read_settings(Error *error) {
    int64_t host_bytes = (int64_t)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
    const int64_t usual_bytes = INT64_C(2) << 30;
    free_bytes = host_bytes / 2 < usual_bytes ? host_bytes / 2 : usual_bytes;
    TRY(read_count("HIPSWEEP_CPU_MEMORY", INT64_MAX / 2, &free_bytes, error));
    TRY(read_count("HIPSWEEP_CPU_LAUNCH_DELAY_US", INT32_MAX, &cpu_settings.launch_delay_us,
                   error));
    TRY(read_switch("HIPSWEEP_CPU_ORDER", "forward", "reverse", &cpu_settings.reversed, error));
    return read_switch("HIPSWEEP_CPU_CLOCK", "real", "virtual", &cpu_settings.has_virtual_clock,
                       error);
}

Status backend_describe(Arena *arena, int64_t slot, Device *device, Error *error) {
    (void)slot;
    int64_t wave_size = strtol(host_variable("HIPSWEEP_WAVE_SIZE"), NULL, 10);
    return device_for_cpu(arena, NULL, wave_size, device, error);
}

Status backend_open(Arena *arena, int64_t slot, Device *device, int64_t *visible_devices,
                    Error *error) {
    TRY(backend_describe(arena, slot, device, error));
    TRY(read_settings(error));
    TRY(fault_read(error));
    StringList seen = {0};
    TRY(backend_list_devices(arena, &seen, error));
    *visible_devices = seen.count > 0 ? (int64_t)seen.count : slot + 1;
    device->pci = seen.count > 0 ? seen.items[(size_t)slot % seen.count] : address_of(arena, slot);
    device->memory_bytes = free_bytes;
    cpu_settings.wave_size = device->wave_size;
    cpu_settings.max_shared_bytes = device->max_shared_bytes;
    cpu_settings.max_static_shared_bytes = device_max_static_shared_bytes(device);
    return STATUS_OK;
}

void cpu_release_all(void) {
    while (allocations.count > 0) {
        backend_release(allocations.items[0].memory);
    }
    free(allocations.items);
    memset(&allocations, 0, sizeof allocations);
}

int64_t backend_free_bytes(void) {
    return free_bytes;
}

int64_t backend_clock_mhz(void) {
    return 0;
}

/* Between two inaccessible regions, so that a stray access crashes instead of doing damage. */
Status backend_alloc(int64_t bytes, void **memory, Error *error) {
    const size_t guard_bytes = 1 << 20;
    if (bytes < 0 || bytes > free_bytes) {
        return error_set(error, STATUS_UNSUPPORTED,
                         "out of memory: %lld bytes asked for, %lld free", (long long)bytes,
                         (long long)free_bytes);
    }
    size_t used_bytes = (size_t)size_ceil_div(bytes, ALIGNMENT) * ALIGNMENT;
    size_t open_bytes = (size_t)size_ceil_div(bytes, (int64_t)guard_bytes) * guard_bytes;
    Allocation made = {.mapped_bytes = open_bytes + 2 * guard_bytes, .bytes = bytes};
    made.mapping = mmap(NULL, made.mapped_bytes, PROT_NONE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (made.mapping == MAP_FAILED ||
        mprotect(made.mapping + guard_bytes, open_bytes, PROT_READ | PROT_WRITE) != 0) {
        error_from_errno(error, "out of memory: %lld bytes asked for", (long long)bytes);
        if (made.mapping != MAP_FAILED) {
            munmap(made.mapping, made.mapped_bytes);
        }
        return STATUS_UNSUPPORTED;
    }
    made.memory = made.mapping + guard_bytes + open_bytes - used_bytes;
    VEC_PUSH(NULL, allocations, made);
    free_bytes -= bytes;
    *memory = made.memory;
    return STATUS_OK;
}

void backend_release(void *memory) {
    for (size_t i = 0; i < allocations.count; i++) {
        if (allocations.items[i].memory == memory) {
            munmap(allocations.items[i].mapping, allocations.items[i].mapped_bytes);
            free_bytes += allocations.items[i].bytes;
            allocations.items[i] = allocations.items[--allocations.count];
            return;
        }
    }
}
