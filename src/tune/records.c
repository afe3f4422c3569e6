/* From a contest's tasks to calls, and from their reports to records. */
#include "tune/tuner_private.h"

#include <math.h>
#include <string.h>

void tuner_supersede(CaseTuner *tuner, size_t position) {
    TrialRecord record = *tuner_record_at(tuner, position);
    if (record.superseded == 0) {
        record.superseded = 1;
        output_add_trial(tuner->run_context->output, &record);
    }
}

void tuner_learn(CaseTuner *tuner, size_t position, CandidateRef ref) {
    const Measurement *measurement = &tuner_record_at(tuner, position)->measurement;
    if (measurement->outcome == OUTCOME_OK) {
        VEC_PUSH(NULL, tuner->verified, (Verified){position, ref});
    }
    if (ref.library_config == NULL && tuner->search != NULL) {
        search_tell(tuner->search, ref.candidate,
                    measurement->outcome == OUTCOME_OK ? measurement->time_us : (double)NAN);
    }
}

static size_t add_record(CaseTuner *tuner, TrialRecord *record, size_t rank) {
    record->run = tuner->run_context->run_id;
    record->rank = (int64_t)rank;
    size_t position = output_add_trial(tuner->run_context->output, record);
    VEC_PUSH(NULL, tuner->records, position);
    return position;
}

static void drop_none_row(CaseTuner *tuner) {
    if (tuner->none_row != NO_TRIAL) {
        tuner_supersede(tuner, tuner->none_row);
        tuner->none_row = NO_TRIAL;
    }
}

void tuner_abandon(CaseTuner *tuner, size_t rank, const Measurement *why) {
    if (tuner->external != NULL) {
        external_tuner_abandon(tuner, rank, why);
        return;
    }
    tuner->abandoned = true;
    tuner_end_search(tuner);
    if (tuner->verified.count > 0 && tuner->tried == tuner->planned) {
        notice("%s: no final: %s", tuner->context.c->name, why->reason);
        return;
    }
    if (tuner->none_row != NO_TRIAL &&
        strcmp(tuner_record_at(tuner, tuner->none_row)->measurement.reason, why->reason) == 0) {
        return;
    }
    drop_none_row(tuner);
    Arena scratch = {0};
    TrialRecord record = trial_describe_none(&scratch, &tuner->context);
    record.measurement = *why;
    tuner->none_row = add_record(tuner, &record, rank);
    arena_free(&scratch);
}

void tuner_conclude(CaseTuner *tuner) {
    tuner->done = true;
    tuner->planned = tuner->tried;
    bool has_trials = tuner->records.count > (tuner->none_row == NO_TRIAL ? 0U : 1U);
    if (has_trials && !tuner->abandoned) {
        drop_none_row(tuner);
    } else if (!tuner->abandoned) {
        Arena scratch = {0};
        const char *reason = tuner->unsupported != NULL
                                 ? tuner->unsupported
                                 : space_explain_empty(&scratch, tuner->context.space);
        Measurement why = measurement_failed(OUTCOME_UNSUPPORTED, reason, "");
        tuner_abandon(tuner, 0, &why);
        arena_free(&scratch);
    }
}

size_t task_candidate_count(const Task *task) {
    return task->kind == TASK_FINAL ? task->entrant_count : 1;
}

CandidateRef task_candidate_at(const Task *task, size_t index) {
    return task->kind == TASK_FINAL ? task->entrants[index] : task->ref;
}

Status tuner_task_msg(const CaseTuner *tuner, const Task *task, Arena *arena, TaskMsg *order,
                      Error *error) {
    if (tuner->external != NULL) {
        return external_tuner_order(tuner, task, arena, order, error);
    }
    *order = (TaskMsg){.kind = task->kind};
    order->in_full = task->kind != TASK_TRIAL || trial_order(task->ref) == tuner->first_order;
    for (size_t i = 0; i < task_candidate_count(task); i++) {
        CandidateRef ref = task_candidate_at(task, i);
        Call call = {.library = tuner->context.c->kernels.items[ref.candidate.kernel]->library,
                     .library_config = ref.library_config,
                     .program = {.macros = ""}};
        if (ref.library_config == NULL) {
            TRY(space_call(arena, tuner->context.space, ref.candidate, &call, error));
        }
        VEC_PUSH(arena, order->calls, call);
    }
    return STATUS_OK;
}

static const char *exec_line(Arena *arena, const CaseTuner *tuner, const TrialRecord *record) {
    const char *kernel = record->descriptor[0] != '\0' ? record->descriptor : record->kernel;
    const char *const options[][2] = {
        {"--case", tuner->context.c->name}, {"--kernel", kernel}, {"--config", record->config}};
    Buf line = {0};
    buf_add_text(&line, tuner->run_context->exec_line);
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        if (options[i][1][0] != '\0') {
            buf_printf(&line, " %s ", options[i][0]);
            buf_add_shell_word(&line, options[i][1]);
        }
    }
    return buf_finish(&line, arena);
}

size_t tuner_add_measured(CaseTuner *tuner, TrialRecord record, size_t rank,
                          const Measurement *measurement) {
    Arena scratch = {0};
    record.measurement = *measurement;
    if (measurement->outcome != OUTCOME_OK) {
        record.reproduce = exec_line(&scratch, tuner, &record);
    }
    size_t position = add_record(tuner, &record, rank);
    arena_free(&scratch);
    return position;
}

static void record_measurements(CaseTuner *tuner, const Task *task, size_t rank,
                                const TaskResult *report) {
    Arena scratch = {0};
    int64_t final = task->kind == TASK_FINAL ? ++tuner->run_context->finals : 0;
    for (size_t i = 0; i < task_candidate_count(task) && i < report->measurements.count; i++) {
        Call call;
        TrialRecord record;
        Error reported;
        trial_describe(&scratch, &tuner->context, task_candidate_at(task, i), &call, &record,
                       &reported);
        record.kind = task->kind == TASK_FINAL            ? TRIAL_FINAL
                      : task->kind == TASK_BASELINE_CHECK ? TRIAL_BASELINE_CHECK
                                                          : TRIAL_PLAIN;
        record.final = final;
        record.entrants = final == 0 ? 0 : (int64_t)task->entrant_count;
        size_t position = tuner_add_measured(tuner, record, rank, &report->measurements.items[i]);
        if (task->kind == TASK_TRIAL) {
            tuner_learn(tuner, position, task->ref);
            if (record.measurement.outcome == OUTCOME_OK) {
                tuner_participant(tuner, rank);
            }
        }
    }
    arena_free(&scratch);
}

static void prepare_listed(CaseTuner *tuner, const Task *task, const TaskResult *report) {
    if (report->measurements.count > 0) {
        notice("%s: cannot list the algorithms of %s: %s", tuner->context.c->name,
               tuner->context.c->kernels.items[task->ref.candidate.kernel]->name,
               report->measurements.items[0].reason);
    }
    for (size_t i = 0; i < report->configs.count; i++) {
        if ((*map_entry_text(&tuner->library_configs, report->configs.items[i], 1))-- == 1) {
            const char *config = arena_strdup(&tuner->run_context->arena, report->configs.items[i]);
            CandidateRef ref = {{task->ref.candidate.kernel, i}, config};
            VEC_PUSH(NULL, tuner->prepared, (Task){.kind = TASK_TRIAL, .ref = ref});
            tuner->planned++;
        }
    }
}

void tuner_cancel(CaseTuner *tuner, const Task *task) {
    tuner->open--;
    tuner->open_lists -= task->kind == TASK_LIST;
}

void tuner_record(CaseTuner *tuner, const Task *task, size_t rank, const TaskResult *report) {
    tuner_cancel(tuner, task);
    tuner->tried += task->kind == TASK_TRIAL;
    if (tuner->external != NULL && report->kind != RESULT_NO_CULPRIT) {
        external_tuner_record(tuner, task, rank, report);
    } else if (task->kind == TASK_LIST) {
        prepare_listed(tuner, task, report);
    } else if (report->kind == RESULT_NO_CULPRIT) {
        tuner->lost_finals++;
        tuner->isolates = true;
    } else {
        record_measurements(tuner, task, rank, report);
    }
}
