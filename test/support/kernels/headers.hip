/* The toolkits' and the standard library's headers, as a file for hipcc includes them. */
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#include <hip/hip_fp8.h>
#include <hip/hip_runtime.h>

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdlib>
#include <limits>
#include <type_traits>
#include <utility>

enum class Small : unsigned char { one };
struct Base {};
struct Derived : Base {};

static_assert(
    std::is_same<std::conditional_t<false, int, std::decay_t<const float &>>, float>::value);
static_assert(std::is_integral_v<const short> && !std::is_integral_v<float>);
static_assert(std::is_signed_v<float> && std::is_unsigned_v<std::underlying_type_t<Small>>);
static_assert(std::is_same_v<std::make_unsigned_t<short>, unsigned short>);
static_assert(std::is_same_v<std::common_type_t<char, float, long>, float>);
static_assert(std::is_pointer_v<int *const> && std::is_array_v<int[3]> && !std::is_const_v<int>);
static_assert(std::is_base_of_v<Base, Derived> && !std::is_convertible_v<Base, Derived>);
static_assert(std::is_same_v<std::make_index_sequence<5>, std::index_sequence<0, 1, 2, 3, 4>>);
static_assert(std::numeric_limits<short>::min() == -32768);
static_assert(std::numeric_limits<unsigned>::max() == 4294967295U);
static_assert(std::numeric_limits<float>::lowest() == -0x1.fffffep127F);
static_assert(std::clamp(7, 1, std::min(5, std::max(2, 3))) == 3);
static_assert(sizeof(__hip_fp8_e4m3) == 1 && sizeof(__hip_fp8x4_e5m2_fnuz) == 4);

template <size_t... Place> __device__ int add_up(std::index_sequence<Place...>) {
    return (int(Place) + ...);
}

struct alignas(16) Mixed {
    signed char tiny;
    __half half;
    unsigned short shape[3];
    double wide;
    Base nothing;
    float *out;
};

/* gfx942 has only the fnuz types. Each value is rounded, and so shows which type it went through.
 */
static __global__ void show(unsigned char byte, Mixed mixed, short negative, unsigned large,
                            bool flag, __hip_bfloat16 brain, unsigned long long huge) {
    assert(byte > 0);
    __hip_bfloat162 pair = __float22bfloat162_rn(make_float2(1.00390625F, 3.01171875F));
    std::pair<float, float> swapped = std::make_pair(1.F, 2.F);
    std::array<float, 20> values = {
        float(byte),
        float(negative),
        float(large >> 16),
        float(flag),
        __bfloat162float(brain),
        float(huge >> 40),
        float(mixed.tiny),
        __half2float(mixed.half),
        float(mixed.shape[2]),
        float(mixed.wide),
        __low2float(pair),
        __high2float(__hmul2(pair, pair)),
        __bfloat162float(brain + __float2bfloat16(256)),
        float(__hip_fp8_e4m3_fnuz(1.0625F * byte)),
        float(__hip_fp8_e5m2_fnuz(1.0625F * byte)),
        float(__hip_cvt_float_to_fp8(2.F * byte, __HIP_SATFINITE, __HIP_E4M3_FNUZ)),
        float(__hip_cvt_float_to_fp8(2.F * byte, __HIP_NOSAT, __HIP_E4M3_FNUZ)),
        float(add_up(std::make_index_sequence<7>())),
        std::move(swapped.second),
        float(std::abs(negative)),
    };
    for (size_t i = 0; i < 20; i++) {
        mixed.out[i] = values[i];
    }
}
