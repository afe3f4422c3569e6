/* A candidate of one case on one GPU model, and its identity as a trial. */
#ifndef HIPSWEEP_TUNE_TRIAL_ID_H
#define HIPSWEEP_TUNE_TRIAL_ID_H

#include "results/results.h"
#include "space/space.h"

/* What a trial's identity takes from outside its candidate. */
typedef struct {
    const Case *c;
    const Device *device;
    const Space *space;
    const char *model;
    const char *method;
} TrialContext;

typedef struct {
    Candidate candidate;        /* of a library: `point` is the config's place in its list */
    const char *library_config; /* NULL for a compiled kernel; an external program's solution */
} CandidateRef;

/* `TrialRecord.order`. */
int64_t trial_order(CandidateRef ref);

/* Builds the call, and the fields of the record that say what is tried. */
Status trial_describe(Arena *arena, const TrialContext *context, CandidateRef ref, Call *call,
                      TrialRecord *record, Error *error);
/* The record of the one row that a case with nothing to try gets. */
TrialRecord trial_describe_none(Arena *arena, const TrialContext *context);

/* The entry that `old` measured, whatever its kernel was called then. With `exactly` false, failing
 * that, the entry with its kernel's name and config. `library_config` points into `old`. */
bool trial_recognise(const TrialContext *context, const TrialRecord *old, bool exactly,
                     CandidateRef *ref);

#endif
