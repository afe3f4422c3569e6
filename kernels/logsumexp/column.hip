// Forward, where the last dim is kept, so the terms of an output lie down a column. Threads side by
// side read neighbouring columns, which coalesces, and a thread has an accumulator for each column.
//
//              COLUMNS threads, each VECTOR columns wide
//             +--------+--------+--------+--------+
//   lane 0    |   t0   |   t1   |   t2   |   t3   |   rows 0, LANES, 2 LANES, ...
//   lane 1    |   t4   |   t5   |   t6   |   t7   |   rows 1, LANES + 1, ...
//             +--------+--------+--------+--------+
//
// In a step, a thread loads BATCH of its rows. At the end, the LANES of a column are combined in
// shared memory. SPLIT blocks share a long column, and a second launch merges their parts.
//
// If a row is no multiple of a vector, FOLD rows are read as one wider row that is. Each output
// then has FOLD columns, which are merged as further parts.
#include "logsumexp/logsumexp.h"

constexpr int threads = COLUMNS * LANES;
constexpr int parts = SPLIT * FOLD;
constexpr Index width = Layout::inner * FOLD;
constexpr Index rows = Layout::terms / FOLD;
constexpr Index step = LANES * BATCH;
constexpr Index steps = div_up<rows, step * SPLIT>;

HS_DEVICE Index column_offset(Index column) {
    return FOLD == 1 ? Layout::output_offset(column)
                     : column / width * (Layout::terms * Layout::inner) + column % width;
}

template <bool First> HS_DEVICE void add_step(const T *top, Index first, LogSum (&totals)[VECTOR]) {
    Chunk<T, VECTOR> chunks[BATCH];
#pragma unroll
    for (int i = 0; i < BATCH; i++) {
        Index row = first + i * LANES;
        const T *from = Layout::is_single_run ? top + first * width + i * LANES * width
                                              : top + Layout::term_offset(row);
        chunks[i].load_if(row < rows, from, LogSum::identity());
    }
#pragma unroll
    for (int column = 0; column < VECTOR; column++) {
        f32 terms[BATCH];
#pragma unroll
        for (int i = 0; i < BATCH; i++) {
            terms[i] = chunks[i][column];
        }
        if constexpr (First) {
            totals[column] = LogSum::of(terms);
        } else if constexpr (is_16_bit && BATCH >= 8 && steps > 2) {
            totals[column].add_lazily(terms);
        } else {
            totals[column].add(terms);
        }
    }
}

struct Destination {
    const T *x;
    T *y;
    LogSum *partial;
    Index outputs;

    HS_DEVICE void write(Index column, LogSum total) const {
        if constexpr (parts == 1) {
            y[column] = convert<T>(total.result());
        } else {
            Index fold = column % width / Layout::inner;
            Index output = column / width * Layout::inner + column % Layout::inner;
            // The last rows, too few to fold, go to the first block.
            if constexpr (Layout::terms % FOLD != 0) {
                if (blockIdx.y == 0 && rows * FOLD + fold < Layout::terms) {
                    const f32 left_over[1] = {
                        convert<f32>(x[column_offset(column) + rows * width])};
                    total.add(left_over);
                }
            }
            partial[(blockIdx.y * FOLD + fold) * outputs + output] = total;
        }
    }
};

// Transposes through shared memory, so that the accumulators of a column are in adjacent lanes and
// shuffles can combine them.
HS_DEVICE void reduce_block(const LogSum (&totals)[VECTOR], Index first_column,
                            const Destination &to) {
    constexpr int column_lanes = min_v<max_v<LANES / VECTOR, 1>, HS_WAVE>;
    constexpr int bank_padding = max_v<16 / COLUMNS, 1>;
    __shared__ LogSum transposed[VECTOR][COLUMNS][LANES + bank_padding];
#pragma unroll
    for (int i = 0; i < VECTOR; i++) {
        transposed[i][threadIdx.x % COLUMNS][threadIdx.x / COLUMNS] = totals[i];
    }
    __syncthreads();
#pragma unroll
    for (u32 first = 0; first < COLUMNS * VECTOR; first += threads / column_lanes) {
        u32 column = first + threadIdx.x / column_lanes;
        if (column >= COLUMNS * VECTOR) {
            return; // whole waves leave together, so the shuffles below are safe
        }
        LogSum mine[LANES / column_lanes];
#pragma unroll
        for (int i = 0; i < LANES / column_lanes; i++) {
            mine[i] = transposed[column % VECTOR][column / VECTOR]
                                [i * column_lanes + threadIdx.x % column_lanes];
        }
        LogSum total = LogSum::of(mine).reduce_lanes<column_lanes>();
        if (threadIdx.x % column_lanes == 0 && first_column + column < to.outputs * FOLD) {
            to.write(first_column + column, total);
        }
    }
}

extern "C" __global__ void __launch_bounds__(threads, 1)
    logsumexp_column(const T *__restrict__ x, T *__restrict__ y, LogSum *partial, i64 outputs) {
    if constexpr (parts > 1) {
        let_next_launch_start();
    }
    Index columns = Index(outputs) * FOLD;
    Index first_column = Index(blockIdx.x) * (COLUMNS * VECTOR);
    Index column = first_column + threadIdx.x % COLUMNS * VECTOR;
    // Threads past the end repeat the last columns, since the barrier needs them.
    const T *top = x + column_offset(column < columns ? column : columns - VECTOR);
    Index first_row = (SPLIT > 1 ? blockIdx.y * step : 0) + threadIdx.x / COLUMNS % LANES;

    LogSum totals[VECTOR];
    add_step<true>(top, first_row, totals);
#pragma unroll 1
    for (Index i = 1; i < steps; i++) {
        add_step<false>(top, first_row + i * (step * SPLIT), totals);
    }

    if constexpr (LANES > 1 || parts > 1) {
        reduce_block(totals, first_column, {x, y, partial, Index(outputs)});
    } else {
        f32 results[VECTOR];
#pragma unroll
        for (int i = 0; i < VECTOR; i++) {
            results[i] = totals[i].result();
        }
        Chunk<T, VECTOR>::rounded(results).store_if(column < columns, y + column);
    }
}

#if SPLIT * FOLD > 1
extern "C" __global__ void __launch_bounds__(reduce_max_threads, 1)
    logsumexp_merge(const LogSum *partial, T *y, i64 outputs) {
    merge_parts<MERGE_LANES, parts>(partial, y, Index(outputs));
}
#endif
