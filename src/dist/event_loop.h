/* The event loop of a rank. */
#ifndef HIPSWEEP_DIST_EVENT_LOOP_H
#define HIPSWEEP_DIST_EVENT_LOOP_H

#include "dist/coordinator.h"
#include "dist/executor.h"

/* Measures the roofs, and works until the run is over. `tuning` is NULL on every rank but 0. */
void loop_run(Crew *crew, const RankOptions *options, Tuning *tuning);

#endif
