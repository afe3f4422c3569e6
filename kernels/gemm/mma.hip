/* Tiled GEMM on the matrix cores, with MFMA on CDNA, WMMA on RDNA and mma.sync on NVIDIA.
 *
 * A block computes a BM x BN tile of D, over all of K or over one of `splits` parts of it
 * (split.h). Its WAVES_M x WAVES_N waves each keep one rectangle of the tile in registers:
 *
 *                         B: BK x BN
 *                       +--------+--------+
 *                       |        |        |
 *                       +--------+--------+
 *       A: BM x BK
 *      +---------+      +--------+--------+
 *      |         |      | wave 0 | wave 2 |
 *      +---------+      +--------+--------+   D: BM x BN
 *      |         |      | wave 1 | wave 3 |
 *      +---------+      +--------+--------+
 *
 * The block walks along K in steps of BK. Each step's slices of A and B are read from global
 * memory once, into a ring of STAGES buffers in shared memory (LDS), from which all the waves
 * read them. While one buffer is multiplied the others are being filled, with one barrier a
 * step. The buffers are swizzled to avoid bank conflicts. That loop is BlockTile, in
 * common/matrix_tile.h, and block.h says which block takes which tile. A large operand
 * whose columns are not aligned is first copied to a workspace in which they are (pack.h). */
#include "block.h"
#include "common/matrix_tile.h"
#include "pack.h"
#include "split.h"

using Core = Mma<A_MATH, B_MATH, MMA, BK>;
using Tile =
    BlockTile<Core, Operand<A_TYPE, TRANS_A, A_ACCESS>, Operand<B_TYPE, !TRANS_B, B_ACCESS>, BM, BN,
              BK, WAVES_M, WAVES_N, STAGES, IS_NEAR>;
static_assert(Tile::stages_bytes <= SHARED_BYTES && Tile::drain_bytes <= SHARED_BYTES);

extern "C" __global__ void __launch_bounds__(Tile::threads, Tile::least_resident)
    gemm_mma(GEMM_PARAMETERS, Vector *shares, int splits, int band, int chiplets) {
    Gemm gemm = GEMM_FROM_PARAMETERS;
    if constexpr (PACKS_A || PACKS_B) {
        wait_for_previous_launch();
    }
    let_next_launch_start();
    auto [corner, split] = own_work<BM, BN>(m, n, splits, band, chiplets);

    Tile tile;
    tile.multiply(dynamic_shared(), operand_a<A_ACCESS>(gemm, corner),
                  operand_b<B_ACCESS>(gemm, corner), Stretch(divide_up(int(k), BK), split, splits));
    tile.drain(dynamic_shared(), SplitOutput{{gemm, corner}, shares, split, splits});
}
