/* A convolution's tensors, and the names that descriptors can use for its shape. */
#pragma once

#include "ops/op.h"

enum { CONV_MOST_DIMS = 3 };

typedef enum { CONV_FWD, CONV_BWD, CONV_WRW, CONV_DIRECTION_COUNT } ConvDirection;
typedef enum { CONV_X, CONV_W, CONV_Y, CONV_TENSOR_COUNT } ConvTensor;

/* The ordinary layer that kernels see. */
typedef struct {
    ConvDirection direction;
    ConvDirection own_direction; /* the case's, which differs in a transposed layer */
    int64_t c, k;
    Value input, output;
    Dtype types[CONV_TENSOR_COUNT];
} ConvLayer;

/* NULL-ended. */
extern const char *const conv_layouts[];
/* Each direction's two factors and its result. A gradient has the shape and type of its tensor. */
extern const ConvTensor conv_operands[CONV_DIRECTION_COUNT][CONV_TENSOR_COUNT];

/* The names that even an unsupported case has. */
void conv_derive_geometry(Case *c, const ConvLayer *layer);
/* In the order of ops/conv_checks.h, with the names that depend on their sizes. */
Status conv_add_tensors(Case *c, const ConvLayer *layer, Error *error);
