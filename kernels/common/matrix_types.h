/* What all the matrix kernels share: the types of operands and accumulators, and the arithmetic
 * that splits a problem into tiles and orders them for the L2 cache. */
#ifndef HIPSWEEP_COMMON_MATRIX_TYPES_H
#define HIPSWEEP_COMMON_MATRIX_TYPES_H

#include "common/types.h"

/* Whether the code is for AMD's matrix cores, or for the cpu worker acting as them. */
constexpr bool on_amd = HS_CDNA != 0 || HS_RDNA != 0;

/* An f32 in memory, of which the matrix cores read 10 bits of mantissa. AMD calls it xf32. */
struct tf32 {
    u32 bits;
};

namespace hs {

template <bool First, class Yes, class No> struct Choice { using Type = Yes; };
template <class Yes, class No> struct Choice<false, Yes, No> { using Type = No; };

} // namespace hs

template <bool First, class Yes, class No> using Either = typename hs::Choice<First, Yes, No>::Type;

template <class Input>
using SumOf = Either<same_type<Input, f64>, f64, Either<same_type<Input, i8>, i32, f32>>;

/* 16 bytes of an operand. */
using Fragment = Pack<u32, 4>;

/* Outputs are handed over in vectors of this many rows of one column. */
constexpr int output_rows = 4;

template <class Number> constexpr __host__ HS_DEVICE Number smaller(Number left, Number right) {
    return left < right ? left : right;
}

template <class Number> constexpr __host__ HS_DEVICE Number larger(Number left, Number right) {
    return left > right ? left : right;
}

/* For a dividend from 0 that is not near the top of its range. */
template <class Number>
constexpr __host__ HS_DEVICE Number divide_up(Number dividend, int divisor) {
    using Unsigned = Either<sizeof(Number) == 8, u64, u32>;
    return Number((Unsigned(dividend) + Unsigned(divisor - 1)) / Unsigned(divisor));
}

/* Through a reference, AMD's compiler would load `more` a word at a time. */
template <class Sum, int Count>
HS_DEVICE void add_to(Pack<Sum, Count> &total,
                      Either<HS_HIP, Pack<Sum, Count>, const Pack<Sum, Count> &> more) {
#pragma unroll
    for (int index = 0; index < Count; index++) {
        total.at[index] += more.at[index];
    }
}

/* As lane_id() in a block of one dimension, but with a range that the compiler knows. */
HS_DEVICE int own_lane() {
    return int(threadIdx.x % HS_WAVE);
}

/* The same in every lane, and in a form that lets the compiler see so. */
HS_DEVICE int wave_id() {
#if HS_HIP
    return __builtin_amdgcn_readfirstlane(int(threadIdx.x / HS_WAVE));
#elif HS_CUDA
    return wave_shuffle(int(threadIdx.x / HS_WAVE), 0);
#else
    return int(threadIdx.x / HS_WAVE);
#endif
}

/* One of `count` nearly equal stretches of 0 to `length`. */
struct Stretch {
    int first, end;

    HS_DEVICE Stretch(int length, int index, int count) {
        int each = int(u32(length) / u32(count));
        int longer = length - each * count;
        first = index * each + smaller(index, longer);
        end = first + each + (index < longer);
    }
};

/* Goes through a grid of tiles in bands of `band` rows, back and forth, so that the tiles at work
 * together form a squarish patch and find each other's operands in the cache. */
struct TilePlace {
    int row, column;

    HS_DEVICE TilePlace(u32 index, u32 rows, u32 columns, u32 band) {
        u32 band_index = index / (band * columns);
        u32 within = index - band_index * band * columns;
        u32 height = smaller(band, rows - band_index * band);
        u32 across = within / height;
        row = int(band_index * band + within - across * height);
        column = int(band_index % 2 == 0 ? across : columns - 1 - across);
    }
};

/* A GPU assigns blocks to its chiplets round-robin, and each has its own L2. This renumbers the
 * blocks so that those of one chiplet are consecutive. */
HS_DEVICE u32 chiplet_order(u32 block, u32 blocks, u32 chiplets) {
    return u32(Stretch(int(blocks), int(block % chiplets), int(chiplets)).first) + block / chiplets;
}

#endif
