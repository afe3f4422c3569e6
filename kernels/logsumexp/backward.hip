// Backward: dx = dy * exp(x - y), in aligned vectors whatever the shape. A thread takes LOADS
// vectors that lie PERIOD apart, within one slab of SLAB elements (0 for the whole tensor). Where
// PERIOD is whole rows of a kept last dim, they all have the same y and dy, which are read once.
// Long rows are walked in strips of STRIP vectors, so that those stay in the cache between threads.
#include "logsumexp/logsumexp.h"

// The y and dy of each element of one vector.
struct Factors {
    static constexpr bool by_column = Layout::inner > 1;
    // Runs this long are never cut by the end of a row.
    static constexpr int unbroken = alignment_of < by_column ? Layout::inner : Layout::run,
                         VECTOR > ;
    static constexpr bool two_rows = !by_column && unbroken < VECTOR && Layout::run > VECTOR;
    static constexpr int count = two_rows ? 2 : VECTOR / unbroken;

    Chunk<T, by_column ? unbroken : 1> y[count], dy[count];
    int in_first_row;

    HS_DEVICE void load(const T *all_y, const T *all_dy, Index offset) {
#pragma unroll
        for (int i = 0; i < count; i++) {
            Index output = Layout::output_at(offset + i * (two_rows ? VECTOR - 1 : unbroken));
            y[i].load(all_y + output);
            dy[i].load(all_dy + output);
        }
        Index rest_of_row = Layout::run - offset % Layout::run;
        in_first_row = rest_of_row < VECTOR ? int(rest_of_row) : VECTOR;
    }

    HS_DEVICE f32 gradient(int i, f32 x) const {
        if constexpr (two_rows) {
            bool first = i < in_first_row;
            return (first ? dy[0][0] : dy[1][0]) * exp_of_difference(x, first ? y[0][0] : y[1][0]);
        } else {
            int within = by_column ? i % unbroken : 0;
            return dy[i / unbroken][within] * exp_of_difference(x, y[i / unbroken][within]);
        }
    }
};

extern "C" __global__ void __launch_bounds__(reduce_max_threads, 1)
    logsumexp_backward(const T *__restrict__ x, const T *__restrict__ y, const T *__restrict__ dy,
                       T *__restrict__ dx, i64 elements) {
    constexpr Index period = PERIOD;
    constexpr bool same_factors = Factors::by_column && SLAB > 0 && period % Layout::inner == 0;
    Index item = Index(blockIdx.x) * blockDim.x + threadIdx.x;
    Index band = item / STRIP;
    Index place = item % STRIP * VECTOR;
    Index first = band * (period * LOADS) + place;
    Index end = Index(elements) / VECTOR * VECTOR;
    if constexpr (SLAB > 0) {
        constexpr Index bands = pieces_of<most_of<SLAB, 1>, period * LOADS>;
        constexpr Index strips = pieces_of<period, STRIP * VECTOR>;
        Index slab = band / (bands * strips);
        place += band / bands % strips * (STRIP * VECTOR);
        first = place < period ? slab * SLAB + band % bands * (period * LOADS) + place : end;
        end = (slab + 1) * SLAB < end ? (slab + 1) * SLAB : end;
    }

    if (first < end) {
        Chunk<T, VECTOR> chunks[LOADS];
        Factors factors[same_factors ? 1 : LOADS];
#pragma unroll
        for (int i = 0; i < LOADS; i++) {
            // Past the end, the first vector is read again and not written.
            Index offset = first + i * period < end ? first + i * period : first;
            chunks[i].load(x + offset);
            if (i == 0 || !same_factors) {
                factors[i].load(y, dy, offset);
            }
        }
#pragma unroll
        for (int i = 0; i < LOADS; i++) {
            f32 gradients[VECTOR];
#pragma unroll
            for (int j = 0; j < VECTOR; j++) {
                gradients[j] = factors[same_factors ? 0 : i].gradient(j, chunks[i][j]);
            }
            bool exists = first + i * period < end;
            Chunk<T, VECTOR>::rounded(gradients).store_if(exists, dx + first + i * period);
        }
    }

    if (RAGGED && item < Index(elements) % VECTOR) {
        Index offset = Index(elements) - 1 - item;
        Index output = Layout::output_at(offset);
        f32 share = exp_of_difference(convert<f32>(x[offset]), convert<f32>(y[output]));
        dx[offset] = convert<T>(convert<f32>(dy[output]) * share);
    }
}
