/* How far a run is: a bar on a terminal or a line now and then in a batch log, and a file for
 * `report`. */
#pragma once

#include "results/progress.h"
#include "scheduler/scheduler.h"

typedef struct {
    bool on_terminal;
    bool bar_is_shown;
    double started_s;
    double next_update_s;
    double next_file_s;
    double next_line_s;
    RunProgress run;
    TimeLeft *estimators; /* by GPU model */
    double *heard_s;      /* by rank: when it last had a new result */
} Progress;

typedef struct {
    const CaseProgress *cases;
    size_t case_count;
    size_t ranks; /* that still work on them */
} ModelProgress;

/* The run at one moment. Its numbers of models and ranks never change. */
typedef struct {
    Arena *arena;     /* lasts as long as the Progress */
    const char *path; /* of the result; NULL writes no file */
    Load load;
    const ModelProgress *models;
    size_t model_count;
    const RankInfo *ranks;
    const RankActivity *activities; /* by rank */
    size_t rank_count;
    size_t failures;
} RunView;

Progress progress_start(bool on_terminal);
bool progress_is_due(const Progress *progress);
void progress_show(Progress *progress, const RunView *view);
/* The two above, for a run that has one scheduler. */
void progress_show_if_due(Progress *progress, const Scheduler *scheduler);
/* Takes the bar away, before anything else is printed. */
void progress_clear(Progress *progress);
