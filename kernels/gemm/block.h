/* Maps the blocks of a tiled kernel to tiles of D, and to parts of K. Blocks that run at the same
 * time get neighbouring tiles, in bands of `band` tile rows, so that they find each other's
 * operands in the L2 cache. From CDNA 3 on, each chiplet has its own L2, so each also gets a
 * consecutive range of tiles. */
#ifndef HIPSWEEP_GEMM_BLOCK_H
#define HIPSWEEP_GEMM_BLOCK_H

#include "problem.h"

struct BlockWork {
    Corner corner;
    int split;
};

template <int Rows, int Columns>
HS_DEVICE BlockWork own_work(i64 m, i64 n, int splits, int band, int chiplets) {
    u32 down = divide_up(u32(m), Rows);
    u32 across = divide_up(u32(n), Columns);
    u32 block = HS_CDNA >= 3 ? chiplet_order(blockIdx.x, gridDim.x, chiplets) : blockIdx.x;
    u32 layer = block / (down * across);
    TilePlace place(block % (down * across), down, across, band);
    return {{layer / splits, place.row * Rows, place.column * Columns}, int(layer % splits)};
}

#endif
