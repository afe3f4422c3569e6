/* hipsweep selftest: checks a GPU against the host, and writes a report of it. */
#include "cli/command.h"
#include "cli/destination.h"
#include "cli/options.h"
#include "selftest/harness.h"
#include "util/escape.h"
#include "util/host.h"

#include <inttypes.h>
#include <stdlib.h>
#include <sys/utsname.h>

static Status start(Selftest *test, Error *detail) {
    if (sync_client_start(&test->client, detail) != STATUS_OK) {
        return STATUS_FAILED;
    }
    return error_set(detail, STATUS_OK, "%s",
                     device_model(test->arena, &test->client.opened.device));
}

/* A table for people would wait for its widest cell, so its lines are laid out here. */
static void print_line(FILE *out, const CheckResult *result) {
    Buf detail = {0};
    escape_terminal(&detail, result->detail);
    fprintf(out, "%-32s  %-6s  %s\n", result->name, result->status, buf_text(&detail));
    buf_free(&detail);
}

/* `table` is NULL for the default format. */
static void show_check(void *table, const CheckResult *result) {
    if (table == NULL) {
        print_line(stdout, result);
    } else {
        table_text(table, result->name);
        table_text(table, result->status);
        table_text(table, result->detail);
    }
    fflush(stdout);
}

static void run_checks(Selftest *test, Format format) {
    static const char *const columns[] = {"check", "status", "detail"};
    Table *table = NULL;
    if (format == FORMAT_TABLE) {
        print_line(stdout, &(CheckResult){columns[0], columns[1], columns[2], ""});
    } else {
        table = table_start(stdout, format, columns, COUNT_OF(columns));
    }
    test->show = show_check;
    test->context = table;
    Error detail;
    selftest_record(test, "device", start(test, &detail), &detail);
    if (test->failures == 0) {
        selftest_device(test);
        selftest_ops(test);
    }
    if (table != NULL) {
        table_finish(table);
    }
}

/* A mistyped name must not pass for a check that found nothing wrong. */
static Status require_each_asked_check(const Selftest *test, Error *error) {
    for (size_t i = 0; i < test->only.count; i++) {
        bool has_run = false;
        for (size_t j = 0; j < test->checks.count; j++) {
            has_run |= selftest_matches(test->checks.items[j].name, test->only.items[i]);
        }
        if (!has_run) {
            return error_at(error, (SourceLoc){"--check", 0},
                            "'%s' selects no check on this GPU; names start with verifier, timer, "
                            "matrix, reference or kernel",
                            test->only.items[i]);
        }
    }
    return STATUS_OK;
}

static void print_machine(FILE *out, const Selftest *test) {
    struct utsname system = {0};
    uname(&system);
    fprintf(out, "hipsweep %s selftest, %s\nsystem: %s %s %s\nworker: %s\nmasks: %s\n",
            HIPSWEEP_VERSION, host_date(test->arena, time(NULL)), system.sysname, system.release,
            system.machine, test->client.options.backend, worker_describe_visibility(test->arena));
    if (*worker_wrapper() != '\0') {
        fprintf(out, "wrapper: %s\n", worker_wrapper());
    }
    const Reply *opened = &test->client.opened;
    const Device *device = &opened->device;
    if (device->name == NULL || device->name[0] == '\0') {
        return;
    }
    fprintf(out, "device: %s\ndriver: %s\nruntime: %s\ncompiler: %s\nlibraries: %s\n",
            device_model(test->arena, device), device->driver, device->runtime, device->compiler,
            device->libraries);
    fprintf(out,
            "wave_size: %" PRId64 "\nmax_shared_bytes: %" PRId64 "\nmemory_bytes: %" PRId64
            "\ncache_bytes: %" PRId64 "\nclock_mhz: %" PRId64 "\ntimer: %s\n",
            device->wave_size, device->max_shared_bytes, device->memory_bytes, device->cache_bytes,
            device->clock_mhz, timer_names[opened->timer]);
}

static const Producer producer = {"selftest", " selftest, "};

static Status write_report(const Args *args, const Selftest *test, const char *path, Error *error) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (out == NULL) {
        return error_from_errno(error, "cannot make %s", path);
    }
    print_machine(out, test);
    fputc('\n', out);
    for (size_t i = 0; i < test->checks.count; i++) {
        print_line(out, &test->checks.items[i]);
    }
    for (size_t i = 0; i < test->checks.count; i++) {
        const CheckResult *result = &test->checks.items[i];
        if (result->log[0] != '\0') {
            fprintf(out, "\n%s:\n%s\n", result->name, result->log);
        }
    }
    fclose(out);
    Status status = destination_write(args, &producer, path, (Bytes){text, size}, error);
    free(text);
    return status;
}

static Status run(const Args *args, Error *error) {
    Selftest test = {.arena = args->arena,
                     .only = args_all(args, "--check"),
                     .skipped = args_all(args, "--skip")};
    const char *path = args_text(args, "--output", "selftest.txt");
    TRY(destination_check_ahead(args, &producer, path, error));
    TRY(options_client(args, &test.client, error));
    run_checks(&test, args->format);
    Status status = write_report(args, &test, path, error);
    sync_client_stop(&test.client);
    TRY(status);
    if (test.failures > 0) {
        return error_set(error, STATUS_FAILED, "%zu of %zu checks failed; %s is for a bug report",
                         test.failures, test.checks.count, path);
    }
    TRY(require_each_asked_check(&test, error));
    notice("no check failed; wrote %s", path);
    return STATUS_OK;
}

static const Option own_options[] = {
    {"--output", "FILE", "The report, with versions and logs. Default: selftest.txt."},
    {"--check", "GLOB",
     "Only the checks whose names match, or start with these words. Repeatable."},
    {"--skip", "GLOB", "Leave out the checks that match in the same way. Repeatable."},
    {"--cache-bytes", "N", "The size of the GPU's last-level cache, where the known one is wrong."},
    {0},
};

const Command command_selftest = {
    .name = "selftest",
    .operands = "",
    .summary = "Check a GPU against the host, before trusting its results.",
    .details = "Checks the timers, the verifier, each matrix instruction and each op's reference "
               "against results from the host, then one candidate of each built-in kernel.",
    .example = "srun --gpus=1 hipsweep selftest -o selftest.txt",
    .options = {own_options, destination_options, worker_options, compile_options, timeout_options,
                format_options},
    .run = run,
};
