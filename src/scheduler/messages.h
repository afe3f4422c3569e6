/* The messages between a team's scheduler and its ranks. These read no input, so a
 * batch holds all that its tasks need. A packet is a run of messages, each led by its kind. */
#pragma once

#include "tune/task.h"

typedef enum {
    /* To a rank. */
    MSG_SOURCE,   /* a Source; a rank's sources are numbered in the order sent */
    MSG_BATCH,    /* a Batch */
    MSG_STEAL,    /* return half of the tasks that have not started */
    MSG_CASE_ACK, /* answers MSG_CASE_DONE: any further tasks of that case were sent before it */
    MSG_SICK,     /* its GPU is retired: it drops its tasks, and gets no more */
    /* To the scheduler. */
    MSG_RESULT,    /* a TaskResult */
    MSG_CASE_DONE, /* the rank holds no more tasks of the case that it has loaded */
    MSG_RETURNED,  /* a count and task ids: the answer to MSG_STEAL */
    MSG_RETIRED,   /* the reason, and the id of the running task or -1 */
    MSG_KIND_COUNT,
} MsgKind;

/* Tasks of one case. */
typedef struct {
    size_t tuner;
    bool urgent; /* goes before the batches that the rank holds */
    Timer timer;
    double best_us; /* so far, on any GPU; 0 if none */
    Problem problem;
    VEC(TaskMsg) tasks;
} Batch;

typedef VEC(const Source *) Sources;

/* Each writer adds whole messages; each reader starts after the kind. `sent` lists the sources that
 * the rank has, and grows on the heap as new ones go ahead of the batch. */
void batch_write(Buf *out, const Batch *batch, Sources *sent);
void batch_read(WireReader *in, Arena *arena, const Sources *sources, Batch *batch);
void task_result_write(Buf *out, const TaskResult *result);
void task_result_read(WireReader *in, Arena *arena, TaskResult *result);
TaskResult task_result_copy(Arena *arena, const TaskResult *result);
