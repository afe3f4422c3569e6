/* Any layout, read through shared memory. Odd rows cannot be loaded into registers as aligned
 * vectors, so this kernel separates loading from computing. A block copies contiguous pieces of x
 * to shared memory in whole cache lines, wherever their rows start. Its threads then read single
 * elements there, where alignment does not matter.
 *
 * x is seen as matrices of `run` rows by `inner` columns, and a column belongs to one output.
 * ADJACENT_MATRICES with different outputs follow each other in memory. If outer dims are reduced
 * too, further matrices of the same outputs lie elsewhere. A block takes a tile of outputs: WIDTH
 * columns in each of MATRICES matrices. A piece is a contiguous range of the tile's elements. With
 * each element shown as the number of its piece:
 *
 *   small matrices:       tall matrices:        wide matrices:
 *   several whole ones    PIECE_ROWS rows       part of one row
 *   +---+ +---+ +---+     +-------+             +-------+-------+-------+
 *   |000| |000| |000|     |0000000|             |       |0000000|       |
 *   |000| |000| |000|     |0000000|             |       |1111111|       |
 *   +---+ +---+ +---+     |1111111|             |       |2222222|       |
 *                         |1111111|             +-------+-------+-------+
 *                         +-------+                     |<WIDTH>|
 *
 * In a step, the block copies TEAMS * BATCH pieces, each to a buffer of its own, and each team of
 * threads reads BATCH of them. A thread keeps ACCUMS accumulators. Each reduces one column, over
 * rows r, r + LANES, r + 2 LANES and so on of a piece. */
#ifndef HIPSWEEP_LOGSUMEXP_PIECES_H
#define HIPSWEEP_LOGSUMEXP_PIECES_H

#include "common/matrix_copy.h"
#include "logsumexp/logsumexp.h"

/* If all the adjacent matrices together are too short for a piece, they are folded into one row of
 * a matrix over the next reduced group. Each output then has FOLD columns in that row. */
template <Index R0, Index K1, Index R1, Index K2, Index R2, Index K3, Index R3, Index K4>
using Folded = Groups<1, 1, R0, K1, R1, K2, R2, K3 * R3 * K4>;
typedef Conditional<FOLD == 1, Layout, Folded<GROUPS>>::Type View;

constexpr u32 vector = 16 / sizeof(T);
typedef Chunk<T, vector> Vector;

/* Buffers are aligned as cache lines are, which makes the copies a few per cent faster. */
constexpr u32 line_vectors = 8;
constexpr u32 cache_line = line_vectors * vector;

constexpr Index strips = div_up<View::inner, WIDTH>;
constexpr Index adjacent_tiles = div_up<ADJACENT_MATRICES, MATRICES> * strips;
constexpr Index matrix_pieces = div_up<View::run, PIECE_ROWS>;
constexpr u32 last_piece_rows = View::run - (matrix_pieces - 1) * PIECE_ROWS;
constexpr Index pieces = View::terms / View::run * matrix_pieces;
constexpr u32 step_pieces = TEAMS * BATCH;
constexpr Index steps = div_up<pieces, step_pieces>;
constexpr u32 team_accums = MATRICES * LANES * WIDTH;
constexpr u32 team_threads = div_up<team_accums, ACCUMS>;
constexpr int accum_rows = div_up<PIECE_ROWS, LANES>;
constexpr u32 buffer_vectors =
    div_up<MATRICES * PIECE_ROWS * WIDTH + cache_line - 1, cache_line> * line_vectors;
static_assert((strips == 1 || MATRICES * PIECE_ROWS == 1) && (MATRICES == 1 || matrix_pieces == 1),
              "a piece must be contiguous");
static_assert(FOLD == 1 || strips == 1, "a tile must have all the columns of an output");

/* The columns of one block, numbered through all the matrices with different outputs. */
struct Tile {
    Index first_column;
    u32 columns;

    static HS_DEVICE Index count(Index outputs) {
        return outputs / (ADJACENT_MATRICES * View::inner / FOLD) * adjacent_tiles;
    }

    static HS_DEVICE Tile at_index(Index index) {
        Index matrix = index % adjacent_tiles / strips * MATRICES;
        Index column = index % strips * WIDTH;
        Index rest = strips > 1 ? View::inner - column : (ADJACENT_MATRICES - matrix) * WIDTH;
        return {(index / adjacent_tiles * ADJACENT_MATRICES + matrix) * View::inner + column,
                rest < MATRICES * WIDTH ? u32(rest) : MATRICES * WIDTH};
    }

    HS_DEVICE Index first_output() const {
        return first_column / FOLD;
    }

    /* These two count columns and outputs from the start of the tile. */
    static HS_DEVICE u32 output_of(u32 column) {
        constexpr u32 inner = FOLD > 1 ? Layout::inner : 1;
        return column / (FOLD * inner) * inner + column % inner;
    }

    static HS_DEVICE u32 column_of(u32 output, u32 fold) {
        constexpr u32 inner = FOLD > 1 ? Layout::inner : 1;
        return (output / inner * FOLD + fold) * inner + output % inner;
    }
};

/* One accumulator of a team. They are numbered by matrix, then lane, then column, so that adjacent
 * threads read adjacent elements. */
struct AccumIndex {
    u32 index; /* an idle accumulator repeats the last one */
    bool is_idle;

    static HS_DEVICE u32 team() {
        return TEAMS > 1 ? threadIdx.x / team_threads : 0;
    }

    static HS_DEVICE bool in_a_team() {
        return THREADS == TEAMS * team_threads || threadIdx.x < TEAMS * team_threads;
    }

    static HS_DEVICE AccumIndex mine(int i) {
        u32 index = i * team_threads + (threadIdx.x - team() * team_threads);
        bool is_idle = (i + 1) * team_threads > team_accums && index >= team_accums;
        return {is_idle ? team_accums - 1 : index, is_idle};
    }

    static HS_DEVICE AccumIndex at(u32 column, u32 lane) {
        return {(column / WIDTH * LANES + lane) * WIDTH + column % WIDTH, false};
    }

    HS_DEVICE u32 matrix() const {
        return MATRICES > 1 ? index / (LANES * WIDTH) : 0;
    }

    HS_DEVICE u32 lane() const {
        return index / WIDTH % LANES;
    }

    HS_DEVICE u32 column() const {
        return LANES > 1 ? matrix() * WIDTH + index % WIDTH : index;
    }

    /* Of its first term, from the start of a piece. */
    HS_DEVICE u32 offset() const {
        return index + matrix() * u32((PIECE_ROWS - LANES) * WIDTH);
    }
};

/* Shared memory for the pieces of STAGES steps. */
struct alignas(128) Buffers {
    static constexpr u32 count = STAGES * step_pieces;

    Vector vectors[count][buffer_vectors];
    u32 starts[count]; /* of the piece, in bytes from the first buffer */
    u32 row_counts[count];

    /* The row's offset is a constant. Added last, it becomes the load's immediate operand. */
    HS_DEVICE T *term(u32 buffer, AccumIndex accum, int row) {
        u32 top = starts[buffer] + accum.offset() * u32(sizeof(T));
        return reinterpret_cast<T *>(reinterpret_cast<char *>(vectors) + top) + row * LANES * WIDTH;
    }

    HS_DEVICE bool has_term(u32 buffer, AccumIndex accum, int row) const {
        u32 rows = last_piece_rows == PIECE_ROWS ? PIECE_ROWS : row_counts[buffer];
        return (row + 1) * LANES <= int(last_piece_rows) || row * LANES + accum.lane() < rows;
    }

    static HS_DEVICE f32 read_if(bool exists, const T *address) {
        Chunk<T, 1> term;
        term.words.at[0] = Chunk<T, 1>::Word(repeated_bits<T>(LogSum::identity()));
        if (exists) {
            term.load(address);
        }
        return term[0];
    }
};

/* One thread's part in copying a piece. `piece_threads` threads copy each piece of a step. */
struct Copier {
    static constexpr u32 piece_threads = THREADS / step_pieces / line_vectors * line_vectors;
    static constexpr int copies = div_up<buffer_vectors, piece_threads>;
    static constexpr int stride = piece_threads * vector;

    u32 buffer, lane;
    Index base;     /* the offset in x of the cache line where the piece starts */
    u32 start, end; /* of the piece, from `base` */
    u32 rows;
    bool exists;

    static HS_DEVICE Copier of(const Tile &tile, Index step) {
        u32 buffer = step_pieces > 1 ? threadIdx.x / piece_threads : 0;
        Index piece = step * step_pieces + buffer;
        Index within = piece % matrix_pieces;
        Index term =
            PIECE_ROWS == 1 ? piece : piece / matrix_pieces * View::run + within * PIECE_ROWS;
        Index offset = View::output_offset(tile.first_column) + View::term_offset(term);
        u32 rows = within == matrix_pieces - 1 ? last_piece_rows : PIECE_ROWS;
        u32 start = offset % cache_line;
        u32 end = start + rows * tile.columns;
        bool exists = pieces % step_pieces == 0 || piece < pieces;
        return {buffer, threadIdx.x % piece_threads, offset - start, start, end, rows, exists};
    }

    static HS_DEVICE bool is_idle() {
        return THREADS > piece_threads * step_pieces && threadIdx.x >= piece_threads * step_pieces;
    }

    /* Starts the copy, which is complete after async_commit, async_wait and a barrier. A buffer
     * past the last piece is filled with terms that change no result. */
    HS_DEVICE void fetch(const T *x, Index elements, Buffers &buffers, u32 stage) const {
        if (is_idle()) {
            return;
        }
        u32 into = stage * step_pieces + buffer;
        if (lane == 0) {
            buffers.starts[into] = (into * buffer_vectors * vector + start) * sizeof(T);
            buffers.row_counts[into] = rows;
        }
        T *to = reinterpret_cast<T *>(buffers.vectors[into] + lane);
        if (!exists) {
            Vector padding;
            padding.load_if(false, x, LogSum::identity());
#pragma unroll
            for (int i = 0; i < copies; i++) {
                padding.store_generic_if(i * piece_threads + lane < buffer_vectors,
                                         to + i * stride);
            }
            return;
        }
        int rest = int(end - lane * vector);
        if (base + end > elements / vector * vector) { /* the last vector passes the end of x */
            rest -= int(end % vector);
            if (u32 at = end / vector * vector + lane; at < end) {
                reinterpret_cast<T *>(buffers.vectors[into])[at] = x[base + at];
            }
        }
        constexpr u32 sector = 2 * vector;
        copy(to, x + (base + lane * vector), lane * vector >= start / sector * sector, rest);
    }

    /* Copies the vectors, `stride` elements apart, that start within `count` elements. The first
     * may lie wholly before the piece, and is then left out. */
    static HS_DEVICE void copy(T *to, const T *from, bool with_first, int count) {
        auto limit = [=](int i) { return i > 0 || with_first ? count : 0; };
#if HS_CUDA && HS_SM >= 80
        /* Predicated in PTX, because NVRTC would compute both addresses again in each branch. */
#pragma unroll
        for (int i = 0; i < copies; i++) {
            asm volatile("{ .reg .pred p; setp.lt.s32 p, %2, %3;"
                         "@p cp.async.cg.shared.global [%0], [%1], 16; }"
                         :
                         : "r"(shared_address(to) + i * piece_threads * 16), "l"(from + i * stride),
                           "r"(i * stride), "r"(limit(i)));
        }
#else
        Vector loaded[copies];
#pragma unroll
        for (int i = 0; i < copies; i++) {
            loaded[i].load_if(i * stride < limit(i), from + i * stride, 0);
        }
#pragma unroll
        for (int i = 0; i < copies; i++) {
            loaded[i].store_generic_if(i * stride < limit(i), to + i * stride);
        }
#endif
    }

    /* Copies the piece from the first stage to its place in a tensor that is shaped like x. */
    HS_DEVICE void write_back(const Buffers &buffers, T *tensor) const {
        if (is_idle() || !exists) {
            return;
        }
        const T *from = reinterpret_cast<const T *>(buffers.vectors[buffer]);
        T *to = tensor + base;
        u32 first_whole = (start + vector - 1) / vector * vector;
        u32 past_whole = end / vector * vector;
        u32 mine = lane * vector;
#pragma unroll
        for (int i = 0; i < copies; i++) {
            bool is_whole = (i > 0 || mine >= first_whole) && i * stride < int(past_whole - mine);
            Vector values = {};
            if (is_whole) {
                values.load(from + mine + i * stride);
            }
            values.store_if(is_whole, to + mine + i * stride);
        }
        /* The first and last vectors are shared with other pieces, so they go by elements. */
#pragma unroll
        for (int i = 0; i < div_up<2 * vector, piece_threads>; i++) {
            u32 at = start + i * piece_threads + lane;
            at += at >= first_whole && past_whole > first_whole ? past_whole - first_whole : 0;
            if (at < end) {
                to[at] = from[at];
            }
        }
    }
};

#endif
