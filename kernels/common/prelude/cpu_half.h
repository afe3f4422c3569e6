/* Stands for <hip/hip_fp16.h> on the cpu worker. */
#ifndef HIPSWEEP_PRELUDE_CPU_HALF_H
#define HIPSWEEP_PRELUDE_CPU_HALF_H

#include "common/prelude/minifloat.h"

struct __half {
    unsigned short bits;
    __half() = default;
    __half(float value) : bits(hs::Half::encode(value)) {}
    operator float() const { return hs::Half::decode(bits); }
};

struct alignas(4) __half2 {
    __half x, y;
};

typedef __half half;
typedef __half2 half2;

/* Only two halves give a half; mixed with another type, a half counts as a float. */
template <class Same> using hs_if_half = decltype(__half2{*static_cast<__half *>((Same *)0)}.x);

#define HS_HALF_OPERATION(sign, name)                                                              \
    inline __half name(__half x, __half y) { return float(x) sign float(y); }                      \
    template <class Same> hs_if_half<Same> operator sign(Same x, Same y) { return name(x, y); }    \
    inline __half &operator sign##=(__half &x, __half y) { return x = name(x, y); }                \
    inline __half2 name##2(__half2 x, __half2 y) { return {name(x.x, y.x), name(x.y, y.y)}; }      \
    inline __half2 operator sign(__half2 x, __half2 y) { return name##2(x, y); }                   \
    inline __half2 &operator sign##=(__half2 &x, __half2 y) { return x = name##2(x, y); }
HS_HALF_OPERATION(+, __hadd)
HS_HALF_OPERATION(-, __hsub)
HS_HALF_OPERATION(*, __hmul)
HS_HALF_OPERATION(/, __hdiv)

inline __half __hneg(__half x) { return -float(x); }
inline __half __habs(__half x) { return fabsf(x); }
inline __half __hmax(__half x, __half y) { return fmaxf(x, y); }
inline __half __hmin(__half x, __half y) { return fminf(x, y); }
inline __half __hfma(__half x, __half y, __half z) { return fmaf(x, y, z); }
inline __half2 __hfma2(__half2 x, __half2 y, __half2 z) {
    return {__hfma(x.x, y.x, z.x), __hfma(x.y, y.y, z.y)};
}

inline __half __float2half(float x) { return x; }
inline __half __float2half_rn(float x) { return x; }
inline float __half2float(__half x) { return x; }
inline unsigned short __half_as_ushort(__half x) { return x.bits; }
inline __half __ushort_as_half(unsigned short x) { return __builtin_bit_cast(__half, x); }
inline __half2 make_half2(__half x, __half y) { return {x, y}; }
inline __half2 __halves2half2(__half x, __half y) { return {x, y}; }
inline __half2 __half2half2(__half x) { return {x, x}; }
inline __half2 __float2half2_rn(float x) { return {x, x}; }
inline __half2 __floats2half2_rn(float x, float y) { return {x, y}; }
inline __half2 __float22half2_rn(float2 pair) { return {pair.x, pair.y}; }
inline float2 __half22float2(__half2 pair) { return {pair.x, pair.y}; }
inline __half __low2half(__half2 pair) { return pair.x; }
inline __half __high2half(__half2 pair) { return pair.y; }
inline float __low2float(__half2 pair) { return pair.x; }
inline float __high2float(__half2 pair) { return pair.y; }

#endif
