#include "common/types.h"

/* A block for each row. TYPE, BLOCK and UNROLL arrive as macros. */
extern "C" __global__ void __launch_bounds__(BLOCK)
    rmsnorm(const TYPE *x, const TYPE *weight, TYPE *residual, TYPE *y, i32 cols, f32 eps) {
    constexpr int waves = BLOCK / HS_WAVE;
    constexpr int unroll = UNROLL;
    __shared__ f32 partial[waves];
    i64 start = i64(blockIdx.x) * cols;

    f32 squares = 0;
#pragma unroll unroll
    for (int col = threadIdx.x; col < cols; col += BLOCK) {
        f32 sum = convert<f32>(residual[start + col]) + convert<f32>(x[start + col]);
        squares += sum * sum;
    }
    for (int mask = HS_WAVE / 2; mask > 0; mask /= 2) {
        squares += wave_shuffle_xor(squares, mask);
    }
    if (lane_id() == 0) {
        partial[threadIdx.x / HS_WAVE] = squares;
    }
    __syncthreads();
    squares = 0;
    for (int wave = 0; wave < waves; wave++) {
        squares += partial[wave];
    }

    f32 scale = rsqrtf(squares / f32(cols) + eps);
#pragma unroll unroll
    for (int col = threadIdx.x; col < cols; col += BLOCK) {
        f32 sum = convert<f32>(residual[start + col]) + convert<f32>(x[start + col]);
        residual[start + col] = convert<TYPE>(sum);
        y[start + col] = convert<TYPE>(sum * scale * convert<f32>(weight[col]));
    }
}
