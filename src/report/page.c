#include "report/page.h"

#include "report/sheets.h"
#include "report/spread.h"
#include "report/totals.h"
#include "util/escape.h"

enum { MAX_FAILURES = 300 };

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

static void print_spreads(FILE *out, const Results *results, const Winners *winners) {
    Buf text = {0};
    fputs(",\n\"spreads\": [", out);
    for (size_t i = 0; i < winners->count; i++) {
        buf_clear(&text);
        spread_describe(&text, results, &winners->items[i]);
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
        FIELD(Totals, geomean_speedup, "geomean", REAL),
        FIELD(Totals, roof_share, "roof_share", REAL),
    };
    TotalsList list = totals_list(arena, winners);
    Sheet sheet = sheet_make(arena, list.items, list.count, sizeof(Totals));
    sheet_add_fields(arena, &sheet, fields, COUNT_OF(fields));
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
