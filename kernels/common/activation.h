/* The activations that an epilogue can apply. */
#ifndef HIPSWEEP_COMMON_ACTIVATION_H
#define HIPSWEEP_COMMON_ACTIVATION_H

#include "common/types.h"

enum class Activation { none, relu, gelu, swish };

/* value / (1 + e^-argument) */
HS_DEVICE f32 times_sigmoid(f32 value, f32 argument) {
    return __fdividef(value, 1 + fast_exp2(-1.44269504F * argument));
}

HS_DEVICE f64 times_sigmoid(f64 value, f64 argument) {
    return value / (1 + exp(-argument));
}

template <Activation Which, class Real> HS_DEVICE Real activate(Real value) {
    switch (Which) {
    case Activation::relu:
        return value < 0 ? 0 : value;
    case Activation::gelu: /* (1 + tanh z) / 2 is the sigmoid of 2 z */
        return times_sigmoid(value, Real(1.5957691216057308) * value *
                                        (1 + Real(0.044715) * value * value));
    case Activation::swish:
        return times_sigmoid(value, value);
    default:
        return value;
    }
}

#endif
