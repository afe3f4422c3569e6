#include "core/gap.h"

#include "util/stats.h"

#include <math.h>

/* Two candidates tie unless their gap exceeds this many standard errors plus `min_gap`, which is
 * the difference that the placement of tensors in memory can make by itself. */
static const double gap_standard_errors = 3;
static const double min_gap = 0.005;
/* However noisy the samples, a candidate that measured this much slower never wins a tie. */
static const double max_tie_cost = 0.04;

enum { MIN_ROUNDS = 4 };

/* A final times every finalist once per round, so a drifting clock cancels in each round's ratio.
 * The gap is the 20 % trimmed mean of those ratios, which ignores a round that a clock dip split.
 * Its standard error is Tukey and McLaughlin's, from the winsorised variance. */
static Gap paired_gap(Arena *arena, const Samples *a, const Samples *b) {
    size_t count = a->count;
    double *logs = ARENA_NEW(arena, double, count);
    for (size_t i = 0; i < count; i++) {
        logs[i] = log(fmax(a->items[i], 1e-9) / fmax(b->items[i], 1e-9));
    }
    stats_sort(logs, count);
    size_t cut = (count + 1) / 5;
    double kept = (double)(count - 2 * cut);
    double trimmed_sum = 0;
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        trimmed_sum += i >= cut && i < count - cut ? logs[i] : 0;
        logs[i] = fmin(fmax(logs[i], logs[cut]), logs[count - 1 - cut]);
        sum += logs[i];
    }
    double squares = 0;
    for (size_t i = 0; i < count; i++) {
        squares += pow(logs[i] - sum / (double)count, 2);
    }
    return (Gap){trimmed_sum / kept, sqrt(squares / (kept * (kept - 1)))};
}

static double noise_of(const Samples *samples) {
    double median = stats_median(samples->items, samples->count);
    return median > 0 ? stats_median_error(samples->items, samples->count) / median : 0;
}

Gap gap_between(Arena *arena, Timed a, Timed b) {
    size_t count = a.samples_us->count;
    if (a.in_rounds && count == b.samples_us->count && count >= MIN_ROUNDS) {
        return paired_gap(arena, a.samples_us, b.samples_us);
    }
    return (Gap){log(fmax(a.time_us, 1e-9) / fmax(b.time_us, 1e-9)),
                 hypot(noise_of(a.samples_us), noise_of(b.samples_us))};
}

size_t gap_find_fastest(Arena *arena, const Timed *all, size_t count) {
    size_t fastest = 0;
    for (size_t i = 1; i < count; i++) {
        fastest = gap_between(arena, all[i], all[fastest]).size < 0 ? i : fastest;
    }
    return fastest;
}

bool gap_is_tie(Gap gap) {
    return gap.size <= min_gap + gap_standard_errors * gap.error;
}

bool gap_may_win(Gap gap) {
    return gap_is_tie(gap) && gap.size <= max_tie_cost;
}
