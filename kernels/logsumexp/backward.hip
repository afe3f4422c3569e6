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

// The same for rows of an odd number of 16-bit columns. Sixteen loads of one element each would
// keep L1 busier than memory, so y and dy are read in aligned pieces and shifted.
struct ShiftedFactors {
    static constexpr bool applies = VECTOR == 8 && Layout::inner % 2 == 1 && Layout::inner > 64;
    static constexpr int piece = 4, pieces = 3;
    typedef Chunk<T, 16 / sizeof(T)> Values;

    Values y, dy;

    static HS_DEVICE Values shifted(const T *all, Index output) {
        u32 words[2 * pieces];
#pragma unroll
        for (int i = 0; i < pieces; i++) {
            auto pair = reinterpret_cast<const Pack<u32, 2> *>(all)[output / piece + i];
            words[2 * i] = pair.at[0];
            words[2 * i + 1] = pair.at[1];
        }
#pragma unroll
        for (int i = 0; i + 1 < 2 * pieces; i++) {
            words[i] = output & 2 ? words[i + 1] : words[i];
        }
        Values values;
#pragma unroll
        for (int i = 0; i < 4; i++) {
            values.words.at[i] = u32((u64(words[i + 1]) << 32 | words[i]) >> (output % 2 * 16));
        }
        return values;
    }

    // The first `in_row` elements start at `output`, and the others end at `last`.
    static HS_DEVICE Values gathered(const T *all, Index output, Index in_row, Index last) {
        Values values = {};
#pragma unroll
        for (int i = 0; i < 8; i++) {
            Index at = Index(i) < in_row ? output + i : last - (7 - i);
            values.words.at[i / 2] |= u32(reinterpret_cast<const u16 *>(all)[at]) << i % 2 * 16;
        }
        return values;
    }

    HS_DEVICE void load(const T *all_y, const T *all_dy, Index offset) {
        Index output = Layout::output_at(offset);
        Index in_row = Layout::inner - offset % Layout::inner;
        if (in_row >= piece * pieces) {
            y = shifted(all_y, output);
            dy = shifted(all_dy, output);
        } else {
            Index last = Layout::output_at(offset + 7);
            y = gathered(all_y, output, in_row, last);
            dy = gathered(all_dy, output, in_row, last);
        }
    }

    HS_DEVICE f32 gradient(int i, f32 x) const {
        return dy[i] * exp_of_difference(x, y[i]);
    }
};

extern "C" __global__ void __launch_bounds__(reduce_max_threads, 1)
    logsumexp_backward(const T *__restrict__ x, const T *__restrict__ y, const T *__restrict__ dy,
                       T *__restrict__ dx, i64 elements) {
    constexpr Index period = PERIOD;
    constexpr bool same_factors = Factors::by_column && SLAB > 0 && period % Layout::inner == 0;
    Index item = Index(blockIdx.x) * blockDim.x + threadIdx.x;
    Index first = item / STRIP * (period * LOADS) + item % STRIP * VECTOR;
    Index limit = Index(elements);
    if constexpr (SLAB > 0) {
        constexpr Index bands = pieces_of<most_of<SLAB, 1>, period * LOADS>;
        constexpr Index items = bands * pieces_of<period, STRIP * VECTOR> * STRIP;
        Index start = item / items * SLAB;
        if (start >= limit) {
            return;
        }
        item %= items;
        limit = start + SLAB;
        start = RAGGED ? (start + VECTOR - 1) / VECTOR * VECTOR : start;
        Index place = (item / (bands * STRIP) * STRIP + item % STRIP) * VECTOR;
        first = place < period ? start + item / STRIP % bands * (period * LOADS) + place : limit;
    }
    Index end = limit / VECTOR * VECTOR;

    if (first < end) {
        Chunk<T, VECTOR> chunks[LOADS];
        Choose<ShiftedFactors::applies, ShiftedFactors, Factors>::Type
            factors[same_factors ? 1 : LOADS];
        // Past the end, the first vector is read again and not written.
        auto offset = [=](int i) { return first + i * period < end ? first + i * period : first; };
#pragma unroll
        for (int i = 0; i < LOADS; i++) {
            chunks[i].load(x + offset(i));
        }
#pragma unroll
        for (int i = 0; i < (same_factors ? 1 : LOADS); i++) {
            factors[i].load(y, dy, offset(i));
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

    // The vector that the end of the slab or tensor cuts, an element a thread.
    if (RAGGED && item < VECTOR && end < limit && end + item < Index(elements)) {
        Index offset = end + item;
        Index output = Layout::output_at(offset);
        f32 share = exp_of_difference(convert<f32>(x[offset]), convert<f32>(y[output]));
        dx[offset] = convert<T>(convert<f32>(dy[output]) * share);
    }
}
