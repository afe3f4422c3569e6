/* A rank's part of a run: it holds the tasks that the scheduler sends, picks the next for its GPU
 * and sends the results back. Nothing here waits. */
#ifndef HIPSWEEP_DIST_EXECUTOR_EXECUTOR_H
#define HIPSWEEP_DIST_EXECUTOR_EXECUTOR_H

#include "dist/executor/supervisor.h"

typedef struct Executor Executor;

Executor *executor_start(Topology *topology, const ExecutorOptions *options);
/* Takes one message from the scheduler, whose kind has been read. */
void executor_on_message(Executor *executor, MsgKind kind, WireReader *in);
/* Does what can be done now, and adds to `set` what to wait for. Returns how long it may sleep. */
double executor_step(Executor *executor, PollSet *set);
/* NULL if the compilers could not be started. */
CompilePool *executor_compilers(const Executor *executor);
/* It has been told to stop, and has sent MSG_EXIT. */
bool executor_has_stopped(const Executor *executor);
void executor_free(Executor *executor);

#endif
