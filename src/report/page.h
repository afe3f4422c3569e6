/* The HTML pages: one file each, with its style, scripts and data inside. */
#pragma once

#include "ranking/winners.h"
#include "report/rows.h"

void page_print_report(FILE *out, const char *title, const Results *results,
                       const Winners *winners);
void page_print_comparison(FILE *out, const char *title, const Sheet *pairs, const Sheet *geomeans);
