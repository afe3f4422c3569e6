#include "dist/local_queue.h"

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
    QueuedBatch *held = mem_alloc(1, sizeof *held);
    batch_read(in, &held->arena, &queue->sources, &held->batch);
    held->reference = request_build(queue, &held->batch.problem.reference);
    for (size_t i = 0; i < held->batch.tasks.count; i++) {
        QueuedTask *task = ARENA_NEW(&held->arena, QueuedTask, 1);
        const TaskMsg *order = &held->batch.tasks.items[i];
        *task = (QueuedTask){.held = held,
                             .order = order,
                             .builds = ARENA_NEW(&held->arena, const Build *, order->calls.count)};
        for (size_t j = 0; j < order->calls.count; j++) {
            task->builds[j] = request_build(queue, &order->calls.items[j]);
        }
        VEC_PUSH(&held->arena, held->tasks, task);
    }
    VEC_PUSH(NULL, queue->batches, held);
    for (size_t i = queue->batches.count - 1; i > 0 && held->batch.urgent; i--) {
        if (queue->batches.items[i - 1]->batch.urgent) {
            break;
        }
        queue->batches.items[i] = queue->batches.items[i - 1];
        queue->batches.items[i - 1] = held;
    }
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
    bool ready = task->held->reference == NULL || task->held->reference->done;
    for (size_t i = 0; i < task->order->calls.count; i++) {
        ready &= task->builds[i] == NULL || task->builds[i]->done;
    }
    return ready;
}

/* The batch's first task that is ready, or with `ready` false, that is not. */
static QueuedTask *first_task(const QueuedBatch *held, bool ready) {
    for (size_t i = 0; i < held->tasks.count; i++) {
        if (is_ready(held->tasks.items[i]) == ready) {
            return held->tasks.items[i];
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
        const QueuedBatch *held = queue->batches.items[i];
        QueuedTask *task = first_task(held, true);
        if (task != NULL && (!loaded_has_more || first_task(held, false) == NULL)) {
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
    QueuedBatch *held = task->held;
    for (size_t i = 0; i < task->order->calls.count; i++) {
        release_build(queue, task->builds[i]);
    }
    remove_pointer(held->tasks.items, &held->tasks.count, task);
    if (held->tasks.count == 0) {
        release_build(queue, held->reference);
        remove_pointer(queue->batches.items, &queue->batches.count, held);
        arena_free(&held->arena);
        free(held);
    }
}

void local_queue_give_back(LocalQueue *queue, const QueuedTask *busy, Buf *out) {
    Arena scratch = {0};
    VEC(QueuedTask *) tasks = {0};
    VEC(size_t) cases = {0};
    if (busy != NULL) {
        VEC_PUSH(&scratch, tasks, NULL);
        VEC_PUSH(&scratch, cases, busy->held->batch.tuner);
    }
    for (size_t i = 0; i < queue->batches.count; i++) {
        const QueuedBatch *held = queue->batches.items[i];
        for (size_t j = 0; j < held->tasks.count; j++) {
            QueuedTask *task = held->tasks.items[j];
            if (task != busy && task->order->kind != TASK_BASELINE_CHECK) {
                VEC_PUSH(&scratch, tasks, task);
                VEC_PUSH(&scratch, cases, held->batch.tuner);
            }
        }
    }
    size_t kept = partition_cut(cases.items, cases.count, (tasks.count + 1) / 2);
    wire_put_int(out, MSG_RETURNED);
    wire_put_size(out, tasks.count - kept);
    for (size_t i = kept; i < tasks.count; i++) {
        wire_put_size(out, tasks.items[i]->order->id);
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
    *queue = (LocalQueue){0};
}
