/* Which other GPUs are asked about a failure. Ranks that share a GPU count as one. */
#pragma once

#include "scheduler/rank_queues.h"

/* The rank is not retired, nor about to be. */
bool witness_is_trusted(const RankQueues *queues, size_t rank);
void witness_keep_trusted(const RankQueues *queues, Ids *ranks);
/* Whether one of `ranks` is on the same GPU as `rank`. */
bool witness_is_among(const RankQueues *queues, const Ids *ranks, size_t rank);
/* A rank that can take the case, on neither the GPU of `failed` nor one of `avoided`, and on
 * another node if possible; else NO_RANK. A case gets the same ranks for the same `turn`, so that
 * few GPUs have to load it. */
size_t witness_find(const RankQueues *queues, const CaseSchedule *schedule, size_t failed,
                    const Ids *avoided, size_t turn);
/* The account that all the ranks of a GPU share. */
GpuAccount *witness_account(const RankQueues *queues, size_t rank);
