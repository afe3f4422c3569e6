/* The gradient of the input, for every type, layout and shape, with no matrix cores and no shared
 * memory.
 *
 * A thread computes WIDTH channels of one pixel of dx, in IMAGES images. It visits only the taps
 * that reach that pixel (phases.h), which are the same in each image. For each tap it loads DEPTH
 * channels of dy at a time, and uses each weight for all its images. */
#include "axes.h"
#include "epilogue.h"
#include "steps.h"

using Sum = SumOf<Y_TYPE>;

HS_DEVICE void add_tap(Sum (&sums)[IMAGES][WIDTH], const Y_TYPE *dy, const i64 (&images)[IMAGES],
                       const W_TYPE *weights) {
    for (i64 first = 0; first < GROUP_K; first += DEPTH) {
        Pack<Sum, DEPTH> gradients[IMAGES];
#pragma unroll
        for (int image = 0; image < IMAGES; image++) {
            gradients[image] = load_widened<DEPTH, y_steps.channel>(
                dy + images[image] * y_steps.image + first * y_steps.channel);
        }
#pragma unroll
        for (int filter = 0; filter < DEPTH; filter++) {
            Pack<Sum, WIDTH> loaded =
                load_widened<WIDTH, 1>(weights + (first + filter) * all_taps * GROUP_C);
#pragma unroll
            for (int index = 0; index < IMAGES * WIDTH; index++) {
                sums[index / WIDTH][index % WIDTH] +=
                    gradients[index / WIDTH].at[filter] * loaded.at[index % WIDTH];
            }
        }
    }
}

extern "C" __global__ void __launch_bounds__(128)
    conv_plain_bwd(const Y_TYPE *__restrict__ dy, const W_TYPE *__restrict__ w,
                   X_TYPE *__restrict__ dx, const BIAS_TYPE *__restrict__ bias, i64 n) {
    constexpr u64 bundles = u64(GROUPS) * (GROUP_C / WIDTH);
    for (u64 item = u64(blockIdx.x) * blockDim.x + threadIdx.x;
         item < divide_up(n, IMAGES) * input_pixels * bundles;
         item += u64(gridDim.x) * blockDim.x) {
        /* Consecutive threads follow the contiguous dimension of dx: pixels, or else channels. */
        u64 pixel = (x_steps.pixel == 1 ? item : item / bundles) % input_pixels;
        u64 bundle = (x_steps.pixel == 1 ? item / input_pixels : item) % bundles;
        i64 group = bundle * WIDTH / GROUP_C;
        i64 channel = bundle * WIDTH % GROUP_C;

        /* Images past the end repeat the last, and store the same sums again. */
        i64 images[IMAGES];
#pragma unroll
        for (int index = 0; index < IMAGES; index++) {
            images[index] = smaller(i64(item / (input_pixels * bundles)) * IMAGES + index, n - 1);
        }

        Reach<AxisD, i64> deep(pixel / (AxisH::input * AxisW::input));
        Reach<AxisH, i64> down(pixel / AxisW::input % AxisH::input);
        Reach<AxisW, i64> across(pixel % AxisW::input);
        Sum sums[IMAGES][WIDTH] = {};
        deep.visit_taps([&](i64 tap_d, i64 plane) {
            down.visit_taps([&](i64 tap_h, i64 row) {
                across.visit_taps([&](i64 tap_w, i64 column) {
                    i64 tap = (tap_d * AxisH::filter + tap_h) * AxisW::filter + tap_w;
                    i64 from = (plane * AxisH::output + row) * AxisW::output + column;
                    add_tap(sums, dy + group * y_steps.group + from * y_steps.pixel, images,
                            w + (group * GROUP_K * all_taps + tap) * GROUP_C + channel);
                });
            });
        });

        X_TYPE *to = dx + group * x_steps.group + channel * x_steps.channel + pixel * x_steps.pixel;
#pragma unroll
        for (int index = 0; index < IMAGES * WIDTH; index++) {
            to[images[index / WIDTH] * x_steps.image + index % WIDTH * x_steps.channel] =
                finish<X_TYPE>(sums[index / WIDTH][index % WIDTH], bias,
                               bundle * WIDTH + index % WIDTH);
        }
    }
}
