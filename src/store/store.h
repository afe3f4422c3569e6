/* A result whose trials stay on disk, encoded as journal frames, and are handed out a case at a
 * time. Its memory grows with the number of cases and ranks, but hardly with that of trials. */
#pragma once

#include "store/record_batch.h"
#include "store/spool.h"

typedef enum {
    SPOOL_JOURNAL, /* this run's own trials, which output.c writes */
    SPOOL_SCRATCH, /* those that were read from results, in a file that has no name */
    SPOOL_COUNT,
} SpoolKind;

/* A zeroed one is empty. */
typedef struct {
    Results results;    /* all records but the trials */
    size_t trial_count; /* each version of a trial counts */
    /* The scratch file is made beside this path. With NULL, or on a full disk, memory stands in. */
    const char *scratch_beside;

    /* Private to src/store. */
    bool unites;
    bool scratch_failed;
    Spool spools[SPOOL_COUNT];
    Map positions; /* in `cases`, by key */
    VEC(struct StoredCase) cases;
} ResultStore;

/* Adds a trial that was read from a result. */
void store_add_trial(ResultStore *store, const TrialRecord *trial);
/* Appends the frames to the journal's spool, as they are. */
void store_add_frames(ResultStore *store, CaseFrames frames);

bool store_has_trials(const ResultStore *store, const char *case_key);
/* The bytes of the case's encoded trials. */
size_t store_case_size(const ResultStore *store, const char *case_key);

/* Each appends a batch, for record_batch_read. The first has the runs, devices and roofs. The
 * second has one case, and its trials on all GPU models in the order in which they were added. */
void store_put_context(const ResultStore *store, Buf *message);
Status store_put_case(const ResultStore *store, const char *case_key, Buf *message, Error *error);
/* Adds what store_put_case gives to `results`. */
Status store_load_case(const ResultStore *store, const char *case_key, Results *results,
                       Error *error);

/* Leaves it empty, but for `scratch_beside`. */
void store_free(ResultStore *store);
