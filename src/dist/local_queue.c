#include "dist/local_queue.h"

#include "scheduler/partition.h"

#include <stdlib.h>
#include <string.h>

void hand_add_source(Hand *hand, WireReader *in) {
    Source *source = ARENA_NEW(&hand->source_arena, Source, 1);
    source_read(in, &hand->source_arena, source);
    VEC_PUSH(&hand->source_arena, hand->sources, source);
}

static const Build *request_build(Hand *hand, const Call *call) {
    return call->program.source == NULL ? NULL
                                        : compile_pool_request(hand->compilers, &call->program);
}

static void release_build(Hand *hand, const Build *build) {
    if (build != NULL) {
        compile_pool_release(hand->compilers, build);
    }
}

void hand_add_batch(Hand *hand, WireReader *in) {
    HeldBatch *held = mem_alloc(1, sizeof *held);
    batch_read(in, &held->arena, &hand->sources, &held->batch);
    held->reference = request_build(hand, &held->batch.problem.reference);
    for (size_t i = 0; i < held->batch.orders.count; i++) {
        HeldTask *task = ARENA_NEW(&held->arena, HeldTask, 1);
        const Order *order = &held->batch.orders.at[i];
        *task = (HeldTask){.held = held,
                           .order = order,
                           .builds = ARENA_NEW(&held->arena, const Build *, order->calls.count)};
        for (size_t j = 0; j < order->calls.count; j++) {
            task->builds[j] = request_build(hand, &order->calls.at[j]);
        }
        VEC_PUSH(&held->arena, held->tasks, task);
    }
    VEC_PUSH(NULL, hand->batches, held);
    for (size_t i = hand->batches.count - 1; i > 0 && held->batch.urgent; i--) {
        if (hand->batches.at[i - 1]->batch.urgent) {
            break;
        }
        hand->batches.at[i] = hand->batches.at[i - 1];
        hand->batches.at[i - 1] = held;
    }
}

bool hand_has_contest(const Hand *hand, size_t contest) {
    for (size_t i = 0; i < hand->batches.count; i++) {
        if (hand->batches.at[i]->batch.contest == contest) {
            return true;
        }
    }
    return false;
}

static bool is_ready(const HeldTask *task) {
    bool ready = task->held->reference == NULL || task->held->reference->done;
    for (size_t i = 0; i < task->order->calls.count; i++) {
        ready &= task->builds[i] == NULL || task->builds[i]->done;
    }
    return ready;
}

/* The batch's first task that is ready, or with `ready` false, that is not. */
static HeldTask *first_task(const HeldBatch *held, bool ready) {
    for (size_t i = 0; i < held->tasks.count; i++) {
        if (is_ready(held->tasks.at[i]) == ready) {
            return held->tasks.at[i];
        }
    }
    return NULL;
}

HeldTask *hand_pick(const Hand *hand, size_t loaded) {
    bool loaded_has_more = false;
    for (size_t i = 0; i < hand->batches.count; i++) {
        if (hand->batches.at[i]->batch.contest == loaded) {
            HeldTask *task = first_task(hand->batches.at[i], true);
            if (task != NULL) {
                return task;
            }
            loaded_has_more = true;
        }
    }
    for (size_t i = 0; i < hand->batches.count; i++) {
        const HeldBatch *held = hand->batches.at[i];
        HeldTask *task = first_task(held, true);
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

void hand_drop(Hand *hand, HeldTask *task) {
    HeldBatch *held = task->held;
    for (size_t i = 0; i < task->order->calls.count; i++) {
        release_build(hand, task->builds[i]);
    }
    remove_pointer(held->tasks.at, &held->tasks.count, task);
    if (held->tasks.count == 0) {
        release_build(hand, held->reference);
        remove_pointer(hand->batches.at, &hand->batches.count, held);
        arena_free(&held->arena);
        free(held);
    }
}

void hand_give_back(Hand *hand, const HeldTask *busy, Buf *out) {
    Arena scratch = {0};
    VEC(HeldTask *) tasks = {0};
    VEC(size_t) cases = {0};
    if (busy != NULL) {
        VEC_PUSH(&scratch, tasks, NULL);
        VEC_PUSH(&scratch, cases, busy->held->batch.contest);
    }
    for (size_t i = 0; i < hand->batches.count; i++) {
        const HeldBatch *held = hand->batches.at[i];
        for (size_t j = 0; j < held->tasks.count; j++) {
            HeldTask *task = held->tasks.at[j];
            if (task != busy && task->order->kind != TASK_ANCHOR) {
                VEC_PUSH(&scratch, tasks, task);
                VEC_PUSH(&scratch, cases, held->batch.contest);
            }
        }
    }
    size_t kept = deal_cut(cases.at, cases.count, (tasks.count + 1) / 2);
    wire_put_int(out, NOTE_RETURNED);
    wire_put_size(out, tasks.count - kept);
    for (size_t i = kept; i < tasks.count; i++) {
        wire_put_size(out, tasks.at[i]->order->id);
        hand_drop(hand, tasks.at[i]);
    }
    arena_free(&scratch);
}

void hand_free(Hand *hand) {
    compile_pool_stop(hand->compilers);
    for (size_t i = 0; i < hand->batches.count; i++) {
        arena_free(&hand->batches.at[i]->arena);
        free(hand->batches.at[i]);
    }
    free(hand->batches.at);
    arena_free(&hand->source_arena);
    *hand = (Hand){0};
}
