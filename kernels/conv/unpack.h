/* The reverse of pack.h: a launch that comes after a kernel that can write only channels last, and
 * copies its result to channels first. A pixel's channels must be whole 16 bytes. */
#ifndef HIPSWEEP_CONV_UNPACK_H
#define HIPSWEEP_CONV_UNPACK_H

#include "pack.h"

/* `pixels` counts through the batch. */
extern "C" __global__ void __launch_bounds__(pack_threads)
    conv_unpack(const X_TYPE *__restrict__ from, X_TYPE *__restrict__ to, int pixels,
                int image_pixels, int channels) {
    u32 pieces = u32(channels) / piece_channels;
    PackPlace<PACK_VECTOR> own(blockIdx.x, 1, pieces);
    if (own.piece >= pieces || own.pixel >= u32(pixels)) {
        return;
    }
    Pack<X_TYPE, piece_channels> loaded[PACK_VECTOR];
#pragma unroll
    for (u32 index = 0; index < PACK_VECTOR; index++) {
        loaded[index] = ((
            const Pack<X_TYPE, piece_channels> *)from)[u64(own.pixel + index) * pieces + own.piece];
    }
    u32 image = own.pixel / u32(image_pixels);
    to += (i64(image) * channels + own.piece * piece_channels) * image_pixels +
          (own.pixel - image * image_pixels);
#pragma unroll
    for (u32 channel = 0; channel < piece_channels; channel++) {
        Pack<X_TYPE, PACK_VECTOR> turned;
#pragma unroll
        for (u32 index = 0; index < PACK_VECTOR; index++) {
            turned.at[index] = loaded[index].at[channel];
        }
        *(decltype(turned) *)(to + i64(channel) * image_pixels) = turned;
    }
}

#endif
