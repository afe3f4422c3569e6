/* Compiling in this process, through the disk cache. */
#ifndef HIPSWEEP_WORKER_COMPILER_COMPILER_H
#define HIPSWEEP_WORKER_COMPILER_COMPILER_H

#include "rpc/protocol.h"

/* As toolchain_compile. A worker that holds a device compiles only its own support kernels. */
Status compiler_build(const Program *program, const char *arch, Buf *binary, Buf *log,
                      Error *error);

/* `hipsweep-worker-BACKEND compile`: serves a compile pool until its parent goes. */
Status compiler_serve(Error *error);

#endif
