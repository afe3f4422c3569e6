/* Implicit GEMM on mma.sync or MFMA: GEMM's main loop, with the windows as one of its operands. */
#include "common/matrix_tile.h"
#include "product.h"

using Tile = BlockTile<Mma<W_TYPE, X_TYPE>, Weights, Windows, FILTERS, PIXELS, DEPTH, WAVES_DOWN,
                       WAVES_ACROSS, STAGES>;
static_assert(Tile::stages_bytes <= SHARED_BYTES && Tile::drain_bytes <= SHARED_BYTES);

extern "C" __global__ void __launch_bounds__(Tile::threads, Tile::least_resident)
    conv_mma(const X_TYPE *HS_RESTRICT_UNLESS_AMD x, const W_TYPE *HS_RESTRICT_UNLESS_AMD w,
             Y_TYPE *__restrict__ y, int pixels, int chiplets) {
    u32 block = HS_CDNA >= 3 ? chiplet_order(blockIdx.x, gridDim.x, chiplets) : blockIdx.x;
    Corner corner = corner_of<FILTERS, PIXELS>(block, pixels);
    Tile tile;
    tile.multiply(dynamic_shared(), Weights(w, corner), Windows(x, corner),
                  Stretch(divide_up(sum_length, DEPTH), 0, 1));
    tile.drain(dynamic_shared(), Results{y, corner});
}
