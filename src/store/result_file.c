#include "store/result_file.h"

#include "store/hdf5_table.h"
#include "store/result_tables.h"

#include <string.h>

typedef struct {
    Arena arena;
    Migration migration;
    RecordKind kind;
    RecordKind end;
    StringList logs;
    RealsDataset samples;
    WireReader case_values;
} ResultReader;

static bool take_log(void *context, void *row) {
    ResultReader *reader = context;
    VEC_PUSH(&reader->arena, reader->logs, arena_strdup(&reader->arena, *(const char **)row));
    return true;
}

static bool take_record(void *context, void *row) {
    ResultReader *reader = context;
    migration_add(&reader->migration, reader->kind, row);
    return true;
}

static bool take_case(void *context, void *row) {
    ResultReader *reader = context;
    CaseRecord c = *(CaseRecord *)row;
    Arena scratch = {0};
    fields_read(&reader->case_values, &scratch, case_value_fields, CASE_VALUE_FIELD_COUNT, &c);
    const char *key = ((CaseRecord *)row)->key;
    bool taken = !reader->case_values.damaged && key != NULL && strcmp(c.key, key) == 0 &&
                 take_record(context, &c);
    arena_free(&scratch);
    return taken;
}

static bool take_trial(void *context, void *untyped) {
    ResultReader *reader = context;
    TrialRow *row = untyped;
    Measurement *measured = &row->trial.measurement;
    if (row->log_row >= (int64_t)reader->logs.count) {
        return false;
    }
    measured->log = row->log_row < 0 ? "" : reader->logs.items[row->log_row];
    if (row->sample_count != 0) {
        measured->samples_us.count = (size_t)row->sample_count;
        measured->samples_us.items =
            h5_reals_get(&reader->samples, row->first_sample, row->sample_count);
        if (measured->samples_us.items == NULL) {
            return false;
        }
    }
    return take_record(context, row);
}

/* The name of the first table that cannot be read, or NULL. */
static const char *read_trials(hid_t file, ResultReader *reader) {
    if (!h5_read_table(file, &log_schema, take_log, reader)) {
        return "logs";
    }
    if (!h5_reals_open(file, "samples", &reader->samples)) {
        return "samples";
    }
    for (size_t which = 0; which < TRIAL_TABLE_COUNT; which++) {
        Schema schema = trial_table_schema(&reader->arena, which);
        if (!h5_read_table(file, &schema, take_trial, reader)) {
            return trial_tables[which];
        }
    }
    return NULL;
}

/* The name of the first dataset that cannot be read, or NULL. */
static const char *read_records(hid_t file, ResultReader *reader) {
    if (reader->kind == RECORD_TRIAL) {
        return read_trials(file, reader);
    }
    Bytes values = {0};
    if (reader->kind == RECORD_CASE &&
        !h5_read_bytes(file, case_values_name, &reader->arena, &values)) {
        return case_values_name;
    }
    reader->case_values = wire_reader(values.data, values.size);
    const Schema *schema = &schemas[reader->kind];
    RowTaker *take = values.size > 0 ? take_case : take_record;
    return h5_read_table(file, schema, take, reader) ? NULL : schema->name;
}

static Status read_tables(hid_t file, const char *path, ResultReader *reader, Error *error) {
    SourceLoc loc = {path, 0};
    int64_t version = 0;
    if (!h5_read_version(file, &version)) {
        return error_at(error, loc,
                        H5Aexists(file, h5_version_name) == 0
                            ? "is not a hipsweep result: it has no format_version"
                            : "is damaged: its format_version cannot be read");
    }
    TRY(schema_check_version(path, version, error));
    if (H5Lexists(file, trial_tables[TRIAL_PLAIN], H5P_DEFAULT) == 0) {
        return error_at(error, loc, "is not a hipsweep result: it has no /trials");
    }
    for (reader->kind = 0; reader->kind < reader->end; reader->kind++) {
        const char *damaged = read_records(file, reader);
        if (damaged != NULL) {
            return error_at(error, loc, "is damaged: /%s cannot be read", damaged);
        }
    }
    return STATUS_OK;
}

Status result_file_read(const char *path, RecordKind end, RecordSink sink, Error *error) {
    hid_t file = -1;
    TRY(h5_open(path, &file, error));
    ResultReader reader = {.migration = {.sink = sink}, .end = end};
    Status status = read_tables(file, path, &reader, error);
    migration_free(&reader.migration);
    h5_reals_close(&reader.samples);
    h5_release(file);
    arena_free(&reader.arena);
    return status;
}

bool result_file_is_one(const char *path) {
    hid_t file = -1;
    int64_t version = 0;
    Error unused;
    bool is_one = h5_open(path, &file, &unused) == STATUS_OK && h5_read_version(file, &version);
    h5_release(file);
    return is_one;
}

const char *result_file_library_version(Arena *arena) {
    unsigned parts[3] = {0};
    H5get_libversion(&parts[0], &parts[1], &parts[2]);
    return arena_printf(arena, "%u.%u.%u", parts[0], parts[1], parts[2]);
}
