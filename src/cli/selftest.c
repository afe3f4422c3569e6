/* hipsweep selftest: checks a GPU against the host, and writes a report of it. */
#include "cli/selftest.h"

#include "base/files.h"
#include "base/host.h"
#include "cli/commands.h"
#include "cli/destination.h"
#include "cli/options.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>

void selftest_check(Selftest *test, const char *name, SelftestCheck *check, const void *subject) {
    size_t index = test->verdicts.count;
    VEC_PUSH(test->arena, test->verdicts, (Verdict){.name = name, .log = ""});
    Error detail = {{0}};
    Status status = check(test, subject, &detail);
    Verdict *verdict = &test->verdicts.at[index];
    size_t first_line = strcspn(detail.text, "\n");
    verdict->detail = arena_strndup(test->arena, detail.text, first_line);
    verdict->log = arena_printf(test->arena, "%s%s", verdict->log, detail.text + first_line);
    bool has_failed = status != STATUS_OK && status != STATUS_UNSUPPORTED;
    verdict->status = has_failed ? "failed" : status == STATUS_OK ? "ok" : "absent";
    test->failures += has_failed;
}

Status selftest_try(Selftest *test, const Call *call, Request request, Outcome expected,
                    Reply *reply, Error *error) {
    if (solo_try(&test->solo, test->arena, call, request, reply, error) != STATUS_OK) {
        return STATUS_FAILED;
    }
    const Measurement *measurement = &reply->measurements.at[0];
    if (measurement->outcome == expected) {
        return STATUS_OK;
    }
    test->verdicts.at[test->verdicts.count - 1].log = measurement->log;
    return error_set(error, STATUS_FAILED, "%s, not %s: %s", outcome_names[measurement->outcome],
                     outcome_names[expected], measurement->reason);
}

static Bytes round_inputs(Arena *arena, const Tensor *tensor, double *values) {
    int64_t count = tensor->role == TENSOR_OUTPUT ? 0 : tensor->elements;
    int64_t size = dtype_bytes(tensor->type);
    char *elements = arena_alloc(arena, (size_t)count, (size_t)size);
    for (int64_t i = 0; i < count; i++) {
        dtype_store(tensor->type, values[i], elements + i * size);
        values[i] = dtype_load(tensor->type, elements + i * size);
    }
    return (Bytes){elements, (size_t)(count * size)};
}

Status selftest_run(Selftest *test, const Problem *problem, const Call *call, double *const *values,
                    Error *error) {
    Problem bare = {.tensors = problem->tensors};
    if (solo_load(&test->solo, &bare, TIMER_STREAM, CACHE_HOT, error) != STATUS_OK) {
        return STATUS_FAILED;
    }
    const Tensors *tensors = &problem->tensors;
    Request request = {.kind = REQUEST_EXEC};
    for (size_t i = 0; i < tensors->count; i++) {
        VEC_PUSH(test->arena, request.inputs,
                 round_inputs(test->arena, &tensors->at[i], values[i]));
    }
    Reply reply;
    TRY(selftest_try(test, call, request, OUTCOME_OK, &reply, error));
    for (size_t i = 0; i < tensors->count; i++) {
        const char *elements = reply.outputs.at[i].data;
        Dtype type = tensors->at[i].type;
        for (int64_t j = 0; tensors->at[i].role != TENSOR_INPUT && j < tensors->at[i].elements;
             j++) {
            values[i][j] = dtype_load(type, elements + j * dtype_bytes(type));
        }
    }
    return STATUS_OK;
}

double selftest_number(size_t tensor, int64_t index) {
    const int64_t key[] = {(int64_t)tensor, index};
    Digest digest = digest_of(key, sizeof key);
    digest.hex[12] = '\0';
    return ((double)strtoull(digest.hex, NULL, 16) + 0.5) * 0x1p-47 - 1;
}

Status selftest_compare(const char *name, const double *got, const double *want, int64_t count,
                        double share, Error *detail) {
    double largest = 0;
    double worst = 0;
    for (int64_t i = 0; i < count; i++) {
        largest = fmax(largest, fabs(want[i]));
    }
    for (int64_t i = 0; i < count; i++) {
        double miss = fabs(got[i] - want[i]);
        if (isnan(want[i]) ? !isnan(got[i]) : !(miss <= share * largest)) {
            return error_set(detail, STATUS_FAILED, "%s[%" PRId64 "]: got %.17g, want %.17g", name,
                             i, got[i], want[i]);
        }
        worst = fmax(worst, miss);
    }
    return error_set(detail, STATUS_OK, "largest error %.2g", worst);
}

static Status start(Selftest *test, const void *subject, Error *detail) {
    (void)subject;
    if (solo_start(&test->solo, detail) != STATUS_OK) {
        return STATUS_FAILED;
    }
    return error_set(detail, STATUS_OK, "%s", device_model(test->arena, &test->solo.opened.device));
}

static void print_verdicts(FILE *out, const Selftest *test, Format format) {
    static const char *const columns[] = {"check", "status", "detail"};
    Table *table = table_start(out, format, columns, COUNT_OF(columns));
    for (size_t i = 0; i < test->verdicts.count; i++) {
        table_text(table, test->verdicts.at[i].name);
        table_text(table, test->verdicts.at[i].status);
        table_text(table, test->verdicts.at[i].detail);
    }
    table_finish(table);
}

static void print_machine(FILE *out, const Selftest *test) {
    struct utsname system = {0};
    uname(&system);
    Buf masks = {0};
    worker_describe_visibility(&masks);
    fprintf(out, "hipsweep %s selftest, %s\nsystem: %s %s %s\nworker: %s\nmasks: %s\n",
            HIPSWEEP_VERSION, host_date(test->arena, time(NULL)), system.sysname, system.release,
            system.machine, test->solo.options.backend, buf_text(&masks));
    buf_free(&masks);
    const Reply *opened = &test->solo.opened;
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

static Status write_report(const Selftest *test, const char *path, Error *error) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    if (out == NULL) {
        return error_from_errno(error, "cannot make %s", path);
    }
    print_machine(out, test);
    fputc('\n', out);
    print_verdicts(out, test, FORMAT_TABLE);
    for (size_t i = 0; i < test->verdicts.count; i++) {
        const Verdict *verdict = &test->verdicts.at[i];
        if (verdict->log[0] != '\0') {
            fprintf(out, "\n%s:\n%s\n", verdict->name, verdict->log);
        }
    }
    fclose(out);
    Status status = file_replace(path, text, size, error);
    free(text);
    return status;
}

static Status run(const Args *args, Error *error) {
    Selftest test = {.arena = args->arena};
    const char *path = args_text(args, "--output", "selftest.txt");
    Format format = FORMAT_TABLE;
    bool fell_back = false;
    TRY(options_format(args, &format, error));
    TRY(options_compile(args, &test.solo.compiling, error));
    TRY(options_timeout(args, &test.solo.timeout_s, error));
    TRY(options_worker(args, &test.solo.options, &fell_back, error));
    TRY(destination_check(args, "--output", error));
    TRY(destination_check_writable(args->arena, path, error));
    if (fell_back) {
        notice("this machine has no GPU, so the cpu worker stands in");
    }
    selftest_check(&test, "device", start, NULL);
    if (test.failures == 0) {
        selftest_probes(&test);
        selftest_ops(&test);
    }
    print_verdicts(stdout, &test, format);
    Status status = write_report(&test, path, error);
    solo_stop(&test.solo);
    TRY(status);
    if (test.failures > 0) {
        return error_set(error, STATUS_FAILED, "%zu of %zu checks failed; %s is for a bug report",
                         test.failures, test.verdicts.count, path);
    }
    notice("no check failed; wrote %s", path);
    return STATUS_OK;
}

static const Option own_options[] = {
    {.name = "--output",
     .alias = "-o",
     .value = "FILE",
     .help = "The report, with versions and logs. Default: selftest.txt."},
    {0},
};

const Command command_selftest = {
    .name = "selftest",
    .operands = "",
    .summary = "Check a GPU against the host, before trusting its results.",
    .details = "Checks the timers, the verifier, each matrix instruction and each op's reference "
               "against results from the host, then one candidate of each built-in kernel.",
    .example = "srun --gpus=1 hipsweep selftest -o selftest.txt",
    .options = {own_options, worker_options, compile_options, timeout_options, format_options},
    .run = run,
};
