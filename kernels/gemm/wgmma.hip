/* Warp-specialised, persistent GEMM for Hopper, with TMA loads and wgmma.
 *
 * A block computes BM x BN tiles of D, one after another. One producer thread asks the TMA copy
 * engine for slices of A and B, and CONSUMERS warpgroups multiply them straight from shared
 * memory. The two sides meet only at mbarriers, so the loads run up to STAGES steps ahead, even
 * into the next tile:
 *
 *           TMA    +---------+---------+---------+   wgmma                 epilogue
 *    A, B  ----->  | stage 0 | stage 1 |   ...   |  ------>  accumulators  ------->  D
 *        producer  +---------+---------+---------+  consumers
 *
 * The consumers either split each tile between them or, with TURNS, take whole tiles in turn, so
 * that one multiplies while the other runs its epilogue. SWAP exchanges the roles of A and B,
 * because wgmma's rows come in multiples of 64 and its columns in multiples of 8. The ring is
 * Pipeline, in common/matrix_pipeline.h, and the ways to write D are in common/matrix_drain.h.
 *
 * A cluster of CLUSTER_M x CLUSTER_N blocks takes neighbouring tiles. Each block loads part of a
 * slice that they share and multicasts it to the others, which cuts the traffic from L2. With
 * too few tiles to fill the GPU, a cluster also splits K gridDim.y ways, and each of its blocks
 * does one tile. */
#include "common/matrix_drain.h"
#include "problem.h"

constexpr bool splits_k = MOST_SPLITS > 1;
constexpr int sharers = CLUSTER_M * CLUSTER_N;
using Pipe = Pipeline<Either<SWAP, B_MATH, A_MATH>, Either<SWAP, A_MATH, B_MATH>,
                      SWAP ? !TRANS_B : TRANS_A, SWAP ? TRANS_A : !TRANS_B, SWAP ? BN : BM,
                      CONSUMERS, TURNS, STAGES, sharers, CONSUMERS * DRAIN_BYTES>;

/* This block's tiles. A cluster takes the tile groups first, first + step and so on, and the block
 * has tile (part_m, part_n) of each group. */
struct Schedule {
    u32 down, across, band, count;
    u32 first = blockIdx.x / sharers;
    u32 step = gridDim.x / sharers;
    int part_m = blockIdx.x % CLUSTER_M;
    int part_n = blockIdx.x / CLUSTER_M % CLUSTER_N;

    HS_DEVICE u32 consumers_first(const Pipe &pipe) const {
        return first + (TURNS ? pipe.consumer() * step : 0);
    }

    HS_DEVICE u32 consumers_step() const {
        return TURNS ? 2 * step : step;
    }

    HS_DEVICE Corner corner(u32 tile) const {
        u32 batch = tile < down * across ? 0 : tile / (down * across);
        TilePlace place(tile - batch * down * across, down, across, band);
        return {batch, (place.row * CLUSTER_M + part_m) * BM,
                (place.column * CLUSTER_N + part_n) * BN};
    }
};

HS_DEVICE void produce(Pipe &pipe, const Gemm &gemm, const Schedule &schedule, Stretch steps,
                       Corner corner, const TensorMap &map_a, const TensorMap &map_b) {
    constexpr u32 down_ranks = (1U << CLUSTER_M) - 1;
    constexpr u32 across_ranks = ((1U << sharers) - 1) / down_ranks;
    PanelLoader<TRANS_A, BM, CLUSTER_N> a = {map_a, schedule.part_n,
                                             across_ranks << (pipe.first_sharer + schedule.part_m)};
    PanelLoader<!TRANS_B, BN, CLUSTER_M> b = {
        map_b, schedule.part_m, down_ranks << (pipe.first_sharer + schedule.part_n * CLUSTER_M)};
    for (u32 tile = schedule.first; tile < schedule.count;
         tile += schedule.step, corner = schedule.corner(smaller(tile, schedule.count - 1))) {
        int batch_a = gemm.stride_a == 0 ? 0 : int(corner.batch);
        int batch_b = gemm.stride_b == 0 ? 0 : int(corner.batch);
#pragma unroll 1
        for (int step = steps.first; step < steps.end; step++) {
            pipe.fill([&](u32 rows, u32 columns, u32 barrier) {
                int place = step * Pipe::depth;
                a.load(SWAP ? columns : rows, int(corner.row), place, batch_a, barrier);
                b.load(SWAP ? rows : columns, int(corner.column), place, batch_b, barrier);
            });
        }
    }
}

/* Brings the tile of C into L2. The epilogue reads it in small parts, and would otherwise wait for
 * memory for each. */
HS_DEVICE void prefetch_c(const Epilogue &epilogue) {
    constexpr u32 line = 128 / sizeof(C_TYPE);
    constexpr u32 lines = divide_up(BM, line);
    constexpr u32 threads = Pipe::tile_consumers * warpgroup_threads;
    for (u32 item = threadIdx.x % threads; HAS_C && item < lines * BN; item += threads) {
        asm volatile(
            "prefetch.global.L2 [%0];" ::"l"(epilogue.c_at(item % lines * line, item / lines)));
    }
}

/* The consumers' loop where TMA cannot write D, so the threads store it themselves. */
HS_DEVICE void consume(Pipe &pipe, const Gemm &gemm, const Schedule &schedule, int steps) {
    for (u32 tile = schedule.consumers_first(pipe); tile < schedule.count;
         tile += schedule.consumers_step()) {
        Epilogue epilogue = {gemm, schedule.corner(tile)};
        Pipe::Sums sums;
        pipe.multiply(sums, steps, tile != schedule.first, tile + schedule.step < schedule.count);
        prefetch_c(epilogue);
        if constexpr (splits_k) {
            ClusterSplit split = {int(blockIdx.y), int(gridDim.y), int(blockIdx.x % sharers),
                                  sharers};
            drain_split<SWAP, MOST_SPLITS>(pipe, sums, larger(0, smaller(epilogue.columns, BN)),
                                           split, epilogue);
            break;
        } else {
            VectorDrain<SWAP>().drain(pipe, sums, epilogue);
        }
    }
}

#if TENSOR_STORE
/* The consumers' loop where TMA writes D. The matrix cores idle only while a tile's accumulators
 * are converted. Storing the results and computing the next tile's position overlap with wgmma. */
HS_DEVICE void consume(Pipe &pipe, const Gemm &gemm, const Schedule &schedule, int steps,
                       const TensorMap &map_d) {
    if (threadIdx.x == 0) {
        tensor_prefetch(map_d);
    }
    TensorDrain<SWAP, D_TYPE, DRAIN_BYTES, HELD_REGISTERS> drain;
    Corner corner = {};
    auto store = [&](u32 chunk, int row, int column) {
        tensor_store(map_d, chunk, int(corner.row) + row, int(corner.column) + column,
                     int(corner.batch));
    };
    for (u32 tile = schedule.consumers_first(pipe); tile < schedule.count;
         tile += schedule.consumers_step()) {
        auto move_on = [&] {
            drain.flush(pipe, store);
            asm volatile("" : "+r"(tile)); /* keeps corner() from moving before the main loop */
            corner = schedule.corner(tile);
            prefetch_c({gemm, corner});
        };
        Pipe::Sums sums;
        pipe.multiply(
            sums, steps, tile != schedule.first, tile + schedule.step < schedule.count,
            [&](int step) { step == steps - 1 ? move_on() : drain.proceed(pipe, store); });
        if (steps == 1) {
            move_on();
        }
        Epilogue epilogue = {gemm, corner};
        drain.drain(
            pipe, sums,
            [&](int row, int column, Sum sum) { return epilogue.finish(row, column, sum); }, store);
    }
    drain.flush(pipe, store);
    drain.close();
}
#endif

extern "C" __global__ void __launch_bounds__(Pipe::threads, RESIDENT)
    gemm_wgmma(const __grid_constant__ TensorMap map_a, const __grid_constant__ TensorMap map_b,
               const __grid_constant__ TensorMap map_d, GEMM_PARAMETERS, int band) {
    if (threadIdx.x == Pipe::consumer_threads) {
        tensor_prefetch(map_a);
        tensor_prefetch(map_b);
    }
    Pipe pipe;
    pipe.open();
    Gemm gemm = GEMM_FROM_PARAMETERS;
    u32 down = divide_up(u32(m), BM * CLUSTER_M);
    u32 across = divide_up(u32(n), BN * CLUSTER_N);
    Schedule schedule = {down, across, u32(band), down * across * u32(batch)};
    Stretch steps(divide_up(int(k), Pipe::depth), splits_k ? blockIdx.y : 0,
                  splits_k ? gridDim.y : 1);
    pipe.first_sharer = splits_k ? blockIdx.y * sharers : 0;
    Corner opening = schedule.corner(schedule.first);
    asm volatile("" : "+l"(opening.row), "+l"(opening.column)); /* computed during barrier set-up */
    pipe.run([&] { produce(pipe, gemm, schedule, steps, opening, map_a, map_b); },
             [&] {
#if TENSOR_STORE
                 consume(pipe, gemm, schedule, steps.end - steps.first, map_d);
#else
                 consume(pipe, gemm, schedule, steps.end - steps.first);
#endif
             });
}
