/* The geometry of a layer whose shape is compiled in as macros. Loops over the filter's taps
 * then unroll, and divisions by extents become multiplications. Only the batch size is a kernel
 * argument. Extents are under 2^30.
 *
 * In the convolution kernels, a "tap" is one position of the filter, a "window" is the inputs of
 * one output pixel, and a "patch" is the inputs of a tile of output pixels. */
#ifndef HIPSWEEP_CONV_SHAPE_H
#define HIPSWEEP_CONV_SHAPE_H

#include "common/matrix_types.h"

struct Extent {
    int depth, height, width;
};

constexpr Extent input = {INPUT};
constexpr Extent filter = {FILTER};
constexpr Extent output = {OUTPUT};
constexpr Extent stride = {STRIDE};
constexpr Extent dilation = {DILATION};
constexpr Extent pad = {PAD};

constexpr int taps = filter.depth * filter.height * filter.width;
constexpr int sum_length = taps * GROUP_C;
constexpr int image_pixels = output.depth * output.height * output.width;

/* How many input rows, or columns, are needed for so many rows, or columns, of the output. */
constexpr __host__ HS_DEVICE int rows_under(int rows) {
    return (rows - 1) * stride.height + (filter.height - 1) * dilation.height + 1;
}

constexpr __host__ HS_DEVICE int columns_under(int columns) {
    return (columns - 1) * stride.width + (filter.width - 1) * dilation.width + 1;
}

/* Along one axis, the tap by which output `to` reads input `from`, or -1 if there is none. */
constexpr HS_DEVICE int tap_between(int from, int to, int step, int spacing, int count) {
    int reach = from - to * step;
    return reach >= 0 && reach % spacing == 0 && reach / spacing < count ? reach / spacing : -1;
}

/* A tile of `Rows` x `Columns` output pixels of a 2-D layer, by its number. */
template <int Rows, int Columns> struct PixelTile {
    static constexpr u32 across = divide_up(output.width, Columns);
    static constexpr u32 an_image = divide_up(output.height, Rows) * across;

    int image, top, left;

    HS_DEVICE explicit PixelTile(u32 index)
        : image(int(index / an_image)), top(int(index % an_image / across * Rows)),
          left(int(index % across * Columns)) {
    }

    HS_DEVICE int input_top() const {
        return top * stride.height - pad.height;
    }

    HS_DEVICE int input_left() const {
        return left * stride.width - pad.width;
    }

    /* The flat index in y of the tile's first pixel, and in x of its patch's first pixel, which may
     * lie in the padding. */
    HS_DEVICE i64 output_pixel() const {
        return i64(image) * image_pixels + top * output.width + left;
    }

    HS_DEVICE i64 input_pixel() const {
        return (i64(image) * input.height + input_top()) * input.width + input_left();
    }

    /* Whether a pixel, counted from input_pixel(), lies in the image. */
    HS_DEVICE bool has_input(int row, int column) const {
        return u32(input_top() + row) < u32(input.height) &&
               u32(input_left() + column) < u32(input.width);
    }

    HS_DEVICE bool has_output(int row, int column) const {
        return (output.height % Rows == 0 || top + row < output.height) &&
               (output.width % Columns == 0 || left + column < output.width);
    }
};

#endif
