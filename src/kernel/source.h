/* Gathering a kernel's source, and naming the binary that it gives. */
#pragma once

#include "core/call.h"
#include "core/device.h"

/* A quoted include is looked for beside the file that has it, then in the folders of -I flags,
 * then below the built-in kernels/ ("common/types.h"). One that is nowhere is left to the compiler.
 * `flags` may be NULL. */
Status source_load(Arena *arena, const char *path, const StringList *flags, Source *source,
                   Error *error);
/* `path` is below kernels/. */
Status source_load_builtin(Arena *arena, const char *path, const StringList *flags, Source *source,
                           Error *error);

/* With its key. Neither argument is copied. */
Program program_make(const Source *source, const char *macros, const Device *device);
