/* Writes wgmma's accumulators to y where the copy engine cannot: in f32, or where the rows of y are
 * not aligned, or where some of the tile's columns are no pixels at all.
 *
 * A warp has 16 filters of each pixel. It passes them through its own piece of shared memory, a
 * chunk of pixels at a time, so that neighbouring lanes store neighbouring elements, `Vector` each.
 * No warp waits for another. `Planar` says that y has channels first, and `WholeWarps` that
 * its filters are a multiple of 16. */
#ifndef HIPSWEEP_CONV_WARP_DRAIN_H
#define HIPSWEEP_CONV_WARP_DRAIN_H

#include "common/matrix_hopper.h"
#include "common/matrix_wgmma.h"
#include "epilogue.h"

/* Applies the bias and the activation to a panel whose first row is filter `top`. */
template <class Bias> HS_DEVICE void finish_panel(WgmmaSums<f32> &sums, int top, Bias bias_at) {
    int row = top + int(threadIdx.x / 32 % 4) * 16 + own_lane() / 4;
    f32 bias[] = {bias_at(row), bias_at(row + 8)};
#pragma unroll
    for (int index = 0; index < WGMMA_COLUMNS / 2; index++) {
        f32 &sum = sums[index / 4][index % 4];
        sum = activated(sum, bias[index / 2 % 2]);
    }
}

constexpr int warp_drain_bytes = 2560;

template <class Element, int Vector, bool Planar, bool WholeWarps = false> struct WarpDrain {
    static constexpr int size = sizeof(Element);
    static constexpr int width = Planar ? 128 / size : 32;
    /* A line of a chunk is a filter, or with channels last a pixel. Its padding spreads the lines
     * over the banks. */
    static constexpr int pitch = Planar ? 128 + 8 * size : 16 * size + 16;
    static_assert((Planar ? 16 : width) * pitch <= warp_drain_bytes && WGMMA_COLUMNS % 16 == 0);

    using Stored = Pack<Element, Vector>;

    /* Drains the panel whose first row is the tile's filter `top`. The tile has `filters` that are
     * in y, and if Planar they lie `plane` elements apart. An Output has:
     *   f32 bias(int filter) const;
     *   Element *at(int column) const;   for the tile's first filter; null if it is no pixel */
    template <class Output>
    static HS_DEVICE void drain(char *shared, int warp, WgmmaSums<f32> &sums, int top, int filters,
                                i64 plane, const Output &output) {
        char *chunk = shared + warp * warp_drain_bytes;
        finish_panel(sums, top, [&](int filter) { return output.bias(filter); });
        top += warp % 4 * 16;
        if (top >= filters) {
            return;
        }
#pragma unroll
        for (int first = 0; first < WGMMA_COLUMNS; first += width) {
            int count = smaller(width, WGMMA_COLUMNS - first);
#pragma unroll
            for (int column = 0; column < count; column += 16) {
                f32 values[8];
#pragma unroll
                for (int index = 0; index < 8; index++) {
                    values[index] = sums[(first + column) / 8 + index / 4][index % 4];
                }
                write(chunk, column, values);
            }
            wave_sync();
            if constexpr (!Planar) {
                store_pixels(chunk, first, count, top, filters, output);
            } else if (WholeWarps || top + 16 <= filters) {
                store_planes<true>(chunk, first, count, top, filters, plane, output);
            } else {
                store_planes<false>(chunk, first, count, top, filters, plane, output);
            }
            wave_sync();
        }
    }

  private:
    /* A thread's values in 16 columns, in the order of WgmmaSums. */
    static HS_DEVICE void write(char *chunk, int column, const f32 (&values)[8]) {
        int lane = own_lane();
        if constexpr (size == 2) {
            Fragment words;
#pragma unroll
            for (int word = 0; word < 4; word++) {
                words.at[word] = convert2<Element>(values[2 * word], values[2 * word + 1]);
            }
            int left = column + lane / 16 * 8;
            store_matrices<!Planar>(shared_address(chunk) +
                                        (Planar ? lane % 16 * pitch + 2 * left
                                                : (left + lane % 8) * pitch + lane / 8 % 2 * 16),
                                    words);
        } else {
#pragma unroll
            for (int pair = 0; pair < 4; pair++) {
                int filter = lane / 4 + pair % 2 * 8;
                int pixel = column + pair / 2 * 8 + lane % 4 * 2;
                if constexpr (Planar) {
                    *(Pack<f32, 2> *)(chunk + filter * pitch +
                                      4 * pixel) = {{values[2 * pair], values[2 * pair + 1]}};
                } else {
                    *(f32 *)(chunk + pixel * pitch + 4 * filter) = values[2 * pair];
                    *(f32 *)(chunk + (pixel + 1) * pitch + 4 * filter) = values[2 * pair + 1];
                }
            }
        }
    }

    /* `Whole` says that y has all 16 of the warp's filters. */
    template <bool Whole, class Output>
    static HS_DEVICE void store_planes(const char *chunk, int first, int count, int top,
                                       int filters, i64 plane, const Output &output) {
        constexpr int lanes = smaller(32, width / Vector);
        int own_filter = own_lane() / lanes;
#pragma unroll
        for (int left = 0; left < count; left += lanes * Vector) {
            int column = left + own_lane() % lanes * Vector;
            Element *to = output.at(first + column);
            if (to == nullptr || column >= count) {
                continue;
            }
            to += (top + own_filter) * plane;
            const char *from = chunk + own_filter * pitch + column * size;
            auto load = [&](int filter) { return *(const Stored *)(from + filter * pitch); };
            if constexpr (Whole) {
                /* Otherwise each load would wait for the store before it, which might alias it. */
                Stored loaded[lanes / 2];
#pragma unroll
                for (int index = 0; index < lanes / 2; index++) {
                    loaded[index] = load(index * 32 / lanes);
                }
#pragma unroll
                for (int index = 0; index < lanes / 2; index++) {
                    *(Stored *)(to + index * 32 / lanes * plane) = loaded[index];
                }
            } else {
#pragma unroll 1
                for (int filter = 0; top + own_filter + filter < filters; filter += 32 / lanes) {
                    *(Stored *)(to + filter * plane) = load(filter);
                }
            }
        }
    }

    template <class Output>
    static HS_DEVICE void store_pixels(const char *chunk, int first, int count, int top,
                                       int filters, const Output &output) {
        constexpr int lanes = 16 / Vector;
        int filter = own_lane() % lanes * Vector;
        u64 own_pixel = u64(output.at(first + own_lane()));
#pragma unroll(Vector *size >= 8 ? width : 1)
        for (int left = 0; left < count; left += 32 / lanes) {
            int column = left + own_lane() / lanes;
            Stored loaded = *(const Stored *)(chunk + column * pitch + filter * size);
            Element *to = (Element *)wave_shuffle(own_pixel, column);
            if (to != nullptr && top + filter < filters) {
                __builtin_assume(__isGlobal(to));
                *(Stored *)(to + top + filter) = loaded;
            }
        }
    }
};

#endif
