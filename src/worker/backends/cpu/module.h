/* A compiled program, loaded into this process. */
#pragma once

#include "../../../../kernels/common/prelude/cpu_abi.h"
#include "worker/backend.h"

struct Module {
    Arena arena;
    Bytes binary;
    int fd; /* the file that the loader knows it by */
    void *handle;
    HsCpuState *state;
    double *busy_us; /* its hs_cpu_busy_us, or NULL if it defines none */
    char *dynamic_shared;
    char *static_shared; /* of all its kernels */
    size_t static_shared_bytes;
};

struct Function {
    const Module *module;
    const char *entry;
    void (*address)(void);
    int64_t static_shared_bytes;
};
