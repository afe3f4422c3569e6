#include "scheduler/hearing.h"

#include "ranking/confirmation.h"
#include "scheduler/witnesses.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    /* Two sick GPUs could confirm each other, so a third must fail too. Once a case has had a few
     * true failures, two are enough for those that nobody contests. */
    FULL_QUORUM = 3,
    FULL_QUORUM_FAILURES = 4,
    ROUND_GPUS = 4,
    MAX_ROUNDS = 64,
    /* A contested failure is dropped after so many rounds in a row that no GPU fails. Once a case
     * has had a few such failures, one round is enough. */
    QUIET_ROUNDS = 8,
    PATIENT_INQUIRIES = 2,
};

/* Quiet rounds also end once each GPU has spent about this long on them. */
static const double quiet_limit_s = 10;
/* A candidate that takes ten times as long as any task that its case has passed cannot win, so a
 * timeout is confirmed without waiting for the whole limit again. */
static const double hopeless_factor = 10;
static const double min_probe_limit_s = 3;

TaskSlot *inquiry_slot(const RankQueues *queues, const Inquiry *inquiry) {
    return &queues->slots.items[inquiry->id];
}

Arena *inquiry_arena(const RankQueues *queues, const Inquiry *inquiry) {
    return &inquiry_slot(queues, inquiry)->task.arena;
}

Failure *inquiry_open_failure(const Inquiry *inquiry) {
    for (size_t i = 0; i < inquiry->failures.count; i++) {
        if (inquiry->failures.items[i].verdict == VERDICT_OPEN) {
            return &inquiry->failures.items[i];
        }
    }
    return NULL;
}

bool refusal_blames_reference(const Measurement *why) {
    static const char blame[] = "the reference";
    return why->outcome != OUTCOME_COMPILE_ERROR && strncmp(why->reason, blame, strlen(blame)) == 0;
}

void inquiry_add_gpu(const RankQueues *queues, const Inquiry *inquiry, Ids *ranks, size_t rank) {
    if (!witness_is_among(queues, ranks, rank)) {
        VEC_PUSH(inquiry_arena(queues, inquiry), *ranks, rank);
    }
}

/* The first round is there to catch a racy kernel cheaply. It keeps the workers and their loaded
 * references, whose state can make one GPU fail again and again, so it is no evidence. */
static bool starts_afresh(const Inquiry *inquiry) {
    return inquiry->hearing.rounds > 0 || inquiry_open_failure(inquiry)->probe.kind == TASK_LOAD;
}

static void send_probe(RankQueues *queues, Inquiry *inquiry, const Failure *failure, size_t rank) {
    CaseSchedule *schedule = inquiry_slot(queues, inquiry)->schedule;
    Task probe = failure->probe;
    if (inquiry->hearing.is_contested) {
        probe = tuner_many_launches(schedule->tuner, &probe, inquiry_arena(queues, inquiry));
    }
    probe.rank = rank;
    size_t id = queues_add_task(queues, schedule, probe);
    queues->slots.items[id].probe_of = inquiry;
    queues_place(queues, id, rank, true);
    inquiry->hearing.awaited++;
}

/* The GPUs that have failed, and at least one other. Only one other if it is not contested. */
static Ids choose_ranks(const RankQueues *queues, const Inquiry *inquiry, const Failure *failure) {
    const Hearing *hearing = &inquiry->hearing;
    Ids avoided = {0};
    Ids chosen = {0};
    VEC_APPEND(NULL, avoided, failure->failed.items, failure->failed.count);
    VEC_APPEND(NULL, avoided, hearing->unable.items, hearing->unable.count);
    size_t wanted = hearing->is_contested ? ROUND_GPUS - failure->failed.count : 1;
    while (chosen.count < wanted) {
        size_t rank = witness_find(queues, inquiry_slot(queues, inquiry)->schedule, inquiry->rank,
                                   &avoided, (size_t)hearing->rounds);
        if (rank == NO_RANK) {
            break;
        }
        VEC_PUSH(NULL, chosen, rank);
        VEC_PUSH(NULL, avoided, rank);
    }
    if (hearing->is_contested && chosen.count > 0) {
        VEC_APPEND(NULL, chosen, failure->failed.items, failure->failed.count);
    }
    free(avoided.items);
    return chosen;
}

static bool has_quorum(const TaskSlot *slot, const Hearing *hearing, const Failure *failure) {
    bool is_routine = !hearing->is_contested && slot->schedule->confirmed >= FULL_QUORUM_FAILURES;
    return failure->failed.count >= (is_routine ? 2 : FULL_QUORUM) ||
           slot->lost_gpus >= MAX_LOST_GPUS;
}

static bool has_heard_enough(const CaseSchedule *schedule, const Hearing *hearing) {
    int quiet_rounds = schedule->dropped < PATIENT_INQUIRIES ? QUIET_ROUNDS : 1;
    return hearing->quiet_rounds >= quiet_rounds || hearing->quiet_s > quiet_limit_s ||
           hearing->rounds >= MAX_ROUNDS;
}

Verdict hearing_go_on(RankQueues *queues, Inquiry *inquiry, Failure *failure) {
    Hearing *hearing = &inquiry->hearing;
    CaseSchedule *schedule = inquiry_slot(queues, inquiry)->schedule;
    GpuAccount *account = witness_account(queues, inquiry->rank);
    witness_keep_trusted(queues, &failure->failed);
    if (has_quorum(inquiry_slot(queues, inquiry), hearing, failure)) {
        return VERDICT_CONFIRMED;
    }
    if (failure->failed.count == 0) {
        return VERDICT_DROPPED;
    }
    if (!hearing->has_turn && account->contests >= MAX_CONTESTS_PER_GPU) {
        VEC_PUSH(&queues->arena, account->waiting, inquiry->id);
        return VERDICT_OPEN;
    }
    if (hearing->is_contested && !hearing->has_turn) {
        hearing->has_turn = true;
        account->contests++;
    }
    Ids ranks =
        has_heard_enough(schedule, hearing) ? (Ids){0} : choose_ranks(queues, inquiry, failure);
    for (size_t i = 0; i < ranks.count; i++) {
        send_probe(queues, inquiry, failure, ranks.items[i]);
    }
    free(ranks.items);
    if (ranks.count > 0) {
        return VERDICT_OPEN;
    }
    if (failure->failed.count > 1) {
        return VERDICT_CONFIRMED;
    }
    if (!hearing->is_contested) {
        return VERDICT_UNCONFIRMED;
    }
    schedule->dropped++;
    return VERDICT_DROPPED;
}

static void weigh_round(RankQueues *queues, const Inquiry *inquiry) {
    const Hearing *hearing = &inquiry->hearing;
    const Failure *failure = inquiry_open_failure(inquiry);
    const CaseTuner *tuner = inquiry_slot(queues, inquiry)->schedule->tuner;
    for (size_t i = 0; i < hearing->answered.count; i++) {
        size_t rank = hearing->answered.items[i];
        GpuAccount *account = witness_account(queues, rank);
        evidence_add_round(&account->evidence, hearing->answered.count, hearing->failed.count,
                           ids_have(&hearing->failed, rank));
        if (evidence_shows_sickness(&account->evidence)) {
            account->sickness = arena_printf(
                &queues->arena,
                "it failed %zu of %zu repeats that other GPUs passed, such as %s (%s: %s)",
                account->evidence.failures, account->evidence.rounds,
                tuner_describe_task(&queues->arena, tuner, &failure->probe),
                outcome_names[failure->measurement.outcome], failure->measurement.reason);
            VEC_PUSH(&queues->arena, queues->sick, rank);
        }
    }
}

static void end_round(RankQueues *queues, Inquiry *inquiry) {
    Hearing *hearing = &inquiry->hearing;
    witness_keep_trusted(queues, &hearing->answered);
    witness_keep_trusted(queues, &hearing->failed);
    if (!hearing->is_contested) {
        hearing->is_contested = hearing->answered.count > hearing->failed.count;
    } else {
        if (starts_afresh(inquiry)) {
            weigh_round(queues, inquiry);
        }
        bool is_quiet = hearing->failed.count == 0;
        hearing->quiet_rounds = is_quiet ? hearing->quiet_rounds + 1 : 0;
        hearing->quiet_s = is_quiet ? hearing->quiet_s + hearing->longest_s : 0;
        hearing->rounds++;
    }
    hearing->answered.count = hearing->failed.count = 0;
    hearing->longest_s = 0;
}

typedef enum { ANSWER_NONE, ANSWER_PASSED, ANSWER_FAILED } Answer;

static Answer read_answer(const Task *probe, const TaskResult *result) {
    if (result == NULL) {
        return ANSWER_NONE;
    }
    if (result->kind == RESULT_NO_CASE) {
        return probe->kind == TASK_LOAD && refusal_blames_reference(result->measurements.items)
                   ? ANSWER_FAILED
                   : ANSWER_NONE;
    }
    const Measurement *measured = tuner_probe_outcome(probe, result);
    if (measured == NULL || measured->outcome == OUTCOME_OK) {
        return ANSWER_PASSED;
    }
    return confirmation_is_needed(measured->outcome) ? ANSWER_FAILED : ANSWER_NONE;
}

bool hearing_take_answer(RankQueues *queues, size_t id, const TaskResult *result) {
    const TaskSlot *slot = &queues->slots.items[id];
    Inquiry *inquiry = slot->probe_of;
    Hearing *hearing = &inquiry->hearing;
    size_t rank = slot->task.rank;
    Answer answer = read_answer(&slot->task, result);
    inquiry_slot(queues, inquiry)->lost_gpus += slot->lost_gpus;
    inquiry_add_gpu(queues, inquiry, answer == ANSWER_NONE ? &hearing->unable : &hearing->answered,
                    rank);
    if (answer == ANSWER_FAILED) {
        inquiry_add_gpu(queues, inquiry, &hearing->failed, rank);
        inquiry_add_gpu(queues, inquiry, &inquiry_open_failure(inquiry)->failed, rank);
    } else if (answer == ANSWER_PASSED) {
        hearing->longest_s = fmax(hearing->longest_s, result->spent_s);
    }
    queues_remove_task(queues, id);
    if (--hearing->awaited > 0) {
        return false;
    }
    end_round(queues, inquiry);
    return true;
}

void hearing_complete_message(const RankQueues *queues, size_t id, TaskMsg *message) {
    const TaskSlot *slot = &queues->slots.items[id];
    const Inquiry *inquiry = slot->probe_of;
    double longest_s = slot->schedule->longest_pass_s;
    message->starts_afresh = inquiry->hearing.is_contested && starts_afresh(inquiry);
    message->is_suspect = inquiry_slot(queues, inquiry)->lost_gpus > 0;
    if (inquiry_open_failure(inquiry)->measurement.outcome == OUTCOME_TIMEOUT && longest_s > 0) {
        message->limit_s = fmax(min_probe_limit_s, hopeless_factor * longest_s);
    }
}
