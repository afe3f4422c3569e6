#include "store/result_file.h"

#include "store/hdf5_file.h"
#include "store/migration.h"
#include "store/param_tables.h"

#include <stdlib.h>
#include <string.h>

/* The trials' tables all have the same columns. */
enum { TABLE_SUPERSEDED = TRIAL_KIND_COUNT, TRIAL_TABLE_COUNT };

static const char *const trial_tables[TRIAL_TABLE_COUNT] = {
    [TRIAL_PLAIN] = "trials", [TRIAL_BASELINE_CHECK] = "anchors", [TRIAL_FINAL] = "finals",
    [TRIAL_HEAT] = "heats",   [TABLE_SUPERSEDED] = "superseded",
};

typedef struct {
    TrialRecord trial;
    /* Copied from other tables, so that this one is useful alone. */
    const char *case_name, *op, *dtype, *host;
    double tflops, gbps;
    int64_t log_row; /* -1 for none */
    int64_t first_sample, sample_count;
} TrialRow;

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

static Schema trial_schema(Arena *arena, size_t which) {
    const Schema *record = &schemas[RECORD_TRIAL];
    size_t count = record->field_count + COUNT_OF(trial_row_fields);
    Field *fields = ARENA_NEW(arena, Field, count);
    memcpy(fields, record->fields, record->field_count * sizeof *fields);
    memcpy(fields + record->field_count, trial_row_fields, sizeof trial_row_fields);
    return (Schema){trial_tables[which], sizeof(TrialRow), fields, count, 0};
}

static const Schema log_schema = {"logs", sizeof(const char *),
                                  &(const Field){.name = "text", .type = FIELD_TEXT}, 1, 0};

static int compare_records(const void *a, const void *b, void *kind) {
    return record_compare(&schemas[*(RecordKind *)kind], a, b);
}

/* /case_values has, for each row of /cases, the case's key and then its typed values as the journal
 * encodes them. Unlike /params, it keeps their order and their exact types. */
static const char case_values_name[] = "case_values";
static const Field case_value_fields[] = {
    FIELD(CaseRecord, key, "key", TEXT),
    FIELD(CaseRecord, params.values, "param_values", BINDINGS),
    FIELD(CaseRecord, metrics.values, "metric_values", BINDINGS),
};

static bool write_case_values(hid_t file, const CaseRecord *cases, size_t count) {
    Buf encoded = {0};
    for (size_t i = 0; i < count; i++) {
        fields_write(&encoded, case_value_fields, COUNT_OF(case_value_fields), &cases[i]);
    }
    bool written = h5_write_bytes(file, case_values_name, &encoded);
    buf_free(&encoded);
    return written && param_tables_write(file, cases, count);
}

static bool write_records(Arena *arena, hid_t file, const Results *results, RecordKind kind) {
    size_t count = 0;
    const void *records = results_list(results, kind, &count);
    void *sorted = arena_copy(arena, records, count, schemas[kind].size);
    qsort_r(sorted, count, schemas[kind].size, compare_records, &kind);
    return h5_write_array(file, &schemas[kind], sorted, count) &&
           (kind != RECORD_CASE || write_case_values(file, sorted, count));
}

typedef struct {
    const TrialRecord *trial;
    int64_t first_sample;
    int64_t log_row;
} PlacedTrial;

/* The rows of all the trial tables point into /samples and /logs. */
typedef struct {
    Arena *arena;
    const Results *results;
    VEC(PlacedTrial) rows; /* of the table that is being written */
    RealsDataset samples;
    int64_t sample_count;
    StringList logs; /* each once */
    Map log_rows;
} TrialWriter;

static void make_trial_row(void *context, size_t index, void *row) {
    const TrialWriter *writer = context;
    const PlacedTrial *placed = &writer->rows.items[index];
    const TrialRecord *trial = placed->trial;
    const CaseRecord *c = results_find_case(writer->results, trial->case_key);
    *(TrialRow *)row = (TrialRow){.trial = *trial,
                                  .case_name = c->name,
                                  .op = c->op,
                                  .dtype = c->dtype,
                                  .host = results_host_of(writer->results, trial),
                                  .tflops = rate_tflops(c, trial->measurement.time_us),
                                  .gbps = rate_gbps(c, trial->measurement.time_us),
                                  .log_row = placed->log_row,
                                  .first_sample = placed->first_sample,
                                  .sample_count = (int64_t)trial->measurement.samples_us.count};
}

static bool place_trial(TrialWriter *writer, const TrialRecord *trial) {
    const Measurement *measured = &trial->measurement;
    PlacedTrial placed = {trial, writer->sample_count, -1};
    if (measured->log[0] != '\0') {
        size_t row = *map_entry(&writer->log_rows, (const void *)&measured->log,
                                sizeof measured->log, writer->logs.count);
        if (row == writer->logs.count) {
            VEC_PUSH(writer->arena, writer->logs, measured->log);
        }
        placed.log_row = (int64_t)row;
    }
    VEC_PUSH(NULL, writer->rows, placed);
    writer->sample_count += (int64_t)measured->samples_us.count;
    return h5_reals_append(&writer->samples, measured->samples_us.items,
                           measured->samples_us.count);
}

static bool write_trial_table(hid_t file, const TrialGroups *groups, size_t which,
                              TrialWriter *writer) {
    bool written = true;
    writer->rows.count = 0;
    for (size_t i = 0; i < groups->count; i++) {
        for (size_t j = 0; written && j < groups->items[i].count; j++) {
            const TrialRecord *trial = &writer->results->trials.items[groups->items[i].items[j]];
            if (which == (trial->superseded != 0 ? (size_t)TABLE_SUPERSEDED : trial->kind)) {
                written = place_trial(writer, trial);
            }
        }
    }
    Schema schema = trial_schema(writer->arena, which);
    return written && h5_write_table(file, &schema, writer->rows.count, make_trial_row, writer);
}

static bool write_trials(Arena *arena, hid_t file, const Results *results,
                         const TrialGroups *groups) {
    size_t sample_count = 0;
    for (size_t i = 0; i < results->trials.count; i++) {
        sample_count += results->trials.items[i].measurement.samples_us.count;
    }
    TrialWriter writer = {.arena = arena, .results = results};
    bool written = h5_reals_create(file, "samples", sample_count, &writer.samples);
    for (size_t which = 0; written && which < TRIAL_TABLE_COUNT; which++) {
        written = write_trial_table(file, groups, which, &writer);
    }
    h5_reals_close(&writer.samples);
    map_free(&writer.log_rows);
    free(writer.rows.items);
    return written &&
           h5_write_array(file, &log_schema, (const void *)writer.logs.items, writer.logs.count);
}

Status result_file_write(const char *path, const Results *results, const TrialGroups *groups,
                         const Winners *winners, Error *error) {
    Arena arena = {0};
    Buf image = {0};
    hid_t file = h5_create(&image);
    bool built = file >= 0 && h5_write_version(file, FORMAT_VERSION);
    for (RecordKind kind = 0; built && kind < RECORD_KIND_COUNT; kind++) {
        built = kind == RECORD_TRIAL ? write_trials(&arena, file, results, groups)
                                     : write_records(&arena, file, results, kind);
    }
    built = built && h5_write_array(file, &winner_schema, winners->items, winners->count);
    arena_free(&arena);
    return h5_commit(file, built, &image, path, error);
}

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
    fields_read(&reader->case_values, &scratch, case_value_fields, COUNT_OF(case_value_fields), &c);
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
        Schema schema = trial_schema(&reader->arena, which);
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

Status result_file_read(const char *path, RecordKind end, RecordAdder *add, Results *results,
                        Error *error) {
    hid_t file = -1;
    TRY(h5_open(path, &file, error));
    ResultReader reader = {.migration = {.add = add, .results = results}, .end = end};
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
