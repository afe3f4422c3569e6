/* Where tasks run. Rank 0 keeps a queue for each rank, fills the queues by a first partition, and
 * sends tasks a little ahead of need, so that ranks compile ahead. Idle ranks then steal work.
 * The scheduler only writes and reads messages; its caller carries them. */
#pragma once

#include "scheduler/messages.h"
#include "tune/device_group.h"

typedef struct Scheduler Scheduler;

/* Takes the bytes over and leaves `packet` empty. Packets to one rank must keep their order. */
typedef void SendFunction(void *transport, size_t rank, Buf *packet);

typedef struct {
    bool is_retired;
    const Case *c; /* that it works on; NULL if it has no task */
    size_t results;
} RankActivity;

Scheduler *scheduler_start(const DeviceGroups *groups, SendFunction *send, void *transport);
/* Takes a MSG_RESULT, MSG_CASE_DONE or MSG_RETURNED, whose kind has been read. */
void scheduler_on_message(Scheduler *scheduler, size_t rank, MsgKind kind, WireReader *in);
/* Gives a rank's tasks to the others. `running` is the one that may have broken its GPU, or -1. */
void scheduler_retire(Scheduler *scheduler, size_t rank, int64_t running);
/* Gives, once each, the ranks that it has retired because their GPUs fail where others do not. What
 * they measured has been superseded. The reason lasts as long as the scheduler. */
bool scheduler_take_sick(Scheduler *scheduler, size_t *rank, const char **reason);
/* Places and sends the tasks that are due. */
Status scheduler_step(Scheduler *scheduler, Error *error);

/* Nothing is left that a rank could do. */
bool scheduler_is_idle(const Scheduler *scheduler);
const DeviceGroups *scheduler_groups(const Scheduler *scheduler);
/* `tuner` counts through the tuners of all groups, in order. */
CaseProgress scheduler_case_progress(const Scheduler *scheduler, size_t tuner);
RankActivity scheduler_rank_activity(const Scheduler *scheduler, size_t rank);
size_t scheduler_failures(const Scheduler *scheduler);
/* Accepts NULL. */
void scheduler_free(Scheduler *scheduler);
