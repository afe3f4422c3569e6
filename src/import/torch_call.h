/* The arguments of one call in a PyTorch trace, by their positions in the operator's schema. */
#pragma once

#include "import/record.h"
#include "util/yaml.h"

/* A getter that meets a value it cannot read sets the fault of `faults`, and returns a harmless
 * one. So a reader takes all that it needs and checks once. */
typedef struct {
    LogRecord *record;
    const char *name;
    bool is_in_linear;
    const YamlNode *dims, *strides, *types, *values;
    LogFields faults;
} TorchCall;

typedef struct {
    Value shape;
    Value strides; /* empty if the trace has none */
    Dtype type;
} TorchTensor;

bool torch_is_tensor(const TorchCall *call, size_t position);
/* Its rank is in the range, even after a fault. */
TorchTensor torch_tensor(TorchCall *call, size_t position, size_t min_rank, size_t max_rank);
/* The text of a scalar or a list; "" for None, and where the trace has no values. */
const char *torch_text(const TorchCall *call, size_t position);
double torch_real(TorchCall *call, size_t position, double fallback);
/* A ScalarType. */
Dtype torch_type(TorchCall *call, size_t position, Dtype fallback);

/* These must have a value. A truth value is 0 or 1. */
int64_t torch_int(TorchCall *call, size_t position);
Value torch_list(TorchCall *call, size_t position);
/* A value for each of `count` axes, where a list of one serves all. */
void torch_axes(TorchCall *call, size_t position, size_t count, int64_t *values);

Status torch_check(TorchCall *call, Error *error);
