/* The gradient of the weights on Hopper, for a layer with a few channels, such as a network's
 * first.
 *
 * The copy engine cannot gather pixels of 6 bytes, so the threads do. A row of a window is
 * contiguous in a channels-last image, and each thread copies 16 bytes of one to shared memory.
 * A row of x lies under several rows of dy, at a different row of the filter for each. So it is
 * gathered once, and multiplied by each of them into accumulators of their own. For 7 filter rows
 * at stride 2, a step takes 2 rows of x and the last 4 of dy:
 *
 *                       x row 2r - 3      x row 2r - 2
 *    dy row r         | filter row 0    | filter row 1    |
 *    dy row r - 1     | filter row 2    | filter row 3    |     each is 64 filters by
 *    dy row r - 2     | filter row 4    | filter row 5    |     taps x channels,
 *    dy row r - 3     | filter row 6    | dropped         |     summed over 64 pixels
 *
 * The blocks along x share out the rows of all the strips (strips.h), and split.h adds their sums.
 * blockIdx.y picks 64 filters, and ROWS of the step's rows of x. */
#include "common/matrix_drain.h"
#include "split.h"
#include "strips.h"

constexpr int window_row = filter.width * GROUP_C;
constexpr int image_row = input.width * GROUP_C;
/* Where all windows start at odd elements, their rows are read from one element earlier. */
constexpr bool by_words = stride.width * GROUP_C % 2 == 0 && image_row % 2 == 0;
constexpr int early = by_words ? pad.width * GROUP_C % 2 : 0;
constexpr int row_columns = WGMMA_COLUMNS / ROWS;
constexpr int products = divide_up(filter.height, stride.height);
constexpr int step_rows = smaller(filter.height, stride.height);
constexpr int windows_bytes = divide_up(WGMMA_COLUMNS, 64) * wgmma_panel_bytes;
static_assert(row_columns % 8 == 0 && row_columns >= early + window_row && STAGES > products);

using Row = StripRow<divide_up(output.width, 64), output.height + products - 1>;
using Gradients = GradientRing<1>;

/* A thread's pieces of a step's windows. It has one pixel, and every other piece of its line. */
struct Windows {
    static constexpr int line_pieces = WGMMA_COLUMNS / 8;
    using Unit = Either<by_words, u32, u16>;
    static constexpr int unit_elements = sizeof(Unit) / 2;

    Pack<Unit, 8 / unit_elements> pieces[divide_up(line_pieces, 2)];

    HS_DEVICE void load(const u16 *__restrict__ x, Row at, int first_row) {
        int pixel = at.strip * 64 + int(threadIdx.x % 64);
        int top = at.row * stride.height - pad.height + first_row;
        int left = (pixel * stride.width - pad.width) * GROUP_C - early;
        const u16 *origin = x + (i64(at.image) * input.height + top) * image_row + left;
        visit([&](auto &piece, u32 number) {
            int row = int(number / (row_columns / 8));
            int first = int(number % (row_columns / 8) * 8);
            bool has_row = pixel < output.width && u32(top + row) < u32(input.height);
#pragma unroll
            for (int unit = 0; unit < 8 / unit_elements; unit++) {
                int element = first + unit * unit_elements;
                piece.at[unit] = has_row && u32(left + element) < u32(image_row)
                                     ? *(const Unit *)(origin + (row * image_row + element))
                                     : 0;
            }
        });
    }

    HS_DEVICE void store(char *to) {
        u32 line = threadIdx.x % 64;
        visit([&](auto &piece, u32 number) {
            *(Fragment *)(to + number / 8 * wgmma_panel_bytes + line * wgmma_line_bytes +
                          (number ^ line) % 8 * 16) = bit_cast<Fragment>(piece);
        });
        publish_to_async();
    }

  private:
    template <class Visit> HS_DEVICE void visit(Visit visit_piece) {
#pragma unroll
        for (int index = 0; index < divide_up(line_pieces, 2); index++) {
            u32 number = 2 * index + threadIdx.x / 64 % 2;
            if (number < line_pieces) {
                visit_piece(pieces[index], number);
            }
        }
    }
};

HS_DEVICE void start_product(WgmmaSums<f32> &sums, u32 gradients, u32 windows) {
    wgmma_begin();
#pragma unroll
    for (int slice = 0; slice < wgmma_slices; slice++) {
        wgmma<Y_TYPE, X_TYPE, false, false>(sums, wgmma_operand<false>(gradients, slice),
                                            wgmma_operand<false>(windows, slice), true);
    }
    wgmma_commit();
}

/* A product's sums pass through shared memory, over the ring and the windows, so that neighbouring
 * threads store neighbouring weights. */
HS_DEVICE void store_sums(const WgmmaSums<f32> (&sums)[products], SplitGradient out,
                          int first_filter, int first_row) {
    constexpr int pitch = WGMMA_COLUMNS + 1;
    constexpr u32 run = ROWS * window_row;
    static_assert(64 * pitch * sizeof(f32) <= Gradients::bytes + 2 * windows_bytes);
    f32 *tile = (f32 *)dynamic_shared();
#pragma unroll
    for (int product = 0; product < products; product++) {
        __syncthreads();
        visit_sums<false>(sums[product], 0, 0, WGMMA_COLUMNS,
                          [&](int row, int column, f32 sum) { tile[row * pitch + column] = sum; });
        __syncthreads();
        int top = product * stride.height + first_row;
        int rows = smaller(step_rows - first_row, filter.height - top);
#pragma unroll 8
        for (u32 item = threadIdx.x; item < 64 * run; item += strip_threads) {
            int own_filter = int(item / run);
            int weight = int(item % run);
            int column = weight / window_row * row_columns + early + weight % window_row;
            if (first_filter + own_filter < GROUP_K && weight < rows * window_row) {
                out.store((first_filter + own_filter) * sum_length + top * window_row + weight,
                          Pack<f32, 1>{tile[own_filter * pitch + column]});
            }
        }
    }
}

extern "C" __global__ void __launch_bounds__(strip_threads, RESIDENT)
    conv_stem_wrw(const X_TYPE *__restrict__ x, const __grid_constant__ TensorMap map_dy,
                  W_TYPE *dw, Share *shares, int all_rows) {
    constexpr u32 row_parts = divide_up(step_rows, ROWS);
    let_next_launch_start();
    int first_filter = int(blockIdx.y / row_parts * 64);
    int first_row = int(blockIdx.y % row_parts * ROWS);
    char *staged = dynamic_shared() + Gradients::bytes;
    Stretch rows(all_rows, blockIdx.x, gridDim.x);
    Gradients ring = {map_dy, shared_address(staged + 2 * windows_bytes),
                      larger(rows.first - (products - 1), 0), rows.end};
    auto locate = [&](int number) {
        Row at(number);
        return at.gradients(at.strip * 64, first_filter);
    };
    ring.open(locate);
    Windows windows;
    windows.load((const u16 *)x, Row(rows.first), first_row);
    __syncthreads();
    for (int number = ring.first; number < rows.first; number++) {
        ring.wait(number);
    }

    WgmmaSums<f32> sums[products] = {};
#pragma unroll 1
    for (int number = rows.first; number < rows.end; number++) {
        char *lines = staged + number % 2 * windows_bytes;
        windows.store(lines);
        if (number + 1 < rows.end) {
            windows.load((const u16 *)x, Row(number + 1), first_row);
        }
        wgmma_wait<0>();
        __syncthreads();
        if (number - products >= ring.first) {
            ring.fill(number - products + STAGES, locate);
        }
        ring.wait(number);
#pragma unroll
        for (int product = 0; product < products; product++) {
            if (u32(Row(number).row - product) < u32(output.height)) {
                start_product(sums[product], ring.address(number - product), shared_address(lines));
            }
        }
    }
    wgmma_wait<0>();
#pragma unroll
    for (auto &product : sums) {
        wgmma_pin(product);
    }
    store_sums(sums, {dw, shares, GROUP_K * sum_length, int(blockIdx.x), int(gridDim.x)},
               first_filter, first_row);
}
