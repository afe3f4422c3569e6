/* Element types, their spellings and their conversions on the host. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    DTYPE_F64,
    DTYPE_F32,
    DTYPE_F16,
    DTYPE_BF16,
    DTYPE_F8,  /* OCP E4M3 */
    DTYPE_BF8, /* OCP E5M2 */
    DTYPE_F8_FNUZ,
    DTYPE_BF8_FNUZ,
    DTYPE_I8,
    DTYPE_I32,
    /* Only inputs have these. */
    DTYPE_F4,   /* E2M1, two to a byte, the first in its low bits */
    DTYPE_E8M0, /* a power of two, with no sign and no zero */
    /* Logs name these, so they can be read and reported, but no tensor has them. */
    DTYPE_F6,
    DTYPE_BF6,
    DTYPE_C32,
    DTYPE_C64,
    DTYPE_COUNT,
} Dtype;

const char *dtype_name(Dtype type);
/* As in PyTorch's TunableOp files; NULL for a type that PyTorch does not tune. */
const char *dtype_torch_name(Dtype type);
/* Accepts the usual other spellings (fp16, half, f16_r, torch.float16), in any letter case. */
bool dtype_parse(const char *text, Dtype *type);
/* Whether any tensor can have the type; and whether an input can. */
bool dtype_is_runnable(Dtype type);
bool dtype_can_be_input(Dtype type);
bool dtype_is_integer(Dtype type);

int64_t dtype_bits(Dtype type);
/* The bytes that hold `count` packed elements, rounded up. If that overflows it is INT64_MAX, which
 * fits in no memory. */
int64_t dtype_array_bytes(Dtype type, int64_t count);
/* The whole elements that fit in `bytes` of memory. */
int64_t dtype_array_count(Dtype type, int64_t bytes);

/* The rest is for the types that an input can have. */
/* The largest relative error of rounding to the type (2^-24 for f32); 0 for integers. */
double dtype_roundoff(Dtype type);
/* The smallest positive value, subnormals included. */
double dtype_tiniest(Dtype type);
double dtype_largest(Dtype type);
/* Rounds to nearest even. Types of up to 8 bits and i32 saturate; the others overflow to infinity.
 * e8m0 drops the sign, and rounds a tie up. */
void dtype_store(Dtype type, double value, void *array, int64_t index);
double dtype_load(Dtype type, const void *array, int64_t index);
