#include "report/page.h"

#include "report/summary.h"

void page_print_report(FILE *out, const char *title, const Results *results,
                       const Winners *winners) {
    (void)title, (void)results;
    summary_print(out, FORMAT_HTML, winners);
}

void page_print_comparison(FILE *out, const char *title, const Sheet *pairs,
                           const Sheet *geomeans) {
    (void)title, (void)geomeans;
    Error unused;
    (void)sheet_print(out, FORMAT_HTML, pairs, NULL, &unused);
}
