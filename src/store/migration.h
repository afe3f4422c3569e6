/* Release 0.1.0 stored a case's parameters and metrics only as "K=V,K=V". The readers of journals
 * and result files add their records through this module, which gives such a case typed values.
 * It is the only code that parses that text. */
#pragma once

#include "ops/op.h"
#include "results/schema.h"

/* For one file. Set the first two members, and zero the rest. */
typedef struct {
    RecordAdder *add;
    Results *results;
    Arena arena;
    StringList unread_sweeps;   /* of the file's runs; parsed only if an old custom case turns up */
    Map seen_sweeps;            /* by address, since their texts are interned */
    VEC(const Op *) custom_ops; /* those that the sweeps declare, in the order of their runs */
} Migration;

/* Passes the record on to `add`. A run must come before its cases, as it does in both files. */
void migration_add(Migration *migration, RecordKind kind, const void *record);
void migration_free(Migration *migration);
