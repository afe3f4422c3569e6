// Forward, for x as slabs of DEPTH rows of WIDTH elements, with no need for rows to be aligned. A
// row is a line of cells, and a cell is CELL_TERMS terms for each of its CELL_OUTPUTS outputs.
// Where narrow rows are folded into one cell, the SLAB ends with part of a row.
//
// A block takes TILE columns: whole cells, or one of the PIECES of a long cell. It has LANES rows
// of COLUMNS threads, which read the aligned vectors that cover the tile. A thread's rows lie a
// whole number of vectors apart, so each of its Totals stays with one column. Those of columns
// outside the tile are dropped at the end.
#include "logsumexp/logsumexp.h"

constexpr int vector = 16 / sizeof(T);
constexpr Index row_elements = WIDTH;
constexpr Index slab_elements = SLAB;
constexpr Index left_over = slab_elements - DEPTH * row_elements;
constexpr Index cell = CELL_TERMS * CELL_OUTPUTS;
constexpr Index span = PIECES > 1 ? cell : TILE;
constexpr Index tiles = pieces_of<WIDTH, span> * PIECES;
constexpr Index slab_outputs = WIDTH / CELL_TERMS;
constexpr Index step = LANES * BATCH * SPLIT;
constexpr Index steps = pieces_of<DEPTH, step>;
constexpr int parts = SPLIT * PIECES;
static_assert(LANES * row_elements % vector == 0, "a thread's rows must be aligned alike");

struct Tile {
    Index start; // in x, of the block's first row
    Index first_row;
    Index first_output;
    Index part;
    u32 columns;

    static HS_DEVICE Tile of_block() {
        Index slab = blockIdx.x / tiles;
        Index piece = blockIdx.x % tiles % PIECES;
        Index span_start = blockIdx.x % tiles / PIECES * span;
        Index rest = PIECES > 1 ? cell - piece * TILE : row_elements - span_start;
        Index share = SPLIT > 1 ? blockIdx.y : 0;
        Index first_row = share * (LANES * BATCH);
        return {slab * slab_elements + first_row * row_elements + span_start + piece * TILE,
                first_row, slab * slab_outputs + span_start / CELL_TERMS, share * PIECES + piece,
                rest < TILE ? u32(rest) : TILE};
    }

    // How far into its first vector a lane's row of the tile starts.
    HS_DEVICE u32 skew(u32 lane) const {
        return (u32(start) + lane * u32(row_elements)) % vector;
    }
};

struct Batch {
    Chunk<T, vector> rows[BATCH];

    HS_DEVICE void load(const T *from) {
#pragma unroll
        for (int i = 0; i < BATCH; i++) {
            rows[i].load(from + i * LANES * row_elements);
        }
    }

    // The last rows, which may be fewer, and whose last vector may reach past the end of x.
    HS_DEVICE void load_last(const T *x, Index offset, Index row, Index elements) {
#pragma unroll
        for (int i = 0; i < BATCH; i++) {
            Index at = offset + i * LANES * row_elements;
            bool exists = row + i * LANES < DEPTH;
            if constexpr (slab_elements % vector == 0) {
                rows[i].load_if(exists, x + at, LogSum::neutral());
            } else {
                rows[i].load_before(elements, exists, x, at, LogSum::neutral());
            }
        }
    }

    HS_DEVICE void column(int index, f32 (&terms)[BATCH]) const {
#pragma unroll
        for (int i = 0; i < BATCH; i++) {
            terms[i] = rows[i][index];
        }
    }

    HS_DEVICE void start(LogSum (&totals)[vector]) const {
#pragma unroll
        for (int i = 0; i < vector; i++) {
            f32 terms[BATCH];
            column(i, terms);
            totals[i] = LogSum::of(terms);
        }
    }

    // LogSum::add_near, with one branch for all columns.
    HS_DEVICE void add_to(LogSum (&totals)[vector]) const {
        f32 terms[BATCH], sums[vector];
#pragma unroll
        for (int i = 0; i < vector; i++) {
            column(i, terms);
            sums[i] = LogSum::powers(terms, totals[i].shift);
        }
        if (max_of<vector>(sums) <= HS_NEAR_SUM) {
#pragma unroll
            for (int i = 0; i < vector; i++) {
                totals[i].sum += sums[i];
            }
            return;
        }
#pragma unroll
        for (int i = 0; i < vector; i++) {
            column(i, terms);
            totals[i].add(terms);
        }
    }
};

// Each batch is asked for before the one ahead of it is added.
HS_DEVICE void walk(const T *x, const Tile &tile, u32 lane, u32 column, Index elements,
                    LogSum (&totals)[vector]) {
    constexpr Index stride = step * row_elements;
    u32 skew = tile.skew(lane);
    u32 within = column * vector < skew + tile.columns ? column * vector : 0;
    Index offset = tile.start + lane * row_elements - skew + within;
    Batch even, odd;
    if constexpr (steps > 1) {
        even.load(x + offset);
    }
    odd.load_last(x, offset + (steps - 1) * stride, tile.first_row + lane + (steps - 1) * step,
                  elements);
    odd.start(totals);
    if constexpr (steps > 1) {
        const T *from = x + offset;
#pragma unroll 1
        for (Index pair = 0; pair < (steps - 2) / 2; pair++, from += 2 * stride) {
            odd.load(from + stride);
            even.add_to(totals);
            even.load(from + 2 * stride);
            odd.add_to(totals);
        }
        if constexpr (steps % 2 == 1) {
            odd.load(from + stride);
        }
        even.add_to(totals);
        if constexpr (steps % 2 == 1) {
            odd.add_to(totals);
        }
    }
}

struct Destination {
    T *y;
    LogSum *partial;
    Index outputs;

    HS_DEVICE void write(const Tile &tile, u32 output, LogSum total) const {
        if constexpr (parts == 1) {
            y[tile.first_output + output] = convert<T>(total.result());
        } else {
            partial[tile.part * outputs + tile.first_output + output] = total;
        }
    }
};

// A group of lanes for each output joins its columns.
HS_DEVICE void join_cells(const LogSum *of_column, const Tile &tile, const Destination &to) {
    constexpr u32 terms = least_of<CELL_TERMS, TILE>;
    constexpr u32 sharers = terms >= 128 ? 32 : terms >= 16 ? 8 : 1;
    u32 outputs = PIECES > 1 ? 1 : tile.columns / CELL_TERMS;
    for (u32 first = 0; first < outputs; first += THREADS / sharers) {
        u32 output = first + threadIdx.x / sharers;
        u32 base = output / CELL_OUTPUTS * u32(cell) + output % CELL_OUTPUTS;
        LogSum mine = LogSum::join<pieces_of<terms, sharers>>([&](u32 i) {
            u32 term = i * sharers + threadIdx.x % sharers;
            u32 column = base + term * CELL_OUTPUTS;
            return term < terms && column < tile.columns ? of_column[column] : LogSum::empty();
        });
        LogSum total = mine.across<sharers>();
        if (threadIdx.x % sharers == 0 && output < outputs) {
            to.write(tile, output, total);
        }
    }
}

extern "C" __global__ void __launch_bounds__(THREADS, 1)
    logsumexp_tiled(const T *__restrict__ x, T *__restrict__ y, LogSum *partial, i64 outputs) {
    // An odd multiple of this many puts neighbouring columns in different banks.
    constexpr int spread = 16 / vector;
    constexpr int pitch = pieces_of<COLUMNS - spread, 2 * spread> * 2 * spread + spread;
    __shared__ LogSum of_lane[LANES][vector][most_of<pitch, spread>];
    __shared__ LogSum of_column[CELL_TERMS > 1 ? TILE : 1];
    if constexpr (parts > 1) {
        let_next_launch_start();
    }
    const Tile tile = Tile::of_block();
    const Destination to = {y, partial, Index(outputs)};

    if (threadIdx.x < LANES * COLUMNS) {
        u32 lane = threadIdx.x / COLUMNS;
        u32 column = threadIdx.x % COLUMNS;
        LogSum totals[vector];
        walk(x, tile, lane, column, Index(outputs) * Layout::terms, totals);
#pragma unroll
        for (int i = 0; i < vector; i++) {
            of_lane[lane][i][column] = totals[i];
        }
    }
    __syncthreads();
    for (u32 column = threadIdx.x; column < tile.columns; column += THREADS) {
        Chunk<T, 1> last;
        if constexpr (left_over > 0) {
            last.load_if(tile.part == 0 && column < left_over,
                         x + tile.start + DEPTH * row_elements + column, LogSum::neutral());
        }
        LogSum total = LogSum::join<LANES>([&](u32 lane) {
            u32 place = column + tile.skew(lane);
            return of_lane[lane][place % vector][place / vector];
        });
        if constexpr (left_over > 0) {
            const f32 term[1] = {last[0]};
            total.add(term);
        }
        if constexpr (CELL_TERMS > 1) {
            of_column[column] = total;
        } else {
            to.write(tile, column, total);
        }
    }
    if constexpr (CELL_TERMS > 1) {
        __syncthreads();
        join_cells(of_column, tile, to);
    }
}

#if SPLIT * PIECES > 1
extern "C" __global__ void __launch_bounds__(reduce_max_threads, 1)
    logsumexp_merge(const LogSum *partial, T *y, i64 outputs) {
    merge_parts<MERGE_LANES, parts>(partial, y, Index(outputs));
}
#endif
