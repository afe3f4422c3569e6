/* The event loop of a rank. */
#ifndef HIPSWEEP_DIST_EVENT_LOOP_H
#define HIPSWEEP_DIST_EVENT_LOOP_H

#include "dist/coordinator.h"
#include "dist/executor.h"

/* Measures the roofs, and works until the run is over. `coordinator` is NULL on every rank but 0.
 */
void loop_run(Topology *topology, const ExecutorOptions *options, Coordinator *coordinator);

#endif
