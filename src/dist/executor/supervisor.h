/* Takes a rank's GPU through one task at a time: it feeds the worker, watches it, replaces it, and
 * decides whether a failure is the candidate's or the GPU's. Nothing here waits. */
#ifndef HIPSWEEP_DIST_EXECUTOR_SUPERVISOR_H
#define HIPSWEEP_DIST_EXECUTOR_SUPERVISOR_H

#include "dist/executor/local_queue.h"
#include "dist/topology.h"

typedef struct {
    CompileOptions compile; /* with `jobs` 0, the rank's share of the cores */
    double timeout_s;
    CacheMode cache;
    int64_t cache_bytes;
    double started_s; /* when the process started, by host_now_s */
    double time_limit_s;
} ExecutorOptions;

/* Charges a rank's time to one part of `spent` at a time. */
typedef struct {
    TimeSpent spent;
    double *running; /* a part of `spent`, or NULL */
    double since_s;
} Timesheet;

void timesheet_switch(Timesheet *timesheet, double *part);

typedef struct Supervisor Supervisor;

typedef enum {
    SUPERVISOR_BUSY,
    SUPERVISOR_TASK_DONE,
    SUPERVISOR_GPU_LOST, /* the task has no result, and the rank can run no other */
} SupervisorEvent;

/* The arguments must outlive it. */
Supervisor *supervisor_start(Topology *topology, const ExecutorOptions *options,
                             Timesheet *timesheet);
/* The task's programs have been compiled. It must last until its result is written. */
void supervisor_take(Supervisor *supervisor, const QueuedTask *task);
/* Does what can be done for the task. Its MSG_RESULT goes to `outbox`; `error` says why a GPU is
 * lost. */
SupervisorEvent supervisor_step(Supervisor *supervisor, Buf *outbox, Error *error);
/* While it is busy: adds what to wait for, and returns how long the rank may sleep. */
double supervisor_watch(const Supervisor *supervisor, PollSet *set);
/* Whether any of the task has run, and so may be why the GPU is lost. */
bool supervisor_has_started(const Supervisor *supervisor);
/* The tuner whose case is on the GPU, or NO_TUNER. */
size_t supervisor_loaded(const Supervisor *supervisor);

/* Ends an external program, for good. A worker takes longer to end, and so is left until later. */
void supervisor_interrupt(Supervisor *supervisor);
/* Ends whatever has the GPU. */
void supervisor_release_gpu(Supervisor *supervisor);
void supervisor_free(Supervisor *supervisor);

#endif
