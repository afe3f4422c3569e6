/* Hopper: a persistent grid of clusters, each CLUSTER_M x CLUSTER_N tiles that share their loads.
 * Where the tiles are too few for that, a cluster is also gridDim.y splits of K, and does one. */
#include "common/matrix_drain.h"
#include "problem.h"

constexpr int sharers = CLUSTER_M * CLUSTER_N;
using Pipe = Pipeline<Either<SWAP, B_MATH, A_MATH>, Either<SWAP, A_MATH, B_MATH>,
                      SWAP ? !TRANS_B : TRANS_A, SWAP ? TRANS_A : !TRANS_B, SWAP ? BN : BM,
                      CONSUMERS, TURNS, STAGES, sharers, CONSUMERS * DRAIN_BYTES>;

/* The tiles of this block, which are numbered by cluster. */
struct Schedule {
    u32 down, across, band, count;
    u32 first = blockIdx.x / sharers;
    u32 step = gridDim.x / sharers;
    int part_m = blockIdx.x % CLUSTER_M;
    int part_n = blockIdx.x / CLUSTER_M % CLUSTER_N;

    HS_DEVICE Corner corner(u32 tile) const {
        u32 batch = tile / (down * across);
        TilePlace place(tile - batch * down * across, down, across, band);
        return {batch, (place.row * CLUSTER_M + part_m) * BM,
                (place.column * CLUSTER_N + part_n) * BN};
    }
};

HS_DEVICE void produce(Pipe &pipe, const Gemm &gemm, const Schedule &schedule, Stretch steps,
                       const TensorMap &map_a, const TensorMap &map_b) {
    constexpr u32 down_ranks = (1U << CLUSTER_M) - 1;
    constexpr u32 across_ranks = ((1U << sharers) - 1) / down_ranks;
    PanelLoader<TRANS_A, BM, CLUSTER_N> a = {map_a, schedule.part_n,
                                             across_ranks << (pipe.first_sharer + schedule.part_m)};
    PanelLoader<!TRANS_B, BN, CLUSTER_M> b = {
        map_b, schedule.part_m, down_ranks << (pipe.first_sharer + schedule.part_n * CLUSTER_M)};
    for (u32 tile = schedule.first; tile < schedule.count; tile += schedule.step) {
        Corner corner = schedule.corner(tile);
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

HS_DEVICE void consume(Pipe &pipe, const Gemm &gemm, const Schedule &schedule, Stretch steps,
                       const TensorMap &map_d) {
#if TENSOR_STORE
    TensorDrain<SWAP, D_TYPE, DRAIN_BYTES> drain;
#endif
    u32 tile = schedule.first + (TURNS ? pipe.consumer() * schedule.step : 0);
    for (; tile < schedule.count; tile += (TURNS ? 2 : 1) * schedule.step) {
        Corner corner = schedule.corner(tile);
        Pipe::Sums sums;
        pipe.multiply(sums, steps.end - steps.first, tile != schedule.first,
                      tile + schedule.step < schedule.count);
        Epilogue epilogue = {gemm, corner};
#if SPLITS_K
        ClusterSplit split = {int(blockIdx.y), int(gridDim.y), int(blockIdx.x % sharers), sharers};
        drain_split<SWAP>(pipe, sums, larger(0, smaller(epilogue.columns, BN)), split, epilogue);
        break;
#elif TENSOR_STORE
        drain.drain(
            pipe, sums,
            [&](int row, int column, Sum sum) { return epilogue.finish(row, column, sum); },
            [&](u32 chunk, int row, int column) {
                tensor_store(map_d, chunk, int(corner.row) + row, int(corner.column) + column,
                             int(corner.batch));
            });
#else
        VectorDrain<SWAP>().drain(pipe, sums, epilogue);
#endif
    }
#if TENSOR_STORE
    drain.close();
#endif
}

extern "C" __global__ void __launch_bounds__(Pipe::threads, RESIDENT)
    gemm_wgmma(const __grid_constant__ TensorMap map_a, const __grid_constant__ TensorMap map_b,
               const __grid_constant__ TensorMap map_d, GEMM_PARAMETERS, int band) {
    if (threadIdx.x == Pipe::consumer_threads) {
        tensor_prefetch(map_a);
        tensor_prefetch(map_b);
    }
    Gemm gemm = GEMM_FROM_PARAMETERS;
    u32 down = divide_up(u32(m), BM * CLUSTER_M);
    u32 across = divide_up(u32(n), BN * CLUSTER_N);
    Schedule schedule = {down, across, u32(band), down * across * u32(batch)};
    Stretch steps(divide_up(int(k), Pipe::depth), SPLITS_K ? blockIdx.y : 0,
                  SPLITS_K ? gridDim.y : 1);
    Pipe pipe;
    pipe.first_sharer = SPLITS_K ? blockIdx.y * sharers : 0;
    pipe.run([&] { produce(pipe, gemm, schedule, steps, map_a, map_b); },
             [&] {
                 if (TENSOR_STORE && threadIdx.x == 0) {
                     tensor_prefetch(map_d);
                 }
                 consume(pipe, gemm, schedule, steps, map_d);
             });
}
