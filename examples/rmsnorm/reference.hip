#include "common/types.h"

/* A thread for each row. A reference's outputs are doubles, and `residual` starts as the input. */
extern "C" __global__ void rmsnorm_reference(const TYPE *x, const TYPE *weight, f64 *residual,
                                             f64 *y, i64 rows, i64 cols, f64 eps) {
    i64 row = i64(blockIdx.x) * blockDim.x + threadIdx.x;
    if (row >= rows) {
        return;
    }
    f64 squares = 0;
    for (i64 at = row * cols; at < (row + 1) * cols; at++) {
        residual[at] += convert<f64>(x[at]);
        squares += residual[at] * residual[at];
    }
    f64 scale = 1 / sqrt(squares / f64(cols) + eps);
    for (i64 col = 0; col < cols; col++) {
        y[row * cols + col] = residual[row * cols + col] * scale * convert<f64>(weight[col]);
    }
}
