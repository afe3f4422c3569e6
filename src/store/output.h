/* Writing a result: NAME.h5 and NAME.winners.yaml, and while a run is unfinished, NAME.journal and
 * NAME.owner. */
#pragma once

#include "store/result_writer.h"

typedef enum { OUTPUT_NEW, OUTPUT_RESUME, OUTPUT_OVERWRITE } OutputMode;

typedef struct Output Output;

/* Takes ownership of `path` (NAME.h5) and starts the journal; with OUTPUT_RESUME, reads what is
 * there into `store`, which must be empty and must outlive the output. STATUS_BAD_INPUT if the path
 * cannot be written, has a live owner, or holds a result and the mode is OUTPUT_NEW. Only
 * OUTPUT_OVERWRITE replaces a side file that is another's. An overwritten result stays until the
 * new one replaces it. An owner on another host is watched until its heartbeat moves or is stale,
 * 30 s at most. A thread syncs the journal and keeps the heartbeat, so only output_write waits for
 * the disk. */
Status output_start(const char *path, OutputMode mode, ResultStore *store, Output **output,
                    Error *error);

/* Adds a record other than a trial, as results_add does, and queues it for the journal. */
size_t output_add(Output *output, RecordKind kind, const void *record);
/* Queues a batch for the journal. Only its records other than trials are decoded. */
void output_add_batch(Output *output, WireReader *in);
/* Marks all the stored trials of the case as superseded. */
Status output_supersede_case(Output *output, const char *case_key, Error *error);
/* As output_add for a run, which also gets its place in its lineage. */
size_t output_add_run(Output *output, const RunRecord *record);
/* Hands the queued records to the operating system, so that they outlive this process. Fails if
 * the disk is full, an earlier sync failed, or another run has taken the output over. */
Status output_flush(Output *output, Error *error);

/* Writes the result and winners files. The journal is removed only if that worked and `complete`.
 * Records that were added straight to the store are written too. See result_write for the rest. */
Status output_write(Output *output, bool complete, const WriteHelpers *helpers,
                    ResultSummary *summary, Error *error);
/* Gives up ownership. Accepts NULL. */
void output_close(Output *output);

/* Whether there is a result file or a journal. */
bool output_exists(const char *path);
