/* The event loop of a rank. */
#ifndef HIPSWEEP_CLUSTER_LOOP_H
#define HIPSWEEP_CLUSTER_LOOP_H

#include "cluster/rank.h"
#include "cluster/tuning.h"

/* Measures the roofs, and works until the run is over. `tuning` is NULL on every rank but 0. */
void loop_run(Crew *crew, const RankOptions *options, Tuning *tuning);

#endif
