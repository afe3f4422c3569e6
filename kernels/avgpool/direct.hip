// Small windows: a thread reads all that its tile needs straight from x, and the first-level cache
// serves what neighbours share. There is no barrier, so a block may span many small planes.
#include "avgpool/tiles.h"

constexpr int vector = alignment_of<Width::input | TILE_X * Width::stride, full_vector>;
constexpr int lead = (vector - Width::before % vector) % vector;
constexpr INDEX tiles_along = pieces_of<Width::output, TILE_X>;
constexpr INDEX tiles_down = pieces_of<Height::output, TILE_Y>;

extern "C" __global__ void __launch_bounds__(MOST_THREADS, 1)
    avgpool_direct(const T *__restrict__ x, T *__restrict__ y, i64 tiles) {
    INDEX tile = INDEX(blockIdx.x) * blockDim.x + threadIdx.x;
    if (tile >= INDEX(tiles)) {
        return;
    }
    Width::Place column = tile % tiles_along * TILE_X;
    Height::Place row = tile / tiles_along % tiles_down * TILE_Y;
    INDEX sheet = tile / (tiles_along * tiles_down);
    Depth::Place layer = sheet % Depth::output;

    Width::Place left = Width::start(column) - lead;
    const T *corner =
        x + input_offset(sheet / Depth::output, Depth::start(layer), Height::start(row), left);
    f32 sums[TILE_Y][TILE_X];
    auto read = [&](i64 offset, bool is_input, f32(&row_sums)[TILE_X]) {
        f32 values[tile_span];
        auto holds = [&](int i) { return is_input && Width::holds(left + i); };
        read_span<vector, lead>(corner + offset, holds, values);
        sum_along(values, row_sums);
    };
    sum_down(Depth::start(layer), Height::start(row), read, sums);
#pragma unroll
    for (int i = 0; i < TILE_Y; i++) {
        write_means(y, sheet, layer, row + i, column, sums[i]);
    }
}
