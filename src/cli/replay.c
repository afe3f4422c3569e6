#include "cli/command.h"
#include "cli/options.h"
#include "replay/measured_space.h"
#include "util/stats.h"
#include "util/text.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

enum { DEFAULT_PARALLEL = 8, MAX_REPEATS = 100000 };

typedef struct {
    SearchKind kind;
    size_t tries;
    size_t failures;
    Candidate winner;
    double found_us; /* NaN if every try failed */
    double search_s; /* CPU time */
} Replay;

static double fastest_us(const MeasuredSpace *space, size_t *points) {
    double best = NAN;
    *points = 0;
    for (size_t i = 0; i < space->kernel_count; i++) {
        *points += space->kernels[i].point_count;
        for (size_t j = 0; j < space->kernels[i].point_count; j++) {
            best = fmin(best, space->times_us[i][j]);
        }
    }
    return best;
}

/* The search learns a time only by proposing its point. */
static Status replay(const MeasuredSpace *space, SearchOptions options, Replay *out, Error *error) {
    clock_t start = clock();
    Search *search = search_start_listed(space->kernels, space->kernel_count, options);
    *out = (Replay){.kind = search_kind(search), .found_us = NAN};
    Candidates batch = {0};
    Status status = STATUS_OK;
    do {
        batch.count = 0;
        status = search_propose(search, options.parallel, &batch, error);
        for (size_t i = 0; i < batch.count; i++) {
            double time_us = measured_space_time_us(space, batch.items[i]);
            search_tell(search, batch.items[i], time_us);
            out->tries++;
            if (isnan(time_us)) {
                out->failures++;
            } else if (isnan(out->found_us) || time_us < out->found_us) {
                out->found_us = time_us;
                out->winner = batch.items[i];
            }
        }
    } while (status == STATUS_OK && batch.count > 0);
    free(batch.items);
    search_free(search);
    out->search_s = (double)(clock() - start) / CLOCKS_PER_SEC;
    return status;
}

typedef struct {
    Arena *arena;
    SearchOptions options;
    size_t repeats;
    Table *table;
} Scoring;

static const char *const columns[] = {
    "space",   "device",   "search",           "seed",     "points", "tries", "failures",
    "best_us", "found_us", "fraction_of_best", "search_s", "kernel", "config"};

static void print_winner(const Scoring *scoring, const MeasuredSpace *space, const Replay *result) {
    const KernelPoints *kernel = &space->kernels[result->winner.kernel];
    bool found = !isnan(result->found_us);
    table_text(scoring->table, found ? space->kernel_names[result->winner.kernel] : "");
    table_text(scoring->table, found ? tunables_config(scoring->arena, kernel->tunables,
                                                       kernel->tunable_count, result->winner.point)
                                     : "");
}

static Status score_space(const Scoring *scoring, const MeasuredSpace *space, double *median,
                          Error *error) {
    Table *table = scoring->table;
    size_t points = 0;
    double best_us = fastest_us(space, &points);
    double *fractions = ARENA_NEW(scoring->arena, double, scoring->repeats);
    SearchOptions options = scoring->options;
    for (size_t i = 0; i < scoring->repeats; i++, options.seed++) {
        Replay result;
        TRY(replay(space, options, &result, error));
        fractions[i] = isnan(result.found_us) ? 0 : best_us / result.found_us;
        table_text(table, space->name);
        table_text(table, space->device);
        table_text(table, search_kind_names[result.kind]);
        table_int(table, (int64_t)options.seed);
        table_int(table, (int64_t)points);
        table_int(table, (int64_t)result.tries);
        table_int(table, (int64_t)result.failures);
        table_real(table, best_us);
        table_real(table, result.found_us);
        table_real(table, fractions[i]);
        table_real(table, result.search_s);
        print_winner(scoring, space, &result);
    }
    *median = stats_median(fractions, scoring->repeats);
    return STATUS_OK;
}

/* Keeps the spaces that --case names and that have a best point to find. */
static Status select_spaces(const Args *args, MeasuredSpaces *spaces, Error *error) {
    StringList globs = args_all(args, "--case");
    size_t kept = 0;
    size_t matched = 0;
    for (size_t i = 0; i < spaces->count; i++) {
        bool wanted = text_is_selected(spaces->items[i].name, &globs);
        size_t points = 0;
        matched += wanted ? 1 : 0;
        if (wanted && !isnan(fastest_us(&spaces->items[i], &points))) {
            spaces->items[kept++] = spaces->items[i];
        }
    }
    spaces->count = kept;
    if (kept == 0) {
        return error_at(error, (SourceLoc){args->operands.items[0], 0}, "%s",
                        matched == 0 && globs.count > 0 ? "no case matches --case"
                                                        : "has no point with a time");
    }
    if (kept < matched) {
        notice("left out %zu cases that have no verified trial", matched - kept);
    }
    return STATUS_OK;
}

static Status run(const Args *args, Error *error) {
    Scoring scoring = {.arena = args->arena};
    int64_t repeats = 1;
    int64_t parallel = DEFAULT_PARALLEL;
    MeasuredSpaces spaces = {0};
    TRY(options_search(args, &scoring.options, error));
    TRY(args_int(args, "--repeats", 1, MAX_REPEATS, &repeats, error));
    TRY(args_int(args, "--batch", 1, INT32_MAX, &parallel, error));
    TRY(measured_space_load(args->arena, args->operands.items[0], &spaces, error));
    TRY(select_spaces(args, &spaces, error));
    scoring.repeats = (size_t)repeats;
    scoring.options.parallel = (size_t)parallel;
    scoring.table = table_start(stdout, args->format, columns, COUNT_OF(columns));
    Status status = STATUS_OK;
    double log_sum = 0;
    for (size_t i = 0; i < spaces.count && status == STATUS_OK; i++) {
        double median = 1;
        status = score_space(&scoring, &spaces.items[i], &median, error);
        log_sum += log(median);
    }
    table_finish(scoring.table);
    fflush(stdout);
    if (status == STATUS_OK && spaces.count * scoring.repeats > 1) {
        notice("fraction_of_best: %.4f (%s%s%s)", exp(log_sum / (double)spaces.count),
               spaces.count > 1 ? "geomean over the cases" : "",
               spaces.count > 1 && repeats > 1 ? " of the " : "",
               repeats > 1 ? "median over the seeds" : "");
    }
    return status;
}

static const Option replay_options[] = {
    {"--repeats", "N", "A row for each of N seeds from K. Default: 1."},
    {"--batch", "N", "Points asked for before any is answered, as by N GPUs. Default: 8."},
    {"--case", "GLOB", "Only these cases of a result file. Repeatable."},
    {0},
};

const Command command_replay = {
    .name = "replay",
    .operands = "SPACE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Score a search on a space that is already measured. Needs no GPU.",
    .details = "SPACE is a T4 file or a Kernel Tuner cache, gzipped or not, or a result file.\n"
               "fraction_of_best is the space's best time over the best time found.",
    .example = "hipsweep replay results/gemm.h5 --search model --budget 100 --repeats 15",
    .options = {search_options, replay_options, format_options},
    .run = run,
};
