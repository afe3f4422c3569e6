/* A compiled program, loaded into this process. */
#pragma once

#include "../../../../kernels/common/compat/cpu_symbol.h"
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
    size_t tls_module;          /* its thread-local storage; 0 if it has none */
    size_t static_shared_bytes; /* of all its kernels */
};

/* This thread's copy of its `__shared__` variables, or NULL. */
char *module_static_shared(const Module *module);

/* NULL unless it is in the binary's table of symbols. */
const HsCpuSymbol *module_find_symbol(const Module *module, const char *name);

struct Function {
    const Module *module;
    const char *entry;
    const HsCpuSymbol *symbol; /* which tells how to call it; or else NULL, and `address` is set */
    void (*address)(void);
    int64_t static_shared_bytes;
};
