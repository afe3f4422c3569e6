/* Reading a command line by a command's tables, and printing its help from them. */
#ifndef HIPSWEEP_CLI_ARGS_H
#define HIPSWEEP_CLI_ARGS_H

#include "cli/command.h"

/* Fills `operands` and `options` from the words after the command's name. With --help among them,
 * sets `*wants_help` and checks no further. */
Status args_parse(const Command *command, Args *args, bool *wants_help, Error *error);
void args_print_help(const Command *command);
/* Prints wrapped text from the cursor's `column` on, indenting each line to `indent`. */
void wrap_print(const char *text, int column, int indent);

#endif
