/* Summaries of samples that a few outliers do not move. */
#pragma once

#include <stddef.h>

void stats_sort(double *samples, size_t count);

/* NaN for no samples. The samples are left in their order. */
double stats_median(const double *samples, size_t count);

/* The standard error of the median, from the median absolute deviation; 0 for under 2 samples. */
double stats_median_error(const double *samples, size_t count);

/* The sample with `rank` lower ones before it in order; `rank` is under `count`. */
double stats_ranked(const double *samples, size_t count, size_t rank);
