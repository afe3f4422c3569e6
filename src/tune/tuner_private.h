/* What the files of a contest share. */
#ifndef HIPSWEEP_TUNE_TUNER_PRIVATE_H
#define HIPSWEEP_TUNE_TUNER_PRIVATE_H

#include "tune/external_tuner.h"

/* Valid until a record is added. */
const TrialRecord *contest_record_at(const Contest *contest, size_t position);
void contest_end_search(Contest *contest);
/* Counts the entry among those that may become the baseline. */
void contest_note_order(Contest *contest, Entry entry);
/* Adds the rank if it is new. */
Visitor *contest_visitor(Contest *contest, size_t rank);

size_t task_entry_count(const Task *task);
Entry task_entry_at(const Task *task, size_t index);

/* Completes the record, with a line that reproduces a failure, and returns its position. */
size_t contest_add_measured(Contest *contest, TrialRecord record, size_t rank,
                            const Measurement *measurement);
/* Whether an old failure is to be tried again: when asked, or when its limit has been raised. */
bool contest_deserves_retry(const Ledger *ledger, const TrialRecord *record);
void contest_supersede(Contest *contest, size_t position);
/* Takes in a plain trial's record, of this run or an earlier one. */
void contest_learn(Contest *contest, size_t position, Entry entry);
/* Ends a contest that has no task out and none due. */
void contest_conclude(Contest *contest);

#endif
