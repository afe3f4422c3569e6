/* The geometry that all AveragePool kernels share. A case is a batch of planes, each of depth x
 * height x width. On one axis, with a window of 3 taps, a dilation of 2 and a stride of 3:
 *
 *   input       .  .  x  x  x  x  x  x  x  x  .      padding: 2 before and 1 after
 *   output 0    ^     ^     ^
 *   output 1             ^     ^     ^
 *   output 2                      ^     ^     ^
 *                                 |<- span -->|
 *
 * All of this is compiled in, so loops unroll and most bounds checks fold away.
 *
 * Macros: T, INCLUDE_PAD, and the case's lists for depth, height and width: INPUT, OUTPUT, WINDOW,
 * STRIDE, DILATION, BEFORE and AFTER. */
#ifndef HIPSWEEP_AVGPOOL_H
#define HIPSWEEP_AVGPOOL_H

#include "common/reduce.h"

template <int Which, i64 First, i64... Rest> constexpr i64 nth = nth<Which - 1, Rest...>;
template <i64 First, i64... Rest> constexpr i64 nth<0, First, Rest...> = First;

template <int Which> struct Axis {
    static constexpr i64 reach = nth<Which, BEFORE> + nth<Which, INPUT> + nth<Which, AFTER> +
                                 nth<Which, STRIDE> + nth<Which, DILATION>;
    /* The margin below 2^31 is for tiles that overhang the end. */
    typedef typename Conditional<(reach < 1 << 28), i32, i64>::Type Coord;

    static constexpr Coord input = nth<Which, INPUT>;
    static constexpr Coord output = nth<Which, OUTPUT>;
    static constexpr Coord window = nth<Which, WINDOW>;
    static constexpr Coord stride = nth<Which, STRIDE>;
    static constexpr Coord dilation = nth<Which, DILATION>;
    static constexpr Coord before = nth<Which, BEFORE>;
    static constexpr Coord span = (window - 1) * dilation + 1;
    /* The inputs that `Count` adjacent windows cover. */
    template <int Count> static constexpr Coord span_of = (Count - 1) * stride + span;

    static HS_DEVICE Coord start(Coord window_index) {
        return window_index * stride - before;
    }

    static HS_DEVICE bool contains(Coord coord) {
        return coord >= 0 && coord < input;
    }

    /* The taps of a window that count in its divisor; 1 if none does, so that its mean is 0. */
    static HS_DEVICE f32 divisor(Coord window_index) {
        constexpr Coord low = INCLUDE_PAD ? -before : 0;
        constexpr Coord high = INCLUDE_PAD ? input + nth<Which, AFTER> : input;
        if constexpr (low == -before && (output - 1) * stride - before + span <= high) {
            return window;
        }
        Coord first = start(window_index);
        Coord under = low - first;
        Coord over = first + span - high;
        Coord count = window - (under > 0 ? (under + dilation - 1) / dilation : 0) -
                      (over > 0 ? (over + dilation - 1) / dilation : 0);
        return count > 1 ? count : 1;
    }
};

typedef Axis<0> Depth;
typedef Axis<1> Height;
typedef Axis<2> Width;

/* The offset in x of a position, which may lie in the padding. */
HS_DEVICE i64 input_offset(i64 plane, i64 z, i64 y, i64 x) {
    return ((plane * Depth::input + z) * Height::input + y) * Width::input + x;
}

#endif
