/* Help text on standard output. */
#ifndef HIPSWEEP_CLI_WRAP_H
#define HIPSWEEP_CLI_WRAP_H

/* Goes on from `column` and ends the line. Each line of the text starts at `indent` or later. */
void wrap_print(const char *text, int column, int indent);

#endif
