/* The state of an inquiry, and the probes by which it reaches a verdict on one failure. inquiry.h
 * gives the whole picture. */
#pragma once

#include "scheduler/rank_queues.h"

/* A GPU's further failures wait, since they need no rounds if it turns out to be sick. */
enum { MAX_CONTESTS_PER_GPU = 3 };

typedef enum {
    VERDICT_OPEN,
    VERDICT_CONFIRMED,
    VERDICT_UNCONFIRMED, /* there is no other GPU to ask, so it stands */
    VERDICT_DROPPED,
} Verdict;

/* A failure of one candidate. It is remembered when the task is run again. */
typedef struct {
    const char *subject; /* tells it from the task's other candidates */
    Measurement measurement;
    Task probe;
    Ids failed; /* a rank for each GPU that it has failed on */
    Verdict verdict;
} Failure;

/* The probes of the first failure that is open. */
typedef struct {
    bool is_contested;
    bool has_turn; /* it counts among its GPU's contests */
    Ids unable;
    int rounds;
    int quiet_rounds;
    double quiet_s;
    /* The round under way. */
    size_t awaited;
    Ids answered;
    Ids failed;
    double longest_s;
} Hearing;

/* It lives in the arena of its task. */
struct Inquiry {
    size_t id;
    size_t rank; /* of the result */
    TaskResult result;
    VEC(Failure) failures;
    Hearing hearing;
    int repeats;
};

TaskSlot *inquiry_slot(const RankQueues *queues, const Inquiry *inquiry);
/* Valid until a task is added. */
Arena *inquiry_arena(const RankQueues *queues, const Inquiry *inquiry);
/* The first that has no verdict, or NULL. */
Failure *inquiry_open_failure(const Inquiry *inquiry);
/* Adds the rank to one of the inquiry's lists, unless its GPU is there. */
void inquiry_add_gpu(const RankQueues *queues, const Inquiry *inquiry, Ids *ranks, size_t rank);
/* As opposed to a case that does not fit in memory, or whose reference does not compile. */
bool refusal_blames_reference(const Measurement *why);

/* VERDICT_OPEN if it has sent further probes, or waits for its turn to. */
Verdict hearing_go_on(RankQueues *queues, Inquiry *inquiry, Failure *failure);
/* Removes the probe, whose result may be NULL. Returns whether it was the last one awaited. */
bool hearing_take_answer(RankQueues *queues, size_t id, const TaskResult *result);
/* What a probe's message needs, beyond what the tuner puts in. */
void hearing_complete_message(const RankQueues *queues, size_t id, TaskMsg *message);
