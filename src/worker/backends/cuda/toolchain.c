/* The cuda worker's compiler: NVRTC. */
#include "worker/backend.h"

#include "util/files.h"
#include "worker/backends/gpu/toolchain.h"

#include <string.h>

const char backend_name[] = "cuda";

static const RtcLibrary library = {
    .prefix = "nvrtc",
    .binary_word = "CUBIN",
    .variable = "HIPSWEEP_NVRTC",
    .root_variable = "CUDA_HOME",
    .sonames = (const char *const[]){"libnvrtc.so", "libnvrtc.so.13", "libnvrtc.so.12",
                                     "libnvrtc.so.11.2", NULL},
};

static const Dialect dialect = {
    .prelude = "common/prelude/cuda.h",
    .stand_ins = (const StandIn[]){{"hip/hip_fp16.h", "<cuda_fp16.h>"}, {0}},
};

/* The silenced warnings are about code and variables that `if constexpr` leaves unused. */
static const char *const fixed_flags[] = {"-std=c++17", "-default-device",
                                          "-diag-suppress=111,128,177,550", NULL};

static Rtc nvrtc;

/* 1209 for 12.9. */
static int version(void) {
    int major = 0;
    int minor = 0;
    nvrtc.version(&major, &minor);
    return 100 * major + minor;
}

/* NVRTC does not give its patch level, so the library's size stands for it. */
Status toolchain_identify(Arena *arena, const char **identity, Error *error) {
    TRY(rtc_open(&library, &nvrtc, error));
    *identity = arena_printf(arena, "NVRTC %d.%d (%lld bytes) dialect %.12s", version() / 100,
                             version() % 100, (long long)nvrtc.file_bytes,
                             unit_dialect_digest(&dialect, fixed_flags).hex);
    return STATUS_OK;
}

static StringList make_flags(Arena *arena, const Source *source, const char *arch) {
    StringList flags = {0};
    VEC_PUSH(arena, flags, arena_printf(arena, "-arch=%s", arch));
    flags_append(arena, fixed_flags, &flags);
    if (version() >= 1209) {
        /* Its own cache would start the driver in each compiler process. */
        VEC_PUSH(arena, flags, "--no-cache");
    }
    unit_add_flags(arena, source, &flags);
    const char *folders[] = {path_join(arena, path_folder(arena, nvrtc.path), "../include"),
                             HIPSWEEP_TOOLKIT_INCLUDE_DIR};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        VEC_PUSH(arena, flags, arena_printf(arena, "-I%s", folders[i]));
        VEC_PUSH(arena, flags, arena_printf(arena, "-I%s/cccl", folders[i]));
    }
    return flags;
}

Status toolchain_compile(const Program *program, const char *arch, Buf *binary, Buf *log,
                         Error *error) {
    TRY(rtc_open(&library, &nvrtc, error));
    Arena arena = {0};
    TranslationUnit unit = unit_make(&arena, program, arch, &dialect);
    StringList flags = make_flags(&arena, program->source, arch);
    /* This leaves out textures and the device runtime, which take a quarter of a small kernel's
     * time. A source that needs them gets a second try. */
    bool is_minimal = version() >= 1204;
    if (is_minimal) {
        VEC_PUSH(&arena, flags, "-minimal");
    }
    Status status = rtc_compile(&nvrtc, &unit, &flags, binary, log, error);
    if (is_minimal && status == STATUS_BAD_INPUT && strstr(buf_text(log), "undefined") != NULL) {
        flags.count--;
        buf_clear(log);
        status = rtc_compile(&nvrtc, &unit, &flags, binary, log, error);
    }
    arena_free(&arena);
    return status;
}
