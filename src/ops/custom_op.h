/* A custom op as it was declared, private to custom.c and custom_case.c. */
#ifndef HIPSWEEP_OPS_CUSTOM_OP_H
#define HIPSWEEP_OPS_CUSTOM_OP_H

#include "expr/expr.h"
#include "ops/op.h"

typedef struct {
    const char *name; /* of a `let` */
    const Expr *expr; /* NULL if it was not given */
} Formula;

typedef VEC(Formula) Formulas;

typedef struct {
    Formula relative;
    Formula absolute;
} ToleranceFormulas;

typedef struct {
    const char *name;
    TensorRole role;
    Formula type;
    Formulas shape;
    Bindings fill;
    ToleranceFormulas tolerance;
} TensorDeclaration;

typedef struct {
    Op op; /* first, so that a case's op leads back here */
    StringList names;
    Formulas lets;
    Formulas requirements;
    VEC(TensorDeclaration) tensors;
    Formula flops;
    Formula bytes;
    Formula math_type;
} CustomOp;

Status custom_resolve(Arena *arena, Case *c, Error *error);

#endif
