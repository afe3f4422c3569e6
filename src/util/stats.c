#include "util/stats.h"

#include "util/mem.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int compare_reals(const void *a, const void *b) {
    return ORDER(*(const double *)a, *(const double *)b);
}

void stats_sort(double *samples, size_t count) {
    sort_items(samples, count, sizeof *samples, compare_reals);
}

/* The median of the samples, or of their distances from `*centre`. */
static double median_of(const double *samples, size_t count, const double *centre) {
    double *sorted = mem_alloc(count, sizeof *sorted);
    for (size_t i = 0; i < count; i++) {
        sorted[i] = centre == NULL ? samples[i] : fabs(samples[i] - *centre);
    }
    stats_sort(sorted, count);
    double median = (sorted[(count - 1) / 2] + sorted[count / 2]) / 2;
    free(sorted);
    return median;
}

double stats_median(const double *samples, size_t count) {
    return count == 0 ? (double)NAN : median_of(samples, count, NULL);
}

double stats_median_error(const double *samples, size_t count) {
    if (count < 2) {
        return 0;
    }
    /* For normal noise, sigma is 1.4826 deviations, and a median's error 1.2533 times a mean's. */
    double median = stats_median(samples, count);
    return 1.2533 * 1.4826 * median_of(samples, count, &median) / sqrt((double)count);
}

double stats_ranked(const double *samples, size_t count, size_t rank) {
    double *sorted = memcpy(mem_alloc(count, sizeof *sorted), samples, count * sizeof *sorted);
    stats_sort(sorted, count);
    double sample = sorted[rank];
    free(sorted);
    return sample;
}
