/* The HTML pages: one file each, with its style, scripts and data inside. */
#pragma once

#include "report/comparison.h"

typedef struct {
    const char *title;
    const char *filters; /* the options that left something out, or "" */
    const char *kernels; /* the glob that the winners were chosen among, or NULL */
    const Results *results;
    const TrialGroups *trial_groups;
    const Winners *winners;
} ReportPage;

void page_print_report(FILE *out, const ReportPage *page);
/* Both sheets are of one Comparison. */
void page_print_comparison(FILE *out, const char *title, const StringList *caveats,
                           const Sheet *pairs, const Sheet *geomeans);
