// Large windows: a block sums down the columns of its patch into shared memory, then along the
// rows there. A window of h x w costs h + w additions, and odd widths still read coalesced.
#include "avgpool/tiles.h"

constexpr int vector = alignment_of<Width::input, VECTOR>;
constexpr int lead = (vector - Width::before % vector) % vector;
constexpr int patch_rows = STRIPS * TILE_Y;
constexpr u32 tiles_along = PATCH_X / TILE_X;
constexpr u32 vectors_along = pieces_of<lead + Width::span_of<PATCH_X>, vector>;
constexpr int pitch = pieces_of<vectors_along * vector, 4> * 4;
constexpr u32 patches_along = pieces_of<Width::output, PATCH_X>;
constexpr u32 patches_down = pieces_of<Height::output, patch_rows>;
static_assert(patches_along == 1 || PATCH_X % vector == 0, "each patch must start aligned");

HS_DEVICE void sum_columns(const T *plane, Depth::Place z, Height::Place y, Width::Place x,
                           f32 *to) {
    const T *top = plane + input_offset(0, z, y, x);
    f32 sums[TILE_Y][vector];
    auto read = [&](i64 offset, bool is_input, f32(&values)[vector]) {
        Chunk<T, vector> chunk;
        chunk.load_if(is_input && Width::holds(x), top + offset, 0);
#pragma unroll
        for (int i = 0; i < vector; i++) {
            values[i] = chunk[i];
        }
    };
    sum_down(z, y, read, sums);
    constexpr int width = least_of<vector, 4>;
#pragma unroll
    for (int i = 0; i < TILE_Y * vector; i += width) {
        Chunk<f32, width>::rounded(&sums[i / vector][i % vector])
            .put_if(true, to + i / vector * pitch + i % vector);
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
        auto holds = [](int) { return true; };
        constexpr int width = alignment_of<Count * Width::stride, 4>;
        read_span<width, lead>(from, holds, values);
        sum_along(values, sums);
    }
}

extern "C" __global__ void __launch_bounds__(WORKGROUP_SIZE, 1)
    avgpool_separable(const T *__restrict__ x, T *__restrict__ y) {
    __shared__ Chunk<f32, 4> storage[patch_rows * pitch / 4];
    f32 *column_sums = reinterpret_cast<f32 *>(storage);
    Width::Place first_column = Width::Place(blockIdx.x % patches_along) * PATCH_X;
    Height::Place first_row = Height::Place(blockIdx.x / patches_along % patches_down) * patch_rows;
    u32 sheet = blockIdx.x / (patches_along * patches_down);
    Depth::Place layer = sheet % Depth::output;

    const T *plane = x + input_offset(sheet / Depth::output, 0, 0, 0);
    for (u32 item = threadIdx.x; item < STRIPS * vectors_along; item += WORKGROUP_SIZE) {
        int row = item / vectors_along * TILE_Y;
        int column = item % vectors_along * vector;
        sum_columns(plane, Depth::start(layer), Height::start(first_row + row),
                    Width::start(first_column) - lead + column, column_sums + row * pitch + column);
    }
    __syncthreads();
#pragma unroll 4
    for (u32 item = threadIdx.x; item < patch_rows * tiles_along; item += WORKGROUP_SIZE) {
        int row = item / tiles_along;
        int column = item % tiles_along * TILE_X;
        f32 sums[TILE_X];
        sum_rows(column_sums + row * pitch + column * Width::stride, sums);
        write_means(y, sheet, layer, first_row + row, first_column + column, sums);
    }
}
