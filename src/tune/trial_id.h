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
} Venue;

typedef struct {
    Candidate candidate;        /* of a library: `point` is the config's place in its list */
    const char *library_config; /* NULL for a compiled kernel; an outside program's solution */
} Entry;

/* `TrialRecord.order`. */
int64_t entry_order(Entry entry);

/* Builds the call, and the fields of the record that say what is tried. */
Status entry_describe(Arena *arena, const Venue *venue, Entry entry, Call *call,
                      TrialRecord *record, Error *error);
/* The record of the one row that a case with nothing to try gets. */
TrialRecord entry_describe_none(Arena *arena, const Venue *venue);

/* The entry that `old` measured, whatever its kernel was called then. With `exactly` false, failing
 * that, the entry with its kernel's name and config. `library_config` points into `old`. */
bool entry_recognise(const Venue *venue, const TrialRecord *old, bool exactly, Entry *entry);

#endif
