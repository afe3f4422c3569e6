/* How x and y, or their gradients, lie in memory. */
#ifndef HIPSWEEP_CONV_STEPS_H
#define HIPSWEEP_CONV_STEPS_H

#include "common/matrix_types.h"

struct Steps {
    i64 image, group, channel, pixel;
};

constexpr Steps x_steps = {X_STEPS};
constexpr Steps y_steps = {Y_STEPS};

/* The widest access that divides a run of `count` elements. */
template <class Element> constexpr HS_DEVICE int access_for(i64 count) {
    return int(smaller<i64>(16, (count & -count) * i64(sizeof(Element))));
}

/* `Count` channels that lie `Step` elements apart. With a step of 1, they are an aligned vector. */
template <int Count, i64 Step, class Element>
HS_DEVICE Pack<SumOf<Element>, Count> load_widened(const Element *from) {
    Pack<Element, Count> loaded;
    Pack<SumOf<Element>, Count> widened;
    if constexpr (Step == 1) {
        loaded = *(const Pack<Element, Count> *)from;
    }
#pragma unroll
    for (int index = 0; index < Count; index++) {
        widened.at[index] =
            convert<SumOf<Element>>(Step == 1 ? loaded.at[index] : from[index * Step]);
    }
    return widened;
}

#endif
