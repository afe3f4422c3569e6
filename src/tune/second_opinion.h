/* What the scheduler needs of a tuner to tell a faulty candidate from a sick GPU: tasks that try
 * one candidate again, whose results are not recorded, and a way to undo a sick GPU's work. */
#pragma once

#include "tune/tuner.h"

/* Tells the candidate of a result's measurement from the task's others, whenever the task is run.
 */
const char *tuner_name_subject(Arena *arena, const Task *task, const TaskResult *result,
                               size_t index);
/* A task that tries only that candidate. It points into `task` and `result`. */
Task tuner_isolate(const Task *task, const TaskResult *result, size_t index);
/* The measurement that says how such a task went. NULL if a listing or a search as a whole worked.
 */
const Measurement *tuner_probe_outcome(const Task *isolated, const TaskResult *result);
/* The trial of an entrant that had already failed when it was entered; else NULL. */
const TrialRecord *tuner_known_failure(const CaseTuner *tuner, const Task *task, size_t index);
/* For an isolated trial, a final of that one entrant, which compares many launches. */
Task tuner_many_launches(const CaseTuner *tuner, const Task *isolated, Arena *arena);
/* The case and candidate of an isolated task, for people. */
const char *tuner_describe_task(Arena *arena, const CaseTuner *tuner, const Task *isolated);

/* Which of this run's records are not to be trusted. */
typedef struct {
    size_t rank; /* all that it has measured; SIZE_MAX for none */
    bool confirmed_failures;
    bool unconfirmed_failures;
} Doubt;

/* Supersedes those records, and has their trials done again. Returns whether there was any. */
bool tuner_discard(CaseTuner *tuner, Doubt doubt);
/* Has a tuner that may be done look again at what is due. */
void tuner_reopen(CaseTuner *tuner);
