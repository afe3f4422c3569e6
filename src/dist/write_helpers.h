/* When a run ends, some of its ranks help rank 0 to write the result, by ranking the cases and
 * compressing their rows. store/write_jobs.h describes that work. */
#pragma once

#include "dist/comm.h"
#include "store/result_writer.h"

/* For rank 0, once all other ranks have left their event loops or are lost. */
WriteHelpers write_helpers_of(Comm *comm);
/* Collective, and the first such call after the event loop. Helpers stay in it, and do jobs, until
 * rank 0 has called it too. */
void write_helpers_serve(Comm *comm);
