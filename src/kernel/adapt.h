/* A source that was written for hipcc or nvcc, made fit for a worker: without its host code, and
 * with files of kernels/common/compat for the headers that the worker's compiler lacks. The key of
 * a program is always that of the source as it was written. */
#pragma once

#include "core/call.h"

/* False if there is nothing to change. With `is_offline` the result is for hipcc or nvcc, which
 * have the standard headers. */
bool source_adapt(Arena *arena, const Program *program, const char *backend, bool is_offline,
                  Source *adapted);
