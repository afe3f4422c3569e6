/* Rank 0's part of a run: the result, the dealer, and the decision to stop. */
#ifndef HIPSWEEP_DIST_COORDINATOR_H
#define HIPSWEEP_DIST_COORDINATOR_H

#include "dist/device_group.h"
#include "dist/executor.h"

typedef struct {
    const char *path;
    OutputMode mode;
    SearchOptions search;
    Timer timer; /* TIMER_COUNT: by calibration */
    CacheMode cache;
    int64_t cache_bytes; /* replaces the devices' own figure, if not 0 */
    bool measures_roofs;
    double started_s;
    double time_limit_s;
    double timeout_s;
    double compile_timeout_s;
    bool retries[OUTCOME_COUNT];
    const char *command;
    const char *exec_line;
    const Results *finals_from; /* or NULL */
} TuningOptions;

typedef struct Tuning Tuning;

/* Checks everything, takes the output and makes the first deal. The arguments must outlive it.
 * tuning_free is due whatever it returns. */
Status tuning_start(Crew *crew, const Sweep *sweep, const TuningOptions *options, Tuning **result,
                    Error *error);
/* Sends the ranks their tasks, and never stops the run. */
void tuning_deal(Tuning *tuning);
/* Every rank calls it before the first task, with `tuning` NULL on all but 0. One GPU of each model
 * that has work and no roofs yet measures them. Whatever goes wrong costs only roofs. */
void tuning_measure_roofs(Tuning *tuning, Crew *crew, const RankOptions *options,
                          CompilePool *compilers);
/* Takes one note of a rank's, whose kind has been read. */
void tuning_hear(Tuning *tuning, size_t rank, NoteKind kind, WireReader *in);
/* Deals, journals and, when the run ends, writes the result. Never waits for a rank. */
void tuning_step(Tuning *tuning);
/* Stops the run, and waits for no goodbye from that rank. */
void tuning_lose_rank(Tuning *tuning, size_t rank);
/* The ranks have been told to stop. */
bool tuning_is_stopping(const Tuning *tuning);
/* The result is written, and every rank has said goodbye. */
bool tuning_is_over(const Tuning *tuning);

/* Once it is over: the run's status. */
Status tuning_status(const Tuning *tuning, Error *error);
const Results *tuning_results(const Tuning *tuning);
/* Accepts NULL. */
void tuning_free(Tuning *tuning);

#endif
