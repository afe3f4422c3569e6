/* From a contest's tasks to calls, and from their reports to records. */
#include "tune/tuner_private.h"

#include <math.h>
#include <string.h>

void contest_supersede(Contest *contest, size_t position) {
    TrialRecord record = *contest_record_at(contest, position);
    if (record.superseded == 0) {
        record.superseded = 1;
        output_add_trial(contest->ledger->output, &record);
    }
}

void contest_learn(Contest *contest, size_t position, Entry entry) {
    const Measurement *measurement = &contest_record_at(contest, position)->measurement;
    if (measurement->outcome == OUTCOME_OK) {
        VEC_PUSH(NULL, contest->verified, (Verified){position, entry});
    }
    if (entry.library_config == NULL && contest->search != NULL) {
        search_tell(contest->search, entry.candidate,
                    measurement->outcome == OUTCOME_OK ? measurement->time_us : (double)NAN);
    }
}

static size_t add_record(Contest *contest, TrialRecord *record, size_t rank) {
    record->run = contest->ledger->run;
    record->rank = (int64_t)rank;
    size_t position = output_add_trial(contest->ledger->output, record);
    VEC_PUSH(NULL, contest->records, position);
    return position;
}

static void drop_none_row(Contest *contest) {
    if (contest->none_row != NO_TRIAL) {
        contest_supersede(contest, contest->none_row);
        contest->none_row = NO_TRIAL;
    }
}

void contest_abandon(Contest *contest, size_t rank, const Measurement *why) {
    if (contest->outside != NULL) {
        contest_outside_abandon(contest, rank, why);
        return;
    }
    contest->abandoned = true;
    contest_end_search(contest);
    if (contest->verified.count > 0 && contest->tried == contest->planned) {
        notice("%s: no final: %s", contest->venue.c->name, why->reason);
        return;
    }
    if (contest->none_row != NO_TRIAL &&
        strcmp(contest_record_at(contest, contest->none_row)->measurement.reason, why->reason) ==
            0) {
        return;
    }
    drop_none_row(contest);
    Arena scratch = {0};
    TrialRecord record = entry_describe_none(&scratch, &contest->venue);
    record.measurement = *why;
    contest->none_row = add_record(contest, &record, rank);
    arena_free(&scratch);
}

void contest_conclude(Contest *contest) {
    contest->done = true;
    contest->planned = contest->tried;
    bool has_trials = contest->records.count > (contest->none_row == NO_TRIAL ? 0U : 1U);
    if (has_trials && !contest->abandoned) {
        drop_none_row(contest);
    } else if (!contest->abandoned) {
        Arena scratch = {0};
        const char *reason = contest->unsupported != NULL
                                 ? contest->unsupported
                                 : space_explain_empty(&scratch, contest->venue.space);
        Measurement why = measurement_failed(OUTCOME_UNSUPPORTED, reason, "");
        contest_abandon(contest, 0, &why);
        arena_free(&scratch);
    }
}

size_t task_entry_count(const Task *task) {
    return task->kind == TASK_FINAL ? task->entrant_count : 1;
}

Entry task_entry_at(const Task *task, size_t index) {
    return task->kind == TASK_FINAL ? task->entrants[index] : task->entry;
}

Status contest_order(const Contest *contest, const Task *task, Arena *arena, Order *order,
                     Error *error) {
    if (contest->outside != NULL) {
        return contest_outside_order(contest, task, arena, order, error);
    }
    *order = (Order){.kind = task->kind};
    order->in_full = task->kind != TASK_TRIAL || entry_order(task->entry) == contest->first_order;
    for (size_t i = 0; i < task_entry_count(task); i++) {
        Entry entry = task_entry_at(task, i);
        Call call = {.library = contest->venue.c->kernels.at[entry.candidate.kernel]->library,
                     .library_config = entry.library_config,
                     .program = {.macros = ""}};
        if (entry.library_config == NULL) {
            TRY(space_call(arena, contest->venue.space, entry.candidate, &call, error));
        }
        VEC_PUSH(arena, order->calls, call);
    }
    return STATUS_OK;
}

static const char *exec_line(Arena *arena, const Contest *contest, const TrialRecord *record) {
    const char *kernel = record->descriptor[0] != '\0' ? record->descriptor : record->kernel;
    const char *const options[][2] = {
        {"--case", contest->venue.c->name}, {"--kernel", kernel}, {"--config", record->config}};
    Buf line = {0};
    buf_add_text(&line, contest->ledger->exec_line);
    for (size_t i = 0; i < COUNT_OF(options); i++) {
        if (options[i][1][0] != '\0') {
            buf_printf(&line, " %s ", options[i][0]);
            buf_add_shell_word(&line, options[i][1]);
        }
    }
    return buf_finish(&line, arena);
}

size_t contest_add_measured(Contest *contest, TrialRecord record, size_t rank,
                            const Measurement *measurement) {
    Arena scratch = {0};
    record.measurement = *measurement;
    if (measurement->outcome != OUTCOME_OK) {
        record.reproduce = exec_line(&scratch, contest, &record);
    }
    size_t position = add_record(contest, &record, rank);
    arena_free(&scratch);
    return position;
}

static void record_measurements(Contest *contest, const Task *task, size_t rank,
                                const Report *report) {
    Arena scratch = {0};
    int64_t final = task->kind == TASK_FINAL ? ++contest->ledger->finals : 0;
    for (size_t i = 0; i < task_entry_count(task) && i < report->measurements.count; i++) {
        Call call;
        TrialRecord record;
        Error reported;
        entry_describe(&scratch, &contest->venue, task_entry_at(task, i), &call, &record,
                       &reported);
        record.kind = task->kind == TASK_FINAL    ? TRIAL_FINAL
                      : task->kind == TASK_ANCHOR ? TRIAL_ANCHOR
                                                  : TRIAL_PLAIN;
        record.final = final;
        record.entrants = final == 0 ? 0 : (int64_t)task->entrant_count;
        size_t position = contest_add_measured(contest, record, rank, &report->measurements.at[i]);
        if (task->kind == TASK_TRIAL) {
            contest_learn(contest, position, task->entry);
            if (record.measurement.outcome == OUTCOME_OK) {
                contest_visitor(contest, rank);
            }
        }
    }
    arena_free(&scratch);
}

static void prepare_listed(Contest *contest, const Task *task, const Report *report) {
    if (report->measurements.count > 0) {
        notice("%s: cannot list the algorithms of %s: %s", contest->venue.c->name,
               contest->venue.c->kernels.at[task->entry.candidate.kernel]->name,
               report->measurements.at[0].reason);
    }
    for (size_t i = 0; i < report->configs.count; i++) {
        if ((*map_entry_text(&contest->library_configs, report->configs.at[i], 1))-- == 1) {
            const char *config = arena_strdup(&contest->ledger->arena, report->configs.at[i]);
            Entry entry = {{task->entry.candidate.kernel, i}, config};
            VEC_PUSH(NULL, contest->prepared, (Task){.kind = TASK_TRIAL, .entry = entry});
            contest->planned++;
        }
    }
}

void contest_cancel(Contest *contest, const Task *task) {
    contest->open--;
    contest->open_lists -= task->kind == TASK_LIST;
}

void contest_record(Contest *contest, const Task *task, size_t rank, const Report *report) {
    contest_cancel(contest, task);
    contest->tried += task->kind == TASK_TRIAL;
    if (contest->outside != NULL && report->kind != REPORT_NO_CULPRIT) {
        contest_outside_record(contest, task, rank, report);
    } else if (task->kind == TASK_LIST) {
        prepare_listed(contest, task, report);
    } else if (report->kind == REPORT_NO_CULPRIT) {
        contest->lost_finals++;
        contest->isolates = true;
    } else {
        record_measurements(contest, task, rank, report);
    }
}
