/* The two types of OCP's microscaling (MX) formats that only inputs have. */
#ifndef HIPSWEEP_COMMON_MICROSCALING_H
#define HIPSWEEP_COMMON_MICROSCALING_H

#include "common/types.h"

/* A byte of two E2M1 values, the first in its low bits. A value's size is one of 0, 0.5, 1, 1.5, 2,
 * 3, 4 and 6, and its code is the position in that list, plus 8 if it is negative. */
struct f4 {
    u8 pair;

    static HS_DEVICE u32 encode(f32 value) {
        f32 size = fabsf(value);
        u32 code = (size > 0.25F) + (size >= 0.75F) + (size > 1.25F) + (size >= 1.75F) +
                   (size > 2.5F) + (size >= 3.5F) + (size > 5);
        return code | __float_as_uint(value) >> 31 << 3;
    }

    /* Reads the low four bits. */
    static HS_DEVICE f32 decode(u32 bits) {
        constexpr u32 half = 0x3f000000;
        u32 code = bits & 7;
        return __uint_as_float((code < 2 ? code * half : half + (code << 22)) | (bits & 8) << 28);
    }
};

/* 2^(bits - 127), or NaN for 255. */
struct e8m0 {
    u8 bits;

    static HS_DEVICE u32 encode(f32 value) {
        u32 nearest = (__float_as_uint(fabsf(value)) + (1 << 22)) >> 23;
        return value != value ? 255 : nearest < 254 ? nearest : 254;
    }

    static HS_DEVICE f32 decode(u32 bits) {
        return __uint_as_float(bits << 23 | (bits == 0 || bits == 255 ? 1 << 22 : 0));
    }
};

template <class Element> constexpr int bits_of = same_type<Element, f4> ? 4 : 8 * sizeof(Element);

/* Element `index` of an array of any type that an input can have. */
template <class Real, class Element> HS_DEVICE Real element_at(const Element *array, i64 index) {
    if constexpr (same_type<Element, f4>) {
        return f4::decode(array[index >> 1].pair >> 4 * (index & 1));
    } else if constexpr (same_type<Element, e8m0>) {
        return e8m0::decode(array[index].bits);
    } else {
        return convert<Real>(array[index]);
    }
}

#endif
