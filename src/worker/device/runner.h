/* A call made ready to run: its functions, its library's algorithm or its Python function, and its
 * workspaces. */
#pragma once

#include "worker/device/buffer.h"
#include "worker/library.h"
#include "worker/python/call.h"

/* Unlike the guard bands of inputs it is not a NaN, so copying one over the other is noticed. */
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
    PythonCall *python;
    Function **functions;
    VEC(RunnerWorkspace) workspaces;
    size_t tensor_count;
    void **addresses; /* the tensors, which the caller sets before a run; then the workspaces */
    int64_t registers;
    int64_t shared_bytes;
    int64_t spill_bytes;
    bool out_of_memory; /* it failed to open because its workspaces do not fit */
} Runner;

/* `tensors` has their first addresses. The runner must be closed even if this fails. */
Status runner_open(Arena *arena, const Problem *problem, const Entrant *entrant,
                   void *const *tensors, Runner *runner, Error *error);
/* Queues one call. */
Status runner_run(const Runner *runner, Error *error);
/* About how many commands a call queues. */
int64_t runner_commands(const Runner *runner);
/* What a failure that leaves the device usable amounts to. */
Outcome runner_refusal(const Runner *runner);
void runner_close(Runner *runner);
