/* Work stealing. An idle rank takes half the tasks of the busiest rank of its GPU model: first of
 * those that have not been sent, and then, by MSG_STEAL, of those that were sent and have not
 * started. A case is split only when it is the last one. Baseline checks never move. */
#pragma once

#include "scheduler/rank_queues.h"

void steal_for_idle_ranks(RankQueues *queues, const DeviceGroup *group);
/* Shares the tasks of a MSG_RETURNED among the idle ranks. */
void steal_on_returned(RankQueues *queues, size_t rank, WireReader *in);
