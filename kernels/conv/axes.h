/* A compiled-in layer of any size, one axis at a time. */
#ifndef HIPSWEEP_CONV_AXES_H
#define HIPSWEEP_CONV_AXES_H

#include "phases.h"

template <int Number> struct Axis : FilterAxis<Number> {
    static constexpr i64 input = item_at(Number, INPUT);
    static constexpr i64 output = item_at(Number, OUTPUT);
};

using AxisD = Axis<0>;
using AxisH = Axis<1>;
using AxisW = Axis<2>;

constexpr i64 input_pixels = AxisD::input * AxisH::input * AxisW::input;
constexpr i64 output_pixels = AxisD::output * AxisH::output * AxisW::output;
constexpr i64 all_taps = AxisD::filter * AxisH::filter * AxisW::filter;

#endif
