/* The programs of kernels/support, which are all that a worker with a device compiles. Other
 * processes compile them: HIP has already turned ROCm's own compile cache on in this one, for its
 * copy kernels, so that would keep a second copy of ours. */
#pragma once

#include "kernel/support_program.h"
#include "worker/backend.h"

/* Sets compilers to work on those that are not cached. */
Status builtins_start(const Device *device, Error *error);
/* Waits for the part if it is still being compiled. The module stays loaded until builtins_stop. */
Status builtins_load(SupportPart part, Module **module, Error *error);
void builtins_stop(void);
