/* A rank's part of a run: it holds the tasks that its leader sends, picks the next for its GPU
 * and sends the results back. Nothing here waits. */
#pragma once

#include "dist/executor/supervisor.h"
#include "dist/packets.h"

typedef struct {
    Topology *topology;
    LocalQueue queue; /* its compilers are NULL if they could not be started */
    Supervisor supervisor;
    QueuedTask *task; /* the supervisor's, or NULL */
    double linger_until_s;
    size_t leader;
    Membership membership; /* zeroed until a leader has spoken */
    Buf outbox;
    bool retired;
    Error fault;    /* why */
    bool stopped;   /* it has been told to stop, and has sent PACKET_EXIT */
    bool is_halted; /* by a request to stop, until it is told to */
} Executor;

/* It must not move. */
void executor_start(Executor *executor, Topology *topology, const ExecutorOptions *options);
/* Takes a PACKET_TASKS, whose kind has been read. */
void executor_on_packet(Executor *executor, size_t from, WireReader *in);
/* Answers PACKET_STOP. */
void executor_stop(Executor *executor);
/* Does what can be done now, and adds to `set` what to wait for. Returns how long it may sleep. */
double executor_step(Executor *executor, PollSet *set);
void executor_free(Executor *executor);
