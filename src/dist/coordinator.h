/* Rank 0's part of a run: the result, the scheduler, and the decision to stop. */
#pragma once

#include "dist/executor/executor.h"
#include "dist/progress.h"
#include "store/output.h"

typedef struct {
    ExecutorOptions executor;
    const char *path;
    OutputMode mode;
    SearchOptions search;
    Timer timer; /* TIMER_COUNT: by calibration */
    bool measures_roofs;
    bool retries[OUTCOME_COUNT];
    const char *command;
    const char *exec_line;
    const Results *finals_from; /* or NULL */
    const Results *reused;      /* or NULL */
} CoordinatorOptions;

typedef struct {
    Topology *topology;
    const CoordinatorOptions *options;
    Arena *arena;
    Results results;
    Output *output;
    RunContext run_context;
    DeviceGroups groups;
    Scheduler *scheduler;
    Progress progress;
    RunRecord run;
    DeviceRecord *devices; /* by rank */
    Buf roof_orders;       /* a rank and its timer, for each group that needs roofs */

    bool stopping; /* the ranks have been told to stop */
    double stopping_s;
    bool *has_exited; /* by rank: it has sent MSG_EXIT, or is lost */
    size_t exited;
    bool written;
    Status status; /* the first reason to stop early; once it is over, the run's status */
    Error error;
} Coordinator;

/* Checks everything, locks the output and starts the scheduler. The arguments must outlive it.
 * coordinator_free is due whatever it returns. */
Status coordinator_start(Topology *topology, const Sweep *sweep, const CoordinatorOptions *options,
                         Coordinator *coordinator, Error *error);
/* Sends the ranks their tasks, and never stops the run. */
void coordinator_dispatch(Coordinator *coordinator);
/* Every rank calls it before the first task, with `coordinator` NULL on all but 0. One GPU of each
 * model that has work and no roofs yet measures them. Whatever goes wrong costs only roofs. */
void coordinator_measure_roofs(Coordinator *coordinator, Topology *topology,
                               const ExecutorOptions *options, CompilePool *compilers);
/* Takes one message from a rank, whose kind has been read. */
void coordinator_on_message(Coordinator *coordinator, size_t rank, MsgKind kind, WireReader *in);
/* Leaves out the lost ranks, schedules, writes the journal and, when the run ends, writes the
 * result. Never waits. */
void coordinator_step(Coordinator *coordinator);
/* The result is written, and every rank has exited or is lost. */
bool coordinator_is_over(const Coordinator *coordinator);

/* Accepts a zeroed one. */
void coordinator_free(Coordinator *coordinator);
