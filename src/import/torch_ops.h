/* The operators of a PyTorch trace that hipsweep knows, and the problems that their calls give. */
#pragma once

#include "import/torch_call.h"

typedef enum { TORCH_GEMM, TORCH_CONV, TORCH_POOL, TORCH_LOGSUMEXP } TorchFamily;

typedef struct {
    const char *name;
    TorchFamily family;
    int depth; /* greater than that of the operators that call it */
    Status (*read)(TorchCall *call, Error *error);
    const char *reason; /* for skipping it, where it has no `read` */
} TorchOp;

/* NULL for an operator of no interest. */
const TorchOp *torch_find_op(const char *name);

/* An InputFormat's `read`, for the JSON text [NAME, IS_IN_LINEAR, DIMS, STRIDES, TYPES, VALUES].
 * The last four are the event's lists, each with an item for each argument, or else empty. */
Status torch_read_call(LogRecord *record, char *text, Error *error);
