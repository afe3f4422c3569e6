/* Where one team's tasks run. Its leader keeps a queue for each rank, fills the queues by a first
 * partition, and sends tasks a little ahead of need, so that ranks compile ahead. Idle ranks then
 * steal work. The scheduler only writes and reads messages; its caller carries them. */
#pragma once

#include "scheduler/messages.h"
#include "tune/device_group.h"

typedef struct Scheduler Scheduler;

/* Takes the bytes over and leaves `packet` empty. Packets to one rank must keep their order. */
typedef void SendFunction(void *transport, size_t rank, Buf *packet);

typedef struct {
    bool is_retired; /* or has left the team */
    const Case *c;   /* that it works on; NULL if it has no task */
    size_t results;
} RankActivity;

/* What decides whether a team gets more ranks, or gives some up. */
typedef struct {
    bool has_tasks;
    bool lacks_witness; /* it would try a failure again if it had a second rank */
    size_t spare_tasks; /* those that wait behind another, or for a rank */
    VEC(size_t) idle;   /* ranks */
} TeamLoad;

/* `groups` has one group, which is the team. */
Scheduler *scheduler_start(DeviceGroups *groups, SendFunction *send, void *transport);
/* Takes a MSG_RESULT, MSG_CASE_DONE or MSG_RETURNED, whose kind has been read. */
void scheduler_on_message(Scheduler *scheduler, size_t rank, MsgKind kind, WireReader *in);
/* Takes in a rank that holds no tasks and no sources, and whose RankInfo is set. */
void scheduler_add_rank(Scheduler *scheduler, size_t rank);
/* Gives a rank's tasks to the others. `running` is the one that may have broken its GPU, or -1. */
void scheduler_retire(Scheduler *scheduler, size_t rank, int64_t running);
/* For a GPU that another team has found sick: retires it, and has its work done again. */
void scheduler_discard_rank(Scheduler *scheduler, size_t rank);
/* Gives, once each, the ranks that it has retired because their GPUs fail where others do not. What
 * they measured has been superseded. The reason lasts as long as the scheduler. */
bool scheduler_take_sick(Scheduler *scheduler, size_t *rank, const char **reason);
/* Places and sends the tasks that are due. */
Status scheduler_step(Scheduler *scheduler, Error *error);

/* Nothing is left that a rank could do. */
bool scheduler_is_idle(const Scheduler *scheduler);
/* `idle` grows on the heap. */
void scheduler_load(const Scheduler *scheduler, TeamLoad *load);
const DeviceGroups *scheduler_groups(const Scheduler *scheduler);
CaseProgress scheduler_case_progress(const Scheduler *scheduler, size_t tuner);
RankActivity scheduler_rank_activity(const Scheduler *scheduler, size_t rank);
size_t scheduler_failures(const Scheduler *scheduler);
/* Accepts NULL. */
void scheduler_free(Scheduler *scheduler);
