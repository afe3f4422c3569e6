/* A worker process, as seen from the process that owns it. */
#pragma once

#include "core/platform.h"
#include "rpc/protocol.h"
#include "rpc/stall.h"

typedef struct {
    const char *backend;  /* hip, cuda or cpu */
    int64_t wave_size;    /* of the cpu worker; 0 for its default */
    int64_t rank;         /* kernels on the cpu worker see it as HIPSWEEP_RANK */
    double stall_limit_s; /* see rpc/stall.h; 0 for none */
    bool has_python;      /* it runs inside the user's Python, and so can call Python kernels */
} WorkerOptions;

/* A zeroed Worker is not running. */
typedef struct {
    Child child;
    bool is_asked; /* the latest request has no reply yet */
    bool has_been_opened;
    StallWatch watch;
} Worker;

typedef enum { WORKER_BUSY, WORKER_REPLIED, WORKER_DIED, WORKER_STALLED } WorkerEvent;

/* HIPSWEEP_WRAPPER: shell words that go in front of the worker's path; "" for none. */
const char *worker_wrapper(void);

/* These three never wait: use child_watch on `child` to sleep, and child_stop to end it.
 * worker_send clears `child.log`, so that the log is that of the current request. On WORKER_DIED
 * and WORKER_STALLED, `reply->message` says how, and the worker must be stopped. */
Status worker_start(Worker *worker, const WorkerOptions *options, Error *error);
void worker_send(Worker *worker, const Request *request);
WorkerEvent worker_poll(Worker *worker, Arena *arena, Reply *reply);

/* Starts a worker with Python that the next such worker_start takes, so that its imports overlap
 * other work. It opens no device until then. */
void worker_start_spare(const WorkerOptions *options);
/* Whether the worker must have Python for the call. */
bool worker_needs_python(const Call *call);

/* Sends and waits, for commands that have nothing else to do. WORKER_BUSY means out of time. */
WorkerEvent worker_ask(Worker *worker, const Request *request, double timeout_s, Arena *arena,
                       Reply *reply);
/* Lets an idle worker exit by itself, so that a profiler or a sanitizer can write its report. */
void worker_finish(Worker *worker);
/* The same under a wrapper. Any other worker, or a busy one, is killed, which is faster. */
void worker_stop(Worker *worker);
