/* What --arch names: a built-in profile, or else a file. */
#include "core/device.h"

#include "util/files.h"
#include "util/suggest.h"

#include <string.h>
#include <strings.h>

#define MIB (INT64_C(1) << 20)
#define GIB (INT64_C(1) << 30)

/* One GCD of an MI250X, an MI300X, an A100 SXM and an H100 SXM. */
static const Device profiles[] = {
    {.backend = "hip",
     .name = "AMD Instinct MI250X",
     .arch = "gfx90a",
     .compute_units = 110,
     .wave_size = 64,
     .max_threads = 1024,
     .max_shared_bytes = 65536,
     .memory_bytes = 64 * GIB,
     .cache_bytes = 8 * MIB,
     .clock_mhz = 1700,
     .memory_clock_mhz = 1600,
     .memory_bus_bits = 4096},
    {.backend = "hip",
     .name = "AMD Instinct MI300X",
     .arch = "gfx942",
     .compute_units = 304,
     .wave_size = 64,
     .max_threads = 1024,
     .max_shared_bytes = 65536,
     .memory_bytes = 192 * GIB,
     .cache_bytes = 256 * MIB,
     .clock_mhz = 2100,
     .memory_clock_mhz = 1300,
     .memory_bus_bits = 8192},
    {.backend = "cuda",
     .name = "NVIDIA A100-SXM4-80GB",
     .arch = "sm_80",
     .compute_units = 108,
     .wave_size = 32,
     .max_threads = 1024,
     .max_shared_bytes = 166912,
     .memory_bytes = 80 * GIB,
     .cache_bytes = 40 * MIB,
     .clock_mhz = 1410,
     .memory_clock_mhz = 1593,
     .memory_bus_bits = 5120},
    {.backend = "cuda",
     .name = "NVIDIA H100 80GB HBM3",
     .arch = "sm_90a",
     .compute_units = 132,
     .wave_size = 32,
     .max_threads = 1024,
     .max_shared_bytes = 232448,
     .memory_bytes = 80 * GIB,
     .cache_bytes = 50 * MIB,
     .clock_mhz = 1980,
     .memory_clock_mhz = 2619,
     .memory_bus_bits = 5120},
};

/* As other tools print it too: gfx942:xnack-, or sm_90. */
static bool names_arch(const char *name, const char *arch) {
    size_t length = strcspn(name, ":");
    return strncasecmp(name, arch, length) == 0 &&
           (arch[length] == '\0' ||
            (strncmp(arch, "sm_", 3) == 0 && strcmp(arch + length, "a") == 0));
}

Status device_from_profile(Arena *arena, const char *name_or_path, Device *device, Error *error) {
    const char *names[COUNT_OF(profiles)];
    for (size_t i = 0; i < COUNT_OF(profiles); i++) {
        if (names_arch(name_or_path, profiles[i].arch)) {
            *device = profiles[i];
            device->pci = device->driver = device->runtime = "";
            device->compiler = device->libraries = "";
            return STATUS_OK;
        }
        names[i] = profiles[i].arch;
    }
    if (file_exists(name_or_path) || strpbrk(name_or_path, "./") != NULL) {
        return device_from_file(arena, name_or_path, device, error);
    }
    suggest_refuse(error, (SourceLoc){"--arch", 0}, "profile", name_or_path, names,
                   COUNT_OF(names));
    return error_set(
        error, STATUS_BAD_INPUT,
        "%s (for another GPU, give the saved output of `hipsweep devices --format json`)",
        error->text);
}
