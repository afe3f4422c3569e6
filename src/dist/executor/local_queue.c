#include "dist/executor/local_queue.h"

#include "core/call_wire.h"
#include "scheduler/partition.h"

#include <stdlib.h>
#include <string.h>

void local_queue_add_source(LocalQueue *queue, WireReader *in) {
    Source *source = ARENA_NEW(&queue->source_arena, Source, 1);
    source_read(in, &queue->source_arena, source);
    VEC_PUSH(&queue->source_arena, queue->sources, source);
}

static const Build *request_build(LocalQueue *queue, const Call *call) {
    return call->program.source == NULL ? NULL
                                        : compile_pool_request(queue->compilers, &call->program);
}

static void release_build(LocalQueue *queue, const Build *build) {
    if (build != NULL) {
        compile_pool_release(queue->compilers, build);
    }
}

void local_queue_add_batch(LocalQueue *queue, WireReader *in) {
    QueuedBatch *queued = mem_alloc(1, sizeof *queued);
    batch_read(in, &queued->arena, &queue->sources, &queued->batch);
    queued->reference = request_build(queue, &queued->batch.problem.reference);
    for (size_t i = 0; i < queued->batch.tasks.count; i++) {
        QueuedTask *task = ARENA_NEW(&queued->arena, QueuedTask, 1);
        const TaskMsg *message = &queued->batch.tasks.items[i];
        *task =
            (QueuedTask){.queued = queued,
                         .message = message,
                         .builds = ARENA_NEW(&queued->arena, const Build *, message->calls.count)};
        for (size_t j = 0; j < message->calls.count; j++) {
            task->builds[j] = request_build(queue, &message->calls.items[j]);
        }
        VEC_PUSH(&queued->arena, queued->tasks, task);
    }
    VEC_PUSH(NULL, queue->batches, queued);
    QueuedBatch **slot = &queue->batches.items[queue->batches.count - 1];
    for (; queued->batch.urgent && slot > queue->batches.items && !slot[-1]->batch.urgent; slot--) {
        slot[0] = slot[-1];
    }
    *slot = queued;
}

bool local_queue_has_tuner(const LocalQueue *queue, size_t tuner) {
    for (size_t i = 0; i < queue->batches.count; i++) {
        if (queue->batches.items[i]->batch.tuner == tuner) {
            return true;
        }
    }
    return false;
}

static bool is_ready(const QueuedTask *task) {
    bool ready = task->queued->reference == NULL || task->queued->reference->done;
    for (size_t i = 0; i < task->message->calls.count; i++) {
        ready &= task->builds[i] == NULL || task->builds[i]->done;
    }
    return ready;
}

/* The batch's first task that is ready, or with `ready` false, that is not. */
static QueuedTask *first_task(const QueuedBatch *queued, bool ready) {
    for (size_t i = 0; i < queued->tasks.count; i++) {
        if (is_ready(queued->tasks.items[i]) == ready) {
            return queued->tasks.items[i];
        }
    }
    return NULL;
}

QueuedTask *local_queue_pick(const LocalQueue *queue, size_t loaded) {
    bool loaded_has_more = false;
    for (size_t i = 0; i < queue->batches.count; i++) {
        if (queue->batches.items[i]->batch.tuner == loaded) {
            QueuedTask *task = first_task(queue->batches.items[i], true);
            if (task != NULL) {
                return task;
            }
            loaded_has_more = true;
        }
    }
    for (size_t i = 0; i < queue->batches.count; i++) {
        const QueuedBatch *queued = queue->batches.items[i];
        QueuedTask *task = first_task(queued, true);
        if (task != NULL && (!loaded_has_more || first_task(queued, false) == NULL)) {
            return task;
        }
    }
    return NULL;
}

/* Removes `item` from an array of `*count` pointers, keeping their order. */
static void remove_pointer(void *array, size_t *count, const void *item) {
    for (size_t i = 0; i < *count; i++) {
        char *slot = (char *)array + i * sizeof item;
        if (memcmp(slot, &item, sizeof item) == 0) {
            memmove(slot, slot + sizeof item, (--*count - i) * sizeof item);
            return;
        }
    }
}

void local_queue_drop(LocalQueue *queue, QueuedTask *task) {
    QueuedBatch *queued = task->queued;
    for (size_t i = 0; i < task->message->calls.count; i++) {
        release_build(queue, task->builds[i]);
    }
    remove_pointer(queued->tasks.items, &queued->tasks.count, task);
    if (queued->tasks.count == 0) {
        release_build(queue, queued->reference);
        remove_pointer(queue->batches.items, &queue->batches.count, queued);
        arena_free(&queued->arena);
        free(queued);
    }
}

/* The sources stay in their arena, since the compilers may still point to them. */
void local_queue_clear(LocalQueue *queue) {
    while (queue->batches.count > 0) {
        const QueuedBatch *last = queue->batches.items[queue->batches.count - 1];
        local_queue_drop(queue, last->tasks.items[0]);
    }
    queue->sources.count = 0;
}

void local_queue_return_half(LocalQueue *queue, const QueuedTask *busy, Buf *out) {
    Arena scratch = {0};
    VEC(QueuedTask *) tasks = {0};
    VEC(size_t) cases = {0};
    if (busy != NULL) {
        VEC_PUSH(&scratch, tasks, NULL);
        VEC_PUSH(&scratch, cases, busy->queued->batch.tuner);
    }
    for (size_t i = 0; i < queue->batches.count; i++) {
        const QueuedBatch *queued = queue->batches.items[i];
        for (size_t j = 0; j < queued->tasks.count; j++) {
            QueuedTask *task = queued->tasks.items[j];
            if (task != busy && !task->message->is_pinned) {
                VEC_PUSH(&scratch, tasks, task);
                VEC_PUSH(&scratch, cases, queued->batch.tuner);
            }
        }
    }
    size_t kept = partition_cut(cases.items, cases.count, (tasks.count + 1) / 2);
    wire_put_int(out, MSG_RETURNED);
    wire_put_size(out, tasks.count - kept);
    for (size_t i = kept; i < tasks.count; i++) {
        wire_put_size(out, tasks.items[i]->message->id);
        local_queue_drop(queue, tasks.items[i]);
    }
    arena_free(&scratch);
}

void local_queue_free(LocalQueue *queue) {
    compile_pool_stop(queue->compilers);
    for (size_t i = 0; i < queue->batches.count; i++) {
        arena_free(&queue->batches.items[i]->arena);
        free(queue->batches.items[i]);
    }
    free(queue->batches.items);
    arena_free(&queue->source_arena);
}
