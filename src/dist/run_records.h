/* The records with which a run starts: its own, its GPUs' and its cases'. */
#pragma once

#include "dist/coordinator.h"

/* Sets the coordinator's `run` and `devices` too. The trials of a case that the sweep has redefined
 * are superseded; a case that it merely lacks stays as it is. */
Status run_records_add(Coordinator *coordinator, Error *error);
/* The sweep's cases from position `first` on. */
void run_records_add_cases(Output *output, const Sweep *sweep, size_t first);
