/* The identity of a trial: the key by which a resumed run or a merge knows it again. */
#pragma once

#include "tune/kind.h"

#define ORDERS_PER_KERNEL ((uint64_t)1 << 44)

/* By kernel, and then by point. */
int64_t trial_order(Candidate candidate);
Digest trial_call_digest(const Call *call);

/* Makes the call, and the fields of the record that say what is tried. */
Status trial_describe(Arena *arena, const TrialContext *context, CandidateRef ref, Call *call,
                      TrialRecord *record, Error *error);
/* The record of the one row that a case with nothing to try gets. */
TrialRecord trial_describe_none(Arena *arena, const TrialContext *context);

/* The candidate that `old` measured, whatever its kernel was called then. Failing that, and unless
 * `exactly`, the one with its kernel's name and its config. `ref->name` may point into `old`. */
bool trial_recognise(const TrialContext *context, const TrialRecord *old, bool exactly,
                     CandidateRef *ref);
