#include "store/output.h"
#include "store/output_read.h"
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
}

static int leave_folder(void **state) {
    close_run();
    int status = nftw(*state, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return status;
}

static void open_run(OutputMode mode, const char *id) {
    close_run();
    assert_int_equal(output_open(path, mode, &results, &output, &error), STATUS_OK);
    output_add_run(output, &(RunRecord){.id = id, .lineage = "first"});
}

static void add_trial(const char *key) {
    double samples[] = {1.5, 2.5, 3.5};
    TrialRecord trial = {.key = key, .run = "first", .case_key = "c", .model = "m", .kernel = "k"};
    trial.measurement = (Measurement){.time_us = 2.5, .samples_us = {samples, 3, 3}, .log = key};
    output_add(output, RECORD_TRIAL, &trial);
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
        assert_int_equal(output_open("r.h5", OUTPUT_OVERWRITE, &results, &output, &error),
                         STATUS_OK);
        assert_int_equal(output_finish(output, true, &error), STATUS_OK);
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
        assert_int_equal(results.trials.count, size >= before.size);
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
    assert_int_equal(output_finish(output, false, &error), STATUS_OK);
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
    assert_int_equal(output_finish(output, true, &error), STATUS_OK);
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
    assert_int_equal(output_finish(output, true, &error), STATUS_OK);
    close_run();
    check_refusal(output_open(path, OUTPUT_NEW, &results, &output, &error), "--resume");
    open_run(OUTPUT_OVERWRITE, "never started");
    open_run(OUTPUT_RESUME, "second");
    record("b");
    check_keys("ab");
    assert_int_equal(results.runs.items[1].attempt, 1);
    open_run(OUTPUT_OVERWRITE, "third");
    record("c");
    open_run(OUTPUT_RESUME, "fourth");
    record("d");
    assert_int_equal(output_finish(output, false, &error), STATUS_OK);
    assert_true(output_has_journal(path));
    check_keys("cd");
    assert_int_equal(output_finish(output, true, &error), STATUS_OK);
    assert_false(output_has_journal(path));
    check_keys("cd");
}

TEST(a_full_disk_leaves_earlier_results_whole) {
    open_run(OUTPUT_NEW, "first");
    record("a");
    assert_int_equal(output_finish(output, true, &error), STATUS_OK);
    open_run(OUTPUT_RESUME, "second");
    record("b");
    Buf before = contents(journal);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){before.size + 10, usual.rlim_max});
    add_trial("c");
    Error flush_error;
    Status flushed = output_flush(output, &flush_error);
    Status finished = output_finish(output, true, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    check_refusal(finished, "cannot write new/r.h5: File too large");
    error = flush_error;
    check_refusal(flushed, "cannot write new/r.journal: File too large");
    check_keys("ab");
    assert_int_equal(output_finish(output, false, &error), STATUS_OK);
    check_keys("abc");
    buf_free(&before);
}

TEST(a_kill_while_the_result_is_written_loses_nothing) {
    open_run(OUTPUT_NEW, "first");
    record("a");
    assert_int_equal(output_finish(output, true, &error), STATUS_OK);
    close_run();
    Buf before = contents(path);
    pid_t child = fork();
    if (child == 0) {
        open_run(OUTPUT_RESUME, "second");
        record("b");
        signal(SIGXFSZ, SIG_DFL);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){before.size / 2, before.size / 2});
        _exit((int)output_finish(output, true, &error));
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFSIGNALED(status));
    Buf after = contents(path);
    assert_int_equal(after.size, before.size);
    assert_memory_equal(after.data, before.data, before.size);
    open_run(OUTPUT_RESUME, "third");
    assert_int_equal(output_finish(output, true, &error), STATUS_OK);
    check_keys("ab");
    buf_free(&before);
    buf_free(&after);
}

TEST(a_damaged_result_is_refused_or_read_right) {
    open_run(OUTPUT_NEW, "first");
    record("a");
    assert_int_equal(output_finish(output, true, &error), STATUS_OK);
    Buf whole = contents(path);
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
        _exit((int)output_open(path, OUTPUT_NEW, &results, &output, &error));
    }
    assert_int_equal(waitpid(child, NULL, 0), child);
    assert_true(file_exists(owner));
    put("new/r.h5.node7.123.tmp", "", 0);
    put("new/r.h5.notes.tmp", "", 0);
    open_run(OUTPUT_RESUME, "first");
    assert_false(file_exists("new/r.h5.node7.123.tmp"));
    assert_true(file_exists("new/r.h5.notes.tmp"));
    check_refusal(output_open(path, OUTPUT_OVERWRITE, &results, &output, &error),
                  "another run is writing it");
    close_run();
    assert_false(file_exists(owner));
}

TEST(an_owner_on_another_host_is_watched) {
    static const char elsewhere[] = "host=node7 pid=1 birth=5 space=x\nbeat=1\n";
    open_run(OUTPUT_NEW, "first");
    record("a");
    put(owner, elsewhere, strlen(elsewhere));
    check_refusal(output_finish(output, true, &error), "taken it over");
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
    Status status = output_open(path, OUTPUT_RESUME, &results, &output, &error);
    kill(heart, SIGKILL);
    waitpid(heart, NULL, 0);
    check_refusal(status, "process 1 on node7");

    setenv("HIPSWEEP_STALE_SECONDS", "0.2", 1);
    open_run(OUTPUT_RESUME, "second");
    assert_int_equal(results.trials.count, 1);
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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
