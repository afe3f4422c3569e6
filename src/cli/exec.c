/* hipsweep exec: one candidate on one case, outside any run. */
#include "cli/command.h"
#include "cli/destination.h"
#include "cli/options.h"
#include "core/python.h"
#include "import/input.h"
#include "import/result_cases.h"
#include "store/output_names.h"
#include "store/output_read.h"
#include "store/tensor_file.h"
#include "tune/kind.h"
#include "util/files.h"

#include <string.h>
#include <strings.h>

static const Producer producer = {"exec", NULL};

typedef struct {
    const Args *args;
    ExecJob job;
    const char *inputs_path; /* or NULL, as is the next */
    const char *outputs_path;
    Format format;
    Results results; /* where the input is a result file */
    Sweep sweep;
    const Case *c;
} Execution;

/* A name may itself be a pattern that matches others, and then it means itself. */
static Status choose_case(const Args *args, Execution *exec, Error *error) {
    StringList patterns = args_all(args, "--case");
    size_t count = exec->sweep.cases.count;
    for (size_t i = 0; i < count; i++) {
        exec->c = &exec->sweep.cases.items[i];
        if (count == 1 || (patterns.count == 1 && strcmp(exec->c->name, patterns.items[0]) == 0)) {
            return STATUS_OK;
        }
    }
    error_at(error, (SourceLoc){"--case", 0},
             "must select one case, not %zu; `hipsweep plan` lists their names", count);
    return STATUS_BAD_INPUT;
}

/* Of several --kernel, the others are only read, since the sweep may set their tunables. */
static void keep_last_kernel(const Args *args, Sweep *sweep) {
    const char *word = args_text(args, "--kernel", "");
    const char *path = path_resolve(args->arena, word);
    for (size_t i = 0; args_all(args, "--kernel").count > 1 && i < sweep->cases.count; i++) {
        Case *c = &sweep->cases.items[i];
        for (size_t j = 0; j < c->kernels.count; j++) {
            const Kernel *kernel = c->kernels.items[j];
            if (strcasecmp(kernel->name, word) == 0 ||
                strcmp(path_resolve(args->arena, kernel->path), path) == 0) {
                c->kernels.items[0] = kernel;
                c->kernels.count = 1;
            }
        }
    }
}

static Status prepare(const Args *args, Execution *exec, Error *error) {
    SweepOptions selection;
    size_t cache = CACHE_COLD;
    TRY(options_sweep(args, &selection, error));
    TRY(args_choice(args, "--cache", cache_mode_names, CACHE_MODE_COUNT, &cache, error));
    exec->job.cache = (CacheMode)cache;
    if (exec->outputs_path != NULL) {
        /* An unknown HDF5 file may be just what will be written, which shows only at the end. */
        const Producer lenient = {producer.command, "HDF"};
        TRY(destination_check_ahead(args, &lenient, exec->outputs_path, error));
    }
    TRY(options_client(args, &exec->job.client, error));
    TRY(sync_client_start(&exec->job.client, error));
    python_assume_device(exec->job.client.compiling.device);
    const char *first = args->operands.items[0];
    if (args->operands.count == 1 && output_is_result(first)) {
        TRY(output_read(first, &exec->results, error));
        TRY(result_cases_load(&exec->results, first, selection.kernels.count > 0, &selection,
                              &exec->sweep, error));
    } else {
        TRY(input_load(&args->operands, &selection, exec->job.client.opened.device.arch,
                       &exec->sweep, error));
    }
    keep_last_kernel(args, &exec->sweep);
    return choose_case(args, exec, error);
}

static Status run_once(Execution *exec, Measurement *measurement, Error *error) {
    Request request = {.kind = REQUEST_EXEC};
    if (exec->inputs_path != NULL) {
        request.inputs.count = exec->c->tensors.count;
        request.inputs.items = ARENA_NEW(exec->job.arena, Bytes, request.inputs.count);
        TRY(tensor_file_read(exec->job.arena, exec->inputs_path, exec->c, request.inputs.items,
                             error));
    }
    Reply reply;
    TRY(sync_client_try(&exec->job.client, exec->job.arena, &exec->job.call, request, &reply,
                        error));
    *measurement = reply.measurements.items[0];
    if (exec->outputs_path == NULL || reply.outputs.count != exec->c->tensors.count) {
        return STATUS_OK;
    }
    Buf image = {0};
    Status status = tensor_file_make(&exec->c->tensors, reply.outputs.items, &image, error);
    if (status == STATUS_OK) {
        status = destination_write(exec->args, &producer, exec->outputs_path,
                                   (Bytes){image.data, image.size}, error);
    }
    buf_free(&image);
    return status;
}

static Status print_rows(const Execution *exec, Error *error) {
    static const char *const columns[] = {"case",    "kernel",      "config", "status",
                                          "time_us", "error_share", "reason"};
    const char *kernel = exec->c->kernels.items[exec->job.kernel]->name;
    const Measurement *failure = NULL;
    Table *table = table_start(stdout, exec->format, columns, COUNT_OF(columns));
    for (size_t i = 0; i < exec->job.rows.count; i++) {
        const ExecRow *row = &exec->job.rows.items[i];
        failure = row->measurement.outcome != OUTCOME_OK ? &row->measurement : failure;
        table_text(table, exec->c->name);
        table_text(table, kernel);
        table_text(table, row->config);
        table_text(table, row->ran ? outcome_names[row->measurement.outcome] : "");
        table_real(table, row->measurement.time_us);
        table_real(table, row->measurement.error_share);
        table_text(table, row->measurement.reason);
    }
    table_finish(table);
    if (failure == NULL) {
        return STATUS_OK;
    }
    fputs(failure->log, stderr);
    return error_set(error, STATUS_FAILED, "%s on %s: %s: %s", kernel, exec->c->name,
                     outcome_names[failure->outcome], failure->reason);
}

static Status run_in_worker(Execution *exec, const CandidateKind *kind, Error *error) {
    ExecJob *job = &exec->job;
    Status status = space_problem(job->arena, job->context.space, &job->problem, error);
    if (exec->inputs_path != NULL) {
        job->problem.setup.launches.count = 0;
        job->problem.reference.launches.count = 0;
    }
    status = status == STATUS_OK ? kind->exec(job, error) : status;
    if (status == STATUS_UNSUPPORTED) {
        return error_set(error, STATUS_FAILED, "%s is unsupported: %s", exec->c->name, error->text);
    }
    TRY(status);
    Measurement measurement = {.outcome = OUTCOME_OK};
    if (exec->inputs_path != NULL || exec->outputs_path != NULL) {
        TRY(run_once(exec, &measurement, error));
    }
    if (exec->inputs_path == NULL && measurement.outcome == OUTCOME_OK) {
        Reply reply;
        Request trial = {.kind = REQUEST_TRIAL};
        TRY(sync_client_try(&job->client, job->arena, &job->call, trial, &reply, error));
        measurement = reply.measurements.items[0];
    }
    VEC_PUSH(job->arena, job->rows, (ExecRow){job->config, true, measurement});
    return STATUS_OK;
}

static Status execute(Execution *exec, Error *error) {
    ExecJob *job = &exec->job;
    TRY(kinds_bind_case(job->arena, exec->c, job->client.compiling.device, &job->context, error));
    const CandidateKind *kind = kinds_first_usable(&job->context, &job->kernel);
    if (kind->own_tuner != NULL && (exec->inputs_path != NULL || exec->outputs_path != NULL)) {
        return error_set(error, STATUS_BAD_INPUT,
                         "%s makes its own tensors, so it takes neither --inputs nor --outputs",
                         exec->c->kernels.items[job->kernel]->name);
    }
    TRY(kind->own_tuner != NULL ? kind->exec(job, error) : run_in_worker(exec, kind, error));
    return print_rows(exec, error);
}

static Status run(const Args *args, Error *error) {
    Execution exec = {.args = args,
                      .job = {.arena = args->arena, .config = args_text(args, "--config", "")},
                      .format = args->format,
                      .inputs_path = args_text(args, "--inputs", NULL),
                      .outputs_path = args_text(args, "--outputs", NULL)};
    Status status = prepare(args, &exec, error);
    status = status == STATUS_OK ? execute(&exec, error) : status;
    sync_client_stop(&exec.job.client);
    sweep_free(&exec.sweep);
    results_free(&exec.results);
    return status;
}

static const Option own_options[] = {
    {"--config", "K=V,...",
     "The first valid candidate that has these values. Default: the first valid one."},
    {"--inputs", "IN.h5", "A dataset for each input, by name, in memory order with any padding."},
    {"--outputs", "OUT.h5", "Write each output there, as f64."},
    {"--cache", "cold|hot", "As for run, without --inputs."},
    {"--cache-bytes", "N", "The size of the GPU's last-level cache, where the known one is wrong."},
    {0},
};

const Command command_exec = {
    .name = "exec",
    .operands = "INPUT...",
    .min_operands = 1,
    .max_operands = SIZE_MAX,
    .summary = "Run one candidate on your own tensors, or repeat a trial.",
    .details =
        "Inputs are rounded to nearest even. Without --inputs, the candidate is verified and "
        "timed on the case's own inputs, as in a run. Exit status 1 means that it failed.",
    .example = "hipsweep exec sweep.yaml --case small-f32 --inputs in.h5 --outputs out.h5",
    .options = {own_options, destination_options, sweep_options, worker_options, compile_options,
                timeout_options, format_options},
    .run = run,
};
