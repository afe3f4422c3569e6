/* The gradient of the weights, for every type, layout and shape, with no matrix cores.
 *
 * A thread computes WIDTH channels of HEIGHT filters at one tap. That gives few threads, so
 * `splits` of them share each such block of dw, and take the output pixels in turn (split.h). */
#include "axes.h"
#include "split.h"
#include "steps.h"

/* The position in x that a tap of an output reads, which is outside x in the padding. */
template <class Along> HS_DEVICE u64 position_under(PIXEL_INDEX output, u64 tap) {
    return output % PIXEL_INDEX(Along::output) * u64(Along::stride) +
           tap % Along::filter * Along::dilation - Along::pad;
}

extern "C" __global__ void __launch_bounds__(128)
    conv_plain_wrw(const X_TYPE *__restrict__ x, const Y_TYPE *__restrict__ dy,
                   W_TYPE *__restrict__ dw, Share *__restrict__ shares, i64 pixels, int splits) {
    constexpr u64 elements = u64(GROUPS) * GROUP_K * all_taps * GROUP_C;
    constexpr u64 blocks = elements / (HEIGHT * WIDTH);
    constexpr u64 bundles = GROUP_C / WIDTH;
    let_next_launch_start();
    for (u64 item = u64(blockIdx.x) * blockDim.x + threadIdx.x; item < blocks * splits;
         item += u64(gridDim.x) * blockDim.x) {
        /* Consecutive threads follow the contiguous dimension of x: pixels, or else channels. */
        int split = int(x_steps.pixel == 1 ? item % splits : item / blocks);
        u64 block = x_steps.pixel == 1 ? item / splits : item % blocks;
        u64 channel = block % bundles * WIDTH;
        u64 group = block / bundles % GROUPS;
        u64 filter = block / (bundles * GROUPS) % (GROUP_K / HEIGHT) * HEIGHT;
        u64 tap = block / (bundles * GROUPS * (GROUP_K / HEIGHT));
        const X_TYPE *inputs = x + group * x_steps.group + channel * x_steps.channel;
        const Y_TYPE *gradients = dy + group * y_steps.group + filter * y_steps.channel;

        Pack<Share, WIDTH> sums[HEIGHT] = {};
        for (PIXEL_INDEX flat = split; flat < u64(pixels); flat += splits) {
            u64 image = flat / PIXEL_INDEX(output_pixels);
            PIXEL_INDEX pixel = flat % PIXEL_INDEX(output_pixels);
            u64 plane = position_under<AxisD>(pixel / PIXEL_INDEX(AxisH::output * AxisW::output),
                                              tap / (AxisH::filter * AxisW::filter));
            u64 row =
                position_under<AxisH>(pixel / PIXEL_INDEX(AxisW::output), tap / AxisW::filter);
            u64 column = position_under<AxisW>(pixel, tap);
            if (plane >= AxisD::input || row >= AxisH::input || column >= AxisW::input) {
                continue;
            }
            u64 under = (plane * AxisH::input + row) * AxisW::input + column;
            auto left = load_widened<WIDTH, x_steps.channel>(inputs + image * x_steps.image +
                                                             under * x_steps.pixel);
            auto right = load_widened<HEIGHT, y_steps.channel>(gradients + image * y_steps.image +
                                                               pixel * y_steps.pixel);
#pragma unroll
            for (int index = 0; index < HEIGHT * WIDTH; index++) {
                sums[index / WIDTH].at[index % WIDTH] +=
                    left.at[index % WIDTH] * right.at[index / WIDTH];
            }
        }

        SplitGradient out = {dw, shares, elements, split, splits};
#pragma unroll
        for (int index = 0; index < HEIGHT; index++) {
            out.store(((group * GROUP_K + filter + index) * all_taps + tap) * GROUP_C + channel,
                      sums[index]);
        }
    }
}
