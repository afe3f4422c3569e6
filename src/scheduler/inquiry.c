#include "scheduler/inquiry.h"

#include "ranking/confirmation.h"
#include "scheduler/hearing.h"
#include "scheduler/witnesses.h"

#include <math.h>
#include <string.h>

/* Of a task whose failures are dropped. */
enum { MAX_REPEATS = 3 };

static Failure *find_failure(const Inquiry *inquiry, const char *subject) {
    for (size_t i = 0; i < inquiry->failures.count; i++) {
        if (strcmp(inquiry->failures.items[i].subject, subject) == 0) {
            return &inquiry->failures.items[i];
        }
    }
    return NULL;
}

/* Puts the verdicts into the result. False if it has a failure that was dropped. */
static bool apply_verdicts(RankQueues *queues, Inquiry *inquiry) {
    const TaskSlot *slot = inquiry_slot(queues, inquiry);
    TaskResult *result = &inquiry->result;
    bool stands = true;
    for (size_t i = 0; i < result->measurements.count; i++) {
        const Failure *failure = find_failure(
            inquiry, tuner_name_subject(inquiry_arena(queues, inquiry), &slot->task, result, i));
        Measurement *measurement = &result->measurements.items[i];
        if (failure != NULL && failure->verdict == VERDICT_CONFIRMED) {
            *measurement = failure->measurement;
            measurement->confirmed = 1;
            for (size_t j = 0; j < failure->failed.count; j++) {
                if (!ids_have(&slot->schedule->witnesses, failure->failed.items[j])) {
                    VEC_PUSH(&queues->arena, slot->schedule->witnesses, failure->failed.items[j]);
                }
            }
        } else if (failure != NULL && failure->verdict == VERDICT_DROPPED) {
            stands &= !confirmation_is_needed(measurement->outcome);
        }
    }
    return stands;
}

static void conclude(RankQueues *queues, Inquiry *inquiry) {
    size_t id = inquiry->id;
    const TaskSlot *slot = inquiry_slot(queues, inquiry);
    if (slot->task.kind == TASK_LOAD) {
        queues_remove_task(queues, id);
        return;
    }
    bool stands = apply_verdicts(queues, inquiry);
    bool is_trusted = witness_is_trusted(queues, inquiry->rank);
    if (!is_trusted || (!stands && ++inquiry->repeats <= MAX_REPEATS)) {
        size_t other = witness_find(queues, slot->schedule, inquiry->rank, &(Ids){0}, 0);
        queues_place(queues, id, other, true);
    } else if (!stands && slot->task.kind == TASK_BASELINE_CHECK) {
        tuner_cancel(slot->schedule->tuner, &slot->task);
        queues_remove_task(queues, id);
    } else {
        /* The baseline is also checked in a case that is done, and may just have been put out. */
        if (slot->task.kind == TASK_BASELINE_CHECK) {
            tuner_reopen(slot->schedule->tuner);
        }
        queues_record(queues, id, inquiry->rank, &inquiry->result);
    }
}

static void advance(RankQueues *queues, Inquiry *inquiry) {
    for (Failure *failure; (failure = inquiry_open_failure(inquiry)) != NULL;) {
        failure->verdict = hearing_go_on(queues, inquiry, failure);
        if (failure->verdict == VERDICT_OPEN) {
            return;
        }
        if (failure->verdict == VERDICT_CONFIRMED) {
            inquiry_slot(queues, inquiry)->schedule->confirmed++;
        }
        queues->lacks_witness |= failure->verdict == VERDICT_UNCONFIRMED && queues->working < 2;
        if (inquiry->hearing.has_turn) {
            witness_account(queues, inquiry->rank)->contests--;
        }
        inquiry->hearing = (Hearing){0};
    }
    conclude(queues, inquiry);
}

/* Each waiting inquiry is looked at once at the most, and may wait again. */
static void advance_waiting(RankQueues *queues, size_t rank) {
    GpuAccount *account = witness_account(queues, rank);
    for (size_t left = account->waiting.count;
         left > 0 &&
         (account->contests < MAX_CONTESTS_PER_GPU || !witness_is_trusted(queues, rank));
         left--) {
        size_t id = account->waiting.items[0];
        ids_remove(&account->waiting, id);
        advance(queues, queues->slots.items[id].inquiry);
    }
}

void inquiry_on_retired(RankQueues *queues, size_t rank) {
    advance_waiting(queues, rank);
}

static Inquiry *open_inquiry(RankQueues *queues, size_t id, size_t rank) {
    TaskSlot *slot = &queues->slots.items[id];
    if (slot->inquiry == NULL) {
        slot->inquiry = ARENA_NEW(&slot->task.arena, Inquiry, 1);
    }
    slot->inquiry->id = id;
    slot->inquiry->rank = rank;
    return slot->inquiry;
}

static void start_reference_inquiries(RankQueues *queues, CaseSchedule *schedule) {
    while (schedule->failed_references.count > 0) {
        FailedReference first =
            schedule->failed_references.items[--schedule->failed_references.count];
        Task load = {.kind = TASK_LOAD};
        Inquiry *inquiry =
            open_inquiry(queues, queues_add_task(queues, schedule, load), first.rank);
        Failure failure = {.subject = "", .measurement = first.why, .probe = load};
        inquiry_add_gpu(queues, inquiry, &failure.failed, first.rank);
        VEC_PUSH(inquiry_arena(queues, inquiry), inquiry->failures, failure);
        inquiry->hearing.is_contested = true;
        advance(queues, inquiry);
    }
}

/* The rounds start only once the reference has run on some GPU. */
void inquiry_on_refusal(RankQueues *queues, CaseSchedule *schedule, size_t rank,
                        const Measurement *why) {
    if (refusal_blames_reference(why)) {
        const char *reason = arena_strdup(&queues->arena, why->reason);
        VEC_PUSH(&queues->arena, schedule->failed_references,
                 (FailedReference){rank, measurement_failed(why->outcome, reason, "")});
    }
    if (schedule->results > 0) {
        start_reference_inquiries(queues, schedule);
    }
}

static const Measurement *first_failure(const TaskResult *result) {
    for (size_t i = 0; i < result->measurements.count; i++) {
        if (confirmation_is_needed(result->measurements.items[i].outcome)) {
            return &result->measurements.items[i];
        }
    }
    return NULL;
}

/* A failure that was dropped, and comes back on another GPU, is confirmed: it may show only in the
 * company of the task's other entrants, which no probe has. */
static void note_failure(RankQueues *queues, Inquiry *inquiry, size_t index) {
    const Task *task = &inquiry_slot(queues, inquiry)->task;
    const TrialRecord *known =
        tuner_known_failure(inquiry_slot(queues, inquiry)->schedule->tuner, task, index);
    Measurement *measurement = &inquiry->result.measurements.items[index];
    if (known != NULL && known->measurement.outcome == measurement->outcome) {
        measurement->confirmed = known->measurement.confirmed;
        return;
    }
    Arena *arena = inquiry_arena(queues, inquiry);
    const char *subject = tuner_name_subject(arena, task, &inquiry->result, index);
    Failure *failure = find_failure(inquiry, subject);
    if (failure == NULL) {
        VEC_PUSH(
            arena, inquiry->failures,
            (Failure){.subject = subject, .probe = tuner_isolate(task, &inquiry->result, index)});
        failure = &inquiry->failures.items[inquiry->failures.count - 1];
    }
    if (failure->verdict != VERDICT_CONFIRMED) {
        witness_keep_trusted(queues, &failure->failed);
        inquiry_add_gpu(queues, inquiry, &failure->failed, inquiry->rank);
        failure->measurement = *measurement;
        failure->verdict = failure->failed.count > 1 ? VERDICT_CONFIRMED : VERDICT_OPEN;
    }
}

void inquiry_on_result(RankQueues *queues, size_t id, size_t rank, const TaskResult *result) {
    CaseSchedule *schedule = queues->slots.items[id].schedule;
    start_reference_inquiries(queues, schedule);
    const TaskSlot *slot = &queues->slots.items[id];
    if (slot->inquiry == NULL && first_failure(result) == NULL) {
        schedule->longest_pass_s = fmax(schedule->longest_pass_s, result->spent_s);
        queues_record(queues, id, rank, result);
        return;
    }
    Inquiry *inquiry = open_inquiry(queues, id, rank);
    inquiry->result = task_result_copy(inquiry_arena(queues, inquiry), result);
    for (size_t i = 0; i < result->measurements.count; i++) {
        if (confirmation_is_needed(result->measurements.items[i].outcome)) {
            note_failure(queues, inquiry, i);
        }
    }
    advance(queues, inquiry);
}

void inquiry_on_probe(RankQueues *queues, size_t id, const TaskResult *result) {
    Inquiry *inquiry = queues->slots.items[id].probe_of;
    size_t suspect = inquiry->rank;
    if (hearing_take_answer(queues, id, result)) {
        advance(queues, inquiry);
        advance_waiting(queues, suspect);
    }
}
