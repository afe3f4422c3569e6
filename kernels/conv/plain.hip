/* Direct convolution for every type, layout and shape, with no matrix cores and no shared
 * memory.
 *
 * A thread computes FILTERS output channels of PIXELS output pixels. For each tap it loads
 * CHANNELS input channels at a time, and uses each input for all its filters and each weight for
 * all its pixels. Any other reuse is left to the caches. The shape comes in arguments, so layers
 * share binaries. */
#include "conv/epilogue.h"

using Sum = SumOf<X_TYPE>;

struct Extent {
    i64 depth, height, width;
};

/* Where an output pixel's window starts, and where its image and its sums lie. */
struct Window {
    Extent start;
    i64 x_offset, y_offset;
};

template <class Element> HS_DEVICE Pack<Sum, CHANNELS> load_channels(const Element *from) {
    Pack<Element, CHANNELS> loaded = *(const Pack<Element, CHANNELS> *)from;
    Pack<Sum, CHANNELS> widened;
#pragma unroll
    for (int channel = 0; channel < CHANNELS; channel++) {
        widened.at[channel] = convert<Sum>(loaded.at[channel]);
    }
    return widened;
}

/* Adds one tap. A pixel in the padding is NULL. */
HS_DEVICE void add_tap(Sum (&sums)[PIXELS][FILTERS], const X_TYPE *const (&pixels)[PIXELS],
                       const W_TYPE *const (&filters)[FILTERS], i64 group_c, i64 x_channel) {
    for (i64 first = 0; first < group_c; first += CHANNELS) {
        Pack<Sum, CHANNELS> inputs[PIXELS] = {};
#pragma unroll
        for (int pixel = 0; pixel < PIXELS; pixel++) {
            if (pixels[pixel]) {
                inputs[pixel] = load_channels(pixels[pixel] + first * x_channel);
            }
        }
#pragma unroll
        for (int filter = 0; filter < FILTERS; filter++) {
            Pack<Sum, CHANNELS> weights = load_channels(filters[filter] + first);
#pragma unroll
            for (int index = 0; index < PIXELS * CHANNELS; index++) {
                sums[index % PIXELS][filter] +=
                    inputs[index % PIXELS].at[index / PIXELS] * weights.at[index / PIXELS];
            }
        }
    }
}

extern "C" __global__ void __launch_bounds__(128)
    conv_plain(const X_TYPE *__restrict__ x, const W_TYPE *__restrict__ w, Y_TYPE *__restrict__ y,
               i64 n, i64 groups, i64 group_c, i64 group_k, i64 in_d, i64 in_h, i64 in_w,
               i64 taps_d, i64 taps_h, i64 taps_w, i64 out_d, i64 out_h, i64 out_w, i64 stride_d,
               i64 stride_h, i64 stride_w, i64 dilation_d, i64 dilation_h, i64 dilation_w,
               i64 pad_d, i64 pad_h, i64 pad_w, i64 x_image, i64 x_group, i64 x_channel,
               i64 x_pixel, i64 y_image, i64 y_group, i64 y_channel, i64 y_pixel,
               const BIAS_TYPE *__restrict__ bias) {
    i64 image_pixels = out_d * out_h * out_w;
    i64 runs = divide_up(n * image_pixels, PIXELS);
    i64 bundles = divide_up(group_k, FILTERS);
    i64 filter_length = taps_d * taps_h * taps_w * group_c;
    for (i64 item = i64(blockIdx.x) * blockDim.x + threadIdx.x; item < runs * groups * bundles;
         item += i64(gridDim.x) * blockDim.x) {
        /* Consecutive threads follow the contiguous dimension of y: pixels, or else channels. */
        i64 run = y_pixel == 1 ? item % runs : item / (groups * bundles);
        i64 bundle = y_pixel == 1 ? item / runs : item % (groups * bundles);
        i64 group = bundle / bundles;
        i64 first_filter = bundle % bundles * FILTERS;

        /* Pixels and filters past the end repeat the last, and store the same sums again. */
        Window windows[PIXELS];
#pragma unroll
        for (int index = 0; index < PIXELS; index++) {
            i64 flat = smaller(run * PIXELS + index, n * image_pixels - 1);
            i64 image = flat / image_pixels;
            i64 pixel = flat % image_pixels;
            windows[index] = {{pixel / out_w / out_h * stride_d - pad_d,
                               pixel / out_w % out_h * stride_h - pad_h,
                               pixel % out_w * stride_w - pad_w},
                              image * x_image + group * x_group,
                              image * y_image + group * y_group + pixel * y_pixel};
        }
        const W_TYPE *filters[FILTERS];
#pragma unroll
        for (int index = 0; index < FILTERS; index++) {
            filters[index] =
                w + (group * group_k + smaller(first_filter + index, group_k - 1)) * filter_length;
        }

        Sum sums[PIXELS][FILTERS] = {};
        for (Extent tap = {}; tap.depth < taps_d;) {
            const X_TYPE *pixels[PIXELS];
#pragma unroll
            for (int index = 0; index < PIXELS; index++) {
                const Window &window = windows[index];
                Extent at = {window.start.depth + tap.depth * dilation_d,
                             window.start.height + tap.height * dilation_h,
                             window.start.width + tap.width * dilation_w};
                bool inside = u64(at.depth) < u64(in_d) && u64(at.height) < u64(in_h) &&
                              u64(at.width) < u64(in_w);
                pixels[index] =
                    inside ? x + window.x_offset +
                                 ((at.depth * in_h + at.height) * in_w + at.width) * x_pixel
                           : nullptr;
            }
            add_tap(sums, pixels, filters, group_c, x_channel);
#pragma unroll
            for (const W_TYPE *&filter : filters) {
                filter += group_c;
            }
            tap = tap.width + 1 < taps_w    ? Extent{tap.depth, tap.height, tap.width + 1}
                  : tap.height + 1 < taps_h ? Extent{tap.depth, tap.height + 1, 0}
                                            : Extent{tap.depth + 1, 0, 0};
        }
#pragma unroll
        for (int index = 0; index < PIXELS * FILTERS; index++) {
            i64 filter = smaller(first_filter + index % FILTERS, group_k - 1);
            y[windows[index / FILTERS].y_offset + filter * y_channel] = finish<Y_TYPE>(
                sums[index / FILTERS][index % FILTERS], bias, group * group_k + filter);
        }
    }
}
