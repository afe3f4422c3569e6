#include "tune/second_opinion.h"

#include "ranking/confirmation.h"
#include "tune/trial_id.h"
#include "tune/tuner_private.h"

#include <string.h>

/* The solution that a program's search has tried there, or "". */
static const char *solution_at(const Task *task, const TaskResult *result, size_t index) {
    bool is_search = task->kind == TASK_EXTERNAL && task->stage == STAGE_SEARCH;
    return is_search && index < result->names.count ? result->names.items[index] : "";
}

const char *tuner_name_subject(Arena *arena, const Task *task, const TaskResult *result,
                               size_t index) {
    return task->entrant_count > 0 ? arena_printf(arena, "%zu", index)
                                   : solution_at(task, result, index);
}

Task tuner_isolate(const Task *task, const TaskResult *result, size_t index) {
    if (task->entrant_count > 0) {
        bool is_check = task->kind == TASK_BASELINE_CHECK;
        return (Task){.kind = is_check ? TASK_BASELINE_CHECK : TASK_FINAL,
                      .entrants = task->entrants + index,
                      .entrant_count = 1};
    }
    Task isolated = {.kind = task->kind,
                     .stage = task->stage,
                     .ref = task->ref,
                     .description = task->description};
    if (solution_at(task, result, index)[0] != '\0') {
        isolated.stage = STAGE_TRIAL;
        isolated.ref.name = solution_at(task, result, index);
    }
    return isolated;
}

const Measurement *tuner_probe_outcome(const Task *isolated, const TaskResult *result) {
    for (size_t i = 0; i < result->measurements.count; i++) {
        if (solution_at(isolated, result, i)[0] == '\0') {
            return &result->measurements.items[i];
        }
    }
    return NULL;
}

const TrialRecord *tuner_known_failure(const CaseTuner *tuner, const Task *task, size_t index) {
    if (index >= task->entrant_count) {
        return NULL;
    }
    const TrialRecord *trial = tuner_record_at(tuner, task->entrants[index].record);
    return trial->measurement.outcome == OUTCOME_OK ? NULL : trial;
}

/* An external program decides for itself how many launches it makes. */
Task tuner_many_launches(const CaseTuner *tuner, const Task *isolated, Arena *arena) {
    Task task = *isolated;
    if (task.kind == TASK_TRIAL) {
        task.entrants = arena_copy(arena, &(Verified){.record = NO_TRIAL, .ref = task.ref}, 1,
                                   sizeof(Verified));
        task.entrant_count = 1;
    }
    if (task.entrant_count > 0 && tuner->own_kernel == NULL) {
        task.kind = TASK_FINAL;
    }
    return task;
}

const char *tuner_describe_task(Arena *arena, const CaseTuner *tuner, const Task *isolated) {
    const Case *c = tuner->context.c;
    const char *subject = "the reference";
    if (isolated->description != NULL) {
        subject = trial_candidate(arena, isolated->description);
    } else if (isolated->entrant_count > 0) {
        subject = trial_candidate(arena, tuner_record_at(tuner, isolated->entrants[0].record));
    } else if (isolated->kind != TASK_LOAD) {
        subject = c->kernels.items[isolated->ref.candidate.kernel]->name;
    }
    return arena_printf(arena, "%s in %s", subject, c->name);
}

bool second_opinion_repeat_shared(CaseTuner *tuner, const TrialRecord *trial) {
    CandidateRef ref;
    if (!trial_recognise(&tuner->context, trial, true, &ref)) {
        return false;
    }
    ref.order = trial->order;
    VEC_PUSH(NULL, tuner->prepared, (Task){.kind = TASK_TRIAL, .ref = ref});
    if (tuner->tried > 0) {
        tuner->tried--;
    } else {
        tuner->planned++; /* a team's earlier leader had tried it */
    }
    return true;
}

void tuner_reopen(CaseTuner *tuner) {
    tuner->done = false;
}

static bool is_doubtful(const TrialRecord *record, Doubt doubt) {
    const Measurement *measured = &record->measurement;
    if (record->rank == (int64_t)doubt.rank) {
        return true;
    }
    return measured->confirmed != 0
               ? doubt.confirmed_failures
               : doubt.unconfirmed_failures && confirmation_is_needed(measured->outcome);
}

/* The row of a case that has no candidate is no measurement, and stays. */
static bool discard(CaseTuner *tuner, size_t position, Doubt doubt) {
    const TrialRecord *record = tuner_record_at(tuner, position);
    if (!is_doubtful(record, doubt) || record->kernel[0] == '\0' ||
        strcmp(record->run, tuner->run->id) != 0 ||
        (record->kind == TRIAL_PLAIN && !tuner->hooks->repeat(tuner, record))) {
        return false;
    }
    run_supersede(tuner->run, position);
    return true;
}

static void forget_superseded(CaseTuner *tuner) {
    size_t kept = 0;
    for (size_t i = 0; i < tuner->verified.count; i++) {
        if (tuner_record_at(tuner, tuner->verified.items[i].record)->superseded == 0) {
            tuner->verified.items[kept++] = tuner->verified.items[i];
        }
    }
    tuner->verified.count = kept;
    if (tuner->baseline != NO_TRIAL && tuner_record_at(tuner, tuner->baseline)->superseded != 0) {
        tuner->baseline = NO_TRIAL;
    }
}

bool tuner_discard(CaseTuner *tuner, Doubt doubt) {
    size_t kept = 0;
    for (size_t i = 0; i < tuner->records.count; i++) {
        if (!discard(tuner, tuner->records.items[i], doubt)) {
            tuner->records.items[kept++] = tuner->records.items[i];
        }
    }
    /* A final that kills its worker leaves no record. */
    if (kept == tuner->records.count && tuner->lost_finals == 0) {
        return false;
    }
    tuner->records.count = kept;
    forget_superseded(tuner);
    tuner->last_entrants = (Digest){{0}};
    tuner->lost_finals = 0;
    tuner->heats.held = tuner->heats.failed = 0;
    tuner_reopen(tuner);
    return true;
}
