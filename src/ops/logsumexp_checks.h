/* The inputs and tolerances of LogSumExp. */
#pragma once

#include "ops/op.h"

/* The order of the tensors. */
enum { LOGSUMEXP_X, LOGSUMEXP_Y, LOGSUMEXP_DY, LOGSUMEXP_DX, LOGSUMEXP_TENSOR_COUNT };

/* For a case that has its tensors and derived names. */
void logsumexp_plan_checks(Case *c);
CheckCount logsumexp_plan_hard_check(Arena *arena, const Case *c, const Arch *arch,
                                     Tensor *tensors);
