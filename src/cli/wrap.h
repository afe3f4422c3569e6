/* Help text on standard output. */
#ifndef HIPSWEEP_CLI_WRAP_H
#define HIPSWEEP_CLI_WRAP_H

/* Prints wrapped text from the cursor's `column` on, indenting each line to `indent`. */
void wrap_print(const char *text, int column, int indent);

#endif
