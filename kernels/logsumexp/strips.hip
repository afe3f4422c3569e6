// Forward, where rows are odd and hold a LINE of outputs side by side: one term of each, or the
// CELL_TERMS of a short run. A block takes a strip of WIDTH outputs. It copies the aligned vectors
// that cover ROWS rows of it to shared memory, where each row may start anywhere, and a thread
// reads its columns from there. SPLIT blocks share the rows.
#include "logsumexp/logsumexp.h"

#ifndef LINE // rows of one term an output, not split
#define LINE Layout::inner
#define CELL_TERMS 1
#define SPLIT 1
#endif

constexpr u32 vector = 16 / sizeof(T);
constexpr u32 row_vectors = pieces_of<WIDTH * CELL_TERMS + vector - 1, vector>;
constexpr int my_columns = pieces_of<WIDTH, THREADS>;
constexpr Index strips = pieces_of<LINE, WIDTH>;
constexpr Index depth = Layout::terms / CELL_TERMS;

struct Strip {
    const T *x;
    Index elements;
    Index start;
    u32 columns;

    HS_DEVICE Index offset_of(Index row) const {
        return start + Layout::of_term(row * CELL_TERMS);
    }

    // Where a thread's i-th column starts in a row. Spare threads read the last column, or with no
    // cells, the next row or the room after the last.
    static HS_DEVICE u32 place_of(int i) {
        u32 column = i * THREADS + threadIdx.x;
        if constexpr (CELL_TERMS > 1) {
            column = column < WIDTH ? column : WIDTH - 1;
            return column + column / u32(Layout::inner) * u32(Layout::inner * (CELL_TERMS - 1));
        }
        return column;
    }

    template <int Rows, bool NearEnd>
    HS_DEVICE void copy(Index first_row, Chunk<T, vector> *stage) const {
        constexpr int loads = pieces_of<Rows * row_vectors, THREADS>;
        Chunk<T, vector> chunks[loads];
#pragma unroll
        for (int i = 0; i < loads; i++) {
            u32 row = (i * THREADS + threadIdx.x) / row_vectors;
            u32 within = (i * THREADS + threadIdx.x) % row_vectors * vector;
            Index offset = offset_of(first_row + row);
            u32 skew = offset % vector;
            bool wanted = row < Rows && within < skew + columns * CELL_TERMS;
            if constexpr (NearEnd) {
                chunks[i].load_before(elements, wanted, x, offset - skew + within, 0);
            } else {
                chunks[i].load_if(wanted, x + (offset - skew + within), 0);
            }
        }
#pragma unroll
        for (int i = 0; i < loads; i++) {
            u32 at = i * THREADS + threadIdx.x;
            chunks[i].put_if(at < Rows * row_vectors, reinterpret_cast<T *>(stage + at));
        }
    }

    template <int Rows, bool First>
    HS_DEVICE void add(Index first_row, Chunk<T, vector> *stage,
                       LogSum (&totals)[my_columns]) const {
        if constexpr (!First) {
            __syncthreads();
        }
        if (offset_of(first_row + Rows - 1) + columns * CELL_TERMS + vector > elements) {
            copy<Rows, true>(first_row, stage);
        } else {
            copy<Rows, false>(first_row, stage);
        }
        __syncthreads();
        const T *rows[Rows];
#pragma unroll
        for (int row = 0; row < Rows; row++) {
            u32 skew = offset_of(first_row + row) % vector;
            rows[row] = reinterpret_cast<const T *>(stage + row * row_vectors) + skew;
        }
#pragma unroll
        for (int i = 0; i < my_columns; i++) {
            f32 terms[Rows * CELL_TERMS];
#pragma unroll
            for (int j = 0; j < Rows * CELL_TERMS; j++) {
                Chunk<T, 1> term;
                term.load(rows[j / CELL_TERMS] + place_of(i) + j % CELL_TERMS * Layout::inner);
                terms[j] = term[0];
            }
            if constexpr (First) {
                totals[i] = LogSum::of(terms);
            } else {
                totals[i].add_near(terms);
            }
        }
    }
};

HS_DEVICE void reduce_strip(const T *x, T *y, LogSum *partial, i64 outputs) {
    constexpr int odd_rows = (depth - 1) % ROWS + 1;
    __shared__ Chunk<T, vector> stage[ROWS * row_vectors + THREADS / vector];
    Index part = SPLIT > 1 ? blockIdx.y : 0;
    Index first_column = blockIdx.x % strips * WIDTH;
    Index first_output = blockIdx.x / strips * Index(LINE) + first_column;
    Index rest = LINE - first_column;
    const Strip strip = {x, Index(outputs) * Layout::terms, Layout::of_output(first_output),
                         rest < WIDTH ? u32(rest) : WIDTH};

    LogSum totals[my_columns];
    if (part == 0) {
        strip.add<odd_rows, true>(0, stage, totals);
    } else {
        strip.add<ROWS, true>(odd_rows + (part - 1) * ROWS, stage, totals);
    }
#pragma unroll 1
    for (Index row = odd_rows + (part + SPLIT - 1) * ROWS; row < depth; row += SPLIT * ROWS) {
        strip.add<ROWS, false>(row, stage, totals);
    }
#pragma unroll
    for (int i = 0; i < my_columns; i++) {
        u32 column = i * THREADS + threadIdx.x;
        if constexpr (SPLIT == 1) {
            f32 result = totals[i].result();
            Chunk<T, 1>::rounded(&result).store_if(column < strip.columns,
                                                   y + first_output + column);
        } else if (column < strip.columns) {
            partial[part * Index(outputs) + first_output + column] = totals[i];
        }
    }
}

#if SPLIT == 1
extern "C" __global__ void __launch_bounds__(THREADS)
    logsumexp_strips(const T *__restrict__ x, T *__restrict__ y, i64 outputs) {
    reduce_strip(x, y, nullptr, outputs);
}
#else
extern "C" __global__ void __launch_bounds__(THREADS)
    logsumexp_strip_parts(const T *__restrict__ x, LogSum *partial, i64 outputs) {
    let_next_launch_start();
    reduce_strip(x, nullptr, partial, outputs);
}

extern "C" __global__ void __launch_bounds__(reduce_max_threads, 1)
    logsumexp_merge(const LogSum *partial, T *y, i64 outputs) {
    merge_parts<MERGE_LANES, SPLIT>(partial, y, Index(outputs));
}
#endif
