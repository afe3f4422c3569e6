/* Floats of 8 and 16 bits in integer arithmetic, for devices with no instruction for them. */
#ifndef HIPSWEEP_PRELUDE_MINIFLOAT_H
#define HIPSWEEP_PRELUDE_MINIFLOAT_H

namespace hs {

/* How a format spends its special codes. */
enum Codes {
    ieee,             /* the highest exponent is infinity and NaN */
    no_infinity,      /* all ones is NaN */
    no_negative_zero, /* that code is NaN, and there is no infinity */
};

template <int Width, int Mantissa, int Bias, Codes Special> struct Minifloat {
    static constexpr unsigned sign_bit = 1U << (Width - 1);
    static constexpr unsigned least_normal = 1U << Mantissa;
    static constexpr unsigned largest = Special == ieee          ? sign_bit - least_normal - 1
                                        : Special == no_infinity ? sign_bit - 2
                                                                 : sign_bit - 1;
    static constexpr int dropped_bits = 23 - Mantissa;
    static constexpr unsigned rebias = unsigned(127 - Bias) << 23;
    /* The bits of the float whose last place is this format's smallest step. */
    static constexpr unsigned subnormal_anchor = rebias + (unsigned(dropped_bits + 1) << 23);

    static __device__ __forceinline__ unsigned encode(float value) {
        unsigned size = __float_as_uint(value) & 0x7fffffff;
        unsigned sign = __float_as_uint(value) >> (32 - Width) & sign_bit;
        unsigned odd = size >> dropped_bits & 1;
        unsigned code = (size - rebias + (1U << (dropped_bits - 1)) - 1 + odd) >> dropped_bits;
        if constexpr (Bias != 127) {
            if (size < rebias + (1U << 23)) {
                float sum = __uint_as_float(size) + __uint_as_float(subnormal_anchor);
                code = __float_as_uint(sum) - subnormal_anchor;
            }
            constexpr unsigned overflow = Width == 8 ? largest : largest + 1;
            code = code < overflow ? code : overflow;
        }
        if (size > 0x7f800000) {
            return Special == no_negative_zero ? sign_bit : sign_bit - 1;
        }
        return Special == no_negative_zero && code == 0 ? 0 : code | sign;
    }

    static __device__ __forceinline__ float decode(unsigned stored) {
        if constexpr (Bias == 127) {
            return __uint_as_float(stored << dropped_bits);
        } else {
            unsigned code = stored & (sign_bit - 1);
            unsigned size = (code << dropped_bits) + rebias;
            if (code < least_normal) {
                size = __float_as_uint(__uint_as_float(subnormal_anchor + code) -
                                       __uint_as_float(subnormal_anchor));
            }
            if (code > largest || (Special == no_negative_zero && stored == sign_bit)) {
                size = Special == ieee && code == largest + 1 ? 0x7f800000 : 0x7fc00000;
            }
            return __uint_as_float(size | (stored & sign_bit) << (32 - Width));
        }
    }
};

typedef Minifloat<16, 10, 15, ieee> Half;
typedef Minifloat<16, 7, 127, ieee> BrainFloat;

} // namespace hs

#endif
