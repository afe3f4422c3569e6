/* The convolution against which every candidate is checked, in all three directions. It computes in
 * f64 and shares no code with the kernels that it judges, apart from the type conversions. It is
 * tiled only so that large cases do not wait for it: in fwd and bwd, a block computes 64 channels
 * by 64 pixels through shared memory, and in wrw many threads share each sum. */
#include "common/types.h"

enum Direction { fwd, bwd, wrw };
enum Activation { none, relu, gelu, swish };

constexpr bool backward = DIRECTION == bwd;
constexpr int side = 16;
constexpr int each = 4;
constexpr int tile = side * each;

struct Axis {
    i64 input, filter, output, stride, dilation, pad;
};

struct Steps {
    i64 image, group, channel, pixel;

    HS_DEVICE i64 offset(i64 image_at, i64 group_at, i64 channel_at, i64 pixel_at) const {
        return image_at * image + group_at * group + channel_at * channel + pixel_at * pixel;
    }
};

struct Layer {
    i64 n, groups, group_c, group_k;
    Axis axes[3];
    Steps x, y;

    HS_DEVICE i64 taps() const {
        return axes[0].filter * axes[1].filter * axes[2].filter;
    }

    /* Of one image of dx in bwd, and else of y or dy. */
    HS_DEVICE i64 pixels() const {
        return backward ? axes[0].input * axes[1].input * axes[2].input
                        : axes[0].output * axes[1].output * axes[2].output;
    }
};

/* Takes the last axis off a flat index of a pixel or a tap. */
HS_DEVICE i64 take(i64 &index, i64 extent) {
    i64 rest = (index | extent) >> 32 ? index / extent : u32(index) / u32(extent);
    i64 taken = index - rest * extent;
    index = rest;
    return taken;
}

/* One of the layer's pixels(), and the pixels on the layer's other side that its taps join it to.
 */
struct Window {
    i64 image, pixel, start[3];

    HS_DEVICE Window(const Layer &layer, i64 index) {
        i64 rest = index;
#pragma unroll
        for (int dim = 2; dim >= 0; dim--) {
            const Axis &axis = layer.axes[dim];
            start[dim] = backward ? take(rest, axis.input) + axis.pad
                                  : take(rest, axis.output) * axis.stride - axis.pad;
        }
        image = rest;
        pixel = index - image * layer.pixels();
    }

    /* -1 if the tap joins it to none. */
    HS_DEVICE i64 under(const Layer &layer, i64 tap) const {
        i64 found = 0;
        i64 step = 1;
#pragma unroll
        for (int dim = 2; dim >= 0; dim--) {
            const Axis &axis = layer.axes[dim];
            i64 reach = take(tap, axis.filter) * axis.dilation;
            i64 position = backward ? start[dim] - reach : start[dim] + reach;
            i64 extent = backward ? axis.output : axis.input;
            if (position < 0 || (backward && take(position, axis.stride) != 0) ||
                position >= extent) {
                return -1;
            }
            found += position * step;
            step *= extent;
        }
        return found;
    }
};

HS_DEVICE f64 activated(f64 value) {
    constexpr f64 pi = 3.14159265358979323846;
    f64 inner = sqrt(2 / pi) * (value + 0.044715 * value * value * value);
    return ACTIVATION == relu    ? (value < 0 ? 0 : value)
           : ACTIVATION == gelu  ? value / 2 * (1 + tanh(inner))
           : ACTIVATION == swish ? value / (1 + exp(-value))
                                 : value;
}

/* fwd or bwd: each of a group's `rows` channels of the result is a sum over the taps, and over the
 * group's `places` channels of the source. */
struct ImageProduct {
    const Layer &layer;
    const SOURCE_TYPE *source;
    const W_TYPE *w;
    const BIAS_TYPE *bias;
    REFERENCE_TYPE *result;
    i64 rows = backward ? layer.group_c : layer.group_k;
    i64 places = backward ? layer.group_k : layer.group_c;

    HS_DEVICE f64 input(const Window &window, i64 pixel, i64 group, i64 place) const {
        const Steps &steps = backward ? layer.y : layer.x;
        return pixel < 0 ? 0
                         : convert<f64>(source[steps.offset(window.image, group, place, pixel)]);
    }

    HS_DEVICE f64 weight(i64 group, i64 row, i64 tap, i64 place) const {
        i64 filter = group * layer.group_k + (backward ? place : row);
        return convert<f64>(
            w[(filter * layer.taps() + tap) * layer.group_c + (backward ? row : place)]);
    }

    HS_DEVICE void output(const Window &window, i64 group, i64 row, f64 sum) const {
        const Steps &steps = backward ? layer.x : layer.y;
        sum += bias != nullptr ? convert<f64>(bias[group * rows + row]) : 0;
        result[steps.offset(window.image, group, row, window.pixel)] =
            REFERENCE_TYPE(activated(sum));
    }

    /* For few channels a group: a thread sums one element. */
    HS_DEVICE void sum_elements() const {
        for (i64 index = i64(blockIdx.x) * blockDim.x + threadIdx.x;
             index < layer.n * layer.pixels() * layer.groups * rows;
             index += i64(gridDim.x) * blockDim.x) {
            i64 rest = index;
            i64 row = take(rest, rows);
            i64 group = take(rest, layer.groups);
            Window window(layer, rest);
            f64 sum = 0;
            for (i64 tap = 0; tap < layer.taps(); tap++) {
                i64 pixel = window.under(layer, tap);
                for (i64 place = 0; place < places; place++) {
                    sum += input(window, pixel, group, place) * weight(group, row, tap, place);
                }
            }
            output(window, group, row, sum);
        }
    }

    /* A block sums `tile` pixels by `tile` channels of one group. */
    HS_DEVICE void sum_tiles(f64 (&inputs)[side][tile + 1], f64 (&weights)[side][tile + 1]) const {
        int down = threadIdx.x % side;
        int across = threadIdx.x / side;
        int line = threadIdx.x / each;
        i64 pixels = layer.n * layer.pixels();
        i64 tiles_down = (rows + tile - 1) / tile;
        for (i64 index = blockIdx.x; index < (pixels + tile - 1) / tile * layer.groups * tiles_down;
             index += gridDim.x) {
            i64 rest = index;
            i64 top = take(rest, tiles_down) * tile;
            i64 group = take(rest, layer.groups);
            i64 left = rest * tile;
            Window staged(layer, left + line);
            f64 sums[each * each] = {};
            for (i64 tap = 0; tap < layer.taps(); tap++) {
                i64 pixel = left + line < pixels ? staged.under(layer, tap) : -1;
                for (i64 first = 0; first < places; first += side) {
                    int depth = places - first < side ? int(places - first) : side;
                    for (int place = threadIdx.x % each; place < depth; place += each) {
                        inputs[place][line] = input(staged, pixel, group, first + place);
                        weights[place][line] =
                            top + line < rows ? weight(group, top + line, tap, first + place) : 0;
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
                i64 row = top + down + pair % each * side;
                i64 pixel = left + across + pair / each * side;
                if (row < rows && pixel < pixels) {
                    output(Window(layer, pixel), group, row, sums[pair]);
                }
            }
        }
    }
};

/* wrw: a thread sums every `parts`-th pixel for up to `each` channels of up to `each` filters, at
 * one tap. `partial` holds `parts` copies of dw. */
HS_DEVICE void sum_weights(const Layer &layer, const X_TYPE *x, const Y_TYPE *dy, f64 *partial,
                           i64 parts) {
    i64 across = (layer.group_c + each - 1) / each;
    i64 down = (layer.group_k + each - 1) / each;
    for (i64 index = i64(blockIdx.x) * blockDim.x + threadIdx.x;
         index < parts * layer.taps() * layer.groups * down * across;
         index += i64(gridDim.x) * blockDim.x) {
        i64 part = index;
        i64 channel = take(part, across) * each;
        i64 filter = take(part, down) * each;
        i64 group = take(part, layer.groups);
        i64 tap = take(part, layer.taps());
        auto exists = [&](int pair) {
            return channel + pair % each < layer.group_c && filter + pair / each < layer.group_k;
        };
        f64 sums[each * each] = {};
        for (i64 flat = part; flat < layer.n * layer.pixels(); flat += parts) {
            Window window(layer, flat);
            i64 pixel = window.under(layer, tap);
            f64 inputs[each] = {}, gradients[each] = {};
#pragma unroll
            for (int more = 0; more < each; more++) {
                if (pixel >= 0 && channel + more < layer.group_c) {
                    inputs[more] =
                        convert<f64>(x[layer.x.offset(window.image, group, channel + more, pixel)]);
                }
                if (pixel >= 0 && filter + more < layer.group_k) {
                    gradients[more] = convert<f64>(
                        dy[layer.y.offset(window.image, group, filter + more, window.pixel)]);
                }
            }
#pragma unroll
            for (int pair = 0; pair < each * each; pair++) {
                sums[pair] += inputs[pair % each] * gradients[pair / each];
            }
        }
#pragma unroll
        for (int pair = 0; pair < each * each; pair++) {
            i64 line = (part * layer.groups + group) * layer.group_k + filter + pair / each;
            if (exists(pair)) {
                partial[(line * layer.taps() + tap) * layer.group_c + channel + pair % each] =
                    sums[pair];
            }
        }
    }
}

/* The tensors that a direction lacks are null. */
extern "C" __global__ void __launch_bounds__(side *side)
    conv_reference(const X_TYPE *x, const W_TYPE *w, const Y_TYPE *dy, const BIAS_TYPE *bias,
                   REFERENCE_TYPE *y, REFERENCE_TYPE *dx, f64 *partial, i64 n, i64 groups,
                   i64 group_c, i64 group_k, i64 in_d, i64 in_h, i64 in_w, i64 taps_d, i64 taps_h,
                   i64 taps_w, i64 out_d, i64 out_h, i64 out_w, i64 stride_d, i64 stride_h,
                   i64 stride_w, i64 dilation_d, i64 dilation_h, i64 dilation_w, i64 pad_d,
                   i64 pad_h, i64 pad_w, i64 x_image, i64 x_group, i64 x_channel, i64 x_pixel,
                   i64 y_image, i64 y_group, i64 y_channel, i64 y_pixel, i64 parts, int tiled) {
    __shared__ f64 inputs[side][tile + 1], weights[side][tile + 1];
    const Layer layer = {n,
                         groups,
                         group_c,
                         group_k,
                         {{in_d, taps_d, out_d, stride_d, dilation_d, pad_d},
                          {in_h, taps_h, out_h, stride_h, dilation_h, pad_h},
                          {in_w, taps_w, out_w, stride_w, dilation_w, pad_w}},
                         {x_image, x_group, x_channel, x_pixel},
                         {y_image, y_group, y_channel, y_pixel}};
    const void *source = backward ? (const void *)dy : (const void *)x;
    ImageProduct product = {layer, (const SOURCE_TYPE *)source, w, bias, backward ? dx : y};
    if constexpr (DIRECTION == wrw) {
        sum_weights(layer, x, dy, partial, parts);
    } else if (tiled) {
        product.sum_tiles(inputs, weights);
    } else {
        product.sum_elements();
    }
}

extern "C" __global__ void conv_reference_add(const f64 *partial, REFERENCE_TYPE *dw, i64 elements,
                                              i64 parts) {
    for (i64 index = i64(blockIdx.x) * blockDim.x + threadIdx.x; index < elements;
         index += i64(gridDim.x) * blockDim.x) {
        f64 sum = 0;
        for (i64 part = 0; part < parts; part++) {
            sum += partial[part * elements + index];
        }
        dw[index] = REFERENCE_TYPE(sum);
    }
}
