/* The HDF5 files of `exec`: a dataset of reals for each tensor, by name and in memory order. */
#pragma once

#include "ops/op.h"

/* Fills `data`, which has an entry for each tensor, with the case's inputs rounded to their types.
 * Other datasets are passed over. */
Status tensor_file_read(Arena *arena, const char *path, const Case *c, Bytes *data, Error *error);
/* The bytes of a file that holds each tensor that has data, as f64. The caller frees `image`. */
Status tensor_file_make(const Tensors *tensors, const Bytes *data, Buf *image, Error *error);
