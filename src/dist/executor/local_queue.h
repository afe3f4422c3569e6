/* The tasks that a rank has been sent, with their programs compiling ahead of the GPU. */
#pragma once

#include "compile/pool.h"
#include "scheduler/messages.h"

#define NO_TUNER SIZE_MAX

typedef struct QueuedBatch {
    Arena arena;
    Batch batch;
    const Build *reference; /* NULL if the case has none */
    VEC(struct QueuedTask *) tasks;
} QueuedBatch;

typedef struct QueuedTask {
    QueuedBatch *queued;
    const TaskMsg *message;
    const Build **builds; /* for each call; NULL for a library's */
} QueuedTask;

/* Zeroed but for `compilers`, it is empty. */
typedef struct {
    CompilePool *compilers;
    VEC(QueuedBatch *) batches;
    Arena source_arena;
    Sources sources;
} LocalQueue;

void local_queue_add_source(LocalQueue *queue, WireReader *in);
void local_queue_add_batch(LocalQueue *queue, WireReader *in);
bool local_queue_has_tuner(const LocalQueue *queue, size_t tuner);

/* A task whose programs are compiled, or NULL. Loading a case runs its reference again, so while
 * tasks of the `loaded` one are compiling, only a batch that is wholly ready goes before them. */
QueuedTask *local_queue_pick(const LocalQueue *queue, size_t loaded);
/* Frees the task, and its batch with its last task. */
void local_queue_drop(LocalQueue *queue, QueuedTask *task);
/* Drops every task, and numbers the sources afresh. */
void local_queue_clear(LocalQueue *queue);
/* Answers MSG_STEAL with about the later half of the tasks, but never `busy` or a baseline check.
 */
void local_queue_return_half(LocalQueue *queue, const QueuedTask *busy, Buf *out);

/* Stops the compilers too. */
void local_queue_free(LocalQueue *queue);
