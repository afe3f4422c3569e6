/* Convolution on the matrix cores for a network's first layer, such as ResNet's 7 x 7 on RGB.
 *
 * An implicit GEMM loads one tap's channels at a time, and three channels make a very narrow
 * load. But in a channels-last image, a whole row of a window is contiguous:
 *
 *    a row of the patch   r g b r g b r g b r g b r g b r g b r g b r g b r g b ...
 *    window of pixel 0    |<------------- 7 taps x 3 ------------>|
 *    window of pixel 1                |<------------- 7 taps x 3 ------------>|     at stride 2
 *
 * So a block copies the patch of its ROWS x COLUMNS output pixels to shared memory with wide
 * loads (patch.h), and lanes read their operands straight from it, in 32-bit words of two
 * elements. A 7 x 7 x 3 window is 77 words, which take 10 matrix instructions for each 16
 * filters. A wave keeps FILTERS filters in registers, and loops over strips of pixels. */
#include "patch.h"

using Block = FilterBlock<FILTERS / 16>;
using Tile = PixelTile<ROWS, COLUMNS>;
constexpr int threads = WAVES * HS_WAVE;

/* Rows of x are copied in whole pieces, so a patch's first window starts `lead` elements in. */
constexpr int image_row = input.width * GROUP_C;
constexpr int piece = smaller(8, image_row & -image_row);
constexpr int lead = (piece - pad.width * GROUP_C % piece) % piece;
constexpr int patch_rows = rows_under(ROWS);
constexpr int row_pieces = divide_up(lead + columns_under(COLUMNS) * GROUP_C, piece);
static_assert(row_pieces * piece + 2 <= PITCH && PITCH % 8 == 0 && COLUMNS % strip_pixels == 0);
constexpr int patch_bytes = 2 * patch_rows * PITCH;

/* Where all windows start at odd elements, their rows are read from one element earlier. */
constexpr int pixel_step = stride.width * GROUP_C;
constexpr bool by_words = pixel_step % 2 == 0;
constexpr int early = by_words ? lead % 2 : 0;
constexpr int window_row = filter.width * GROUP_C;
constexpr int row_words = divide_up(early + window_row, 2);
constexpr int instructions = divide_up(filter.height * row_words, 2 * Core::groups);

/* This lane's word number `index` of a window. Each instruction takes two. It lies `group` words
 * after the first lane's, which may be `wraps` rows further down. In this form the compiler sees
 * how few different offsets and masks a lane needs. */
struct Word {
    int group = Core::group_of(own_lane());
    int first_row, first_word, wraps;

    HS_DEVICE explicit Word(int index)
        : first_row(index * Core::groups / row_words), first_word(index * Core::groups % row_words),
          wraps(first_word + Core::groups <= row_words ? 0 : (first_word + group) / row_words) {
    }

    HS_DEVICE bool is_past() const {
        return first_row * row_words + first_word + Core::groups > filter.height * row_words &&
               first_row + wraps >= filter.height;
    }

    HS_DEVICE bool has(int half) const {
        int column = 2 * (first_word + group - wraps * row_words) - early + half;
        bool is_inner =
            2 * first_word >= early && 2 * (first_word + Core::groups) - early <= window_row;
        return !is_past() && (is_inner || u32(column) < u32(window_row));
    }

    /* In a window whose rows are `pitch` elements apart. */
    HS_DEVICE const u16 *in(const u16 *window, int pitch) const {
        const u16 *own = window + (2 * group + wraps * (pitch - 2 * row_words));
        return is_past() ? window - early : own + (first_row * pitch + 2 * first_word - early);
    }
};

/* Elements outside the window are cleared. Their weights are zero, but they might be infinite or
 * NaN. */
template <bool Aligned> HS_DEVICE u32 read_word(const u16 *window, int pitch, int index) {
    Word word(index);
    const u16 *from = word.in(window, pitch);
    u32 both = Aligned ? *(const u32 *)from : from[0] | u32(from[1]) << 16;
    return both & ((word.has(0) ? 0xffffU : 0) | (word.has(1) ? 0xffff0000U : 0));
}

/* This lane's part of a window, or of a filter, for one instruction. */
template <bool Aligned> HS_DEVICE Quad read_quad(const u16 *window, int pitch, int instruction) {
    return {{read_word<Aligned>(window, pitch, 2 * instruction),
             read_word<Aligned>(window, pitch, 2 * instruction + 1)}};
}

HS_DEVICE void fetch_patch(char *patch, const X_TYPE *x, Tile tile) {
    const X_TYPE *origin = x + (tile.input_pixel() * GROUP_C - lead);
    int left = tile.input_left() * GROUP_C - lead;
    copy_pieces<2 * piece, patch_rows, row_pieces, threads>([&](int row, int index) {
        int column = index * piece;
        bool inside =
            u32(tile.input_top() + row) < u32(input.height) && u32(left + column) < u32(image_row);
        return Move{patch + 2 * (row * PITCH + column),
                    {origin + (row * image_row + column), inside}};
    });
}

/* The block's filters are contiguous in w, and 16 of them are a whole number of pieces. */
HS_DEVICE void fetch_weights(char *to, const W_TYPE *w, int first_filter) {
    constexpr int each = smaller(8, GROUP_K * sum_length & -(GROUP_K * sum_length));
    int elements = (GROUP_K - first_filter) * sum_length;
    copy_pieces<2 * each, WAVES_DOWN * FILTERS * sum_length / each, 1, threads>(
        [&](int index, int) {
            return Move{to + 2 * each * index,
                        {w + first_filter * sum_length + index * each, index * each < elements}};
        });
}

/* blockIdx.y picks the filters. The block takes every gridDim.x-th tile, from blockIdx.x on. Its
 * waves split the filters WAVES_DOWN ways, and the tile's strips of pixels among the rest. */
extern "C" __global__ void __launch_bounds__(threads, RESIDENT)
    conv_stem(const X_TYPE *__restrict__ x, const W_TYPE *__restrict__ w, Y_TYPE *__restrict__ y,
              int tiles, const BIAS_TYPE *__restrict__ bias) {
    int wave = wave_id();
    int block_filter = int(blockIdx.y) * WAVES_DOWN * FILTERS;
    int wave_filter = wave % WAVES_DOWN * FILTERS;
    char *staged = dynamic_shared() + STAGES * patch_bytes;
    fetch_weights(staged, w, block_filter);

    int first_filter = block_filter + wave_filter + Block::first_filter();
    Pack<f32, Block::run> biases;
#pragma unroll
    for (int index = 0; index < Block::run; index++) {
        biases.at[index] = bias_of(bias, smaller(first_filter + index, GROUP_K - 1));
    }

    Block::Weights weights[instructions];
    auto prepare = [&] {
        async_wait<0>();
        __syncthreads();
#pragma unroll
        for (int index = 0; index < instructions; index++) {
            Block::load(weights[index], [&](int within) {
                const u16 *from = (const u16 *)staged + (wave_filter + within) * sum_length;
                return read_quad<false>(from, window_row, index);
            });
        }
    };
    auto use = [&](const char *patch, u32 number) {
        constexpr u32 row_strips = COLUMNS / strip_pixels;
        Tile tile(number);
        Y_TYPE *origin = y + tile.output_pixel() * GROUP_K + first_filter;
#pragma unroll 1
        for (u32 strip = wave / WAVES_DOWN; strip < ROWS * row_strips;
             strip += WAVES / WAVES_DOWN) {
            int row = int(strip / row_strips);
            int left = int(strip % row_strips * strip_pixels);
            const u16 *window = (const u16 *)patch + row * stride.height * PITCH + lead +
                                (left + Core::row_of(own_lane())) * pixel_step;
            Block block;
#pragma unroll
            for (int index = 0; index < instructions; index++) {
                block.add(weights[index],
                          read_quad<by_words>(window, dilation.height * PITCH, index));
            }
#pragma unroll
            for (int index = 0; index < Block::lane_pixels; index++) {
                int column = left + Block::pixel(index);
                if (tile.has_output(row, column) &&
                    (GROUP_K % (WAVES_DOWN * FILTERS) == 0 || first_filter < GROUP_K)) {
                    *(Block::Run *)(origin + (row * output.width + column) * GROUP_K) =
                        block.results(index, biases);
                }
            }
        }
    };
    visit_patches<patch_bytes, STAGES>(
        blockIdx.x, gridDim.x, tiles,
        [&](char *patch, u32 number) { fetch_patch(patch, x, Tile(number)); }, prepare, use);
}
