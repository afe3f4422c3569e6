/* The event loop of a rank: it receives packets, and steps its executor, the teams that it leads
 * and the coordinator. */
#pragma once

#include "dist/coordinator.h"

/* Works until the run is over. Only rank 0 has a `coordinator`. */
void loop_run(Topology *topology, const ExecutorOptions *options, Coordinator *coordinator);
