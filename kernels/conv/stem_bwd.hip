/* The gradient of the input on Hopper, for a layer with a few channels: a network's first, or as a
 * transposed layer a generator's last.
 *
 * As an implicit GEMM it would fill 3 of wgmma's 64 rows, and load dy once for each tap. So the
 * taps become columns instead. One product takes 64 pixels of a row of dy to their terms for the
 * whole filter, and each row of the filter adds to a different row of dx:
 *
 *                    filter row 0      filter row 1             filter row 6
 *    64 pixels     | taps x channels | taps x channels | ... | taps x channels |
 *                    dx row 2r - 3     dx row 2r - 2            dx row 2r + 3       at stride 2
 *
 * A block walks down a strip of the image. After each row of dy, the accumulators move left by as
 * many filter rows as the stride, so wgmma itself adds along the height. The rows that drop out are
 * complete. They go through shared memory, where threads add the taps along the width.
 *
 * A block is one warpgroup. Several are resident, and one multiplies while the others add. */
#include "epilogue.h"
#include "phases.h"
#include "strips.h"

using Wide = FilterAxis<2>;

constexpr int window_row = filter.width * GROUP_C;
constexpr int row_columns = WGMMA_COLUMNS / filter.height;
constexpr int done_columns = stride.height * row_columns;
constexpr int filter_lines = divide_up(GROUP_K, 64);
constexpr int weights_bytes = WGMMA_COLUMNS * wgmma_line_bytes;
/* The rows of dy before this one whose terms are still in the accumulators. */
constexpr int lead = (filter.height - 1) / stride.height;
constexpr int terms_pitch = 68;
static_assert(row_columns % 8 == 0 && row_columns >= window_row && filter.height >= stride.height);
static_assert(COLUMNS % stride.width == 0 &&
              (COLUMNS - 1 + pad.width) / stride.width - Wide::lowest_output < 64);

using Row =
    StripRow<divide_up(input.width, COLUMNS), divide_up(input.height + pad.height, stride.height)>;
using Gradients = GradientRing<filter_lines>;

/* Lays out w for wgmma: for each 64 filters, a swizzled line for each column. */
HS_DEVICE void stage_weights(u16 *to, const u16 *__restrict__ w) {
#pragma unroll 32
    for (u32 round = 0; round < filter_lines * WGMMA_COLUMNS / 2; round++) {
        u32 item = round * strip_threads + threadIdx.x;
        u32 own_filter = item / WGMMA_COLUMNS;
        u32 column = item % WGMMA_COLUMNS;
        u32 weight = column / row_columns * window_row + column % row_columns;
        bool is_real = own_filter < GROUP_K && column % row_columns < window_row;
        to[(own_filter / 64 * WGMMA_COLUMNS + column) * 64 + (own_filter % 64 ^ column % 8 * 8)] =
            is_real ? w[own_filter * sum_length + weight] : 0;
    }
    publish_to_async();
}

HS_DEVICE void multiply(WgmmaSums<f32> &sums, u32 gradients, u32 weights) {
    wgmma_pin(sums);
    wgmma_begin();
#pragma unroll
    for (int index = 0; index < divide_up(GROUP_K, 16); index++) {
        int line = index / wgmma_slices;
        wgmma<Y_TYPE, W_TYPE, true, true>(
            sums, wgmma_operand<true>(gradients + line * wgmma_panel_bytes, index % wgmma_slices),
            wgmma_operand<true>(weights + line * weights_bytes, index % wgmma_slices), true);
    }
    wgmma_commit();
    wgmma_wait<0>();
    wgmma_pin(sums);
}

/* Writes the complete rows' sums to terms[column][pixel], and moves the others up. */
HS_DEVICE void advance(WgmmaSums<f32> &sums, f32 *terms) {
    f32 *own = terms + own_lane() % 4 * 2 * terms_pitch + threadIdx.x / 32 * 16 + own_lane() / 4;
#pragma unroll
    for (int index = 0; index < WGMMA_COLUMNS / 2; index++) {
        int later = index + done_columns / 2;
        f32 &sum = sums[index / 4][index % 4];
        if (index < done_columns / 2) {
            own[(index / 4 * 8 + index % 2) * terms_pitch + index % 4 / 2 * 8] = sum;
        }
        sum = later < WGMMA_COLUMNS / 2 ? sums[later / 4][later % 4] : 0;
    }
}

/* A thread takes the same elements of each complete row of dx. */
HS_DEVICE void add_taps(const f32 *terms, Row at, X_TYPE *dx, const BIAS_TYPE *bias) {
    constexpr int tap_step = int(Wide::tap_step * GROUP_C * terms_pitch - Wide::output_step);
    int top = at.row * stride.height - pad.height;
    int left = at.strip * COLUMNS;
    X_TYPE *origin = dx + ((i64(at.image) * input.height + top) * input.width + left) * GROUP_C;
#pragma unroll
    for (int round = 0; round < divide_up(COLUMNS * GROUP_C, strip_threads); round++) {
        u32 element = round * strip_threads + threadIdx.x;
        int column = int(element / GROUP_C);
        int channel = int(element % GROUP_C);
        if (column >= COLUMNS || left + column >= input.width) {
            break;
        }
        Reach<Wide, int> reach(column);
        const f32 *first = terms + (reach.first_tap * GROUP_C + channel) * terms_pitch +
                           (reach.first_output - int(Wide::lowest_output));
#pragma unroll
        for (int row = 0; row < stride.height; row++) {
            f32 sum = 0;
#pragma unroll
            for (int tap = 0; tap < Wide::most_taps; tap++) {
                sum +=
                    tap < reach.count ? first[row * row_columns * terms_pitch + tap * tap_step] : 0;
            }
            if (u32(top + row) < u32(input.height)) {
                origin[row * input.width * GROUP_C + element] = finish<X_TYPE>(sum, bias, channel);
            }
        }
    }
}

/* The blocks share out the rows of all the strips. Each starts `lead` rows early, and stores
 * nothing for those. */
extern "C" __global__ void __launch_bounds__(strip_threads, RESIDENT)
    conv_stem_bwd(const __grid_constant__ TensorMap map_dy, const W_TYPE *__restrict__ w,
                  X_TYPE *__restrict__ dx, const BIAS_TYPE *__restrict__ bias, int all_rows) {
    char *weights = dynamic_shared() + Gradients::bytes;
    f32 *terms = (f32 *)(weights + filter_lines * weights_bytes);
    Stretch rows(all_rows, blockIdx.x, gridDim.x);
    int first = larger(rows.first - lead, 0);
    Gradients ring = {map_dy, shared_address(terms + done_columns * terms_pitch), first, rows.end};
    auto locate = [](int number) {
        Row at(number);
        return at.gradients(at.strip * (COLUMNS / stride.width) + int(Wide::lowest_output), 0);
    };
    ring.open(locate);
    stage_weights((u16 *)weights, (const u16 *)w);
    __syncthreads();

    WgmmaSums<f32> sums = {};
#pragma unroll 1
    for (int number = first; number < rows.end; number++) {
        Row at(number);
        if (at.row == 0) {
#pragma unroll
            for (int index = 0; index < WGMMA_COLUMNS / 2; index++) {
                sums[index / 4][index % 4] = 0;
            }
        }
        ring.wait(number);
        multiply(sums, ring.address(number), shared_address(weights));
        __syncthreads();
        ring.fill(number + STAGES, locate);
        advance(sums, terms);
        __syncthreads();
        if (number >= rows.first) {
            add_taps(terms, at, dx, bias);
        }
    }
}
