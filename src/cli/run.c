#include "cli/commands.h"
#include "cli/destination.h"
#include "cli/options.h"
#include "compile/cache.h"
#include "dist/event_loop.h"
#include "import/input.h"
#include "import/result_cases.h"
#include "report/summary.h"
#include "store/output_read.h"
#include "util/files.h"
#include "util/suggest.h"

#include <math.h>
#include <string.h>

static const Option run_options[] = {
    {.name = "--output",
     .alias = "-o",
     .value = "NAME.h5",
     .help = "The result. Default: results/ and the first input's name."},
    {.name = "--resume",
     .help = "Keep what the result has and measure the rest; start afresh if there is none."},
    {.name = "--overwrite", .help = "Replace an existing result."},
    {.name = "--retry",
     .value = "wrong|compile_error|launch_error|crashed|timeout|unsupported",
     .help = "With --resume, try the failures of this status again. Repeatable."},
    {.name = "--finals-from",
     .value = "ALL.h5",
     .help = "Time only the leaders of that result again. Without INPUT, for all its cases."},
    {.name = "--time-limit",
     .value = "SECONDS",
     .help = "Stop after this long with status 75, as a signal would."},
    {.name = "--share-gpu", .help = "Let ranks that are on one GPU take turns."},
    {.name = "--no-roofs", .help = "Do not measure the roofs; winners then have no share of one."},
    {.name = "--cache",
     .value = "cold|hot",
     .help = "Whether a call finds its tensors in the GPU's cache. Default: cold."},
    {.name = "--cache-bytes",
     .value = "N",
     .help = "The size of the GPU's last-level cache, where the known one is wrong."},
    {.name = "--timer",
     .value = "auto|graph|stream",
     .help = "Time a replayed graph, or a stream behind a gate. Default: by calibration."},
    {0},
};

typedef struct {
    CrewOptions crew;
    RankOptions rank;
    SweepOptions sweep;
    TuningOptions tuning;
    Format format;
} RunOptions;

static const char *default_output(const Args *args, const SweepOptions *sweep) {
    const char *finals_from = args_text(args, "--finals-from", NULL);
    const char *name = path_name(finals_from != NULL ? finals_from : args->operands.at[0]);
    name = strcmp(name, "-") == 0 ? "stdin" : name;
    const char *dot = strrchr(name, '.');
    int length = (int)(dot == NULL || dot == name ? strlen(name) : (size_t)(dot - name));
    const char *shard =
        sweep->shard_count == 0 ? "" : arena_printf(args->arena, ".%zu", sweep->shard);
    return arena_printf(args->arena, "results/%.*s%s%s.h5", length, name,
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

static const char *exec_line(const Args *args) {
    static const char *const passed_on[] = {"--set", "--backend", "--wave-size", "--timeout",
                                            "--compile-timeout"};
    Buf line = {0};
    buf_add_text(&line, "hipsweep exec");
    Texts inputs = args->operands.count > 0 ? args->operands : args_all(args, "--finals-from");
    for (size_t i = 0; i < inputs.count; i++) {
        buf_add_char(&line, ' ');
        buf_add_shell_word(&line, inputs.at[i]);
    }
    for (size_t i = 0; i < COUNT_OF(passed_on); i++) {
        Texts values = args_all(args, passed_on[i]);
        for (size_t j = 0; j < values.count; j++) {
            buf_printf(&line, " %s ", passed_on[i]);
            buf_add_shell_word(&line, values.at[j]);
        }
    }
    return buf_finish(&line, args->arena);
}

static Status read_retries(const Args *args, bool *retries, Error *error) {
    Texts names = args_all(args, "--retry");
    for (size_t i = 0; i < names.count; i++) {
        size_t failure = 0;
        TRY(spelling_choose(error, (Place){"--retry", 0}, "status", names.at[i],
                            outcome_names + OUTCOME_WRONG, OUTCOME_COUNT - OUTCOME_WRONG,
                            &failure));
        retries[OUTCOME_WRONG + failure] = true;
    }
    return STATUS_OK;
}

static Status read_tuning_options(const Args *args, RunOptions *options, Error *error) {
    const char *const timers[] = {timer_names[TIMER_GRAPH], timer_names[TIMER_STREAM], "auto"};
    size_t timer = TIMER_COUNT;
    size_t cache = CACHE_COLD;
    TRY(args_choice(args, "--timer", timers, COUNT_OF(timers), &timer, error));
    TRY(args_choice(args, "--cache", cache_mode_names, CACHE_MODE_COUNT, &cache, error));
    bool resume = args_flag(args, "--resume");
    bool overwrite = args_flag(args, "--overwrite");
    if (resume && overwrite) {
        return error_set(error, STATUS_BAD_INPUT, "give --resume or --overwrite, not both");
    }
    if (args->operands.count == 0 && args_text(args, "--finals-from", NULL) == NULL) {
        return error_set(error, STATUS_BAD_INPUT,
                         "usage: hipsweep run INPUT...; see hipsweep run --help");
    }
    options->tuning = (TuningOptions){
        .path = args_text(args, "--output", default_output(args, &options->sweep)),
        .mode = resume      ? OUTPUT_RESUME
                : overwrite ? OUTPUT_OVERWRITE
                            : OUTPUT_NEW,
        .timer = (Timer)timer,
        .cache = (CacheMode)cache,
        .measures_roofs = !args_flag(args, "--no-roofs"),
        .started_s = args->started_s,
        .time_limit_s = INFINITY,
        .command = command_line(args),
        .exec_line = exec_line(args),
    };
    if (options->tuning.path[0] == '\0') {
        return error_at(error, (Place){"--output", 0}, "is empty; give a name such as NAME.h5");
    }
    TRY(args_positive_real(args, "--time-limit", &options->tuning.time_limit_s, error));
    TRY(read_retries(args, options->tuning.retries, error));
    return options_search(args, &options->tuning.search, error);
}

static Status read_options(const Args *args, RunOptions *options, Error *error) {
    TRY(options_sweep(args, &options->sweep, error));
    TRY(options_format(args, &options->format, error));
    TRY(read_tuning_options(args, options, error));
    options->rank = (RankOptions){.cache = options->tuning.cache,
                                  .started_s = args->started_s,
                                  .time_limit_s = options->tuning.time_limit_s};
    TRY(options_compile(args, &options->rank.compile, error));
    TRY(options_timeout(args, &options->rank.timeout_s, error));
    TRY(args_int(args, "--cache-bytes", 1, (int64_t)1 << 40, &options->rank.cache_bytes, error));
    options->tuning.cache_bytes = options->rank.cache_bytes;
    options->tuning.timeout_s = options->rank.timeout_s;
    options->tuning.compile_timeout_s = options->rank.compile.timeout_s;
    options->crew.calibrate = options->tuning.timer == TIMER_COUNT;
    return options_crew(args, &options->crew, error);
}

/* What only rank 0 has. */
typedef struct {
    Sweep sweep;
    Results finals_from;
    Tuning *tuning;
} Lead;

static Status start_leading(const Args *args, RunOptions *options, Crew *crew, Lead *lead,
                            Error *error) {
    const char *finals_from = args_text(args, "--finals-from", NULL);
    if (finals_from != NULL) {
        TRY(output_read(finals_from, &lead->finals_from, error));
        options->tuning.finals_from = &lead->finals_from;
    }
    TRY(destination_check_result(args, options->tuning.path, error));
    const Member *first = crew->members;
    while (first->fault[0] != '\0') {
        first++;
    }
    if (args->operands.count > 0) {
        TRY(input_load(&args->operands, &options->sweep, first->device.arch, &lead->sweep, error));
    } else {
        TRY(result_cases_load(&lead->finals_from, finals_from, &options->sweep, &lead->sweep,
                              error));
    }
    Error unwritable;
    if (cache_folder(args->arena) != NULL && cache_check_writable(&unwritable) != STATUS_OK) {
        notice("warning: no binary will be kept: %s", unwritable.text);
    }
    return tuning_start(crew, &lead->sweep, &options->tuning, &lead->tuning, error);
}

static Status finish_leading(const Args *args, const RunOptions *options, const Lead *lead,
                             Error *error) {
    const Results *results = tuning_results(lead->tuning);
    Verdicts verdicts = ranking_judge_all(args->arena, results);
    summary_print_winners(stdout, options->format, results, &verdicts);
    fflush(stdout);
    summary_print_statuses(stderr, results);
    Status status = tuning_status(lead->tuning, error);
    if (status == STATUS_OK) {
        notice("wrote %s and its winners file", options->tuning.path);
    }
    return status;
}

static Status run(const Args *args, Error *error) {
    Link *link = args->link;
    bool leads = link_rank(link) == 0;
    RunOptions options = {0};
    TRY(link_agree(link, read_options(args, &options, error), error));
    Crew crew;
    Lead lead = {0};
    Status status = crew_start(link, &options.crew, &crew, error);
    if (status == STATUS_OK) {
        status = crew_share(&crew, args_flag(args, "--share-gpu"), error);
    }
    if (status == STATUS_OK) {
        status = link_agree(
            link, leads ? start_leading(args, &options, &crew, &lead, error) : STATUS_OK, error);
    }
    if (status == STATUS_OK) {
        loop_run(&crew, &options.rank, lead.tuning);
        status = link_agree(link, leads ? finish_leading(args, &options, &lead, error) : STATUS_OK,
                            error);
    }
    tuning_free(lead.tuning);
    results_free(&lead.finals_from);
    sweep_free(&lead.sweep);
    crew_stop(&crew);
    return status;
}

const Command command_run = {
    .name = "run",
    .operands = "INPUT...",
    .max_operands = SIZE_MAX,
    .summary = "Tune sweeps and logs, alone or with one MPI rank a GPU.",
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
