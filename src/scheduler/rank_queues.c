#include "scheduler/rank_queues.h"

#include <stdlib.h>
#include <string.h>

bool ids_have(const Ids *ids, size_t id) {
    for (size_t i = 0; i < ids->count; i++) {
        if (ids->items[i] == id) {
            return true;
        }
    }
    return false;
}

bool ids_remove(Ids *ids, size_t id) {
    for (size_t i = 0; i < ids->count; i++) {
        if (ids->items[i] == id) {
            memmove(&ids->items[i], &ids->items[i + 1], (--ids->count - i) * sizeof *ids->items);
            return true;
        }
    }
    return false;
}

size_t queues_add_task(RankQueues *queues, CaseSchedule *schedule, Task task) {
    TaskSlot slot = {.task = task, .schedule = schedule};
    if (queues->free_slots.count == 0) {
        VEC_PUSH(NULL, queues->slots, slot);
        return queues->slots.count - 1;
    }
    size_t id = queues->free_slots.items[--queues->free_slots.count];
    queues->slots.items[id] = slot;
    return id;
}

void queues_mark_dirty(RankQueues *queues, CaseSchedule *schedule) {
    if (!schedule->is_dirty) {
        schedule->is_dirty = true;
        VEC_PUSH(&queues->arena, queues->dirty, schedule);
    }
    queues->changed = true;
}

void queues_remove_task(RankQueues *queues, size_t id) {
    TaskSlot *slot = &queues->slots.items[id];
    arena_free(&slot->task.arena);
    VEC_PUSH(NULL, queues->free_slots, id);
    queues_mark_dirty(queues, slot->schedule);
}

void queues_record(RankQueues *queues, size_t id, size_t rank, const TaskResult *result) {
    const TaskSlot *slot = &queues->slots.items[id];
    CaseSchedule *schedule = slot->schedule;
    schedule->spent_s += result->spent_s;
    bool is_trial = slot->task.kind == TASK_TRIAL ||
                    (slot->task.kind == TASK_EXTERNAL && slot->task.stage > STAGE_BASELINE);
    /* A program's search that only lists solutions is not like its other runs. */
    if (is_trial && result->measurements.count > 0) {
        schedule->trials_s += result->spent_s;
        schedule->measured++;
    }
    queues->items[rank].results++;
    queues->items[rank].latest = schedule;
    schedule->results++;
    schedule->last_rank = rank;
    if (slot->task.kind == TASK_TRIAL && result->measurements.count > 0) {
        const Measurement *measurement = &result->measurements.items[0];
        if (measurement->outcome != OUTCOME_OK) {
            queues->failures++;
        } else {
            schedule->able_rank = rank;
            if (schedule->best_us == 0 || measurement->time_us < schedule->best_us) {
                schedule->best_us = measurement->time_us;
            }
        }
    }
    tuner_record(schedule->tuner, &slot->task, rank, result);
    queues_remove_task(queues, id);
}

bool slot_is_pinned(const TaskSlot *slot) {
    return slot->task.kind == TASK_BASELINE_CHECK || slot->probe_of != NULL;
}

bool queues_can_take(const RankQueues *queues, const CaseSchedule *schedule, size_t rank) {
    return rank != NO_RANK && queues->items[rank].group != NULL &&
           !ids_have(&schedule->refusers, rank);
}

size_t queues_find_taker(const RankQueues *queues, const CaseSchedule *schedule, size_t preferred) {
    const DeviceGroup *group = schedule->group;
    for (size_t i = 0; i < group->ranks.count && !queues_can_take(queues, schedule, preferred);
         i++) {
        preferred = group->ranks.items[(schedule->index + i) % group->ranks.count];
    }
    return queues_can_take(queues, schedule, preferred) ? preferred : NO_RANK;
}

void queues_place(RankQueues *queues, size_t id, size_t preferred, bool urgent) {
    const TaskSlot *slot = &queues->slots.items[id];
    bool pinned = slot_is_pinned(slot);
    if (slot->probe_of != NULL) {
        VEC_PUSH(NULL, queues->items[slot->task.rank].urgent, id);
        queues->changed = true;
        return;
    }
    size_t rank = queues_find_taker(queues, slot->schedule, pinned ? slot->task.rank : preferred);
    if (tuner_status(slot->schedule->tuner).abandoned || (pinned && rank != slot->task.rank)) {
        tuner_cancel(slot->schedule->tuner, &slot->task);
        rank = NO_RANK;
    } else if (queues->working == 0) {
        VEC_PUSH(&queues->arena, queues->parked, id);
        return;
    }
    if (rank == NO_RANK) {
        queues_remove_task(queues, id);
        return;
    }
    Ids *list = urgent ? &queues->items[rank].urgent : &queues->items[rank].waiting;
    VEC_PUSH(NULL, *list, id);
    queues->changed = true;
}

void queue_cut(RankQueue *queue, size_t start, Ids *to) {
    for (size_t i = start; i < queue->waiting.count; i++) {
        VEC_PUSH(NULL, *to, queue->waiting.items[i]);
    }
    queue->waiting.count = start;
}

size_t queue_load(const RankQueue *queue) {
    return queue->waiting.count - queue->next + queue->urgent.count + queue->sent.count;
}

Ids queues_vacate(RankQueues *queues, size_t rank) {
    RankQueue *queue = &queues->items[rank];
    Ids orphans = queue->sent;
    VEC_APPEND(NULL, orphans, queue->urgent.items, queue->urgent.count);
    queue_cut(queue, queue->next, &orphans);
    queue->sent = (Ids){0};
    queue->urgent.count = 0;
    queue->awaits_stolen = false;
    queues->working -= queue->group != NULL ? 1 : 0;
    queues->changed = true;
    queue->group = NULL;
    return orphans;
}

void queues_free(RankQueues *queues) {
    for (size_t rank = 0; rank < queues->count; rank++) {
        RankQueue *queue = &queues->items[rank];
        free(queue->waiting.items);
        free(queue->urgent.items);
        free(queue->sent.items);
        free(queue->sources.items);
        buf_free(&queue->outbox);
    }
    for (size_t id = 0; id < queues->slots.count; id++) {
        arena_free(&queues->slots.items[id].task.arena);
    }
    free(queues->slots.items);
    free(queues->free_slots.items);
    arena_free(&queues->arena);
}
