/* A Python function with its config, ready to be called on the worker's buffers. */
#pragma once

#include "worker/backend.h"
#include "worker/python/hook.h"

typedef struct {
    Arena arena;
    int64_t id;
    size_t buffer_count;
    int64_t seed;    /* of a setup's random numbers */
    bool prepares;   /* it has a function to call, outside the time, whenever the inputs change */
    bool is_watched; /* see PYTHON_RUN_WATCHED */
    Outcome refusal; /* what its latest failure amounts to */
    PythonRequest last; /* the latest run that was watched, or that was a setup */

    /* For worker/python/replay.c. */
    Graph *one_call; /* on the first set of the random check */
    int64_t commands;
    int64_t prepared_sets;
    uint64_t prepared_inputs;
} PythonCall;

void python_attach(PythonHook given);

/* `*opened` must be closed even if this fails. */
Status python_open(const Call *call, size_t buffer_count, PythonCall **opened, Error *error);
Status python_prepare(PythonCall *call, void *const *buffers, Error *error);
/* Queues one call. */
Status python_run(PythonCall *call, void *const *buffers, Error *error);
/* See PYTHON_SETTLE. */
Status python_settle(Error *error);
void python_close(PythonCall *call);
/* Lets go of a case's tensors, and returns PyTorch's memory to the device. */
void python_forget_case(void);
