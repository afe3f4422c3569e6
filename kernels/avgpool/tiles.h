/* The window sums of avgpool_direct and avgpool_separable. A box filter is separable: the sum of a
 * window is the sum of its rows' sums. A thread computes a tile of TILE_Y x TILE_X outputs, whose
 * windows overlap, so each input is read once for the tile and each row sum serves several outputs.
 *
 * No sum is kept running by subtracting the tap that leaves the window. That would let a NaN or an
 * infinity spoil windows that do not hold it. */
#ifndef HIPSWEEP_AVGPOOL_TILES_H
#define HIPSWEEP_AVGPOOL_TILES_H

#include "avgpool/avgpool.h"

constexpr int full_vector = 16 / sizeof(T);
constexpr int tile_span = Width::span_of<TILE_X>;

HS_DEVICE constexpr int pow2_above(int number) {
    return number == 0 ? 1 : 2 * pow2_above(number / 2);
}

/* Reads one row of a tile's inputs, row[Lead] to row[Lead + tile_span - 1], into `values`. `row` is
 * aligned to `Vector` elements. Each such vector is wholly input or wholly padding, and `contains`
 * says which. Of each vector, the narrowest aligned load that covers the needed part is used. */
template <int Vector, int Lead, int First = Lead, class Element, class Holds>
HS_DEVICE void read_span(const Element *row, Holds contains, f32 (&values)[tile_span]) {
    constexpr int end = min_v<Lead + tile_span, (First / Vector + 1) * Vector>;
    constexpr int count = pow2_above(First ^ (end - 1));
    constexpr int start = First / count * count;
    Chunk<Element, count> chunk;
    chunk.load_if(contains(First / Vector * Vector), row + start, 0);
#pragma unroll
    for (int i = First; i < end; i++) {
        values[i - Lead] = chunk[i - start];
    }
    if constexpr (end < Lead + tile_span) {
        read_span<Vector, Lead, end>(row, contains, values);
    }
}

/* The sums along one row of `Count` adjacent windows. */
template <int Count> HS_DEVICE void sum_row_windows(const f32 *values, f32 (&sums)[Count]) {
#pragma unroll
    for (int i = 0; i < Count; i++) {
        f32 taps[Width::window];
#pragma unroll
        for (int tap = 0; tap < Width::window; tap++) {
            taps[tap] = values[i * Width::stride + tap * Width::dilation];
        }
        sums[i] = sum_of<Width::window>(taps);
    }
}

/* Sums through the depth and down the height, for the TILE_Y windows that start with the one at
 * `z`, `y`. `read(offset, is_input, values)` gives the values of the row `offset` elements on. */
template <int Count, class Read>
HS_DEVICE void sum_column_windows(Depth::Coord z, Height::Coord y, Read read,
                                  f32 (&sums)[TILE_Y][Count]) {
    constexpr Height::Coord row_step = TILE_Y == 1 ? Height::dilation : 1;
    constexpr Height::Coord rows = div_up<Height::span_of<TILE_Y>, row_step>;
    [[maybe_unused]] constexpr int row_unroll = TILE_Y > 1 || rows <= 32 ? rows : 8;
    [[maybe_unused]] constexpr int depth_unroll = Depth::window * rows <= 32 ? Depth::window : 1;
#pragma unroll
    for (int i = 0; i < TILE_Y * Count; i++) {
        sums[i / Count][i % Count] =
            -0.0f; /* -0 + x is always x, so the first addition folds away */
    }
#pragma unroll depth_unroll
    for (Depth::Coord layer = 0; layer < Depth::window; layer++) {
#pragma unroll row_unroll
        for (Height::Coord row = 0; row < rows; row++) {
            Depth::Coord dz = layer * Depth::dilation;
            Height::Coord dy = row * row_step;
            f32 values[Count];
            read(input_offset(0, dz, dy, 0), Depth::contains(z + dz) && Height::contains(y + dy),
                 values);
#pragma unroll
            for (int i = 0; i < TILE_Y; i++) {
                Height::Coord tap = dy - i * Height::stride;
                if (TILE_Y == 1 ||
                    (tap >= 0 && tap < Height::span && tap % Height::dilation == 0)) {
#pragma unroll
                    for (int j = 0; j < Count; j++) {
                        sums[i][j] += values[j];
                    }
                }
            }
        }
    }
}

/* One instruction, accurate to 1 ulp. */
HS_DEVICE f32 reciprocal(f32 count) {
#if HS_CUDA
    asm("rcp.approx.ftz.f32 %0, %0;" : "+f"(count));
    return count;
#elif HS_HIP
    return __builtin_amdgcn_rcpf(count);
#else
    return 1 / count;
#endif
}

/* Divides the sums of TILE_X windows, and writes the outputs that exist. A slice is one height x
 * width layer of y, counted through all planes. */
HS_DEVICE void write_means(T *y, i64 slice, Depth::Coord layer, Height::Coord row,
                           Width::Coord column, f32 (&sums)[TILE_X]) {
    constexpr int vector = alignment_of<Width::output | TILE_X, full_vector>;
    f32 scale = reciprocal(Depth::divisor(layer) * Height::divisor(row));
#pragma unroll
    for (int i = 0; i < TILE_X; i++) {
        sums[i] *= scale * reciprocal(Width::divisor(column + i));
    }
    T *to = y + (slice * Height::output + row) * Width::output + column;
#pragma unroll
    for (int i = 0; i < TILE_X; i += vector) {
        bool exists = row < Height::output && column + i < Width::output;
        Chunk<T, vector>::rounded(sums + i).store_if(exists, to + i);
    }
}

#endif
