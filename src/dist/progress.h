/* How far a run is, on standard error: a bar on a terminal, a line now and then in a batch log. */
#pragma once

#include "results/progress.h"
#include "scheduler/scheduler.h"

typedef struct {
    bool on_terminal;
    bool bar_is_shown;
    double started_s;
    double next_update_s;
    double next_line_s;
    RunProgress run;
    TimeLeft *estimators; /* by group */
    double *heard_s;      /* by rank: when it last had a new result */
} Progress;

Progress progress_start(bool on_terminal);
void progress_show_if_due(Progress *progress, const Scheduler *scheduler);
/* Takes the bar away, before anything else is printed. */
void progress_clear(Progress *progress);
