#include "cli/command.h"
#include "cli/options.h"
#include "cli/report_progress.h"
#include "report/history_view.h"
#include "report/page.h"
#include "report/prose.h"
#include "report/ranges.h"
#include "report/sheets.h"
#include "report/summary.h"
#include "results/shards.h"
#include "store/output_read.h"

#include <string.h>

typedef enum {
    VIEW_TRIALS,
    VIEW_FINALS,
    VIEW_FAILURES,
    VIEW_RUNS,
    VIEW_DEVICES,
    VIEW_RANGES,
    VIEW_ROOFS,
    VIEW_HISTORY,
    VIEW_SLOWER,
    VIEW_COMPLETE,
    VIEW_PROGRESS,
    VIEW_WINNERS,
} View;

static const Option view_options[] = {
    [VIEW_TRIALS] = {"--trials", NULL, "One row per trial."},
    [VIEW_FINALS] = {"--finals", NULL, "One row per finalist of each final."},
    [VIEW_FAILURES] = {"--failures", NULL,
                       "Each failure, with its log and the line that reproduces it."},
    [VIEW_RUNS] = {"--runs", NULL, "One row per run."},
    [VIEW_DEVICES] = {"--devices", NULL, "One row per rank: its GPU, speed and idle time."},
    [VIEW_RANGES] = {"--ranges", NULL, "One row per range: its rule, and what that loses."},
    [VIEW_ROOFS] = {"--roofs", NULL, "One row per measured roof."},
    [VIEW_HISTORY] = {"--history", NULL,
                      "Each case's winner in each run, and how its time changed."},
    [VIEW_SLOWER] = {"--slower", NULL, "The cases that a newer toolchain made slower or lost."},
    [VIEW_COMPLETE] =
        {"--complete", NULL,
         "Exit with 0 if nothing is left to resume and no shard is lacking, else 75."},
    [VIEW_PROGRESS] = {"--progress", NULL,
                       "A running job's cases done and time left, and the state of each rank."},
    [VIEW_WINNERS] = {0},
};

static const Option row_options[] = {
    {"--case", "GLOB", "Only the cases whose names match. Repeatable."},
    {"--preset", "P", "Only the cases of this preset. Repeatable."},
    {"--kernel", "GLOB", "As if only these kernels had been tried. Repeatable."},
    {"--toolchain", "GLOB", "Only the trials of this runtime or compiler: 'HIP 6.4*'. Repeatable."},
    {"--library", "GLOB", "Only the trials of runs that had it: 'hipblaslt=1.0*'. Repeatable."},
    {"--where", "COLUMN=GLOB",
     "Only the rows that match; numbers also take <, <=, > and >=. Repeatable."},
    {"--sort", "[-]COLUMN", "Sort by a column; with -, descending."},
    {"--top", "N", "Only the first N rows."},
    {"--columns", "A,B,...", "A plain table of these columns."},
    {"--group-by", "GROUP",
     "Judge each cluster, date, version, run, toolchain or set of libraries on its own."},
    {0},
};

typedef struct {
    Arena *arena;
    const char *path;
    View view;
    Format format;
    Selection selection;
    const char *columns;
    const char *kernels;
    StringList toolchains, libraries;
    const char *filters; /* the options that leave something out, for the page to state */
    Grouping grouping;
    Results results;
} ReportJob;

static Status read_view(const Args *args, View *view, Error *error) {
    *view = VIEW_WINNERS;
    for (View asked = 0; asked < VIEW_WINNERS; asked++) {
        if (args_flag(args, view_options[asked].name) && *view != VIEW_WINNERS) {
            return error_at(error, (SourceLoc){view_options[asked].name, 0}, "cannot go with %s",
                            view_options[*view].name);
        }
        *view = args_flag(args, view_options[asked].name) ? asked : *view;
    }
    return STATUS_OK;
}

static bool judges_winners(View view) {
    return view == VIEW_WINNERS || view == VIEW_HISTORY || view == VIEW_SLOWER;
}

static Status read_conditions(const Args *args, View view, Settings *where, Error *error) {
    for (size_t i = 0; i < args->options.count; i++) {
        Setting given = args->options.items[i];
        if (strcmp(given.name, "--where") == 0) {
            size_t length = strcspn(given.text, "=<>");
            if (given.text[length] == '\0') {
                return error_at(error, given.loc, "'%s' is not of the form COLUMN=GLOB",
                                given.text);
            }
            given.name = arena_strndup(args->arena, given.text, length);
            given.text += given.text[length] == '=' ? length + 1 : length;
            VEC_PUSH(args->arena, *where, given);
        } else if (strcmp(given.name, "--case") == 0 || strcmp(given.name, "--preset") == 0 ||
                   (strcmp(given.name, "--kernel") == 0 && !judges_winners(view))) {
            given.name += strlen("--");
            VEC_PUSH(args->arena, *where, given);
        }
    }
    return STATUS_OK;
}

/* One glob for all that were given, or NULL. */
static const char *read_kernels(const Args *args) {
    StringList globs = args_all(args, "--kernel");
    const char *any = globs.count == 0 ? NULL : globs.items[0];
    for (size_t i = 1; i < globs.count; i++) {
        any = arena_printf(args->arena, "@(%s|%s)", any, globs.items[i]);
    }
    return any;
}

static const char *describe_filters(const Args *args) {
    static const char *const filters[] = {"--case",    "--preset", "--kernel", "--toolchain",
                                          "--library", "--where",  "--top"};
    Buf text = {0};
    for (size_t i = 0; i < COUNT_OF(filters); i++) {
        StringList values = args_all(args, filters[i]);
        for (size_t j = 0; j < values.count; j++) {
            buf_printf(&text, "%s%s %s", text.size == 0 ? "" : " ", filters[i], values.items[j]);
        }
    }
    return buf_finish(&text, args->arena);
}

static Status read_options(const Args *args, ReportJob *report, Error *error) {
    size_t grouping = GROUP_COUNT;
    int64_t top = 0;
    TRY(read_view(args, &report->view, error));
    if (report->view == VIEW_HISTORY || report->view == VIEW_SLOWER) {
        grouping = report->view == VIEW_HISTORY ? GROUP_RUN : GROUP_TOOLCHAIN;
    }
    TRY(args_choice(args, "--group-by", grouping_names, GROUP_COUNT, &grouping, error));
    TRY(args_int(args, "--top", 1, INT64_MAX, &top, error));
    report->grouping = (Grouping)grouping;
    report->columns = args_text(args, "--columns", NULL);
    report->kernels = read_kernels(args);
    report->toolchains = args_all(args, "--toolchain");
    report->libraries = args_all(args, "--library");
    report->filters = describe_filters(args);
    if (((report->view >= VIEW_RUNS && report->view <= VIEW_ROOFS) ||
         report->view == VIEW_PROGRESS) &&
        report->toolchains.count + report->libraries.count > 0) {
        return error_at(error, (SourceLoc){view_options[report->view].name, 0},
                        "cannot go with --toolchain or --library, which choose trials");
    }
    bool sorts_by_group = grouping != GROUP_COUNT && !judges_winners(report->view);
    const char *usual_sort = sorts_by_group ? grouping_names[grouping] : NULL;
    report->selection.sort =
        args_text(args, "--sort", report->view == VIEW_SLOWER ? "ratio" : usual_sort);
    report->selection.top = (size_t)top;
    return read_conditions(args, report->view, &report->selection.where, error);
}

static bool is_prose(const ReportJob *report) {
    return report->columns == NULL &&
           (report->format == FORMAT_TABLE || report->format == FORMAT_MD);
}

/* Only the views that have sentences take it into what they print. */
static void add_caveat(const ReportJob *report, const char *text) {
    bool has_sentences = is_prose(report) && judges_winners(report->view);
    prose_caveat(stdout, has_sentences ? report->format : FORMAT_CSV, text);
}

static Status check_kernels(const ReportJob *report, const TrialGroups *trial_groups, size_t rows,
                            Error *error) {
    if (rows == 0 && trial_groups->count > 0 && report->kernels != NULL) {
        return error_at(error, (SourceLoc){"--kernel", 0}, "no kernel of %s matches '%s'",
                        report->path, report->kernels);
    }
    return STATUS_OK;
}

static Status print_winners(ReportJob *report, const TrialGroups *trial_groups, Error *error) {
    Arena *arena = report->arena;
    const char *grouping =
        report->grouping == GROUP_COUNT ? NULL : grouping_names[report->grouping];
    Winners all =
        groups_judge(arena, &report->results, trial_groups, report->grouping, report->kernels);
    TRY(check_kernels(report, trial_groups, all.count, error));
    Sheet sheet = sheets_of_winners(arena, &all, grouping);
    TRY(sheet_select(arena, &sheet, &report->selection, error));
    if (grouping == NULL && groups_mix_toolchains(arena, &report->results, trial_groups)) {
        add_caveat(report, "the file has several toolchains, so a winner may be an old one's; "
                           "choose one with --toolchain");
    }
    if (report->columns != NULL || format_is_data(report->format)) {
        return sheet_print(stdout, report->format, &sheet, report->columns, error);
    }
    Winners picked = {0};
    for (size_t i = 0; i < sheet.rows.count; i++) {
        VEC_PUSH(arena, picked, all.items[sheet.rows.items[i]]);
    }
    if (report->format == FORMAT_HTML) {
        page_print_report(stdout, &(ReportPage){report->path, report->filters, report->kernels,
                                                &report->results, trial_groups, &picked});
    } else {
        summary_print(stdout, report->format, &picked, grouping);
        putchar('\n');
        ranges_print_losses(stdout, report->format, &report->results);
        summary_print_statuses(stdout, &report->results);
    }
    return STATUS_OK;
}

static Status print_history(ReportJob *report, const TrialGroups *trial_groups, Error *error) {
    History history = history_make(report->arena, &report->results, trial_groups, report->grouping,
                                   report->kernels);
    TRY(check_kernels(report, trial_groups, history.count, error));
    HistoryView view = {.path = report->path,
                        .format = report->format,
                        .grouping = report->grouping,
                        .only_slower = report->view == VIEW_SLOWER,
                        .selection = &report->selection,
                        .columns = report->columns};
    return history_view_print(report->arena, stdout, &view, &history, error);
}

static Status print_view(ReportJob *report, Error *error) {
    static const Listing listings[] = {
        [VIEW_TRIALS] = LIST_TRIALS, [VIEW_FINALS] = LIST_FINALS, [VIEW_FAILURES] = LIST_FAILURES};
    static const RecordKind kinds[] = {[VIEW_RUNS] = RECORD_RUN,
                                       [VIEW_DEVICES] = RECORD_DEVICE,
                                       [VIEW_RANGES] = RECORD_RANGE,
                                       [VIEW_ROOFS] = RECORD_ROOF};
    const Results *results = &report->results;
    bool complete = !output_has_journal(report->path) && results_are_complete(results);
    const char *lacking = shards_describe_lacking(report->arena, results);
    if (lacking != NULL) {
        add_caveat(report,
                   arena_printf(report->arena, "%s is not complete: it %s", report->path, lacking));
    }
    if (report->view == VIEW_COMPLETE) {
        return complete ? STATUS_OK : STATUS_STOPPED;
    }
    if (!complete && lacking == NULL) {
        report_progress_note(report->arena, report->path, results, report->format,
                             report->view == VIEW_WINNERS && is_prose(report));
    }
    TrialGroups trial_groups = ranking_group_trials(report->arena, results);
    TRY(groups_keep(report->arena, results, GROUP_TOOLCHAIN, &report->toolchains,
                    (SourceLoc){"--toolchain", 0}, &trial_groups, error));
    TRY(groups_keep(report->arena, results, GROUP_LIBRARIES, &report->libraries,
                    (SourceLoc){"--library", 0}, &trial_groups, error));
    if (report->view == VIEW_WINNERS) {
        return print_winners(report, &trial_groups, error);
    }
    if (judges_winners(report->view)) {
        return print_history(report, &trial_groups, error);
    }
    Sheet sheet =
        report->view < COUNT_OF(listings)
            ? sheets_of_trials(report->arena, results, &trial_groups, listings[report->view])
            : sheets_of_records(report->arena, results, kinds[report->view]);
    TRY(sheet_select(report->arena, &sheet, &report->selection, error));
    if (report->view == VIEW_FAILURES && is_prose(report)) {
        sheets_print_failures(stdout, report->format, &sheet);
        return STATUS_OK;
    }
    return sheet_print(stdout, report->format, &sheet, report->columns, error);
}

static Status run(const Args *args, Error *error) {
    ReportJob report = {
        .arena = args->arena, .path = args->operands.items[0], .format = args->format};
    TRY(read_options(args, &report, error));
    if (report.view == VIEW_PROGRESS) {
        return report_progress_view(report.arena, report.path, report.format, report.columns,
                                    &report.selection, error);
    }
    Status status = output_read(report.path, &report.results, error);
    if (status == STATUS_OK) {
        status = print_view(&report, error);
    }
    results_free(&report.results);
    return status;
}

const Command command_report = {
    .name = "report",
    .operands = "FILE.h5",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Print the winners of a run that is finished, going on or killed.",
    .details = "One row per case and GPU model. CSV and JSON have every column; HTML is one "
               "self-contained page with rooflines, each case's candidates, history and failures.",
    .example = "hipsweep report results/smoke.h5 --where 'roof_share<0.8' --sort -left_us",
    .options = {view_options, row_options, format_options},
    .run = run,
};
