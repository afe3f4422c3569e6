/* The event loop of a rank: it receives messages, and steps its executor and the coordinator. */
#pragma once

#include "dist/coordinator.h"

/* Measures the roofs, then works until the run is over. Only rank 0 has a `coordinator`. */
void loop_run(Topology *topology, const ExecutorOptions *options, Coordinator *coordinator);
