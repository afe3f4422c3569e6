/* One worker and its compilers, for a command that has nothing to do but wait for them. */
#ifndef HIPSWEEP_RPC_SYNC_CLIENT_H
#define HIPSWEEP_RPC_SYNC_CLIENT_H

#include "compile/pool.h"
#include "rpc/client.h"

/* The caller sets the first three fields. It must not move once started. */
typedef struct {
    WorkerOptions options;
    CompileOptions compiling; /* `jobs` may be 0, for all cores */
    double timeout_s;         /* an entrant */

    Arena arena;
    Worker worker;
    CompilePool *pool;
    Reply opened; /* the device, and its timers' calibration */
} Solo;

/* solo_stop is due whatever this returns. */
Status solo_start(Solo *solo, Error *error);
void solo_stop(Solo *solo);

/* Starts compiling what will be needed later. */
void solo_expect(Solo *solo, const Call *call);
/* Compiles the reference and loads the problem, in a new worker if the last one was lost. */
Status solo_load(Solo *solo, const Problem *problem, Timer timer, CacheMode cache, Error *error);
Status solo_list(Solo *solo, Arena *arena, const char *library, Texts *configs, Error *error);
/* Compiles the call, and makes it the one entrant of `request`. On success the reply has one
 * measurement, which is where a compile error, a crash or a timeout goes. */
Status solo_try(Solo *solo, Arena *arena, const Call *call, Request request, Reply *reply,
                Error *error);

#endif
