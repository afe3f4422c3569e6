/* What a back end adds for code of another runtime in the worker's process, which queues work on
 * the worker's stream by itself. */
#pragma once

#include "worker/backend.h"

typedef struct HostWork {
    Status (*queue)(const struct HostWork *work, Error *error);
    void *owner;
    void *const *buffers; /* must last until it has run */
    int mode;
} HostWork;

/* A GPU's back end calls `queue` at once. On the cpu worker that call is the work itself, so it
 * waits for its turn in the stream or the graph. */
Status backend_queue_host_work(const HostWork *work, Error *error);
/* NULL on the cpu worker. */
void *backend_stream(void);
/* The device's number among the visible ones. */
int backend_ordinal(void);
