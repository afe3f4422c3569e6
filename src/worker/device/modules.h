/* Binaries loaded on the device, kept by key: most serve many trials. */
#pragma once

#include "worker/backend.h"

/* The function stays valid until modules_trim. */
Status modules_find(const Digest *key, Bytes binary, const char *entry, Function **function,
                    FunctionResources *resources, Error *error);
/* Unloads the least recently used, until `max` are left. */
void modules_trim(size_t max);
