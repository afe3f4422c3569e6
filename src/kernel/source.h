/* Gathering a kernel's source, and naming the binary that it gives. */
#pragma once

#include "core/call.h"
#include "core/device.h"

/* A quoted include is looked for beside the file that has it, then in the folders of -I flags,
 * then below the built-in kernels/ ("common/types.h"). One that is nowhere is left to the compiler,
 * like every other kind of include; the digest covers those too (see disk_headers.h).
 * `flags` may be NULL. */
Status source_load(Arena *arena, const char *path, const StringList *flags, Source *source,
                   Error *error);
/* `path` is below kernels/. */
Status source_load_builtin(Arena *arena, const char *path, const StringList *flags, Source *source,
                           Error *error);

/* Whether the headers that a compiler finds now, on this host, are those of the digest. */
bool source_matches_disk(const Source *source);

/* With its key. Neither argument is copied. */
Program program_make(const Source *source, const char *macros, const Device *device);
/* The header of an #include at the start of `line`, after which `*rest` is; or NULL. */
const char *source_read_include(Arena *arena, const char *line, bool *is_quoted, const char **rest);
