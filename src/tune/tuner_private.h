/* What the files of a contest share. */
#ifndef HIPSWEEP_TUNE_TUNER_PRIVATE_H
#define HIPSWEEP_TUNE_TUNER_PRIVATE_H

#include "tune/external_tuner.h"

/* Valid until a record is added. */
const TrialRecord *tuner_record_at(const CaseTuner *tuner, size_t position);
void tuner_end_search(CaseTuner *tuner);
/* Counts the entry among those that may become the baseline. */
void tuner_note_order(CaseTuner *tuner, CandidateRef ref);
/* Adds the rank if it is new. */
Participant *tuner_participant(CaseTuner *tuner, size_t rank);

size_t task_candidate_count(const Task *task);
CandidateRef task_candidate_at(const Task *task, size_t index);

/* Completes the record, with a line that reproduces a failure, and returns its position. */
size_t tuner_add_measured(CaseTuner *tuner, TrialRecord record, size_t rank,
                          const Measurement *measurement);
/* Whether an old failure is to be tried again: when asked, or when its limit has been raised. */
bool tuner_deserves_retry(const RunContext *run_context, const TrialRecord *record);
void tuner_supersede(CaseTuner *tuner, size_t position);
/* Takes in a plain trial's record, of this run or an earlier one. */
void tuner_learn(CaseTuner *tuner, size_t position, CandidateRef ref);
/* Ends a contest that has no task out and none due. */
void tuner_conclude(CaseTuner *tuner);

#endif
