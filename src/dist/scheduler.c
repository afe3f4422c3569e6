#include "dist/scheduler.h"

#include "dist/rank_queues.h"
#include "util/size.h"

#include <math.h>
#include <stdlib.h>

enum {
    WINDOW = 384, /* a rank is sent batches until it holds so many tasks, and again at half that */
    /* A case that so many GPUs cannot load is given up, and a task that has been in hand when so
     * many GPUs failed is blamed for it. */
    MAX_REFUSALS = 3,
    MAX_CASUALTIES = 2,
    HINTS = 3,
};

struct Scheduler {
    Comm *comm;
    const DeviceGroups *groups;
    RankQueues queues;
    CaseSchedule *schedules;
    size_t schedule_count;
    VEC(const CaseSchedule *) won;
    size_t failures;
    bool *has_gpu_comparison; /* by pool */
};

/* Orders the pool's contests for the first deal, which is made as their news is answered. */
static void partition_group(Scheduler *scheduler, const DeviceGroup *group) {
    CaseSchedule *schedules = scheduler->schedules + scheduler->schedule_count;
    PartitionItem *items = mem_alloc(group->tuner_count, sizeof *items);
    size_t count = 0;
    for (size_t i = 0; i < group->tuner_count; i++) {
        CaseTuner *tuner = &group->tuners[i];
        schedules[i] = (CaseSchedule){
            .tuner = tuner,
            .group = group,
            .index = scheduler->schedule_count++,
            .reporter = NO_RANK,
            .able_rank = NO_RANK,
            .partition = {.whole = true, .first_rank = i},
            .guess_s = partition_trial_cost_s(tuner->context.c, tuner->context.device)};
        size_t trials = size_max(tuner->planned, tuner->prepared.count);
        if (trials > 0) {
            items[count++] = (PartitionItem){
                .index = i, .trials = trials, .cost_s = (double)trials * schedules[i].guess_s};
        }
    }
    partition_cases(items, count, group->ranks.count);
    for (size_t i = 0; i < count; i++) {
        schedules[items[i].index].partition = items[i];
        queues_mark_dirty(&scheduler->queues, &schedules[items[i].index]);
    }
    for (size_t i = 0; i < group->tuner_count; i++) {
        queues_mark_dirty(&scheduler->queues, &schedules[i]);
    }
    free(items);
}

Scheduler *scheduler_start(Comm *comm, const DeviceGroups *groups) {
    Scheduler *scheduler = mem_alloc(1, sizeof *scheduler);
    scheduler->comm = comm;
    scheduler->groups = groups;
    scheduler->queues = (RankQueues){.items = mem_alloc(comm_size(comm), sizeof(RankQueue)),
                                     .count = comm_size(comm)};
    scheduler->has_gpu_comparison = mem_alloc(groups->count, sizeof *scheduler->has_gpu_comparison);
    size_t tuners = 0;
    for (size_t p = 0; p < groups->count; p++) {
        tuners += groups->items[p].tuner_count;
    }
    scheduler->schedules = mem_alloc(tuners, sizeof *scheduler->schedules);
    for (size_t p = 0; p < groups->count; p++) {
        const DeviceGroup *group = &groups->items[p];
        for (size_t i = 0; i < group->ranks.count; i++) {
            scheduler->queues.items[group->ranks.items[i]].group = group;
        }
        partition_group(scheduler, group);
    }
    return scheduler;
}

/* Ranks that tune whole cases would never time the same thing, and so could not be compared. */
static void compare_gpus(Scheduler *scheduler, CaseSchedule *schedule) {
    bool *sent = &scheduler->has_gpu_comparison[schedule->group - scheduler->groups->items];
    for (size_t i = 0; !*sent && i < schedule->group->ranks.count; i++) {
        Task task;
        if (tuner_check_baseline(schedule->tuner, schedule->group->ranks.items[i], &task)) {
            queues_place(&scheduler->queues, queues_add_task(&scheduler->queues, schedule, task),
                         NO_RANK, true);
        }
    }
    *sent = true;
}

/* Offers a search the winners of the most similar cases that are finished. */
static void give_hints(const Scheduler *scheduler, CaseSchedule *schedule) {
    const Results *results = schedule->tuner->run_context->results;
    Arena scratch = {0};
    double *distances = ARENA_NEW(&scratch, double, scheduler->won.count);
    for (size_t i = 0; i < scheduler->won.count; i++) {
        const CaseSchedule *other = scheduler->won.items[i];
        distances[i] =
            other->group != schedule->group
                ? INFINITY
                : search_case_distance(schedule->tuner->context.c, other->tuner->context.c);
    }
    for (int hint = 0; hint < HINTS; hint++) {
        size_t nearest = 0;
        for (size_t i = 1; i < scheduler->won.count; i++) {
            nearest = distances[i] < distances[nearest] ? i : nearest;
        }
        if (isfinite(distances[nearest])) {
            Ranking ranking =
                ranking_judge(&scratch, results, &scheduler->won.items[nearest]->tuner->records);
            tuner_hint(schedule->tuner, &results->trials.items[ranking.winner]);
            schedule->has_hints = true;
            distances[nearest] = INFINITY;
        }
    }
    arena_free(&scratch);
}

/* What follows from a report goes to the rank that made it, which has the case loaded. */
static Status advance_case(Scheduler *scheduler, CaseSchedule *schedule, Error *error) {
    CaseTuner *tuner = schedule->tuner;
    const DeviceGroup *group = schedule->group;
    schedule->is_dirty = false;
    if (tuner->done) {
        return STATUS_OK;
    }
    if (tuner->search != NULL && search_kind(tuner->search) == SEARCH_MODEL &&
        !schedule->has_hints && scheduler->won.count > 0) {
        give_hints(scheduler, schedule);
    }
    Tasks due = {0};
    Status status = tuner_advance(tuner, &due, error);
    for (size_t i = 0; i < due.count; i++) {
        size_t preferred = schedule->reporter;
        if (preferred == NO_RANK ||
            (due.items[i].kind == TASK_TRIAL && !schedule->partition.whole)) {
            preferred = group->ranks.items[partition_rank(
                &schedule->partition, schedule->assigned++, group->ranks.count)];
        }
        size_t id = queues_add_task(&scheduler->queues, schedule, due.items[i]);
        queues_place(&scheduler->queues, id, preferred, schedule->reporter != NO_RANK);
    }
    free(due.items);
    if (tuner->done && tuner->baseline != NO_TRIAL && tuner->external == NULL) {
        VEC_PUSH(NULL, scheduler->won, schedule);
        if (schedule->reports > 0) {
            compare_gpus(scheduler, schedule);
        }
    }
    return status;
}

static void record(Scheduler *scheduler, size_t id, size_t rank, const TaskResult *report) {
    TaskSlot slot = queues_take_task(&scheduler->queues, id);
    CaseSchedule *schedule = slot.schedule;
    schedule->spent_s += report->spent_s;
    schedule->reports++;
    schedule->reporter = rank;
    if (slot.task.kind == TASK_TRIAL && report->measurements.count > 0) {
        bool verified = report->measurements.items[0].outcome == OUTCOME_OK;
        scheduler->failures += !verified;
        schedule->able_rank = verified ? rank : schedule->able_rank;
        double time_us = report->measurements.items[0].time_us;
        if (verified && (schedule->best_us == 0 || time_us < schedule->best_us)) {
            schedule->best_us = time_us;
        }
    }
    tuner_record(schedule->tuner, &slot.task, rank, report);
}

static void record_failure(Scheduler *scheduler, size_t id, size_t rank, Outcome outcome,
                           const char *reason) {
    Measurement failure = measurement_failed(outcome, reason, "");
    TaskResult report = {.measurements = {&failure, 1, 1}};
    report.kind =
        scheduler->queues.slots.items[id].task.entrant_count > 1 ? RESULT_NO_CULPRIT : RESULT_DONE;
    record(scheduler, id, rank, &report);
}

/* Another GPU may have the memory that this one lacks. */
static void on_refusal(RankQueues *queues, size_t id, size_t rank, const Measurement *why) {
    CaseSchedule *schedule = queues->slots.items[id].schedule;
    if (!ids_have(&schedule->refusers, rank)) {
        VEC_PUSH(NULL, schedule->refusers, rank);
    }
    bool has_hope = queues_can_take(queues, schedule, schedule->able_rank) ||
                    (schedule->refusers.count < MAX_REFUSALS &&
                     queues_find_taker(queues, schedule, NO_RANK) != NO_RANK);
    if (!has_hope && !schedule->tuner->abandoned && !schedule->tuner->done) {
        tuner_abandon(schedule->tuner, rank, why);
    }
    queues_place(queues, id, schedule->able_rank, false);
}

/* Gives a candidate whose workspaces did not fit to the next GPU, if one is left to try. */
static bool pass_on(RankQueues *queues, size_t id, size_t rank, const TaskResult *report) {
    TaskSlot *slot = &queues->slots.items[id];
    const DeviceGroup *group = slot->schedule->group;
    if (slot->task.kind != TASK_TRIAL || report->measurements.count == 0 ||
        report->measurements.items[0].outcome != OUTCOME_UNSUPPORTED ||
        ++slot->refusals >= size_min(MAX_REFUSALS, group->ranks.count)) {
        return false;
    }
    size_t at = 0;
    while (group->ranks.items[at] != rank) {
        at++;
    }
    queues_place(queues, id, group->ranks.items[(at + 1) % group->ranks.count], false);
    return true;
}

static void on_result(Scheduler *scheduler, size_t rank, WireReader *in) {
    Arena scratch = {0};
    TaskResult report;
    task_result_read(in, &scratch, &report);
    scheduler->queues.items[rank].has_nothing_to_spare = false;
    if (!in->damaged && ids_remove(&scheduler->queues.items[rank].held, report.task)) {
        if (report.kind == RESULT_NO_CASE) {
            on_refusal(&scheduler->queues, report.task, rank, &report.measurements.items[0]);
        } else if (!pass_on(&scheduler->queues, report.task, rank, &report)) {
            record(scheduler, report.task, rank, &report);
        }
    }
    arena_free(&scratch);
}

void scheduler_on_message(Scheduler *scheduler, size_t rank, MsgKind kind, WireReader *in) {
    scheduler->queues.changed = true;
    if (kind == MSG_RETURNED) {
        queues_on_returned(&scheduler->queues, rank, in);
    } else if (kind == MSG_CASE_DONE) {
        scheduler->queues.items[rank].awaits_ack = true;
    } else {
        on_result(scheduler, rank, in);
    }
}

void scheduler_retire(Scheduler *scheduler, size_t rank, int64_t running) {
    Ids orphans = queues_vacate(&scheduler->queues, rank);
    for (size_t i = 0; i < orphans.count; i++) {
        size_t id = orphans.items[i];
        if ((int64_t)id == running &&
            ++scheduler->queues.slots.items[id].casualties >= MAX_CASUALTIES) {
            record_failure(scheduler, id, rank, OUTCOME_CRASHED,
                           "two GPUs in turn stopped working while they ran it");
        } else {
            queues_place(&scheduler->queues, id, NO_RANK, false);
        }
    }
    free(orphans.items);
}

/* Sends the tasks of `list` from `*next` that are of one contest, at most `most` of them. */
static Status send_batch(Scheduler *scheduler, size_t rank, const Ids *list, size_t *next,
                         size_t most, Error *error) {
    RankQueues *queues = &scheduler->queues;
    RankQueue *queue = &queues->items[rank];
    CaseSchedule *schedule = queues->slots.items[list->items[*next]].schedule;
    Arena scratch = {0};
    Batch batch = {.tuner = schedule->index,
                   .urgent = list == &queue->urgent,
                   .timer = schedule->group->timer,
                   .best_us = schedule->best_us};
    Status status =
        schedule->tuner->external != NULL
            ? STATUS_OK
            : space_problem(&scratch, schedule->tuner->context.space, &batch.problem, error);
    while (status == STATUS_OK && batch.orders.count < most && *next < list->count &&
           queues->slots.items[list->items[*next]].schedule == schedule) {
        size_t id = list->items[(*next)++];
        TaskMsg order;
        Error cause;
        if (schedule->tuner->abandoned || !queues_can_take(queues, schedule, rank)) {
            queues_place(queues, id, schedule->able_rank, false);
        } else if (tuner_task_msg(schedule->tuner, &queues->slots.items[id].task, &scratch, &order,
                                  &cause) != STATUS_OK) {
            record_failure(scheduler, id, rank, OUTCOME_LAUNCH_ERROR, cause.text);
        } else {
            order.id = id;
            order.is_suspect = queues->slots.items[id].casualties > 0;
            VEC_PUSH(&scratch, batch.orders, order);
            VEC_PUSH(NULL, queue->held, id);
        }
    }
    if (batch.orders.count > 0) {
        batch_write(&queue->outbox, &batch, &queue->sources);
        queues->changed = true;
    }
    arena_free(&scratch);
    return status;
}

static Status serve(Scheduler *scheduler, size_t rank, Error *error) {
    RankQueue *queue = &scheduler->queues.items[rank];
    for (size_t next = 0; next < queue->urgent.count;) {
        TRY(send_batch(scheduler, rank, &queue->urgent, &next, SIZE_MAX, error));
    }
    queue->urgent.count = 0;
    bool tops_up = queue->held.count <= WINDOW / 2;
    while (tops_up && queue->next < queue->waiting.count && queue->held.count < WINDOW) {
        TRY(send_batch(scheduler, rank, &queue->waiting, &queue->next, WINDOW, error));
    }
    if (queue->awaits_ack) {
        wire_put_int(&queue->outbox, MSG_CASE_ACK);
        queue->awaits_ack = false;
    }
    if (queue->outbox.size > 0) {
        comm_send(scheduler->comm, rank, &queue->outbox);
    }
    return STATUS_OK;
}

Status scheduler_step(Scheduler *scheduler, Error *error) {
    RankQueues *queues = &scheduler->queues;
    while (queues->changed) {
        queues->changed = false;
        for (size_t i = 0; i < queues->dirty.count; i++) {
            TRY(advance_case(scheduler, queues->dirty.items[i], error));
        }
        queues->dirty.count = 0;
        for (size_t p = 0; p < scheduler->groups->count; p++) {
            queues_balance(queues, &scheduler->groups->items[p]);
        }
        for (size_t rank = 0; rank < queues->count; rank++) {
            if (queues->items[rank].group != NULL) {
                TRY(serve(scheduler, rank, error));
            }
        }
    }
    return STATUS_OK;
}

bool scheduler_is_idle(const Scheduler *scheduler) {
    return scheduler->queues.dirty.count == 0 &&
           scheduler->queues.free_slots.count == scheduler->queues.slots.count;
}

ProgressCounts scheduler_progress(const Scheduler *scheduler) {
    ProgressCounts counts = {.cases = scheduler->schedule_count, .failures = scheduler->failures};
    for (size_t i = 0; i < scheduler->schedule_count; i++) {
        const CaseTuner *tuner = scheduler->schedules[i].tuner;
        size_t trials = size_max(tuner->planned, tuner->tried);
        counts.cases_done += tuner->done;
        counts.trials += trials;
        counts.trials_done += tuner->tried;
        counts.work += (double)trials * scheduler->schedules[i].guess_s;
        counts.work_done += (double)tuner->tried * scheduler->schedules[i].guess_s;
    }
    return counts;
}

void scheduler_free(Scheduler *scheduler) {
    if (scheduler == NULL) {
        return;
    }
    for (size_t i = 0; i < scheduler->schedule_count; i++) {
        free(scheduler->schedules[i].refusers.items);
    }
    queues_free(&scheduler->queues);
    free(scheduler->schedules);
    free(scheduler->won.items);
    free(scheduler->has_gpu_comparison);
    free(scheduler);
}
