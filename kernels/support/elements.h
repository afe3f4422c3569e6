/* Reading and writing elements whose type is chosen at run time, by the CODE_ macros, so that one
 * binary serves every case. */
#ifndef HIPSWEEP_SUPPORT_ELEMENTS_H
#define HIPSWEEP_SUPPORT_ELEMENTS_H

#include "common/microscaling.h"
#include "support/findings.h"

#define FOR_EACH_TYPE(Do)                                                                          \
    Do(f64) Do(f32) Do(f16) Do(bf16) Do(f8) Do(bf8) Do(f8_fnuz) Do(bf8_fnuz) Do(i8) Do(i32)

template <int Bytes> struct Unsigned;
template <> struct Unsigned<1> { typedef u8 Type; };
template <> struct Unsigned<2> { typedef u16 Type; };
template <> struct Unsigned<4> { typedef u32 Type; };
template <> struct Unsigned<8> { typedef u64 Type; };
template <class Element> using BitsOf = typename Unsigned<sizeof(Element)>::Type;

HS_DEVICE f64 decode(int type, u64 bits) {
    switch (type) {
#define DECODE(Element)                                                                            \
    case CODE_##Element:                                                                           \
        return convert<f64>(bit_cast<Element>(BitsOf<Element>(bits)));
        FOR_EACH_TYPE(DECODE)
    }
    return 0;
}

__device__ __attribute__((noinline)) u64 encode(int type, f64 value) {
    switch (type) {
#define ENCODE(Element)                                                                            \
    case CODE_##Element:                                                                           \
        return bit_cast<BitsOf<Element>>(convert<Element>(value));
        FOR_EACH_TYPE(ENCODE)
    case CODE_f4:
        return f4::encode(f32(value));
    case CODE_e8m0:
        return e8m0::encode(f32(value));
    }
    return 0;
}

HS_DEVICE int bytes_of(int type) {
    switch (type) {
#define SIZE(Element)                                                                              \
    case CODE_##Element:                                                                           \
        return sizeof(Element);
        FOR_EACH_TYPE(SIZE)
    }
    return 1; /* e8m0, or a pair of f4 */
}

template <class Word, int Count> HS_DEVICE Pack<u64, Count> load_as(const void *data, i64 index) {
    Pack<Word, Count> words = *(const Pack<Word, Count> *)((const Word *)data + index);
    Pack<u64, Count> bits;
#pragma unroll
    for (int i = 0; i < Count; i++) {
        bits.at[i] = words.at[i];
    }
    return bits;
}

template <int Count> HS_DEVICE Pack<u64, Count> load(int bytes, const void *data, i64 index) {
    return bytes == 2   ? load_as<u16, Count>(data, index)
           : bytes == 4 ? load_as<u32, Count>(data, index)
           : bytes == 1 ? load_as<u8, Count>(data, index)
                        : load_as<u64, Count>(data, index);
}

HS_DEVICE void store(int bytes, void *data, i64 index, u64 bits) {
    if (bytes == 1) {
        ((u8 *)data)[index] = u8(bits);
    } else if (bytes == 2) {
        ((u16 *)data)[index] = u16(bits);
    } else if (bytes == 4) {
        ((u32 *)data)[index] = u32(bits);
    } else {
        ((u64 *)data)[index] = bits;
    }
}

#endif
