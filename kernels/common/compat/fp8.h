/* Stands for <hip/hip_fp8.h> and <cuda_fp8.h>: the toolkit's types under both vendors' names, or
 * where it lacks them, their conversions to and from float. */
#ifndef HIPSWEEP_COMPAT_FP8_H
#define HIPSWEEP_COMPAT_FP8_H

#include <hip/hip_fp16.h>
#include "common/compat/bf16.h"

#if HS_HIP
#if __has_include(<hip/hip_fp8.h>)
#define HS_HAS_HIP_FP8
#endif
#endif

#ifdef HS_HAS_HIP_FP8
#include <hip/hip_fp8.h>
#else
#include "common/prelude/minifloat.h"
#define HS_FP8 __device__ __forceinline__

enum __hip_fp8_interpretation_t { __HIP_E4M3, __HIP_E5M2, __HIP_E4M3_FNUZ, __HIP_E5M2_FNUZ };
enum __hip_saturation_t { __HIP_NOSAT, __HIP_SATFINITE };
typedef unsigned char __hip_fp8_storage_t;
typedef unsigned short __hip_fp8x2_storage_t;
typedef unsigned __hip_fp8x4_storage_t;

namespace hs {

typedef Minifloat<8, 3, 7, no_infinity> Fp8E4M3;
typedef Minifloat<8, 2, 15, ieee> Fp8E5M2;
typedef Minifloat<8, 3, 8, no_negative_zero> Fp8E4M3Fnuz;
typedef Minifloat<8, 2, 16, no_negative_zero> Fp8E5M2Fnuz;

template <class Format> struct Fp8 {
    unsigned char __x;
    Fp8() = default;
    template <class Number> HS_FP8 explicit Fp8(Number value) : __x(Format::encode(float(value))) {}
    HS_FP8 Fp8(float value) : __x(Format::encode(value)) {}
    HS_FP8 operator float() const { return Format::decode(__x); }
};

template <class Format> struct Fp8x2 {
    unsigned short __x;
    Fp8x2() = default;
    HS_FP8 Fp8x2(float2 pair) : __x(Format::encode(pair.x) | Format::encode(pair.y) << 8) {}
    HS_FP8 operator float2() const { return {Format::decode(__x & 255), Format::decode(__x >> 8)}; }
};

template <class Format> struct Fp8x4 {
    unsigned __x;
    Fp8x4() = default;
    HS_FP8 Fp8x4(float4 four)
        : __x(Format::encode(four.x) | Format::encode(four.y) << 8 | Format::encode(four.z) << 16 |
              Format::encode(four.w) << 24) {}
    HS_FP8 operator float4() const {
        return {Format::decode(__x & 255), Format::decode(__x >> 8 & 255),
                Format::decode(__x >> 16 & 255), Format::decode(__x >> 24)};
    }
};

/* The code after the largest is infinity or NaN. Half of a value rounds as the value would. */
template <class Format> HS_FP8 unsigned char encode_fp8(float value, bool saturates) {
    bool overflows = Format::decode(Format::encode(fabsf(value) / 2)) > Format::decode(Format::largest) / 2;
    unsigned sign = value < 0 ? Format::sign_bit : 0;
    return overflows && !saturates ? sign | (Format::largest + 1) : Format::encode(value);
}

} // namespace hs

HS_FP8 __hip_fp8_storage_t __hip_cvt_float_to_fp8(float value, __hip_saturation_t saturates,
                                                  __hip_fp8_interpretation_t format) {
    return format == __HIP_E4M3        ? hs::encode_fp8<hs::Fp8E4M3>(value, saturates)
           : format == __HIP_E5M2      ? hs::encode_fp8<hs::Fp8E5M2>(value, saturates)
           : format == __HIP_E4M3_FNUZ ? hs::encode_fp8<hs::Fp8E4M3Fnuz>(value, saturates)
                                       : hs::encode_fp8<hs::Fp8E5M2Fnuz>(value, saturates);
}

HS_FP8 __hip_fp8x2_storage_t __hip_cvt_float2_to_fp8x2(float2 pair, __hip_saturation_t saturates,
                                                       __hip_fp8_interpretation_t format) {
    return __hip_cvt_float_to_fp8(pair.x, saturates, format) |
           __hip_cvt_float_to_fp8(pair.y, saturates, format) << 8;
}

#define HS_FP8_TYPES(name, Format)                                                                 \
    typedef hs::Fp8<Format> __hip_fp8_##name;                                                      \
    typedef hs::Fp8x2<Format> __hip_fp8x2_##name;                                                  \
    typedef hs::Fp8x4<Format> __hip_fp8x4_##name;
HS_FP8_TYPES(e4m3_fnuz, hs::Fp8E4M3Fnuz)
HS_FP8_TYPES(e5m2_fnuz, hs::Fp8E5M2Fnuz)
#if !HS_CUDA
HS_FP8_TYPES(e4m3, hs::Fp8E4M3)
HS_FP8_TYPES(e5m2, hs::Fp8E5M2)
#endif
#endif

#define HS_FP8_ALIASES(to, from, name)                                                             \
    typedef from##_fp8_##name to##_fp8_##name;                                                     \
    typedef from##_fp8x2_##name to##_fp8x2_##name;                                                 \
    typedef from##_fp8x4_##name to##_fp8x4_##name;
#if HS_CUDA
#include <cuda_fp8.h>
HS_FP8_ALIASES(__hip, __nv, e4m3)
HS_FP8_ALIASES(__hip, __nv, e5m2)
#else
HS_FP8_ALIASES(__nv, __hip, e4m3)
HS_FP8_ALIASES(__nv, __hip, e5m2)
HS_FP8_ALIASES(__nv, __hip, storage_t)
#define __NV_E4M3 __HIP_E4M3
#define __NV_E5M2 __HIP_E5M2
#define __NV_NOSAT __HIP_NOSAT
#define __NV_SATFINITE __HIP_SATFINITE
#define __nv_cvt_float_to_fp8 __hip_cvt_float_to_fp8
#define __nv_cvt_float2_to_fp8x2 __hip_cvt_float2_to_fp8x2
#endif

#endif
