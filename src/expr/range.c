#include "expr/range.h"

#include <math.h>

_Static_assert(VALUE_INT == 0 && VALUE_REAL == 1, "they index Range.numbers");

static uint64_t gcd(uint64_t a, uint64_t b) {
    while (b != 0) {
        uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static uint64_t distance(int64_t a, int64_t b) {
    return a < b ? (uint64_t)b - (uint64_t)a : (uint64_t)a - (uint64_t)b;
}

static int64_t lesser(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static int64_t greater(int64_t a, int64_t b) {
    return a > b ? a : b;
}

/* The highest number that divides all of an interval's integers; 0 if they are only 0. */
static uint64_t common_factor(const Interval *integers) {
    return gcd(distance(integers->low.integer, 0), integers->step);
}

static double as_real(Value number) {
    return number.kind == VALUE_INT ? (double)number.integer : number.real;
}

static bool may_be_zero(const Interval *interval) {
    return as_real(interval->low) <= 0 && as_real(interval->high) >= 0 &&
           (interval->low.kind == VALUE_REAL || interval->step == 0 ||
            distance(interval->low.integer, 0) % interval->step == 0);
}

static Range integers_between(int64_t low, int64_t high) {
    return (Range){.numbers[VALUE_INT] = {true, value_int(low), value_int(high), low != high}};
}

Range range_of(Value value) {
    Range range = {.is_unknown = value.kind == VALUE_LIST ||
                                 (value.kind == VALUE_REAL && !isfinite(value.real)),
                   .has_texts = value.kind == VALUE_TEXT};
    if (value.kind == VALUE_INT || value.kind == VALUE_REAL) {
        range.numbers[value.kind] = (Interval){true, value, value, 0};
    }
    return range;
}

static void join_intervals(Interval *interval, const Interval *other) {
    if (!interval->is_present) {
        *interval = *other;
    } else if (other->low.kind == VALUE_REAL) {
        interval->low.real = fmin(interval->low.real, other->low.real);
        interval->high.real = fmax(interval->high.real, other->high.real);
    } else {
        interval->step = gcd(gcd(interval->step, other->step),
                             distance(interval->low.integer, other->low.integer));
        interval->low.integer = lesser(interval->low.integer, other->low.integer);
        interval->high.integer = greater(interval->high.integer, other->high.integer);
    }
}

void range_join(Range *range, const Range *other) {
    range->is_unknown |= other->is_unknown;
    range->has_texts |= other->has_texts;
    for (size_t kind = 0; kind < COUNT_OF(range->numbers); kind++) {
        if (other->numbers[kind].is_present) {
            join_intervals(&range->numbers[kind], &other->numbers[kind]);
        }
    }
}

Truth range_truth(const Range *range) {
    if (range->is_unknown || range->has_texts) {
        return TRUTH_MAY_FAULT;
    }
    bool may_be_false = false;
    bool may_be_true = false;
    for (size_t kind = 0; kind < COUNT_OF(range->numbers); kind++) {
        const Interval *interval = &range->numbers[kind];
        if (interval->is_present) {
            may_be_false |= may_be_zero(interval);
            may_be_true |= as_real(interval->low) != 0 || as_real(interval->high) != 0;
        }
    }
    if (may_be_false && may_be_true) {
        return TRUTH_EITHER;
    }
    return may_be_true ? TRUTH_TRUE : TRUTH_FALSE;
}

Range range_of_truth(Truth truth) {
    return truth == TRUTH_MAY_FAULT ? RANGE_UNKNOWN
                                    : integers_between(truth == TRUTH_TRUE, truth != TRUTH_FALSE);
}

/* An operator on two intervals. One that takes a single operand has it as both. */
typedef struct {
    const Expr *expr;
    const Term *term;
    const Interval *a, *b;
} Operation;

/* For an operator that only rises or only falls with each operand, while the other is fixed. Its
 * extremes are then at the ends of the intervals, and so is any overflow. Rounding keeps order, so
 * this holds for reals too. */
static Range from_corners(const Operation *op) {
    bool is_unary = op->term->operands[1] == NULL;
    Range range = {0};
    for (int corner = 0; corner < (is_unary ? 2 : 4); corner++) {
        Value value = corner % 2 == 0 ? op->a->low : op->a->high;
        const Value *second = corner < 2 ? &op->b->low : &op->b->high;
        if (!expr_apply(op->expr, op->term, &value, is_unary ? NULL : second)) {
            return RANGE_UNKNOWN;
        }
        Range one = range_of(value);
        range_join(&range, &one);
    }
    return range;
}

/* A number that divides every difference between two results, given integer operands. */
static uint64_t step_of_results(const Operation *op) {
    const Interval *a = op->a;
    const Interval *b = op->b;
    uint64_t first = 0;
    uint64_t second = 0;
    switch (op->term->kind) {
    case TERM_NEGATE:
    case TERM_ADD:
    case TERM_SUBTRACT:
        return gcd(a->step, b->step);
    case TERM_MULTIPLY:
        return __builtin_mul_overflow(a->step, common_factor(b), &first) ||
                       __builtin_mul_overflow(b->step, common_factor(a), &second)
                   ? 1
                   : gcd(first, second);
    default:
        return 1;
    }
}

static Range apply_monotonic(const Operation *op) {
    Range range = from_corners(op);
    Interval *integers = &range.numbers[VALUE_INT];
    if (integers->step != 0) {
        bool from_integers = op->a->low.kind == VALUE_INT && op->b->low.kind == VALUE_INT;
        integers->step = from_integers ? step_of_results(op) : 1;
    }
    return range;
}

static Range apply_abs(const Operation *op) {
    Range range = apply_monotonic(op);
    if (as_real(op->a->low) < 0 && as_real(op->a->high) > 0) {
        Range zero = range_of(op->a->low.kind == VALUE_INT ? value_int(0) : value_real(0));
        range_join(&range, &zero);
        range.numbers[VALUE_INT].step = 1;
    }
    return range;
}

static Range apply_equality(const Operation *op) {
    const Interval *a = op->a;
    const Interval *b = op->b;
    bool may_equal = as_real(a->low) <= as_real(b->high) && as_real(b->low) <= as_real(a->high);
    if (a->low.kind == VALUE_INT && b->low.kind == VALUE_INT) {
        may_equal &= distance(a->low.integer, b->low.integer) % gcd(a->step, b->step) == 0;
    }
    return range_of_truth(may_equal ? TRUTH_EITHER
                                    : (op->term->kind == TERM_EQUAL ? TRUTH_FALSE : TRUTH_TRUE));
}

/* A remainder differs from `a` by a multiple of the divisor. */
static Range apply_remainder(const Interval *a, const Interval *b) {
    if (b->low.integer <= 0) {
        return RANGE_UNKNOWN;
    }
    int64_t most = b->high.integer - 1;
    if (a->low.integer < 0) {
        return integers_between(-most, most);
    }
    if (a->high.integer < b->low.integer) {
        return (Range){.numbers[VALUE_INT] = *a};
    }
    int64_t multiple = a->low.integer - a->low.integer % b->low.integer;
    if (b->step == 0 && a->high.integer - multiple <= most) {
        Interval shifted = {true, value_int(a->low.integer - multiple),
                            value_int(a->high.integer - multiple), a->step};
        return (Range){.numbers[VALUE_INT] = shifted};
    }
    int64_t step = (int64_t)gcd(a->step, common_factor(b));
    int64_t low = a->low.integer % step;
    Range range = integers_between(low, low + (lesser(a->high.integer, most) - low) / step * step);
    range.numbers[VALUE_INT].step *= (uint64_t)step;
    return range;
}

/* Operators that have no order to them, on integers that are not negative. */
static Range apply_to_naturals(const Operation *op) {
    int64_t low = greater(op->a->low.integer, op->b->low.integer);
    int64_t high = greater(op->a->high.integer, op->b->high.integer);
    int64_t lesser_high = lesser(op->a->high.integer, op->b->high.integer);
    int64_t all_bits = high == 0 ? 0 : (int64_t)(UINT64_MAX >> __builtin_clzll((uint64_t)high));
    uint64_t factor = common_factor(op->a);
    switch (op->term->kind) {
    case TERM_BIT_AND:
        return integers_between(0, lesser_high);
    case TERM_BIT_OR:
        return integers_between(low, all_bits);
    case TERM_BIT_XOR:
        return integers_between(0, all_bits);
    case TERM_GCD:
        return integers_between(
            low > 0, op->a->low.integer > 0 && op->b->low.integer > 0 ? lesser_high : high);
    case TERM_IS_POW2:
        return integers_between(0, (factor & (factor - 1)) == 0);
    default:
        return RANGE_UNKNOWN;
    }
}

/* round_up(a, b) is ceil_div(a, b) * b. */
static Range apply_round_up(const Operation *op) {
    Term part = *op->term;
    part.kind = TERM_CEIL_DIV;
    Range quotient = apply_monotonic(&(Operation){op->expr, &part, op->a, op->b});
    part.kind = TERM_MULTIPLY;
    return quotient.is_unknown ? quotient
                               : apply_monotonic(&(Operation){op->expr, &part,
                                                              &quotient.numbers[VALUE_INT], op->b});
}

static Range apply_to_intervals(const Operation *op) {
    const Interval *a = op->a;
    const Interval *b = op->b;
    if (value_equal(a->low, a->high) && value_equal(b->low, b->high)) {
        return from_corners(op);
    }
    bool are_integers = a->low.kind == VALUE_INT && b->low.kind == VALUE_INT;
    bool b_spans_zero = as_real(b->low) <= 0 && as_real(b->high) >= 0;
    switch (op->term->kind) {
    case TERM_NEGATE:
    case TERM_COMPLEMENT:
    case TERM_NEXT_POW2:
    case TERM_LOG2:
    case TERM_INT:
    case TERM_REAL:
    case TERM_SQRT:
    case TERM_ADD:
    case TERM_SUBTRACT:
    case TERM_MULTIPLY:
    case TERM_SHIFT_LEFT:
    case TERM_SHIFT_RIGHT:
    case TERM_LESS:
    case TERM_LESS_EQUAL:
    case TERM_GREATER:
    case TERM_GREATER_EQUAL:
    case TERM_MIN:
    case TERM_MAX:
        return apply_monotonic(op);
    case TERM_DIVIDE:
    case TERM_CEIL_DIV:
        return b_spans_zero ? RANGE_UNKNOWN : apply_monotonic(op);
    case TERM_ROUND_UP:
        return b_spans_zero ? RANGE_UNKNOWN : apply_round_up(op);
    case TERM_NOT:
        return range_of_truth(may_be_zero(a) ? TRUTH_EITHER : TRUTH_FALSE);
    case TERM_ABS:
        return apply_abs(op);
    case TERM_EQUAL:
    case TERM_NOT_EQUAL:
        return apply_equality(op);
    case TERM_REMAINDER:
        return are_integers ? apply_remainder(a, b) : RANGE_UNKNOWN;
    default:
        return are_integers && a->low.integer >= 0 && b->low.integer >= 0 ? apply_to_naturals(op)
                                                                          : RANGE_UNKNOWN;
    }
}

static bool has_numbers(const Range *range) {
    return range->numbers[VALUE_INT].is_present || range->numbers[VALUE_REAL].is_present;
}

Range range_apply(const Expr *expr, const Term *term, const Range *first, const Range *second) {
    const Range *last = second == NULL ? first : second;
    if (first->is_unknown || last->is_unknown) {
        return RANGE_UNKNOWN;
    }
    if (first->has_texts || last->has_texts) {
        bool compares_texts = (term->kind == TERM_EQUAL || term->kind == TERM_NOT_EQUAL) &&
                              !has_numbers(first) && !has_numbers(last);
        return range_of_truth(compares_texts ? TRUTH_EITHER : TRUTH_MAY_FAULT);
    }
    Range range = {0};
    for (size_t i = 0; i < COUNT_OF(first->numbers); i++) {
        for (size_t j = 0; j < COUNT_OF(last->numbers); j++) {
            Operation op = {expr, term, &first->numbers[i], &last->numbers[j]};
            if (op.a->is_present && op.b->is_present && (second != NULL || i == j)) {
                Range part = apply_to_intervals(&op);
                range_join(&range, &part);
            }
        }
    }
    return range;
}
