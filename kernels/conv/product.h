/* One group of a convolution as an implicit GEMM, in the form that common/matrix_tile.h asks
 * for:
 *
 *    Results[filter][pixel] = sum over (tap, channel) of  Weights[filter][tap, channel]
 *                                                       * Windows[pixel][tap, channel]
 *
 * The pixels are the output pixels of the whole batch. A "place" is an index along the GEMM's K:
 * tap * GROUP_C + channel, which is also the order of w in memory. The im2col matrix is never
 * stored. Windows computes the address in x of each piece as it is loaded, and padding reads as
 * zeros. */
#ifndef HIPSWEEP_CONV_PRODUCT_H
#define HIPSWEEP_CONV_PRODUCT_H

#include "common/matrix_copy.h"
#include "epilogue.h"
#include "shape.h"
#include "steps.h"

/* For a kernel that never packs. */
#ifndef PACKS
#define PACKS 0
#endif

using Sum = SumOf<X_TYPE>;
using Vector = Pack<Sum, output_rows>;

/* How Windows finds x, which may be the copy that pack.h makes. GROUP_C includes its padding. */
constexpr i64 packed_pixel = i64(GROUPS) * GROUP_C;
constexpr Steps read_steps =
    PACKS ? Steps{packed_pixel * input.depth * input.height * input.width, GROUP_C, 1, packed_pixel}
          : x_steps;

/* A tile's first filter and pixel, and the pixels from there to the end. */
struct Corner {
    int group, filter, pixel, pixels;
};

/* Tiles of the same pixels get consecutive numbers, so that they run together and all but one find
 * their inputs in the cache. */
template <int Filters, int Pixels> HS_DEVICE Corner corner_of(u32 tile, int pixels) {
    constexpr u32 down = divide_up(GROUP_K, Filters);
    int pixel = int(tile / down / GROUPS * Pixels);
    return {int(tile / down % GROUPS), int(tile % down * Filters), pixel, pixels - pixel};
}

/* In Weights and Windows, a row past the edge reads the tile's first row instead, so its loads need
 * no mask. Results drops its sums. */
struct Weights {
    static constexpr bool along_sum = true;
    static constexpr int access_bytes = access_for<W_TYPE>(sum_length);

    const W_TYPE *origin;
    int rows;

    HS_DEVICE Weights(const W_TYPE *w, Corner corner)
        : origin(w + (i64(corner.group) * GROUP_K + corner.filter) * sum_length),
          rows(GROUP_K - corner.filter) {
    }

    HS_DEVICE Piece at(int row, int place) const {
        return {origin + i64(row < rows ? row : 0) * sum_length + place, place < sum_length};
    }

    HS_DEVICE const void *base(int) const {
        return origin;
    }
};

/* An offset in x is a term for the pixel plus a term for the place, so that the compiler can hoist
 * the first out of the main loop. Either term may wrap round, but their sum is right for every
 * piece that is inside the image. */
struct Windows {
    using Index = X_INDEX;
    static constexpr bool along_sum = read_steps.channel == 1;
    static constexpr int access_bytes = access_for<X_TYPE>(along_sum   ? GROUP_C
                                                           : POINTWISE ? image_pixels
                                                                       : 1);

    const X_TYPE *origin;
    Corner corner;

    HS_DEVICE Windows(const X_TYPE *x, Corner corner)
        : origin(x + corner.group * read_steps.group), corner(corner) {
    }

    HS_DEVICE Piece at(int row, int place) const {
        return at(row, StepPlace<1>{place, 0});
    }

    template <int Depth> HS_DEVICE Piece at(int row, StepPlace<Depth> place) const {
        u32 pixel = corner.pixel + (row < corner.pixels ? row : 0);
        u32 within = pixel % image_pixels;
        Index image = pixel / image_pixels * Index(read_steps.image);
        if constexpr (POINTWISE) {
            return {origin + Index(image + within * Index(read_steps.pixel) +
                                   u32(place) * Index(read_steps.channel)),
                    place < sum_length};
        }
        int in_tap = place.template in_same_run<GROUP_C>();
        u32 tap = u32(in_tap) / GROUP_C;
        u32 channel = place.template into_run<GROUP_C>();
        Position start = {within / (output.height * output.width) * stride.depth - pad.depth,
                          within / output.width % output.height * stride.height - pad.height,
                          within % output.width * stride.width - pad.width};
        Position reach = {tap / (filter.height * filter.width) % filter.depth * dilation.depth,
                          tap / filter.width % filter.height * dilation.height,
                          tap % filter.width * dilation.width};
        bool inside = (in_tap < sum_length) & (start.depth + reach.depth < u32(input.depth)) &
                      (start.height + reach.height < u32(input.height)) &
                      (start.width + reach.width < u32(input.width));
        Index along = reach.offset() + channel * Index(read_steps.channel);
        return {origin + Index(image + start.offset() + along), inside};
    }

    HS_DEVICE const void *base(int) const {
        return origin;
    }

  private:
    struct Position {
        u32 depth, height, width;

        HS_DEVICE Index offset() const {
            return ((Index(int(depth)) * input.height + Index(int(height))) * input.width +
                    Index(int(width))) *
                   Index(read_steps.pixel);
        }
    };
};

struct Results {
    Y_TYPE *y;
    Corner corner;
    const BIAS_TYPE *bias;

    HS_DEVICE void store(int row, int column, Vector sums) const {
        int first = corner.filter + row;
        if (first >= GROUP_K || column >= corner.pixels) {
            return;
        }
        u32 pixel = corner.pixel + column;
        Y_TYPE *to = y + corner.group * y_steps.group + first * y_steps.channel;
        to += y_steps.image == image_pixels * y_steps.pixel
                  ? pixel * y_steps.pixel
                  : pixel / image_pixels * y_steps.image + pixel % image_pixels * y_steps.pixel;
        store_channels<GROUP_K, y_steps.channel>(to, corner.group, first, sums, bias);
    }
};

/* For a channels-first y, of the transposed product: its rows are pixels, and its columns filters.
 */
struct PlanarResults : Results {
    HS_DEVICE void store(int row, int column, Vector sums) const {
        constexpr int each = smaller(image_pixels & -image_pixels, output_rows);
        int own_filter = corner.filter + column;
        if (own_filter >= GROUP_K) {
            return;
        }
        Y_TYPE *plane = y + corner.group * y_steps.group + own_filter * y_steps.channel;
#pragma unroll
        for (int first = 0; first < output_rows; first += each) {
            Pack<Y_TYPE, each> results;
#pragma unroll
            for (int index = 0; index < each; index++) {
                results.at[index] = finish<Y_TYPE>(sums.at[first + index], bias,
                                                   corner.group * GROUP_K + own_filter);
            }
            u32 pixel = corner.pixel + row + first;
            if (row + first < corner.pixels) {
                *(decltype(results) *)(plane + pixel / image_pixels * y_steps.image +
                                       pixel % image_pixels) = results;
            }
        }
    }
};

#endif
