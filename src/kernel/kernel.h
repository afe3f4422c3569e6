/* Kernel descriptors, built in or a user's. */
#pragma once

#include "core/call.h"
#include "ops/op.h"
#include "util/yaml.h"

enum { KERNEL_MAX_TUNABLES = 64, TUNABLE_MAX_VALUES = 4096 };

typedef struct {
    const char *name;
    VEC(Value) values;
} Tunable;

/* An integer (true and false are 1 and 0), a real, or else the text itself. */
Value tunable_parse_value(const char *text);
/* The position of a value, where 2 and 2.0 are the same; SIZE_MAX if the tunable lacks it. */
size_t tunable_find_value(const Tunable *tunable, Value value);
void tunable_format_values(Buf *out, const Tunable *tunable, const char *separator);
Status tunable_add_value(Arena *arena, Tunable *tunable, const char *text, SourceLoc loc,
                         Error *error);
/* The product of the numbers of values. Refuses one that does not fit 63 bits. */
Status tunables_count_points(const Tunable *tunables, size_t count, SourceLoc loc, uint64_t *points,
                             Error *error);
/* A point holds the positions of the values in mixed radix; the last tunable changes fastest. */
void tunables_values(const Tunable *tunables, size_t count, uint64_t point, Value *values);
const char *tunables_config(Arena *arena, const Tunable *tunables, size_t count, uint64_t point);
/* Whether a "K=V,K=V" has each of the settings, spelled the same. */
bool config_has_settings(const char *config, const Settings *settings);

/* Each has a row for its descriptor's keys in kernel.c, and one for its hooks in tune/kind.c. */
typedef enum {
    KERNEL_COMPILED,
    KERNEL_LIBRARY,
    KERNEL_EXTERNAL,
    KERNEL_PYTHON,
    KERNEL_KIND_COUNT
} KernelKind;

typedef struct Kernel {
    KernelKind kind;
    const char *name;
    const char *op;
    const char *about; /* one line, for `ops`; may be "" */
    const char *path;  /* of a user's descriptor; "" for a built-in one */
    bool is_inline;    /* written inside a sweep, which is then its `path` */
    bool is_reference;
    bool on_request;     /* left out of the default, which is all the other built-in kernels */
    bool has_own_final;  /* its leaders meet in a final even if another kernel wins */
    const char *library; /* of KERNEL_LIBRARY; else "" */
    const struct ExternalSpec *external; /* of KERNEL_EXTERNAL; else NULL */
    Source source;                       /* of KERNEL_COMPILED and KERNEL_PYTHON */
    StringList supports;                 /* of its op's `capabilities` */
    VEC(Tunable) tunables;
    const struct KernelRules *rules; /* its expressions; see rules.h */
} Kernel;

typedef VEC(const Kernel *) Kernels;

/* Its position; the number of tunables if the kernel has none of that name. */
size_t kernel_find_tunable(const Kernel *kernel, const char *name);
Status kernel_require_tunable(const Kernel *kernel, const char *name, SourceLoc loc, size_t *index,
                              Error *error);

Status kernel_load(Arena *arena, const char *path, const Kernel **kernel, Error *error);
/* From a descriptor that is part of another file; its source is found from `folder`. It may
 * leave out its name, which is then its source's, and its op, which is then `op`. */
Status kernel_from_node(Arena *arena, const YamlNode *descriptor, const char *folder,
                        const char *op, const Kernel **kernel, Error *error);
/* Every .yaml file in an op's folder of kernels/, references too, by `order` and then by name. */
Status kernel_load_builtins(Arena *arena, Kernels *kernels, Error *error);

/* Whether the worker runs it from a source, with a call for each point of its tunables. */
static inline bool kernel_has_calls(const Kernel *kernel) {
    return kernel->kind == KERNEL_COMPILED || kernel->kind == KERNEL_PYTHON;
}

bool kernel_serves(const Kernel *kernel, const Op *op);
/* The first of the case's needs that the kernel does not support, or NULL. A reference has none. */
const char *kernel_lacks(const Kernel *kernel, const Case *c);
