/* C's expressions over 64-bit integers, reals, texts and lists. Parsed once, evaluated often. */
#pragma once

#include "util/value.h"

typedef struct {
    const char *text;
    const char *brief; /* on one line, for a message; a long one ends in "..." */
    SourceLoc loc;
    size_t depth;      /* how deep its evaluation recurses */
    VEC(size_t) slots; /* the positions of the names that it uses, in its ExprNames */
    const struct Term *root;
} Expr;

/* Names are looked up here first, then in `outer`. */
typedef struct Scope {
    const Bindings *bindings;
    const struct Scope *outer;
    struct ExprSlots *slots; /* if set, takes the place of both; for expr_parse_shared */
} Scope;

Status expr_parse(Arena *arena, const char *text, SourceLoc loc, const Expr **expr, Error *error);

/* An unknown name, a wrong type, an overflow or a division by zero is STATUS_BAD_INPUT, at the
 * expression's line. A text or list in the result points into the expression or the scope. */
Status expr_eval(const Expr *expr, const Scope *scope, Value *value, Error *error);
Status expr_eval_int(const Expr *expr, const Scope *scope, int64_t *integer, Error *error);
Status expr_eval_real(const Expr *expr, const Scope *scope, double *real, Error *error);
Status expr_eval_bool(const Expr *expr, const Scope *scope, bool *truth, Error *error);

/* Expressions that are evaluated very often share a table of names, and read their values by
 * position. A name means the table's last entry of that spelling, and is added if there is none. */
enum { EXPR_MAX_NAMES = 512 };

typedef struct {
    const char *name;
    SourceLoc loc; /* of its first use */
} ExprName;

typedef VEC(ExprName) ExprNames;

typedef struct ExprSlots {
    Value values[EXPR_MAX_NAMES];
    bool known[EXPR_MAX_NAMES];
    /* Sets a value that is needed and not known. */
    Status (*fill)(struct ExprSlots *slots, size_t slot, Error *error);
} ExprSlots;

Status expr_parse_shared(Arena *arena, const char *text, SourceLoc loc, ExprNames *names,
                         const Expr **expr, Error *error);

/* The innermost value of that name, or NULL. */
const Value *scope_lookup(const Scope *scope, const char *name);
/* Refuses a name that the scope lacks, offering the nearest one that it has. */
Status scope_find(const Scope *scope, const char *name, SourceLoc loc, Value *value, Error *error);
