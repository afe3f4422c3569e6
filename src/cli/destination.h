/* The files that a command is told to write. */
#pragma once

#include "cli/command.h"

/* Refuses the option's path if it is one of the command's inputs, a result, or named as a result's
 * side file. */
Status destination_check(const Args *args, const char *option, Error *error);
/* Refuses a result at `path` if any of its files is one of the command's inputs. */
Status destination_check_result(const Args *args, const char *path, Error *error);
/* Refuses, before any work, a path that cannot be written by rename. */
Status destination_check_writable(Arena *arena, const char *path, Error *error);
/* Replaces the file of --output, or prints where there is none. */
Status destination_write(const Args *args, const char *data, size_t size, Error *error);
