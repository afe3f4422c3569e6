/* Checks, before any work, a file that will be written by rename. */
#ifndef HIPSWEEP_CLI_OUTPUT_PATH_H
#define HIPSWEEP_CLI_OUTPUT_PATH_H

#include "base/mem.h"

/* `input` is a file that it must not be, or NULL. */
Status output_path_check(Arena *arena, const char *path, const char *input, Error *error);

#endif
