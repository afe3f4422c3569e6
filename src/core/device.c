#include "core/device.h"

#include "util/host.h"
#include "util/suggest.h"

#include <inttypes.h>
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

Device device_from_arch(const Arch *arch) {
    Device device = device_unknown();
    device.backend = arch->vendor == VENDOR_AMD ? "hip" : "cuda";
    device.name = arch->profile.card;
    device.arch = arch->name;
    device.compute_units = arch->profile.compute_units;
    device.wave_size = arch->wave_size;
    device.max_threads = 1024;
    device.max_shared_bytes = arch->profile.shared_kib << 10;
    device.memory_bytes = arch->profile.memory_gib << 30;
    device.cache_bytes = (int64_t)arch->cache_mib << 20;
    device.clock_mhz = arch->profile.clock_mhz;
    device.memory_clock_mhz = arch->profile.memory_clock_mhz;
    device.memory_bus_bits = arch->profile.memory_bus_bits;
    return device;
}

Status device_for_cpu(Arena *arena, const char *name, int64_t wave_size, Device *device,
                      Error *error) {
    static const char variable[] = "HIPSWEEP_CPU_ARCH";
    SourceLoc loc = {name == NULL ? variable : "--arch", 0};
    name = name == NULL ? host_variable(variable) : name;
    if (*name == '\0') {
        name = wave_size == 64 ? "gfx942" : "sm_80";
    }
    const char **names = ARENA_NEW(arena, const char *, arch_count);
    size_t count = 0;
    for (size_t i = 0; i < arch_count; i++) {
        if (arch_table[i].is_emulated) {
            names[count++] = arch_table[i].name;
        }
    }
    size_t choice = 0;
    TRY(suggest_choose(error, loc, "architecture for the cpu worker", name, names, count, &choice));
    const Arch *arch = arch_find(names[choice]);
    if (wave_size != 0 && wave_size != arch->wave_size) {
        return error_at(error, loc, "%s has %d lanes, but --wave-size is %lld", arch->name,
                        arch->wave_size, (long long)wave_size);
    }
    *device = device_from_arch(arch);
    device->backend = "cpu";
    device->name = arena_printf(arena, "CPU (%d lanes)", arch->wave_size);
    /* Small, so that tiny cases already fill it and outgrow its cache. */
    device->compute_units = 4;
    device->cache_bytes = 16 << 10;
    device->memory_bytes = device->clock_mhz = device->memory_clock_mhz = device->memory_bus_bits =
        0;
    return STATUS_OK;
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

static bool is_gpu(const Device *device) {
    return strcmp(device->backend, "cpu") != 0;
}

/* The digest of the dialect is left out, since it changes with hipsweep and not with the tools. */
const char *device_toolchain(Arena *arena, const Device *device) {
    const char *dialect = strstr(device->compiler, " dialect ");
    size_t length =
        dialect == NULL ? strlen(device->compiler) : (size_t)(dialect - device->compiler);
    return arena_printf(arena, "%s%s%.*s", device->runtime,
                        device->runtime[0] != '\0' && length > 0 ? ", " : "", (int)length,
                        device->compiler);
}

bool device_has_tma(const Device *device) {
    return arch_find(device->arch)->has_tma && is_gpu(device);
}

int64_t device_max_static_shared_bytes(const Device *device) {
    int64_t kib = arch_find(device->arch)->static_shared_kib;
    return kib > 0 ? kib << 10 : device->max_shared_bytes;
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

/* A part that the table does not know is taken to have the fewest that hold its compute units. */
static int64_t count_chiplets(const Arch *arch, int64_t compute_units) {
    int64_t known = arch_chiplets(arch, compute_units);
    return known > 0 ? known : 1 + (compute_units - 1) / arch->cus_per_chiplet[0];
}

Bindings device_bindings(Arena *arena, const Device *device) {
    const Arch *arch = arch_find(device->arch);
    const Binding all[] = {
        {"backend", value_text(device->backend)},
        {"arch", value_text(device->arch)},
        {"wave_size", value_int(device->wave_size)},
        {"compute_units", value_int(device->compute_units)},
        {"max_threads", value_int(device->max_threads)},
        {"max_shared_bytes", value_int(device->max_shared_bytes)},
        {"cache_bytes", value_int(device->cache_bytes)},
        {"sm", value_int(arch_sm(device->arch))},
        {"cdna", value_int(arch->cdna)},
        {"rdna", value_int(arch->rdna)},
        {"max_static_shared_bytes", value_int(device_max_static_shared_bytes(device))},
        {"chiplets", value_int(count_chiplets(arch, device->compute_units))},
        {"has_tma", value_int(device_has_tma(device))},
        {"has_wgmma", value_int(arch->has_wgmma && is_gpu(device))},
    };
    return (Bindings){arena_copy(arena, all, COUNT_OF(all), sizeof *all), COUNT_OF(all),
                      COUNT_OF(all)};
}
