/* The inputs and tolerances of AveragePool. */
#pragma once

#include "ops/op.h"

/* For a case that has its tensors and derived names. */
void avgpool_plan_checks(Case *c);
CheckCount avgpool_plan_hard_check(Arena *arena, const Case *c, const Arch *arch, Tensor *tensors);
