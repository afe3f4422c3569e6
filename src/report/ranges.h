/* What reports say of the ranges of a result. */
#pragma once

#include "ranking/winners.h"
#include "report/table.h"

/* A sentence for each range. */
void ranges_print_losses(FILE *out, Format format, const Results *results);
/* The member `ranges` of the page's data: those that have a size among `winners`. */
void ranges_print_page_data(FILE *out, const Results *results, const Winners *winners);
