/* What the GEMM kernels share: their arguments, the addressing of A and B, and the epilogue,
 *
 *   D = activation(alpha * scale_a * scale_b * op(A) op(B) + beta * C + bias).
 *
 * Matrices are column-major. The main loops treat op(A) and op(B) alike, as rows that run along
 * K: a "row" of B is a column of op(B). A "place" is an index along K, `along_sum` says that K
 * is the contiguous dimension, and a "sum" is an accumulator. The epilogue's options are macros,
 * so a kernel has no code for those that its case does not use. */
#ifndef HIPSWEEP_GEMM_PROBLEM_H
#define HIPSWEEP_GEMM_PROBLEM_H

#include "common/activation.h"
#include "common/matrix_copy.h"
#include "common/microscaling.h"

/* The epilogue applies the first three. The rest are block scales: see quantized.h. */
enum class Scaling {
    none,
    scalar,
    vector,
    block128,
    block128x128,
    mx,
    mx_tiled,
    block16_e8m0,
    block32_e4m3,
    block16_e4m3,
    block16_e4m3_tiled,
};

using Sum = Either<same_type<SumOf<A_TYPE>, SumOf<B_TYPE>>, SumOf<A_TYPE>, f32>;
using Vector = Pack<Sum, output_rows>;
/* The epilogue's arithmetic. f32 would lose the low bits of an i32. */
using Real = Either<same_type<Sum, f64> || same_type<D_TYPE, i32>, f64, f32>;

struct Gemm {
    const A_TYPE *a;
    const B_TYPE *b;
    const C_TYPE *c;
    D_TYPE *d;
    const BIAS_TYPE *bias;
    const f32 *scale_a, *scale_b;
    i64 m, n, k, batch, lda, ldb, ldc, ldd, stride_a, stride_b, stride_c, stride_d;
    Real alpha, beta;
};

#define GEMM_PARAMETERS                                                                            \
    const A_TYPE *__restrict__ a, const B_TYPE *__restrict__ b, const C_TYPE *__restrict__ c,      \
        D_TYPE *__restrict__ d, const BIAS_TYPE *__restrict__ bias,                                \
        const f32 *__restrict__ scale_a, const f32 *__restrict__ scale_b, i64 m, i64 n, i64 k,     \
        i64 batch, i64 lda, i64 ldb, i64 ldc, i64 ldd, i64 stride_a, i64 stride_b, i64 stride_c,   \
        i64 stride_d, f64 alpha, f64 beta
#define GEMM_FROM_PARAMETERS                                                                       \
    (Gemm{                                                                                         \
        a,   b,   c,   d,   bias,     scale_a,  scale_b,  m,        n,           k,         batch, \
        lda, ldb, ldc, ldd, stride_a, stride_b, stride_c, stride_d, Real(alpha), Real(beta)})

/* A tile's rows of op(A) or columns of op(B): the Source interface of matrix_tile.h. */
template <class Element, bool AlongSum, int AccessBytes, class Index = int> struct Operand {
    static constexpr bool along_sum = AlongSum;
    static constexpr int access_bytes = AccessBytes;

    const Element *origin;
    Index ld, rows, length;

    HS_DEVICE Operand(const Element *matrix, i64 ld, i64 first_row, i64 all_rows, i64 length)
        : origin(matrix + first_row * (AlongSum ? ld : 1)), ld(Index(ld)),
          rows(Index(all_rows - first_row)), length(Index(length)) {
    }

    /* A row past the matrix's edge reads the tile's first row instead, so its loads need no mask.
     * The epilogue drops its results. */
    HS_DEVICE Piece at(Index row, Index place) const {
        row = row < rows ? row : 0;
        return {AlongSum ? origin + i64(row) * ld + place : origin + row + i64(place) * ld,
                place < length};
    }

    HS_DEVICE const void *base(Index place) const {
        return at(0, place).address;
    }
};

/* The first element of a tile of D. */
struct Corner {
    i64 batch, row, column;
};

template <int AccessBytes, class Index = int>
HS_DEVICE auto operand_a(const Gemm &gemm, Corner corner) {
    return Operand<A_TYPE, TRANS_A, AccessBytes, Index>(gemm.a + corner.batch * gemm.stride_a,
                                                        gemm.lda, corner.row, gemm.m, gemm.k);
}

template <int AccessBytes, class Index = int>
HS_DEVICE auto operand_b(const Gemm &gemm, Corner corner) {
    return Operand<B_TYPE, !TRANS_B, AccessBytes, Index>(gemm.b + corner.batch * gemm.stride_b,
                                                         gemm.ldb, corner.column, gemm.n, gemm.k);
}

template <Scaling How> HS_DEVICE Real scale_at(const f32 *scales, i64 index) {
    return How == Scaling::none || How > Scaling::vector
               ? 1
               : scales[How == Scaling::vector ? index : 0];
}

/* Turns a tile's accumulators into elements of D: the Output interface of matrix_tile.h. */
struct Epilogue {
    const Gemm &gemm;
    Corner corner;
    int rows = int(smaller(gemm.m - corner.row, i64(1) << 30));
    int columns = int(smaller(gemm.n - corner.column, i64(1) << 30));
    D_TYPE *origin = gemm.d + corner.batch * gemm.stride_d + corner.column * gemm.ldd + corner.row;

    /* c_at() and finish() clamp their indices, so they may be called past the edge of D. */
    HS_DEVICE const C_TYPE *c_at(int tile_row, int tile_column) const {
        return gemm.c + corner.batch * gemm.stride_c + corner.row + smaller(tile_row, rows - 1) +
               (corner.column + smaller(tile_column, columns - 1)) * gemm.ldc;
    }

    HS_DEVICE Real finish(int tile_row, int tile_column, Sum sum) const {
        i64 row = corner.row + smaller(tile_row, rows - 1);
        i64 column = corner.column + smaller(tile_column, columns - 1);
        Real value = (HAS_ALPHA ? gemm.alpha : 1) * scale_at<Scaling::SCALE_A>(gemm.scale_a, row) *
                     scale_at<Scaling::SCALE_B>(gemm.scale_b, column) * Real(sum);
        if constexpr (HAS_C) {
            value += gemm.beta * convert<Real>(*c_at(tile_row, tile_column));
        }
        if constexpr (HAS_BIAS) {
            value += convert<Real>(gemm.bias[row]);
        }
        return activate<Activation::ACTIVATION>(value);
    }

    /* Elements of one row, `step` columns apart. */
    template <int Count>
    HS_DEVICE void store_across(int row, int column, int step, const Sum (&sums)[Count]) const {
        D_TYPE *to = origin + column * gemm.ldd + row;
        int room = row < rows ? columns - column : 0;
        D_TYPE results[Count];
#pragma unroll
        for (int index = 0; index < Count; index++) {
            results[index] = convert<D_TYPE>(finish(row, column + index * step, sums[index]));
        }
        if (room > (Count - 1) * step) {
#pragma unroll
            for (int index = 0; index < Count; index++) {
                to[index * step * gemm.ldd] = results[index];
            }
            return;
        }
#pragma unroll
        for (int index = 0; index < Count - 1; index++) {
            if (index * step < room) {
                to[index * step * gemm.ldd] = results[index];
            }
        }
    }

    HS_DEVICE void store(int row, int column, Vector sums) const {
        if (row >= rows || column >= columns) {
            return;
        }
        Pack<D_TYPE, output_rows> results;
#pragma unroll
        for (int index = 0; index < output_rows; index++) {
            results.at[index] = convert<D_TYPE>(finish(row + index, column, sums.at[index]));
        }
        D_TYPE *to = origin + column * gemm.ldd + row;
        if (D_ALIGNMENT >= alignof(decltype(results)) && row + output_rows <= rows) {
            *(decltype(results) *)to = results;
            return;
        }
#pragma unroll
        for (int index = 0; index < output_rows; index++) {
            if (row + index < rows) {
                to[index] = results.at[index];
            }
        }
    }
};

#endif
