/* Writes NAME.h5 a few cases at a time. Other processes may rank the cases and compress their rows,
 * as write_jobs.h describes. The same records give the same file, whoever helps, and in whatever
 * order the records were added. */
#pragma once

#include "ranking/winners.h"
#include "store/store.h"

/* Processes that pass each message to write_job_run, in order, and send its answer back. */
typedef struct {
    size_t count;
    /* Takes the message over and leaves it empty. */
    void (*send)(void *context, size_t helper, Buf *job);
    /* Waits for that helper's answer. False gives the helper up, and the writer does its jobs. */
    bool (*receive)(void *context, size_t helper, Buf *answer);
    void *context;
} WriteHelpers;

/* What a result comes to. A zeroed one is empty. */
typedef struct {
    Arena arena;
    Winners winners; /* they point into the store; their rankings have no `records` */
    size_t outcomes[OUTCOME_COUNT]; /* see leaderboard_count_outcomes */
    size_t measurements;
    bool is_whole; /* every case could be read back */
} ResultSummary;

/* `helpers` may be NULL. Fills `summary` even if the disk is full; the caller frees its arena. Adds
 * the trials that the winners point to, and no others, to the store's `results`. */
Status result_write(const char *path, ResultStore *store, const WriteHelpers *helpers,
                    ResultSummary *summary, Error *error);
