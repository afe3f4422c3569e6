/* Row reductions, shared by LogSumExp and global pooling. The terms of an output are combined at up
 * to four levels, each used only if the one before leaves too little parallelism:
 *
 *   thread    a few vector loads in flight, summed in registers
 *   wave      shuffles
 *   block     shared memory
 *   grid      each block reduces one part; a second launch merges the parts, or on Hopper the first
 *             block of a cluster does
 *
 * There are no atomics, so results repeat exactly.
 *
 * An `Accumulator` is a running result, with:
 *   identity()              a term that changes no result
 *   of(array)               the accumulator of an array of terms, or of an array of accumulators
 *   add(terms)              takes in a further array of terms
 *   reduce_lanes<Lanes>()   the accumulator of each group of `Lanes` adjacent lanes, in all of them
 *   result()                the output's value
 *
 * A `Layout` says where the terms lie: term t of output o is at output_offset(o) + term_offset(t).
 * It also has the number of `terms`, the type `Index`, and `is_single_run`, which says that the
 * terms of an output are evenly spaced. */
#ifndef HIPSWEEP_COMMON_REDUCE_H
#define HIPSWEEP_COMMON_REDUCE_H

#include "common/chunk.h"

constexpr int reduce_max_threads = 1024;

/* Combines the `Parts` blocks of a cluster, which share one output, in the first block's shared
 * memory. Returns whether this is the first block, whose `total` is then that of the cluster. */
template <int Parts, class Accumulator>
HS_DEVICE bool cluster_reduce(Accumulator &total, bool writes) {
#if HS_CUDA && HS_SM >= 90
    __shared__ Accumulator parts[Parts];
    Accumulator *slot = &parts[blockIdx.y];
    asm("mapa.u64 %0, %0, 0;" : "+l"(slot));
    asm volatile("barrier.cluster.wait;" ::: "memory"); /* the first block has started */
    if (writes) {
        *slot = total;
    }
    asm volatile("barrier.cluster.arrive; barrier.cluster.wait;" ::: "memory");
    total = Accumulator::of(parts);
#endif
    return blockIdx.y == 0;
}

/* A block's shared memory exists only once it has started. Every thread calls this early, so that
 * cluster_reduce need not wait. */
HS_DEVICE void signal_block_started() {
#if HS_CUDA && HS_SM >= 90
    asm volatile("barrier.cluster.arrive.relaxed;");
#endif
}

/* Pairwise summation: the additions overlap, and the rounding error grows only with log(Count). */
template <int Count> HS_DEVICE f32 sum_of(const f32 *terms) {
    if constexpr (Count == 1) {
        return terms[0];
    } else {
        return sum_of<Count / 2>(terms) + sum_of<Count - Count / 2>(terms + Count / 2);
    }
}

template <int Lanes> HS_DEVICE f32 wave_sum(f32 value) {
#pragma unroll
    for (int mask = Lanes / 2; mask > 0; mask /= 2) {
        value += wave_shuffle_xor(value, mask);
    }
    return value;
}

/* Reduces over threadIdx.x, in a block that is `Lanes` wide. If that is more than a wave, a kernel
 * may call this only once, because no barrier protects the shared memory from being reused. */
template <int Lanes, class Accumulator> HS_DEVICE Accumulator block_reduce_x(Accumulator mine) {
    if constexpr (Lanes <= HS_WAVE) {
        return mine.template reduce_lanes<Lanes>();
    } else {
        constexpr int waves = Lanes / HS_WAVE;
        __shared__ Accumulator per_wave[reduce_max_threads / Lanes][waves];
        mine = mine.template reduce_lanes<HS_WAVE>();
        if (threadIdx.x % HS_WAVE == 0) {
            per_wave[threadIdx.y][threadIdx.x / HS_WAVE] = mine;
        }
        __syncthreads();
        if constexpr (waves <= 8) {
            return Accumulator::of(per_wave[threadIdx.y]);
        } else {
            return per_wave[threadIdx.y][threadIdx.x % waves].template reduce_lanes<waves>();
        }
    }
}

/* `Lanes` threads reduce `Rows` rows together, each thread with `Loads` vectors of every row in
 * flight. An `Unaligned` row may start anywhere, so its edges are read one element at a time:
 *
 *   | head | lane 0 | lane 1 | ... | lane 0 | lane 1 | ... | lane 0 | ... | tail |
 *          |<------ load 0 ------->|<------ load 1 ------->|
 *          |<------------------ step 0 ------------------->|<- step 1 ...
 *
 * With `Parts` above 1, the block at blockIdx.y takes every Parts-th step. The parts are combined
 * within a cluster if `Clustered`. With `Merged`, they are written to `partial` for merge_parts. */
template <class Accumulator, class Layout, class Element, int Vector, int Lanes, int Loads,
          int Rows, int Parts, bool Clustered, bool Unaligned, bool Merged>
struct RowReduction {
    typedef typename Layout::Index Index;
    static constexpr Index max_vectors = Layout::terms / Vector;
    static constexpr Index step = Lanes * Loads;
    static constexpr Index steps = div_up<max_vectors, step * Parts>;
    static constexpr int edge_loads = Unaligned ? div_up<2 * Vector - 2, Lanes> : 1;

    /* Unaligned rows are not streamed. If they were, the lines of their edges would outlive the
     * rest in the cache from call to call, and a time with a cold cache would be too good. */
    static constexpr bool streaming = Layout::is_single_run && Lanes > 1 && !Unaligned;

    const Element *middle;
    Index vectors;
    Chunk<Element, Vector> chunks[Loads];
    Chunk<Element, 1> edges[edge_loads];

    HS_DEVICE void start(const Element *x, Index output, Index part) {
        Index offset = Layout::output_offset(output);
        Index head = Unaligned ? (0 - offset) % Vector : 0;
        middle = x + offset + head;
        vectors = Unaligned ? (Layout::terms - head) / Vector : max_vectors;
        load(part * step);
        if constexpr (Unaligned) {
#pragma unroll
            for (int i = 0; i < edge_loads; i++) {
                Index edge = i * Lanes + lane();
                Index term = edge < head ? edge : edge + vectors * Vector;
                edges[i].load_if(part == 0 && term < Layout::terms, x + offset + term,
                                 Accumulator::identity());
            }
        }
    }

    static HS_DEVICE Index lane() {
        return threadIdx.x % Lanes;
    }

    HS_DEVICE void load(Index first) {
#pragma unroll
        for (int i = 0; i < Loads; i++) {
            Index vector = first + lane() + i * Lanes;
            const Element *from = Layout::is_single_run
                                      ? middle + (first + lane()) * Vector + i * Lanes * Vector
                                      : middle + Layout::term_offset(vector * Vector);
            chunks[i].template load_if<streaming>(vector < vectors, from, Accumulator::identity());
        }
    }

    HS_DEVICE void unpack(f32 *terms) const {
#pragma unroll
        for (int i = 0; i < Loads * Vector; i++) {
            terms[i] = chunks[i / Vector][i % Vector];
        }
    }

    HS_DEVICE Accumulator finish(Index part) {
        f32 first[Loads * Vector + (Unaligned ? edge_loads : 0)];
        unpack(first);
#pragma unroll
        for (int i = 0; i < (Unaligned ? edge_loads : 0); i++) {
            first[Loads * Vector + i] = edges[i][0];
        }
        Accumulator total = Accumulator::of(first);
#pragma unroll 1
        for (Index i = 1; i < steps; i++) {
            f32 terms[Loads * Vector];
            load((i * Parts + part) * step);
            unpack(terms);
            total.add(terms);
        }
        return block_reduce_x<Lanes>(total);
    }

    static HS_DEVICE void run(const Element *x, Element *y, Accumulator *partial, Index outputs) {
        static_assert(Rows == 1 || Lanes <= HS_WAVE, "block_reduce_x may be called only once");
        if constexpr (Clustered) {
            signal_block_started();
        } else if constexpr (Merged) {
            let_next_launch_start();
        }
        Index part = Parts > 1 ? blockIdx.y : 0;
        Index first = Index(blockIdx.x) * blockDim.y * Rows + threadIdx.y;
        RowReduction rows[Rows];
#pragma unroll
        for (int i = 0; i < Rows; i++) {
            /* Threads past the end repeat the last row, since shuffles and barriers need them. */
            Index output = first + i * blockDim.y;
            rows[i].start(x, output < outputs ? output : outputs - 1, part);
        }
#pragma unroll
        for (int i = 0; i < Rows; i++) {
            Index output = first + i * blockDim.y;
            Accumulator total = rows[i].finish(part);
            bool writes = lane() == 0 && output < outputs;
            if constexpr (Clustered) {
                writes &= cluster_reduce<Parts>(total, writes);
            }
            if constexpr (!Merged) {
                f32 result = total.result();
                Chunk<Element, 1>::rounded(&result).store_if(writes, y + output);
            } else if (writes) {
                partial[part * outputs + output] = total;
            }
        }
    }
};

/* `Lanes` threads merge the `Parts` parts of each output, always in the same order. A Part is an
 * accumulator or a term, and `identity` is one that changes no result. */
template <int Lanes, int Parts, class Accumulator, class Part, class Element, class Index>
HS_DEVICE void merge_parts(const Part *partial, Part identity, Element *y, Index outputs) {
    constexpr int loads = div_up<Parts, Lanes>;
    Index output = Index(blockIdx.x) * blockDim.y + threadIdx.y;
    wait_for_previous_launch();
    Part parts[loads];
#pragma unroll
    for (int i = 0; i < loads; i++) {
        Index part = i * Lanes + threadIdx.x;
        bool exists = part < Parts && output < outputs;
        /* No branch: on AMD, each load would wait for the one before. */
        Part loaded = partial[exists ? part * outputs + output : 0];
        parts[i] = exists ? loaded : identity;
    }
    Accumulator total = block_reduce_x<Lanes>(Accumulator::of(parts));
    if (threadIdx.x == 0 && output < outputs) {
        y[output] = convert<Element>(total.result());
    }
}

template <int Lanes, int Parts, class Accumulator, class Element, class Index>
HS_DEVICE void merge_parts(const Accumulator *partial, Element *y, Index outputs) {
    const f32 identity[1] = {Accumulator::identity()};
    merge_parts<Lanes, Parts, Accumulator>(partial, Accumulator::of(identity), y, outputs);
}

#endif
