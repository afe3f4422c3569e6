/* What reports say of the ranges of a result. */
#pragma once

#include "ranking/winners.h"
#include "report/table.h"

/* The latest record of each name and GPU model; earlier ones are of ranges that were redefined. */
typedef VEC(const RangeRecord *) CurrentRanges;
CurrentRanges ranges_current(Arena *arena, const Results *results);

/* A sentence for each range. */
void ranges_print_losses(FILE *out, Format format, const Results *results);
/* The member `ranges` of the page's data: those that have a size among `winners`. */
void ranges_print_page_data(FILE *out, const Results *results, const Winners *winners);
