/* Any input that a command takes, recognised by its content. */
#pragma once

#include "sweep/sweep.h"

#include <stdio.h>

/* Starts the sweep, reads every path ("-" is standard input) and finishes it; sweep_free is due
 * whatever it returns. Says on standard error what it skipped. `arch` settles what logs leave open
 * (which fp8 they mean), and may be "". */
Status input_load(const StringList *paths, const SweepOptions *options, const char *arch,
                  Sweep *sweep, Error *error);

typedef struct {
    const char *arch;
    FILE *skipped;  /* gets "FILE:LINE: reason" for every skipped line; may be NULL */
    bool has_names; /* set: an input could name its cases */
    bool has_logs;  /* set: an input was a log or a grid */
    const YamlNode
        *made_sweep; /* the last input that was turned into a sweep's document, or NULL */
} ImportOptions;

/* The same, for the commands that convert their inputs. */
Status input_take(const StringList *paths, const SweepOptions *options, ImportOptions *import,
                  Sweep *sweep, Error *error);
