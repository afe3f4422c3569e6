#include "report/page.h"

#include "report/effects.h"
#include "report/history.h"
#include "report/ranges.h"
#include "report/sheets.h"
#include "report/summary.h"
#include "results/shards.h"
#include "util/escape.h"
#include "util/size.h"

#include <math.h>
#include <string.h>

enum { MAX_TIMES = 60, MAX_LEADERS = 6, MAX_LISTED_VALUES = 64 };

/* The files of page/, which cmake/Page.cmake embeds. */
extern const char page_style_css[], page_common_js[], page_charts_js[], page_case_js[],
    page_report_js[], page_compare_js[];

/* The policy forbids the network, so the page is the same offline. */
static void print_start(FILE *out, const char *title) {
    Buf escaped = {0};
    escape_html(&escaped, title);
    fprintf(out,
            "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
            "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
            "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
            "style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:\">\n"
            "<link rel=\"icon\" href=\"data:,\">\n<title>%s</title>\n<style>\n%s</style>\n"
            "<main><h1>%s</h1><noscript>This page needs JavaScript; --format md does not."
            "</noscript></main>\n<script type=\"application/json\" id=\"data\">\n"
            "{\"version\": \"%s\"",
            buf_text(&escaped), page_style_css, buf_text(&escaped), HIPSWEEP_VERSION);
    buf_free(&escaped);
}

static void print_sheet(FILE *out, const char *name, const Sheet *sheet, const char *columns) {
    Error unused;
    fprintf(out, ",\n\"%s\": ", name);
    (void)sheet_print(out, FORMAT_JSON, sheet, columns, &unused);
}

static void print_text(FILE *out, const char *name, const char *text) {
    Buf escaped = {0};
    escape_json(&escaped, text);
    fprintf(out, ",\n\"%s\": %s", name, buf_text(&escaped));
    buf_free(&escaped);
}

static void print_winners(Arena *arena, FILE *out, const char *name, const Winners *winners) {
    Sheet sheet = sheets_of_winners(arena, winners, "group");
    VEC_PUSH(arena, sheet.fields, (Field)FIELD(Winner, c.identity, "identity", TEXT));
    print_sheet(out, name, &sheet, NULL);
}

static void print_end(FILE *out, const char *script) {
    fprintf(out, "}\n</script>\n<script>\n%s%s%s%s</script>\n</html>\n", page_common_js,
            page_charts_js, page_case_js, script);
}

static void put_ratio(Buf *out, double ratio) {
    if (isfinite(ratio)) {
        buf_printf(out, "%.5g", ratio);
    } else {
        buf_add_text(out, "null");
    }
}

/* All values count towards an effect. Of very many, such as a library's solutions, the page lists
 * the fastest, the slowest and the one that costs most. */
static void put_effect(Buf *out, const TunableEffect *tunable) {
    buf_add_text(out, "{\"name\":");
    escape_json(out, tunable->name);
    buf_add_text(out, ",\"effect\":");
    put_ratio(out, tunable->effect);
    buf_printf(out, ",\"count\":%zu,\"values\":[", tunable->values.count);
    bool has_costliest = false;
    for (size_t i = 0; i < tunable->values.count; i++) {
        const ValueEffect *value = &tunable->values.items[i];
        bool is_costliest = !has_costliest && value->charge >= tunable->effect;
        has_costliest |= is_costliest;
        if (i < MAX_LISTED_VALUES || i + 1 == tunable->values.count || is_costliest) {
            buf_add_text(out, i == 0 ? "[" : ",[");
            escape_json(out, value->value);
            buf_printf(out, ",%.5g,", value->best_us);
            put_ratio(out, value->charge);
            buf_add_char(out, ']');
        }
    }
    buf_add_text(out, "]}");
}

static void put_leaders(Buf *out, const RankedCandidates *sorted) {
    for (size_t i = 0; i < size_min(sorted->count, MAX_LEADERS); i++) {
        buf_add_text(out, i == 0 ? "[" : ",[");
        escape_json(out, sorted->items[i].trial->kernel);
        buf_add_char(out, ',');
        escape_json(out, sorted->items[i].trial->config);
        buf_printf(out, ",%.5g]", sorted->items[i].time_us);
    }
}

/* A merged file may have several versions of a kernel or library. This keeps the winner's, and of
 * any other kernel the fastest. */
static void keep_one_version(RankedCandidates *sorted, const TrialRecord *winner) {
    Map sources = {0};
    map_entry_text(&sources, winner->kernel, (size_t)winner->source);
    size_t kept = 0;
    for (size_t i = 0; i < sorted->count; i++) {
        const TrialRecord *trial = sorted->items[i].trial;
        size_t source = (size_t)trial->source;
        if (*map_entry_text(&sources, trial->kernel, source) == source) {
            sorted->items[kept++] = sorted->items[i];
        }
    }
    sorted->count = kept;
    map_free(&sources);
}

/* The candidates whose times can be set beside the winner's, fastest first. */
static RankedCandidates list_rivals(Arena *arena, const ReportPage *page, const Labeller *labeller,
                                    const Winner *winner) {
    Leaderboard leaderboard;
    leaderboard_make(arena, page->results, &winner->ranking->records, page->kernels, &leaderboard);
    Labels own = groups_labels_of(labeller, &page->results->trials.items[winner->ranking->winner]);
    RankedCandidates sorted = {0};
    for (size_t i = 0; i < leaderboard.candidates.count; i++) {
        const RankedCandidate *ranked = &leaderboard.candidates.items[i];
        Labels labels = groups_labels_of(labeller, ranked->trial);
        /* A library's trials may have been reused from another toolchain than the final's. */
        const char *toolchain = ranked->trial->kernel == winner->trial.kernel
                                    ? own.of[GROUP_TOOLCHAIN]
                                    : winner->toolchain;
        if (ranked->trial->method == winner->trial.method && ranked->time_us < 1e300 &&
            strcmp(labels.of[GROUP_TOOLCHAIN], toolchain) == 0) {
            VEC_PUSH(arena, sorted, *ranked);
        }
    }
    leaderboard_free(&leaderboard);
    sort_items(sorted.items, sorted.count, sizeof *sorted.items, leaderboard_compare);
    keep_one_version(&sorted, &winner->trial);
    return sorted;
}

/* Adds a JSON object whose size does not grow with the candidates: evenly spaced ranks of their
 * times, the fastest few, and the effects of the kernel and its tunables. */
static void put_spread(Buf *out, const ReportPage *page, const Labeller *labeller,
                       const Winner *winner) {
    Arena arena = {0};
    RankedCandidates sorted = list_rivals(&arena, page, labeller, winner);
    buf_add_text(out, "{\"math_type\":");
    escape_json(out, winner->c.math_type);
    buf_add_text(out, ",\"program\":");
    escape_json(out, trial_program(&winner->trial));
    buf_printf(out, ",\"verified\":%zu,\"times\":[", sorted.count);
    size_t shown = size_min(sorted.count, MAX_TIMES);
    for (size_t i = 0; i < shown; i++) {
        size_t at = i * (sorted.count - 1) / size_max(shown - 1, 1);
        buf_printf(out, "%s%.4g", i == 0 ? "" : ",", sorted.items[at].time_us);
    }
    buf_add_text(out, "],\"leaders\":[");
    put_leaders(out, &sorted);
    buf_add_text(out, "],\"effects\":[");
    TunableEffects effects = effects_find(&arena, &sorted, &winner->trial);
    for (size_t i = 0; i < effects.count; i++) {
        buf_add_text(out, i == 0 ? "" : ",");
        put_effect(out, &effects.items[i]);
    }
    buf_add_text(out, "]}");
    arena_free(&arena);
}

static void print_spreads(Arena *arena, FILE *out, const ReportPage *page) {
    const Labeller *labeller = groups_labeller(arena, page->results);
    Buf text = {0};
    fputs(",\n\"spreads\": [", out);
    for (size_t i = 0; i < page->winners->count; i++) {
        buf_clear(&text);
        put_spread(&text, page, labeller, &page->winners->items[i]);
        fprintf(out, "%s\n%s", i == 0 ? "" : ",", buf_text(&text));
    }
    fputs("]", out);
    buf_free(&text);
}

static void print_totals(Arena *arena, FILE *out, const Winners *winners) {
    static const Field fields[] = {
        FIELD(Totals, model, "device", TEXT),
        FIELD(Totals, group, "group", TEXT),
        FIELD(Totals, program, "program", TEXT),
        FIELD(Totals, cases, "cases", INT),
        FIELD(Totals, solved, "solved", INT),
        FIELD(Totals, time_us, "time_us", REAL),
        FIELD(Totals, baseline_us, "baseline_us", REAL),
        FIELD(Totals, direction_note, "direction_note", TEXT),
        FIELD(Totals, baseline_note, "baseline_note", TEXT),
        FIELD(Totals, geomean_speedup, "geomean", REAL),
        FIELD(Totals, roof_share, "roof_share", REAL),
    };
    TotalsList list = totals_list(arena, winners);
    Sheet sheet = sheet_make(arena, list.items, list.count, sizeof(Totals));
    VEC_APPEND(arena, sheet.fields, fields, COUNT_OF(fields));
    print_sheet(out, "totals", &sheet, NULL);
}

/* Every failure, winner by winner. Failures repeat their texts, so each is a list of positions in
 * `failure_texts`, in the order that report.js reads them. */
static void print_failures(Arena *arena, FILE *out, const ReportPage *page) {
    Map index = {0};
    Buf texts = {0};
    fputs(",\n\"failures\": [", out);
    for (size_t i = 0; i < page->winners->count; i++) {
        const TrialList *records = &page->winners->items[i].ranking->records;
        const char *separator = "";
        fputs(i == 0 ? "[" : ",\n[", out);
        for (size_t j = 0; j < records->count; j++) {
            const TrialRecord *trial = &page->results->trials.items[records->items[j]];
            if (!sheets_is_failure(trial) || !leaderboard_includes(page->kernels, trial)) {
                continue;
            }
            const Measurement *measured = &trial->measurement;
            const char *cells[] = {
                trial->kernel,    trial->config, outcome_names[measured->outcome],
                measured->reason, trial->run,    results_host_of(page->results, trial),
                trial->reproduce, measured->log};
            fprintf(out, "%s[%lld", separator, (long long)trial->rank);
            for (size_t k = 0; k < COUNT_OF(cells); k++) {
                size_t known = index.count;
                size_t at = *map_entry_text(&index, cells[k], known);
                if (at == known) {
                    buf_add_text(&texts, at == 0 ? "" : ",\n");
                    escape_json(&texts, cells[k]);
                }
                fprintf(out, ",%zu", at);
            }
            fputc(']', out);
            separator = ",";
        }
        fputc(']', out);
    }
    fprintf(out, "],\n\"failure_texts\": [%s]", buf_finish(&texts, arena));
    map_free(&index);
}

/* The steps of the page's cases that more than one run has timed. */
static void print_history(Arena *arena, FILE *out, const ReportPage *page) {
    History history = {0};
    if (page->results->runs.count > 1) {
        history = history_make(arena, page->results, page->trial_groups, GROUP_RUN, page->kernels);
    }
    Map shown = {0};
    for (size_t i = 0; i < page->winners->count; i++) {
        map_entry_text(&shown, page->winners->items[i].c.key, 0);
    }
    Sheet sheet = history_sheet(arena, &history, GROUP_RUN);
    sheet.rows.count = 0;
    for (size_t i = 0; i < history.count; i++) {
        const HistoryStep *step = &history.items[i];
        bool has_others = (i > 0 && step[-1].series == step->series) ||
                          (i + 1 < history.count && step[1].series == step->series);
        if (has_others && map_find_text(&shown, step->winner.c.key, NULL)) {
            sheet.rows.items[sheet.rows.count++] = i;
        }
    }
    map_free(&shown);
    print_sheet(
        out, "history", &sheet,
        "case_key,device,program,run,lineage,started,toolchain,libraries,status,kernel,config,"
        "time_us,best_burst_us,slowness,load,timer,cache,ratio,ratio_of,change");
}

static void print_records(Arena *arena, FILE *out, const Results *results) {
    Sheet sheet = sheets_of_records(arena, results, RECORD_RUN);
    print_sheet(out, "runs", &sheet, "id,started,wall_s,ranks,cluster,slurm_job,version,command");
    sheet = sheets_of_records(arena, results, RECORD_DEVICE);
    print_sheet(out, "ranks", &sheet,
                "run,rank,host,device,retired,relative_time,startup_s,compile_wait_s,reference_s,"
                "verify_s,timing_s,idle_s");
    Roofs best = roofs_best(arena, results);
    sheet = sheets_of_records(arena, results, RECORD_ROOF);
    sheet.rows.count = best.count;
    for (size_t i = 0; i < best.count; i++) {
        sheet.rows.items[i] = (size_t)(best.items[i] - results->roofs.items);
    }
    print_sheet(out, "roofs", &sheet, NULL);
    fprintf(out, ",\n\"complete\": %s", results_are_complete(results) ? "true" : "false");
    const char *lacking = shards_describe_lacking(arena, results);
    print_text(out, "lacking", lacking == NULL ? "" : lacking);
}

void page_print_report(FILE *out, const ReportPage *page) {
    Arena arena = {0};
    print_start(out, page->title);
    print_text(out, "filters", page->filters);
    fprintf(out, ",\n\"mixes_toolchains\": %s",
            groups_mix_toolchains(&arena, page->results, page->trial_groups) ? "true" : "false");
    print_winners(&arena, out, "winners", page->winners);
    print_spreads(&arena, out, page);
    print_totals(&arena, out, page->winners);
    print_failures(&arena, out, page);
    print_history(&arena, out, page);
    print_records(&arena, out, page->results);
    ranges_print_page_data(out, page->results, page->winners);
    print_end(out, page_report_js);
    arena_free(&arena);
}

/* `sides` has the winners, and `pair_sides` each pair's two positions in it, or -1. */
static void print_sides(Arena *arena, FILE *out, const Sheet *pairs) {
    Winners sides = {0};
    fputs(",\n\"pair_sides\": [", out);
    for (size_t i = 0; i < pairs->rows.count; i++) {
        const Pair *pair = (const Pair *)pairs->items + pairs->rows.items[i];
        const Winner *both[] = {pair->winner, pair->base_winner};
        fputs(i == 0 ? "[" : ",[", out);
        for (size_t j = 0; j < COUNT_OF(both); j++) {
            fprintf(out, "%s%lld", j == 0 ? "" : ",",
                    both[j] == NULL ? -1 : (long long)sides.count);
            if (both[j] != NULL) {
                VEC_PUSH(arena, sides, *both[j]);
            }
        }
        fputc(']', out);
    }
    fputc(']', out);
    print_winners(arena, out, "sides", &sides);
}

void page_print_comparison(FILE *out, const char *title, const StringList *caveats,
                           const Sheet *pairs, const Sheet *geomeans) {
    Arena arena = {0};
    print_start(out, title);
    fputs(",\n\"caveats\": [", out);
    for (size_t i = 0; i < caveats->count; i++) {
        Buf escaped = {0};
        escape_json(&escaped, caveats->items[i]);
        fprintf(out, "%s%s", i == 0 ? "" : ",", buf_finish(&escaped, &arena));
    }
    fputc(']', out);
    print_sheet(out, "pairs", pairs, NULL);
    print_sheet(out, "geomeans", geomeans, NULL);
    print_sides(&arena, out, pairs);
    print_end(out, page_compare_js);
    arena_free(&arena);
}
