/* Operands whose stored elements are not yet the values to multiply: they are of another type than
 * the arithmetic's, or each block of them along K has a scale.
 *
 *                 block 0   block 1   block 2
 *               +---------+---------+-----+
 *        row 0  | x scale | x scale | x s |      The last block may be short.
 *        row 1  | x scale | x scale | x s |
 *               +---------+---------+-----+
 */
#ifndef HIPSWEEP_GEMM_QUANTIZED_H
#define HIPSWEEP_GEMM_QUANTIZED_H

#include "problem.h"

template <Scaling How> constexpr bool has_blocks = How > Scaling::vector;
template <Scaling How>
constexpr bool has_f32_blocks = How == Scaling::block128 || How == Scaling::block128x128;

/* A loaded word, for which AMD's compiler then waits just here. It would otherwise move the word's
 * first use, and the wait, in front of a step's products. */
HS_DEVICE u32 arrived(u32 word) {
#if HS_HIP
    asm volatile("" : "+v"(word));
#endif
    return word;
}

/* The block scales of one matrix of the batch, for the tile that starts at `first_row`. */
template <Scaling How> struct BlockScales {
    static constexpr bool is_mx = How == Scaling::mx || How == Scaling::mx_tiled;
    static constexpr bool is_tiled = How == Scaling::mx_tiled || How == Scaling::block16_e4m3_tiled;
    static constexpr int length = has_f32_blocks<How>                     ? 128
                                  : is_mx || How == Scaling::block32_e4m3 ? 32
                                                                          : 16;
    using Scale =
        Either<has_f32_blocks<How>, f32, Either<is_mx || How == Scaling::block16_e8m0, e8m0, f8>>;

    i64 first_row, rows, blocks;
    i64 pitch = is_tiled || How == Scaling::block128x128 ? divide_up(blocks, 4) * 4 : blocks;
    const Scale *origin;

    HS_DEVICE BlockScales(const void *scales, i64 matrix, i64 first_row, i64 rows, i64 k)
        : first_row(first_row), rows(rows), blocks(divide_up(k, length)) {
        i64 lines = How == Scaling::block128x128 ? divide_up(rows, 128)
                    : is_tiled                   ? divide_up(rows, 128) * 128
                                                 : rows;
        origin = (const Scale *)scales + (has_blocks<How> ? matrix * lines * pitch : 0);
    }

    /* Past the matrix's edges it gives the nearest scale, so it needs no mask. */
    HS_DEVICE Scale at(i64 tile_row, i64 place) const {
        u64 row = smaller(first_row + tile_row, rows - 1);
        u64 block = smaller(i64(u64(place) / length), blocks - 1);
        if constexpr (How == Scaling::block128) {
            return origin[block * rows + row];
        } else if constexpr (How == Scaling::block128x128) {
            return origin[row / 128 * pitch + block];
        } else if constexpr (is_tiled) {
            u64 tile = (row / 128 * pitch + block / 4 * 4) * 128;
            return origin[tile + row % 32 * 16 + row % 128 / 32 * 4 + block % 4];
        } else {
            return origin[row * pitch + block];
        }
    }

    HS_DEVICE f32 value(i64 tile_row, i64 place) const {
        if constexpr (has_blocks<How>) {
            Scale scale = at(tile_row, place);
            return element_at<f32>(&scale, 0);
        } else {
            return 1;
        }
    }
};

template <Scaling How> HS_DEVICE BlockScales<How> scales_a(const Gemm &gemm, Corner corner) {
    return {gemm.scale_a, gemm.stride_a == 0 ? 0 : corner.batch, corner.row, gemm.m, gemm.k};
}

template <Scaling How> HS_DEVICE BlockScales<How> scales_b(const Gemm &gemm, Corner corner) {
    return {gemm.scale_b, gemm.stride_b == 0 ? 0 : corner.batch, corner.column, gemm.n, gemm.k};
}

/* As Operand, but it counts in elements that may be half a byte, and has their scales. */
template <class Element, bool AlongSum, Scaling How, int AccessBytes> struct Quantized {
    static constexpr bool along_sum = AlongSum;
    static constexpr int access_bytes = AccessBytes;
    static constexpr int per_unit = same_type<Element, f4> ? 2 : 1;

    BlockScales<How> scales;
    const Element *origin;
    i64 ld, length;

    HS_DEVICE Quantized(BlockScales<How> scales, const Element *matrices, i64 start, i64 ld, i64 k)
        : scales(scales),
          origin(matrices + (start + scales.first_row * (AlongSum ? ld : 1)) / per_unit), ld(ld),
          length(k) {
    }

    HS_DEVICE i64 index_of(i64 row, i64 place) const {
        row = row < scales.rows - scales.first_row ? row : 0;
        return AlongSum ? row * ld + place : row + place * ld;
    }

    HS_DEVICE Piece at(i64 row, i64 place) const {
        return {origin + u64(index_of(row, place)) / per_unit, place < length};
    }

    HS_DEVICE f32 value(i64 row, i64 place) const {
        return place < length
                   ? element_at<f32>(origin, index_of(row, place)) * scales.value(row, place)
                   : 0;
    }
};

/* What the two functions below return. */
template <bool Decodes, class Element, bool AlongSum, Scaling How, int AccessBytes>
using SourceOf = Either<Decodes, Quantized<Element, AlongSum, How, AccessBytes>,
                        Operand<Element, AlongSum, AccessBytes>>;

template <bool Decodes, Scaling How, int AccessBytes, class Index = int>
HS_DEVICE auto source_of_a(const Gemm &gemm, Corner corner) {
    if constexpr (Decodes) {
        return Quantized<A_TYPE, TRANS_A, How, AccessBytes>(
            scales_a<How>(gemm, corner), gemm.a, corner.batch * gemm.stride_a, gemm.lda, gemm.k);
    } else {
        return operand_a<AccessBytes, Index>(gemm, corner);
    }
}

template <bool Decodes, Scaling How, int AccessBytes, class Index = int>
HS_DEVICE auto source_of_b(const Gemm &gemm, Corner corner) {
    if constexpr (Decodes) {
        return Quantized<B_TYPE, !TRANS_B, How, AccessBytes>(
            scales_b<How>(gemm, corner), gemm.b, corner.batch * gemm.stride_b, gemm.ldb, gemm.k);
    } else {
        return operand_b<AccessBytes, Index>(gemm, corner);
    }
}

#endif
