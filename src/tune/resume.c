/* What a contest takes over from earlier runs. */
#include "tune/tuner_private.h"

#include <string.h>

/* Brings an old record's names and order up to date; they are no part of its identity. */
static void refresh(CaseTuner *tuner, size_t position, CandidateRef ref) {
    const Kernel *kernel = tuner->context.c->kernels.items[ref.candidate.kernel];
    TrialRecord record = *tuner_record_at(tuner, position);
    if (record.superseded != 0 || record.order != trial_order(ref) ||
        strcmp(record.kernel, kernel->name) != 0 || strcmp(record.descriptor, kernel->path) != 0) {
        record.superseded = 0;
        record.order = trial_order(ref);
        record.kernel = kernel->name;
        record.descriptor = kernel->path;
        output_add_trial(tuner->run_context->output, &record);
    }
}

bool tuner_deserves_retry(const RunContext *run_context, const TrialRecord *record) {
    const RunRecord *run = results_run_of(run_context->results, record);
    Outcome outcome = record->measurement.outcome;
    return outcome != OUTCOME_OK &&
           (record->superseded != 0 || run_context->retries[outcome] ||
            (outcome == OUTCOME_TIMEOUT && run_context->timeout_s > run->timeout_s) ||
            (outcome == OUTCOME_COMPILE_ERROR &&
             run_context->compile_timeout_s > run->compile_timeout_s));
}

void tuner_resume(CaseTuner *tuner, const TrialList *old) {
    if (tuner->external != NULL) {
        external_tuner_resume(tuner, old);
        return;
    }
    Map told = {0};
    bool had_final = false;
    bool retries = false;
    for (size_t i = 0; i < old->count; i++) {
        size_t position = old->items[i];
        const TrialRecord *record = tuner_record_at(tuner, position);
        CandidateRef ref;
        if (record->kernel[0] == '\0' && record->superseded == 0 && tuner->none_row == NO_TRIAL) {
            tuner->none_row = position;
        } else if (record->kernel[0] == '\0' || tuner->context.space == NULL ||
                   tuner_deserves_retry(tuner->run_context, record) ||
                   !trial_recognise(&tuner->context, record, true, &ref)) {
            retries |= record->superseded == 0;
            tuner_supersede(tuner, position);
            continue;
        } else {
            refresh(tuner, position, ref);
            record = tuner_record_at(tuner, position);
            had_final |= record->kind == TRIAL_FINAL && ref.library_config != NULL;
            if (record->kind == TRIAL_PLAIN) {
                tuner_learn(tuner, position, ref);
                tuner_note_order(tuner, ref);
                bool is_new = (*map_entry_text(&told, record->key, 0))++ == 0;
                tuner->planned -= is_new && ref.library_config == NULL && tuner->planned > 0;
                if (ref.library_config != NULL) {
                    map_entry_text(&tuner->library_configs, record->config, 0);
                }
            }
        }
        VEC_PUSH(NULL, tuner->records, position);
    }
    /* A final came after the library's whole list, so the case need not be loaded to list it. */
    tuner->prepared.count = had_final && !retries ? 0 : tuner->prepared.count;
    map_free(&told);
}

static bool has_measured(const CaseTuner *tuner, CandidateRef ref) {
    for (size_t i = 0; i < tuner->records.count; i++) {
        const TrialRecord *record = tuner_record_at(tuner, tuner->records.items[i]);
        if (record->kind == TRIAL_PLAIN && record->kernel[0] != '\0' &&
            record->order == trial_order(ref)) {
            return true;
        }
    }
    for (size_t i = 0; i < tuner->prepared.count; i++) {
        if (trial_order(tuner->prepared.items[i].ref) == trial_order(ref)) {
            return true;
        }
    }
    return false;
}

void tuner_enter_leaders(CaseTuner *tuner, const Results *from, const TrialList *leaders) {
    if (tuner->external != NULL) {
        external_tuner_enter_leaders(tuner, from, leaders);
        return;
    }
    tuner_end_search(tuner);
    tuner->prepared.count = 0;
    for (size_t i = 0; i < leaders->count && tuner->context.space != NULL; i++) {
        const TrialRecord *leader = &from->trials.items[leaders->items[i]];
        CandidateRef ref;
        if (!trial_recognise(&tuner->context, leader, false, &ref)) {
            notice("%s: kernel %s no longer has the leader %s", tuner->context.c->name,
                   leader->kernel, leader->config);
        } else if (!has_measured(tuner, ref)) {
            VEC_PUSH(NULL, tuner->prepared, (Task){.kind = TASK_TRIAL, .ref = ref});
        }
    }
    tuner->planned = tuner->prepared.count;
    if (tuner->planned == 0 && tuner->unsupported == NULL) {
        tuner->unsupported = "--finals-from has no leader of it to time on this GPU model";
    }
}
