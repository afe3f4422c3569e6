/* Which recorded failures can be believed. A failure on a GPU may be the GPU's, so a run has other
 * GPUs confirm it (scheduler/inquiry.h). A run on one GPU cannot, and release 0.1.0 did not. */
#pragma once

#include "ranking/ranking.h"

/* Whether a GPU can be the cause of this outcome. */
bool confirmation_is_needed(Outcome outcome);
/* Whether the run with that id should try an earlier run's failure again: it is unconfirmed, though
 * one of the two runs has several GPUs of its model. */
bool confirmation_is_overdue(const Results *results, const TrialRecord *failure, const char *run);
/* Whether a failure is unconfirmed, no other GPU shares it among `records` (all, if NULL), and its
 * candidate has passed a final elsewhere in another lineage of runs. */
bool confirmation_is_refuted(const Results *results, const TrialList *records,
                             const TrialRecord *failure);
