// Small windows. A thread reads all the inputs of its tile straight from x, in the widest vectors
// that the width allows, and sums them in registers. For a 3 x 3 window and a tile of 2 x 4:
//
//   inputs            row sums        outputs
//   x x x x x x       s s s s
//   x x x x x x  -->  s s s s   -->   y y y y
//   x x x x x x       s s s s         y y y y
//   x x x x x x       s s s s
//
// The halo that neighbouring tiles share comes from L1. There is no shared memory and no barrier,
// so one block can span many small planes.
#include "avgpool/tiles.h"

constexpr int vector = alignment_of<Width::input | TILE_X * Width::stride, full_vector>;
// From the aligned vector to the first tap of a tile.
constexpr int lead = (vector - Width::before % vector) % vector;
constexpr INDEX tiles_x = div_up<Width::output, TILE_X>;
constexpr INDEX tiles_y = div_up<Height::output, TILE_Y>;

extern "C" __global__ void __launch_bounds__(MAX_THREADS, 1)
    avgpool_direct(const T *__restrict__ x, T *__restrict__ y, i64 tiles) {
    INDEX tile = INDEX(blockIdx.x) * blockDim.x + threadIdx.x;
    if (tile >= INDEX(tiles)) {
        return;
    }
    Width::Coord column = tile % tiles_x * TILE_X;
    Height::Coord row = tile / tiles_x % tiles_y * TILE_Y;
    INDEX slice = tile / (tiles_x * tiles_y);
    Depth::Coord layer = slice % Depth::output;

    Width::Coord left = Width::start(column) - lead;
    const T *corner =
        x + input_offset(slice / Depth::output, Depth::start(layer), Height::start(row), left);
    f32 sums[TILE_Y][TILE_X];
    auto read = [&](i64 offset, bool is_input, f32(&row_sums)[TILE_X]) {
        f32 values[tile_span];
        auto contains = [&](int i) { return is_input && Width::contains(left + i); };
        read_span<vector, lead>(corner + offset, contains, values);
        sum_row_windows(values, row_sums);
    };
    sum_column_windows(Depth::start(layer), Height::start(row), read, sums);
#pragma unroll
    for (int i = 0; i < TILE_Y; i++) {
        write_means(y, slice, layer, row + i, column, sums[i]);
    }
}
