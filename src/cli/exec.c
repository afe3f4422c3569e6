/* hipsweep exec: one candidate on one case, outside any run. */
#include "cli/commands.h"
#include "cli/destination.h"
#include "cli/exec_external.h"
#include "cli/options.h"
#include "import/input.h"
#include "import/result_cases.h"
#include "rpc/sync_client.h"
#include "space/space.h"
#include "store/output_names.h"
#include "store/output_read.h"
#include "store/tensor_file.h"

#include <string.h>

typedef struct {
    Arena *arena;
    const char *inputs_path; /* or NULL, as is the next */
    const char *outputs_path;
    const char *config;
    size_t cache;
    Format format;
    SyncClient client;
    Results results; /* where the input is a result file */
    Sweep sweep;
    const Case *c;
    const Kernel *kernel;
    Call call;
} Execution;

/* A name may itself be a pattern that matches others, and then it means itself. */
static Status choose_case(const Args *args, Execution *job, Error *error) {
    StringList patterns = args_all(args, "--case");
    size_t count = job->sweep.cases.count;
    for (size_t i = 0; i < count; i++) {
        job->c = &job->sweep.cases.items[i];
        if (count == 1 || (patterns.count == 1 && strcmp(job->c->name, patterns.items[0]) == 0)) {
            return STATUS_OK;
        }
    }
    error_at(error, (SourceLoc){"--case", 0},
             "must select one case, not %zu; `hipsweep plan` lists their names", count);
    return STATUS_BAD_INPUT;
}

static Status prepare(const Args *args, Execution *job, Error *error) {
    SweepOptions selection;
    bool fell_back = false;
    TRY(options_sweep(args, &selection, error));
    TRY(options_compile(args, &job->client.compiling, error));
    TRY(options_timeout(args, &job->client.timeout_s, error));
    TRY(options_format(args, &job->format, error));
    TRY(args_choice(args, "--cache", cache_mode_names, CACHE_MODE_COUNT, &job->cache, error));
    if (job->outputs_path != NULL) {
        TRY(destination_check(args, "--outputs", error));
        TRY(destination_check_writable(job->arena, job->outputs_path, error));
    }
    TRY(options_worker(args, &job->client.options, &fell_back, error));
    if (fell_back) {
        notice("this machine has no GPU, so the cpu worker stands in");
    }
    TRY(sync_client_start(&job->client, error));
    const char *first = args->operands.items[0];
    if (args->operands.count == 1 && output_is_result(first)) {
        TRY(output_read(first, &job->results, error));
        TRY(result_cases_load(&job->results, first, &selection, &job->sweep, error));
    } else {
        TRY(input_load(&args->operands, &selection, job->client.opened.device.arch, &job->sweep,
                       error));
    }
    return choose_case(args, job, error);
}

/* The library that the case is to run with, where it has no other kernel for this device. */
static const Kernel *find_sole_library(const Case *c, const Space *space) {
    const Kernel *library = NULL;
    for (size_t i = c->kernels.count; i-- > 0;) {
        if (space_uses_kernel(space, i)) {
            library = c->kernels.items[i];
            if (library->library[0] == '\0') {
                return NULL;
            }
        }
    }
    return library;
}

static bool has_settings(Arena *arena, const char *config, const Settings *settings) {
    const char *fenced = arena_printf(arena, ",%s,", config);
    bool has_all = true;
    for (size_t i = 0; i < settings->count; i++) {
        const Setting *setting = &settings->items[i];
        has_all &=
            strstr(fenced, arena_printf(arena, ",%s=%s,", setting->name, setting->text)) != NULL;
    }
    return has_all;
}

/* A config that is not among those listed goes to the library as it is. */
static Status choose_algorithm(Execution *job, Error *error) {
    Settings settings = {0};
    StringList configs = {0};
    TRY(settings_parse(job->arena, job->config, (SourceLoc){"--config", 0}, &settings, error));
    TRY(sync_client_list(&job->client, job->arena, job->kernel->library, &configs, error));
    if (configs.count == 0) {
        return error_set(error, STATUS_UNSUPPORTED, "%s has no algorithm for it",
                         job->kernel->name);
    }
    size_t index = 0;
    while (index < configs.count && !has_settings(job->arena, configs.items[index], &settings)) {
        index++;
    }
    job->config = index < configs.count ? configs.items[index] : job->config;
    job->call = (Call){.library = job->kernel->library, .library_config = job->config};
    return STATUS_OK;
}

static Status choose_candidate(Execution *job, const Space *space, Error *error) {
    Candidate candidate;
    TRY(space_find(space, NULL, job->config, &candidate, error));
    TRY(space_call(job->arena, space, candidate, &job->call, error));
    job->kernel = job->c->kernels.items[candidate.kernel];
    job->config = space_config(job->arena, space, candidate);
    sync_client_expect(&job->client, &job->call);
    return STATUS_OK;
}

static Status load(Execution *job, Error *error) {
    if (job->c->unsupported != NULL) {
        return error_set(error, STATUS_UNSUPPORTED, "%s", job->c->unsupported);
    }
    const Space *space = NULL;
    Problem problem;
    TRY(space_make(job->arena, job->c, job->client.compiling.device, &space, error));
    TRY(space_problem(job->arena, space, &problem, error));
    const Kernel *library = find_sole_library(job->c, space);
    job->kernel = library;
    if (library == NULL) {
        TRY(choose_candidate(job, space, error));
    }
    if (job->inputs_path != NULL) {
        problem.setup.launches.count = 0;
        problem.reference.launches.count = 0;
    }
    TRY(sync_client_load(&job->client, &problem, job->client.opened.timer, (CacheMode)job->cache,
                         error));
    return library != NULL ? choose_algorithm(job, error) : STATUS_OK;
}

static Status run_once(Execution *job, Measurement *measurement, Error *error) {
    Request request = {.kind = REQUEST_EXEC};
    if (job->inputs_path != NULL) {
        request.inputs.count = job->c->tensors.count;
        request.inputs.items = ARENA_NEW(job->arena, Bytes, request.inputs.count);
        TRY(tensor_file_read(job->arena, job->inputs_path, job->c, request.inputs.items, error));
    }
    Reply reply;
    TRY(sync_client_try(&job->client, job->arena, &job->call, request, &reply, error));
    *measurement = reply.measurements.items[0];
    bool has_outputs = job->outputs_path != NULL && reply.outputs.count == job->c->tensors.count;
    return has_outputs
               ? tensor_file_write(job->outputs_path, &job->c->tensors, reply.outputs.items, error)
               : STATUS_OK;
}

static Status conclude(const Execution *job, const Measurement *measurement, Error *error) {
    static const char *const columns[] = {"case",    "kernel",      "config", "status",
                                          "time_us", "error_share", "reason"};
    Table *table = table_start(stdout, job->format, columns, COUNT_OF(columns));
    table_text(table, job->c->name);
    table_text(table, job->kernel->name);
    table_text(table, job->config);
    table_text(table, outcome_names[measurement->outcome]);
    table_real(table, measurement->time_us);
    table_real(table, measurement->error_share);
    table_text(table, measurement->reason);
    table_finish(table);
    if (measurement->outcome == OUTCOME_OK) {
        return STATUS_OK;
    }
    fputs(measurement->log, stderr);
    return error_set(error, STATUS_FAILED, "%s on %s: %s: %s", job->kernel->name, job->c->name,
                     outcome_names[measurement->outcome], measurement->reason);
}

static Status execute_external(Execution *job, ExternalPlan *xplan, Error *error) {
    if (job->inputs_path != NULL || job->outputs_path != NULL) {
        return error_set(error, STATUS_BAD_INPUT,
                         "%s makes its own tensors, so it takes neither --inputs nor --outputs",
                         xplan->kernel->name);
    }
    xplan->cache = cache_mode_names[job->cache];
    return exec_external(job->arena, &job->client, job->c, xplan, job->config, job->format, error);
}

static Status execute(Execution *job, Error *error) {
    ExternalPlan *xplan = NULL;
    TRY(exec_find_external(job->arena, job->c, job->client.compiling.device, &xplan, error));
    if (xplan != NULL) {
        return execute_external(job, xplan, error);
    }
    Status status = load(job, error);
    if (status == STATUS_UNSUPPORTED) {
        return error_set(error, STATUS_FAILED, "%s is unsupported: %s", job->c->name, error->text);
    }
    TRY(status);
    Measurement measurement = {.outcome = OUTCOME_OK};
    if (job->inputs_path != NULL || job->outputs_path != NULL) {
        TRY(run_once(job, &measurement, error));
    }
    if (job->inputs_path == NULL && measurement.outcome == OUTCOME_OK) {
        Reply reply;
        Request trial = {.kind = REQUEST_TRIAL};
        TRY(sync_client_try(&job->client, job->arena, &job->call, trial, &reply, error));
        measurement = reply.measurements.items[0];
    }
    return conclude(job, &measurement, error);
}

static Status run(const Args *args, Error *error) {
    Execution job = {.arena = args->arena,
                     .inputs_path = args_text(args, "--inputs", NULL),
                     .outputs_path = args_text(args, "--outputs", NULL),
                     .config = args_text(args, "--config", "")};
    Status status = prepare(args, &job, error);
    status = status == STATUS_OK ? execute(&job, error) : status;
    sync_client_stop(&job.client);
    sweep_free(&job.sweep);
    results_free(&job.results);
    return status;
}

static const Option own_options[] = {
    {.name = "--config",
     .value = "K=V,...",
     .help = "The first valid candidate that has these values. Default: the first valid one."},
    {.name = "--inputs",
     .value = "IN.h5",
     .help = "A dataset for each input, by name, in memory order with any padding."},
    {.name = "--outputs", .value = "OUT.h5", .help = "Write each output there, as f64."},
    {.name = "--cache", .value = "cold|hot", .help = "As for run, without --inputs."},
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
    .options = {own_options, sweep_options, worker_options, compile_options, timeout_options,
                format_options},
    .run = run,
};
