/* hipsweep run: tunes every case, with a rank for each GPU. */
#include "cli/command.h"
#include "cli/destination.h"
#include "cli/options.h"
#include "compile/cache.h"
#include "core/python.h"
#include "dist/event_loop.h"
#include "dist/write_helpers.h"
#include "import/input.h"
#include "import/result_cases.h"
#include "report/ranges.h"
#include "report/summary.h"
#include "store/output_read.h"
#include "util/files.h"
#include "util/suggest.h"

#include <fnmatch.h>
#include <string.h>
#include <sys/stat.h>

static const Option run_options[] = {
    {"--output", "NAME.h5", "The result. Default: results/ and the first input's name."},
    {"--resume", NULL,
     "Keep what the result has and measure the rest; start afresh if there is none."},
    {"--overwrite", NULL, "Replace an existing result."},
    {"--retry", "wrong|compile_error|launch_error|crashed|timeout|unsupported",
     "With --resume, try the failures of this status again. Repeatable."},
    {"--reuse", "FILE.h5",
     "Copy that result's valid trials in, and try its other winners first. Repeatable."},
    {"--finals-from", "ALL.h5",
     "Time only the leaders of that result again. Without INPUT, for all its cases."},
    {"--time-limit", "SECONDS", "Stop after this long with status 75, as a signal would."},
    {"--share-gpu", NULL, "Let ranks that are on one GPU take turns."},
    {"--no-roofs", NULL, "Do not measure the roofs; winners then have no share of one."},
    {"--cache", "cold|hot", "Whether a call finds its tensors in the GPU's cache. Default: cold."},
    {"--load", "sustained|burst",
     "Whether finals are timed at the power limit, or in short bursts. Default: sustained."},
    {"--cache-bytes", "N", "The size of the GPU's last-level cache, where the known one is wrong."},
    {"--timer", "auto|graph|stream",
     "Time a replayed graph, or a stream behind a gate. Default: by calibration."},
    {0},
};

typedef struct {
    TopologyOptions topology;
    SweepOptions sweep;
    CoordinatorOptions coordinator;
} RunOptions;

static const char *without_extension(Arena *arena, const char *name) {
    const char *dot = strrchr(name, '.');
    if (dot == NULL || dot == name) {
        return name;
    }
    const char *stem = arena_strndup(arena, name, (size_t)(dot - name));
    return strcmp(dot, ".gz") == 0 ? without_extension(arena, stem) : stem;
}

static const char *default_output(const Args *args, const SweepOptions *sweep) {
    const char *finals_from = args_text(args, "--finals-from", NULL);
    const char *name = basename(finals_from != NULL ? finals_from : args->operands.items[0]);
    name = strcmp(name, "-") == 0 ? "stdin" : name;
    name = without_extension(args->arena, name);
    const char *shard =
        sweep->shard_count == 0 ? "" : arena_printf(args->arena, ".%zu", sweep->shard);
    return arena_printf(args->arena, "results/%s%s%s.h5", name,
                        finals_from != NULL ? ".finals" : "", shard);
}

static const char *command_line(const Args *args) {
    Buf line = {0};
    for (int i = 0; i < args->argc; i++) {
        buf_add_text(&line, i == 0 ? "" : " ");
        buf_add_shell_word(&line, args->argv[i]);
    }
    return buf_finish(&line, args->arena);
}

static void add_option_again(const Args *args, const char *name, Buf *line) {
    StringList values = args_all(args, name);
    for (size_t i = 0; i < values.count; i++) {
        buf_printf(line, " %s ", name);
        buf_add_shell_word(line, values.items[i]);
    }
}

/* What came through a pipe cannot be read again, so the result stands for it. */
static StringList inputs_to_read_again(const Args *args, const char *result) {
    StringList inputs = args->operands.count > 0 ? args->operands : args_all(args, "--finals-from");
    for (size_t i = 0; i < inputs.count; i++) {
        struct stat about;
        if (fnmatch("@(-|/dev/stdin|/dev/fd/*)", inputs.items[i], FNM_EXTMATCH) == 0 ||
            (stat(inputs.items[i], &about) == 0 && S_ISFIFO(about.st_mode))) {
            StringList only = {0};
            VEC_PUSH(args->arena, only, result);
            return only;
        }
    }
    return inputs;
}

static const char *exec_line(const Args *args, const char *result) {
    static const char *const passed_on[] = {"--set",   "--backend", "--wave-size",
                                            "--cache", "--timeout", "--compile-timeout"};
    Buf line = {0};
    buf_add_text(&line, "hipsweep exec");
    StringList inputs = inputs_to_read_again(args, result);
    for (size_t i = 0; i < inputs.count; i++) {
        buf_add_text(&line, inputs.items[i][0] == '-' ? " ./" : " ");
        buf_add_shell_word(&line, inputs.items[i]);
    }
    for (size_t i = 0; i < COUNT_OF(passed_on); i++) {
        add_option_again(args, passed_on[i], &line);
    }
    /* The sweep and --set may name the tunables of any of them. exec runs the last one given. */
    if (args_all(args, "--kernel").count > 1) {
        add_option_again(args, "--kernel", &line);
    }
    return buf_finish(&line, args->arena);
}

static Status read_retries(const Args *args, bool *retries, Error *error) {
    StringList names = args_all(args, "--retry");
    for (size_t i = 0; i < names.count; i++) {
        size_t failure = 0;
        TRY(suggest_choose(error, (SourceLoc){"--retry", 0}, "status", names.items[i],
                           outcome_names + OUTCOME_WRONG, OUTCOME_COUNT - OUTCOME_WRONG, &failure));
        retries[OUTCOME_WRONG + failure] = true;
    }
    return STATUS_OK;
}

static Status read_tuning_options(const Args *args, const SweepOptions *sweep,
                                  CoordinatorOptions *options, Error *error) {
    const char *const timers[] = {timer_names[TIMER_GRAPH], timer_names[TIMER_STREAM], "auto"};
    size_t timer = TIMER_COUNT;
    size_t cache = CACHE_COLD;
    size_t load = LOAD_SUSTAINED;
    TRY(args_choice(args, "--timer", timers, COUNT_OF(timers), &timer, error));
    TRY(args_choice(args, "--cache", cache_mode_names, CACHE_MODE_COUNT, &cache, error));
    TRY(args_choice(args, "--load", load_names, LOAD_COUNT, &load, error));
    bool resume = args_flag(args, "--resume");
    bool overwrite = args_flag(args, "--overwrite");
    if (resume && overwrite) {
        return error_set(error, STATUS_BAD_INPUT, "give --resume or --overwrite, not both");
    }
    if (args_all(args, "--reuse").count > 0 && args_text(args, "--finals-from", NULL) != NULL) {
        return error_set(error, STATUS_BAD_INPUT, "give --reuse or --finals-from, not both");
    }
    if (args->operands.count == 0 && args_text(args, "--finals-from", NULL) == NULL) {
        return error_set(error, STATUS_BAD_INPUT,
                         "usage: hipsweep run INPUT...; see hipsweep run --help");
    }
    *options = (CoordinatorOptions){
        .path = args_text(args, "--output", default_output(args, sweep)),
        .executor = {.cache = (CacheMode)cache, .load = (Load)load, .started_s = args->started_s},
        .tuning = {.cache = (CacheMode)cache, .load = (Load)load},
        .mode = overwrite ? OUTPUT_OVERWRITE : OUTPUT_NEW,
        .timer = (Timer)timer,
        .measures_roofs = !args_flag(args, "--no-roofs"),
        .command = command_line(args),
    };
    options->tuning.exec_line = exec_line(args, options->path);
    options->mode = resume ? OUTPUT_RESUME : options->mode;
    if (options->path[0] == '\0') {
        return error_at(error, (SourceLoc){"--output", 0}, "is empty; give a name such as NAME.h5");
    }
    TRY(read_retries(args, options->tuning.retries, error));
    return options_search(args, &options->tuning.search, error);
}

/* Only a guess, since the input is read later, and by rank 0 alone. */
static bool any_mentions_python(StringList paths) {
    const size_t most_bytes = 1 << 20;
    bool mentions = false;
    for (size_t i = 0; i < paths.count && !mentions; i++) {
        struct stat about;
        Buf text = {0};
        if (fnmatch("*.y?(a)ml", paths.items[i], FNM_EXTMATCH) == 0 &&
            stat(paths.items[i], &about) == 0 && S_ISREG(about.st_mode) &&
            file_read(paths.items[i], most_bytes, &text, &(Error){0}) == STATUS_OK) {
            mentions = strstr(buf_text(&text), "function:") != NULL;
        }
        buf_free(&text);
    }
    return mentions;
}

static Status read_options(const Args *args, RunOptions *options, Error *error) {
    TRY(options_sweep(args, &options->sweep, error));
    TRY(read_tuning_options(args, &options->sweep, &options->coordinator, error));
    ExecutorOptions *executor = &options->coordinator.executor;
    TRY(options_compile(args, &executor->compile, error));
    TRY(options_timeout(args, &executor->timeout_s, error));
    TRY(args_int(args, "--cache-bytes", 1, (int64_t)1 << 40, &executor->cache_bytes, error));
    options->coordinator.tuning.timeout_s = executor->timeout_s;
    options->coordinator.tuning.compile_timeout_s = executor->compile.timeout_s;
    options->topology.calibrate = options->coordinator.timer == TIMER_COUNT;
    options->topology.expects_python =
        any_mentions_python(args->operands) || any_mentions_python(args_all(args, "--kernel"));
    return options_topology(args, &options->topology, error);
}

typedef struct {
    Sweep sweep;
    Results leaders; /* --finals-from, where it stands for the input */
    ResultStore finals_from;
    ResultStore reused;
    Coordinator coordinator;
} RankZero;

static Status start_coordinator(const Args *args, RunOptions *options, Topology *topology,
                                RankZero *zero, Error *error) {
    const char *finals_from = args_text(args, "--finals-from", NULL);
    zero->finals_from.scratch_beside = zero->reused.scratch_beside = options->coordinator.path;
    if (finals_from != NULL) {
        TRY(store_unite(&zero->finals_from, finals_from, error));
        options->coordinator.finals_from = &zero->finals_from;
    }
    TRY(destination_check_result(args, options->coordinator.path, error));
    StringList reused = args_all(args, "--reuse");
    for (size_t i = 0; i < reused.count; i++) {
        TRY(store_unite(&zero->reused, reused.items[i], error));
        options->coordinator.reused = &zero->reused;
    }
    const RankInfo *first = topology->ranks;
    while (first->fault[0] != '\0') {
        first++;
    }
    python_assume_device(&first->device);
    if (args->operands.count > 0) {
        TRY(input_load(&args->operands, &options->sweep, first->device.arch, &zero->sweep, error));
    } else {
        TRY(output_read(finals_from, &zero->leaders, error));
        TRY(result_cases_load(&zero->leaders, finals_from, false, &options->sweep, &zero->sweep,
                              error));
    }
    Error unwritable;
    if (cache_folder(args->arena) != NULL && cache_check_writable(&unwritable) != STATUS_OK) {
        notice("warning: no binary will be kept: %s", unwritable.text);
    }
    return coordinator_start(topology, &zero->sweep, &options->coordinator, &zero->coordinator,
                             error);
}

static Status print_outcome(const Args *args, const RunOptions *options, const RankZero *zero,
                            Error *error) {
    if (zero->coordinator.summary.is_whole) {
        summary_print_winners(stdout, args->format, &zero->coordinator.summary.winners);
        fflush(stdout);
        ranges_print_losses(stderr, FORMAT_TABLE, &zero->coordinator.store.results);
        summary_print_counts(stderr, zero->coordinator.summary.outcomes);
    }
    Status status = zero->coordinator.status;
    *error = zero->coordinator.error;
    if (status == STATUS_OK) {
        notice("wrote %s and its winners file", options->coordinator.path);
    }
    return status;
}

static Status run(const Args *args, Error *error) {
    Comm *comm = args->comm;
    bool leads = comm->rank == 0;
    RunOptions options = {0};
    TRY(comm_agree(comm, read_options(args, &options, error), error));
    Topology topology;
    RankZero zero = {0};
    Status status = topology_start(comm, &options.topology, &topology, error);
    if (status == STATUS_OK) {
        status = topology_share(&topology, args_flag(args, "--share-gpu"), error);
    }
    if (status == STATUS_OK) {
        status = comm_agree(
            comm, leads ? start_coordinator(args, &options, &topology, &zero, error) : STATUS_OK,
            error);
    }
    if (status == STATUS_OK) {
        loop_run(&topology, &options.coordinator.executor, leads ? &zero.coordinator : NULL);
        write_helpers_serve(comm);
        status = comm_agree(comm, leads ? print_outcome(args, &options, &zero, error) : STATUS_OK,
                            error);
    }
    coordinator_free(&zero.coordinator);
    results_free(&zero.leaders);
    store_free(&zero.finals_from);
    store_free(&zero.reused);
    sweep_free(&zero.sweep);
    topology_stop(&topology);
    return status;
}

const Command command_run = {
    .name = "run",
    .operands = "INPUT...",
    .max_operands = SIZE_MAX,
    .summary = "Tune sweeps and logs, alone or with one MPI rank per GPU.",
    .details =
        "An input is a sweep file or anything that import reads. Writes NAME.h5 and "
        "NAME.winners.yaml. Exit status: 0 every case has a winner; 1 some case has none, or "
        "a failure; 2 bad usage or input; 75 stopped early, and --resume goes on.",
    .example = "mpirun -np 8 hipsweep run sweeps/logsumexp.yaml -o results/logsumexp.h5 --resume",
    .options = {run_options, sweep_options, search_options, worker_options, compile_options,
                timeout_options, format_options},
    .uses_mpi = true,
    .run = run,
};
