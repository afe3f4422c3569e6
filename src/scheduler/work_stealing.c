#include "scheduler/work_stealing.h"

#include "scheduler/witnesses.h"
#include "util/size.h"

#include <math.h>
#include <stdlib.h>

static size_t queued(const RankQueue *queue) {
    return queue->waiting.count - queue->next;
}

/* A GPU that fails everything at once would draw all the work, so one in doubt gets no more. */
static Ids find_idle(const RankQueues *queues, const DeviceGroup *group) {
    Ids idle = {0};
    for (size_t i = 0; i < group->ranks.count; i++) {
        const RankQueue *queue = &queues->items[group->ranks.items[i]];
        if (queue->group != NULL && !queue->is_slow && queue_load(queue) == 0 &&
            witness_account(queues, group->ranks.items[i])->waiting.count == 0) {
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
 * If none can be moved, the owner is not asked again until its next result. */
static void share_out(RankQueues *queues, Ids ids, const size_t *takers, size_t taker_count,
                      size_t owner) {
    size_t cases = 0;
    for (size_t i = 0; i < ids.count; i++) {
        cases += starts_case(queues, &ids, i) ? 1 : 0;
    }
    size_t parts = cases > 1 ? cases : ids.count;
    bool has_moved = false;
    for (size_t i = 0, part = 0; i < ids.count; i++) {
        const TaskSlot *slot = &queues->slots.items[ids.items[i]];
        if (i > 0 && (cases == 1 || starts_case(queues, &ids, i))) {
            part++;
        }
        size_t taker = taker_count == 0 ? NO_RANK : takers[part * taker_count / parts];
        bool moves = !slot_is_pinned(slot) && slot->refusals == 0 && slot->inquiry == NULL &&
                     queues_can_take(queues, slot->schedule, taker);
        has_moved |= moves;
        queues_place(queues, ids.items[i], moves ? taker : owner, false);
    }
    queues->items[owner].has_nothing_to_spare = !has_moved;
    free(ids.items);
}

void steal_on_returned(RankQueues *queues, size_t rank, WireReader *in) {
    RankQueue *queue = &queues->items[rank];
    Ids idle = queue->group == NULL ? (Ids){0} : find_idle(queues, queue->group);
    Ids returned = {0};
    for (size_t count = wire_get_count(in); count > 0; count--) {
        size_t id = wire_get_below(in, queues->slots.count);
        if (ids_remove(&queue->sent, id)) {
            VEC_PUSH(NULL, returned, id);
        }
    }
    share_out(queues, returned, idle.items, idle.count, rank);
    queue->awaits_stolen = false;
    free(idle.items);
}

/* The work that a rank could give up, as if all of it were like its last task. */
static double spare_work_s(const RankQueues *queues, const RankQueue *queue) {
    if (queue->group == NULL || queue->sent.count == 0 || queue_load(queue) < 2 ||
        queue->has_nothing_to_spare || (queued(queue) == 0 && queue->awaits_stolen)) {
        return -1;
    }
    const Ids *last = queued(queue) > 0 ? &queue->waiting : &queue->sent;
    const CaseSchedule *schedule = queues->slots.items[last->items[last->count - 1]].schedule;
    double task_s =
        schedule->results > 0 ? schedule->spent_s / (double)schedule->results : schedule->guess_s;
    return (double)(queue_load(queue) - 1) * task_s;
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

/* Where the later half of a rank's work starts in its queue. */
static size_t find_half(const RankQueues *queues, const RankQueue *queue) {
    size_t count = queued(queue) + 1;
    size_t *cases = mem_alloc(count, sizeof *cases);
    cases[0] = queues->slots.items[queue->sent.items[queue->sent.count - 1]].schedule->index;
    for (size_t i = 1; i < count; i++) {
        cases[i] = queues->slots.items[queue->waiting.items[queue->next + i - 1]].schedule->index;
    }
    size_t cut =
        partition_cut(cases, count, count - size_min(queued(queue), queue_load(queue) / 2));
    free(cases);
    return queue->next + cut - 1;
}

void steal_for_idle_ranks(RankQueues *queues, const DeviceGroup *group) {
    Ids idle = find_idle(queues, group);
    size_t awaited = 0; /* each answer to MSG_STEAL is meant for one of the idle ranks */
    for (size_t i = 0; i < group->ranks.count; i++) {
        awaited += queues->items[group->ranks.items[i]].awaits_stolen ? 1 : 0;
    }
    for (size_t i = awaited; i < idle.count; i++) {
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
            queue_cut(queue, find_half(queues, queue), &taken);
            share_out(queues, taken, &idle.items[i], 1, busiest);
        }
    }
    free(idle.items);
}
