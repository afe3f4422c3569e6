/* Ranks that join a team's scheduler, leave it, or turn out to be sick. */
#include "scheduler/inquiry.h"
#include "scheduler/scheduler_private.h"
#include "scheduler/witnesses.h"

#include <stdlib.h>

/* Finished cases are opened again, and so give no hints until they have finished anew. */
static void discard_work(Scheduler *scheduler, Doubt doubt) {
    for (size_t i = 0; i < scheduler->schedules.count; i++) {
        CaseSchedule *schedule = &scheduler->schedules.items[i];
        doubt.confirmed_failures =
            doubt.rank != NO_RANK &&
            (schedule->has_unknown_witnesses || ids_have(&schedule->witnesses, doubt.rank));
        if (tuner_discard(schedule->tuner, doubt)) {
            schedule->best_us = 0;
            scheduler->has_judged_speeds = false;
            queues_mark_dirty(&scheduler->queues, schedule);
        }
    }
    Tuners *finished = &scheduler->finished;
    size_t kept = 0;
    for (size_t i = 0; i < finished->count; i++) {
        if (tuner_status(finished->items[i]).done) {
            finished->items[kept++] = finished->items[i];
        }
    }
    finished->count = kept;
}

void scheduler_compare_gpu(Scheduler *scheduler, size_t rank) {
    RankQueues *queues = &scheduler->queues;
    if (scheduler->compared == NULL || queues->items[rank].group == NULL) {
        return;
    }
    Tasks checks = {0};
    tuner_check_baseline(scheduler->compared->tuner, rank, &checks);
    for (size_t i = 0; i < checks.count; i++) {
        queues_place(queues, queues_add_task(queues, scheduler->compared, checks.items[i]), NO_RANK,
                     true);
    }
    free(checks.items);
}

void scheduler_add_rank(Scheduler *scheduler, size_t rank) {
    RankQueues *queues = &scheduler->queues;
    RankQueue *queue = &queues->items[rank];
    DeviceGroup *group = scheduler->group;
    size_t at = 0;
    while (at < group->ranks.count && group->ranks.items[at] != rank) {
        at++;
    }
    if (at == group->ranks.count) {
        VEC_PUSH(&scheduler->groups->run->arena, group->ranks, rank);
    }
    queue->group = group;
    queue->sources.count = 0;
    queue->awaits_ack = queue->has_nothing_to_spare = false;
    buf_clear(&queue->outbox);
    scheduler->has_judged_speeds = false;
    queues->working++;
    queues->changed = true;
    for (size_t i = 0; i < queues->parked.count; i++) {
        queues_place(queues, queues->parked.items[i], rank, false);
    }
    queues->parked.count = 0;
    if (queues->lacks_witness && queues->working > 1) {
        queues->lacks_witness = false;
        discard_work(scheduler, (Doubt){.rank = NO_RANK, .unconfirmed_failures = true});
    }
    scheduler_compare_gpu(scheduler, rank);
}

static void vacate(Scheduler *scheduler, size_t rank, int64_t running) {
    RankQueues *queues = &scheduler->queues;
    Ids orphans = queues_vacate(queues, rank);
    for (size_t i = 0; i < orphans.count; i++) {
        size_t id = orphans.items[i];
        TaskSlot *slot = &queues->slots.items[id];
        if ((int64_t)id == running) {
            slot->lost_gpus++;
        }
        if (slot->probe_of != NULL) {
            inquiry_on_probe(queues, id, NULL);
        } else if ((int64_t)id == running && slot->lost_gpus >= MAX_LOST_GPUS) {
            scheduler_record_failure(scheduler, id, rank, OUTCOME_CRASHED,
                                     "two GPUs in turn stopped working while they ran it");
        } else {
            queues_place(queues, id, NO_RANK, false);
        }
    }
    free(orphans.items);
    inquiry_on_retired(queues, rank);
}

static void remove_sick(Scheduler *scheduler, size_t rank) {
    RankQueue *queue = &scheduler->queues.items[rank];
    if (queue->group != NULL) {
        vacate(scheduler, rank, -1);
        wire_put_int(&queue->outbox, MSG_SICK);
        scheduler->send(scheduler->transport, rank, &queue->outbox);
    }
    discard_work(scheduler, (Doubt){.rank = rank});
}

void scheduler_retire_sick(Scheduler *scheduler) {
    RankQueues *queues = &scheduler->queues;
    while (queues->sick.count > 0) {
        size_t gpu = queues->ranks[queues->sick.items[--queues->sick.count]].gpu;
        for (size_t rank = gpu; rank < queues->count; rank++) {
            if (queues->items[rank].group != NULL && queues->ranks[rank].gpu == gpu) {
                remove_sick(scheduler, rank);
                VEC_PUSH(&queues->arena, scheduler->unreported, rank);
            }
        }
    }
}

void scheduler_retire(Scheduler *scheduler, size_t rank, int64_t running) {
    vacate(scheduler, rank, running);
    scheduler_retire_sick(scheduler);
}

void scheduler_discard_rank(Scheduler *scheduler, size_t rank) {
    remove_sick(scheduler, rank);
    scheduler_retire_sick(scheduler);
}

bool scheduler_take_sick(Scheduler *scheduler, size_t *rank, const char **reason) {
    if (scheduler->unreported.count == 0) {
        return false;
    }
    *rank = scheduler->unreported.items[0];
    *reason = witness_account(&scheduler->queues, *rank)->sickness;
    return ids_remove(&scheduler->unreported, *rank);
}

void scheduler_load(const Scheduler *scheduler, TeamLoad *load) {
    const RankQueues *queues = &scheduler->queues;
    load->has_tasks = !scheduler_is_idle(scheduler) || queues->parked.count > 0;
    load->lacks_witness = queues->lacks_witness;
    load->spare_tasks = queues->parked.count;
    load->idle.count = 0;
    for (size_t i = 0; i < scheduler->group->ranks.count; i++) {
        size_t rank = scheduler->group->ranks.items[i];
        size_t tasks = queue_load(&queues->items[rank]);
        if (tasks > 0) {
            load->spare_tasks += tasks - 1;
        } else if (queues->items[rank].group != NULL) {
            VEC_PUSH(NULL, load->idle, rank);
        }
    }
}
