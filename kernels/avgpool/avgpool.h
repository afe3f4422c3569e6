/* What the AveragePool kernels share. Macros: T, INCLUDE_PAD, and the case's lists for depth,
 * height and width: INPUT, OUTPUT, WINDOW, STRIDE, DILATION, BEFORE and AFTER. */
#ifndef HIPSWEEP_AVGPOOL_H
#define HIPSWEEP_AVGPOOL_H

#include "common/reduce.h"

template <int Which, i64 First, i64 Second, i64 Third>
constexpr i64 nth = Which == 0 ? First : (Which == 1 ? Second : Third);

template <int Which> struct Axis {
    static constexpr i64 reach = nth<Which, BEFORE> + nth<Which, INPUT> + nth<Which, AFTER> +
                                 nth<Which, STRIDE> + nth<Which, DILATION>;
    /* Leaves room for tiles that overhang the end. */
    typedef typename Choose<(reach < 1 << 28), i32, i64>::Type Place;

    static constexpr Place input = nth<Which, INPUT>;
    static constexpr Place output = nth<Which, OUTPUT>;
    static constexpr Place window = nth<Which, WINDOW>;
    static constexpr Place stride = nth<Which, STRIDE>;
    static constexpr Place dilation = nth<Which, DILATION>;
    static constexpr Place before = nth<Which, BEFORE>;
    static constexpr Place span = (window - 1) * dilation + 1;
    /* The inputs that `Count` adjacent windows cover. */
    template <int Count> static constexpr Place span_of = (Count - 1) * stride + span;

    static HS_DEVICE Place start(Place window_index) {
        return window_index * stride - before;
    }

    static HS_DEVICE bool holds(Place place) {
        return place >= 0 && place < input;
    }

    /* The taps of a window that count in its divisor; 1 if none does, so that its mean is 0. */
    static HS_DEVICE f32 divisor(Place window_index) {
        constexpr Place low = INCLUDE_PAD ? -before : 0;
        constexpr Place high = INCLUDE_PAD ? input + nth<Which, AFTER> : input;
        if constexpr (low == -before && (output - 1) * stride - before + span <= high) {
            return window;
        }
        Place first = start(window_index);
        Place under = low - first;
        Place over = first + span - high;
        Place count = window - (under > 0 ? (under + dilation - 1) / dilation : 0) -
                      (over > 0 ? (over + dilation - 1) / dilation : 0);
        return count > 1 ? count : 1;
    }
};

typedef Axis<0> Depth;
typedef Axis<1> Height;
typedef Axis<2> Width;

/* The offset in x of a place, which may lie in the padding. */
HS_DEVICE i64 input_offset(i64 plane, i64 z, i64 y, i64 x) {
    return ((plane * Depth::input + z) * Height::input + y) * Width::input + x;
}

#endif
