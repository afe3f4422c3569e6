#include "store/write_jobs.h"

#include "ranking/leaderboard.h"
#include "roofline/limits.h"
#include "store/hdf5_pieces.h"
#include "store/ranking_wire.h"
#include "store/record_batch.h"
#include "store/result_tables.h"

#include <stdlib.h>

typedef struct {
    TableLayout layout;
    size_t rows, samples; /* of the case that is being measured */
    size_t total, first_row, next_sample;
    Buf packed, packed_samples;
} JobTable;

typedef struct {
    Arena arena;
    Results *results; /* the context, and the trials of one case */
    JobTable tables[TRIAL_TABLE_COUNT];
} Job;

/* One case's records in the order of the file. */
typedef struct {
    TrialGroups groups;
    VEC(TrialRow) rows; /* each `log_row` is a position in `logs` */
    StringList logs;
} CaseRows;

static CaseRows read_case(Arena *arena, Results *results, WireReader *in) {
    results_drop_trials(results);
    record_batch_read(in, results);
    CaseRows made = {.groups = ranking_group_trials(arena, results)};
    made.rows.items = ARENA_NEW(arena, TrialRow, results->trials.count);
    Map log_rows = {0};
    for (size_t g = 0; g < made.groups.count; g++) {
        const TrialList *group = &made.groups.items[g];
        const CaseRecord *c =
            results_find_case(results, results->trials.items[group->items[0]].case_key);
        for (size_t i = 0; i < group->count; i++) {
            const TrialRecord *trial = &results->trials.items[group->items[i]];
            const Measurement *measured = &trial->measurement;
            TrialRow *row = &made.rows.items[made.rows.count++];
            *row = (TrialRow){.trial = *trial,
                              .case_name = c->name,
                              .op = c->op,
                              .dtype = c->dtype,
                              .host = results_host_of(results, trial),
                              .tflops = rate_tflops(c, measured->time_us),
                              .gbps = rate_gbps(c, measured->time_us),
                              .log_row = -1,
                              .sample_count = (int64_t)measured->samples_us.count};
            if (measured->log[0] != '\0') {
                row->log_row = (int64_t)*map_entry_text(&log_rows, measured->log, made.logs.count);
            }
            if (row->log_row == (int64_t)made.logs.count) {
                VEC_PUSH(arena, made.logs, measured->log);
            }
        }
    }
    map_free(&log_rows);
    return made;
}

static JobTable *table_of(Job *job, const TrialRecord *trial) {
    return &job->tables[trial->superseded != 0 ? (size_t)TABLE_SUPERSEDED : trial->kind];
}

static void measure_case(Job *job, WireReader *in, Buf *answer) {
    Arena arena = {0};
    CaseRows c = read_case(&arena, job->results, in);
    for (size_t i = 0; i < c.rows.count; i++) {
        const TrialRow *row = &c.rows.items[i];
        JobTable *table = table_of(job, &row->trial);
        h5_layout_fit(&table->layout, row);
        table->rows++;
        table->samples += (size_t)row->sample_count;
    }
    for (JobTable *table = job->tables; table < job->tables + TRIAL_TABLE_COUNT; table++) {
        wire_put_size(answer, table->rows);
        wire_put_size(answer, table->samples);
        table->rows = table->samples = 0;
    }
    wire_put_strings(answer, &c.logs);
    Rankings rankings = ranking_judge_each(&arena, job->results, &c.groups);
    rankings_put(answer, job->results, &rankings);
    arena_free(&arena);
}

static void measure(Job *job, WireReader *in, Buf *answer) {
    size_t outcomes[OUTCOME_COUNT] = {0};
    while (in->left > 0 && !in->damaged) {
        measure_case(job, in, answer);
        leaderboard_count_outcomes(job->results, outcomes);
    }
    for (JobTable *table = job->tables; table < job->tables + TRIAL_TABLE_COUNT; table++) {
        for (size_t i = 0; i < table->layout.schema.field_count; i++) {
            wire_put_size(answer, table->layout.widths[i]);
        }
    }
    for (Outcome outcome = 0; outcome < OUTCOME_COUNT; outcome++) {
        wire_put_size(answer, outcomes[outcome]);
    }
}

static void pack_case(Job *job, WireReader *in) {
    Arena arena = {0};
    CaseRows c = read_case(&arena, job->results, in);
    int64_t *log_rows = ARENA_NEW(&arena, int64_t, c.logs.count);
    for (size_t i = 0; i < c.logs.count; i++) {
        log_rows[i] = wire_get_int(in);
    }
    for (size_t i = 0; i < c.rows.count; i++) {
        TrialRow *row = &c.rows.items[i];
        JobTable *table = table_of(job, &row->trial);
        const Samples *samples = &row->trial.measurement.samples_us;
        row->log_row = row->log_row < 0 ? -1 : log_rows[row->log_row];
        row->first_sample = (int64_t)table->next_sample;
        table->next_sample += samples->count;
        buf_add(&table->packed_samples, samples->items, samples->count * sizeof *samples->items);
        h5_pack_row(&table->layout, row, &table->packed);
    }
    arena_free(&arena);
}

static void pack(Job *job, WireReader *in, Buf *answer) {
    for (JobTable *table = job->tables; table < job->tables + TRIAL_TABLE_COUNT; table++) {
        for (size_t i = 0; i < table->layout.schema.field_count; i++) {
            table->layout.widths[i] = wire_get_below(in, H5_MAX_ROW_BYTES);
        }
        in->damaged |= !h5_layout_finish(&table->layout);
        table->total = wire_get_below(in, SIZE_MAX);
        table->first_row = wire_get_below(in, SIZE_MAX);
        table->next_sample = wire_get_below(in, SIZE_MAX);
    }
    while (in->left > 0 && !in->damaged) {
        pack_case(job, in);
    }
    for (JobTable *table = job->tables; table < job->tables + TRIAL_TABLE_COUNT; table++) {
        if (!in->damaged) {
            wire_put_bytes(answer, table->packed_samples.data, table->packed_samples.size);
            h5_pieces_put(&table->layout, table->total, table->first_row,
                          (Bytes){table->packed.data, table->packed.size}, answer);
        }
        buf_free(&table->packed);
        buf_free(&table->packed_samples);
    }
}

bool write_job_run(Results *context, Bytes message, Buf *answer) {
    WireReader in = wire_reader(message.data, message.size);
    JobKind kind = (JobKind)wire_get_below(&in, JOB_KIND_COUNT);
    if (kind == JOB_CONTEXT) {
        record_batch_read(&in, context);
        return false;
    }
    Job job = {.results = context};
    for (size_t which = 0; which < TRIAL_TABLE_COUNT; which++) {
        Schema schema = trial_table_schema(&job.arena, which);
        job.tables[which].layout = h5_layout_start(&job.arena, &schema);
    }
    buf_clear(answer);
    (kind == JOB_MEASURE ? measure : pack)(&job, &in, answer);
    if (in.damaged) {
        buf_clear(answer);
    }
    arena_free(&job.arena);
    return true;
}
