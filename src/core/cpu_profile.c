#include "core/cpu_profile.h"

#include "util/host.h"
#include "util/suggest.h"

static const char arch_variable[] = "HIPSWEEP_CPU_ARCH";
static const char *const arches[] = {"sm_80", "gfx942", "gfx90a"};

Status cpu_profile(Arena *arena, const char *arch, int64_t wave_size, Device *device,
                   Error *error) {
    SourceLoc loc = {arch == NULL ? arch_variable : "--arch", 0};
    arch = arch == NULL ? host_variable(arch_variable) : arch;
    size_t choice = wave_size == 64;
    if (*arch != '\0') {
        TRY(suggest_choose(error, loc, "architecture for the cpu worker", arch, arches,
                           COUNT_OF(arches), &choice));
    }
    int lanes = choice == 0 ? 32 : 64;
    if (wave_size != 0 && wave_size != lanes) {
        return error_at(error, loc, "%s has %d lanes, but --wave-size is %lld", arches[choice],
                        lanes, (long long)wave_size);
    }
    /* Small, so that tiny cases already fill it and outgrow its cache. */
    *device = (Device){
        .backend = "cpu",
        .name = arena_printf(arena, "CPU (%d lanes)", lanes),
        .arch = arches[choice],
        .pci = "",
        .driver = "",
        .runtime = "",
        .compiler = "",
        .libraries = "",
        .compute_units = 4,
        .wave_size = lanes,
        .max_threads = 1024,
        .max_shared_bytes = (choice == 0 ? INT64_C(163) : INT64_C(64)) << 10,
        .cache_bytes = 16 << 10,
    };
    return STATUS_OK;
}
