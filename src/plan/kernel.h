/* Kernel descriptors, built in or a user's. */
#ifndef HIPSWEEP_PLAN_KERNEL_H
#define HIPSWEEP_PLAN_KERNEL_H

#include "base/node.h"
#include "plan/call.h"

typedef struct {
    const char *name;
    VEC(Value) values;
} Tunable;

typedef struct Kernel {
    const char *name;
    const char *op;
    const char *about; /* one line, for `ops`; may be "" */
    const char *path;  /* of a user's descriptor; "" for a built-in one */
    bool is_reference;
    bool on_request;     /* left out of the default, which is all the other built-in kernels */
    const char *library; /* "" for a compiled kernel */
    Source source;
    VEC(Tunable) tunables;
    const struct KernelRules *rules; /* its expressions, private to src/plan */
} Kernel;

typedef VEC(const Kernel *) Kernels;

Status kernel_load(Arena *arena, const char *path, const Kernel **kernel, Error *error);
/* From a descriptor that is part of another file; its source is found from `folder`. */
Status kernel_from_node(Arena *arena, const Node *descriptor, const char *folder,
                        const Kernel **kernel, Error *error);
/* Every .yaml file in an op's folder of kernels/, references too, by `order` and then by name. */
Status kernel_load_builtins(Arena *arena, Kernels *kernels, Error *error);

#endif
