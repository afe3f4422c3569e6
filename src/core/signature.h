/* A compiled kernel's parameters and limits, to check a launch against them. */
#pragma once

#include "core/call.h"

enum { MAX_KERNEL_ARGS = 64, TENSOR_MAP_BYTES = 128 };

typedef struct {
    bool known;
    size_t count; /* those past MAX_KERNEL_ARGS are counted, but have no size here */
    size_t bytes[MAX_KERNEL_ARGS];
} Parameters;

typedef struct {
    const char *entry;
    int64_t max_threads;
    int64_t max_shared_bytes; /* dynamic */
    Parameters parameters;
} Signature;

/* STATUS_UNSUPPORTED says why the launch does not suit the kernel. */
Status signature_check(const Signature *signature, const Launch *launch, Error *error);
/* The refusal of an entry that a binary lacks. */
Status signature_refuse_entry(const char *entry, Error *error);
/* `room` is the size of the variable. */
Status signature_check_constant(const Constant *constant, size_t room, Error *error);
