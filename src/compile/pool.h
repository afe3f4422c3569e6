/* Compiler processes working ahead of the GPU, with the disk cache in front of them. A compiler
 * that crashes or hangs costs one program. Nothing here waits. */
#pragma once

#include "core/call.h"
#include "core/device.h"
#include "core/measurement.h"
#include "util/child.h"

typedef struct {
    const Device *device; /* its backend and arch */
    size_t jobs;          /* 0 for one on each core */
    double timeout_s;     /* per program */
} CompileOptions;

typedef struct {
    bool done;
    bool cached;        /* it was found in the cache */
    bool is_partial;    /* a Python function may compile more when it first runs */
    Outcome outcome;    /* ok or compile_error; unsupported for a Python function too */
    const char *reason; /* one line: the first error, or how the compiler died */
    const char *log;
    Bytes binary;
} Build;

typedef struct {
    size_t compiled;
    size_t cached;
    double compile_s; /* added up over the compilers */
} CompileTotals;

typedef struct CompilePool CompilePool;

/* Sets `device->compiler` as a worker on such a device would, with no GPU. This one waits. */
Status compile_identify(Arena *arena, Device *device, Error *error);

Status compile_pool_start(const CompileOptions *options, CompilePool **pool, Error *error);
/* Queues a program. Requests with the same key share one build, and one that is in the cache is
 * done at once. The program is copied, but its source must outlive the pool. The build is filled in
 * as the pool is polled, and stays valid until every request for it has been released. */
const Build *compile_pool_request(CompilePool *pool, const Program *program);
/* Moves it to the front, if it is still waiting for a compiler. */
void compile_pool_prioritize(CompilePool *pool, const Build *build);
void compile_pool_release(CompilePool *pool, const Build *build);
/* Collects and starts work. Fails if no compiler can be started at all, or if their disk is full or
 * failing, which no program must be blamed for. */
Status compile_pool_poll(CompilePool *pool, Error *error);
void compile_pool_watch(const CompilePool *pool, PollSet *set);
CompileTotals compile_pool_totals(const CompilePool *pool);
/* Kills the compilers and frees every build. Accepts NULL. */
void compile_pool_stop(CompilePool *pool);

/* Polls and sleeps until the build is done, for commands that have nothing else to do. With NULL,
 * until every program has a compiler at work on it. */
Status compile_pool_wait(CompilePool *pool, const Build *build, Error *error);
