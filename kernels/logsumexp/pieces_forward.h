/* The forward pass over the tiles of logsumexp/pieces.h. A block goes through the steps of its
 * tile. With two STAGES, the copy of one step overlaps the sums of the step before. At the end, the
 * accumulators of each output are combined in shared memory.
 *
 * If there are too few tiles to fill the GPU, SPLIT blocks share the steps of each. A block then
 * writes the LogSumExp of its part as one f32, and a second launch takes those as its terms. */
#ifndef HIPSWEEP_LOGSUMEXP_PIECES_FORWARD_H
#define HIPSWEEP_LOGSUMEXP_PIECES_FORWARD_H

#include "logsumexp/pieces.h"

/* The steps of one block. Equal parts take every SPLIT-th step. If not all blocks are resident at
 * once, parts are TAPERED: they are contiguous and later ones are shorter, which shortens the tail
 * in which the GPU is partly idle. */
struct Part {
    static constexpr Index stride = TAPERED ? 1 : SPLIT;

    Index first, end;

    static HS_DEVICE Index tapered_start(Index part) {
        u64 later = SPLIT - part;
        return steps - Index(later + (steps - SPLIT) * later * later / (u64(SPLIT) * SPLIT));
    }

    static HS_DEVICE Part of_block() {
        Index part = SPLIT > 1 ? blockIdx.y : 0;
        return TAPERED ? Part{tapered_start(part), tapered_start(part + 1)} : Part{part, steps};
    }

    HS_DEVICE Index step(Index iteration) const {
        return first + iteration * stride;
    }
};

HS_DEVICE void add_step(Buffers &buffers, u32 stage, AccumIndex accum, bool is_first,
                        LogSum &total) {
    constexpr int count = BATCH * accum_rows;
    constexpr int batch = div_up<count, div_up<count, 16>>;
#pragma unroll
    for (int first = 0; first < count; first += batch) {
        f32 terms[batch];
#pragma unroll
        for (int i = 0; i < batch; i++) {
            int row = (first + i) % accum_rows;
            u32 buffer =
                stage * step_pieces + AccumIndex::team() * BATCH + (first + i) / accum_rows;
            terms[i] = first + i < count ? Buffers::read_if(buffers.has_term(buffer, accum, row),
                                                            buffers.term(buffer, accum, row))
                                         : LogSum::identity();
        }
        if (first == 0 && is_first) {
            total = LogSum::of(terms);
        } else {
            total.add_lazily(terms);
        }
    }
}

HS_DEVICE void accumulate(const T *x, Index elements, const Tile &tile, LogSum (&totals)[ACCUMS]) {
    __shared__ Buffers buffers;
    const Part part = Part::of_block();
    auto fetch = [&](Index iteration) {
        if (part.step(iteration) < part.end) {
            Copier::of(tile, part.step(iteration)).fetch(x, elements, buffers, iteration % STAGES);
        }
        async_commit();
    };
#pragma unroll
    for (int iteration = 0; iteration < STAGES; iteration++) {
        fetch(iteration);
    }
#pragma unroll 1
    for (Index iteration = 0;; iteration++) {
        async_wait<STAGES - 1>();
        __syncthreads();
#pragma unroll
        for (int i = 0; i < ACCUMS && AccumIndex::in_a_team(); i++) {
            add_step(buffers, iteration % STAGES, AccumIndex::mine(i), iteration == 0, totals[i]);
        }
        if (steps == SPLIT || part.step(iteration + 1) >= part.end) {
            return;
        }
        __syncthreads();
        fetch(iteration + STAGES);
    }
}

struct Destination {
    typedef Conditional<SPLIT == 1, T, f32>::Type Element;

    Element *first;
    u32 outputs;

    HS_DEVICE void write(bool enabled, u32 output, LogSum total) const {
        f32 result = total.result();
        Chunk<Element, 1>::rounded(&result).store_if(enabled && output < outputs, first + output);
    }
};

/* The accumulators that hold a part of one output. */
constexpr u32 output_accums = TEAMS * LANES * FOLD;

HS_DEVICE constexpr u32 lanes_to_combine(u32 accums) {
    if (accums < 8) {
        return 1;
    }
    if (accums < 16) {
        return 4;
    }
    return accums < 64 ? 8 : 32;
}

/* A group of lanes for each output combines its accumulators, through shared memory. */
HS_DEVICE void reduce_block(const LogSum (&mine)[ACCUMS], const Destination &to) {
    constexpr u32 outputs = MATRICES * WIDTH / FOLD;
    constexpr u32 output_lanes = ACCUMS > 1 ? 1 : lanes_to_combine(output_accums);
    static_assert(ACCUMS == 1 || TEAMS == 1, "an accumulator must be stored at its index");
    __shared__ LogSum totals[ACCUMS * THREADS];
#pragma unroll
    for (int i = 0; i < ACCUMS; i++) {
        if (ACCUMS == 1 || AccumIndex::in_a_team()) {
            totals[i * team_threads + threadIdx.x] = mine[i];
        }
    }
    __syncthreads();
#pragma unroll
    for (u32 first = 0; first < outputs; first += THREADS / output_lanes) {
        if (first + threadIdx.x / HS_WAVE * (HS_WAVE / output_lanes) >= outputs) {
            return; /* whole waves leave together, so the shuffles below are safe */
        }
        u32 output = first + threadIdx.x / output_lanes;
        LogSum total = LogSum::merge<div_up<output_accums, output_lanes>>([=](u32 i) {
            u32 source = i * output_lanes + threadIdx.x % output_lanes;
            AccumIndex accum =
                AccumIndex::at(Tile::column_of(output, source % FOLD), source / FOLD % LANES);
            return source < output_accums && output < outputs
                       ? totals[source / (FOLD * LANES) * team_accums + accum.index]
                       : LogSum::empty();
        });
        to.write(threadIdx.x % output_lanes == 0, output, total.reduce_lanes<output_lanes>());
    }
}

/* `results` is y, or this block's row of the parts if SPLIT is above 1. */
HS_DEVICE void reduce_tile(const T *x, Destination::Element *results, Index outputs) {
    const Tile tile = Tile::at_index(blockIdx.x);
    LogSum totals[ACCUMS] = {};
    accumulate(x, outputs * Layout::terms, tile, totals);
    const Destination to = {results + tile.first_output(), tile.columns / FOLD};
    if constexpr (output_accums > 1) {
        reduce_block(totals, to);
    } else {
#pragma unroll
        for (int i = 0; i < ACCUMS; i++) {
            AccumIndex accum = AccumIndex::mine(i);
            to.write(AccumIndex::in_a_team() && !accum.is_idle, accum.column(), totals[i]);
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
    merge_parts<MERGE_LANES, SPLIT, LogSum>(partial, LogSum::identity(), y, Index(outputs));
}
#endif

#endif
