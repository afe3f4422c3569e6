/* Dynamic shared memory, the one part of HIP that macros cannot turn into plain C++. */
#pragma once

#include "util/mem.h"

/* Turns each `extern __shared__ T name[]` into a pointer to the block's dynamic shared memory. No
 * line moves. */
const char *dynamic_shared_rewrite(Arena *arena, const char *text);
