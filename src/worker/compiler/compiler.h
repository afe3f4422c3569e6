/* Compiling through the disk cache: the compiler process, and a worker's own use of one. */
#pragma once

#include "util/buf.h"

/* Compiles a file of kernels/support, which is all that a worker with a device compiles. */
Status compiler_build_builtin(Arena *arena, const char *path, const char *arch, Buf *binary,
                              Error *error);

/* `hipsweep-worker-BACKEND compile`: serves a compile pool until its parent goes. */
Status compiler_serve(Error *error);
