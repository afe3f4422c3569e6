/* Which files hipsweep has written, so that a command can tell its own earlier output from a file
 * that it must not replace. Most formats have no room for a signature, so the history is kept
 * apart, in $XDG_STATE_HOME/hipsweep/outputs. Losing it only makes commands ask for --overwrite. */
#pragma once

#include "util/buf.h"

typedef struct {
    const char *command; /* such as "export --to header" */
    /* Text in the first line of all its outputs, or NULL. It identifies a file that the history
     * does not know, such as one from another machine. */
    const char *signature;
} Producer;

/* STATUS_BAD_INPUT if `path` holds anything but the producer's own output, as it was written. */
Status output_history_check(const char *path, const Producer *producer, Error *error);
/* Whether output_history_add has been given these. */
bool output_history_has(const char *path, const Producer *producer, Bytes content);
bool output_has_signature(const char *path, const char *signature);
/* Call it before the file is written, so that a kill between the two leaves no unknown file. */
void output_history_add(const char *path, const Producer *producer, Bytes content);
