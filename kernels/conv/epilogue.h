/* From accumulators to the elements of an image: activation(sum + bias), rounded once. The options
 * are macros, so a kernel has no code for those that its case does not use. */
#ifndef HIPSWEEP_CONV_EPILOGUE_H
#define HIPSWEEP_CONV_EPILOGUE_H

#include "common/activation.h"
#include "common/matrix_types.h"

/* For a kernel that supports neither. */
#ifndef HAS_BIAS
#define HAS_BIAS 0
#define BIAS_TYPE f32
#define ACTIVATION none
#endif

/* `channel` counts over all the groups. */
template <class Out, class Sum> HS_DEVICE Out finish(Sum sum, const BIAS_TYPE *bias, i64 channel) {
    if constexpr (HAS_BIAS || Activation::ACTIVATION != Activation::none) {
        /* f32 would lose the low bits of an i32. */
        using Real = Either<same_type<Out, i32>, f64, f32>;
        Real value = Real(sum);
        if constexpr (HAS_BIAS) {
            value += convert<Real>(bias[channel]);
        }
        return convert<Out>(activate<Activation::ACTIVATION>(value));
    } else {
        return convert<Out>(sum);
    }
}

/* The same in two steps and before the rounding, for a thread with many f32 sums of a channel. */
HS_DEVICE f32 bias_of(const BIAS_TYPE *bias, int channel) {
    return HAS_BIAS ? convert<f32>(bias[channel]) : 0;
}

HS_DEVICE f32 activated(f32 sum, f32 bias) {
    return activate<Activation::ACTIVATION>(HAS_BIAS ? sum + bias : sum);
}

/* Stores one pixel's channels from `first` on, as far as its group has them. A group has
 * `Channels`, which lie `Step` elements apart. */
template <int Channels, i64 Step, class Out, class Sum>
HS_DEVICE void store_channels(Out *to, int group, int first, Pack<Sum, output_rows> sums,
                              const BIAS_TYPE *bias) {
    Pack<Out, output_rows> results;
#pragma unroll
    for (int index = 0; index < output_rows; index++) {
        results.at[index] = finish<Out>(sums.at[index], bias,
                                        group * Channels + smaller(first + index, Channels - 1));
    }
    if constexpr (Step == 1 && Channels % output_rows == 0) {
        *(decltype(results) *)to = results;
    } else {
#pragma unroll
        for (int index = 0; index < output_rows; index++) {
            if (first + index < Channels) {
                to[index * Step] = results.at[index];
            }
        }
    }
}

#endif
