/* The Accumulator of common/reduce.h for a mean: an f32 sum, divided by `Terms` at the end. */
#ifndef HIPSWEEP_AVGPOOL_MEAN_H
#define HIPSWEEP_AVGPOOL_MEAN_H

#include "common/reduce.h"

template <i64 Terms> struct Mean {
    f32 sum;

    static HS_DEVICE f32 identity() {
        return 0;
    }

    template <int Count> static HS_DEVICE Mean of(const f32 (&terms)[Count]) {
        return {sum_of<Count>(terms)};
    }

    template <int Count> static HS_DEVICE Mean of(const Mean (&parts)[Count]) {
        f32 sums[Count];
#pragma unroll
        for (int i = 0; i < Count; i++) {
            sums[i] = parts[i].sum;
        }
        return of(sums);
    }

    template <int Count> HS_DEVICE void add(const f32 (&terms)[Count]) {
        sum += sum_of<Count>(terms);
    }

    template <int Lanes> HS_DEVICE Mean reduce_lanes() const {
        return {wave_sum<Lanes>(sum)};
    }

    HS_DEVICE f32 result() const {
        return sum * f32(1.0 / Terms);
    }
};

#endif
