/* Where tasks run. Rank 0 keeps a queue for each rank and sends from it a little ahead of need, so
 * that ranks compile ahead. A rank that runs dry takes from the busiest rank of its GPU model: from
 * its queue, or else from what it has been sent and has not started. */
#ifndef HIPSWEEP_DIST_SCHEDULER_H
#define HIPSWEEP_DIST_SCHEDULER_H

#include "dist/device_group.h"
#include "dist/progress.h"

typedef struct Scheduler Scheduler;

Scheduler *scheduler_start(Comm *comm, const DeviceGroups *groups);
/* Takes a MSG_RESULT, MSG_CASE_DONE or MSG_RETURNED, whose kind has been read. */
void scheduler_on_message(Scheduler *scheduler, size_t rank, MsgKind kind, WireReader *in);
/* Deals a rank's work again. `running` is the task that may have cost it its GPU, or -1. */
void scheduler_retire(Scheduler *scheduler, size_t rank, int64_t running);
/* Deals and sends what is due; the first call makes the first deal. */
Status scheduler_step(Scheduler *scheduler, Error *error);

/* Nothing is left that a rank could do. */
bool scheduler_is_idle(const Scheduler *scheduler);
ProgressCounts scheduler_progress(const Scheduler *scheduler);
/* Accepts NULL. */
void scheduler_free(Scheduler *scheduler);

#endif
