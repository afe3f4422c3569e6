/* Any input that a command takes, recognised by its content. */
#ifndef HIPSWEEP_FORMATS_INPUT_H
#define HIPSWEEP_FORMATS_INPUT_H

#include "plan/sweep.h"

/* Starts the sweep, reads every path ("-" is standard input) and finishes it; sweep_free is due
 * whatever it returns. Says on standard error what it skipped. `arch` settles what logs leave open
 * (which fp8 they mean), and may be "". */
Status input_load(const Texts *paths, const SweepOptions *options, const char *arch, Sweep *sweep,
                  Error *error);

#endif
