/* An average pooling as MIOpen and PyTorch give it. */
#pragma once

#include "import/record.h"

enum { POOL_LEADING_DIMS = 2, POOL_MAX_AXES = 3 };

typedef struct {
    Value shape;   /* batch, channels, then 1 to POOL_MAX_AXES axes */
    Value strides; /* of the tensor, in elements; empty for a contiguous one */
    Dtype type;
    int64_t window[POOL_MAX_AXES], step[POOL_MAX_AXES], pad[POOL_MAX_AXES];
    bool rounds_up, counts_padding;
} PoolRecord;

/* Refuses a tensor that is not contiguous. */
Status pool_record_add(LogRecord *record, const PoolRecord *pool, Error *error);

/* Whether the strides are those of a packed row-major tensor, or there are none. */
bool tensor_is_contiguous(Value shape, Value strides);
