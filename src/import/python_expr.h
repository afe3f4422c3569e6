/* The expressions of Python that tuning problems are written in, as those of a descriptor. Nothing
 * is run: this reads numbers, strings, operators, lists, comprehensions and a few functions. */
#pragma once

#include "util/value.h"

typedef struct PyTerm {
    const char *text; /* in a descriptor's syntax, safe as an operand; NULL for a list */
    bool is_constant;
    Value value; /* of a constant */
    bool is_real;
    bool may_be_negative;
    VEC(struct PyTerm) items; /* of a list */
} PyTerm;

typedef struct {
    const char *name;
    PyTerm term;
} PyName;

typedef VEC(PyName) PyNames;

/* Stands for any one of the items of `values`. */
PyTerm python_variable(const char *name, const PyTerm *values);
Status python_translate(Arena *arena, const char *text, SourceLoc loc, const PyNames *names,
                        PyTerm *term, Error *error);
