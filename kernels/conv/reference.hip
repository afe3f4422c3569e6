/* The convolution against which every candidate is checked. It computes in f64 and shares no
 * code with the kernels that it judges, apart from the type conversions. It is tiled only so
 * that large cases do not wait for it: a block computes 64 filters by 64 pixels through shared
 * memory. */
#include "common/types.h"

constexpr int side = 16;
constexpr int each = 4;
constexpr int tile = side * each;

struct Axis {
    i64 input, filter, output, stride, dilation, pad;
};

/* Takes the last axis off a flat index of an output pixel or a tap. */
HS_DEVICE i64 take(i64 &index, i64 extent) {
    i64 rest = (index | extent) >> 32 ? index / extent : u32(index) / u32(extent);
    i64 taken = index - rest * extent;
    index = rest;
    return taken;
}

struct Window {
    i64 image, pixel, start[3];

    HS_DEVICE Window(const Axis (&axes)[3], i64 index) {
        i64 rest = index;
#pragma unroll
        for (int axis = 2; axis >= 0; axis--) {
            start[axis] = take(rest, axes[axis].output) * axes[axis].stride - axes[axis].pad;
        }
        image = rest;
        pixel = index - image * axes[0].output * axes[1].output * axes[2].output;
    }

    /* The pixel of the image under a tap, or -1 in the padding. */
    HS_DEVICE i64 under(const Axis (&axes)[3], i64 tap) const {
        i64 found = 0;
        i64 step = 1;
#pragma unroll
        for (int axis = 2; axis >= 0; axis--) {
            i64 position = start[axis] + take(tap, axes[axis].filter) * axes[axis].dilation;
            if (position < 0 || position >= axes[axis].input) {
                return -1;
            }
            found += position * step;
            step *= axes[axis].input;
        }
        return found;
    }
};

/* A block sums `tile` pixels by `tile` channels of one group; with few channels a group, a thread
 * sums one output. The steps are those of an image, a group, a channel and a pixel. */
extern "C" __global__ void __launch_bounds__(side *side)
    conv_reference(const X_TYPE *x, const W_TYPE *w, REFERENCE_TYPE *y, i64 n, i64 groups,
                   i64 group_c, i64 group_k, i64 in_d, i64 in_h, i64 in_w, i64 taps_d, i64 taps_h,
                   i64 taps_w, i64 out_d, i64 out_h, i64 out_w, i64 stride_d, i64 stride_h,
                   i64 stride_w, i64 dilation_d, i64 dilation_h, i64 dilation_w, i64 pad_d,
                   i64 pad_h, i64 pad_w, i64 x_image, i64 x_group, i64 x_channel, i64 x_pixel,
                   i64 y_image, i64 y_group, i64 y_channel, i64 y_pixel, int tiled) {
    const Axis axes[3] = {{in_d, taps_d, out_d, stride_d, dilation_d, pad_d},
                          {in_h, taps_h, out_h, stride_h, dilation_h, pad_h},
                          {in_w, taps_w, out_w, stride_w, dilation_w, pad_w}};
    i64 pixels = n * out_d * out_h * out_w;
    i64 taps = taps_d * taps_h * taps_w;
    auto input = [&](const Window &window, i64 pixel, i64 group, i64 channel) {
        return pixel < 0 ? 0
                         : convert<f64>(x[window.image * x_image + group * x_group +
                                          channel * x_channel + pixel * x_pixel]);
    };
    auto weight = [&](i64 group, i64 filter, i64 tap, i64 channel) {
        return convert<f64>(w[((group * group_k + filter) * taps + tap) * group_c + channel]);
    };
    auto output = [&](const Window &window, i64 group, i64 filter, f64 sum) {
        y[window.image * y_image + group * y_group + filter * y_channel + window.pixel * y_pixel] =
            REFERENCE_TYPE(sum);
    };

    if (!tiled) {
        for (i64 index = i64(blockIdx.x) * blockDim.x + threadIdx.x;
             index < pixels * groups * group_k; index += i64(gridDim.x) * blockDim.x) {
            i64 rest = index;
            i64 filter = take(rest, group_k);
            i64 group = take(rest, groups);
            Window window(axes, rest);
            f64 sum = 0;
            for (i64 tap = 0; tap < taps; tap++) {
                i64 pixel = window.under(axes, tap);
                for (i64 channel = 0; channel < group_c; channel++) {
                    sum +=
                        input(window, pixel, group, channel) * weight(group, filter, tap, channel);
                }
            }
            output(window, group, filter, sum);
        }
        return;
    }

    __shared__ f64 inputs[side][tile + 1], weights[side][tile + 1];
    int down = threadIdx.x % side;
    int across = threadIdx.x / side;
    int line = threadIdx.x / each;
    i64 tiles_k = (group_k + tile - 1) / tile;
    for (i64 index = blockIdx.x; index < (pixels + tile - 1) / tile * groups * tiles_k;
         index += gridDim.x) {
        i64 rest = index;
        i64 top = take(rest, tiles_k) * tile;
        i64 group = take(rest, groups);
        i64 left = rest * tile;
        Window staged(axes, left + line);
        f64 sums[each * each] = {};
        for (i64 tap = 0; tap < taps; tap++) {
            i64 pixel = left + line < pixels ? staged.under(axes, tap) : -1;
            for (i64 first = 0; first < group_c; first += side) {
                int depth = group_c - first < side ? int(group_c - first) : side;
                for (int place = threadIdx.x % each; place < depth; place += each) {
                    inputs[place][line] = input(staged, pixel, group, first + place);
                    weights[place][line] =
                        top + line < group_k ? weight(group, top + line, tap, first + place) : 0;
                }
                __syncthreads();
                for (int place = 0; place < depth; place++) {
#pragma unroll
                    for (int pair = 0; pair < each * each; pair++) {
                        sums[pair] += weights[place][down + pair % each * side] *
                                      inputs[place][across + pair / each * side];
                    }
                }
                __syncthreads();
            }
        }
#pragma unroll
        for (int pair = 0; pair < each * each; pair++) {
            i64 filter = top + down + pair % each * side;
            i64 pixel = left + across + pair / each * side;
            if (filter < group_k && pixel < pixels) {
                output(Window(axes, pixel), group, filter, sums[pair]);
            }
        }
    }
}
