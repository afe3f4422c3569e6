/* A launch that comes before a convolution, and copies its operands into the form that the fast
 * main loops read: channels last, with each group's channels padded with zeros to whole 16 bytes.
 *
 * A thread loads PACK_VECTOR neighbouring pixels of each of the channels that fill 16 bytes, and
 * transposes them in registers. A block has 32 such vectors by 128 bytes of channels, laid out so
 * that a wave's loads and stores both use whole sectors. */
#ifndef HIPSWEEP_CONV_PACK_H
#define HIPSWEEP_CONV_PACK_H

#include "common/matrix_types.h"

constexpr int pack_threads = 256;

/* From one image, group, channel and pixel to the next, in elements. */
struct PackSteps {
    i64 image, group, channel, pixel;
};

/* `pixels` counts through the batch. */
template <int Vector>
HS_DEVICE void pack_tile(const X_TYPE *__restrict__ from, X_TYPE *__restrict__ to, u32 tile,
                         u32 pixels, u32 image_pixels, u32 groups, u32 group_c, PackSteps steps) {
    constexpr u32 piece = 16 / sizeof(X_TYPE);
    /* The lanes that write neighbouring pieces of one pixel. */
    constexpr u32 together = Vector * sizeof(X_TYPE) >= 8 ? 4 : 2;
    u32 pieces = divide_up(group_c, piece);
    u32 lines = divide_up(pieces, 8);
    u32 own_piece =
        tile % lines * 8 + threadIdx.x / (32 * together) * together + threadIdx.x % together;
    u32 group = tile / lines % groups;
    u32 pixel = (tile / lines / groups * 32 + threadIdx.x / together % 32) * Vector;
    if (own_piece >= pieces || pixel >= pixels) {
        return;
    }
    from += pixel / image_pixels * steps.image + pixel % image_pixels * steps.pixel +
            group * steps.group + own_piece * piece * steps.channel;
    Pack<X_TYPE, Vector> loaded[piece];
#pragma unroll
    for (u32 channel = 0; channel < piece; channel++) {
        bool exists = own_piece * piece + channel < group_c;
        loaded[channel] = *(const Pack<X_TYPE, Vector> *)(from + exists * channel * steps.channel);
    }
#pragma unroll
    for (u32 index = 0; index < Vector; index++) {
        Pack<X_TYPE, piece> turned;
#pragma unroll
        for (u32 channel = 0; channel < piece; channel++) {
            bool exists = own_piece * piece + channel < group_c;
            turned.at[channel] = exists ? loaded[channel].at[index] : X_TYPE{};
        }
        ((Fragment *)to)[(u64(pixel + index) * groups + group) * pieces + own_piece] =
            bit_cast<Fragment>(turned);
    }
}

/* The first `x_blocks` blocks pack x. Any others pad w, which is `w_rows` rows of channels. */
extern "C" __global__ void __launch_bounds__(pack_threads)
    conv_pack(const X_TYPE *x, X_TYPE *packed_x, const X_TYPE *w, X_TYPE *packed_w, int x_blocks,
              int pixels, int image_pixels, int w_rows, int groups, int group_c, i64 image_step,
              i64 group_step, i64 channel_step, i64 pixel_step) {
    let_next_launch_start();
    if (blockIdx.x < u32(x_blocks)) {
        pack_tile<PACK_VECTOR>(x, packed_x, blockIdx.x, pixels, image_pixels, groups, group_c,
                               {image_step, group_step, channel_step, pixel_step});
    } else {
        pack_tile<1>(w, packed_w, blockIdx.x - x_blocks, w_rows, 1, 1, group_c, {group_c, 0, 1, 0});
    }
}

#endif
