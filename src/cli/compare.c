#include "cli/command.h"
#include "cli/options.h"
#include "report/comparison.h"
#include "report/groups.h"
#include "report/page.h"
#include "report/prose.h"
#include "results/shards.h"
#include "store/output_read.h"

#include <fnmatch.h>
#include <math.h>
#include <string.h>

static const Option compare_options[] = {
    {"--base-kernel", "GLOB",
     "The base is the best of these kernels, in BASE or without one in NEW.h5."},
    {"--new-kernel", "GLOB", "The new side is the best of these kernels."},
    {"--geomeans", NULL, "Print the geomeans alone."},
    {"--fail-below", "R",
     "Exit with 1 if a case's ratio is below R, a case is lost or missing, or NEW.h5 is "
     "incomplete."},
    {0},
};

typedef struct {
    const char *path;
    const char *option;
    const char *kernels; /* that option's glob, or NULL */
    const Results *results;
    bool mixes_toolchains;
} CompareSource;

static const char *describe(Arena *arena, const CompareSource *source) {
    return source->kernels == NULL ? source->path
                                   : arena_printf(arena, "%s in %s", source->kernels, source->path);
}

static Status judge(Arena *arena, CompareSource *source, Winners *winners, Error *error) {
    TrialGroups trial_groups = ranking_group_trials(arena, source->results);
    *winners = groups_judge(arena, source->results, &trial_groups, GROUP_COUNT, source->kernels);
    source->mixes_toolchains = groups_mix_toolchains(arena, source->results, &trial_groups);
    if (winners->count == 0 && source->kernels != NULL) {
        return error_at(error, (SourceLoc){source->option, 0}, "no kernel of %s matches '%s'",
                        source->path, source->kernels);
    }
    return STATUS_OK;
}

/* Removes the external programs that serve as the base from the new side, unless a case has no
 * other winner. */
static void drop_base_programs(Arena *arena, Winners *winners, const char *glob) {
    Winners kept = {0};
    for (size_t i = 0; i < winners->count; i++) {
        const char *program = trial_program(&winners->items[i].trial);
        if (program[0] == '\0' || fnmatch(glob, program, 0) != 0 ||
            !winners_share_case(winners, i)) {
            VEC_PUSH(arena, kept, winners->items[i]);
        }
    }
    *winners = kept.count > 0 ? kept : *winners;
}

static Status make_comparison(Arena *arena, CompareSource *ours, CompareSource *base,
                              Results *base_results, Comparison *comparison, Error *error) {
    Winners our_winners;
    Winners base_winners;
    TRY(judge(arena, ours, &our_winners, error));
    if (base->results == NULL && !output_is_result(base->path)) {
        if (base->kernels != NULL) {
            return error_at(error, (SourceLoc){base->option, 0}, "needs a result file as the base");
        }
        CsvTimes times = {0};
        TRY(times_csv_read(arena, base->path, &times, error));
        *comparison = comparison_with_csv(arena, &our_winners, &times);
        return STATUS_OK;
    }
    if (base->results == NULL) {
        TRY(output_read(base->path, base_results, error));
        base->results = base_results;
    }
    TRY(judge(arena, base, &base_winners, error));
    if (base->results == ours->results && ours->kernels == NULL) {
        drop_base_programs(arena, &our_winners, base->kernels);
    }
    *comparison = comparison_of_results(arena, &our_winners, &base_winners);
    return STATUS_OK;
}

static const char *describe_counts(Arena *arena, const Comparison *comparison) {
    Buf text = {0};
    for (Change change = 0; change < CHANGE_COUNT; change++) {
        if (comparison->counts[change] > 0) {
            buf_printf(&text, "%s%zu %s", text.size == 0 ? "" : ", ", comparison->counts[change],
                       change_names[change]);
        }
    }
    return buf_finish(&text, arena);
}

static void add_source_caveats(Arena *arena, const CompareSource *source, StringList *caveats) {
    const char *lacking = shards_describe_lacking(arena, source->results);
    if (lacking != NULL) {
        VEC_PUSH(arena, *caveats,
                 arena_printf(arena, "%s is not complete: it %s", source->path, lacking));
    } else if (!results_are_complete(source->results)) {
        VEC_PUSH(
            arena, *caveats,
            arena_printf(arena, "%s is from a run that is going on or ended early", source->path));
    }
    if (source->mixes_toolchains) {
        VEC_PUSH(arena, *caveats,
                 arena_printf(arena, "the times of %s are the best of several toolchains",
                              source->path));
    }
}

static void add_count(Arena *arena, const char *before, size_t cases, const char *after,
                      StringList *caveats) {
    if (cases > 0) {
        VEC_PUSH(arena, *caveats,
                 arena_printf(arena, "%s%s%s", before, prose_count(arena, cases, "case"), after));
    }
}

static StringList list_caveats(Arena *arena, const CompareSource *ours, const CompareSource *base,
                               const Comparison *comparison) {
    StringList caveats = {0};
    add_source_caveats(arena, ours, &caveats);
    if (base->results != NULL && base->results != ours->results) {
        add_source_caveats(arena, base, &caveats);
    }
    add_count(arena, "the two sides were timed by different methods in ", comparison->other_methods,
              "", &caveats);
    add_count(arena, "only one side was timed under sustained load in ", comparison->other_loads,
              ", so burst times are compared there", &caveats);
    add_count(arena, "the times of ", comparison->corrected,
              " are corrected for a GPU that was slower than its peers", &caveats);
    return caveats;
}

static Status print_comparison(const Args *args, const char *title, const StringList *caveats,
                               const Comparison *comparison, Error *error) {
    Format format = args->format;
    Sheet pairs = comparison_pairs(args->arena, comparison);
    Sheet geomeans = comparison_geomeans(args->arena, comparison);
    bool geomeans_alone = args_flag(args, "--geomeans");
    for (size_t i = 0; i < caveats->count; i++) {
        prose_caveat(stdout, geomeans_alone ? FORMAT_CSV : format, caveats->items[i]);
    }
    if (geomeans_alone || format_is_data(format)) {
        return sheet_print(stdout, format, geomeans_alone ? &geomeans : &pairs, NULL, error);
    }
    if (format == FORMAT_HTML) {
        page_print_comparison(stdout, title, caveats, &pairs, &geomeans);
        return STATUS_OK;
    }
    prose_heading(stdout, format, title);
    prose_paragraph(stdout, format,
                    arena_printf(args->arena, "%s. The ratio is the base's time over the new one.",
                                 describe_counts(args->arena, comparison)));
    fputs(format == FORMAT_TABLE ? "\n" : "", stdout);
    TRY(sheet_print(stdout, format, &pairs, NULL, error));
    putchar('\n');
    return sheet_print(stdout, format, &geomeans, NULL, error);
}

static Status check_ratios(const Comparison *comparison, double least, Error *error) {
    const Pair *worst = NULL;
    size_t failures = 0;
    for (size_t i = 0; least > 0 && i < comparison->pairs.count; i++) {
        const Pair *pair = &comparison->pairs.items[i];
        if (pair->ratio < least || pair->change == CHANGE_LOST) {
            failures++;
            worst = worst == NULL || fmax(pair->ratio, 0) < fmax(worst->ratio, 0) ? pair : worst;
        }
    }
    if (worst != NULL && worst->change == CHANGE_LOST) {
        return error_set(error, STATUS_FAILED, "%zu lost or below a ratio of %g; %s has no winner",
                         failures, least, worst->name);
    }
    if (worst != NULL) {
        return error_set(error, STATUS_FAILED, "%zu below a ratio of %g; the worst is %s, at %.3g",
                         failures, least, worst->name, worst->ratio);
    }
    if (comparison->geomeans.count == 0) {
        return error_set(error, STATUS_FAILED, "no case has a time on both sides");
    }
    return STATUS_OK;
}

static Status check_none_missing(const Comparison *comparison, const char *path, Error *error) {
    if (comparison->missing.count == 0) {
        return STATUS_OK;
    }
    return error_set(error, STATUS_FAILED, "%s lacks %zu of the base's cases, such as %s", path,
                     comparison->missing.count, comparison->missing.items[0]);
}

/* Says which different GPU models are compared, and returns the same for the title, or "". */
static const char *announce_models(Arena *arena, const Comparison *comparison) {
    Buf text = {0};
    Map seen = {0};
    for (size_t i = 0; i < comparison->pairs.count; i++) {
        const CaseFamily *family = &comparison->pairs.items[i].family;
        if (family->device[0] == '\0' || family->base_device[0] == '\0' ||
            strcmp(family->device, family->base_device) == 0) {
            continue;
        }
        const char *both =
            arena_printf(arena, "%s against %s", family->device, family->base_device);
        if (*map_entry_text(&seen, both, i) == i) {
            notice("warning: different GPU models are compared: %s", both);
            buf_printf(&text, "%s%s", text.size == 0 ? ", on different GPU models: " : "; ", both);
        }
    }
    map_free(&seen);
    return buf_finish(&text, arena);
}

static Status compare(const Args *args, Results *our_results, Results *base_results, Error *error) {
    CompareSource ours = {args->operands.items[0], "--new-kernel",
                          args_text(args, "--new-kernel", NULL), our_results, false};
    CompareSource base = {args->operands.items[args->operands.count - 1], "--base-kernel",
                          args_text(args, "--base-kernel", NULL),
                          args->operands.count == 1 ? our_results : NULL, false};
    if (args->operands.count == 1 && base.kernels == NULL) {
        return error_set(error, STATUS_BAD_INPUT,
                         "compare needs a base: a result file, a CSV or --base-kernel");
    }
    double least = 0;
    Comparison comparison = {0};
    TRY(args_positive_real(args, "--fail-below", &least, error));
    TRY(output_read(ours.path, our_results, error));
    TRY(make_comparison(args->arena, &ours, &base, base_results, &comparison, error));
    StringList caveats = list_caveats(args->arena, &ours, &base, &comparison);
    const char *title =
        arena_printf(args->arena, "%s against %s%s", describe(args->arena, &ours),
                     describe(args->arena, &base), announce_models(args->arena, &comparison));
    TRY(print_comparison(args, title, &caveats, &comparison, error));
    if (least > 0 && !results_are_complete(our_results)) {
        return error_set(error, STATUS_FAILED, "--fail-below cannot judge all of %s", ours.path);
    }
    TRY(check_ratios(&comparison, least, error));
    return least > 0 ? check_none_missing(&comparison, ours.path, error) : STATUS_OK;
}

static Status run(const Args *args, Error *error) {
    Results ours = {0};
    Results base = {0};
    Status status = compare(args, &ours, &base, error);
    results_free(&ours);
    results_free(&base);
    return status;
}

const Command command_compare = {
    .name = "compare",
    .operands = "NEW.h5 [BASE]",
    .min_operands = 1,
    .max_operands = 2,
    .summary = "Give the ratios and geomeans of a result's winners to other times.",
    .details = "BASE is a result file, whose cases are matched by their parameters, or a CSV with "
               "the columns case and time_us. A ratio above 1 means that NEW.h5 is faster.",
    .example = "hipsweep compare results/today.h5 results/last_week.h5 --fail-below 0.97",
    .options = {compare_options, format_options},
    .run = run,
};
