/* A call made ready to run: its functions or its library's algorithm, and its workspaces. */
#ifndef HIPSWEEP_WORKER_DEVICE_RUNNER_H
#define HIPSWEEP_WORKER_DEVICE_RUNNER_H

#include "worker/device/buffer.h"
#include "worker/library.h"

/* It is no NaN, so that a kernel which carries an input's guard band over to an output's shows. */
enum { OUTPUT_GUARD_BYTE = 0xc5 };

typedef struct {
    Workspace declared;
    Buffer buffer;
} RunnerWorkspace;

/* A zeroed Runner may be closed. */
typedef struct {
    const Call *call;
    const Library *library;
    LibraryCall *library_call;
    Function **functions;
    VEC(RunnerWorkspace) workspaces;
    size_t tensor_count;
    void **addresses; /* the tensors, which the caller sets before a run; then the workspaces */
    int64_t registers;
    int64_t shared_bytes;
    int64_t spill_bytes;
    bool out_of_memory; /* why it failed to open: not that it is wrong, but that it is too large */
} Runner;

/* `tensors` is where they lie at first. The runner must be closed even if this fails. */
Status runner_open(Arena *arena, const Problem *problem, const Entrant *entrant,
                   void *const *tensors, Runner *runner, Error *error);
/* Queues one call. */
Status runner_run(const Runner *runner, Error *error);
/* About how many commands a call queues. */
int64_t runner_commands(const Runner *runner);
void runner_close(Runner *runner);

#endif
