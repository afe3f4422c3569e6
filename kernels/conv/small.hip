/* Implicit GEMM (product.h) for layers so small that memory latency sets the time, as at batch
 * 1.
 *
 * A block computes a tile of FILTERS channels by PIXELS pixels. Its WAVES waves all work on that
 * tile, each on its own part of the taps and input channels, which shortens the chain of
 * dependent steps. Operands go straight from global memory to the matrix instruction's
 * registers, AHEAD steps before their use, and no load waits for a barrier. At the end the waves
 * add their partial sums through shared memory, in a fixed order. */
#include "common/matrix.h"
#include "product.h"

using Core = Mma<W_MATH, X_MATH>;
using Sums = WaveSums<Core, FILTERS, PIXELS>;
constexpr int threads = WAVES * HS_WAVE;
constexpr int pitch = FILTERS + output_rows;
constexpr int vectors = FILTERS / output_rows;
constexpr int wave_steps = divide_up(divide_up(sum_length, Core::depth), WAVES);

/* A wave's steps come in runs of RUN that lie in one tap, and so share one base address. */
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

/* The operands of AHEAD steps form a ring in registers. A slot is refilled once it is used. */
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
        /* This branch is never taken. Without it, NVIDIA's compiler schedules matrix instructions
         * among the first loads, and the later loads then wait for the earlier ones. */
        if (!HS_HIP && step == AHEAD - 1 && windows.corner.pixels <= 0) {
            return;
        }
    }
}

extern "C" __global__ void __launch_bounds__(threads, 1)
    conv_small(const X_TYPE *x, const W_TYPE *w, Y_TYPE *y, int pixels, const BIAS_TYPE *bias) {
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
            Results{y, corner, bias}.store(row, column, total);
        }
    }
}
