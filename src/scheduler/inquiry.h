/* Finds out whether a failure is the candidate's or the GPU's. The result that has the failure is
 * held back, and its task stays open, while other GPUs of the model run probes of the candidate:
 *
 * 1. Other GPUs try it, one after another. If they fail too, the failure is confirmed.
 * 2. If one of them passes, the failure is contested. The GPUs that failed and some that did not
 *    then run it in rounds, each with many launches. A racy kernel soon fails on the others as
 *    well, and is confirmed. A sick GPU goes on failing alone, until evidence.h condemns it.
 *
 * A failure that no other GPU shares is dropped, and its task is run again on another GPU. */
#pragma once

#include "scheduler/rank_queues.h"

/* Takes the RESULT_DONE of a task, and records it once its failures, if any, are settled. */
void inquiry_on_result(RankQueues *queues, size_t id, size_t rank, const TaskResult *result);
/* Takes a probe's result, or NULL if it could not be run. */
void inquiry_on_probe(RankQueues *queues, size_t id, const TaskResult *result);
/* Takes a rank's first refusal of a case. If its reference failed, rounds are held on that too. */
void inquiry_on_refusal(RankQueues *queues, CaseSchedule *schedule, size_t rank,
                        const Measurement *why);
/* Releases the results of a retired rank that wait for their turn. */
void inquiry_on_retired(RankQueues *queues, size_t rank);
