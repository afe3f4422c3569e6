/* GEMM for a few columns (n <= BN), as in LLM decoding, where the time is that of reading A
 * once.
 *
 * No element of A is used twice, so staging it in shared memory would gain nothing. Each lane
 * loads its fragments straight from global memory into the matrix instruction's registers, and
 * the main loop has no barrier. A block computes BM rows of D. To keep enough loads in flight, K
 * is split twice:
 *
 *             <------------------------- K ------------------------->
 *             |     block of split 0      |     block of split 1      |
 *    BM rows  |  w1  |  w0  |  w1  |  w0  |  w1  |  w0  |  w1  |  w0  |   steps of waves 0 and 1
 *
 * The waves add their partial sums through shared memory. The splits are added within a cluster
 * on Hopper (CLUSTERED), or else by a second launch (split.h).
 *
 * The same loop suits a tiny GEMM of any shape, whose time is latency: nothing has to be set up
 * before the first load. Its blocks then also tile n (IS_WIDE), and only the waves split K. */
#include "common/matrix.h"
#include "split.h"
#if CLUSTERED
#include "common/matrix_cluster.h"
#endif

/* A slab is 64 bytes deep, and the longest instructions take two. */
using Core = Mma<A_MATH, B_MATH, 16, (UNROLL % 2 == 0 ? 128 : 64) / sizeof(A_TYPE)>;
using Sums = WaveSums<Core, BM, BN>;
constexpr int threads = WAVES * HS_WAVE;
constexpr int pitch = BM + output_rows;
constexpr int vectors = BM / output_rows;

/* This lane's part of an operand for Core::depth elements of K, in the order of global memory.
 * unpack() transposes it in registers if K is not the contiguous dimension. */
template <class Source, int Strips> struct Slab {
    using Runs = RowRuns<Core, Strips>;
    static constexpr int runs = Strips / Runs::run;
    Fragment loaded[Source::along_sum ? 1 : runs][Source::along_sum ? Strips : Core::lane_depth];

    static HS_DEVICE int row(int strip, int within) {
        return Source::along_sum ? strip * Core::strip_rows + within : Runs::row(strip, within);
    }

    template <bool Whole> HS_DEVICE void load(const Source &source, int first_place) {
        int within = Core::row_of(own_lane());
        int place = first_place + Core::group_of(own_lane()) * Core::lane_depth;
        auto at = [&](int row, int more) {
            Piece piece = source.at(row, place + more);
            return Piece{piece.address, Whole || piece.present};
        };
#pragma unroll
        for (int index = 0; index < int(sizeof loaded / sizeof(Fragment)); index++) {
            if constexpr (Source::along_sum) {
                loaded[0][index] = load_pieces<16, Source::access_bytes>(
                    [&](int byte) { return at(row(index, within), byte / Runs::element_bytes); });
            } else {
                int run = index / Core::lane_depth;
                int line = index % Core::lane_depth;
                loaded[run][line] =
                    load_pieces<Runs::run_bytes, Source::access_bytes>([&](int byte) {
                        return at(row(run * Runs::run, within) + byte / Runs::element_bytes, line);
                    });
            }
        }
    }

    HS_DEVICE void unpack(Fragment (&strips)[Strips]) const {
#pragma unroll
        for (int strip = 0; strip < Strips; strip += Source::along_sum ? 1 : Runs::run) {
            if constexpr (Source::along_sum) {
                strips[strip] = loaded[0][strip];
            } else {
                Runs::turn(loaded[strip / Runs::run], &strips[strip]);
            }
        }
    }
};

using SlabA = Slab<Operand<A_TYPE, TRANS_A, A_ACCESS>, Sums::a_strips>;
using SlabB = Slab<Operand<B_TYPE, !TRANS_B, B_ACCESS>, Sums::b_strips>;

/* UNROLL slabs of each operand, all of whose loads are in flight together. */
struct Step {
    SlabA slabs_a[UNROLL];
    SlabB slabs_b[UNROLL];

    template <bool Whole> HS_DEVICE void load(const Gemm &gemm, Corner corner, int step) {
#pragma unroll
        for (int slab = 0; slab < UNROLL; slab++) {
            slabs_a[slab].load<Whole>(operand_a<A_ACCESS>(gemm, corner),
                                      (step * UNROLL + slab) * Core::depth);
        }
#pragma unroll
        for (int slab = 0; slab < UNROLL; slab++) {
            slabs_b[slab].load<Whole>(operand_b<B_ACCESS>(gemm, corner),
                                      (step * UNROLL + slab) * Core::depth);
        }
    }

    HS_DEVICE void add_to(Sums &block) const {
#pragma unroll
        for (int slab = 0; slab < UNROLL; slab += Core::slices) {
            Fragment strips_a[Core::slices][Sums::a_strips];
            Fragment strips_b[Core::slices][Sums::b_strips];
#pragma unroll
            for (int slice = 0; slice < Core::slices; slice++) {
                slabs_a[slab + slice].unpack(strips_a[slice]);
                slabs_b[slab + slice].unpack(strips_b[slice]);
            }
            block.add(strips_a, strips_b);
        }
    }
};

/* A wave walks along K backwards, so that only its first step can be partial and need bounds
 * checks. Each iteration loads the operands of the next. If it loaded its own, the compiler would
 * move each load down to its use, and wait for them one at a time. */
HS_DEVICE void multiply(Sums &block, const Gemm &gemm, Corner corner, Stretch steps, int wave) {
    int index = steps.end - 1 - wave;
    if (index < steps.first) {
        return;
    }
    Step step;
    step.load<false>(gemm, corner, index);
#pragma unroll 1
    for (index -= WAVES; index >= steps.first; index -= WAVES) {
        step.add_to(block);
        step.load<true>(gemm, corner, index);
    }
    step.add_to(block);
}

/* The grid is [split, or tile of n][tile of m][batch]. */
extern "C" __global__ void __launch_bounds__(threads, RESIDENT)
    gemm_skinny(GEMM_PARAMETERS, Vector *shares) {
    Gemm gemm = GEMM_FROM_PARAMETERS;
    let_next_launch_start();
    Corner corner = {blockIdx.z, blockIdx.y * BM, IS_WIDE ? blockIdx.x * BN : 0};
    int split = IS_WIDE ? 0 : int(blockIdx.x);
    int splits = IS_WIDE ? 1 : int(gridDim.x);
    int wave = wave_id();

    Sums block;
    multiply(block, gemm, corner, Stretch(divide_up(int(k), UNROLL * Core::depth), split, splits),
             wave);

    SplitOutput output = {{gemm, corner}, shares, split, CLUSTERED ? 1 : splits};
    int columns = smaller(output.epilogue.columns, BN);
    Sum *tiles = (Sum *)dynamic_shared();
#pragma unroll
    for (int strip = 0; strip < Sums::b_strips; strip++) {
        block.visit_strip(strip, [&](int a_strip, int within, int column, Sum sum) {
            tiles[(wave * BN + SlabB::row(strip, column)) * pitch + SlabA::row(a_strip, within)] =
                sum;
        });
    }
    __syncthreads();
    for (int item = int(threadIdx.x); item < vectors * columns; item += threads) {
        int row = item % vectors * output_rows;
        int column = item / vectors;
        Vector total = {};
#pragma unroll
        for (int from = 0; from < WAVES; from++) {
            add_to(total, *(const Vector *)&tiles[(from * BN + column) * pitch + row]);
        }
        if constexpr (CLUSTERED) {
            *(Vector *)&tiles[column * pitch + row] = total;
        } else {
            output.store(row, column, total);
        }
    }
#if CLUSTERED
    cluster_drain<BM, BN, pitch, threads, 8>(tiles, columns, {split, splits, 0, 1}, output);
#endif
}
