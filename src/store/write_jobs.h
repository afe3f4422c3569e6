/* The part of writing NAME.h5 that grows with the number of trials, as jobs that any process can
 * do. A job is a message that holds some whole cases, and its answer depends on nothing but that
 * message and the context. result_writer.c makes the jobs, and reads their answers.
 *
 * Each case is in two jobs, since no row can be laid out until all the columns' widths are known.
 */
#pragma once

#include "results/schema.h"

typedef enum {
    /* Job: store_put_context's batch. It comes first, and has no answer. */
    JOB_CONTEXT,
    /* Job: for each case, store_put_case's batch.
     * Answer: for each case, the rows and the samples that it has in each table, its distinct logs,
     * and its rankings; then each table's widths, and the number of trials of each status. */
    JOB_MEASURE,
    /* Job: for each table, its widths, its number of rows, and the job's first row and first
     * sample; then for each case, its batch, and the row in /logs of each of its distinct logs.
     * Answer: for each table, its samples as bytes, and its rows as h5_pieces_put writes them. */
    JOB_PACK,
    JOB_KIND_COUNT,
} JobKind;

/* Does one job, which starts with its kind. `context` starts empty, and is kept between jobs. True
 * if there is an answer, which is empty if the job was damaged. */
bool write_job_run(Results *context, Bytes message, Buf *answer);
