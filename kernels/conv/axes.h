/* A compiled-in layer of any size, one axis at a time, and which of its taps reach a pixel of x.
 *
 * Output o reads the input at  o * stride + tap * dilation - pad.  So the gradient at an input
 * position has a term only for the taps that leave a multiple of the stride. With 3 taps, a stride
 * of 2 and a pad of 1:
 *
 *    position    0     1     2     3     4
 *    taps        1    0, 2   1    0, 2   1
 *    outputs     0    1, 0   1    2, 1   2
 *
 * Positions that are a stride apart have the same taps, and are said to be in the same "phase". */
#ifndef HIPSWEEP_CONV_AXES_H
#define HIPSWEEP_CONV_AXES_H

#include "common/matrix_types.h"

constexpr __host__ HS_DEVICE i64 item_at(int index, i64 first, i64 second, i64 third) {
    return index == 0 ? first : index == 1 ? second : third;
}

constexpr __host__ HS_DEVICE i64 common_divisor(i64 left, i64 right) {
    while (right != 0) {
        i64 rest = left % right;
        left = right;
        right = rest;
    }
    return left;
}

template <int Number> struct Axis {
    static constexpr i64 input = item_at(Number, INPUT);
    static constexpr i64 filter = item_at(Number, FILTER);
    static constexpr i64 output = item_at(Number, OUTPUT);
    static constexpr i64 stride = item_at(Number, STRIDE);
    static constexpr i64 dilation = item_at(Number, DILATION);
    static constexpr i64 pad = item_at(Number, PAD);

    /* From one tap of a phase to the next, the tap rises by the first and the output falls by the
     * second. */
    static constexpr i64 tap_step = stride / common_divisor(stride, dilation);
    static constexpr i64 output_step = dilation / common_divisor(stride, dilation);
};

using AxisD = Axis<0>;
using AxisH = Axis<1>;
using AxisW = Axis<2>;

constexpr i64 input_pixels = AxisD::input * AxisH::input * AxisW::input;
constexpr i64 output_pixels = AxisD::output * AxisH::output * AxisW::output;
constexpr i64 all_taps = AxisD::filter * AxisH::filter * AxisW::filter;

/* The `count` taps of a position's phase, and their outputs, which may lie outside y. */
template <class Along, class Index> struct Reach {
    Index count = 0, first_tap = 0, first_output = 0;

    HS_DEVICE explicit Reach(Index position) {
        for (Index tap = 0; tap < Index(smaller(Along::tap_step, Along::filter)); tap++) {
            Index start = position + Index(Along::pad) - tap * Index(Along::dilation);
            if (start % Index(Along::stride) == 0) {
                count = (Index(Along::filter) - 1 - tap) / Index(Along::tap_step) + 1;
                first_tap = tap;
                first_output = start / Index(Along::stride);
            }
        }
    }

    /* Calls visit(tap, output) for those that lie inside. */
    template <class Visit> HS_DEVICE void visit_taps(Visit visit) const {
        for (Index index = 0; index < count; index++) {
            Index output = first_output - index * Index(Along::output_step);
            if (output >= 0 && output < Along::output) {
                visit(first_tap + index * Index(Along::tap_step), output);
            }
        }
    }
};

#endif
