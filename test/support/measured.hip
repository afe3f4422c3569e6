// Candidates for testing how the worker verifies and times, on any back end.
#include "common/types.h"

#if HS_CPU
#include <stdio.h>
#include <stdlib.h>
#endif

HS_DEVICE void spend(f64 time_us) {
#if HS_CPU
    hs_cpu_spend_us(time_us);
#elif HS_CUDA
    u64 start = 0, now = 0;
    do {
        asm volatile("mov.u64 %0, %%globaltimer;" : "=l"(now));
        start = start == 0 ? now : start;
    } while (f64(now - start) < 1000 * time_us);
#else
    // This counter runs at 100 MHz.
    for (u64 start = __builtin_amdgcn_s_memrealtime();
         f64(__builtin_amdgcn_s_memrealtime() - start) < 100 * time_us;) {
    }
#endif
}

// y = 2x. Three elements of padding follow y.
extern "C" __global__ void twice_reference(const f32 *x, f64 *y, int n, int strays) {
#if HS_CPU
    char address[32];
    snprintf(address, sizeof address, "%p", (void *)y);
    setenv("REFERENCE_ADDRESS", address, 1);
#endif
    for (int i = 0; i < n && strays != 1; i++) {
        y[i] = 2.0 * x[i];
    }
    if (strays == 2) {
        y[n + 3] = 0;
    }
}

// In the order of ACTS in measured.py.
enum Act {
    RIGHT,
    EMPTY,
    HALF,
    ONE_NAN,
    ONE_INFINITY,
    LAST_IS_OFF,
    WRITES_PADDING,
    WRITES_PAST_END,
    WRITES_BEFORE_START,
    COPIES_PAST_END,
    USES_PAST_END,
    CHANGES_INPUT,
    ADDS_TO_OUTPUT,
    TRUSTS_WORKSPACE,
    OVERRUNS_WORKSPACE,
    LEAVES_COUNTER,
    WORKS_ONCE,
    CHANGES_INPUT_LATER,
    CHANGES_REFERENCE,
    CHANGES_INPUT_IN_FINAL,
    WRONG_IN_FINAL,
};

// Whether another candidate has run since this one last did, as happens only in a final.
__device__ int last_id;

// `calls` is a dirty workspace, and so starts at -1.
extern "C" __global__ void twice(f32 *x, f32 *y, int n, int *calls, int *counter, int *zeroed,
                                 int id, int act, f64 time_us) {
    int call = ++*calls;
    bool takes_turns = call > 0 && last_id != id;
    last_id = id;
    spend(time_us);
    bool skips = act == EMPTY || (act == WORKS_ONCE && call > 0);
    for (int i = 0; i < (skips ? 0 : act == HALF ? n / 2 : n); i++) {
        y[i] = 2 * x[i] + f32(*zeroed) + (act == ADDS_TO_OUTPUT ? y[i] : 0);
    }
    *zeroed = 1;
    switch (act) {
    case ONE_NAN:
        y[3] = infinity() * (x[3] - x[3]);
        break;
    case ONE_INFINITY:
        y[3] = infinity();
        break;
    case LAST_IS_OFF:
        y[n - 1] += 0.001f;
        break;
    case WRITES_PADDING:
        y[n + 1] = 0;
        break;
    case WRITES_PAST_END:
        y[n + 3] = 0;
        break;
    case WRITES_BEFORE_START:
        y[-1] = 0;
        break;
    case COPIES_PAST_END:
        y[n + 3] = x[n];
        break;
    case USES_PAST_END:
        y[n - 1] += 0 * x[n];
        break;
    case CHANGES_INPUT:
        x[5] = -x[5];
        break;
    case TRUSTS_WORKSPACE:
        y[0] += 0 * bit_cast<f32>(calls[1]);
        break;
    case OVERRUNS_WORKSPACE:
        calls[2] = 0;
        break;
    case LEAVES_COUNTER:
        *counter = 1;
        break;
    case CHANGES_INPUT_LATER:
        // The first call of the first sample, which is on a copy that is never verified.
        x[5] += call == 2;
        break;
#if HS_CPU
    case CHANGES_REFERENCE:
        ((f64 *)strtoull(getenv("REFERENCE_ADDRESS"), nullptr, 16))[2] = 7;
        break;
#endif
    case CHANGES_INPUT_IN_FINAL:
        x[5] += takes_turns;
        break;
    case WRONG_IN_FINAL:
        y[1] += takes_turns;
        break;
    }
}

extern "C" __global__ void pause_for(f64 time_us) {
    spend(time_us);
}

#define FOR_EACH(index, count)                                                                     \
    for (i64 index = i64(blockIdx.x) * blockDim.x + threadIdx.x; index < count;                    \
         index += i64(gridDim.x) * blockDim.x)

// x = 3x, in place. It takes longer once x has grown, as it would if x were not restored.
extern "C" __global__ void triple_reference(f64 *x, i64 n) {
    FOR_EACH(i, n) {
        x[i] *= 3;
    }
}

extern "C" __global__ void triple(f32 *x, i64 n, int times) {
    if (threadIdx.x == 0 && blockIdx.x == 0) {
        spend(fabsf(x[0]) <= 1 ? 10 : 100);
    }
    FOR_EACH(i, n) {
        x[i] *= times;
    }
}

// y = x, sixteen bytes at a time, but for element `spoiled`.
extern "C" __global__ void copy_reference(const ELEMENT *x, f64 *y, i64 n) {
    FOR_EACH(i, n) {
        y[i] = convert<f64>(x[i]);
    }
}

extern "C" __global__ void copy(const ELEMENT *x, ELEMENT *y, i64 n, i64 spoiled) {
    constexpr int width = 16 / sizeof(ELEMENT);
    FOR_EACH(i, n / width) {
        auto pack = ((const Pack<ELEMENT, width> *)x)[i];
        if (spoiled >= 0 && i == spoiled / width) {
            pack.at[0] = convert<ELEMENT>(112);
        }
        ((Pack<ELEMENT, width> *)y)[i] = pack;
    }
}
