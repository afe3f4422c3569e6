// Forward, where the last two groups make narrow sheets that are not aligned. The sheets of a slab,
// which share its outputs, may lie anywhere. They are cut into pieces of DEPTH rows.
//
// A block takes SLABS slabs. In each step it copies the aligned vectors that cover LANES * BATCH
// pieces of each to shared memory, and a thread reads one column of BATCH pieces there.
#include "logsumexp/logsumexp.h"

constexpr u32 vector = 16 / sizeof(T);
constexpr u32 inner = Layout::inner;
constexpr Index sheet_pieces = pieces_of<Layout::run, DEPTH>;
constexpr u32 last_depth = Layout::run - (sheet_pieces - 1) * DEPTH;
constexpr Index slab_pieces = Layout::terms / Layout::run * sheet_pieces;
constexpr u32 step_pieces = LANES * BATCH;
constexpr Index steps = pieces_of<slab_pieces, step_pieces>;
constexpr u32 slot_vectors = pieces_of<DEPTH * inner + vector - 1, vector>;
constexpr u32 stage_vectors = SLABS * step_pieces * slot_vectors;
constexpr int loads = pieces_of<stage_vectors, THREADS>;
typedef Chunk<T, vector> Vector;

struct Piece {
    Index offset;
    bool is_last; // of its sheet

    static HS_DEVICE Piece of(Index slab, Index index) {
        Index within = index % sheet_pieces;
        Index sheet =
            Layout::OfSheets::of_output(slab) + Layout::OfSheets::of_term(index / sheet_pieces);
        return {sheet * (Layout::run * inner) + within * (DEPTH * inner),
                within == sheet_pieces - 1};
    }
};

// One thread's vectors of a step, on their way. Those that cover no piece change no total.
struct Shipment {
    Vector vectors[loads];

    template <bool NearEnd> HS_DEVICE void ask(const T *x, Index slabs, Index step) {
#pragma unroll
        for (int i = 0; i < loads; i++) {
            u32 at = i * THREADS + threadIdx.x;
            u32 slot = at / slot_vectors;
            u32 within = at % slot_vectors * vector;
            Index slab = Index(blockIdx.x) * SLABS + (SLABS > 1 ? slot / step_pieces : 0);
            Index index = step * step_pieces + slot % step_pieces;
            Piece piece = Piece::of(slab, index);
            u32 skew = piece.offset % vector;
            // Without short cuts, which would each be a branch.
            bool exists = (at < stage_vectors) & (slab < slabs) & (index < slab_pieces);
            bool wanted = exists & (within < skew + (piece.is_last ? last_depth : DEPTH) * inner);
            Index from = piece.offset - skew + within;
            if constexpr (NearEnd) {
                vectors[i].load_before(slabs * (inner * Layout::terms), wanted, x, from,
                                       LogSum::neutral());
            } else {
                vectors[i].load_if(wanted, x + from, LogSum::neutral());
            }
        }
    }

    HS_DEVICE void ask(const T *x, Index slabs, Index step) {
        // The vector that x ends in may cover the last two pieces.
        if (step + 2 >= steps && blockIdx.x == gridDim.x - 1) {
            ask<true>(x, slabs, step);
        } else {
            ask<false>(x, slabs, step);
        }
    }

    HS_DEVICE void put(Vector *stage) const {
#pragma unroll
        for (int i = 0; i < loads; i++) {
            u32 at = i * THREADS + threadIdx.x;
            vectors[i].put_if(at < stage_vectors, reinterpret_cast<T *>(stage + at));
        }
    }
};

HS_DEVICE void add_step(const Vector *stage, Index step, LogSum &total) {
    constexpr int count = BATCH * DEPTH;
    constexpr int few = pieces_of<count, pieces_of<count, 16>>;
    // Past a short piece, only the rows that its last vector reaches hold other values.
    constexpr int spoilt_depth = last_depth + pieces_of<vector - 1, inner>;
    u32 lane = threadIdx.x / inner % LANES;
    u32 slab = SLABS > 1 ? threadIdx.x / (inner * LANES) : 0;
#pragma unroll
    for (int first = 0; first < count; first += few) {
        f32 terms[few];
#pragma unroll
        for (int i = 0; i < few; i++) {
            int row = (first + i) % DEPTH;
            u32 slot = (first + i) / DEPTH * LANES + lane;
            Piece piece = Piece::of(Index(blockIdx.x) * SLABS + slab, step * step_pieces + slot);
            const T *top =
                reinterpret_cast<const T *>(stage + (slab * step_pieces + slot) * slot_vectors) +
                u32(piece.offset % vector) + threadIdx.x % inner;
            terms[i] = LogSum::neutral();
            if (first + i < count) {
                Chunk<T, 1> term;
                term.load(top + row * inner);
                bool is_spoilt = row >= int(last_depth) && row < spoilt_depth && piece.is_last;
                terms[i] = is_spoilt ? terms[i] : term[0];
            }
        }
        if (first == 0 && step < SPLIT) {
            total = LogSum::of(terms);
        } else {
            total.add_near(terms);
        }
    }
}

extern "C" __global__ void __launch_bounds__(THREADS)
    logsumexp_sheets(const T *__restrict__ x, T *__restrict__ y, LogSum *partial, i64 outputs) {
    constexpr u32 readers = SLABS * LANES * inner;
    __shared__ Vector stage[stage_vectors];
    __shared__ LogSum totals[LANES > 1 ? THREADS : 1];
    if constexpr (SPLIT > 1) {
        let_next_launch_start();
    }
    Index slabs = Index(outputs) / inner;
    Index part = SPLIT > 1 ? blockIdx.y : 0;
    LogSum total = LogSum::empty();
    Shipment next;
    next.ask(x, slabs, part);
#pragma unroll 1
    for (Index step = part; step < steps; step += SPLIT) {
        next.put(stage);
        __syncthreads();
        bool has_more = steps > SPLIT && step + SPLIT < steps;
        if (has_more) {
            next.ask(x, slabs, step + SPLIT);
        }
        if (threadIdx.x < readers) {
            add_step(stage, step, total);
        }
        if (has_more) {
            __syncthreads();
        }
    }

    if constexpr (LANES > 1) {
        totals[threadIdx.x] = total;
        __syncthreads();
    }
    Index output = Index(blockIdx.x) * (SLABS * inner) + threadIdx.x;
    if (threadIdx.x >= SLABS * inner || output >= Index(outputs)) {
        return;
    }
    if constexpr (LANES > 1) {
        const LogSum *mine = totals + threadIdx.x / inner * (LANES * inner) + threadIdx.x % inner;
        total = LogSum::join<LANES>([=](u32 lane) { return mine[lane * inner]; });
    }
    if constexpr (SPLIT > 1) {
        partial[part * Index(outputs) + output] = total;
    } else {
        y[output] = convert<T>(total.result());
    }
}

#if SPLIT > 1
extern "C" __global__ void __launch_bounds__(reduce_max_threads, 1)
    logsumexp_merge(const LogSum *partial, T *y, i64 outputs) {
    merge_parts<MERGE_LANES, SPLIT>(partial, y, Index(outputs));
}
#endif
