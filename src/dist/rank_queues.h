/* The scheduler's table: which task waits for which rank. Private to dealer.c and seats.c. */
#ifndef HIPSWEEP_DIST_RANK_QUEUES_H
#define HIPSWEEP_DIST_RANK_QUEUES_H

#include "dist/device_group.h"
#include "scheduler/partition.h"

#define NO_RANK SIZE_MAX

typedef VEC(size_t) Ids;

/* The scheduler's notes on a contest. */
typedef struct {
    CaseTuner *tuner;
    const DeviceGroup *group;
    size_t index;
    PartitionItem partition;
    size_t assigned;
    double guess_s; /* a trial, before any is known */
    double spent_s;
    double best_us; /* 0 until one verifies */
    size_t reports;
    size_t reporter;  /* of the latest report */
    size_t able_rank; /* one that has verified a candidate */
    Ids refusers;     /* ranks that cannot load the case */
    bool has_hints;
    bool is_dirty;
} CaseSchedule;

/* A task that is out. Its id is its place among the cards. */
typedef struct {
    Task task;
    CaseSchedule *schedule;
    int casualties;  /* the GPUs that failed with it in hand */
    size_t refusals; /* the GPUs that lacked room for it; it is not taken from the next one */
} TaskSlot;

typedef struct {
    const DeviceGroup *group; /* NULL if it has no GPU or is retired */
    Ids waiting;              /* the ids before `next` have been sent */
    size_t next;
    Ids urgent; /* to be sent at once */
    Ids held;   /* sent, and not yet reported */
    Sources sources;
    Buf outbox;
    bool awaits_stolen;
    bool has_nothing_to_spare; /* until its next report */
    bool awaits_ack;
} RankQueue;

typedef struct {
    RankQueue *items; /* by rank */
    size_t count;
    VEC(TaskSlot) slots;
    Ids free_slots;
    VEC(CaseSchedule *) dirty; /* the contests that have something to answer */
    bool changed;
} RankQueues;

bool ids_have(const Ids *ids, size_t id);
bool ids_remove(Ids *ids, size_t id);

size_t queues_add_task(RankQueues *queues, CaseSchedule *schedule, Task task);
/* Frees the id, and gives the card's contest news. */
TaskSlot queues_take_task(RankQueues *queues, size_t id);
void queues_mark_dirty(RankQueues *queues, CaseSchedule *schedule);

bool queues_can_take(const RankQueues *queues, const CaseSchedule *schedule, size_t rank);
/* `preferred` if it can take the case, else another rank of its pool that can; NO_RANK if none. */
size_t queues_find_taker(const RankQueues *queues, const CaseSchedule *schedule, size_t preferred);
/* A task that is of no more use is cancelled. One whose pool has lost its last GPU is dropped but
 * stays open in its contest, so that the run is not complete. */
void queues_place(RankQueues *queues, size_t id, size_t preferred, bool urgent);

/* Gives each idle rank of the pool half the queue of the busiest, or recalls tasks for it. */
void queues_balance(RankQueues *queues, const DeviceGroup *group);
/* Takes a MSG_RETURNED. */
void queues_on_returned(RankQueues *queues, size_t rank, WireReader *in);
/* Retires the rank, and returns all its tasks in a heap-grown list. */
Ids queues_vacate(RankQueues *queues, size_t rank);
void queues_free(RankQueues *queues);

#endif
