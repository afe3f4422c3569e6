/* The visibility variables, as the HIP runtime reads them. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* Leaves in `devices` those that the variables keep, in their order, and returns how many. */
size_t masks_apply(int64_t *devices, size_t count);
