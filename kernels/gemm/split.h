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
        if (splits == 1) {
            epilogue.store(row, column, sums);
        } else if (row < epilogue.rows && column < epilogue.columns) {
            *(Vector *)share_at(row, column) = sums;
        }
    }

    template <int Count>
    HS_DEVICE void store_across(int row, int column, int step, const Sum (&sums)[Count]) const {
        if (splits == 1) {
            epilogue.store_across(row, column, step, sums);
            return;
        }
        Sum *to = share_at(row, column);
        int room = row < epilogue.rows ? epilogue.columns - column : 0;
#pragma unroll
        for (int index = 0; index < Count; index++) {
            if (index * step < room) {
                to[index * step * share_ld()] = sums[index];
            }
        }
    }

    HS_DEVICE i64 share_ld() const {
        return divide_up(epilogue.gemm.m, output_rows) * output_rows;
    }

    HS_DEVICE Sum *share_at(int row, int column) const {
        const Gemm &gemm = epilogue.gemm;
        const Corner &corner = epilogue.corner;
        i64 line = (split * gemm.batch + corner.batch) * gemm.n + corner.column + column;
        return (Sum *)shares + line * share_ld() + corner.row + row;
    }
};

#if !defined(HAS_PARTS) || HAS_PARTS
/* A block finishes blockDim.x vectors of D. Each of its blockDim.y rows of threads adds some of the
 * shares, so that all their loads are in flight together. It has at most 256 threads. */
extern "C" __global__ void gemm_add_splits(GEMM_PARAMETERS, const Vector *shares, int splits) {
    constexpr int together = 8;
    __shared__ Vector totals[256];
    Gemm gemm = GEMM_FROM_PARAMETERS;
    i64 vectors = divide_up(m, output_rows);
    i64 items = batch * n * vectors;
    i64 item = i64(blockIdx.x) * blockDim.x + threadIdx.x;
    i64 line = item / vectors;
    Corner corner = {line / n, item % vectors * output_rows, line % n};
    wait_for_previous_launch();
    Vector total = {};
    for (int first = int(threadIdx.y); first < splits; first += together * int(blockDim.y)) {
        Vector loaded[together] = {};
#pragma unroll
        for (int index = 0; index < together; index++) {
            int split = first + index * int(blockDim.y);
            if (split < splits && item < items) {
                loaded[index] = shares[split * items + item];
            }
        }
#pragma unroll
        for (const Vector &share : loaded) {
            add_to(total, share);
        }
    }
    if (blockDim.y > 1) {
        totals[threadIdx.y * blockDim.x + threadIdx.x] = total;
        __syncthreads();
        for (u32 row = 1; threadIdx.y == 0 && row < blockDim.y; row++) {
            add_to(total, totals[row * blockDim.x + threadIdx.x]);
        }
    }
    if (threadIdx.y == 0 && item < items) {
        Epilogue{gemm, corner}.store(0, 0, total);
    }
}
#endif

#endif
