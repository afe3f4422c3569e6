#include "store/result_tables.h"

#include <string.h>

const char *const trial_tables[TRIAL_TABLE_COUNT] = {
    [TRIAL_PLAIN] = "trials", [TRIAL_BASELINE_CHECK] = "anchors", [TRIAL_FINAL] = "finals",
    [TRIAL_HEAT] = "heats",   [TABLE_SUPERSEDED] = "superseded",
};

static const Field trial_row_fields[] = {
    FIELD(TrialRow, case_name, "case", TEXT),
    FIELD(TrialRow, op, "op", TEXT),
    FIELD(TrialRow, dtype, "dtype", TEXT),
    FIELD(TrialRow, host, "host", TEXT),
    FIELD(TrialRow, tflops, "tflops", REAL),
    FIELD(TrialRow, gbps, "gbps", REAL),
    FIELD(TrialRow, log_row, "log_row", INT),
    FIELD(TrialRow, first_sample, "first_sample", INT),
    FIELD(TrialRow, sample_count, "sample_count", INT),
};

Schema trial_table_schema(Arena *arena, size_t which) {
    const Schema *record = &schemas[RECORD_TRIAL];
    size_t count = record->field_count + COUNT_OF(trial_row_fields);
    Field *fields = ARENA_NEW(arena, Field, count);
    memcpy(fields, record->fields, record->field_count * sizeof *fields);
    memcpy(fields + record->field_count, trial_row_fields, sizeof trial_row_fields);
    return (Schema){trial_tables[which], sizeof(TrialRow), fields, count, 0};
}

const Schema log_schema = {"logs", sizeof(const char *),
                           &(const Field){.name = "text", .type = FIELD_TEXT}, 1, 0};

const char case_values_name[] = "case_values";
const Field case_value_fields[CASE_VALUE_FIELD_COUNT] = {
    FIELD(CaseRecord, key, "key", TEXT),
    FIELD(CaseRecord, params.values, "param_values", BINDINGS),
    FIELD(CaseRecord, metrics.values, "metric_values", BINDINGS),
};
