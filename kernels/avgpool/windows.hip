// Any case: LANES threads share the taps of one window.
#include "avgpool/avgpool.h"
#include "avgpool/mean.h"

constexpr INDEX taps = INDEX(Depth::window) * Height::window * Width::window;
constexpr int batch = least_of<pieces_of<taps, LANES>, 8>;

extern "C" __global__ void __launch_bounds__(reduce_max_threads, 1)
    avgpool_windows(const T *__restrict__ x, T *__restrict__ y, i64 outputs) {
    INDEX mine = INDEX(blockIdx.x) * blockDim.y + threadIdx.y;
    // Spare threads repeat the last window, since shuffles and barriers need them all.
    INDEX output = mine < INDEX(outputs) ? mine : INDEX(outputs) - 1;
    Width::Place column = output % Width::output;
    Height::Place row = output / Width::output % Height::output;
    INDEX sheet = output / Width::output / Height::output;
    Depth::Place layer = sheet % Depth::output;
    const T *plane = x + input_offset(sheet / Depth::output, 0, 0, 0);

    Mean<1> total = {0};
    for (INDEX first = threadIdx.x; first < taps; first += batch * LANES) {
        Chunk<T, 1> chunks[batch];
#pragma unroll
        for (int i = 0; i < batch; i++) {
            INDEX tap = first + i * LANES;
            INDEX line = tap / Width::window;
            Width::Place at_x =
                Width::start(column) + Width::Place(tap % Width::window) * Width::dilation;
            Height::Place at_y =
                Height::start(row) + Height::Place(line % Height::window) * Height::dilation;
            Depth::Place at_z =
                Depth::start(layer) + Depth::Place(line / Height::window) * Depth::dilation;
            bool is_input = Width::holds(at_x) && Height::holds(at_y) && Depth::holds(at_z);
            chunks[i].load_if(tap < taps && is_input, plane + input_offset(0, at_z, at_y, at_x), 0);
        }
        f32 terms[batch];
#pragma unroll
        for (int i = 0; i < batch; i++) {
            terms[i] = chunks[i][0];
        }
        total.add(terms);
    }
    f32 sum = total_across_x<LANES>(total).result();
    if (threadIdx.x == 0 && mine == output) {
        f32 divisor = Depth::divisor(layer) * Height::divisor(row) * Width::divisor(column);
        y[output] = convert<T>(sum / divisor);
    }
}
