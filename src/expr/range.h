/* Interval arithmetic: what an operator may give when its operands are only known to lie in ranges.
 * A range may hold more values than can occur, and never fewer. */
#pragma once

#include "expr/tree.h"

/* Numbers of one kind from `low` to `high`. Integers differ from `low` by multiples of `step`,
 * which is 0 if there is only one. */
typedef struct {
    bool is_present;
    Value low, high;
    uint64_t step;
} Interval;

/* A zeroed one is empty. Integers and reals are kept apart, since they divide differently. */
typedef struct {
    bool is_unknown; /* it may be anything, or the evaluation may fault */
    bool has_texts;
    Interval numbers[2]; /* by VALUE_INT and VALUE_REAL */
} Range;

#define RANGE_UNKNOWN ((Range){.is_unknown = true})

Range range_of(Value value);
/* Widens `range` to hold `other`. */
void range_join(Range *range, const Range *other);

/* What a range may be as a condition. */
typedef enum { TRUTH_FALSE, TRUTH_TRUE, TRUTH_EITHER, TRUTH_MAY_FAULT } Truth;

Truth range_truth(const Range *range);
Range range_of_truth(Truth truth);
/* For an operator that evaluates all its operands. `second` is NULL if it takes only one. */
Range range_apply(const Expr *expr, const Term *term, const Range *first, const Range *second);
