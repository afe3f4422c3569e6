/* Sums of windows in two passes, along and down, so that neighbours share most of the work. A
 * thread has TILE_Y rows of TILE_X outputs. */
#ifndef HIPSWEEP_AVGPOOL_TILES_H
#define HIPSWEEP_AVGPOOL_TILES_H

#include "avgpool/avgpool.h"

constexpr int full_vector = 16 / sizeof(T);
constexpr int tile_span = Width::span_of<TILE_X>;

/* Fills values[First - Lead] and on, from `row[First]` to the tile's end, with the narrowest
 * aligned loads that stay within chunks of `Vector`. A chunk is wholly in the input or wholly out,
 * and `holds` says which. */
template <int Vector, int Lead, int First = Lead, class Element, class Holds>
HS_DEVICE void read_span(const Element *row, Holds holds, f32 (&values)[tile_span]) {
    constexpr int end = least_of<Lead + tile_span, (First / Vector + 1) * Vector>;
    constexpr int spread = First ^ (end - 1);
    constexpr int count = spread < 1 ? 1 : (spread < 2 ? 2 : (spread < 4 ? 4 : 8));
    constexpr int start = First / count * count;
    Chunk<Element, count> chunk;
    chunk.load_if(holds(First / Vector * Vector), row + start, 0);
#pragma unroll
    for (int i = First; i < end; i++) {
        values[i - Lead] = chunk[i - start];
    }
    if constexpr (end < Lead + tile_span) {
        read_span<Vector, Lead, end>(row, holds, values);
    }
}

template <int Count> HS_DEVICE void sum_along(const f32 *values, f32 (&sums)[Count]) {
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
HS_DEVICE void sum_down(Depth::Place z, Height::Place y, Read read, f32 (&sums)[TILE_Y][Count]) {
    constexpr Height::Place row_step = TILE_Y == 1 ? Height::dilation : 1;
    constexpr Height::Place rows = pieces_of<Height::span_of<TILE_Y>, row_step>;
    [[maybe_unused]] constexpr int row_unroll = TILE_Y > 1 || rows <= 32 ? rows : 8;
    [[maybe_unused]] constexpr int depth_unroll = Depth::window * rows <= 32 ? Depth::window : 1;
#pragma unroll
    for (int i = 0; i < TILE_Y * Count; i++) {
        sums[i / Count][i % Count] = -0.0f; /* the zero that compilers need not add */
    }
#pragma unroll depth_unroll
    for (Depth::Place layer = 0; layer < Depth::window; layer++) {
#pragma unroll row_unroll
        for (Height::Place row = 0; row < rows; row++) {
            Depth::Place dz = layer * Depth::dilation;
            Height::Place dy = row * row_step;
            f32 values[Count];
            read(input_offset(0, dz, dy, 0), Depth::holds(z + dz) && Height::holds(y + dy), values);
#pragma unroll
            for (int i = 0; i < TILE_Y; i++) {
                Height::Place tap = dy - i * Height::stride;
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

/* One instruction, good to the last bit but one. */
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

/* Divides the sums, and writes the outputs that exist. */
HS_DEVICE void write_means(T *y, i64 sheet, Depth::Place layer, Height::Place row,
                           Width::Place column, f32 (&sums)[TILE_X]) {
    constexpr int vector = alignment_of<Width::output | TILE_X, full_vector>;
    f32 scale = reciprocal(Depth::divisor(layer) * Height::divisor(row));
#pragma unroll
    for (int i = 0; i < TILE_X; i++) {
        sums[i] *= scale * reciprocal(Width::divisor(column + i));
    }
    T *to = y + (sheet * Height::output + row) * Width::output + column;
#pragma unroll
    for (int i = 0; i < TILE_X; i += vector) {
        bool exists = row < Height::output && column + i < Width::output;
        Chunk<T, vector>::rounded(sums + i).store_if(exists, to + i);
    }
}

#endif
