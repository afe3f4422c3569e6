/* The kernels that the worker runs around a candidate. All of them run on the GPU, and a check
 * returns only a few counters. Those of this file check the GPU and its timers. On a GPU, the other
 * files are programs of their own, which compile while it is being opened. */
#include "support/findings.h"

#if HS_CPU
#include "support/compare.hip"
#include "support/fill.hip"
#include "support/scan.hip"
#endif

extern "C" __global__ void support_sum_squares(i64 count, Finding *all) {
    Finding mine = {};
    FOR_MY_SHARE(i, count) {
        mine.sum += u64(f64(i) * f64(i));
    }
    report(mine, all);
}

extern "C" __global__ void support_nothing() {
}
