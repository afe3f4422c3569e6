// Forward, where the last dim is kept. A thread reads VECTOR adjacent columns, a block has COLUMNS
// such threads side by side and LANES of them down the terms, and SPLIT blocks share the terms.
//
// Where rows are not aligned, FOLD of them are read as one wider row that is. Each output then has
// FOLD columns, which the merge joins as it joins the parts.
#include "logsumexp/logsumexp.h"

constexpr int threads = COLUMNS * LANES;
constexpr int parts = SPLIT * FOLD;
constexpr Index width = Layout::inner * FOLD;
constexpr Index depth = Layout::terms / FOLD;
constexpr Index step = LANES * BATCH;
constexpr Index steps = pieces_of<depth, step * SPLIT>;

HS_DEVICE Index column_offset(Index column) {
    return FOLD == 1 ? Layout::of_output(column)
                     : column / width * (Layout::terms * Layout::inner) + column % width;
}

template <bool First> HS_DEVICE void add_step(const T *top, Index first, LogSum (&totals)[VECTOR]) {
    Chunk<T, VECTOR> chunks[BATCH];
#pragma unroll
    for (int i = 0; i < BATCH; i++) {
        Index row = first + i * LANES;
        const T *from = Layout::is_simple ? top + first * width + i * LANES * width
                                          : top + Layout::of_term(row);
        chunks[i].load_if(row < depth, from, LogSum::neutral());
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
            totals[column].add_near(terms);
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
            if constexpr (Layout::terms % FOLD != 0) {
                if (blockIdx.y == 0 && depth * FOLD + fold < Layout::terms) {
                    const f32 left_over[1] = {
                        convert<f32>(x[column_offset(column) + depth * width])};
                    total.add(left_over);
                }
            }
            partial[(blockIdx.y * FOLD + fold) * outputs + output] = total;
        }
    }
};

// Shared memory turns the block round, so that the Totals of a column meet in adjacent lanes.
HS_DEVICE void join_lanes(const LogSum (&totals)[VECTOR], Index first_column,
                          const Destination &to) {
    constexpr int sharers = least_of<most_of<LANES / VECTOR, 1>, HS_WAVE>;
    constexpr int bank_skew = most_of<16 / COLUMNS, 1>;
    __shared__ LogSum turned[VECTOR][COLUMNS][LANES + bank_skew];
#pragma unroll
    for (int i = 0; i < VECTOR; i++) {
        turned[i][threadIdx.x % COLUMNS][threadIdx.x / COLUMNS] = totals[i];
    }
    __syncthreads();
#pragma unroll
    for (u32 first = 0; first < COLUMNS * VECTOR; first += threads / sharers) {
        u32 column = first + threadIdx.x / sharers;
        if (column >= COLUMNS * VECTOR) {
            return; // whole waves only
        }
        LogSum mine[LANES / sharers];
#pragma unroll
        for (int i = 0; i < LANES / sharers; i++) {
            mine[i] = turned[column % VECTOR][column / VECTOR][i * sharers + threadIdx.x % sharers];
        }
        LogSum total = LogSum::of(mine).across<sharers>();
        if (threadIdx.x % sharers == 0 && first_column + column < to.outputs * FOLD) {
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
    // Spare threads repeat the last columns, since the barrier needs them all.
    const T *top = x + column_offset(column < columns ? column : columns - VECTOR);
    Index first_row = (SPLIT > 1 ? blockIdx.y * step : 0) + threadIdx.x / COLUMNS % LANES;

    LogSum totals[VECTOR];
    add_step<true>(top, first_row, totals);
#pragma unroll 1
    for (Index i = 1; i < steps; i++) {
        add_step<false>(top, first_row + i * (step * SPLIT), totals);
    }

    if constexpr (LANES > 1 || parts > 1) {
        join_lanes(totals, first_column, {x, y, partial, Index(outputs)});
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
