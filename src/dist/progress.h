/* How far a run is, on standard error: a bar on a terminal, a line now and then in a batch log. */
#ifndef HIPSWEEP_DIST_PROGRESS_H
#define HIPSWEEP_DIST_PROGRESS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t cases;
    size_t cases_done;
    size_t trials;
    size_t trials_done;
    size_t failures;
    double work; /* in any unit that is proportional to time */
    double work_done;
} ProgressCounts;

typedef struct {
    bool on_terminal;
    bool bar_is_shown;
    double started_s;
    double next_s;
} Progress;

Progress progress_start(bool on_terminal);
bool progress_is_due(const Progress *progress);
void progress_show(Progress *progress, const ProgressCounts *counts);
/* Takes the bar away, before anything else is printed. */
void progress_clear(Progress *progress);

#endif
