#include "report/page.h"

#include "ranking/leaderboard.h"
#include "report/sheets.h"
#include "report/summary.h"
#include "util/escape.h"
#include "util/size.h"

#include <string.h>

enum { MAX_FAILURES = 300, MAX_TIMES = 60, MAX_LEADERS = 6, MAX_VALUES = 12 };

/* The files of page/, which cmake/Page.cmake embeds. */
extern const char page_style_css[], page_common_js[], page_roofline_js[], page_report_js[],
    page_compare_js[];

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

static void print_end(FILE *out, const char *library, const char *script) {
    fprintf(out, "}\n</script>\n<script>\n%s%s%s</script>\n</html>\n", page_common_js, library,
            script);
}

typedef struct {
    const char *value;
    double time_us;
} BestTime;

/* A tunable, or the choice of kernel. */
typedef struct {
    const char *name;
    VEC(BestTime) bests;
} SpreadFactor;

typedef VEC(SpreadFactor) SpreadFactors;
typedef VEC(RankedCandidate) RankedCandidates;

/* Candidates come fastest first, so the first time seen with a value is its best. */
static void record_best(Arena *arena, SpreadFactors *factors, const char *name, BestTime best) {
    size_t at = 0;
    while (at < factors->count && strcmp(factors->items[at].name, name) != 0) {
        at++;
    }
    if (at == factors->count) {
        VEC_PUSH(arena, *factors, (SpreadFactor){.name = name});
    }
    SpreadFactor *factor = &factors->items[at];
    for (size_t i = 0; i < factor->bests.count; i++) {
        if (strcmp(factor->bests.items[i].value, best.value) == 0) {
            return;
        }
    }
    if (factor->bests.count < MAX_VALUES) {
        VEC_PUSH(arena, factor->bests, best);
    }
}

static void put_factors(Arena *arena, Buf *out, const RankedCandidates *sorted,
                        const char *kernel) {
    SpreadFactors factors = {0};
    for (size_t i = 0; i < sorted->count; i++) {
        const RankedCandidate *ranked = &sorted->items[i];
        record_best(arena, &factors, "kernel", (BestTime){ranked->trial->kernel, ranked->time_us});
        if (ranked->trial->kernel != kernel) {
            continue;
        }
        Bindings config = trial_config(arena, ranked->trial);
        for (size_t j = 0; j < config.count; j++) {
            record_best(arena, &factors, config.items[j].name,
                        (BestTime){value_to_text(arena, config.items[j].value), ranked->time_us});
        }
    }
    for (size_t i = 0; i < factors.count; i++) {
        buf_add_text(out, i == 0 ? "[" : ",[");
        escape_json(out, factors.items[i].name);
        for (size_t j = 0; j < factors.items[i].bests.count; j++) {
            buf_add_text(out, ",[");
            escape_json(out, factors.items[i].bests.items[j].value);
            buf_printf(out, ",%.5g]", factors.items[i].bests.items[j].time_us);
        }
        buf_add_char(out, ']');
    }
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

static size_t count_failures(const Results *results, const TrialList *records) {
    size_t count = 0;
    for (size_t i = 0; i < records->count; i++) {
        const TrialRecord *trial = &results->trials.items[records->items[i]];
        if (trial->superseded == 0 && trial->measurement.outcome != OUTCOME_OK &&
            !trial_was_only_timed(trial)) {
            count++;
        }
    }
    return count;
}

/* Adds a JSON object whose size does not grow with the candidates: evenly spaced ranks of their
 * times, the fastest few, and the best time with each kernel and with each value of the winning
 * kernel's tunables. */
static void put_spread(Buf *out, const Results *results, const Winner *winner) {
    Arena arena = {0};
    Leaderboard leaderboard;
    leaderboard_make(&arena, results, &winner->ranking->records, NULL, &leaderboard);
    RankedCandidates sorted = {0};
    for (size_t i = 0; i < leaderboard.candidates.count; i++) {
        const RankedCandidate *ranked = &leaderboard.candidates.items[i];
        if (ranked->trial->method == winner->trial.method && ranked->time_us < 1e300) {
            VEC_PUSH(&arena, sorted, *ranked);
        }
    }
    sort_items(sorted.items, sorted.count, sizeof *sorted.items, leaderboard_compare);
    buf_add_text(out, "{\"math_type\":");
    escape_json(out, winner->c.math_type);
    buf_add_text(out, ",\"program\":");
    escape_json(out, trial_program(&winner->trial));
    buf_printf(out, ",\"verified\":%zu,\"failed\":%zu,\"times\":[", sorted.count,
               count_failures(results, &winner->ranking->records));
    size_t shown = size_min(sorted.count, MAX_TIMES);
    for (size_t i = 0; i < shown; i++) {
        size_t at = i * (sorted.count - 1) / size_max(shown - 1, 1);
        buf_printf(out, "%s%.4g", i == 0 ? "" : ",", sorted.items[at].time_us);
    }
    buf_add_text(out, "],\"leaders\":[");
    put_leaders(out, &sorted);
    buf_add_text(out, "],\"factors\":[");
    put_factors(&arena, out, &sorted, winner->trial.kernel);
    buf_add_text(out, "]}");
    leaderboard_free(&leaderboard);
    arena_free(&arena);
}

static void print_spreads(FILE *out, const Results *results, const Winners *winners) {
    Buf text = {0};
    fputs(",\n\"spreads\": [", out);
    for (size_t i = 0; i < winners->count; i++) {
        buf_clear(&text);
        put_spread(&text, results, &winners->items[i]);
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
        FIELD(Totals, baseline_note, "baseline_note", TEXT),
        FIELD(Totals, geomean_speedup, "geomean", REAL),
        FIELD(Totals, roof_share, "roof_share", REAL),
    };
    TotalsList list = totals_list(arena, winners);
    Sheet sheet = sheet_make(arena, list.items, list.count, sizeof(Totals));
    VEC_APPEND(arena, sheet.fields, fields, COUNT_OF(fields));
    print_sheet(out, "totals", &sheet, NULL);
}

/* For each kernel and each way in which it failed: one example, and a count. */
static void print_failures(Arena *arena, FILE *out, const Results *results,
                           const Winners *winners) {
    TrialGroups trial_groups = {0};
    for (size_t i = 0; i < winners->count; i++) {
        VEC_PUSH(arena, trial_groups, winners->items[i].ranking->records);
    }
    Sheet sheet = sheets_of_trials(arena, results, &trial_groups, LIST_FAILURES);
    size_t total = sheet.rows.count;
    size_t counts[MAX_FAILURES] = {0};
    Map kinds = {0};
    sheet.rows.count = 0;
    for (size_t i = 0; i < total; i++) {
        TrialLine line;
        sheet.make(sheet.items, i, &line);
        const Measurement *measured = &line.trial.measurement;
        const char *key[] = {line.trial.kernel, outcome_names[measured->outcome], measured->reason};
        size_t kind = *map_entry(&kinds, (const void *)key, sizeof key, kinds.count);
        if (kind < MAX_FAILURES && counts[kind]++ == 0) {
            sheet.rows.items[sheet.rows.count++] = i;
        }
    }
    map_free(&kinds);
    print_sheet(out, "failures", &sheet,
                "case,kernel,config,status,reason,rank,host,reproduce,log");
    fprintf(out, ",\n\"failure_total\": %zu, \"failure_counts\": [", total);
    for (size_t i = 0; i < sheet.rows.count; i++) {
        fprintf(out, "%s%zu", i == 0 ? "" : ",", counts[i]);
    }
    fputs("]", out);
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
}

void page_print_report(FILE *out, const char *title, const Results *results,
                       const Winners *winners) {
    Arena arena = {0};
    Sheet sheet = sheets_of_winners(&arena, winners, "group");
    print_start(out, title);
    print_sheet(out, "winners", &sheet, NULL);
    print_spreads(out, results, winners);
    print_totals(&arena, out, winners);
    print_failures(&arena, out, results, winners);
    print_records(&arena, out, results);
    print_end(out, page_roofline_js, page_report_js);
    arena_free(&arena);
}

void page_print_comparison(FILE *out, const char *title, const Sheet *pairs,
                           const Sheet *geomeans) {
    print_start(out, title);
    print_sheet(out, "pairs", pairs, NULL);
    print_sheet(out, "geomeans", geomeans, NULL);
    print_end(out, "", page_compare_js);
}
