/* The files that a compiler may read from disk for a source, beyond those that the Source carries.
 * The run-time compilers do not say what they read, and keys are needed before any compile. So this
 * errs on the side of too many: it ignores #if, takes a name in every folder that has it, and takes
 * all the headers of the search path once an include's name is a macro. The headers in a compiler's
 * own default folders are left out, since its version stands for them. */
#pragma once

#include "kernel/search_path.h"

typedef struct {
    SearchPath search;
    Digest digest;         /* of their names and texts; empty if there are none */
    VEC(SourceFile) files; /* by name, those that are no toolkit's */
    bool has_computed_name;
    /* Why putting `files` in place of the includes may not give what was compiled; or NULL. */
    const char *why_not_inlinable;
} DiskHeaders;

DiskHeaders disk_headers_find(Arena *arena, const Source *source);
/* A digest of the files that a candidate's macros name, and of what they include. Empty if there
 * are none, or if the source takes no header's name from a macro. */
Digest disk_headers_of_macros(const Source *source, const char *macros);
