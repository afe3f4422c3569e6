// Forward, where the last dim is kept and odd. A block takes a strip of WIDTH columns. It copies
// the aligned vectors that cover ROWS rows of it to shared memory, where each row may start
// anywhere, and a thread reads its columns from there.
#include "logsumexp/logsumexp.h"

constexpr u32 vector = 16 / sizeof(T);
constexpr u32 row_vectors = pieces_of<WIDTH + vector - 1, vector>;
constexpr int my_columns = pieces_of<WIDTH, THREADS>;
constexpr Index strips = pieces_of<Layout::inner, WIDTH>;

struct Strip {
    const T *x;
    Index elements;
    Index start;
    u32 columns;

    template <int Rows, bool NearEnd>
    HS_DEVICE void copy(Index first_row, Chunk<T, vector> *stage) const {
        constexpr int loads = pieces_of<Rows * row_vectors, THREADS>;
        Chunk<T, vector> chunks[loads];
#pragma unroll
        for (int i = 0; i < loads; i++) {
            u32 row = (i * THREADS + threadIdx.x) / row_vectors;
            u32 within = (i * THREADS + threadIdx.x) % row_vectors * vector;
            Index offset = start + Layout::of_term(first_row + row);
            u32 skew = offset % vector;
            bool wanted = row < Rows && within < skew + columns;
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

    // Spare threads read columns of the next row, or the room after the last.
    template <int Rows, bool First>
    HS_DEVICE void add(Index first_row, Chunk<T, vector> *stage,
                       LogSum (&totals)[my_columns]) const {
        if constexpr (!First) {
            __syncthreads();
        }
        if (start + Layout::of_term(first_row + Rows - 1) + columns + vector > elements) {
            copy<Rows, true>(first_row, stage);
        } else {
            copy<Rows, false>(first_row, stage);
        }
        __syncthreads();
        const T *rows[Rows];
#pragma unroll
        for (int row = 0; row < Rows; row++) {
            u32 skew = (start + Layout::of_term(first_row + row)) % vector;
            rows[row] = reinterpret_cast<const T *>(stage + row * row_vectors) + skew + threadIdx.x;
        }
#pragma unroll
        for (int i = 0; i < my_columns; i++) {
            f32 terms[Rows];
#pragma unroll
            for (int row = 0; row < Rows; row++) {
                Chunk<T, 1> term;
                term.load(rows[row] + i * THREADS);
                terms[row] = term[0];
            }
            if constexpr (First) {
                totals[i] = LogSum::of(terms);
            } else {
                totals[i].add(terms);
            }
        }
    }
};

extern "C" __global__ void __launch_bounds__(THREADS)
    logsumexp_strips(const T *__restrict__ x, T *__restrict__ y, i64 outputs) {
    constexpr int odd_rows = (Layout::terms - 1) % ROWS + 1;
    __shared__ Chunk<T, vector> stage[ROWS * row_vectors + THREADS / vector];
    Index first_column = blockIdx.x % strips * WIDTH;
    Index first_output = blockIdx.x / strips * Layout::inner + first_column;
    Index rest = Layout::inner - first_column;
    const Strip strip = {x, Index(outputs) * Layout::terms, Layout::of_output(first_output),
                         rest < WIDTH ? u32(rest) : WIDTH};

    LogSum totals[my_columns];
    strip.add<odd_rows, true>(0, stage, totals);
#pragma unroll 1
    for (Index row = odd_rows; row < Layout::terms; row += ROWS) {
        strip.add<ROWS, false>(row, stage, totals);
    }
#pragma unroll
    for (int i = 0; i < my_columns; i++) {
        u32 column = i * THREADS + threadIdx.x;
        f32 result = totals[i].result();
        Chunk<T, 1>::rounded(&result).store_if(column < strip.columns, y + first_output + column);
    }
}
