/* Which of a compiled-in filter's taps reach a pixel of x, one axis at a time.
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
#ifndef HIPSWEEP_CONV_PHASES_H
#define HIPSWEEP_CONV_PHASES_H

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

/* Axis 0 is the depth, 1 the height and 2 the width. */
template <int Number> struct FilterAxis {
    static constexpr i64 filter = item_at(Number, FILTER);
    static constexpr i64 stride = item_at(Number, STRIDE);
    static constexpr i64 dilation = item_at(Number, DILATION);
    static constexpr i64 pad = item_at(Number, PAD);

    /* From one tap of a phase to the next, the tap rises by the first and the output falls by the
     * second. */
    static constexpr i64 tap_step = stride / common_divisor(stride, dilation);
    static constexpr i64 output_step = dilation / common_divisor(stride, dilation);
    static constexpr i64 most_taps = (filter - 1) / tap_step + 1;

    /* No position from 0 on is reached from a lower output than this, which may lie outside y. */
    static constexpr i64 span = (filter - 1) * dilation;
    static constexpr i64 lowest_output = pad > span ? (pad - span - 1) / stride + 1
                                                    : (pad - span) / stride;
};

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

/* The positions that lie whole strides after `first_position`, and their taps. */
template <class Along> struct Phase : Reach<Along, int> {
    u32 first_position;

    HS_DEVICE explicit Phase(u32 position)
        : Reach<Along, int>(int(position)), first_position(position) {
    }

    /* Takes this axis off a flat index of a tap. A phase that has taps has `most` or one fewer. */
    HS_DEVICE u32 take_tap(u32 &rest) const {
        constexpr u32 most = u32(Along::most_taps);
        constexpr u32 fewer = Along::filter % Along::tap_step == 0 ? most : larger(most - 1, 1U);
        bool has_most = u32(this->count) == most;
        u32 taken = has_most ? rest % most : rest % fewer;
        rest = has_most ? rest / most : rest / fewer;
        return taken;
    }

    HS_DEVICE u32 tap(u32 index) const {
        return this->first_tap + index * u32(Along::tap_step);
    }

    HS_DEVICE u32 position(u32 index) const {
        return first_position + index * u32(Along::stride);
    }
};

#endif
