/* The names in PyTorch's TunableOp files. */
#ifndef HIPSWEEP_FORMATS_TUNABLEOP_H
#define HIPSWEEP_FORMATS_TUNABLEOP_H

#include "base/dtype.h"

/* NULL for a type that PyTorch does not tune. */
const char *tunableop_type_name(Dtype type);

#endif
