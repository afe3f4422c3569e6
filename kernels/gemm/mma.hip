/* A block for each tile of D and each split of K, on mma.sync or MFMA. */
#include "common/matrix_tile.h"
#include "split.h"

using Core = Mma<A_MATH, B_MATH, MMA>;
using Tile = BlockTile<Core, Operand<A_TYPE, TRANS_A, A_ACCESS>,
                       Operand<B_TYPE, !TRANS_B, B_ACCESS>, BM, BN, BK, WAVES_M, WAVES_N, STAGES>;
static_assert(Tile::stages_bytes <= SHARED_BYTES && Tile::drain_bytes <= SHARED_BYTES);

extern "C" __global__ void __launch_bounds__(Tile::threads, Tile::least_resident)
    gemm_mma(GEMM_PARAMETERS, Vector *shares, int splits, int band, int chiplets) {
    Gemm gemm = GEMM_FROM_PARAMETERS;
    let_next_launch_start();
    u32 down = divide_up(u32(m), BM);
    u32 across = divide_up(u32(n), BN);
    u32 block = HS_CDNA >= 3 ? chiplet_order(blockIdx.x, gridDim.x, chiplets) : blockIdx.x;
    u32 layer = block / (down * across);
    TilePlace place(block % (down * across), down, across, band);
    Corner corner = {layer / splits, place.row * BM, place.column * BN};
    int split = int(layer % splits);

    Tile tile;
    tile.multiply(dynamic_shared(), operand_a<A_ACCESS>(gemm, corner),
                  operand_b<B_ACCESS>(gemm, corner), Stretch(divide_up(int(k), BK), split, splits));
    tile.drain(dynamic_shared(), SplitOutput{{gemm, corner}, shares, split, splits});
}
