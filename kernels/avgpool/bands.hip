// Odd widths, whose rows start anywhere. A block takes BAND whole rows of outputs in each of SHEETS
// planes, so both its input and its output are one run of memory. These pass through shared memory
// as aligned vectors, and the tiles are summed there.
#include "avgpool/tiles.h"

typedef Chunk<T, full_vector> Vector;

constexpr u32 tiles_along = pieces_of<Width::output, TILE_X>;
constexpr u32 tiles_down = pieces_of<BAND, TILE_Y>;
constexpr u32 bands = pieces_of<Height::output, BAND>;
constexpr i64 plane_elements = i64(Height::input) * Width::input;
static_assert(SHEETS == 1 || BAND == Height::output, "only whole planes are adjacent");

// From the first window's corner to the end of the last tile, after a lead of under one vector.
constexpr int input_vectors =
    pieces_of<(SHEETS - 1) * plane_elements +
                  (Height::span_of<tiles_down * TILE_Y> - 1) * Width::input +
                  Width::span_of<tiles_along * TILE_X> + full_vector - 1,
              full_vector>;
constexpr int output_vectors =
    pieces_of<SHEETS * BAND * Width::output + full_vector - 1, full_vector>;

// Gives stage[i] the value from[i] for i in [begin, end). Only the tensor's end, `limit`, is exact.
HS_DEVICE void copy_in(const T *from, T *stage, int begin, int end, int limit) {
    constexpr int loads = pieces_of<input_vectors, WORKGROUP_SIZE>;
    Vector vectors[loads];
#pragma unroll
    for (int i = 0; i < loads; i++) {
        int at = (i * WORKGROUP_SIZE + threadIdx.x) * full_vector;
        vectors[i].load_if(at + full_vector > begin && at < end && at + full_vector <= limit,
                           from + at, 0);
    }
    int last = limit / full_vector * full_vector;
#pragma unroll
    for (int i = 0; i < loads; i++) {
        int at = (i * WORKGROUP_SIZE + threadIdx.x) * full_vector;
        vectors[i].put_if(at < end && at < last, stage + at);
    }
    if (int at = last + threadIdx.x; at < end) {
        stage[at] = from[at];
    }
}

HS_DEVICE void copy_out(const T *stage, T *to, int begin, int end) {
#pragma unroll
    for (int i = 0; i < pieces_of<output_vectors, WORKGROUP_SIZE>; i++) {
        int at = (i * WORKGROUP_SIZE + threadIdx.x) * full_vector;
        if (at >= begin && at + full_vector <= end) {
            Vector vector;
            vector.load(stage + at);
            vector.store_if(true, to + at);
        }
    }
    // The first vector and the last may be shared with other blocks.
    int vector_start = threadIdx.x < full_vector ? 0 : end / full_vector * full_vector;
    int at = vector_start + threadIdx.x % full_vector;
    bool is_partial = threadIdx.x < full_vector ? begin > 0 : threadIdx.x < 2 * full_vector;
    if (is_partial && at >= begin && at < end) {
        to[at] = stage[at];
    }
}

// Reads whatever lies where the padding would be, and then leaves it out.
HS_DEVICE void sum_tile(const T *corner, int top, int left, f32 (&sums)[TILE_Y][TILE_X]) {
    auto read = [&](i64 offset, bool is_input, f32(&row_sums)[TILE_X]) {
        f32 values[tile_span];
#pragma unroll
        for (int i = 0; i < tile_span; i++) {
            f32 value = convert<f32>(corner[offset + i]);
            values[i] = Width::holds(left + i) ? value : 0;
        }
        sum_along(values, row_sums);
#pragma unroll
        for (int i = 0; i < TILE_X; i++) {
            row_sums[i] = is_input ? row_sums[i] : 0;
        }
    };
    sum_down(0, top, read, sums);
}

HS_DEVICE void pool_tile(const T *inputs, T *outputs, int first_row, int rows, u32 tile) {
    int column = tile % tiles_along * TILE_X;
    int row = tile / tiles_along % tiles_down * TILE_Y;
    int sheet = tile / (tiles_along * tiles_down);
    const T *corner =
        inputs + int(input_offset(sheet, 0, row * Height::stride, column * Width::stride));
    f32 sums[TILE_Y][TILE_X];
    sum_tile(corner, Height::start(first_row + row), Width::start(column), sums);
    T *to = outputs + (sheet * BAND + row) * Width::output + column;
#pragma unroll
    for (int i = 0; i < TILE_Y; i++) {
        divide_sums(0, first_row + row + i, column, sums[i]);
#pragma unroll
        for (int j = 0; j < TILE_X; j++) {
            if (row + i < rows && column + j < Width::output) {
                to[i * Width::output + j] = convert<T>(sums[i][j]);
            }
        }
    }
}

HS_DEVICE int at_most(i64 value, int most) {
    return value < most ? int(value) : most;
}

extern "C" __global__ void __launch_bounds__(WORKGROUP_SIZE)
    avgpool_bands(const T *__restrict__ x, T *__restrict__ y, i64 planes) {
    __shared__ Vector input_storage[input_vectors], output_storage[output_vectors];
    T *inputs = reinterpret_cast<T *>(input_storage);
    T *outputs = reinterpret_cast<T *>(output_storage);
    i64 plane = i64(blockIdx.x / bands) * SHEETS;
    int first_row = blockIdx.x % bands * BAND;
    int sheets = at_most(planes - plane, SHEETS);
    int rows = at_most(Height::output - first_row, BAND);

    constexpr int room = input_vectors * full_vector;
    i64 corner = input_offset(plane, 0, Height::start(first_row), Width::start(0));
    i64 origin = corner & -full_vector;
    i64 begin = plane * plane_elements - origin;
    i64 end = begin + sheets * plane_elements;
    i64 limit = planes * plane_elements - origin;
    if (end > 0) {
        copy_in(x + origin, inputs, begin > 0 ? at_most(begin, room) : 0, at_most(end, room),
                at_most(limit, room));
    }
    __syncthreads();

    i64 first_output = (plane * Height::output + first_row) * Width::output;
    int lead = first_output & (full_vector - 1);
    for (u32 tile = threadIdx.x; tile < sheets * tiles_down * tiles_along; tile += WORKGROUP_SIZE) {
        pool_tile(inputs + int(corner - origin), outputs + lead, first_row, rows, tile);
    }
    __syncthreads();
    copy_out(outputs, y + first_output - lead, lead, lead + sheets * rows * Width::output);
}
