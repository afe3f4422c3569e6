#include "dist/rank_queues.h"

#include "util/size.h"

#include <math.h>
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

static size_t queued(const RankQueue *queue) {
    return queue->waiting.count - queue->next;
}

static size_t load_of(const RankQueue *queue) {
    return queued(queue) + queue->urgent.count + queue->held.count;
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
        VEC_PUSH(NULL, queues->dirty, schedule);
    }
    queues->changed = true;
}

TaskSlot queues_take_task(RankQueues *queues, size_t id) {
    VEC_PUSH(NULL, queues->free_slots, id);
    queues_mark_dirty(queues, queues->slots.items[id].schedule);
    return queues->slots.items[id];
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
    bool pinned = slot->task.kind == TASK_BASELINE_CHECK;
    size_t rank = queues_find_taker(queues, slot->schedule, pinned ? slot->task.rank : preferred);
    if (slot->schedule->tuner->abandoned || (pinned && rank != slot->task.rank)) {
        tuner_cancel(slot->schedule->tuner, &slot->task);
        rank = NO_RANK;
    }
    if (rank == NO_RANK) {
        queues_take_task(queues, id);
        return;
    }
    Ids *list = urgent ? &queues->items[rank].urgent : &queues->items[rank].waiting;
    VEC_PUSH(NULL, *list, id);
    queues->changed = true;
}

static Ids find_idle(const RankQueues *queues, const DeviceGroup *group) {
    Ids idle = {0};
    for (size_t i = 0; i < group->ranks.count; i++) {
        const RankQueue *queue = &queues->items[group->ranks.items[i]];
        if (queue->group != NULL && load_of(queue) == 0) {
            VEC_PUSH(NULL, idle, group->ranks.items[i]);
        }
    }
    return idle;
}

static bool starts_case(const RankQueues *queues, const Ids *ids, size_t i) {
    return i == 0 || queues->slots.items[ids->items[i]].schedule !=
                         queues->slots.items[ids->items[i - 1]].schedule;
}

/* Moves tasks of `owner` to the takers, in whole cases if there are several, and frees the list.
 * If none can be moved, the owner is not asked again until it has reported. */
static void share_out(RankQueues *queues, Ids ids, const size_t *takers, size_t taker_count,
                      size_t owner) {
    size_t cases = 0;
    for (size_t i = 0; i < ids.count; i++) {
        cases += starts_case(queues, &ids, i);
    }
    size_t parts = cases > 1 ? cases : ids.count;
    size_t moved = 0;
    for (size_t i = 0, part = 0; i < ids.count; i++) {
        const TaskSlot *slot = &queues->slots.items[ids.items[i]];
        part += i > 0 && (cases == 1 || starts_case(queues, &ids, i));
        size_t taker = taker_count == 0 ? NO_RANK : takers[part * taker_count / parts];
        bool moves = slot->task.kind != TASK_BASELINE_CHECK && slot->refusals == 0 &&
                     queues_can_take(queues, slot->schedule, taker);
        moved += moves;
        queues_place(queues, ids.items[i], moves ? taker : owner, false);
    }
    queues->items[owner].has_nothing_to_spare = moved == 0;
    free(ids.items);
}

void queues_on_returned(RankQueues *queues, size_t rank, WireReader *in) {
    RankQueue *queue = &queues->items[rank];
    Ids idle = find_idle(queues, queue->group);
    Ids returned = {0};
    for (size_t count = wire_get_count(in); count > 0; count--) {
        size_t id = wire_get_below(in, queues->slots.count);
        if (ids_remove(&queue->held, id)) {
            VEC_PUSH(NULL, returned, id);
        }
    }
    share_out(queues, returned, idle.items, idle.count, rank);
    queue->awaits_stolen = false;
    free(idle.items);
}

/* The work that a rank could give up, as if all of it were like its last task. */
static double spare_work_s(const RankQueues *queues, const RankQueue *queue) {
    if (queue->group == NULL || queue->held.count == 0 || load_of(queue) < 2 ||
        queue->has_nothing_to_spare || (queued(queue) == 0 && queue->awaits_stolen)) {
        return -1;
    }
    const Ids *last = queued(queue) > 0 ? &queue->waiting : &queue->held;
    const CaseSchedule *schedule = queues->slots.items[last->items[last->count - 1]].schedule;
    double task_s =
        schedule->reports > 0 ? schedule->spent_s / (double)schedule->reports : schedule->guess_s;
    return (double)(load_of(queue) - 1) * task_s;
}

static size_t find_busiest(const RankQueues *queues, const DeviceGroup *group) {
    size_t busiest = NO_RANK;
    double most_s = -1;
    for (size_t i = 0; i < group->ranks.count; i++) {
        double work_s = spare_work_s(queues, &queues->items[group->ranks.items[i]]);
        busiest = work_s > most_s ? group->ranks.items[i] : busiest;
        most_s = fmax(most_s, work_s);
    }
    return busiest;
}

/* Appends the end of the queue, from `start`, to `to`. */
static void cut_queue(RankQueue *queue, size_t start, Ids *to) {
    for (size_t i = start; i < queue->waiting.count; i++) {
        VEC_PUSH(NULL, *to, queue->waiting.items[i]);
    }
    queue->waiting.count = start;
}

/* Where the later half of a rank's work starts in its queue. */
static size_t find_half(const RankQueues *queues, const RankQueue *queue) {
    size_t count = queued(queue) + 1;
    size_t *cases = mem_alloc(count, sizeof *cases);
    cases[0] = queues->slots.items[queue->held.items[queue->held.count - 1]].schedule->index;
    for (size_t i = 1; i < count; i++) {
        cases[i] = queues->slots.items[queue->waiting.items[queue->next + i - 1]].schedule->index;
    }
    size_t cut = partition_cut(cases, count, count - size_min(queued(queue), load_of(queue) / 2));
    free(cases);
    return queue->next + cut - 1;
}

void queues_balance(RankQueues *queues, const DeviceGroup *group) {
    Ids idle = find_idle(queues, group);
    size_t recalls = 0;
    for (size_t i = 0; i < group->ranks.count; i++) {
        recalls += queues->items[group->ranks.items[i]].awaits_stolen;
    }
    for (size_t i = recalls; i < idle.count; i++) {
        size_t busiest = find_busiest(queues, group);
        if (busiest == NO_RANK) {
            break;
        }
        RankQueue *queue = &queues->items[busiest];
        if (queued(queue) == 0) {
            wire_put_int(&queue->outbox, MSG_STEAL);
            queue->awaits_stolen = true;
        } else {
            Ids taken = {0};
            cut_queue(queue, find_half(queues, queue), &taken);
            share_out(queues, taken, &idle.items[i], 1, busiest);
        }
    }
    free(idle.items);
}

Ids queues_vacate(RankQueues *queues, size_t rank) {
    RankQueue *queue = &queues->items[rank];
    Ids orphans = queue->held;
    for (size_t i = 0; i < queue->urgent.count; i++) {
        VEC_PUSH(NULL, orphans, queue->urgent.items[i]);
    }
    cut_queue(queue, queue->next, &orphans);
    queue->held = (Ids){0};
    queue->urgent.count = 0;
    queue->awaits_stolen = false;
    queue->group = NULL;
    return orphans;
}

void queues_free(RankQueues *queues) {
    for (size_t rank = 0; rank < queues->count; rank++) {
        RankQueue *queue = &queues->items[rank];
        free(queue->waiting.items);
        free(queue->urgent.items);
        free(queue->held.items);
        free(queue->sources.items);
        buf_free(&queue->outbox);
    }
    free(queues->items);
    free(queues->slots.items);
    free(queues->free_slots.items);
    free(queues->dirty.items);
}
