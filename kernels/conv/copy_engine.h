/* Loads by Hopper's copy engine (TMA) in im2col mode, which gathers one tap's inputs for many
 * output pixels in a single instruction. From a starting pixel, the engine steps by the
 * convolution's stride along the row, then on through the next rows and images, and copies a
 * line of channels from each pixel to shared memory. Pixels in the padding arrive as zeros. */
#ifndef HIPSWEEP_CONV_COPY_ENGINE_H
#define HIPSWEEP_CONV_COPY_ENGINE_H

#include "common/matrix_hopper.h"

struct Place {
    int depth, height, width;
};

/* The coordinates of a pixel or a tap, from its flat index. For a pixel, `index` is left
 * holding the number of its image. */
template <int Dims> HS_DEVICE Place take_place(u32 &index, Place extent) {
    auto take = [&](u32 count) {
        u32 whole = index;
        index /= count;
        return int(whole - index * count);
    };
    Place place = {};
    place.width = Dims > 0 ? take(extent.width) : 0;
    place.height = Dims > 0 ? take(extent.height) : 0;
    place.depth = Dims > 2 ? take(extent.depth) : 0;
    return place;
}

#define HS_IM2COL(rank, mode, text, ...)                                                           \
    asm volatile("cp.async.bulk.tensor." rank ".shared::cluster.global.im2col"                     \
                 ".mbarrier::complete_tx::bytes" mode " [%0], " text ";" ::"r"(to),                \
                 "l"(&map), "r"(barrier), "h"(u16(ranks)), "r"(channel), "r"(start.width),         \
                 "r"(start.height), "r"(start.depth), "r"(image), "h"(u16(reach.width)),           \
                 "h"(u16(reach.height)), "h"(u16(reach.depth))                                     \
                 : "memory")
#define HS_IM2COL_RANKED(rank, text)                                                               \
    if constexpr (Multicast) {                                                                     \
        HS_IM2COL(rank, ".multicast::cluster", text ", %3");                                       \
    } else {                                                                                       \
        HS_IM2COL(rank, "", text);                                                                 \
    }

/* `start` is the corner of the first window, and `reach` is the tap's offset in each window. The
 * map has `Dims` spatial dimensions. `ranks` is as for tensor_load. */
template <int Dims, bool Multicast>
HS_DEVICE void im2col_load(u32 to, const TensorMap &map, int channel, int image, Place start,
                           Place reach, u32 barrier, u32 ranks) {
    if constexpr (Dims == 2) {
        HS_IM2COL_RANKED("4d", "[%1, {%4, %5, %6, %8}], [%2], {%9, %10}")
    } else {
        HS_IM2COL_RANKED("5d", "[%1, {%4, %5, %6, %7, %8}], [%2], {%9, %10, %11}")
    }
}

#endif
