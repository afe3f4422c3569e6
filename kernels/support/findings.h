/* How the threads of a support kernel share its work, and add up what they find. */
#ifndef HIPSWEEP_SUPPORT_FINDINGS_H
#define HIPSWEEP_SUPPORT_FINDINGS_H

#include "common/types.h"

struct Finding {
    u64 sum;
    u64 faults;
    u64 first; /* complemented, so that 0 means none */
    u64 worst; /* an f64 that is not negative, which orders as its bits do */
};

typedef Pack<u64, 2> Chunk;

/* This thread's indices below `count`: a grid-stride loop on a GPU, a contiguous range on a CPU. */
struct Share {
    i64 first, end, step;
};

HS_DEVICE Share share_of(i64 count) {
    i64 thread = i64(blockIdx.x) * blockDim.x + threadIdx.x;
    i64 threads = i64(gridDim.x) * blockDim.x;
#if HS_CPU
    return {count * thread / threads, count * (thread + 1) / threads, 1};
#else
    return {thread, count, threads};
#endif
}

#define FOR_MY_SHARE(index, count)                                                                 \
    for (i64 index = share_of(count).first, end = share_of(count).end,                             \
             step = share_of(count).step;                                                          \
         index < end; index += step)

HS_DEVICE u64 larger(u64 a, u64 b) {
    return a > b ? a : b;
}

HS_DEVICE void note_fault(Finding &mine, i64 place) {
    mine.faults++;
    mine.first = larger(mine.first, ~u64(place));
}

/* One thread reports for its whole wave, because atomics on one address are slow. */
HS_DEVICE void report(Finding mine, Finding *all) {
    for (int mask = HS_WAVE / 2; mask > 0 && blockDim.x > 1; mask /= 2) {
        Finding other = wave_shuffle_xor(mine, mask);
        mine = {mine.sum + other.sum, mine.faults + other.faults, larger(mine.first, other.first),
                larger(mine.worst, other.worst)};
    }
    if (lane_id() != 0) {
        return;
    }
    if (mine.sum != 0) {
        atomicAdd(&all->sum, mine.sum);
    }
    if (mine.faults != 0) {
        atomicAdd(&all->faults, mine.faults);
        atomicMax(&all->first, mine.first);
    }
    if (mine.worst != 0) {
        atomicMax(&all->worst, mine.worst);
    }
}

#endif
