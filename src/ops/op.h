/* Ops, and cases: an op with all its parameters given. */
#ifndef HIPSWEEP_OPS_OP_H
#define HIPSWEEP_OPS_OP_H

#include "base/digest.h"
#include "base/value.h"
#include "ops/tensor.h"

typedef enum {
    PARAM_SIZE,   /* an integer from 1 */
    PARAM_COUNT,  /* an integer from 0 */
    PARAM_REAL,   /* finite */
    PARAM_FLAG,   /* becomes 0 or 1 */
    PARAM_CHOICE, /* one of `choices`, in any letter case; becomes that spelling */
    PARAM_DTYPE,  /* becomes dtype_name's spelling */
    PARAM_SIZES,  /* lists: of integers from 1, from 0, of any sign */
    PARAM_COUNTS,
    PARAM_INTS,
} ParamKind;

typedef struct {
    const char *name;
    ParamKind kind;
    bool required;
    const char *fallback; /* the default's text; NULL if required, or if `resolve` derives it */
    const char *const *choices; /* NULL-ended */
    const char *help;
} Param;

typedef struct Case Case;

typedef struct {
    const char *name;
    const char *help;
    const Param *params;
    size_t param_count;
    /* Gets a case whose `params` hold the given values and the fallbacks, each checked by kind.
     * Checks them against each other, gives every parameter its final value (with case_default
     * where it derives one) and fills the case's second group of fields. STATUS_UNSUPPORTED is for
     * a valid case that cannot run; its parameters, `dtype` and `flops` are set all the same. */
    Status (*resolve)(Arena *arena, Case *c, Error *error);
} Op;

struct Case {
    const Op *op;
    const char *name;
    Place place;
    Settings given;  /* as written, for the places of messages */
    Bindings params; /* every parameter, in the op's order */
    /* The parameters that are not at their defaults, as "K=V,K=V". It makes the same case again,
     * and does not change when a release adds a parameter. */
    const char *identity;
    Bindings defaults; /* what `identity` leaves out */

    /* Set by the op. */
    Bindings derived;      /* further names for expressions */
    const char *dtype;     /* the `dtype` column */
    const char *math_type; /* the arithmetic that bounds it: a type's name, or tf32 */
    Tensors tensors;
    bool has_exact_check;
    double flops;            /* a multiply-add is two */
    double bytes;            /* each element that matters, moved once */
    const char *unsupported; /* why it cannot run, else NULL */

    /* Set by the sweep. */
    Digest key; /* of the op, `identity` and the inputs; equal cases of one sweep get their own */
    const char *preset; /* "" for none */
    int64_t count;      /* calls */
    bool primary;
    Bindings metrics;  /* a benchmark file's own figures, as reals */
    Settings tunables; /* NAME and "64,128": replaces the values of kernels' tunables */
    const struct Kernel *reference;
    VEC(const struct Kernel *) kernels;
};

extern const Op op_gemm, op_conv, op_logsumexp, op_avgpool;

/* NULL past the last one. */
const Op *op_at(size_t index);
Status op_find(const char *name, Place place, const Op **op, Error *error);

/* Checks the settings and resolves them; a later setting of a name replaces an earlier one. A case
 * that cannot run is STATUS_OK with `unsupported` set. Inputs get seeds that differ by tensor. */
Status case_make(Arena *arena, const Op *op, const Settings *settings, Place place, Case *c,
                 Error *error);
/* The distribution and seed of each input, for the record. */
const char *case_describe_inputs(Arena *arena, const Case *c);

/* The getters take the name of a parameter that has a value of that kind. */
int64_t case_int(const Case *c, const char *name);
double case_real(const Case *c, const char *name);
const char *case_text(const Case *c, const char *name);
Dtype case_dtype(const Case *c, const char *name);
Value case_list(const Case *c, const char *name);

/* For `resolve`. */
bool case_has(const Case *c, const char *name);
/* Where the parameter was written, else the case's place. */
Place case_place(const Case *c, const char *name);
/* Replaces a parameter's value by its normal form. */
void case_set(Arena *arena, Case *c, const char *name, Value value);
/* Declares a parameter's default, which becomes its value if it has none. */
void case_default(Arena *arena, Case *c, const char *name, Value value);
void case_derive(Arena *arena, Case *c, const char *name, Value value);
/* Adds a tensor of the product of `shape` elements, or refuses a size that overflows. An input is
 * uniform in (-1, 1); an output's reference is f64, or f32 for floats under 32 bits. `*tensor` is
 * valid until the next call. */
Status case_add_tensor(Arena *arena, Case *c, const char *name, Dtype type, TensorRole role,
                       const int64_t *shape, size_t rank, Tensor **tensor, Error *error);

#endif
