/* Split-K through global memory, for a GEMM with too few tiles to fill the GPU. Several blocks
 * each multiply one part of K for the same tile, and store their partial sums ("shares") in a
 * workspace. A second launch adds the shares and applies the epilogue. It adds them in a fixed
 * order, so the result does not vary from run to run as it would with atomics. */
#ifndef HIPSWEEP_GEMM_SPLIT_H
#define HIPSWEEP_GEMM_SPLIT_H

#include "problem.h"

/* An Output for split `split` of `splits`. With one split that is the epilogue itself. The shares
 * are [split][batch][n][m, rounded up to whole vectors]. */
struct SplitOutput {
    Epilogue epilogue;
    Vector *shares;
    int split, splits;

    HS_DEVICE void store(int row, int column, Vector sums) const {
        const Gemm &gemm = epilogue.gemm;
        const Corner &corner = epilogue.corner;
        if (splits == 1) {
            epilogue.store(row, column, sums);
        } else if (row < epilogue.rows && column < epilogue.columns) {
            i64 line = (split * gemm.batch + corner.batch) * gemm.n + corner.column + column;
            shares[line * divide_up(gemm.m, output_rows) + (corner.row + row) / output_rows] = sums;
        }
    }
};

/* Each thread finishes `output_rows` consecutive elements of one column of D. */
extern "C" __global__ void gemm_add_splits(GEMM_PARAMETERS, const Vector *shares, int splits) {
    Gemm gemm = GEMM_FROM_PARAMETERS;
    i64 vectors = divide_up(m, output_rows);
    i64 items = batch * n * vectors;
    i64 item = i64(blockIdx.x) * blockDim.x + threadIdx.x;
    i64 line = item / vectors;
    Corner corner = {line / n, item % vectors * output_rows, line % n};
    wait_for_previous_launch();
    if (item >= items) {
        return;
    }
    Vector total = {};
#pragma unroll 8
    for (int split = 0; split < splits; split++) {
        add_to(total, shares[split * items + item]);
    }
    Epilogue{gemm, corner}.store(0, 0, total);
}

#endif
