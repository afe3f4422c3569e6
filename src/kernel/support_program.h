/* The worker's own kernels, in kernels/support. `hipsweep compile` needs their keys too. */
#pragma once

#include "core/call.h"
#include "core/device.h"

typedef enum {
    CONTENT_ANY,
    CONTENT_UNCHANGED, /* `sum` is a checksum, added up over the copies */
    CONTENT_ZERO,      /* `sum` counts the words that are not zero */
} Content;

/* A GPU's are several programs, so that they compile side by side. The first two are small, and are
 * all that opening the GPU needs. */
typedef enum {
    SUPPORT_GATE,
    SUPPORT_OPENING,
    SUPPORT_FILLING,
    SUPPORT_COMPARING,
    SUPPORT_SCANNING,
    SUPPORT_PART_COUNT,
} SupportPart;

/* The part that has the kernels of `part`. The cpu worker has only SUPPORT_OPENING, with them all.
 */
SupportPart support_part_of(const Device *device, SupportPart part);
/* Such as "support/gate". */
const char *support_part_name(SupportPart part);
Status support_program_make(Arena *arena, const Device *device, SupportPart part, Program *program,
                            Error *error);
