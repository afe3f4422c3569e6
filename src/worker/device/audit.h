/* Finds writes to memory that a kernel must leave alone, by guard bands and checksums. */
#pragma once

#include "worker/device/support.h"

typedef struct {
    const Buffer *buffer;
    Content content;
    const char *name; /* "input a" */
    bool is_remote;   /* no kernel under test is given its address */
    /* The checksum of one copy, which the first audit takes. */
    bool has_checksum;
    uint64_t checksum;
} Watch;

typedef VEC(Watch) Watches;

typedef enum {
    AUDIT_NEAR, /* the first copy of all that is not remote */
    AUDIT_WHOLE,
} AuditScope;

/* `*damage` is NULL, or completes "the kernel ...". */
Status audit_run(Arena *arena, const Watches *watches, AuditScope scope, const char **damage,
                 Error *error);
