#include "store/result_writer.h"

#include "store/hdf5_disk.h"
#include "store/hdf5_pieces.h"
#include "store/param_tables.h"
#include "store/ranking_wire.h"
#include "store/result_tables.h"
#include "store/write_jobs.h"
#include "util/size.h"

#include <malloc.h>
#include <stdlib.h>

enum {
    /* A job takes cases until it has this much. The file's bytes depend on where the jobs that pack
     * end, so those go by rows: the stored bytes may include replaced records. */
    MEASURE_JOB_BYTES = 1 << 19,
    PACK_JOB_ROWS = 2048,
    /* No larger job is sent, since MPI counts a message's bytes in an int. */
    MAX_SENT_BYTES = 1 << 29,
    REUSED_BLOCK_BYTES = 4 << 20,
};

typedef struct {
    size_t rows, samples;
} TableCount;

/* A case that has trials. */
typedef struct {
    const char *key;
    size_t size; /* of its stored trials */
    TableCount counts[TRIAL_TABLE_COUNT];
    VEC(size_t) log_rows;
} PlannedCase;

typedef struct {
    TableLayout layout;
    TableCount total;
    TableCount next; /* the first row and the first sample of the next job */
    PieceJoiner joiner;
    RealsDataset samples;
} TrialTable;

typedef struct {
    size_t first, end; /* in the writer's `cases` */
    TableCount starts[TRIAL_TABLE_COUNT];
    bool is_sent;
} Job;

typedef struct {
    Arena arena;
    ResultStore *store;
    ResultSummary *summary;
    VEC(PlannedCase) cases; /* in the order of the file */
    TrialTable tables[TRIAL_TABLE_COUNT];
    StringList logs; /* each once */
    Map log_rows;
    Rankings rankings;
    DiskFile disk;
    bool built; /* false once HDF5 has refused something */

    WriteHelpers helpers;
    bool *is_lost; /* by helper */
    Results own_context;
} Writer;

static size_t weight_of(const PlannedCase *c, JobKind kind) {
    size_t rows = 0;
    for (size_t which = 0; which < TRIAL_TABLE_COUNT; which++) {
        rows += c->counts[which].rows;
    }
    return kind == JOB_MEASURE ? c->size : rows;
}

static Job plan_job(Writer *writer, JobKind kind, size_t first) {
    Job job = {.first = first, .end = first};
    for (size_t which = 0; which < TRIAL_TABLE_COUNT; which++) {
        job.starts[which] = writer->tables[which].next;
    }
    size_t limit = kind == JOB_MEASURE ? MEASURE_JOB_BYTES : PACK_JOB_ROWS;
    for (size_t weight = 0; weight < limit && job.end < writer->cases.count; job.end++) {
        const PlannedCase *c = &writer->cases.items[job.end];
        weight += weight_of(c, kind);
        for (size_t which = 0; which < TRIAL_TABLE_COUNT && kind == JOB_PACK; which++) {
            writer->tables[which].next.rows += c->counts[which].rows;
            writer->tables[which].next.samples += c->counts[which].samples;
        }
    }
    return job;
}

static Status put_job(const Writer *writer, JobKind kind, const Job *job, Buf *out, Error *error) {
    size_t size = 0;
    for (size_t i = job->first; i < job->end; i++) {
        size += writer->cases.items[i].size;
    }
    buf_clear(out);
    buf_reserve(out, size + size / 4);
    wire_put_int(out, kind);
    for (size_t which = 0; which < TRIAL_TABLE_COUNT && kind == JOB_PACK; which++) {
        const TrialTable *table = &writer->tables[which];
        for (size_t i = 0; i < table->layout.schema.field_count; i++) {
            wire_put_size(out, table->layout.widths[i]);
        }
        wire_put_size(out, table->total.rows);
        wire_put_size(out, job->starts[which].rows);
        wire_put_size(out, job->starts[which].samples);
    }
    for (size_t i = job->first; i < job->end; i++) {
        const PlannedCase *c = &writer->cases.items[i];
        TRY(store_put_case(writer->store, c->key, out, error));
        for (size_t j = 0; j < c->log_rows.count; j++) {
            wire_put_size(out, c->log_rows.items[j]);
        }
    }
    return STATUS_OK;
}

static void take_case(Writer *writer, PlannedCase *c, WireReader *in) {
    for (size_t which = 0; which < TRIAL_TABLE_COUNT; which++) {
        c->counts[which].rows = wire_get_below(in, SIZE_MAX);
        c->counts[which].samples = wire_get_below(in, SIZE_MAX);
        writer->tables[which].total.rows += c->counts[which].rows;
        writer->tables[which].total.samples += c->counts[which].samples;
        writer->summary->measurements += c->counts[which].rows;
    }
    for (size_t left = wire_get_count(in); left > 0; left--) {
        Bytes log = wire_get_bytes(in);
        size_t row = *map_entry(&writer->log_rows, log.data, log.size, writer->logs.count);
        if (row == writer->logs.count) {
            VEC_PUSH(&writer->arena, writer->logs,
                     map_intern_bytes(&writer->log_rows, log.data, log.size));
        }
        VEC_PUSH(&writer->arena, c->log_rows, row);
    }
    rankings_get(in, &writer->summary->arena, &writer->store->results, &writer->rankings);
}

static void take_measures(Writer *writer, const Job *job, WireReader *in) {
    for (size_t i = job->first; i < job->end; i++) {
        take_case(writer, &writer->cases.items[i], in);
    }
    for (size_t which = 0; which < TRIAL_TABLE_COUNT; which++) {
        TableLayout *layout = &writer->tables[which].layout;
        for (size_t i = 0; i < layout->schema.field_count; i++) {
            layout->widths[i] = size_max(layout->widths[i], wire_get_below(in, SIZE_MAX));
        }
    }
    for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        writer->summary->outcomes[outcome] += wire_get_below(in, SIZE_MAX);
    }
}

static void take_rows(Writer *writer, WireReader *in) {
    for (size_t which = 0; which < TRIAL_TABLE_COUNT; which++) {
        TrialTable *table = &writer->tables[which];
        Bytes samples = wire_get_bytes(in);
        writer->built =
            writer->built && writer->disk.failure == 0 &&
            h5_reals_append(&table->samples, samples.data, samples.size / sizeof(double)) &&
            h5_pieces_join(&table->joiner, in);
    }
}

static Status send_job(Writer *writer, JobKind kind, Job *job, size_t helper, Error *error) {
    if (helper >= writer->helpers.count || writer->is_lost[helper]) {
        return STATUS_OK;
    }
    Buf message = {0};
    Status status = put_job(writer, kind, job, &message, error);
    job->is_sent = status == STATUS_OK && message.size <= MAX_SENT_BYTES;
    if (job->is_sent) {
        writer->helpers.send(writer->helpers.context, helper, &message);
    }
    buf_free(&message);
    return status;
}

static bool receive_answer(Writer *writer, const Job *job, size_t helper, Buf *answer) {
    if (job->is_sent && !writer->helpers.receive(writer->helpers.context, helper, answer)) {
        writer->is_lost[helper] = true;
        return false;
    }
    return job->is_sent;
}

static Status take_answer(Writer *writer, JobKind kind, const Job *job, size_t helper, Buf *answer,
                          Error *error) {
    if (!receive_answer(writer, job, helper, answer) || answer->size == 0) {
        Buf message = {0};
        Status status = put_job(writer, kind, job, &message, error);
        if (status == STATUS_OK) {
            write_job_run(&writer->own_context, (Bytes){message.data, message.size}, answer);
        }
        buf_free(&message);
        TRY(status);
    }
    if (answer->size == 0) {
        return error_set(error, STATUS_FAILED,
                         "cannot write the result: trials were damaged on the disk; --resume "
                         "measures them again");
    }
    WireReader in = wire_reader(answer->data, answer->size);
    if (kind == JOB_MEASURE) {
        take_measures(writer, job, &in);
    } else {
        take_rows(writer, &in);
    }
    return STATUS_OK;
}

/* The helpers take the jobs in turn, one at a time, and the answers are read in the same order. */
static Status run_jobs(Writer *writer, JobKind kind, Error *error) {
    size_t turns = size_max(1, writer->helpers.count);
    Job *jobs = ARENA_NEW(&writer->arena, Job, turns);
    Buf answer = {0};
    Status status = STATUS_OK;
    size_t planned = 0;
    size_t waiting = 0;
    for (size_t helper = 0;; helper = (helper + 1) % turns) {
        Job *job = &jobs[helper];
        if (job->end > job->first) {
            if (status == STATUS_OK && writer->built) {
                status = take_answer(writer, kind, job, helper, &answer, error);
            } else {
                receive_answer(writer, job, helper, &answer);
            }
            *job = (Job){0};
            waiting--;
        }
        if (status == STATUS_OK && writer->built && planned < writer->cases.count) {
            *job = plan_job(writer, kind, planned);
            planned = job->end;
            waiting++;
            status = send_job(writer, kind, job, helper, error);
        } else if (waiting == 0) {
            break;
        }
    }
    buf_free(&answer);
    return status;
}

static int compare_records(const void *a, const void *b, void *kind) {
    return record_compare(&schemas[*(RecordKind *)kind], a, b);
}

static void *sorted_records(Arena *arena, const Results *results, RecordKind kind, size_t *count) {
    const void *records = results_list(results, kind, count);
    void *sorted = arena_copy(arena, records, *count, schemas[kind].size);
    qsort_r(sorted, *count, schemas[kind].size, compare_records, &kind);
    return sorted;
}

static void plan_cases(Writer *writer) {
    Arena scratch = {0};
    size_t count = 0;
    const CaseRecord *cases =
        sorted_records(&scratch, &writer->store->results, RECORD_CASE, &count);
    writer->cases.items = ARENA_NEW(&writer->arena, PlannedCase, count);
    for (size_t i = 0; i < count; i++) {
        size_t size = store_case_size(writer->store, cases[i].key);
        if (size > 0) {
            writer->cases.items[writer->cases.count++] =
                (PlannedCase){.key = cases[i].key, .size = size};
        }
    }
    arena_free(&scratch);
}

/* A helper would only delay a result that is one job, and is of no use without a job. */
static void share_context(Writer *writer, const WriteHelpers *helpers) {
    size_t size = 0;
    for (size_t i = 0; i < writer->cases.count; i++) {
        size += writer->cases.items[i].size;
    }
    if (helpers != NULL && size > MEASURE_JOB_BYTES) {
        writer->helpers = *helpers;
        writer->helpers.count = size_min(helpers->count, 1 + size / MEASURE_JOB_BYTES);
    }
    writer->is_lost = ARENA_NEW(&writer->arena, bool, writer->helpers.count);
    Buf context = {0};
    wire_put_int(&context, JOB_CONTEXT);
    store_put_context(writer->store, &context);
    for (size_t helper = 0; helper < writer->helpers.count; helper++) {
        Buf copy = {0};
        buf_add(&copy, context.data, context.size);
        writer->helpers.send(writer->helpers.context, helper, &copy);
    }
    write_job_run(&writer->own_context, (Bytes){context.data, context.size}, NULL);
    buf_free(&context);
}

/* The tables' samples lie in /samples one table after another. */
static Status write_trials(Writer *writer, Error *error) {
    hid_t file = writer->disk.file;
    size_t sample_count = 0;
    for (size_t which = 0; which < TRIAL_TABLE_COUNT; which++) {
        writer->tables[which].next.samples = sample_count;
        sample_count += writer->tables[which].total.samples;
    }
    RealsDataset samples;
    /* The version goes first. HDF5 takes a damaged attribute that came later for a missing one. */
    bool has_version = h5_write_version(file, FORMAT_VERSION);
    writer->built = h5_reals_create(file, "samples", sample_count, &samples) && has_version;
    for (size_t which = 0; writer->built && which < TRIAL_TABLE_COUNT; which++) {
        TrialTable *table = &writer->tables[which];
        h5_reals_range(&samples, table->next.samples, table->total.samples, &table->samples);
        writer->built = h5_layout_finish(&table->layout) &&
                        h5_pieces_create(file, &table->layout, table->total.rows, &table->joiner);
    }
    Status status = run_jobs(writer, JOB_PACK, error);
    for (size_t which = 0; which < TRIAL_TABLE_COUNT; which++) {
        h5_pieces_close(&writer->tables[which].joiner);
        h5_reals_close(&writer->tables[which].samples);
    }
    h5_reals_close(&samples);
    return status;
}

static bool write_case_values(hid_t file, const CaseRecord *cases, size_t count) {
    Buf encoded = {0};
    for (size_t i = 0; i < count; i++) {
        fields_write(&encoded, case_value_fields, CASE_VALUE_FIELD_COUNT, &cases[i]);
    }
    bool written = h5_write_bytes(file, case_values_name, &encoded);
    buf_free(&encoded);
    return written && param_tables_write(file, cases, count);
}

static bool write_records(hid_t file, const Results *results, RecordKind kind) {
    Arena arena = {0};
    size_t count = 0;
    const void *sorted = sorted_records(&arena, results, kind, &count);
    bool written = h5_write_array(file, &schemas[kind], sorted, count) &&
                   (kind != RECORD_CASE || write_case_values(file, sorted, count));
    arena_free(&arena);
    return written;
}

static bool write_other_tables(const Writer *writer) {
    hid_t file = writer->disk.file;
    const Winners *winners = &writer->summary->winners;
    bool written = true;
    for (RecordKind kind = 0; written && kind < RECORD_KIND_COUNT; kind++) {
        written = kind == RECORD_TRIAL ||
                  (kind == RECORD_RANGE && writer->store->results.ranges.count == 0) ||
                  write_records(file, &writer->store->results, kind);
    }
    return written &&
           h5_write_array(file, &log_schema, (const void *)writer->logs.items,
                          writer->logs.count) &&
           h5_write_array(file, &winner_schema, winners->items, winners->count);
}

static Status write_file(Writer *writer, const char *path, Error *error) {
    h5_disk_create(&writer->arena, path, &writer->disk);
    Status status = write_trials(writer, error);
    bool built = status == STATUS_OK && writer->built && write_other_tables(writer);
    Error unused;
    Status finished = h5_disk_finish(&writer->disk, built, status == STATUS_OK ? error : &unused);
    return status == STATUS_OK ? finished : status;
}

Status result_write(const char *path, ResultStore *store, const WriteHelpers *helpers,
                    ResultSummary *summary, Error *error) {
    /* Or the messages' memory would go back to the system, and be faulted in anew for each job. */
    mallopt(M_MMAP_THRESHOLD, REUSED_BLOCK_BYTES);
    mallopt(M_TRIM_THRESHOLD, 8 * REUSED_BLOCK_BYTES);
    Writer writer = {.store = store, .summary = summary, .built = true};
    for (size_t which = 0; which < TRIAL_TABLE_COUNT; which++) {
        Schema schema = trial_table_schema(&writer.arena, which);
        writer.tables[which].layout = h5_layout_start(&writer.arena, &schema);
    }
    plan_cases(&writer);
    share_context(&writer, helpers);
    Status status = run_jobs(&writer, JOB_MEASURE, error);
    if (status == STATUS_OK) {
        summary->is_whole = true;
        summary->winners = winners_describe(&summary->arena, &store->results, &writer.rankings);
        status = write_file(&writer, path, error);
    }
    results_free(&writer.own_context);
    map_free(&writer.log_rows);
    arena_free(&writer.arena);
    return status;
}
