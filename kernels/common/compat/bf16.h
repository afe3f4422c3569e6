/* Stands for <hip/hip_bf16.h> and <cuda_bf16.h>: the toolkit's types under both vendors' names, or
 * where there is no such header, their common operations. */
#ifndef HIPSWEEP_COMPAT_BF16_H
#define HIPSWEEP_COMPAT_BF16_H

#if HS_HIP
#include <hip/hip_runtime.h>
#if __has_include(<hip/hip_bf16.h>)
#define HS_HAS_HIP_BF16
#endif
#endif

#if HS_CUDA
#include <cuda_bf16.h>
typedef __nv_bfloat16 __hip_bfloat16;
typedef __nv_bfloat162 __hip_bfloat162;
typedef __nv_bfloat16_raw __hip_bfloat16_raw;
#elif defined(HS_HAS_HIP_BF16)
#include <hip/hip_bf16.h>
#else
#include "common/prelude/minifloat.h"
#define HS_BF16 __device__ __forceinline__

struct __hip_bfloat16_raw { unsigned short x; };

struct __hip_bfloat16 {
    unsigned short __x;
    __hip_bfloat16() = default;
    HS_BF16 __hip_bfloat16(__hip_bfloat16_raw raw) : __x(raw.x) {}
    HS_BF16 __hip_bfloat16(float value) : __x(hs::BrainFloat::encode(value)) {}
    HS_BF16 operator float() const { return hs::BrainFloat::decode(__x); }
    HS_BF16 explicit operator __hip_bfloat16_raw() const { return {__x}; }
};

struct alignas(4) __hip_bfloat162 { __hip_bfloat16 x, y; };

namespace hs {
typedef __hip_bfloat16 Bf16;
typedef __hip_bfloat162 Bf16x2;
/* Only two of them give one; mixed with another type, each counts as a float. */
template <class Same> using IfBf16 = decltype(Bf16x2{*static_cast<Bf16 *>((Same *)0)}.x);
} // namespace hs

#define HS_BF16_OPERATION(sign, name)                                                              \
    HS_BF16 hs::Bf16 name(hs::Bf16 x, hs::Bf16 y) { return float(x) sign float(y); }               \
    template <class Same> HS_BF16 hs::IfBf16<Same> operator sign(Same x, Same y) { return name(x, y); } \
    HS_BF16 hs::Bf16 &operator sign##=(hs::Bf16 &x, hs::Bf16 y) { return x = name(x, y); }         \
    HS_BF16 hs::Bf16x2 name##2(hs::Bf16x2 x, hs::Bf16x2 y) { return {name(x.x, y.x), name(x.y, y.y)}; } \
    HS_BF16 hs::Bf16x2 operator sign(hs::Bf16x2 x, hs::Bf16x2 y) { return name##2(x, y); }         \
    HS_BF16 hs::Bf16x2 &operator sign##=(hs::Bf16x2 &x, hs::Bf16x2 y) { return x = name##2(x, y); }
HS_BF16_OPERATION(+, __hadd)
HS_BF16_OPERATION(-, __hsub)
HS_BF16_OPERATION(*, __hmul)
HS_BF16_OPERATION(/, __hdiv)

HS_BF16 hs::Bf16 __hneg(hs::Bf16 x) { return -float(x); }
HS_BF16 hs::Bf16 __habs(hs::Bf16 x) { return fabsf(x); }
HS_BF16 hs::Bf16 __hmax(hs::Bf16 x, hs::Bf16 y) { return fmaxf(x, y); }
HS_BF16 hs::Bf16 __hmin(hs::Bf16 x, hs::Bf16 y) { return fminf(x, y); }
HS_BF16 hs::Bf16 __hfma(hs::Bf16 x, hs::Bf16 y, hs::Bf16 z) { return fmaf(x, y, z); }
HS_BF16 hs::Bf16x2 __hfma2(hs::Bf16x2 x, hs::Bf16x2 y, hs::Bf16x2 z) {
    return {__hfma(x.x, y.x, z.x), __hfma(x.y, y.y, z.y)};
}

HS_BF16 hs::Bf16 __float2bfloat16(float x) { return x; }
HS_BF16 float __bfloat162float(hs::Bf16 x) { return x; }
HS_BF16 unsigned short __bfloat16_as_ushort(hs::Bf16 x) { return x.__x; }
HS_BF16 hs::Bf16 __ushort_as_bfloat16(unsigned short x) { return __hip_bfloat16_raw{x}; }
HS_BF16 hs::Bf16x2 __halves2bfloat162(hs::Bf16 x, hs::Bf16 y) { return {x, y}; }
HS_BF16 hs::Bf16x2 __bfloat162bfloat162(hs::Bf16 x) { return {x, x}; }
HS_BF16 hs::Bf16x2 __float22bfloat162_rn(float2 pair) { return {pair.x, pair.y}; }
HS_BF16 float2 __bfloat1622float2(hs::Bf16x2 pair) { return {float(pair.x), float(pair.y)}; }
HS_BF16 hs::Bf16 __low2bfloat16(hs::Bf16x2 pair) { return pair.x; }
HS_BF16 hs::Bf16 __high2bfloat16(hs::Bf16x2 pair) { return pair.y; }
HS_BF16 float __low2float(hs::Bf16x2 pair) { return pair.x; }
HS_BF16 float __high2float(hs::Bf16x2 pair) { return pair.y; }
#endif

#if !HS_HIP
typedef __hip_bfloat16 hip_bfloat16;
#endif

/* What only CUDA has. As templates, they give way to a source's own. */
#if !HS_CUDA
typedef __hip_bfloat16 __nv_bfloat16, nv_bfloat16;
typedef __hip_bfloat162 __nv_bfloat162, nv_bfloat162;
template <class = void> __device__ __hip_bfloat16 __float2bfloat16_rn(float x) {
    return __float2bfloat16(x);
}
template <class = void> __device__ __hip_bfloat162 __floats2bfloat162_rn(float x, float y) {
    return __halves2bfloat162(__float2bfloat16(x), __float2bfloat16(y));
}
template <class = void> __device__ __hip_bfloat162 __float2bfloat162_rn(float x) {
    return __bfloat162bfloat162(__float2bfloat16(x));
}
#endif

#endif
