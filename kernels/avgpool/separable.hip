// Large windows, or odd widths. A block computes a patch of outputs in two passes, so that a window
// of h x w costs h + w additions:
//
//   x, in global memory      column sums, in shared memory      y
//   | | | | | | | |
//   v v v v v v v v    -->   s s s s s s s s              -->   y y y y y y
//   sums of h rows           |-->| sums of w columns
//
// In the first pass, adjacent threads read adjacent columns, which coalesces at any width. A thread
// does a strip of TILE_Y rows of column sums. A patch is STRIPS strips high and PATCH_X outputs
// wide. In the second pass, a thread does TILE_X outputs of one row.
#include "avgpool/tiles.h"

constexpr int vector = alignment_of<Width::input, VECTOR>;
// From the aligned vector to the first tap of a patch.
constexpr int lead = (vector - Width::before % vector) % vector;
constexpr int patch_rows = STRIPS * TILE_Y;
constexpr u32 tiles_x = PATCH_X / TILE_X;
constexpr u32 row_vectors = div_up<lead + Width::span_of<PATCH_X>, vector>;
constexpr int pitch = div_up<row_vectors * vector, 4> * 4;
constexpr u32 patches_x = div_up<Width::output, PATCH_X>;
constexpr u32 patches_y = div_up<Height::output, patch_rows>;
static_assert(patches_x == 1 || PATCH_X % vector == 0, "each patch must start aligned");

HS_DEVICE void sum_columns(const T *plane, Depth::Coord z, Height::Coord y, Width::Coord x,
                           f32 *to) {
    const T *top = plane + input_offset(0, z, y, x);
    f32 sums[TILE_Y][vector];
    auto read = [&](i64 offset, bool is_input, f32(&values)[vector]) {
        Chunk<T, vector> chunk;
        chunk.load_if(is_input && Width::contains(x), top + offset, 0);
#pragma unroll
        for (int i = 0; i < vector; i++) {
            values[i] = chunk[i];
        }
    };
    sum_column_windows(z, y, read, sums);
    constexpr int width = min_v<vector, 4>;
#pragma unroll
    for (int i = 0; i < TILE_Y * vector; i += width) {
        Chunk<f32, width>::rounded(&sums[i / vector][i % vector])
            .store_generic_if(true, to + i / vector * pitch + i % vector);
    }
}

template <int Count> HS_DEVICE void sum_rows(const f32 *from, f32 (&sums)[Count]) {
    if constexpr (Count == 1 && Width::span > 32) {
        sums[0] = 0;
#pragma unroll 8
        for (int tap = 0; tap < Width::window; tap++) {
            sums[0] += from[lead + tap * Width::dilation];
        }
    } else {
        f32 values[tile_span];
        auto contains = [](int) { return true; };
        constexpr int width = alignment_of<Count * Width::stride, 4>;
        read_span<width, lead>(from, contains, values);
        sum_row_windows(values, sums);
    }
}

extern "C" __global__ void __launch_bounds__(WORKGROUP_SIZE, 1)
    avgpool_separable(const T *__restrict__ x, T *__restrict__ y) {
    __shared__ Chunk<f32, 4> storage[patch_rows * pitch / 4];
    f32 *column_sums = reinterpret_cast<f32 *>(storage);
    Width::Coord first_column = Width::Coord(blockIdx.x % patches_x) * PATCH_X;
    Height::Coord first_row = Height::Coord(blockIdx.x / patches_x % patches_y) * patch_rows;
    u32 slice = blockIdx.x / (patches_x * patches_y);
    Depth::Coord layer = slice % Depth::output;

    const T *plane = x + input_offset(slice / Depth::output, 0, 0, 0);
    for (u32 item = threadIdx.x; item < STRIPS * row_vectors; item += WORKGROUP_SIZE) {
        int row = item / row_vectors * TILE_Y;
        int column = item % row_vectors * vector;
        sum_columns(plane, Depth::start(layer), Height::start(first_row + row),
                    Width::start(first_column) - lead + column, column_sums + row * pitch + column);
    }
    __syncthreads();
#pragma unroll 4
    for (u32 item = threadIdx.x; item < patch_rows * tiles_x; item += WORKGROUP_SIZE) {
        int row = item / tiles_x;
        int column = item % tiles_x * TILE_X;
        f32 sums[TILE_X];
        sum_rows(column_sums + row * pitch + column * Width::stride, sums);
        write_means(y, slice, layer, first_row + row, first_column + column, sums);
    }
}
