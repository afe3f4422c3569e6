/* Any layout, read through shared memory. A cell is a sheet of `run` rows of `inner` columns, and
 * LINE cells lie side by side. A block takes a tile: WIDTH columns of each of CELLS cells. Their
 * terms lie in contiguous pieces of DEPTH rows, which may start anywhere.
 *
 * In a step, the block copies the aligned vectors that cover TEAMS * BATCH pieces, and each team
 * reads BATCH of them. A thread has SEATS seats, and a seat is every LANES-th row of a column. */
#ifndef HIPSWEEP_LOGSUMEXP_PIECES_H
#define HIPSWEEP_LOGSUMEXP_PIECES_H

#include "common/matrix_copy.h"
#include "logsumexp/logsumexp.h"

/* Where a whole line is too short for a piece, it counts as one row, with FOLD columns an output.
 */
template <Index R0, Index K1, Index R1, Index K2, Index R2, Index K3, Index R3, Index K4>
using Folded = Groups<1, 1, R0, K1, R1, K2, R2, K3 * R3 * K4>;
typedef Choose<FOLD == 1, Layout, Folded<GROUPS>>::Type View;

constexpr u32 vector = 16 / sizeof(T);
typedef Chunk<T, vector> Vector;

/* Copies that line up with the cache's lines are a few per cent faster. */
constexpr u32 line_vectors = 8;
constexpr u32 cache_line = line_vectors * vector;

constexpr Index strips = pieces_of<View::inner, WIDTH>;
constexpr Index line_tiles = pieces_of<LINE, CELLS> * strips;
constexpr Index sheet_pieces = pieces_of<View::run, DEPTH>;
constexpr u32 last_depth = View::run - (sheet_pieces - 1) * DEPTH;
constexpr Index pieces = View::terms / View::run * sheet_pieces;
constexpr u32 step_pieces = TEAMS * BATCH;
constexpr Index steps = pieces_of<pieces, step_pieces>;
constexpr u32 team_seats = CELLS * LANES * WIDTH;
constexpr u32 team_threads = pieces_of<team_seats, SEATS>;
constexpr int seat_rows = pieces_of<DEPTH, LANES>;
constexpr u32 slot_vectors =
    pieces_of<CELLS * DEPTH * WIDTH + cache_line - 1, cache_line> * line_vectors;
static_assert((strips == 1 || CELLS * DEPTH == 1) && (CELLS == 1 || sheet_pieces == 1),
              "a piece must be contiguous");
static_assert(FOLD == 1 || strips == 1, "a tile must have all the columns of an output");

struct Tile {
    Index first_column;
    u32 columns;

    static HS_DEVICE Index count(Index outputs) {
        return outputs / (LINE * View::inner / FOLD) * line_tiles;
    }

    static HS_DEVICE Tile numbered(Index number) {
        Index cell = number % line_tiles / strips * CELLS;
        Index column = number % strips * WIDTH;
        Index rest = strips > 1 ? View::inner - column : (LINE - cell) * WIDTH;
        return {(number / line_tiles * LINE + cell) * View::inner + column,
                rest < CELLS * WIDTH ? u32(rest) : CELLS * WIDTH};
    }

    HS_DEVICE Index first_output() const {
        return first_column / FOLD;
    }

    /* These two count from the start of a tile. */
    static HS_DEVICE u32 output_of(u32 column) {
        constexpr u32 inner = FOLD > 1 ? Layout::inner : 1;
        return column / (FOLD * inner) * inner + column % inner;
    }

    static HS_DEVICE u32 column_of(u32 output, u32 fold) {
        constexpr u32 inner = FOLD > 1 ? Layout::inner : 1;
        return (output / inner * FOLD + fold) * inner + output % inner;
    }
};

struct Seat {
    u32 number; /* in its team; a spare one repeats the last */
    bool is_spare;

    static HS_DEVICE u32 team() {
        return TEAMS > 1 ? threadIdx.x / team_threads : 0;
    }

    static HS_DEVICE bool in_a_team() {
        return THREADS == TEAMS * team_threads || threadIdx.x < TEAMS * team_threads;
    }

    static HS_DEVICE Seat mine(int i) {
        u32 number = i * team_threads + (threadIdx.x - team() * team_threads);
        bool is_spare = (i + 1) * team_threads > team_seats && number >= team_seats;
        return {is_spare ? team_seats - 1 : number, is_spare};
    }

    static HS_DEVICE Seat at(u32 column, u32 lane) {
        return {(column / WIDTH * LANES + lane) * WIDTH + column % WIDTH, false};
    }

    HS_DEVICE u32 cell() const {
        return CELLS > 1 ? number / (LANES * WIDTH) : 0;
    }

    HS_DEVICE u32 lane() const {
        return number / WIDTH % LANES;
    }

    HS_DEVICE u32 column() const {
        return LANES > 1 ? cell() * WIDTH + number % WIDTH : number;
    }

    /* Of its first row, in a piece. */
    HS_DEVICE u32 place() const {
        return number + cell() * u32((DEPTH - LANES) * WIDTH);
    }
};

/* Shared memory for the pieces of STAGES steps. */
struct alignas(128) Slots {
    static constexpr u32 count = STAGES * step_pieces;

    Vector vectors[count][slot_vectors];
    u32 starts[count]; /* of the piece, in bytes from the first slot */
    u32 depths[count];

    /* The constant comes last, where it costs no instruction. */
    HS_DEVICE T *term(u32 slot, Seat seat, int row) {
        u32 top = starts[slot] + seat.place() * u32(sizeof(T));
        return reinterpret_cast<T *>(reinterpret_cast<char *>(vectors) + top) + row * LANES * WIDTH;
    }

    HS_DEVICE bool has_term(u32 slot, Seat seat, int row) const {
        u32 depth = last_depth == DEPTH ? DEPTH : depths[slot];
        return (row + 1) * LANES <= int(last_depth) || row * LANES + seat.lane() < depth;
    }

    static HS_DEVICE f32 read_if(bool exists, const T *place) {
        Chunk<T, 1> term;
        term.words.at[0] = Chunk<T, 1>::Word(repeated_bits<T>(LogSum::neutral()));
        if (exists) {
            term.load(place);
        }
        return term[0];
    }
};

/* One thread's share in moving one piece of a step. */
struct Copier {
    static constexpr u32 peers = THREADS / step_pieces / line_vectors * line_vectors;
    static constexpr int copies = pieces_of<slot_vectors, peers>;
    static constexpr int stride = peers * vector;

    u32 slot, rank;
    Index base;     /* in x, of the slot */
    u32 start, end; /* within the slot */
    u32 depth;
    bool exists;

    static HS_DEVICE Copier of(const Tile &tile, Index step) {
        u32 slot = step_pieces > 1 ? threadIdx.x / peers : 0;
        Index piece = step * step_pieces + slot;
        Index within = piece % sheet_pieces;
        Index term = DEPTH == 1 ? piece : piece / sheet_pieces * View::run + within * DEPTH;
        Index offset = View::of_output(tile.first_column) + View::of_term(term);
        u32 depth = within == sheet_pieces - 1 ? last_depth : DEPTH;
        u32 start = offset % cache_line;
        u32 end = start + depth * tile.columns;
        bool exists = pieces % step_pieces == 0 || piece < pieces;
        return {slot, threadIdx.x % peers, offset - start, start, end, depth, exists};
    }

    static HS_DEVICE bool is_spare() {
        return THREADS > peers * step_pieces && threadIdx.x >= peers * step_pieces;
    }

    /* It has arrived after async_commit, async_wait and a barrier. Past the last piece, a slot gets
     * terms that change no total. */
    HS_DEVICE void fetch(const T *x, Index elements, Slots &slots, u32 stage) const {
        if (is_spare()) {
            return;
        }
        u32 into = stage * step_pieces + slot;
        if (rank == 0) {
            slots.starts[into] = (into * slot_vectors * vector + start) * sizeof(T);
            slots.depths[into] = depth;
        }
        T *to = reinterpret_cast<T *>(slots.vectors[into] + rank);
        if (!exists) {
            Vector nothing;
            nothing.load_if(false, x, LogSum::neutral());
#pragma unroll
            for (int i = 0; i < copies; i++) {
                nothing.put_if(i * peers + rank < slot_vectors, to + i * stride);
            }
            return;
        }
        int rest = int(end - rank * vector);
        if (base + end > elements / vector * vector) { /* the last vector passes the end of x */
            rest -= int(end % vector);
            if (u32 at = end / vector * vector + rank; at < end) {
                reinterpret_cast<T *>(slots.vectors[into])[at] = x[base + at];
            }
        }
        constexpr u32 sector = 2 * vector;
        copy(to, x + (base + rank * vector), rank * vector >= start / sector * sector, rest);
    }

    /* Every stride-th vector that starts within `count` elements, but perhaps not the first. */
    static HS_DEVICE void copy(T *to, const T *from, bool with_first, int count) {
        auto limit = [=](int i) { return i > 0 || with_first ? count : 0; };
#if HS_CUDA && HS_SM >= 80
        /* Given a branch, NVRTC works out both addresses afresh in each. */
#pragma unroll
        for (int i = 0; i < copies; i++) {
            asm volatile("{ .reg .pred p; setp.lt.s32 p, %2, %3;"
                         "@p cp.async.cg.shared.global [%0], [%1], 16; }"
                         :
                         : "r"(shared_address(to) + i * peers * 16), "l"(from + i * stride),
                           "r"(i * stride), "r"(limit(i)));
        }
#else
        Vector held[copies];
#pragma unroll
        for (int i = 0; i < copies; i++) {
            held[i].load_if(i * stride < limit(i), from + i * stride, 0);
        }
#pragma unroll
        for (int i = 0; i < copies; i++) {
            held[i].put_if(i * stride < limit(i), to + i * stride);
        }
#endif
    }

    /* From the first stage, to the piece's place in a tensor that is shaped like x. */
    HS_DEVICE void send(const Slots &slots, T *tensor) const {
        if (is_spare() || !exists) {
            return;
        }
        const T *from = reinterpret_cast<const T *>(slots.vectors[slot]);
        T *to = tensor + base;
        u32 first_whole = (start + vector - 1) / vector * vector;
        u32 past_whole = end / vector * vector;
        u32 mine = rank * vector;
#pragma unroll
        for (int i = 0; i < copies; i++) {
            bool is_whole = (i > 0 || mine >= first_whole) && i * stride < int(past_whole - mine);
            Vector values = {};
            if (is_whole) {
                values.load(from + mine + i * stride);
            }
            values.store_if(is_whole, to + mine + i * stride);
        }
        /* The vectors at its ends are shared with other pieces. */
#pragma unroll
        for (int i = 0; i < pieces_of<2 * vector, peers>; i++) {
            u32 at = start + i * peers + rank;
            at += at >= first_whole && past_whole > first_whole ? past_whole - first_whole : 0;
            if (at < end) {
                to[at] = from[at];
            }
        }
    }
};

#endif
