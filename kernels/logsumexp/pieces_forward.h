/* Forward over logsumexp/pieces.h. SPLIT blocks share the steps of a tile. Each leaves the result
 * of its part, half the size of a LogSum, and the merge takes those as terms. */
#ifndef HIPSWEEP_LOGSUMEXP_PIECES_FORWARD_H
#define HIPSWEEP_LOGSUMEXP_PIECES_FORWARD_H

#include "logsumexp/pieces.h"

/* A block's steps. Where blocks run in several rounds, parts are TAPERED: later ones are shorter,
 * so the last round is over soon. */
struct Part {
    static constexpr Index hop = TAPERED ? 1 : SPLIT;

    Index first, past;

    static HS_DEVICE Index tapered_start(Index part) {
        u64 later = SPLIT - part;
        return steps - Index(later + (steps - SPLIT) * later * later / (u64(SPLIT) * SPLIT));
    }

    static HS_DEVICE Part of_block() {
        Index part = SPLIT > 1 ? blockIdx.y : 0;
        return TAPERED ? Part{tapered_start(part), tapered_start(part + 1)} : Part{part, steps};
    }

    HS_DEVICE Index step(Index turn) const {
        return first + turn * hop;
    }
};

HS_DEVICE void add_step(Slots &slots, u32 stage, Seat seat, bool is_first, LogSum &total) {
    constexpr int count = BATCH * seat_rows;
    constexpr int few = pieces_of<count, pieces_of<count, 16>>;
#pragma unroll
    for (int first = 0; first < count; first += few) {
        f32 terms[few];
#pragma unroll
        for (int i = 0; i < few; i++) {
            int row = (first + i) % seat_rows;
            u32 slot = stage * step_pieces + Seat::team() * BATCH + (first + i) / seat_rows;
            terms[i] = first + i < count ? Slots::read_if(slots.has_term(slot, seat, row),
                                                          slots.term(slot, seat, row))
                                         : LogSum::neutral();
        }
        if (first == 0 && is_first) {
            total = LogSum::of(terms);
        } else {
            total.add_near(terms);
        }
    }
}

HS_DEVICE void walk(const T *x, Index elements, const Tile &tile, LogSum (&totals)[SEATS]) {
    __shared__ Slots slots;
    const Part part = Part::of_block();
    auto fetch = [&](Index turn) {
        if (part.step(turn) < part.past) {
            Copier::of(tile, part.step(turn)).fetch(x, elements, slots, turn % STAGES);
        }
        async_commit();
    };
#pragma unroll
    for (int turn = 0; turn < STAGES; turn++) {
        fetch(turn);
    }
#pragma unroll 1
    for (Index turn = 0;; turn++) {
        async_wait<STAGES - 1>();
        __syncthreads();
#pragma unroll
        for (int i = 0; i < SEATS && Seat::in_a_team(); i++) {
            add_step(slots, turn % STAGES, Seat::mine(i), turn == 0, totals[i]);
        }
        if (steps == SPLIT || part.step(turn + 1) >= part.past) {
            return;
        }
        __syncthreads();
        fetch(turn + STAGES);
    }
}

struct Destination {
    typedef Choose<SPLIT == 1, T, f32>::Type Element;

    Element *first;
    u32 outputs;

    HS_DEVICE void write(bool wanted, u32 output, LogSum total) const {
        f32 result = total.result();
        Chunk<Element, 1>::rounded(&result).store_if(wanted && output < outputs, first + output);
    }
};

constexpr u32 sharers = TEAMS * LANES * FOLD;

/* A group of lanes for each output joins the totals of its seats. */
HS_DEVICE void join_seats(const LogSum (&mine)[SEATS], const Destination &to) {
    constexpr u32 outputs = CELLS * WIDTH / FOLD;
    constexpr u32 joiners = SEATS > 1 || sharers < 8 ? 1 : sharers < 16 ? 4 : sharers < 64 ? 8 : 32;
    static_assert(SEATS == 1 || TEAMS == 1, "a seat's total must lie at its number");
    __shared__ LogSum totals[SEATS * THREADS];
#pragma unroll
    for (int i = 0; i < SEATS; i++) {
        if (SEATS == 1 || Seat::in_a_team()) {
            totals[i * team_threads + threadIdx.x] = mine[i];
        }
    }
    __syncthreads();
#pragma unroll
    for (u32 first = 0; first < outputs; first += THREADS / joiners) {
        if (first + threadIdx.x / HS_WAVE * (HS_WAVE / joiners) >= outputs) {
            return; /* whole waves only */
        }
        u32 output = first + threadIdx.x / joiners;
        LogSum total = LogSum::join<pieces_of<sharers, joiners>>([=](u32 i) {
            u32 sharer = i * joiners + threadIdx.x % joiners;
            Seat seat = Seat::at(Tile::column_of(output, sharer % FOLD), sharer / FOLD % LANES);
            return sharer < sharers && output < outputs
                       ? totals[sharer / (FOLD * LANES) * team_seats + seat.number]
                       : LogSum::empty();
        });
        to.write(threadIdx.x % joiners == 0, output, total.across<joiners>());
    }
}

/* `results` is y, or with a SPLIT, the parts. */
HS_DEVICE void reduce_tile(const T *x, Destination::Element *results, Index outputs) {
    const Tile tile = Tile::numbered(blockIdx.x);
    LogSum totals[SEATS] = {};
    walk(x, outputs * Layout::terms, tile, totals);
    const Destination to = {results + tile.first_output(), tile.columns / FOLD};
    if constexpr (sharers > 1) {
        join_seats(totals, to);
    } else {
#pragma unroll
        for (int i = 0; i < SEATS; i++) {
            Seat seat = Seat::mine(i);
            to.write(Seat::in_a_team() && !seat.is_spare, seat.column(), totals[i]);
        }
    }
}

#if SPLIT == 1
extern "C" __global__ void __launch_bounds__(THREADS)
    logsumexp_pieces(const T *__restrict__ x, T *__restrict__ y, i64 outputs) {
    reduce_tile(x, y, Index(outputs));
}
#else
extern "C" __global__ void __launch_bounds__(THREADS)
    logsumexp_piece_parts(const T *__restrict__ x, f32 *partial, i64 outputs) {
    let_next_launch_start();
    reduce_tile(x, partial + blockIdx.y * Index(outputs), Index(outputs));
}

extern "C" __global__ void __launch_bounds__(reduce_max_threads, 1)
    logsumexp_merge(const f32 *partial, T *y, i64 outputs) {
    merge_parts<MERGE_LANES, SPLIT, LogSum>(partial, LogSum::neutral(), y, Index(outputs));
}
#endif

#endif
