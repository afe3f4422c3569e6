/* The names in PyTorch's TunableOp files. */
#ifndef HIPSWEEP_IMPORT_FORMATS_TUNABLEOP_H
#define HIPSWEEP_IMPORT_FORMATS_TUNABLEOP_H

#include "core/dtype.h"

/* NULL for a type that PyTorch does not tune. */
const char *tunableop_type_name(Dtype type);

#endif
