/* A case's data, and how its outputs are judged: all that a worker needs to know of an op. */
#pragma once

#include "core/dtype.h"
#include "util/mem.h"

typedef enum { TENSOR_INPUT, TENSOR_OUTPUT, TENSOR_BOTH, TENSOR_ROLE_COUNT } TensorRole;

typedef enum {
    FILL_UNIFORM,  /* offset + scale * U(-1, 1) */
    FILL_NORMAL,   /* offset + scale * N(0, 1) */
    FILL_INTEGERS, /* with probability `density` a nonzero integer in [-scale, scale], else 0 */
    FILL_KIND_COUNT,
} FillKind;

/* An element's value depends only on the fill and on the element's index. */
typedef struct {
    FillKind kind;
    double scale;
    double offset;
    double density;
    int64_t seed;
} Fill;

/* Each check has its own inputs and its own run of the reference. Timing uses the random inputs.
 * The exact check catches what rounding would hide, such as a dropped tile of a long sum. */
typedef enum { CHECK_RANDOM, CHECK_EXACT, CHECK_COUNT } Check;

/* An element passes if |got - want| <= relative * |want| + absolute, or if it equals `want`
 * rounded to its own type. An infinity or a NaN passes only where the reference has the same. */
typedef struct {
    double relative;
    double absolute;
} Tolerance;

typedef struct {
    const char *name;
    Dtype type;
    TensorRole role;
    /* In memory, padding included. With 0 the case lacks this tensor, and kernels get NULL. */
    int64_t elements;
    Fill fill[CHECK_COUNT]; /* inputs */
    /* Outputs. The reference writes elements of `reference_type`, at the same indices. One that it
     * leaves unwritten is padding, which a candidate must leave unwritten too. */
    Dtype reference_type;
    Tolerance tolerance[CHECK_COUNT];
} Tensor;

typedef VEC(Tensor) Tensors;

static inline int64_t tensor_bytes(const Tensor *tensor) {
    return dtype_array_bytes(tensor->type, tensor->elements);
}
