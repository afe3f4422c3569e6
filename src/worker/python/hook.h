/* The one function of Python that a worker calls, if Python has loaded it as a module.
 * python/hipsweep/kernels/worker.py has the same declarations. */
#pragma once

#include <stdint.h>

typedef enum {
    PYTHON_OPEN,    /* imports the module and binds the function; sets `call` */
    PYTHON_PREPARE, /* for the inputs that `buffers` now hold */
    PYTHON_RUN,
    PYTHON_RUN_WATCHED, /* also notes what it allocates, and refuses other streams */
    PYTHON_SETTLE,      /* waits for every stream, and then poisons what was noted */
    PYTHON_CLOSE,
    PYTHON_FORGET, /* the case's buffers are gone */
} PythonStep;

typedef struct {
    int64_t step;
    int64_t call;
    const char *spec; /* OPEN: these four */
    const char *entry;
    void *stream;
    int64_t ordinal;
    void *const *buffers; /* PREPARE and the runs: the tensors, then the workspaces */
    int64_t seed;         /* the runs of a setup */

    /* Python sets the rest. */
    int64_t outcome;  /* an Outcome */
    int64_t prepares; /* OPEN */
    /* After a watched run. The resources are the most of any Triton kernel, or -1. */
    int64_t registers, shared_bytes, spill_bytes;
    uint8_t written[256]; /* after a setup, 1 for each tensor that it was given or has returned */
    char text[1024];      /* why it failed; or after a watched run, a note for the trial's log */
} PythonRequest;

typedef void (*PythonHook)(PythonRequest *request);

/* The module's entry: serves the rank until it goes. `folder` holds hipsweep's programs. */
__attribute__((visibility("default"))) void hipsweep_serve_with_python(PythonHook hook,
                                                                       const char *folder);
