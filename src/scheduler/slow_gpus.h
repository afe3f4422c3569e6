/* A slow GPU ranks finalists rightly, but the times of its finals are not those that users will
 * see, and would pass for regressions. Which GPUs are slow is known best when all other work is
 * done, so their finals are then held again on the others. */
#pragma once

#include "scheduler/rank_queues.h"

/* For a scheduler that has no task left. The slow ranks steal no work from then on. */
void slow_gpus_repeat_finals(RankQueues *queues, const DeviceGroups *groups,
                             CaseSchedule *schedules, size_t count);
/* Marks the ranks that seem slow so far, so that the time left can count their finals twice. It
 * looks at every trial. */
void slow_gpus_foresee(RankQueues *queues, const DeviceGroups *groups);
