/* The scheduler's private state: which task waits for which rank. */
#pragma once

#include "scheduler/evidence.h"
#include "scheduler/messages.h"
#include "scheduler/partition.h"
#include "tune/device_group.h"
#include "tune/second_opinion.h"

#define NO_RANK SIZE_MAX

/* A task is blamed once so many GPUs have stopped working while they ran it. */
enum { MAX_LOST_GPUS = 2 };

typedef VEC(size_t) Ids;
typedef struct Inquiry Inquiry;

typedef struct {
    size_t rank;
    Measurement why;
} FailedReference;

/* What the scheduler knows of one tuner. */
typedef struct {
    CaseTuner *tuner;
    const DeviceGroup *group;
    size_t index;
    PartitionItem partition;
    size_t assigned; /* tasks placed by the partition */
    double guess_s;  /* for a trial, before any has run */
    double spent_s;
    double trials_s; /* the part of that which went to trials */
    size_t measured; /* how many they were */
    double best_us;  /* 0 until a candidate verifies */
    size_t results;
    size_t last_rank; /* of the latest result */
    size_t able_rank; /* one that has verified a candidate */
    Ids refusers;     /* ranks that cannot load the case */
    bool is_dirty;
    int lost_workers; /* in tasks with several entrants */

    /* For its inquiries. */
    double longest_pass_s; /* of any task */
    size_t confirmed;      /* failures */
    size_t dropped;
    bool has_unknown_witnesses;             /* it has records of an earlier leader */
    Ids witnesses;                          /* the ranks that a confirmed failure rests on */
    VEC(FailedReference) failed_references; /* that have no inquiry yet */
} CaseSchedule;

/* A task that has not ended. Its id is its position among the slots. */
typedef struct {
    Task task;
    CaseSchedule *schedule;
    int lost_gpus;     /* those that failed while they ran it */
    size_t refusals;   /* the GPUs that lacked memory for it; it is not stolen from the next one */
    Inquiry *inquiry;  /* into its failures, once it has had one; it is then not stolen */
    Inquiry *probe_of; /* if it is a probe, of which its tuner knows nothing */
} TaskSlot;

/* What is held against one GPU. */
typedef struct {
    GpuEvidence evidence;
    size_t contests;      /* its failures that are being tried in rounds */
    Ids waiting;          /* the tasks whose failures wait for their turn */
    const char *sickness; /* why it is retired, once the evidence is enough; else NULL */
} GpuAccount;

typedef struct {
    const DeviceGroup *group; /* NULL if the rank is retired, or is not in the team */
    Ids waiting;              /* the ids before `next` have been sent */
    size_t next;
    Ids urgent; /* to be sent at once */
    Ids sent;   /* and without a result yet */
    size_t results;
    const CaseSchedule *latest; /* of its latest result */
    Sources sources;
    Buf outbox;
    bool awaits_stolen;        /* MSG_STEAL has not been answered */
    bool has_nothing_to_spare; /* until its next result */
    bool awaits_ack;
    bool seems_slow;
    bool is_slow;       /* see slow_gpus.h */
    GpuAccount account; /* used only in the first rank of each GPU */
} RankQueue;

typedef struct {
    Arena arena;      /* for what lasts as long as the scheduler */
    RankQueue *items; /* by rank */
    const RankInfo *ranks;
    size_t count;
    size_t working; /* the ranks that take tasks */
    VEC(TaskSlot) slots;
    Ids free_slots;
    Ids parked;                /* tasks that wait for the team to get a rank */
    VEC(CaseSchedule *) dirty; /* those whose tuners may have new tasks */
    Ids sick;                  /* ranks whose GPUs are to be retired */
    size_t failures;
    bool lacks_witness; /* a failure stands unconfirmed, because the team had no other rank */
    bool changed;
} RankQueues;

bool ids_have(const Ids *ids, size_t id);
bool ids_remove(Ids *ids, size_t id);
/* Moves the waiting tasks from position `start` on to the end of `to`. */
void queue_cut(RankQueue *queue, size_t start, Ids *to);
/* The tasks that the rank has, sent or not. */
size_t queue_load(const RankQueue *queue);

size_t queues_add_task(RankQueues *queues, CaseSchedule *schedule, Task task);
/* Frees the task and its id, and marks its case dirty. */
void queues_remove_task(RankQueues *queues, size_t id);
/* Gives the result to the task's tuner, and removes the task. */
void queues_record(RankQueues *queues, size_t id, size_t rank, const TaskResult *result);
void queues_mark_dirty(RankQueues *queues, CaseSchedule *schedule);

/* Whether only `task.rank` may run it. */
bool slot_is_pinned(const TaskSlot *slot);
bool queues_can_take(const RankQueues *queues, const CaseSchedule *schedule, size_t rank);
/* `preferred` if it can take the case, else another rank of its group that can, else NO_RANK. */
size_t queues_find_taker(const RankQueues *queues, const CaseSchedule *schedule, size_t preferred);
/* A task that is of no more use is cancelled. It is parked while the team has no rank. If no rank
 * can load its case, it is dropped but stays open in its tuner, so that the run is not complete. */
void queues_place(RankQueues *queues, size_t id, size_t preferred, bool urgent);
/* Retires the rank, and returns all its tasks in a heap-grown list. */
Ids queues_vacate(RankQueues *queues, size_t rank);
void queues_free(RankQueues *queues);
