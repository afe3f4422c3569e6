/* One worker and its compilers, for a command that has nothing to do but wait for them. */
#pragma once

#include "compile/pool.h"
#include "rpc/client.h"

/* The caller sets the first five fields. It must not move once started. */
typedef struct {
    WorkerOptions options;
    CompileOptions compiling;
    double timeout_s;       /* per candidate */
    double setup_timeout_s; /* for any other request; 0 for an hour */
    int64_t cache_bytes;    /* replaces the device's own figure, if not 0 */

    Arena arena;
    Worker worker;
    CompilePool *pool;
    Reply opened; /* the device, and its timers' calibration */
} SyncClient;

/* Call sync_client_stop whatever this returns. */
Status sync_client_start(SyncClient *client, Error *error);
void sync_client_stop(SyncClient *client);

/* Starts compiling what will be needed later. */
void sync_client_expect(SyncClient *client, const Call *call);
/* Compiles the reference and loads the problem, in a new worker if the last one was lost. */
Status sync_client_load(SyncClient *client, const Problem *problem, Timer timer, CacheMode cache,
                        Error *error);
Status sync_client_list(SyncClient *client, Arena *arena, const char *library, StringList *configs,
                        Error *error);
/* Compiles the call, and makes it the one entrant of `request`. On success the reply has one
 * measurement, which is where a compile error, a crash or a timeout goes. */
Status sync_client_try(SyncClient *client, Arena *arena, const Call *call, Request request,
                       Reply *reply, Error *error);
