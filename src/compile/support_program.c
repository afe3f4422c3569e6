#include "compile/support_program.h"

#include "core/pattern.h"
#include "util/buf.h"

const char *support_program_macros(Arena *arena) {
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
