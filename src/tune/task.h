/* A task as it is sent to a rank, and the result that comes back. */
#ifndef HIPSWEEP_TUNE_TASK_H
#define HIPSWEEP_TUNE_TASK_H

#include "core/measurement.h"
#include "kernel/external_spec.h"

typedef enum {
    TASK_TRIAL,
    TASK_BASELINE_CHECK, /* the baseline, on one given rank */
    TASK_FINAL,
    TASK_LIST, /* a library's configs; its one call names the library */
    TASK_KIND_COUNT,
} TaskKind;

typedef struct {
    size_t id;
    TaskKind kind;
    bool in_full;    /* others are measured against it, so it is timed in full even if it is slow */
    bool is_suspect; /* a GPU has failed with it, so the next must be seen to work beforehand */
    VEC(Call) calls;
    const ExternalTask
        *external_task; /* an external program's task has this in place of calls; else NULL */
} TaskMsg;

typedef enum {
    RESULT_DONE,
    RESULT_NO_CASE,    /* the case would not load; the one measurement says why */
    RESULT_NO_CULPRIT, /* the worker died in a final; the one measurement says how */
    RESULT_KIND_COUNT,
} TaskResultKind;

typedef struct {
    size_t task;
    TaskResultKind kind;
    double spent_s;
    VEC(Measurement) measurements;
    StringList configs; /* a library's, or the names of an errand's ExternalResult */
} TaskResult;

#endif
