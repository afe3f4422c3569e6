/* A custom op as it was declared, private to custom.c and custom_case.c. An expression that was not
 * given is NULL. */
#pragma once

#include "expr/expr.h"
#include "ops/op.h"
#include "util/yaml.h"

typedef VEC(const Expr *) Formulas;

typedef struct {
    const Expr *relative;
    const Expr *absolute;
} ToleranceFormulas;

typedef struct {
    const char *name;
    TensorRole role;
    const Expr *type;
    const Expr *reference_type;
    Formulas shape;
    Bindings fill;
    ToleranceFormulas tolerance;
} TensorDeclaration;

typedef struct {
    Op op; /* first, so that a case's op leads back here */
    YamlNode declaration;
    StringList names;
    StringList let_names;
    Formulas lets;
    Formulas requirements;
    VEC(TensorDeclaration) tensors;
    const Expr *flops;
    const Expr *bytes;
    const Expr *math_type;
} CustomOp;

Status custom_resolve(Case *c, Error *error);
