/* The -o of a command that writes one file. */
#ifndef HIPSWEEP_CLI_DESTINATION_H
#define HIPSWEEP_CLI_DESTINATION_H

#include "cli/command.h"

/* Refuses the option's path if it is one of the command's operands. */
Status destination_check(const Args *args, const char *option, Error *error);
/* Replaces the file of --output, or prints where there is none. */
Status destination_write(const Args *args, const char *data, size_t size, Error *error);

#endif
