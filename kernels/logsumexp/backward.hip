// Backward: dx = dy * exp(x - y). This is elementwise, so x and dx are read and written as aligned
// vectors whatever the shape. The work is in finding the y and dy of each element cheaply.
//
// A thread takes LOADS vectors that lie PERIOD elements apart. If the last dim is kept, PERIOD is a
// whole number of rows where possible. The vectors then lie in the same columns, and share one load
// of y and dy:
//
//   y, dy    |    |####|    |    |
//            +----+----+----+----+
//   x        |    |####|    |    |  load 0   ^
//            |    |    |    |    |           | PERIOD
//            |    |####|    |    |  load 1   v
//
// A thread stays within one slab of SLAB = run x inner elements, which all use one row of y. SLAB
// is 0 where threads go through the tensor without regard to rows. Very long rows are cut into
// strips of STRIP vectors, so that the y and dy of a strip stay in the cache for the rows below.
#include "logsumexp/logsumexp.h"

struct OutputTensors {
    const T *y, *dy;
    Index outputs;
};

// The y and dy of each element of one vector of x.
struct OutputValues {
    static constexpr bool by_column = Layout::inner > 1;
    static constexpr Index row_length = by_column ? Layout::inner : Layout::run;
    // A vector is made of segments of this many elements, none of which crosses the end of a row.
    static constexpr int segment = alignment_of<row_length, VECTOR>;
    // If reduced rows are longer than a vector, it touches two outputs at most.
    static constexpr bool two_rows = !by_column && segment < VECTOR && Layout::run > VECTOR;
    static constexpr int count = two_rows ? 2 : VECTOR / segment;

    Chunk<T, by_column ? segment : 1> y[count], dy[count];
    int in_first_row;

    HS_DEVICE void load(const OutputTensors &from, Index offset) {
#pragma unroll
        for (int i = 0; i < count; i++) {
            Index output = Layout::output_at(offset + i * (two_rows ? VECTOR - 1 : segment));
            y[i].load(from.y + output);
            dy[i].load(from.dy + output);
        }
        Index rest_of_row = Layout::run - offset % Layout::run;
        in_first_row = rest_of_row < VECTOR ? int(rest_of_row) : VECTOR;
    }

    HS_DEVICE void align(const OutputTensors &) {
    }

    HS_DEVICE f32 gradient(int i, f32 x) const {
        if constexpr (two_rows) {
            bool first = i < in_first_row;
            return (first ? dy[0][0] : dy[1][0]) * exp_of_difference(x, first ? y[0][0] : y[1][0]);
        } else {
            int within = by_column ? i % segment : 0;
            return dy[i / segment][within] * exp_of_difference(x, y[i / segment][within]);
        }
    }
};

// Eight 16-bit elements at any offset, read as the aligned chunks that cover them.
struct Window {
    static constexpr int chunk_size = 4, span = 12;

    Chunk<T, 8 / sizeof(T)> chunks[span / chunk_size];

    HS_DEVICE void load_if(bool enabled, const T *all, Index first) {
#pragma unroll
        for (int i = 0; i < span / chunk_size; i++) {
            chunks[i].load_if(enabled, all + first / chunk_size * chunk_size + i * chunk_size, 0);
        }
    }

    // Elements first + 2 i and first + 2 i + 1, by a funnel shift.
    HS_DEVICE u32 word(Index first, int i) const {
        auto at = [&](int j) { return chunks[j / 2].words.at[j % 2]; };
        u64 low = first & 2 ? at(i + 1) : at(i), high = first & 2 ? at(i + 2) : at(i + 1);
        return u32((high << 32 | low) >> (first % 2 * 16));
    }
};

// As OutputValues, for rows with an odd number of 16-bit columns. There y and dy are not aligned as
// x is, and sixteen scalar loads for each vector would make L1 the bottleneck. A vector has its
// head in one row, and perhaps a tail in the next; each is read as a Window.
struct UnalignedOutputValues {
    static constexpr bool applies = VECTOR == 8 && Layout::inner % 2 == 1 && Layout::inner > 8;
    // In longer rows, so few vectors have a tail that those are read an element at a time.
    static constexpr bool has_tails = Layout::inner < 512;

    Window heads[2], tails[2];
    Index head, tail;                    // the output that element 0 would have in that row
    Index in_head;                       // elements to the end of the first row
    bool fits;                           // the windows cover the vector, and lie within y
    Chunk<T, 16 / sizeof(T)> aligned[2]; // y and dy

    HS_DEVICE void load(const OutputTensors &from, Index offset) {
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

    HS_DEVICE void align(const OutputTensors &from) {
#pragma unroll
        for (int t = 0; t < 2; t++) {
#pragma unroll
            for (int i = 0; i < 4; i++) {
                aligned[t].words.at[i] = heads[t].word(head, i);
            }
        }
        if (in_head >= 8 && fits) {
            return;
        }
#pragma unroll
        for (int t = 0; t < 2 && has_tails; t++) {
#pragma unroll
            for (u32 i = 0; i < 4; i++) {
                u32 low_half = in_head > 2 * i ? 0xffff : 0;
                u32 mask = in_head > 2 * i + 1 ? ~0u : low_half;
                u32 &word = aligned[t].words.at[i];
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
                    aligned[t].words.at[i] = at(2 * i) | at(2 * i + 1) << 16;
                }
            }
        }
    }

    HS_DEVICE f32 gradient(int i, f32 x) const {
        return aligned[1][i] * exp_of_difference(x, aligned[0][i]);
    }
};

// Windows need more registers than a bound of 1,024 threads would leave.
constexpr int max_threads = UnalignedOutputValues::applies ? MAX_THREADS : reduce_max_threads;

extern "C" __global__ void __launch_bounds__(max_threads, 1)
    logsumexp_backward(const T *__restrict__ x, const T *__restrict__ y, const T *__restrict__ dy,
                       T *__restrict__ dx, i64 elements) {
    constexpr Index period = PERIOD;
    constexpr bool shares_values =
        OutputValues::by_column && SLAB > 0 && period % Layout::inner == 0;
    Index item = Index(blockIdx.x) * blockDim.x + threadIdx.x;
    Index first = item / STRIP * (period * LOADS) + item % STRIP * VECTOR;
    Index limit = Index(elements);
    if constexpr (SLAB > 0) {
        // A band is LOADS periods. Threads go along a strip, then down the bands, then to the next
        // strip.
        constexpr Index bands = div_up<max_v<SLAB, 1>, period * LOADS>;
        constexpr Index items = bands * div_up<period, STRIP * VECTOR> * STRIP;
        Index start = item / items * SLAB;
        if (start >= limit) {
            return;
        }
        item %= items;
        limit = start + SLAB;
        start = UNALIGNED ? (start + VECTOR - 1) / VECTOR * VECTOR : start;
        Index place = (item / (bands * STRIP) * STRIP + item % STRIP) * VECTOR;
        first = place < period ? start + item / STRIP % bands * (period * LOADS) + place : limit;
    }
    Index end = limit / VECTOR * VECTOR;

    if (first < end) {
        const OutputTensors tensors = {y, dy, Index(elements) / Layout::terms};
        Chunk<T, VECTOR> chunks[LOADS];
        Conditional<UnalignedOutputValues::applies, UnalignedOutputValues, OutputValues>::Type
            values[shares_values ? 1 : LOADS];
        // Past the end, the first vector is read again and not written.
        auto offset = [=](int i) { return first + i * period < end ? first + i * period : first; };
#pragma unroll
        for (int i = 0; i < LOADS; i++) {
            chunks[i].load(x + offset(i));
        }
#pragma unroll
        for (int i = 0; i < (shares_values ? 1 : LOADS); i++) {
            values[i].load(tensors, offset(i));
        }
#pragma unroll
        for (int i = 0; i < LOADS; i++) {
            if (i == 0 || !shares_values) {
                values[i].align(tensors);
            }
            f32 gradients[VECTOR];
#pragma unroll
            for (int j = 0; j < VECTOR; j++) {
                gradients[j] = values[shares_values ? 0 : i].gradient(j, chunks[i][j]);
            }
            bool exists = first + i * period < end;
            Chunk<T, VECTOR>::rounded(gradients).store_if(exists, dx + first + i * period);
        }
    }

    // The vector that crosses the end of the slab or tensor is done one element a thread.
    if (UNALIGNED && item < VECTOR && end < limit && end + item < Index(elements)) {
        Index offset = end + item;
        Index output = Layout::output_at(offset);
        f32 softmax = exp_of_difference(convert<f32>(x[offset]), convert<f32>(y[output]));
        dx[offset] = convert<T>(convert<f32>(dy[output]) * softmax);
    }
}
