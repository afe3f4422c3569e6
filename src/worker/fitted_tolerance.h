/* A custom op's default tolerance, which follows the size of the reference's values. */
#pragma once

#include "worker/device/buffer.h"

/* `want` holds the reference's values of `tensor`. STATUS_UNSUPPORTED if the tensor's type is too
 * coarse to tell them from zeros. */
Status fitted_tolerance(const Tensor *tensor, const Buffer *want, Tolerance *tolerance,
                        Error *error);
