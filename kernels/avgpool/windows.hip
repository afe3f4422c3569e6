// The general kernel, for any window, stride and dilation. LANES threads take the taps of one
// window in turn, with scalar loads, and then combine their sums:
//
//   the lane of each tap, for a window of 3 x 5 and 4 lanes:   0 1 2 3 0
//                                                              1 2 3 0 1
//                                                              2 3 0 1 2
//
// Overlapping windows share no work, so this is fast only for a few large windows that lie apart.
#include "avgpool/avgpool.h"
#include "avgpool/mean.h"

constexpr INDEX taps = INDEX(Depth::window) * Height::window * Width::window;
constexpr int batch = min_v<div_up<taps, LANES>, 8>;

extern "C" __global__ void __launch_bounds__(reduce_max_threads, 1)
    avgpool_windows(const T *__restrict__ x, T *__restrict__ y, i64 outputs) {
    INDEX mine = INDEX(blockIdx.x) * blockDim.y + threadIdx.y;
    // Threads past the end repeat the last window, since shuffles and barriers need them.
    INDEX output = mine < INDEX(outputs) ? mine : INDEX(outputs) - 1;
    Width::Coord column = output % Width::output;
    Height::Coord row = output / Width::output % Height::output;
    INDEX slice = output / Width::output / Height::output;
    Depth::Coord layer = slice % Depth::output;
    const T *plane = x + input_offset(slice / Depth::output, 0, 0, 0);

    Mean<1> total = {0};
    for (INDEX first = threadIdx.x; first < taps; first += batch * LANES) {
        Chunk<T, 1> chunks[batch];
#pragma unroll
        for (int i = 0; i < batch; i++) {
            INDEX tap = first + i * LANES;
            INDEX line = tap / Width::window;
            Width::Coord at_x =
                Width::start(column) + Width::Coord(tap % Width::window) * Width::dilation;
            Height::Coord at_y =
                Height::start(row) + Height::Coord(line % Height::window) * Height::dilation;
            Depth::Coord at_z =
                Depth::start(layer) + Depth::Coord(line / Height::window) * Depth::dilation;
            bool is_input =
                Width::contains(at_x) && Height::contains(at_y) && Depth::contains(at_z);
            chunks[i].load_if(tap < taps && is_input, plane + input_offset(0, at_z, at_y, at_x), 0);
        }
        f32 terms[batch];
#pragma unroll
        for (int i = 0; i < batch; i++) {
            terms[i] = chunks[i][0];
        }
        total.add(terms);
    }
    f32 sum = block_reduce_x<LANES>(total).result();
    if (threadIdx.x == 0 && mine == output) {
        f32 divisor = Depth::divisor(layer) * Height::divisor(row) * Width::divisor(column);
        y[output] = convert<T>(sum / divisor);
    }
}
