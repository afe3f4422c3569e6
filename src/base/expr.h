/* C's expressions over 64-bit integers, reals, texts and lists. Parsed once, evaluated often. */
#ifndef HIPSWEEP_BASE_EXPR_H
#define HIPSWEEP_BASE_EXPR_H

#include "base/value.h"

typedef struct Expr Expr;

/* Names are looked up here first, then in `outer`. */
typedef struct Scope {
    const Bindings *bindings;
    const struct Scope *outer;
} Scope;

Status expr_parse(Arena *arena, const char *text, Place place, const Expr **expr, Error *error);

/* An unknown name, a wrong type, an overflow or a division by zero is STATUS_BAD_INPUT, at the
 * expression's place. A text or list in the result points into the expression or the scope. */
Status expr_eval(const Expr *expr, const Scope *scope, Value *value, Error *error);
Status expr_eval_int(const Expr *expr, const Scope *scope, int64_t *integer, Error *error);
Status expr_eval_real(const Expr *expr, const Scope *scope, double *real, Error *error);
Status expr_eval_bool(const Expr *expr, const Scope *scope, bool *truth, Error *error);

#endif
