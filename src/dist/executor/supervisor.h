/* Takes a rank's GPU through one task at a time: it feeds the worker, watches it, replaces it, and
 * decides whether a failure is the candidate's or the GPU's. Nothing here waits. */
#pragma once

#include "dist/executor/local_queue.h"
#include "dist/topology.h"
#include "external/runner.h"

typedef struct {
    CompileOptions compile; /* with `jobs` 0, the rank's share of the cores */
    double timeout_s;
    CacheMode cache;
    int64_t cache_bytes;
    Load load;
    double started_s; /* when the process started, by host_now_s */
} ExecutorOptions;

/* Charges a rank's time to one part of `spent` at a time. */
typedef struct {
    TimeSpent spent;
    double *running; /* a part of `spent`, or NULL */
    double since_s;
} Timesheet;

void timesheet_switch(Timesheet *timesheet, double *part);

typedef struct {
    Topology *topology;
    const ExecutorOptions *options;
    Timesheet sheet;

    const QueuedTask *task;
    double task_started_s;
    bool has_started; /* on the GPU, so it may be why the GPU is lost */
    bool has_retried;
    bool has_compiled;  /* this worker's libraries have compiled the task's kernels */
    Digest warm_source; /* of the Python kernel that last ran on the loaded case */
    Buf result;         /* a MSG_RESULT that is not yet sent */

    /* The request that the worker has. */
    bool asking;
    RequestKind asked;
    double asked_s;
    double asked_clock_s; /* by timeout_clock_s */
    double limit_s;

    ExternalRunner *runner;
    bool runs_external; /* an external program has the GPU, and there is no worker */

    size_t loaded; /* the tuner whose case is on the GPU, or NO_TUNER */
    double load_s; /* how long loading it took */
    Map best_ps;   /* by tuner: the best time on this GPU, in picoseconds */
    /* The last case that would not load, so that its other tasks need not try. */
    size_t refused;
    Measurement refusal;
    Arena refusal_arena;

    /* After a failure the GPU is checked with a known-good kernel, before the result is sent. */
    bool needs_check;
    bool has_other_libraries; /* this worker has found PyTorch's copies */
    bool wants_spare;         /* see worker_start_spare */
    int failed_opens;
    bool is_lost;
    Error loss; /* why */
} Supervisor;

/* The arguments must outlive it, and it must not move. */
void supervisor_start(Supervisor *supervisor, Topology *topology, const ExecutorOptions *options);
/* The task's programs have been compiled. It must last until its result is written. */
void supervisor_take(Supervisor *supervisor, const QueuedTask *task);
/* Does what can be done for the task. True once its MSG_RESULT is in `outbox`. If `is_lost` is set
 * instead, the task has no result, and the rank can run no other. */
bool supervisor_step(Supervisor *supervisor, Buf *outbox);
/* While it is busy: adds what to wait for, and returns how long the rank may sleep. */
double supervisor_watch(const Supervisor *supervisor, PollSet *set);
/* Ends whatever has the GPU. */
void supervisor_release_gpu(Supervisor *supervisor);
/* For a rank that gets another leader, whose tuners have other numbers. With `has_task`, it also
 * breaks that off. */
void supervisor_forget_cases(Supervisor *supervisor, bool has_task);
void supervisor_free(Supervisor *supervisor);
