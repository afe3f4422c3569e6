/* The part of a compile pool that serves Python kernels. The server runs each function without a
 * GPU, and compiles the Triton kernels that it launches into Triton's own cache. */
#pragma once

#include "compile/pool.h"
#include "util/map.h"

/* Zeroed but for the first three fields, it is ready. */
typedef struct {
    const char *device; /* see python_describe_device */
    size_t jobs;
    double timeout_s;
    Child server;
    Buf reply;
    Map built; /* by key: whether the build is partial */
    bool has_warned;
} PythonBuilds;

typedef struct {
    Digest key;
    Build build; /* its texts last until the next one is received */
    double compile_s;
} PythonBuild;

/* Whether the program has been built before, so that a final need not wait for the server. */
bool python_builds_recall(const PythonBuilds *builds, const Program *program, Build *build);
Status python_builds_request(PythonBuilds *builds, const Program *program, Error *error);
/* Leaves `out->build.done` false if none has arrived. */
Status python_builds_receive(PythonBuilds *builds, PythonBuild *out, Error *error);
void python_builds_stop(PythonBuilds *builds);
