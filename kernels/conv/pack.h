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

constexpr u32 piece_channels = 16 / sizeof(X_TYPE);

/* A thread's first pixel in the batch, and its piece of a group's channels. */
template <int Vector> struct PackPlace {
    /* The lanes that have neighbouring pieces of one pixel. */
    static constexpr u32 together = Vector * sizeof(X_TYPE) >= 8 ? 4 : 2;
    u32 pixel, group, piece;

    HS_DEVICE PackPlace(u32 tile, u32 groups, u32 pieces) {
        u32 lines = divide_up(pieces, 8);
        pixel = (tile / lines / groups * 32 + threadIdx.x / together % 32) * Vector;
        group = tile / lines % groups;
        piece =
            tile % lines * 8 + threadIdx.x / (32 * together) * together + threadIdx.x % together;
    }
};

/* `pixels` counts through the batch. */
template <int Vector>
HS_DEVICE void pack_tile(const X_TYPE *__restrict__ from, X_TYPE *__restrict__ to, u32 tile,
                         u32 pixels, u32 image_pixels, u32 groups, u32 group_c, PackSteps steps) {
    u32 pieces = divide_up(group_c, piece_channels);
    PackPlace<Vector> own(tile, groups, pieces);
    if (own.piece >= pieces || own.pixel >= pixels) {
        return;
    }
    u32 first = own.piece * piece_channels;
    from += own.pixel / image_pixels * steps.image + own.pixel % image_pixels * steps.pixel +
            own.group * steps.group + first * steps.channel;
    Pack<X_TYPE, Vector> loaded[piece_channels];
#pragma unroll
    for (u32 channel = 0; channel < piece_channels; channel++) {
        i64 offset = first + channel < group_c ? channel * steps.channel : 0;
        loaded[channel] = *(const Pack<X_TYPE, Vector> *)(from + offset);
    }
#pragma unroll
    for (u32 index = 0; index < Vector; index++) {
        Pack<X_TYPE, piece_channels> turned;
#pragma unroll
        for (u32 channel = 0; channel < piece_channels; channel++) {
            turned.at[channel] = first + channel < group_c ? loaded[channel].at[index] : X_TYPE{};
        }
        ((Fragment *)to)[(u64(own.pixel + index) * groups + own.group) * pieces + own.piece] =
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
