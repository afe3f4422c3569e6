/* The types of a GEMM: their defaults, which of them go together, and the arithmetic that follows.
 */
#pragma once

#include "ops/op.h"

/* Gives every type parameter its value, and sets the case's `dtype`, `math_type` and `needs`. */
void gemm_settle_types(Case *c);
/* STATUS_UNSUPPORTED for types, or scales of them, that no kernel has. */
Status gemm_check_types(const Case *c, Error *error);

/* Whether one input is f16 or bf16, and the other has 8 bits or is f4. */
bool gemm_inputs_are_mixed(Dtype a, Dtype b);
/* Whether f32 inputs may be rounded to the 16-bit type that `compute` names. */
bool gemm_is_narrowed(const Case *c);
