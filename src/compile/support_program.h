/* The worker's own kernels, in kernels/support. `hipsweep compile` needs their keys too. */
#pragma once

#include "util/mem.h"

typedef enum {
    CONTENT_ANY,
    CONTENT_UNCHANGED, /* `sum` is a checksum, added up over the copies */
    CONTENT_ZERO,      /* `sum` counts the words that are not zero */
} Content;

/* The macros that each of them is compiled with. */
const char *support_program_macros(Arena *arena);
