/* Gzipped text, through the system's zlib. That is loaded when needed, so nothing links to it. */
#ifndef HIPSWEEP_BASE_GZIP_H
#define HIPSWEEP_BASE_GZIP_H

#include "base/mem.h"

/* A damaged file, or one that expands past `limit_bytes`, is STATUS_BAD_INPUT. */
Status gzip_read_text(const char *path, size_t limit_bytes, Arena *arena, const char **text,
                      Error *error);

#endif
