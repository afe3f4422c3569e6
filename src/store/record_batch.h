/* Records on their way between ranks, as journal frames that are grouped by case. Rank 0 can thus
 * append a batch to the journal, and note where each case's trials lie, without decoding a trial.
 *
 * A batch is: whether its records unite or replace; the frames that are not trials; the number of
 * cases; and for each case its key, its number of trials, and their frames. */
#pragma once

#include "results/schema.h"

typedef struct {
    const char *key;
    size_t trial_count;
    Buf frames;
} BatchedCase;

/* A zeroed one is empty. */
typedef struct {
    Buf others;
    VEC(BatchedCase) cases;
    Map positions; /* in `cases`, by key */
    size_t trial_bytes;
} RecordBatch;

void record_batch_add(RecordBatch *batch, RecordKind kind, const void *record);
bool record_batch_is_empty(const RecordBatch *batch);
/* Appends the batch to `message`, and empties it. */
void record_batch_put(RecordBatch *batch, Buf *message);
void record_batch_free(RecordBatch *batch);

/* Adds a batch's records to `results`. */
void record_batch_read(WireReader *in, Results *results);

/* For those that pass frames on as they are. The head is followed by `case_count` cases. */
typedef struct {
    bool unites; /* of two versions of a record, the more complete counts, and not the later */
    Bytes others;
    size_t case_count;
} BatchHead;

typedef struct {
    Bytes key;
    size_t trial_count;
    Bytes frames;
} CaseFrames;

void record_batch_put_head(Buf *message, BatchHead head);
BatchHead record_batch_get_head(WireReader *in);
/* Leaves it to the caller to append the `size` bytes of the frames. */
void record_batch_begin_case(Buf *message, const char *key, size_t trial_count, size_t size);
CaseFrames record_batch_get_case(WireReader *in);
