// Backward: dx = dy * exp(x - y), in aligned vectors whatever the shape. A thread takes LOADS
// vectors that lie PERIOD apart, within one slab of SLAB elements (0 for the whole tensor). Where
// PERIOD is whole rows of a kept last dim, they all have the same y and dy, which are read once.
// Long rows are walked in strips of STRIP vectors, so that those stay in the cache between threads.
#include "logsumexp/logsumexp.h"

struct Inputs {
    const T *y, *dy;
    Index outputs;
};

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

    HS_DEVICE void load(const Inputs &from, Index offset) {
#pragma unroll
        for (int i = 0; i < count; i++) {
            Index output = Layout::output_at(offset + i * (two_rows ? VECTOR - 1 : unbroken));
            y[i].load(from.y + output);
            dy[i].load(from.dy + output);
        }
        Index rest_of_row = Layout::run - offset % Layout::run;
        in_first_row = rest_of_row < VECTOR ? int(rest_of_row) : VECTOR;
    }

    HS_DEVICE void arrange(const Inputs &) {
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

// Eight 16-bit elements from any place, as the aligned pieces that cover them.
struct Window {
    static constexpr int piece = 4, span = 12;

    Chunk<T, 8 / sizeof(T)> pieces[span / piece];

    HS_DEVICE void load_if(bool wanted, const T *all, Index first) {
#pragma unroll
        for (int i = 0; i < span / piece; i++) {
            pieces[i].load_if(wanted, all + first / piece * piece + i * piece, 0);
        }
    }

    HS_DEVICE u32 word(Index first, int i) const {
        auto at = [&](int j) { return pieces[j / 2].words.at[j % 2]; };
        u64 low = first & 2 ? at(i + 1) : at(i), high = first & 2 ? at(i + 2) : at(i + 1);
        return u32((high << 32 | low) >> (first % 2 * 16));
    }
};

// As Factors, for rows of an odd number of 16-bit columns, where sixteen loads of one element each
// would keep L1 busier than memory. A vector has a head in one row and perhaps a tail in the next.
struct ShiftedFactors {
    static constexpr bool applies = VECTOR == 8 && Layout::inner % 2 == 1 && Layout::inner > 8;
    // In longer rows, so few vectors have a tail that those are read an element at a time.
    static constexpr bool has_tails = Layout::inner < 512;

    Window heads[2], tails[2];
    Index head, tail; // the output of element 0, were it in that row
    Index in_head;
    bool fits; // the windows serve, and none passes an end of y
    Chunk<T, 16 / sizeof(T)> values[2];

    HS_DEVICE void load(const Inputs &from, Index offset) {
        Index last_window = from.outputs - Window::span;
        head = Layout::output_at(offset);
        tail = Layout::output_at(offset + 7) - 7;
        in_head = Layout::inner - offset % Layout::inner;
        fits = has_tails
                   ? from.outputs >= Window::span && head <= last_window && tail <= last_window
                   : in_head >= Window::span;
#pragma unroll
        for (int t = 0; t < 2; t++) {
            heads[t].load_if(fits, t ? from.dy : from.y, head);
            tails[t].load_if(has_tails && fits && in_head < 8, t ? from.dy : from.y, tail);
        }
    }

    HS_DEVICE void arrange(const Inputs &from) {
#pragma unroll
        for (int t = 0; t < 2; t++) {
#pragma unroll
            for (int i = 0; i < 4; i++) {
                values[t].words.at[i] = heads[t].word(head, i);
            }
        }
        if (in_head >= 8 && fits) {
            return;
        }
#pragma unroll
        for (int t = 0; t < 2 && has_tails; t++) {
#pragma unroll
            for (u32 i = 0; i < 4; i++) {
                u32 mask = in_head > 2 * i + 1 ? ~0u : in_head > 2 * i ? 0xffff : 0;
                u32 &word = values[t].words.at[i];
                word = (word & mask) | (tails[t].word(tail, i) & ~mask);
            }
        }
        if (!fits) {
#pragma unroll
            for (int t = 0; t < 2; t++) {
                auto all = reinterpret_cast<const u16 *>(t ? from.dy : from.y);
                auto at = [&](u32 i) -> u32 { return all[Index((i < in_head ? head : tail) + i)]; };
#pragma unroll
                for (int i = 0; i < 4; i++) {
                    values[t].words.at[i] = at(2 * i) | at(2 * i + 1) << 16;
                }
            }
        }
    }

    HS_DEVICE f32 gradient(int i, f32 x) const {
        return values[1][i] * exp_of_difference(x, values[0][i]);
    }
};

// Windows need more registers than the largest block would leave.
constexpr int most_threads = ShiftedFactors::applies ? MOST_THREADS : reduce_max_threads;

extern "C" __global__ void __launch_bounds__(most_threads, 1)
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
        const Inputs inputs = {y, dy, Index(elements) / Layout::terms};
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
            factors[i].load(inputs, offset(i));
        }
#pragma unroll
        for (int i = 0; i < LOADS; i++) {
            if (i == 0 || !same_factors) {
                factors[i].arrange(inputs);
            }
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
