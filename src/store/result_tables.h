/* The datasets of NAME.h5 that are not simply the records of one kind. */
#pragma once

#include "results/schema.h"

/* The trials' tables all have the same columns. */
enum { TABLE_SUPERSEDED = TRIAL_KIND_COUNT, TRIAL_TABLE_COUNT };

extern const char *const trial_tables[TRIAL_TABLE_COUNT];

typedef struct {
    TrialRecord trial;
    /* Copied from other tables, so that this one is useful alone. */
    const char *case_name, *op, *dtype, *host;
    double tflops, gbps;
    int64_t log_row; /* -1 for none */
    int64_t first_sample, sample_count;
} TrialRow;

Schema trial_table_schema(Arena *arena, size_t which);

/* Its rows are texts. */
extern const Schema log_schema;

/* /case_values has, for each row of /cases, the case's key and then its typed values as the journal
 * encodes them. Unlike /params, it keeps their order and their exact types. */
enum { CASE_VALUE_FIELD_COUNT = 3 };
extern const char case_values_name[];
extern const Field case_value_fields[CASE_VALUE_FIELD_COUNT];
