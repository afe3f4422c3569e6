/* NAME.progress, through which a running job tells `report` on any host how far it is. Nothing else
 * depends on it, so a failure to write it is ignored. */
#pragma once

#include "results/progress.h"

/* Both are for the owner of the result at `path`, and leave alone a file that is not of this kind.
 */
void progress_file_write(const char *path, const RunProgress *progress);
void progress_file_remove(const char *path);

typedef enum {
    RUN_IS_OVER,     /* or suspended: its owner shows no sign of life */
    RUN_IS_STARTING, /* it lives, but has not said how far it is */
    RUN_IS_WORKING,  /* `progress` is set */
} RunState;

/* An owner on another host is watched for its heartbeat, for a few seconds at most. */
RunState progress_file_read(Arena *arena, const char *path, RunProgress *progress);
