/* A rank's part of a run: it holds the tasks that the scheduler sends, picks the next for its GPU
 * and sends the results back. Nothing here waits. */
#pragma once

#include "dist/executor/supervisor.h"

typedef struct {
    Topology *topology;
    LocalQueue queue; /* its compilers are NULL if they could not be started */
    Supervisor supervisor;
    QueuedTask *task; /* the supervisor's, or NULL */
    double linger_until_s;
    Buf outbox;
    bool retired;
    bool stopped;   /* it has been told to stop, and has sent MSG_EXIT */
    bool is_halted; /* by a request to stop, until it is told to */
} Executor;

/* It must not move. */
void executor_start(Executor *executor, Topology *topology, const ExecutorOptions *options);
/* Takes one message from the scheduler, whose kind has been read. */
void executor_on_message(Executor *executor, MsgKind kind, WireReader *in);
/* Does what can be done now, and adds to `set` what to wait for. Returns how long it may sleep. */
double executor_step(Executor *executor, PollSet *set);
void executor_free(Executor *executor);
