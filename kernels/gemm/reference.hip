/* The GEMM against which every candidate is checked. It computes in f64 and shares no code with
 * the kernels that it judges, apart from the type conversions. It is tiled only so that large
 * cases do not wait for it: a block of 16 x 16 threads computes 64 x 64 elements of D through
 * shared memory. */
#include "common/microscaling.h"

enum Activation { none, relu, gelu, swish };

constexpr int side = 16;
constexpr int each = 4;
constexpr int tile = side * each;
constexpr int depth = 16;

typedef f64 Lines[depth][tile + 1];

/* Element (row, place) of `matrix` is at row * row_step + place * place_step. */
template <class Element>
HS_DEVICE void stage(Lines &lines, const Element *matrix, i64 row_step, i64 place_step, i64 rows,
                     i64 places) {
    for (int item = int(threadIdx.x); item < tile * depth; item += side * side) {
        int row = place_step == 1 ? item / depth : item % tile;
        int place = place_step == 1 ? item % depth : item / tile;
        bool inside = row < rows && place < places;
        lines[place][row] = inside ? convert<f64>(matrix[row * row_step + place * place_step]) : 0;
    }
}

enum class Blocks {
    none,
    block128,
    block128x128,
    mx,
    mx_tiled,
    block16_e8m0,
    block32_e4m3,
    block16_e4m3,
    block16_e4m3_tiled,
};

HS_DEVICE i64 parts(i64 size, i64 part) {
    return (size + part - 1) / part;
}

/* The scale of element (row, place) of matrix number `layer`, which has `rows` x `k` elements. */
HS_DEVICE f64 block_scale(Blocks kind, const void *scales, i64 layer, i64 row, i64 place, i64 rows,
                          i64 k) {
    auto in_order = [&](int length) {
        return (layer * rows + row) * parts(k, length) + place / length;
    };
    /* [layer][row / 128][block / 4][row % 32][row / 32 % 4][block % 4] */
    auto in_tiles = [&](int length) {
        i64 tile =
            (layer * parts(rows, 128) + row / 128) * parts(k, 4 * length) + place / (4 * length);
        return ((tile * 32 + row % 32) * 4 + row / 32 % 4) * 4 + place / length % 4;
    };
    switch (kind) {
    case Blocks::block128:
        return ((const f32 *)scales)[(layer * parts(k, 128) + place / 128) * rows + row];
    case Blocks::block128x128:
        return (
            (const f32 *)
                scales)[(layer * parts(rows, 128) + row / 128) * 4 * parts(k, 512) + place / 128];
    case Blocks::mx:
        return element_at<f64>((const e8m0 *)scales, in_order(32));
    case Blocks::mx_tiled:
        return element_at<f64>((const e8m0 *)scales, in_tiles(32));
    case Blocks::block16_e8m0:
        return element_at<f64>((const e8m0 *)scales, in_order(16));
    case Blocks::block32_e4m3:
        return element_at<f64>((const f8 *)scales, in_order(32));
    case Blocks::block16_e4m3:
        return element_at<f64>((const f8 *)scales, in_order(16));
    case Blocks::block16_e4m3_tiled:
        return element_at<f64>((const f8 *)scales, in_tiles(16));
    default:
        return 1;
    }
}

/* Stages the tile at (`top`, `first`) of matrix number `layer`, times its block scales. */
template <Blocks Kind, class Element>
HS_DEVICE void stage_operand(Lines &lines, const Element *matrices, const void *scales, i64 layer,
                             i64 stride, i64 row_step, i64 place_step, i64 top, i64 first, i64 rows,
                             i64 k) {
    if constexpr (Kind == Blocks::none && !same_type<Element, f4>) {
        stage(lines, matrices + layer * stride + top * row_step + first * place_step, row_step,
              place_step, rows - top, k - first);
    } else {
        for (int item = int(threadIdx.x); item < tile * depth; item += side * side) {
            i64 row = top + (place_step == 1 ? item / depth : item % tile);
            i64 place = first + (place_step == 1 ? item % depth : item / tile);
            f64 value = 0;
            if (row < rows && place < k) {
                value = element_at<f64>(matrices,
                                        layer * stride + row * row_step + place * place_step) *
                        block_scale(Kind, scales, stride == 0 ? 0 : layer, row, place, rows, k);
            }
            lines[place - first][row - top] = value;
        }
    }
}

HS_DEVICE f64 activate(f64 x) {
    const f64 pi = 3.14159265358979323846;
    switch (ACTIVATION) {
    case relu:
        return x < 0 ? 0 : x;
    case gelu:
        return x / 2 * (1 + tanh(sqrt(2 / pi) * (x + 0.044715 * x * x * x)));
    case swish:
        return x / (1 + exp(-x));
    default:
        return x;
    }
}

/* Absent tensors are NULL. A scalar scale has a step of 0. */
extern "C" __global__ void __launch_bounds__(side *side)
    gemm_reference(const A_TYPE *a, const B_TYPE *b, const C_TYPE *c, REFERENCE_TYPE *d,
                   const BIAS_TYPE *bias, const f32 *scale_a, const f32 *scale_b, i64 m, i64 n,
                   i64 k, i64 batch, i64 a_row_step, i64 a_place_step, i64 b_column_step,
                   i64 b_place_step, i64 ldc, i64 ldd, i64 stride_a, i64 stride_b, i64 stride_c,
                   i64 stride_d, int scale_a_step, int scale_b_step, f64 alpha, f64 beta) {
    __shared__ Lines lines_a, lines_b;
    int down = threadIdx.x % side;
    int across = threadIdx.x / side;
    i64 tiles_m = (m + tile - 1) / tile;
    i64 tiles = tiles_m * ((n + tile - 1) / tile);
    for (i64 index = blockIdx.x; index < tiles * batch; index += gridDim.x) {
        i64 layer = index / tiles;
        i64 top = index % tiles_m * tile;
        i64 left = index % tiles / tiles_m * tile;
        bool has_work = top + down < m && left + across < n;
        f64 sums[each][each] = {};
        for (i64 first = 0; first < k; first += depth) {
            stage_operand<Blocks::A_BLOCKS>(lines_a, a, scale_a, layer, stride_a, a_row_step,
                                            a_place_step, top, first, m, k);
            stage_operand<Blocks::B_BLOCKS>(lines_b, b, scale_b, layer, stride_b, b_column_step,
                                            b_place_step, left, first, n, k);
            __syncthreads();
            for (int place = 0; has_work && place < depth; place++) {
#pragma unroll
                for (int pair = 0; pair < each * each; pair++) {
                    sums[pair / each][pair % each] += lines_a[place][down + pair % each * side] *
                                                      lines_b[place][across + pair / each * side];
                }
            }
            __syncthreads();
        }
        f64 totals[each * each];
        memcpy(totals, sums, sizeof totals);
#pragma unroll 1
        for (int pair = 0; pair < each * each; pair++) {
            i64 row = top + down + pair % each * side;
            i64 column = left + across + pair / each * side;
            if (row >= m || column >= n) {
                continue;
            }
            f64 value = alpha * totals[pair];
            value *= Blocks::A_BLOCKS == Blocks::none && scale_a ? scale_a[row * scale_a_step] : 1;
            value *=
                Blocks::B_BLOCKS == Blocks::none && scale_b ? scale_b[column * scale_b_step] : 1;
            value += c ? beta * convert<f64>(c[layer * stride_c + column * ldc + row]) : 0;
            value += bias ? convert<f64>(bias[row]) : 0;
            d[layer * stride_d + column * ldd + row] = REFERENCE_TYPE(activate(value));
        }
    }
}
