#include "store/output.h"
#include "store/output_read.h"
#include "store/write_jobs.h"
#include "unit.h"
#include "util/files.h"
#include "util/host.h"

#include <ftw.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static const char path[] = "new/r.h5";
static const char journal[] = "new/r.journal";
static const char owner[] = "new/r.owner";

static Error error;
static Results results;
static ResultStore store;
static ResultSummary summary;
static Output *output;

static int enter_folder(void **state) {
    Arena arena = {0};
    const char *base = host_variable("TMPDIR");
    *state = mem_strdup(path_join(&arena, base[0] == '\0' ? "/tmp" : base, "hipsweep-XXXXXX"));
    arena_free(&arena);
    setenv("HIPSWEEP_STALE_SECONDS", "600", 1);
    return mkdtemp(*state) == NULL ? -1 : chdir(*state);
}

static int remove_entry(const char *name, const struct stat *about, int type, struct FTW *walk) {
    (void)about, (void)type, (void)walk;
    return remove(name);
}

static void close_run(void) {
    output_close(output);
    output = NULL;
    results_free(&results);
    store_free(&store);
    arena_free(&summary.arena);
}

static Status finish_with(bool complete, const WriteHelpers *helpers) {
    arena_free(&summary.arena);
    summary = (ResultSummary){0};
    return output_write(output, complete, helpers, &summary, &error);
}

static Status finish(bool complete) {
    return finish_with(complete, NULL);
}

static void send_batch(RecordBatch *batch) {
    Buf message = {0};
    record_batch_put(batch, &message);
    WireReader in = wire_reader(message.data, message.size);
    output_add_batch(output, &in);
    assert_false(in.damaged);
    assert_int_equal(in.left, 0);
    buf_free(&message);
}

static int leave_folder(void **state) {
    close_run();
    int status = nftw(*state, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return status;
}

static void open_run(OutputMode mode, const char *id) {
    close_run();
    assert_int_equal(output_start(path, mode, &store, &output, &error), STATUS_OK);
    output_add_run(output, &(RunRecord){.id = id, .lineage = "first"});
}

static void add_trial(const char *key) {
    double samples[] = {1.5, 2.5, 3.5};
    TrialRecord trial = {.key = key, .run = "first", .case_key = "c", .model = "m", .kernel = "k"};
    trial.measurement = (Measurement){.time_us = 2.5, .samples_us = {samples, 3, 3}, .log = key};
    RecordBatch batch = {0};
    record_batch_add(&batch, RECORD_TRIAL, &trial);
    send_batch(&batch);
}

static void record(const char *key) {
    add_trial(key);
    assert_int_equal(output_flush(output, &error), STATUS_OK);
}

/* The keys are single letters. */
static void check_keys(const char *want) {
    Results read = {0};
    assert_int_equal(output_read(path, &read, &error), STATUS_OK);
    assert_int_equal(read.trials.count, strlen(want));
    for (size_t i = 0; i < read.trials.count; i++) {
        assert_int_equal(read.trials.items[i].key[0], want[i]);
    }
    results_free(&read);
}

static Buf contents(const char *name) {
    Buf bytes = {0};
    assert_int_equal(file_read(name, SIZE_MAX, &bytes, &error), STATUS_OK);
    return bytes;
}

static void put(const char *name, const void *data, size_t size) {
    FILE *file = fopen(name, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(data, 1, size, file), size);
    fclose(file);
}

static void check_refusal(Status status, const char *cause) {
    assert_int_not_equal(status, STATUS_OK);
    if (strstr(error.text, cause) == NULL) {
        fail_msg("'%s' lacks '%s'", error.text, cause);
    }
}

static const int64_t list[] = {-1};
static Binding values[] = {{"m", {VALUE_INT, .integer = INT64_MAX}},
                           {"alpha", {VALUE_REAL, .real = 2}},
                           {"a,b=c", {VALUE_TEXT, .text = "8"}},
                           {"dims", {VALUE_LIST, .list = {list, 1}}}};

static void check_values(const Bindings *read) {
    assert_int_equal(read->count, COUNT_OF(values));
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        assert_string_equal(read->items[i].name, values[i].name);
        assert_true(value_equal(read->items[i].value, values[i].value));
    }
}

static Record filled(RecordKind kind, double *samples) {
    Record made;
    memset(&made, 0, sizeof made);
    for (size_t i = 0; i < schemas[kind].field_count; i++) {
        const Field *field = &schemas[kind].fields[i];
        void *at = (char *)&made + field->offset;
        if (field->type == FIELD_INT) {
            *(int64_t *)at = INT64_MIN + (int64_t)i;
        } else if (field->type == FIELD_REAL) {
            *(double *)at = 0.1 * (double)i;
        } else if (field->type == FIELD_SAMPLES) {
            *(Samples *)at = (Samples){samples, 2, 2};
        } else if (field->type == FIELD_BINDINGS) {
            *(Bindings *)at = (Bindings){values, COUNT_OF(values), COUNT_OF(values)};
        } else {
            field_set_text(field, &made, field->choices != NULL ? field->choices[1] : field->name);
        }
    }
    return made;
}

TEST(every_field_comes_back_from_both_files) {
    double samples[] = {0.1, 1e300};
    Record records[RECORD_KIND_COUNT];
    Buf bytes = {0};
    journal_put_start(&bytes, true);
    journal_put_schemas(&bytes);
    for (RecordKind kind = 0; kind < RECORD_KIND_COUNT; kind++) {
        records[kind] = filled(kind, samples);
        if (kind == RECORD_TRIAL) {
            records[kind].trial.case_key = "key";
        }
        journal_put_record(&bytes, kind, &records[kind]);
    }
    put("r.journal", bytes.data, bytes.size);
    buf_free(&bytes);
    for (int pass = 0; pass < 2; pass++) {
        assert_int_equal(output_read("r.h5", &results, &error), STATUS_OK);
        for (RecordKind kind = 0; kind < RECORD_KIND_COUNT; kind++) {
            size_t count = 0;
            const void *read = results_list(&results, kind, &count);
            assert_int_equal(count, 1);
            assert_int_equal(record_compare(&schemas[kind], read, &records[kind]), 0);
        }
        assert_memory_equal(results.trials.items[0].measurement.samples_us.items, samples, 16);
        check_values(&results.cases.items[0].params.values);
        check_values(&results.cases.items[0].metrics.values);
        assert_int_equal(output_start("r.h5", OUTPUT_OVERWRITE, &store, &output, &error),
                         STATUS_OK);
        assert_int_equal(store_unite(&store, "r.h5", &error), STATUS_OK);
        assert_int_equal(finish(true), STATUS_OK);
        assert_false(file_exists("r.journal"));
        close_run();
    }
}

TEST(a_config_decodes_to_typed_values_and_back_to_the_same_text) {
    Arena arena = {0};
    const char text[] = "BM=64,SCALE=0.5,BIG=1e+20,TILE=2x3,ID=007,SOLUTION=Gemm<256, 128, P=1>";
    const Value wanted[] = {value_int(64),     value_real(0.5),
                            value_real(1e20),  value_text("2x3"),
                            value_text("007"), value_text("Gemm<256, 128, P=1>")};
    Bindings config = trial_config(&arena, &(TrialRecord){.config = text});
    assert_int_equal(config.count, COUNT_OF(wanted));
    for (size_t i = 0; i < COUNT_OF(wanted); i++) {
        assert_true(value_equal(config.items[i].value, wanted[i]));
    }
    assert_string_equal(bindings_format(&arena, &config), text);
    arena_free(&arena);
}

TEST(a_journal_cut_at_any_byte_recovers_and_goes_on) {
    open_run(OUTPUT_NEW, "first");
    record("a");
    Buf before = contents(journal);
    record("b");
    close_run();
    Buf whole = contents(journal);
    for (size_t size = 0; size < whole.size; size++) {
        put(journal, whole.data, size);
        open_run(OUTPUT_RESUME, "second");
        assert_int_equal(store.trial_count, size >= before.size);
        record("c");
        check_keys(size >= before.size ? "ac" : "c");
        close_run();
    }
    buf_free(&before);
    buf_free(&whole);
}

TEST(damage_inside_a_journal_costs_one_record) {
    open_run(OUTPUT_NEW, "first");
    record("a");
    Buf before = contents(journal);
    record("b");
    record("c");
    Buf whole = contents(journal);
    whole.data[before.size + 20] ^= 1;
    put(journal, whole.data, whole.size);
    check_keys("ac");
    char *column = memmem(whole.data, whole.size, "case_key", strlen("case_key"));
    assert_non_null(column);
    *column ^= 1;
    put(journal, whole.data, whole.size);
    check_keys("ac");
    buf_free(&before);
    buf_free(&whole);
}

static void stop_run(const char *id) {
    output_add_run(output, &(RunRecord){.id = id, .lineage = "first", .finished = "today"});
    assert_int_equal(finish(false), STATUS_OK);
}

TEST(either_file_of_a_stopped_run_stands_in_for_the_other) {
    open_run(OUTPUT_NEW, "first");
    record("a");
    Buf early = contents(journal);
    record("b");
    stop_run("first");
    Buf late = contents(journal);
    Buf result = contents(path);
    put(journal, early.data, early.size);
    check_keys("ab");
    put(journal, late.data, late.size);
    put(path, result.data, result.size / 2);
    check_keys("ab");
    buf_free(&early);
    buf_free(&late);
    buf_free(&result);
}

TEST(an_old_copy_of_the_journal_does_not_hide_the_later_result) {
    open_run(OUTPUT_NEW, "first");
    record("a");
    Buf copy = contents(journal);
    open_run(OUTPUT_RESUME, "second");
    record("b");
    assert_int_equal(finish(true), STATUS_OK);
    put(journal, copy.data, copy.size);
    check_keys("ab");
    open_run(OUTPUT_RESUME, "third");
    record("c");
    check_keys("abc");
    buf_free(&copy);
}

TEST(resuming_a_killed_overwrite_leaves_the_old_result_out) {
    open_run(OUTPUT_NEW, "first");
    record("a");
    assert_int_equal(finish(true), STATUS_OK);
    close_run();
    check_refusal(output_start(path, OUTPUT_NEW, &store, &output, &error), "--resume");
    open_run(OUTPUT_OVERWRITE, "never started");
    open_run(OUTPUT_RESUME, "second");
    record("b");
    check_keys("ab");
    assert_int_equal(store.results.runs.items[1].attempt, 1);
    open_run(OUTPUT_OVERWRITE, "third");
    record("c");
    open_run(OUTPUT_RESUME, "fourth");
    record("d");
    assert_int_equal(finish(false), STATUS_OK);
    assert_true(output_has_journal(path));
    check_keys("cd");
    assert_int_equal(finish(true), STATUS_OK);
    assert_false(output_has_journal(path));
    check_keys("cd");
}

TEST(a_full_disk_leaves_earlier_results_whole) {
    open_run(OUTPUT_NEW, "first");
    record("a");
    assert_int_equal(finish(true), STATUS_OK);
    open_run(OUTPUT_RESUME, "second");
    record("b");
    Buf before = contents(journal);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){before.size + 10, usual.rlim_max});
    add_trial("c");
    Error flush_error;
    Status flushed = output_flush(output, &flush_error);
    Status finished = finish(true);
    setrlimit(RLIMIT_FSIZE, &usual);
    check_refusal(finished, "cannot write new/r.h5: File too large");
    error = flush_error;
    check_refusal(flushed, "cannot write new/r.journal: File too large");
    check_keys("ab");
    assert_int_equal(finish(false), STATUS_OK);
    check_keys("abc");
    buf_free(&before);
}

TEST(a_kill_while_the_result_is_written_loses_nothing) {
    open_run(OUTPUT_NEW, "first");
    record("a");
    assert_int_equal(finish(true), STATUS_OK);
    close_run();
    Buf before = contents(path);
    pid_t child = fork();
    if (child == 0) {
        open_run(OUTPUT_RESUME, "second");
        record("b");
        signal(SIGXFSZ, SIG_DFL);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){before.size / 2, before.size / 2});
        _exit((int)finish(true));
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status));
    Buf after = contents(path);
    assert_int_equal(after.size, before.size);
    assert_memory_equal(after.data, before.data, before.size);
    open_run(OUTPUT_RESUME, "third");
    assert_int_equal(finish(true), STATUS_OK);
    check_keys("ab");
    buf_free(&before);
    buf_free(&after);
}

TEST(a_damaged_result_is_refused_or_read_right) {
    open_run(OUTPUT_NEW, "first");
    record("a");
    assert_int_equal(finish(true), STATUS_OK);
    Buf whole = contents(path);
    assert_int_equal(store_load_case(&store, "c", &results, &error), STATUS_OK);
    size_t refusals = 0;
    for (size_t at = 0; at < whole.size; at += 97) {
        whole.data[at] ^= 0x40;
        put(path, whole.data, whole.size);
        whole.data[at] ^= 0x40;
        Results read = {0};
        if (output_read(path, &read, &error) == STATUS_OK) {
            assert_int_equal(read.trials.count, 1);
            assert_int_equal(
                record_compare(&schemas[RECORD_TRIAL], read.trials.items, results.trials.items), 0);
        } else {
            refusals++;
        }
        results_free(&read);
    }
    assert_true(refusals > 0);
    put(path, whole.data, whole.size / 2);
    check_refusal(output_read(path, &results, &error), "is damaged");
    buf_free(&whole);
}

TEST(a_live_owner_keeps_others_out_and_a_dead_one_does_not) {
    pid_t child = fork();
    if (child == 0) {
        _exit((int)output_start(path, OUTPUT_NEW, &store, &output, &error));
    }
    assert_int_equal(waitpid(child, NULL, 0), child);
    assert_true(file_exists(owner));
    put("new/r.h5.node7.123.tmp", "", 0);
    put("new/r.h5.notes.tmp", "", 0);
    open_run(OUTPUT_RESUME, "first");
    assert_false(file_exists("new/r.h5.node7.123.tmp"));
    assert_true(file_exists("new/r.h5.notes.tmp"));
    check_refusal(output_start(path, OUTPUT_OVERWRITE, &store, &output, &error),
                  "another run is writing it");
    close_run();
    assert_false(file_exists(owner));
}

TEST(an_owner_on_another_host_is_watched) {
    static const char elsewhere[] = "host=node7 pid=1 birth=5 space=x\nbeat=1\n";
    open_run(OUTPUT_NEW, "first");
    record("a");
    put(owner, elsewhere, strlen(elsewhere));
    check_refusal(finish(true), "taken it over");
    close_run();
    assert_false(file_exists(path));

    setenv("HIPSWEEP_STALE_SECONDS", "20", 1);
    pid_t heart = fork();
    for (int beat = 0; heart == 0; beat++) {
        char text[64];
        snprintf(text, sizeof text, "host=node7 pid=1\nbeat=%d\n", beat);
        if (beat > 1000 || file_replace(owner, text, strlen(text), &error) != STATUS_OK) {
            _exit(1);
        }
        host_sleep_s(0.05);
    }
    Status status = output_start(path, OUTPUT_RESUME, &store, &output, &error);
    kill(heart, SIGKILL);
    waitpid(heart, NULL, 0);
    check_refusal(status, "process 1 on node7");

    setenv("HIPSWEEP_STALE_SECONDS", "0.2", 1);
    open_run(OUTPUT_RESUME, "second");
    assert_int_equal(store.trial_count, 1);
}

enum { MANY_CASES = 30, MANY_TRIALS = 211, HELPERS = 3 };

/* Of every table, with texts that grow from case to case, and a varying number of samples. */
static TrialRecord nth_trial(Arena *arena, int c, int i) {
    double *samples = ARENA_NEW(arena, double, 23);
    for (int j = 0; j < 23; j++) {
        samples[j] = c + i + j / 7.0;
    }
    TrialRecord trial = {.kind = i % 5 == 4 ? (TrialKind)(i % TRIAL_KIND_COUNT) : TRIAL_PLAIN,
                         .key = arena_printf(arena, "%d/%d", c, i),
                         .run = "first",
                         .case_key = arena_printf(arena, "case%d", c),
                         .model = "m",
                         .kernel = "k",
                         .config = arena_printf(arena, "ID=%0*d", c, i),
                         .order = i,
                         .superseded = i % 31 == 30};
    trial.measurement =
        (Measurement){.time_us = 1000 - i, .samples_us = {samples, (size_t)i % 24, 23}};
    if (i % 17 == 3) {
        trial.measurement =
            measurement_failed(OUTCOME_COMPILE_ERROR, "no", arena_printf(arena, "log %d", c + i));
    }
    return trial;
}

/* Into `results` too. With `twice`, each trial first has another version, and all come backwards.
 */
static void record_many(bool twice) {
    RecordBatch batch = {0};
    for (int n = 0; n < MANY_CASES * MANY_TRIALS; n++) {
        Arena arena = {0};
        int nth = twice ? MANY_CASES * MANY_TRIALS - 1 - n : n;
        TrialRecord trial = nth_trial(&arena, nth % MANY_CASES, nth / MANY_CASES);
        if (twice) {
            TrialRecord earlier = trial;
            earlier.geometry = "wider than any that is kept";
            record_batch_add(&batch, RECORD_TRIAL, &earlier);
        }
        record_batch_add(&batch, RECORD_TRIAL, &trial);
        results_add(&results, RECORD_TRIAL, &trial);
        arena_free(&arena);
        if (n % 500 == 0) {
            send_batch(&batch);
            assert_int_equal(output_flush(output, &error), STATUS_OK);
        }
    }
    send_batch(&batch);
}

typedef struct {
    Results context;
    Buf answer;
    int answers;
} Helper;

static void help(void *helpers, size_t index, Buf *job) {
    Helper *helper = (Helper *)helpers + index;
    write_job_run(&helper->context, (Bytes){job->data, job->size}, &helper->answer);
    buf_free(job);
}

/* The first helper falls silent at its second job. */
static bool hear(void *helpers, size_t index, Buf *answer) {
    Helper *helper = (Helper *)helpers + index;
    buf_clear(answer);
    buf_add(answer, helper->answer.data, helper->answer.size);
    return ++helper->answers < 2 || index > 0;
}

static void check_many(void) {
    Results read = {0};
    assert_int_equal(output_read(path, &read, &error), STATUS_OK);
    assert_int_equal(read.trials.count, MANY_CASES * MANY_TRIALS);
    for (size_t i = 0; i < results.trials.count; i++) {
        const TrialRecord *want = &results.trials.items[i];
        const TrialRecord *got = results_find_trial(&read, want);
        assert_non_null(got);
        assert_int_equal(record_compare(&schemas[RECORD_TRIAL], got, want), 0);
        const Samples *samples = &want->measurement.samples_us;
        assert_memory_equal(got->measurement.samples_us.items, samples->items,
                            samples->count * sizeof(double));
    }
    results_free(&read);
}

TEST(the_file_is_the_same_whoever_helps_and_however_the_records_came) {
    open_run(OUTPUT_NEW, "first");
    record_many(false);
    assert_int_equal(store.results.trials.count, 0);
    assert_int_equal(finish(true), STATUS_OK);
    check_many();
    assert_int_equal(summary.measurements, MANY_CASES * MANY_TRIALS);
    assert_int_equal(summary.winners.count, MANY_CASES);
    Buf alone = contents(path);

    open_run(OUTPUT_OVERWRITE, "first");
    record_many(true);
    Helper helpers[HELPERS] = {0};
    assert_int_equal(finish_with(true, &(WriteHelpers){HELPERS, help, hear, helpers}), STATUS_OK);
    Buf helped = contents(path);
    assert_int_equal(helped.size, alone.size);
    assert_memory_equal(helped.data, alone.data, alone.size);
    for (size_t i = 0; i < HELPERS; i++) {
        assert_true(i == 0 ? helpers[i].answers == 2 : helpers[i].answers >= 2);
        results_free(&helpers[i].context);
        buf_free(&helpers[i].answer);
    }
    buf_free(&alone);
    buf_free(&helped);
}

TEST(the_disk_may_fill_at_any_point_of_a_large_result) {
    enum { STEPS = 7 };
    open_run(OUTPUT_NEW, "first");
    record_many(false);
    assert_int_equal(finish(false), STATUS_OK);
    Buf before = contents(path);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    for (size_t step = 0; step <= STEPS; step++) {
        size_t limit = 1000 + (before.size - 1001) * step / STEPS;
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){limit, usual.rlim_max});
        Status status = finish(true);
        setrlimit(RLIMIT_FSIZE, &usual);
        check_refusal(status, "cannot write new/r.h5: File too large");
        assert_int_equal(summary.winners.count, MANY_CASES);
        assert_true(file_exists(journal));
    }
    Buf after = contents(path);
    assert_int_equal(after.size, before.size);
    assert_memory_equal(after.data, before.data, before.size);
    buf_free(&before);
    buf_free(&after);
}

TEST(a_store_gives_its_trials_back_from_a_scratch_file_or_from_a_full_disk) {
    enum { TRIALS = 200, LOG_BYTES = 50000 };
    char *log = memset(mem_alloc(LOG_BYTES + 1, 1), 'x', LOG_BYTES);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    for (int is_full = 0; is_full < 2; is_full++) {
        open_run(OUTPUT_OVERWRITE, "first");
        setrlimit(RLIMIT_FSIZE, is_full ? &(struct rlimit){5 << 20, usual.rlim_max} : &usual);
        for (int i = 0; i < TRIALS; i++) {
            store_add_trial(&store, &(TrialRecord){.case_key = i % 50 == 0 ? "rare" : "c",
                                                   .rank = i,
                                                   .measurement.log = log + i});
        }
        setrlimit(RLIMIT_FSIZE, &usual);
        assert_true(store.spools[SPOOL_SCRATCH].written > 0);
        assert_int_equal(store.scratch_failed, is_full);
        assert_int_equal(output_supersede_case(output, "rare", &error), STATUS_OK);
        assert_int_equal(store_load_case(&store, "c", &results, &error), STATUS_OK);
        assert_int_equal(store_load_case(&store, "rare", &results, &error), STATUS_OK);
        assert_int_equal(results.trials.count, TRIALS);
        for (size_t i = 0; i < TRIALS; i++) {
            const TrialRecord *trial = &results.trials.items[i];
            assert_int_equal(strlen(trial->measurement.log), LOG_BYTES - trial->rank);
            assert_int_equal(trial->superseded, trial->rank % 50 == 0);
        }
    }
    free(log);
}

TEST(a_journal_that_is_damaged_under_a_live_run_is_kept_for_resuming) {
    open_run(OUTPUT_NEW, "first");
    record("a");
    record("b");
    Buf whole = contents(journal);
    whole.data[whole.size - 5] ^= 1;
    put(journal, whole.data, whole.size);
    check_refusal(finish(true), "damaged on the disk");
    assert_false(file_exists(path));
    check_keys("a");
    buf_free(&whole);
}

#define IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, enter_folder, leave_folder)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_FOLDER(every_field_comes_back_from_both_files),
        cmocka_unit_test(a_config_decodes_to_typed_values_and_back_to_the_same_text),
        IN_FOLDER(a_journal_cut_at_any_byte_recovers_and_goes_on),
        IN_FOLDER(damage_inside_a_journal_costs_one_record),
        IN_FOLDER(either_file_of_a_stopped_run_stands_in_for_the_other),
        IN_FOLDER(an_old_copy_of_the_journal_does_not_hide_the_later_result),
        IN_FOLDER(resuming_a_killed_overwrite_leaves_the_old_result_out),
        IN_FOLDER(a_full_disk_leaves_earlier_results_whole),
        IN_FOLDER(a_kill_while_the_result_is_written_loses_nothing),
        IN_FOLDER(a_damaged_result_is_refused_or_read_right),
        IN_FOLDER(a_live_owner_keeps_others_out_and_a_dead_one_does_not),
        IN_FOLDER(an_owner_on_another_host_is_watched),
        IN_FOLDER(the_file_is_the_same_whoever_helps_and_however_the_records_came),
        IN_FOLDER(the_disk_may_fill_at_any_point_of_a_large_result),
        IN_FOLDER(a_store_gives_its_trials_back_from_a_scratch_file_or_from_a_full_disk),
        IN_FOLDER(a_journal_that_is_damaged_under_a_live_run_is_kept_for_resuming),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
