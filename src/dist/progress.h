/* How far a run is: a bar on a terminal or a line now and then in a batch log, and a file for
 * `report`. */
#pragma once

#include "dist/teams.h"

typedef struct {
    const char *path;
    bool on_terminal;
    bool bar_is_shown;
    double started_s;
    double next_update_s;
    double next_file_s;
    double next_line_s;
    RunProgress run;
    double *heard_s; /* by rank: when it last had a new result */
} Progress;

/* `path` is the result's. */
Progress progress_start(const char *path, bool on_terminal);
void progress_show_if_due(Progress *progress, const Teams *teams);
/* Takes the bar away, before anything else is printed. */
void progress_clear(Progress *progress);
