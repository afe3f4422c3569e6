/* The hard check of ops that sum products. Its sums are exact in any order, on any matrix core, so
 * a right kernel gives the true result, rounded once. */
#pragma once

#include "core/pattern.h"
#include "ops/op.h"

/* One of the two operands. Its lines are a GEMM's rows of A or columns of B, or a convolution's
 * filters or images. A sum runs over the channels and the taps. */
typedef struct {
    Tensor *tensor;
    int64_t lines;
    Coordinate line, line_in_output;
    Coordinate channel, tap;
    Coordinate balanced;  /* is the same for the two factors of a product */
    Tensor *block_scales; /* or NULL */
} Factor;

/* out = activation(gain * sum + addend), with bounds on the sizes of the gain and the addend. */
typedef struct {
    Factor varied; /* has the many kinds of line, so it should be the one with more lines */
    Factor other;
    Tensor *out;
    const Arch *arch;
    int64_t channels;
    bool has_large_channels; /* each is so much of a sum that some sums must do without marks */
    double length;           /* of a sum */
    bool tf32;
    /* f16 or bf16, if a kernel may convert the inputs and their block scales to it; else 0. */
    Dtype through;
    double gain, addend;
    bool is_exact;        /* nothing but the last conversion needs to round */
    double approximation; /* the absolute error of a smooth activation, else 0 */
} ExactCheck;

/* The type in which two inputs are multiplied. */
static inline Dtype product_wider_type(Dtype a, Dtype b) {
    return dtype_bits(b) > dtype_bits(a) ? b : a;
}

/* Gives the operands, their block scales and the output their patterns. Returns the number of
 * rounds. */
int64_t exact_check_plan(Arena *arena, const ExactCheck *check, double flops);

/* Gives an addend values within `size`. Where `line` gives the lines of `varied`, some of them get
 * values beyond f16's range. */
void exact_check_fill_addend(Arena *arena, const ExactCheck *check, Tensor *addend, Coordinate line,
                             double size);
