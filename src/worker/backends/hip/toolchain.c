/* The hip worker's compiler: hiprtc. */
#include "worker/backend.h"

#include "core/arch.h"
#include "util/files.h"
#include "util/host.h"
#include "worker/backends/gpu/toolchain.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char backend_name[] = "hip";

/* Early HIP 5 has it only inside the runtime, and HIP 7 only on its own. */
static const RtcLibrary library = {
    .prefix = "hiprtc",
    .binary_word = "Code",
    .variable = "HIPSWEEP_HIPRTC",
    .root_variable = "ROCM_PATH",
    .sonames = (const char *const[]){"libhiprtc.so", "libhiprtc.so.7", "libhiprtc.so.6",
                                     "libhiprtc.so.5", "libamdhip64.so.5", NULL},
};

static const Dialect dialect = {
    .prelude = "common/prelude/hip.h",
    .stand_ins = (const StandIn[]){{"hip/hip_fp16.h", ""}, {"hip/hip_bfloat16.h", ""}, {0}},
};

static const char *const fixed_flags[] = {"-std=c++17", "-O3", NULL};
/* Without -nogpuinc, ROCm 7 includes a header that it then cannot find. */
static const char *const lean_flags[] = {"--hiprtc-no-builtin-header", "-nogpuinc", "-DHS_LEAN=1",
                                         NULL};
static const char *const full_flags[] = {"-DHIP_ENABLE_WARP_SYNC_BUILTINS", "-DHS_LEAN=0", NULL};

static Rtc hiprtc;
static bool can_be_lean;
static char clang_version[200];

static Status compile(const TranslationUnit *unit, const char *arch, bool lean,
                      const Source *source, Buf *binary, Buf *log, Error *error) {
    Arena arena = {0};
    StringList flags = {0};
    VEC_PUSH(&arena, flags, arena_printf(&arena, "--offload-arch=%s", arch));
    flags_append(&arena, fixed_flags, &flags);
    flags_append(&arena, lean ? lean_flags : full_flags, &flags);
    if (source != NULL) {
        unit_add_flags(&arena, source, &flags);
        /* For the headers that are not built into it, such as hip_bf16.h. */
        const char *folder = path_join(&arena, path_folder(&arena, hiprtc.path), "../include");
        VEC_PUSH(&arena, flags, arena_printf(&arena, "-I%s", folder));
    }
    buf_clear(binary);
    buf_clear(log);
    Status status = rtc_compile(&hiprtc, unit, &flags, binary, log, error);
    arena_free(&arena);
    return status;
}

/* hiprtcVersion says 9.0 for every release, and the compiler is in another library anyway, so it
 * is asked itself. */
static Status ask_version(bool lean, Error *error) {
    static const char mark[] = "warning: clang ";
    const char *name = "hs_version.cpp";
    const char *text = "#pragma message \"clang \" __clang_version__\n#error asked\n";
    const TranslationUnit unit = {.names = {&name, 1, 1}, .texts = {&text, 1, 1}};
    Buf binary = {0};
    Buf log = {0};
    Status status = compile(&unit, "gfx90a", lean, NULL, &binary, &log, error);
    const char *said = strstr(buf_text(&log), mark);
    if (said != NULL) {
        said += strlen(mark);
        size_t length = strcspn(said, "[\n");
        while (length > 0 && said[length - 1] == ' ') {
            length--;
        }
        snprintf(clang_version, sizeof clang_version, "%.*s", (int)length, said);
        status = STATUS_OK;
    } else if (status != STATUS_FAILED) {
        status =
            error_set(error, STATUS_FAILED, "%s cannot compile: %s", hiprtc.path, buf_text(&log));
    }
    buf_free(&binary);
    buf_free(&log);
    return status;
}

static Status open_compiler(Error *error) {
    if (*clang_version != '\0') {
        return STATUS_OK;
    }
    setenv("AMD_COMGR_CACHE", "0", 0); /* it would only hold a second copy of ours */
    TRY(rtc_open(&library, &hiprtc, error));
    can_be_lean = ask_version(true, error) == STATUS_OK;
    return can_be_lean ? STATUS_OK : ask_version(false, error);
}

Status toolchain_identify(Arena *arena, const char **identity, Error *error) {
    TRY(open_compiler(error));
    StringList flags = {0};
    flags_append(arena, fixed_flags, &flags);
    flags_append(arena, lean_flags, &flags);
    flags_append(arena, full_flags, &flags);
    VEC_PUSH(arena, flags, host_variable("HIPRTC_COMPILE_OPTIONS_APPEND"));
    VEC_PUSH(arena, flags, host_variable("HIPRTC_LINK_OPTIONS_APPEND"));
    VEC_PUSH(arena, flags, NULL);
    *identity = arena_printf(arena, "%s clang %s dialect %.12s", basename(hiprtc.path),
                             clang_version, unit_dialect_digest(&dialect, flags.items).hex);
    return STATUS_OK;
}

/* The lean prelude is tried first. A source that needs more of HIP still compiles, with hiprtc's
 * own header, and an error that is reported is never the lean prelude's doing. */
Status toolchain_compile(const Program *program, const char *arch, Buf *binary, Buf *log,
                         Error *error) {
    TRY(open_compiler(error));
    int least_clang = arch_find(arch)->least_clang;
    long clang = strtol(clang_version, NULL, 10);
    if (clang < least_clang) {
        return error_set(error, STATUS_FAILED,
                         "%s needs a newer ROCm, with Clang %d or later; %s has Clang %ld", arch,
                         least_clang, hiprtc.path, clang);
    }
    Arena arena = {0};
    TranslationUnit unit = unit_make(&arena, program, arch, &dialect);
    bool lean = can_be_lean && !unit.includes_toolkit;
    Status status = compile(&unit, arch, lean, program->source, binary, log, error);
    if (lean && status == STATUS_BAD_INPUT) {
        status = compile(&unit, arch, false, program->source, binary, log, error);
    }
    arena_free(&arena);
    return status;
}
