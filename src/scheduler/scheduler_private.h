/* What scheduler.c and membership.c share. */
#pragma once

#include "scheduler/rank_queues.h"
#include "scheduler/scheduler.h"

struct Scheduler {
    SendFunction *send;
    void *transport;
    const DeviceGroups *groups;
    DeviceGroup *group; /* its ranks are all that have ever been in the team */
    RankQueues queues;
    VEC(CaseSchedule) schedules;
    Tuners finished; /* those that have a baseline */
    CaseSchedule
        *compared; /* the case whose baseline every GPU times; NULL until one has finished */
    bool has_judged_speeds; /* since a rank last joined, or a case was last opened again */
    size_t cases_ended;
    size_t next_foresight; /* in cases ended, and ever further apart */
    Ids unreported;        /* for scheduler_take_sick */
};

/* For a failure that needs no second opinion. */
void scheduler_record_failure(Scheduler *scheduler, size_t id, size_t rank, Outcome outcome,
                              const char *reason);
/* Ranks that tune whole cases would never time the same thing, and so could not be compared. This
 * has the rank time the baseline of `compared`. */
void scheduler_compare_gpu(Scheduler *scheduler, size_t rank);
/* Retires every rank of each GPU that an inquiry has found sick. */
void scheduler_retire_sick(Scheduler *scheduler);
