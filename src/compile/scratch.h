/* The node-local folder that a process compiles in. It exists only while the process needs it. */
#pragma once

#include "util/error.h"

/* Makes it, and points TMPDIR at it until scratch_leave, so that a compiler's own files go there
 * too. If SIGHUP ends the process meanwhile, it is removed first. */
Status scratch_enter(const char **folder, Error *error);
void scratch_leave(void);

/* Removes the folders of this user's processes that were killed on this node. */
void scratch_sweep(void);
