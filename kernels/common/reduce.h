/* Reductions along contiguous terms, for any `Total`. A Total is a running result with:
 *   neutral()          a term that changes nothing
 *   of(terms)          the Total of an array of terms, or of an array of Totals
 *   add(terms)         takes in a further array of terms
 *   across<Lanes>()    the Total of each group of `Lanes` adjacent lanes, in all of them
 *   result()           the output's value
 * A `Layout` says where terms lie: term t of output o is at of_output(o) + of_term(t). It also has
 * the number of `terms` and the type `Index`. */
#ifndef HIPSWEEP_COMMON_REDUCE_H
#define HIPSWEEP_COMMON_REDUCE_H

#include "common/chunk.h"

constexpr int reduce_max_threads = 1024;

/* The `Parts` blocks of a cluster, which share one output, meet in the first one's shared memory.
 * Returns whether this is that block, whose `total` is then the whole. */
template <int Parts, class Total> HS_DEVICE bool join_cluster(Total &total, bool writes) {
#if HS_CUDA && HS_SM >= 90
    __shared__ Total parts[Parts];
    Total *slot = &parts[blockIdx.y];
    asm("mapa.u64 %0, %0, 0;" : "+l"(slot));
    asm volatile("barrier.cluster.wait;" ::: "memory"); /* the first block has started */
    if (writes) {
        *slot = total;
    }
    asm volatile("barrier.cluster.arrive; barrier.cluster.wait;" ::: "memory");
    total = Total::of(parts);
#endif
    return blockIdx.y == 0;
}

/* Called by every thread, well before join_cluster. */
HS_DEVICE void announce_to_cluster() {
#if HS_CUDA && HS_SM >= 90
    asm volatile("barrier.cluster.arrive.relaxed;");
#endif
}

/* Adds as a tree: the additions overlap, and rounding errors grow with the logarithm. */
template <int Count> HS_DEVICE f32 sum_of(const f32 *terms) {
    if constexpr (Count == 1) {
        return terms[0];
    } else {
        return sum_of<Count / 2>(terms) + sum_of<Count - Count / 2>(terms + Count / 2);
    }
}

template <int Lanes> HS_DEVICE f32 sum_across(f32 value) {
#pragma unroll
    for (int mask = Lanes / 2; mask > 0; mask /= 2) {
        value += wave_shuffle_xor(value, mask);
    }
    return value;
}

/* Over threadIdx.x, in a block that is `Lanes` wide. Past one wave, call it once a kernel. */
template <int Lanes, class Total> HS_DEVICE Total total_across_x(Total mine) {
    if constexpr (Lanes <= HS_WAVE) {
        return mine.template across<Lanes>();
    } else {
        constexpr int waves = Lanes / HS_WAVE;
        __shared__ Total of_wave[reduce_max_threads / Lanes][waves];
        mine = mine.template across<HS_WAVE>();
        if (threadIdx.x % HS_WAVE == 0) {
            of_wave[threadIdx.y][threadIdx.x / HS_WAVE] = mine;
        }
        __syncthreads();
        if constexpr (waves <= 8) {
            return Total::of(of_wave[threadIdx.y]);
        } else {
            return of_wave[threadIdx.y][threadIdx.x % waves].template across<waves>();
        }
    }
}

/* `Lanes` threads share `Rows` outputs, and each has `Loads` vectors of each in flight. With
 * `Parts` above 1, blockIdx.y takes every Parts-th step and writes a Total for merge_parts,
 * unless the parts are `Clustered`. A caller that makes further parts sets `Merged`.
 * `Ragged` rows start anywhere: their ends are read singly, and the aligned middle as vectors. */
template <class Total, class Layout, class Element, int Vector, int Lanes, int Loads, int Rows,
          int Parts, bool Clustered, bool Ragged, bool Merged = (Parts > 1 && !Clustered)>
struct RowReduction {
    typedef typename Layout::Index Index;
    static constexpr Index most_vectors = Layout::terms / Vector;
    static constexpr Index step = Lanes * Loads;
    static constexpr Index steps = pieces_of<most_vectors, step * Parts>;
    static constexpr int end_loads = Ragged ? pieces_of<2 * Vector - 2, Lanes> : 1;

    /* Not ragged rows: beside streamed lines, those of their ends would stay in the cache from call
     * to call, and a cold time would not be cold. */
    static constexpr bool streams = Layout::is_simple && Lanes > 1 && !Ragged;

    const Element *middle;
    Index vectors;
    Chunk<Element, Vector> chunks[Loads];
    Chunk<Element, 1> ends[end_loads];

    HS_DEVICE void start(const Element *x, Index output, Index part) {
        Index offset = Layout::of_output(output);
        Index head = Ragged ? (0 - offset) % Vector : 0;
        middle = x + offset + head;
        vectors = Ragged ? (Layout::terms - head) / Vector : most_vectors;
        load(part * step);
        if constexpr (Ragged) {
#pragma unroll
            for (int i = 0; i < end_loads; i++) {
                Index end = i * Lanes + lane();
                Index term = end < head ? end : end + vectors * Vector;
                ends[i].load_if(part == 0 && term < Layout::terms, x + offset + term,
                                Total::neutral());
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
            const Element *from = Layout::is_simple
                                      ? middle + (first + lane()) * Vector + i * Lanes * Vector
                                      : middle + Layout::of_term(vector * Vector);
            chunks[i].template load_if<streams>(vector < vectors, from, Total::neutral());
        }
    }

    HS_DEVICE void unpack(f32 *terms) const {
#pragma unroll
        for (int i = 0; i < Loads * Vector; i++) {
            terms[i] = chunks[i / Vector][i % Vector];
        }
    }

    HS_DEVICE Total finish(Index part) {
        f32 first[Loads * Vector + (Ragged ? end_loads : 0)];
        unpack(first);
#pragma unroll
        for (int i = 0; i < (Ragged ? end_loads : 0); i++) {
            first[Loads * Vector + i] = ends[i][0];
        }
        Total total = Total::of(first);
#pragma unroll 1
        for (Index i = 1; i < steps; i++) {
            f32 terms[Loads * Vector];
            load((i * Parts + part) * step);
            unpack(terms);
            total.add(terms);
        }
        return total_across_x<Lanes>(total);
    }

    static HS_DEVICE void run(const Element *x, Element *y, Total *partial, Index outputs) {
        static_assert(Rows == 1 || Lanes <= HS_WAVE, "waves meet through shared memory only once");
        if constexpr (Clustered) {
            announce_to_cluster();
        } else if constexpr (Merged) {
            let_next_launch_start();
        }
        Index part = Parts > 1 ? blockIdx.y : 0;
        Index first = Index(blockIdx.x) * blockDim.y * Rows + threadIdx.y;
        RowReduction rows[Rows];
#pragma unroll
        for (int i = 0; i < Rows; i++) {
            /* Spare threads repeat the last row, since shuffles and barriers need them all. */
            Index output = first + i * blockDim.y;
            rows[i].start(x, output < outputs ? output : outputs - 1, part);
        }
#pragma unroll
        for (int i = 0; i < Rows; i++) {
            Index output = first + i * blockDim.y;
            Total total = rows[i].finish(part);
            bool writes = lane() == 0 && output < outputs;
            if constexpr (Clustered) {
                writes &= join_cluster<Parts>(total, writes);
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

/* `Lanes` threads merge the `Parts` parts of each output, always in the same order. A Part is a
 * Total or a term, and `nothing` is one that changes no result. */
template <int Lanes, int Parts, class Total, class Part, class Element, class Index>
HS_DEVICE void merge_parts(const Part *partial, Part nothing, Element *y, Index outputs) {
    constexpr int loads = pieces_of<Parts, Lanes>;
    Index output = Index(blockIdx.x) * blockDim.y + threadIdx.y;
    wait_for_previous_launch();
    Part parts[loads];
#pragma unroll
    for (int i = 0; i < loads; i++) {
        Index part = i * Lanes + threadIdx.x;
        bool exists = part < Parts && output < outputs;
        /* No branch: on AMD, each load would wait for the one before. */
        Part loaded = partial[exists ? part * outputs + output : 0];
        parts[i] = exists ? loaded : nothing;
    }
    Total total = total_across_x<Lanes>(Total::of(parts));
    if (threadIdx.x == 0 && output < outputs) {
        y[output] = convert<Element>(total.result());
    }
}

template <int Lanes, int Parts, class Total, class Element, class Index>
HS_DEVICE void merge_parts(const Total *partial, Element *y, Index outputs) {
    const f32 nothing[1] = {Total::neutral()};
    merge_parts<Lanes, Parts, Total>(partial, Total::of(nothing), y, outputs);
}

#endif
