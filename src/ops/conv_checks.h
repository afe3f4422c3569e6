/* The inputs and tolerances of a convolution's two checks. */
#pragma once

#include "ops/op.h"

/* The order of a convolution's tensors. The factors are x and w, dy and w, or x and dy. A case
 * without a bias has only three. */
enum { CONV_FIRST, CONV_SECOND, CONV_RESULT, CONV_BIAS };

/* For a case that has its tensors and derived names. */
void conv_plan_checks(Case *c);
CheckCount conv_plan_hard_check(Arena *arena, const Case *c, const Arch *arch, Tensor *tensors);
