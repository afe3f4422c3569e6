/* Release 0.1.0 stored a case's parameters and metrics only as "K=V,K=V". The readers of journals
 * and result files add their records through this module, which gives such a case typed values.
 * It is the only code that parses that text. */
#pragma once

#include "ops/op.h"
#include "store/store.h"

/* Where a reader puts records. */
typedef struct {
    RecordAdder *add;
    Results *results;
    ResultStore *store; /* if not NULL, it takes the trials instead */
} RecordSink;

/* For one file. Set the first member, and zero the rest. */
typedef struct {
    RecordSink sink;
    Arena arena;
    StringList unread_sweeps;   /* of the file's runs; parsed only if an old custom case turns up */
    Map seen_sweeps;            /* by address, since their texts are interned */
    VEC(const Op *) custom_ops; /* those that the sweeps declare, in the order of their runs */
} Migration;

/* Passes the record on to the sink. A run must come before its cases, as it does in both files. */
void migration_add(Migration *migration, RecordKind kind, const void *record);
void migration_free(Migration *migration);
