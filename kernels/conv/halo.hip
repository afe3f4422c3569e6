/* Convolution for Hopper at stride 1, which loads each input once instead of once for each tap.
 *
 * With few filters or pixels in a tile, an implicit GEMM spends longer on its loads than on
 * wgmma. Here the batch is seen as one long sequence of padded pixels, in which the zeros after
 * a row or an image also serve as those before the next. The inputs of a tap are then the same
 * sequence at a fixed offset. So a block loads one patch, with a 128-byte line of 64 channels
 * for each pixel, and each tap starts its wgmma operand at a later line. For a 3 x 3 filter and
 * padded rows of width W:
 *
 *    patch in shared memory   |-----------------------------------------------|
 *    tap (0, 0)               |<---- PIXELS ---->|                                offset 0
 *    tap (0, 1)                |<---- PIXELS ---->|                               offset 1
 *    tap (1, 0)                            |<---- PIXELS ---->|                   offset W
 *    tap (2, 2)                                            |<---- PIXELS ---->|   offset 2 W + 2
 *
 * Outputs that fall in the padding are computed too, and dropped. A block has one warpgroup,
 * which computes 64 filters by PIXELS pixels, and two warps that issue the TMA loads of x and of
 * w. If two blocks are resident, one multiplies while the other waits for its first loads or
 * stores its results.
 *
 * At stride 1 the gradient of the input is itself a convolution, of dy. For that (BACKWARD), the
 * macros but PAD describe this convolution, whose weights are w with its taps in reverse order and
 * its channels and filters exchanged. */
#include "common/matrix_wgmma.h"
#include "copy_engine.h"
#include "ring.h"
#include "shape.h"
#include "warp_drain.h"

#ifndef BACKWARD
#define BACKWARD 0
#endif

constexpr int consumer_threads = 128;
constexpr int line_channels = wgmma_line_bytes / 2;
constexpr int patches = divide_up(GROUP_C, line_channels);
/* With few channels, the rest of a line is zeros. */
constexpr int slices = smaller(wgmma_slices, divide_up(GROUP_C, 16));
constexpr int patch_bytes = PATCH_LINES * wgmma_line_bytes;
constexpr int weights_bytes = wgmma_panel_bytes;
constexpr int stages_bytes = PATCH_STAGES * patch_bytes + STAGES * weights_bytes;
static_assert(PATCH_LINES % 8 == 0 && PIXELS % 16 == 0 && STAGES >= 2);
static_assert(PATCH_STAGES >= smaller(patches, 2));

using Patches = Ring<PATCH_STAGES, patch_bytes>;
using Weights = Ring<STAGES, weights_bytes>;

/* A position in the sequence of padded pixels. */
struct Padded {
    u32 image, row, column;

    HS_DEVICE explicit Padded(u32 place)
        : image(place / (PADDED_ROWS * PADDED_COLUMNS)), row(place / PADDED_COLUMNS % PADDED_ROWS),
          column(place % PADDED_COLUMNS) {
    }
};

HS_DEVICE void load_patches(Patches &ring, const TensorMap &map, u32 first_place) {
    Padded first(first_place);
    int top = BACKWARD ? rows_under(1) - 1 - pad.height : pad.height;
    int left = BACKWARD ? columns_under(1) - 1 - pad.width : pad.width;
    Place start = {0, int(first.row) - top, int(first.column) - left};
#pragma unroll 1
    for (int patch = 0; patch < patches; patch++) {
        ring.fill([&](u32 to, u32 barrier) {
            im2col_load<2, false>(to, map, patch * line_channels, int(first.image), start, {},
                                  barrier, 0);
        });
    }
}

HS_DEVICE void load_weights(Weights &ring, const TensorMap &map, int first_filter) {
#pragma unroll 1
    for (u32 step = 0; step < patches * taps; step++) {
        ring.fill([&](u32 to, u32 barrier) {
            int channel = int(step / taps * line_channels);
            int tap = int(step % taps);
            if constexpr (BACKWARD) {
                tensor_load<false>(to, map, first_filter, channel, taps - 1 - tap, barrier, 0);
            } else {
                tensor_load<false>(to, map, channel, first_filter, tap, barrier, 0);
            }
        });
    }
}

/* The swizzle is a function of the address, so an operand may start at any line. */
HS_DEVICE void multiply(WgmmaSums<f32> &sums, Patches &patch_ring, Weights &weights_ring) {
#pragma unroll 1
    for (int patch = 0; patch < patches; patch++) {
        u32 lines = patch_ring.take();
#pragma unroll(taps <= 9 ? taps : 1)
        for (int tap = 0; tap < taps; tap++) {
            int shift = tap / filter.width * dilation.height * PADDED_COLUMNS +
                        tap % filter.width * dilation.width;
            bool follows = patch > 0 || tap > 0;
            u32 weights = weights_ring.take();
            wgmma_begin();
#pragma unroll
            for (int slice = 0; slice < slices; slice++) {
                wgmma<W_TYPE, X_TYPE, !BACKWARD, true>(
                    sums, wgmma_operand<!BACKWARD>(weights, slice),
                    wgmma_operand<true>(lines + shift * wgmma_line_bytes, slice),
                    follows || slice > 0);
            }
            wgmma_commit();
            wgmma_wait<1>();
            if (follows && STAGES < patches * taps) {
                weights_ring.release(1);
            }
            if (follows && tap == 0 && PATCH_STAGES < patches) {
                patch_ring.release(1);
            }
        }
    }
    wgmma_wait<0>();
    wgmma_pin(sums);
}

/* Transposes the results through shared memory, over the first patch, into a line of 64 filters for
 * each pixel, and stores them 16 bytes a thread. */
HS_DEVICE void drain(const WgmmaSums<f32> &sums, Y_TYPE *y, int images, u32 first_place,
                     int first_filter) {
    u32 lane = own_lane();
    u32 line = lane / 16 * 8 + lane % 8;
    u32 piece = threadIdx.x / 32 * 2 + lane / 8 % 2;
    u32 to = shared_address(dynamic_shared()) + line * wgmma_line_bytes + (piece ^ line % 8) * 16;
    group_sync(1, consumer_threads);
#pragma unroll
    for (int index = 0; index < PIXELS / 16; index++) {
        Fragment words;
#pragma unroll
        for (int word = 0; word < 4; word++) {
            const f32 *pair = &sums[2 * index + word / 2][word % 2 * 2];
            words.at[word] = convert2<Y_TYPE>(pair[0], pair[1]);
        }
        store_matrices<true>(to + 16 * wgmma_line_bytes * index, words);
    }
    group_sync(1, consumer_threads);

    line = threadIdx.x / 8;
    piece = threadIdx.x % 8;
    const char *from = dynamic_shared() + line * wgmma_line_bytes + (piece ^ line % 8) * 16;
    int own_filter = first_filter + int(piece) * 8;
#pragma unroll
    for (int index = 0; index < PIXELS / 16; index++) {
        Padded at(first_place + line + 16 * index);
        Fragment words = *(const Fragment *)(from + 16 * wgmma_line_bytes * index);
        if (at.image < u32(images) && at.row < output.height && at.column < output.width &&
            own_filter < GROUP_K) {
            u32 pixel = (at.image * output.height + at.row) * output.width + at.column;
            *(Fragment *)(y + u64(pixel) * GROUP_K + own_filter) = words;
        }
    }
}

extern "C" __global__ void __launch_bounds__(consumer_threads + 64, RESIDENT)
    conv_halo(const __grid_constant__ TensorMap map_x, const __grid_constant__ TensorMap map_w,
              Y_TYPE *y, int images, const BIAS_TYPE *bias) {
    constexpr u32 down = divide_up(GROUP_K, 64);
    int first_filter = int(blockIdx.x % down * 64);
    u32 first_place = blockIdx.x / down * PIXELS;
    u32 base = shared_address(dynamic_shared());
    Patches patch_ring = {base, base + stages_bytes};
    Weights weights_ring = {base + PATCH_STAGES * patch_bytes,
                            base + stages_bytes + 16 * PATCH_STAGES};
    int warp = wave_id();
    if (warp == 4 && elect_one()) {
        tensor_prefetch(map_x);
        patch_ring.init(1, consumer_threads / 32);
        barrier_publish_init();
    } else if (warp == 5 && elect_one()) {
        tensor_prefetch(map_w);
        weights_ring.init(1, consumer_threads / 32);
        barrier_publish_init();
    }
    __syncthreads();
    if (warp < 4) {
        WgmmaSums<f32> sums;
        multiply(sums, patch_ring, weights_ring);
        finish_panel(sums, first_filter,
                     [&](int own) { return bias_of(bias, smaller(own, GROUP_K - 1)); });
        drain(sums, y, images, first_place, first_filter);
    } else if (elect_one()) {
        warp == 4 ? load_patches(patch_ring, map_x, first_place)
                  : load_weights(weights_ring, map_w, first_filter);
    }
}
