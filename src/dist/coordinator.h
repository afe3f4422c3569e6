/* Rank 0's part of a run: the result, the scheduler, and the decision to stop. */
#ifndef HIPSWEEP_DIST_COORDINATOR_H
#define HIPSWEEP_DIST_COORDINATOR_H

#include "dist/executor/executor.h"
#include "search/search.h"
#include "store/output.h"
#include "sweep/sweep.h"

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
} CoordinatorOptions;

typedef struct Coordinator Coordinator;

/* Checks everything, locks the output and starts the scheduler. The arguments must outlive it.
 * coordinator_free is due whatever it returns. */
Status coordinator_start(Topology *topology, const Sweep *sweep, const CoordinatorOptions *options,
                         Coordinator **result, Error *error);
/* Sends the ranks their tasks, and never stops the run. */
void coordinator_dispatch(Coordinator *coordinator);
/* Every rank calls it before the first task, with `coordinator` NULL on all but 0. One GPU of each
 * model that has work and no roofs yet measures them. Whatever goes wrong costs only roofs. */
void coordinator_measure_roofs(Coordinator *coordinator, Topology *topology,
                               const ExecutorOptions *options, CompilePool *compilers);
/* Takes one message from a rank, whose kind has been read. */
void coordinator_on_message(Coordinator *coordinator, size_t rank, MsgKind kind, WireReader *in);
/* Schedules, writes the journal and, when the run ends, writes the result. Never waits for a rank.
 */
void coordinator_step(Coordinator *coordinator);
/* Stops the run, and does not wait for that rank's MSG_EXIT. */
void coordinator_lose_rank(Coordinator *coordinator, size_t rank);
/* The ranks have been told to stop. */
bool coordinator_is_stopping(const Coordinator *coordinator);
/* The result is written, and every rank has exited. */
bool coordinator_is_over(const Coordinator *coordinator);

/* Once it is over: the run's status. */
Status coordinator_status(const Coordinator *coordinator, Error *error);
const Results *coordinator_results(const Coordinator *coordinator);
/* Accepts NULL. */
void coordinator_free(Coordinator *coordinator);

#endif
