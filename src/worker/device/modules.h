/* Binaries loaded on the device, kept by key: most serve many trials. */
#pragma once

#include "worker/backend.h"

/* The function stays valid until modules_trim. */
Status modules_find(const Digest *key, Bytes binary, const char *entry, Function **function,
                    FunctionResources *resources, Error *error);
/* Unloads the least recently used, until `max` are left. */
void modules_trim(size_t max);

/* Compiles and loads a file of kernels/support. The caller unloads it. */
Status modules_load_builtin(const char *path, const char *arch, Module **module, Error *error);
