/* Element types, conversions and wave operations that mean the same on every back end. A kernel's
 * macros are already defined here, so no name below is as short as a tunable's. */
#ifndef HIPSWEEP_COMMON_TYPES_H
#define HIPSWEEP_COMMON_TYPES_H

#include "common/prelude/minifloat.h"

#define HS_DEVICE __device__ __forceinline__

typedef signed char i8;
typedef unsigned char u8;
typedef short i16;
typedef unsigned short u16;
typedef int i32;
typedef unsigned u32;
typedef long long i64;
typedef unsigned long long u64;
typedef float f32;
typedef double f64;

struct f16 {
    typedef hs::Half Format;
    u16 bits;
};

struct bf16 {
    typedef hs::BrainFloat Format;
    u16 bits;
};

struct f8 {
    typedef hs::Minifloat<8, 3, 7, hs::no_infinity> Format;
    u8 bits;
};

struct bf8 {
    typedef hs::Minifloat<8, 2, 15, hs::ieee> Format;
    u8 bits;
};

struct f8_fnuz {
    typedef hs::Minifloat<8, 3, 8, hs::no_negative_zero> Format;
    u8 bits;
};

struct bf8_fnuz {
    typedef hs::Minifloat<8, 2, 16, hs::no_negative_zero> Format;
    u8 bits;
};

template <class Left, class Right> constexpr bool same_type = false;
template <class Both> constexpr bool same_type<Both, Both> = true;

/* Aligned to its size, up to 16 bytes, so that copying one is a vector load or store. */
template <class Element, int Count>
struct alignas(((sizeof(Element) * Count) | 16) & (0 - ((sizeof(Element) * Count) | 16))) Pack {
    Element at[Count];
};

template <class To, class From> HS_DEVICE To bit_cast(From from) {
    static_assert(sizeof(To) == sizeof(From), "bit_cast needs two types of one size");
#if HS_CUDA
    To to;
    memcpy(&to, &from, sizeof to);
    return to;
#else
    return __builtin_bit_cast(To, from);
#endif
}

namespace hs {

template <class Number, class = void> constexpr bool is_small = false;
template <class Number>
constexpr bool is_small<Number, decltype(void(sizeof(typename Number::Format)))> = true;
template <class Number> constexpr bool is_real = same_type<Number, f32> || same_type<Number, f64>;

template <class Small> HS_DEVICE f32 widen(Small from) {
#if HS_CUDA
    if constexpr (same_type<Small, f16>) {
        f32 wide;
        asm("cvt.f32.f16 %0, %1;" : "=f"(wide) : "h"(from.bits));
        return wide;
    } else if constexpr (same_type<Small, bf8>) {
        return widen(f16{u16(from.bits << 8)});
    } else if constexpr (same_type<Small, f8> && HS_SM >= 89) {
        u32 pair;
        asm("cvt.rn.f16x2.e4m3x2 %0, %1;" : "=r"(pair) : "h"(u16(from.bits)));
        return widen(f16{u16(pair)});
    }
#elif HS_HIP
    if constexpr (same_type<Small, f16>) {
        return bit_cast<_Float16>(from.bits);
    }
#if HS_CDNA == 3
    if constexpr (same_type<Small, f8_fnuz>) {
        return __builtin_amdgcn_cvt_f32_fp8(from.bits, 0);
    } else if constexpr (same_type<Small, bf8_fnuz>) {
        return __builtin_amdgcn_cvt_f32_bf8(from.bits, 0);
    }
#endif
#endif
    return Small::Format::decode(from.bits);
}

template <class Small> HS_DEVICE Small narrow(f32 from) {
#if HS_CUDA
    [[maybe_unused]] u16 code;
    if constexpr (same_type<Small, f16>) {
        asm("cvt.rn.f16.f32 %0, %1;" : "=h"(code) : "f"(from));
        return {code};
    } else if constexpr (same_type<Small, bf16> && HS_SM >= 80) {
        asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(code) : "f"(from));
        return {code};
    } else if constexpr (same_type<Small, f8> && HS_SM >= 89) {
        asm("cvt.rn.satfinite.e4m3x2.f32 %0, %1, %1;" : "=h"(code) : "f"(from));
        return {u8(code)};
    } else if constexpr (same_type<Small, bf8> && HS_SM >= 89) {
        asm("cvt.rn.satfinite.e5m2x2.f32 %0, %1, %1;" : "=h"(code) : "f"(from));
        return {u8(code)};
    }
#elif HS_HIP
    if constexpr (same_type<Small, f16>) {
        return {bit_cast<u16>(_Float16(from))};
    }
#endif
    return {decltype(Small::bits)(Small::Format::encode(from))};
}

/* Keeps a trace of what is lost in the last bit, so that rounding the result again to a small
 * type gives what rounding once would. */
HS_DEVICE f32 round_to_odd(f64 from) {
    f32 nearest = f32(from);
    if (f64(nearest) == from || from != from) {
        return nearest;
    }
    bool went_outward = (f64(nearest) > from) == (from > 0);
    return __uint_as_float((__float_as_uint(nearest) - went_outward) | 1);
}

template <class Integer, class From> HS_DEVICE Integer saturate(From from) {
    constexpr bool is_signed = Integer(-1) < Integer(1);
    constexpr Integer most = Integer(~0ULL >> (64 - 8 * sizeof(Integer) + is_signed));
    constexpr Integer least = Integer(~most);
    if constexpr (is_real<From>) {
        From whole = rint(from);
        if (whole >= From(most)) {
            return most;
        }
        return whole > From(least) ? Integer(whole) : whole == whole ? least : Integer(0);
    } else if (from > 0) {
        return u64(from) > u64(most) ? most : Integer(from);
    } else {
        return i64(from) < i64(least) ? least : Integer(from);
    }
}

/* Moves a value of any size between lanes, a word at a time. */
template <class Value, class Move> HS_DEVICE Value shuffle_words(Value value, Move move) {
    u32 words[(sizeof(Value) + 3) / 4] = {};
    memcpy(words, &value, sizeof value);
#pragma unroll
    for (u32 word = 0; word < sizeof words / 4; word++) {
        words[word] = move(words[word]);
    }
    memcpy(&value, words, sizeof value);
    return value;
}

} // namespace hs

/* Rounds to nearest even. Integers and 8-bit floats saturate, and NaN becomes the integer 0. */
template <class To, class From> HS_DEVICE To convert(From from) {
    if constexpr (same_type<To, From>) {
        return from;
    } else if constexpr (hs::is_small<From>) {
        return convert<To>(hs::widen(from));
    } else if constexpr (hs::is_real<To>) {
        return To(from);
    } else if constexpr (!hs::is_small<To>) {
        return hs::saturate<To>(from);
    } else if constexpr (same_type<From, f32> || sizeof(From) < 4) {
        return hs::narrow<To>(f32(from));
    } else {
        return hs::narrow<To>(hs::round_to_odd(f64(from)));
    }
}

/* Two values as they lie in memory: `low` in the low half. */
template <class To> HS_DEVICE u32 convert2(f32 low, f32 high) {
    static_assert(sizeof(To) == 2, "convert2 is for f16 and bf16");
#if HS_CUDA && HS_SM >= 80
    u32 pair;
    if constexpr (same_type<To, f16>) {
        asm("cvt.rn.f16x2.f32 %0, %1, %2;" : "=r"(pair) : "f"(high), "f"(low));
    } else {
        asm("cvt.rn.bf16x2.f32 %0, %1, %2;" : "=r"(pair) : "f"(high), "f"(low));
    }
    return pair;
#else
    return convert<To>(low).bits | u32(convert<To>(high).bits) << 16;
#endif
}

HS_DEVICE int lane_id() {
    return int(__lane_id());
}

/* Every lane of the wave that has not returned must reach these three. */
template <class Value> HS_DEVICE Value wave_shuffle(Value value, int lane) {
#if HS_CPU
    return hs::exchange(value, lane & (HS_WAVE - 1), true);
#else
    return hs::shuffle_words(value, [=](u32 word) { return __shfl(word, lane); });
#endif
}

template <class Value> HS_DEVICE Value wave_shuffle_xor(Value value, int mask) {
#if HS_CPU
    return wave_shuffle(value, lane_id() ^ mask);
#else
    return hs::shuffle_words(value, [=](u32 word) { return __shfl_xor(word, mask); });
#endif
}

/* Also orders the wave's accesses to shared memory. */
HS_DEVICE void wave_sync() {
    __syncwarp();
}

/* One instruction each on a GPU, good to about 2^-22. Subnormal numbers count as zero. */
HS_DEVICE f32 fast_exp2(f32 power) {
#if HS_CUDA
    asm("ex2.approx.ftz.f32 %0, %0;" : "+f"(power));
    return power;
#elif HS_HIP && __has_builtin(__builtin_amdgcn_exp2f)
    return __builtin_amdgcn_exp2f(power);
#else
    return power < -126 ? 0 : exp2f(power);
#endif
}

HS_DEVICE f32 fast_log2(f32 value) {
#if HS_CUDA
    asm("lg2.approx.ftz.f32 %0, %0;" : "+f"(value));
    return value;
#elif HS_HIP && __has_builtin(__builtin_amdgcn_logf)
    return __builtin_amdgcn_logf(value);
#else
    return log2f(fabsf(value) < FLT_MIN ? 0 : value);
#endif
}

HS_DEVICE f32 infinity() {
    return __uint_as_float(0x7f800000);
}

/* The launch's `shared_bytes`. */
HS_DEVICE char *dynamic_shared() {
#if HS_CPU
    return hs_cpu_shared;
#else
    extern __shared__ __attribute__((aligned(1024))) char hs_dynamic_shared[];
    return hs_dynamic_shared;
#endif
}

/* For a launch that `overlaps`: the earlier one lets it start, and it waits for that one's end. */
HS_DEVICE void let_next_launch_start() {
#if HS_CUDA && HS_SM >= 90
    asm volatile("griddepcontrol.launch_dependents;");
#endif
}

HS_DEVICE void wait_for_previous_launch() {
#if HS_CUDA && HS_SM >= 90
    asm volatile("griddepcontrol.wait;" ::: "memory");
#endif
}

#endif
