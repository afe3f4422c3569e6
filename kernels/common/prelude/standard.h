/* The types and constants of C's headers, which a run-time compiler does not have. */
#ifndef HIPSWEEP_PRELUDE_STANDARD_H
#define HIPSWEEP_PRELUDE_STANDARD_H

typedef decltype(sizeof 0) size_t;
typedef long ptrdiff_t;
typedef signed char int8_t;
typedef unsigned char uint8_t;
typedef short int16_t;
typedef unsigned short uint16_t;
typedef int int32_t;
typedef unsigned uint32_t;
typedef unsigned short ushort;
typedef unsigned uint;
/* Each must agree with the headers that a kernel may include as well. */
#if HS_CPU
typedef __INT64_TYPE__ int64_t;
typedef __UINT64_TYPE__ uint64_t;
#else
typedef long long int64_t;
typedef unsigned long long uint64_t;
#endif
typedef long intptr_t;
typedef unsigned long uintptr_t;

#ifndef NULL
#define NULL nullptr
#endif

#define INT8_MIN (-128)
#define INT8_MAX 127
#define UINT8_MAX 255
#define INT16_MIN (-32768)
#define INT16_MAX 32767
#define UINT16_MAX 65535
#define INT32_MIN (-INT32_MAX - 1)
#define INT32_MAX 2147483647
#define UINT32_MAX 4294967295U
#define INT64_MIN (-INT64_MAX - 1)
#define INT64_MAX 9223372036854775807LL
#define UINT64_MAX 18446744073709551615ULL
#define SIZE_MAX 18446744073709551615UL

#ifndef INT_MAX
#define INT_MIN INT32_MIN
#define INT_MAX INT32_MAX
#define UINT_MAX UINT32_MAX
#define LLONG_MIN INT64_MIN
#define LLONG_MAX INT64_MAX
#define ULLONG_MAX UINT64_MAX
#endif

#define FLT_MIN 0x1p-126F
#define FLT_MAX 0x1.fffffep127F
#define FLT_EPSILON 0x1p-23F
#define DBL_MIN 0x1p-1022
#define DBL_MAX 0x1.fffffffffffffp1023
#define DBL_EPSILON 0x1p-52

#if HS_CUDA && __has_builtin(__builtin_bit_cast)
#define INFINITY __builtin_bit_cast(float, 0x7f800000)
#define NAN __builtin_bit_cast(float, 0x7fc00000)
#elif HS_CUDA
#define INFINITY __uint_as_float(0x7f800000)
#define NAN __uint_as_float(0x7fc00000)
#elif !defined(INFINITY)
#define INFINITY __builtin_huge_valf()
#define NAN __builtin_nanf("0")
#endif

#define M_E 2.7182818284590452354
#define M_LOG2E 1.4426950408889634074
#define M_LN2 0.69314718055994530942
#define M_LN10 2.30258509299404568402
#define M_PI 3.14159265358979323846
#define M_2_SQRTPI 1.12837916709551257390
#define M_SQRT2 1.41421356237309504880
#define M_SQRT1_2 0.70710678118654752440

/* The math functions that exist for float, as NAMEf too, and for double. */
#define HS_MATH_OF_ONE(EACH)                                                                       \
    EACH(acos) EACH(acosh) EACH(asin) EACH(asinh) EACH(atan) EACH(atanh) EACH(cbrt) EACH(ceil)     \
    EACH(cos) EACH(cosh) EACH(erf) EACH(erfc) EACH(exp) EACH(exp2) EACH(exp10) EACH(expm1)         \
    EACH(fabs) EACH(floor) EACH(lgamma) EACH(log) EACH(log10) EACH(log1p) EACH(log2)               \
    EACH(nearbyint) EACH(rint) EACH(round) EACH(sin) EACH(sinh) EACH(sqrt) EACH(tan) EACH(tanh)    \
    EACH(tgamma) EACH(trunc)
#define HS_MATH_OF_TWO(EACH)                                                                       \
    EACH(atan2) EACH(copysign) EACH(fdim) EACH(fmax) EACH(fmin) EACH(fmod) EACH(hypot)             \
    EACH(nextafter) EACH(pow) EACH(remainder)

#endif
