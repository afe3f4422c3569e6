/* What a contest takes over from earlier runs. */
#include "tune/tuner_private.h"

#include <string.h>

/* Brings an old record's names and order up to date; they are no part of its identity. */
static void refresh(Contest *contest, size_t position, Entry entry) {
    const Kernel *kernel = contest->venue.c->kernels.at[entry.candidate.kernel];
    TrialRecord record = *contest_record_at(contest, position);
    if (record.superseded != 0 || record.order != entry_order(entry) ||
        strcmp(record.kernel, kernel->name) != 0 || strcmp(record.descriptor, kernel->path) != 0) {
        record.superseded = 0;
        record.order = entry_order(entry);
        record.kernel = kernel->name;
        record.descriptor = kernel->path;
        output_add_trial(contest->ledger->output, &record);
    }
}

bool contest_deserves_retry(const Ledger *ledger, const TrialRecord *record) {
    const RunRecord *run = results_run_of(ledger->results, record);
    Outcome outcome = record->measurement.outcome;
    return outcome != OUTCOME_OK &&
           (record->superseded != 0 || ledger->retries[outcome] ||
            (outcome == OUTCOME_TIMEOUT && ledger->timeout_s > run->timeout_s) ||
            (outcome == OUTCOME_COMPILE_ERROR &&
             ledger->compile_timeout_s > run->compile_timeout_s));
}

void contest_resume(Contest *contest, const TrialList *old) {
    if (contest->outside != NULL) {
        contest_outside_resume(contest, old);
        return;
    }
    Map told = {0};
    bool had_final = false;
    bool retries = false;
    for (size_t i = 0; i < old->count; i++) {
        size_t position = old->at[i];
        const TrialRecord *record = contest_record_at(contest, position);
        Entry entry;
        if (record->kernel[0] == '\0' && record->superseded == 0 && contest->none_row == NO_TRIAL) {
            contest->none_row = position;
        } else if (record->kernel[0] == '\0' || contest->venue.space == NULL ||
                   contest_deserves_retry(contest->ledger, record) ||
                   !entry_recognise(&contest->venue, record, true, &entry)) {
            retries |= record->superseded == 0;
            contest_supersede(contest, position);
            continue;
        } else {
            refresh(contest, position, entry);
            record = contest_record_at(contest, position);
            had_final |= record->kind == TRIAL_FINAL && entry.library_config != NULL;
            if (record->kind == TRIAL_PLAIN) {
                contest_learn(contest, position, entry);
                contest_note_order(contest, entry);
                bool is_new = (*map_entry_text(&told, record->key, 0))++ == 0;
                contest->planned -= is_new && entry.library_config == NULL && contest->planned > 0;
                if (entry.library_config != NULL) {
                    map_entry_text(&contest->library_configs, record->config, 0);
                }
            }
        }
        VEC_PUSH(NULL, contest->records, position);
    }
    /* A final came after the library's whole list, so the case need not be loaded to list it. */
    contest->prepared.count = had_final && !retries ? 0 : contest->prepared.count;
    map_free(&told);
}

static bool has_measured(const Contest *contest, Entry entry) {
    for (size_t i = 0; i < contest->records.count; i++) {
        const TrialRecord *record = contest_record_at(contest, contest->records.at[i]);
        if (record->kind == TRIAL_PLAIN && record->kernel[0] != '\0' &&
            record->order == entry_order(entry)) {
            return true;
        }
    }
    for (size_t i = 0; i < contest->prepared.count; i++) {
        if (entry_order(contest->prepared.at[i].entry) == entry_order(entry)) {
            return true;
        }
    }
    return false;
}

void contest_enter_leaders(Contest *contest, const Results *from, const TrialList *leaders) {
    if (contest->outside != NULL) {
        contest_outside_enter_leaders(contest, from, leaders);
        return;
    }
    contest_end_search(contest);
    contest->prepared.count = 0;
    for (size_t i = 0; i < leaders->count && contest->venue.space != NULL; i++) {
        const TrialRecord *leader = &from->trials.at[leaders->at[i]];
        Entry entry;
        if (!entry_recognise(&contest->venue, leader, false, &entry)) {
            notice("%s: kernel %s no longer has the leader %s", contest->venue.c->name,
                   leader->kernel, leader->config);
        } else if (!has_measured(contest, entry)) {
            VEC_PUSH(NULL, contest->prepared, (Task){.kind = TASK_TRIAL, .entry = entry});
        }
    }
    contest->planned = contest->prepared.count;
    if (contest->planned == 0 && contest->unsupported == NULL) {
        contest->unsupported = "--finals-from has no leader of it to time on this GPU model";
    }
}
