#include "kernel/support_program.h"

#include "core/pattern.h"
#include "kernel/source.h"
#include "util/buf.h"

#include <string.h>

SupportPart support_part_of(const Device *device, SupportPart part) {
    return strcmp(device->backend, "cpu") == 0 ? SUPPORT_OPENING : part;
}

const char *support_part_name(SupportPart part) {
    static const char *const names[SUPPORT_PART_COUNT] = {[SUPPORT_GATE] = "support/gate",
                                                          [SUPPORT_OPENING] = "support/support",
                                                          [SUPPORT_FILLING] = "support/fill",
                                                          [SUPPORT_COMPARING] = "support/compare",
                                                          [SUPPORT_SCANNING] = "support/scan"};
    return names[part];
}

static const char *make_macros(Arena *arena) {
    Buf out = {0};
    for (Dtype type = 0; type < DTYPE_COUNT; type++) {
        if (dtype_can_be_input(type)) {
            buf_printf(&out, "CODE_%s=%d\n", dtype_name(type), (int)type);
        }
    }
    buf_printf(&out, "FILL_NORMAL=%d\nFILL_INTEGERS=%d\nCONTENT_ANY=%d\nCONTENT_ZERO=%d\n",
               FILL_NORMAL, FILL_INTEGERS, CONTENT_ANY, CONTENT_ZERO);
    buf_printf(&out, "OUTLIERS_SCATTERED=%d\nOUTLIERS_ROWS=%d\nOUTLIERS_LEADING=%d\n",
               OUTLIERS_SCATTERED, OUTLIERS_ROWS, OUTLIERS_LEADING);
    buf_printf(&out, "OUTLIERS_TRAILING=%d\nOUTLIERS_ONE=%d\nPATTERN_BYTES=%zu\n",
               OUTLIERS_TRAILING, OUTLIERS_ONE, sizeof(CheckPattern));
    return buf_finish(&out, arena);
}

Status support_program_make(Arena *arena, const Device *device, SupportPart part, Program *program,
                            Error *error) {
    Source *source = ARENA_NEW(arena, Source, 1);
    TRY(source_load_builtin(arena, arena_printf(arena, "%s.hip", support_part_name(part)), NULL,
                            source, error));
    *program = program_make(source, make_macros(arena), device);
    return STATUS_OK;
}
