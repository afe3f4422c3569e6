/* A parsed expression, for the code that makes, evaluates or bounds it. */
#pragma once

#include "expr/expr.h"

typedef enum {
    TERM_CONSTANT,
    TERM_NAME,
    /* These evaluate only the operands that they need. */
    TERM_CONDITIONAL,
    TERM_AND,
    TERM_OR,
    /* One operand. */
    TERM_NOT,
    TERM_NEGATE,
    TERM_COMPLEMENT,
    TERM_ABS,
    TERM_NEXT_POW2,
    TERM_IS_POW2,
    TERM_LOG2,
    TERM_LEN,
    TERM_PRODUCT,
    TERM_SIZEOF,
    TERM_INT,
    TERM_REAL,
    TERM_SQRT,
    /* Two operands. */
    TERM_ADD,
    TERM_SUBTRACT,
    TERM_MULTIPLY,
    TERM_DIVIDE,
    TERM_REMAINDER,
    TERM_SHIFT_LEFT,
    TERM_SHIFT_RIGHT,
    TERM_BIT_AND,
    TERM_BIT_XOR,
    TERM_BIT_OR,
    TERM_LESS,
    TERM_LESS_EQUAL,
    TERM_GREATER,
    TERM_GREATER_EQUAL,
    TERM_EQUAL,
    TERM_NOT_EQUAL,
    TERM_MIN,
    TERM_MAX,
    TERM_CEIL_DIV,
    TERM_ROUND_UP,
    TERM_GCD,
    TERM_HAS_MMA,
    TERM_INDEX,
} TermKind;

typedef struct Term {
    TermKind kind;
    const char *spelling; /* of the name, operator or function */
    size_t depth;
    Value constant;
    const char *type_name; /* where the constant is a spelling of a type: "f16" for "half" */
    size_t slot;
    const struct Term *operands[3];
} Term;

/* Sets "FILE:LINE: cause, in 'expression'" and returns STATUS_BAD_INPUT. */
Status expr_refuse(const Expr *expr, Error *error, const char *format, ...) PRINTF_LIKE(3);
/* Applies one of an expression's operators to values, with a NULL `second` if it takes only one.
 * The result replaces `first`. False if it faults. */
bool expr_apply(const Expr *expr, const Term *term, Value *first, const Value *second);
