/* Ruling out a constraint while only some of its tunables are set. */
#pragma once

#include "space/kernel_space.h"

typedef struct Bounds Bounds;

/* Lives in `arena`, and keeps the evaluator. */
Bounds *bounds_start(Arena *arena, Evaluator *evaluator);
/* True only if the constraint is false, and cannot fault, at every point that shares the values
 * that the evaluator has for the first `set` tunables. It may change the values of the others. */
bool bounds_rule_out(Bounds *bounds, size_t constraint, size_t set);
