/* For `selftest`: waits for `cycles` of the device's clock, then sets y to `value`. */
#include "common/types.h"

extern "C" __global__ void timer_probe(f64 *y, i64 cycles, f64 value) {
#if HS_CPU
    hs_cpu_spend_us(f64(cycles) / 1000);
#else
    for (i64 start = clock64(); clock64() - start < cycles;) {
    }
#endif
    *y = value;
}
