/* Split-K for the gradient of the weights, which has few elements and very long sums. Each part of
 * the pixels gives a partial dw, its "share", in a workspace. A second launch adds the shares in a
 * fixed order, so the result does not vary from run to run as it would with atomics. */
#ifndef HIPSWEEP_CONV_SPLIT_H
#define HIPSWEEP_CONV_SPLIT_H

#include "common/matrix_types.h"

using Share = SumOf<X_TYPE>;

/* Where split `split` of `splits` puts its sums. With one split, that is dw itself. */
struct SplitGradient {
    W_TYPE *dw;
    Share *shares;
    i64 elements;
    int split, splits;

    /* `index` is a multiple of `Count`, and so is the number of elements. */
    template <int Count> HS_DEVICE void store(i64 index, Pack<Share, Count> sums) const {
        if (splits > 1) {
            *(Pack<Share, Count> *)(shares + split * elements + index) = sums;
            return;
        }
        Pack<W_TYPE, Count> results;
#pragma unroll
        for (int item = 0; item < Count; item++) {
            results.at[item] = convert<W_TYPE>(sums.at[item]);
        }
        *(Pack<W_TYPE, Count> *)(dw + index) = results;
    }
};

constexpr int adding_threads = 256;

/* A small dw has hundreds of shares, so `slices` threads divide those of each element. */
extern "C" __global__ void __launch_bounds__(adding_threads)
    conv_add_splits(const Share *shares, W_TYPE *dw, i64 elements, int splits, int slices) {
    __shared__ Share totals[adding_threads];
    int width = adding_threads / slices;
    int slice = int(threadIdx.x) / width;
    i64 element = i64(blockIdx.x) * width + int(threadIdx.x) % width;
    wait_for_previous_launch();
    Share total = 0;
    if (element < elements) {
#pragma unroll 8
        for (int split = slice; split < splits; split += slices) {
            total += shares[split * elements + element];
        }
    }
    totals[threadIdx.x] = total;
    __syncthreads();
    if (slice == 0 && element < elements) {
        for (int other = 1; other < slices; other++) {
            total += totals[other * width + threadIdx.x];
        }
        dw[element] = convert<W_TYPE>(total);
    }
}

/* The same for a dw of whole vectors. A thread's loads are all in flight together. */
extern "C" __global__ void __launch_bounds__(adding_threads)
    conv_add_split_vectors(const Pack<Share, 4> *shares, W_TYPE *dw, i64 vectors, int splits,
                           int slices) {
    __shared__ Pack<Share, 4> totals[adding_threads];
    int width = adding_threads / slices;
    int slice = int(threadIdx.x) / width;
    i64 vector = i64(blockIdx.x) * width + int(threadIdx.x) % width;
    wait_for_previous_launch();
    Pack<Share, 4> total = {};
#pragma unroll 1
    for (int first = slice; first < splits && vector < vectors; first += 8 * slices) {
        Pack<Share, 4> loaded[8] = {};
#pragma unroll
        for (int index = 0; index < 8; index++) {
            if (int split = first + index * slices; split < splits) {
                loaded[index] = shares[split * vectors + vector];
            }
        }
#pragma unroll
        for (int index = 0; index < 8; index++) {
            add_to(total, loaded[index]);
        }
    }
    totals[threadIdx.x] = total;
    __syncthreads();
    if (slice == 0 && vector < vectors) {
#pragma unroll 4
        for (int other = 1; other < slices; other++) {
            add_to(total, totals[other * width + threadIdx.x]);
        }
        SplitGradient{dw, nullptr, 0, 0, 1}.store(4 * vector, total);
    }
}

#endif
