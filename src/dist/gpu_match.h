/* Which of its visible GPUs each rank of a node takes. */
#pragma once

#include "util/buf.h"

/* `seen[i]` has the names of rank i's devices, in its runtime's order. Returns each rank's index
 * into its own list. As many devices as possible get a rank, so two ranks share one only if all
 * that either sees are taken. Ranks with equal lists take their devices in turn. Ranks with empty
 * lists, as on the cpu worker, are numbered from 0. */
size_t *gpu_match(Arena *arena, const StringList *seen, size_t count);
