/* Convolution as an implicit GEMM on the matrix cores, with MFMA, WMMA or mma.sync.
 *
 * A block computes FILTERS output channels of PIXELS output pixels, split over WAVES_DOWN x
 * WAVES_ACROSS waves. It walks through the taps and input channels in steps of DEPTH:
 *
 *                            Windows: DEPTH x PIXELS, gathered from x
 *                           +--------+--------+
 *                           +--------+--------+
 *    Weights:     +-----+   +--------+--------+
 *    FILTERS      |     |   | wave 0 | wave 2 |   y: FILTERS x PIXELS
 *    x DEPTH      |     |   | wave 1 | wave 3 |
 *                 +-----+   +--------+--------+
 *
 * The main loop is that of gemm/mma.hip, with a ring of STAGES buffers in shared memory. Only
 * the addressing differs (product.h), so no im2col matrix is written or read.
 *
 * Windows are loaded 16 bytes at a time only if x has channels last, in whole 16 bytes. With PACKS,
 * an earlier launch copies x into that form (pack.h). For a channels-first y (PLANAR), the operands
 * change places, so that neighbouring lanes store neighbouring pixels. */
#include "common/matrix_tile.h"
#include "product.h"
#if PACKS
#include "pack.h"
#endif

using Tile = Either<PLANAR,
                    BlockTile<Mma<X_MATH, W_MATH, 16, DEPTH>, Windows, Weights, PIXELS, FILTERS,
                              DEPTH, WAVES_ACROSS, WAVES_DOWN, STAGES, IS_NEAR>,
                    BlockTile<Mma<W_MATH, X_MATH, 16, DEPTH>, Weights, Windows, FILTERS, PIXELS,
                              DEPTH, WAVES_DOWN, WAVES_ACROSS, STAGES, IS_NEAR>>;
static_assert(Tile::stages_bytes <= SHARED_BYTES && Tile::drain_bytes <= SHARED_BYTES);

extern "C" __global__ void __launch_bounds__(Tile::threads, Tile::least_resident)
    conv_mma(const X_TYPE *HS_RESTRICT_UNLESS_AMD x, const W_TYPE *HS_RESTRICT_UNLESS_AMD w,
             Y_TYPE *__restrict__ y, int pixels, int chiplets, const BIAS_TYPE *__restrict__ bias) {
    u32 block = HS_CDNA >= 3 ? chiplet_order(blockIdx.x, gridDim.x, chiplets) : blockIdx.x;
    Corner corner = corner_of<FILTERS, PIXELS>(block, pixels);
    Tile tile;
    Weights weights(w, corner);
    Windows windows(x, corner);
    Stretch steps(divide_up(sum_length, DEPTH), 0, 1);
#if PLANAR
    tile.multiply(dynamic_shared(), windows, weights, steps);
    tile.drain(dynamic_shared(), PlanarResults{{y, corner, bias}});
#else
    tile.multiply(dynamic_shared(), weights, windows, steps);
    tile.drain(dynamic_shared(), Results{y, corner, bias});
#endif
}
