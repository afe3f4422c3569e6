/* For layers so small that the time is latency. A block's waves share one tile and split its sum,
 * and operands go straight from global memory to the matrix cores' registers. So many loads are in
 * flight at once, and none waits for a barrier. The waves' sums are added in a fixed order. */
#include "common/matrix.h"
#include "product.h"

using Core = Mma<W_TYPE, X_TYPE>;
using Sums = WaveSums<Core, FILTERS, PIXELS>;
constexpr int threads = WAVES * HS_WAVE;
constexpr int pitch = FILTERS + output_rows;
constexpr int vectors = FILTERS / output_rows;
constexpr int wave_steps = divide_up(divide_up(sum_length, Core::depth), WAVES);

/* A wave's steps come in runs of RUN that lie in one tap, and so share one address. */
template <class Source, int Strips>
HS_DEVICE void load_strips(Fragment (&strips)[Strips], const Source &source, int first, int step) {
    static_assert(Source::along_sum && Source::access_bytes == 16);
    int place =
        (first + step - step % RUN) * Core::depth + Core::group_of(own_lane()) * Core::lane_depth;
#pragma unroll
    for (int strip = 0; strip < Strips; strip++) {
        Piece piece = source.at(strip * Core::strip_rows + Core::row_of(own_lane()), place);
        strips[strip] = load_piece<16>(
            {(const X_TYPE *)piece.address + step % RUN * Core::depth, piece.present});
    }
}

/* A ring of AHEAD steps in registers: each is loaded again as soon as it has been used. */
HS_DEVICE void multiply(Sums &block, const Weights &weights, const Windows &windows, int first) {
    Fragment filters[AHEAD][Sums::a_strips];
    Fragment pixels[AHEAD][Sums::b_strips];
#pragma unroll
    for (int step = 0; step < wave_steps + AHEAD; step++) {
        if (step >= AHEAD) {
            block.add(filters[step % AHEAD], pixels[step % AHEAD]);
        }
        if (step < wave_steps) {
            load_strips(filters[step % AHEAD], weights, first, step);
            load_strips(pixels[step % AHEAD], windows, first, step);
        }
        keep_order();
        /* Never taken. Without a branch, NVIDIA's compiler puts products among the first loads,
         * and the later of those wait for the earlier. */
        if (!HS_HIP && step == AHEAD - 1 && windows.corner.pixels <= 0) {
            return;
        }
    }
}

extern "C" __global__ void __launch_bounds__(threads, 1)
    conv_small(const X_TYPE *x, const W_TYPE *w, Y_TYPE *y, int pixels) {
    Corner corner = corner_of<FILTERS, PIXELS>(blockIdx.x, pixels);
    int wave = int(threadIdx.x / HS_WAVE % WAVES);
    Sums block;
    multiply(block, Weights(w, corner), Windows(x, corner), wave * wave_steps);

    Sum(*shares)[PIXELS][pitch] = (Sum(*)[PIXELS][pitch])dynamic_shared();
#pragma unroll
    for (int strip = 0; strip < Sums::b_strips; strip++) {
        block.visit_strip(strip, [&](int a_strip, int within, int column, Sum sum) {
            shares[wave][strip * Core::strip_rows + column][a_strip * Core::strip_rows + within] =
                sum;
        });
    }
    __syncthreads();
#pragma unroll
    for (int first = 0; first < vectors * PIXELS; first += threads) {
        int row = (first + threadIdx.x) % vectors * output_rows;
        int column = (first + threadIdx.x) / vectors;
        if (column < PIXELS) {
            Vector total = {};
#pragma unroll
            for (int from = 0; from < WAVES; from++) {
                add_to(total, *(const Vector *)&shares[from][column][row]);
            }
            Results{y, corner}.store(row, column, total);
        }
    }
}
