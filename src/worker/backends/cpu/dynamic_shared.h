/* Dynamic shared memory, the one part of HIP that macros cannot turn into plain C++. */
#ifndef HIPSWEEP_WORKER_BACKENDS_CPU_DYNAMIC_SHARED_H
#define HIPSWEEP_WORKER_BACKENDS_CPU_DYNAMIC_SHARED_H

#include "util/mem.h"

/* Turns each `extern __shared__ T name[]` into a pointer to the block's dynamic shared memory. No
 * line moves. */
const char *dynamic_shared_rewrite(Arena *arena, const char *text);

#endif
