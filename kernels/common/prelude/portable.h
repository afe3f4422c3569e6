/* The part of the dialect that the cpu and the lean HIP preludes build alike, on their own
 * hs::exchange, __ballot, __lane_id, HS_MATH and HS_ATOMIC macros. */
#define HS_INLINE __device__ __forceinline__
#define __align__(bytes) __attribute__((aligned(bytes)))

constexpr int warpSize = HS_WAVE;

#define HS_VECTORS(name, Type)                                                                     \
    struct name##1 { Type x; };                                                                    \
    struct alignas(2 * sizeof(Type)) name##2 { Type x, y; };                                       \
    struct name##3 { Type x, y, z; };                                                              \
    struct alignas(sizeof(Type) < 4 ? 4 * sizeof(Type) : 16) name##4 { Type x, y, z, w; };         \
    HS_INLINE name##2 make_##name##2(Type x, Type y) { return {x, y}; }                            \
    HS_INLINE name##3 make_##name##3(Type x, Type y, Type z) { return {x, y, z}; }                 \
    HS_INLINE name##4 make_##name##4(Type x, Type y, Type z, Type w) { return {x, y, z, w}; }
HS_VECTORS(char, signed char)
HS_VECTORS(uchar, unsigned char)
HS_VECTORS(short, short)
HS_VECTORS(ushort, unsigned short)
HS_VECTORS(int, int)
HS_VECTORS(uint, unsigned)
HS_VECTORS(longlong, long long)
HS_VECTORS(ulonglong, unsigned long long)
HS_VECTORS(float, float)
HS_VECTORS(double, double)

/* The overloads for float are templates, which cannot clash with those of a system header. */
#define HS_REAL_FUNCTION(name, of_floats, of_doubles, arguments)                                   \
    HS_MATH(float, name##f, name##_f32, of_floats, arguments)                                      \
    HS_MATH(double, name, name##_f64, of_doubles, arguments)                                       \
    template <class = void> HS_INLINE float name of_floats { return name##f arguments; }
#define HS_OF_ONE(name) HS_REAL_FUNCTION(name, (float x), (double x), (x))
#define HS_OF_TWO(name)                                                                            \
    HS_REAL_FUNCTION(name, (float x, float y), (double x, double y), (x, y))                       \
    template <class Left, class Right> HS_INLINE double name(Left x, Right y) {                    \
        return name(double(x), double(y));                                                         \
    }
HS_MATH_OF_ONE(HS_OF_ONE)
HS_MATH_OF_TWO(HS_OF_TWO)
HS_REAL_FUNCTION(fma, (float x, float y, float z), (double x, double y, double z), (x, y, z))
HS_REAL_FUNCTION(ldexp, (float x, int power), (double x, int power), (x, power))

template <class Real> HS_INLINE bool isnan(Real x) { return __builtin_isnan(x); }
template <class Real> HS_INLINE bool isinf(Real x) { return __builtin_isinf(x); }
template <class Real> HS_INLINE bool isfinite(Real x) { return __builtin_isfinite(x); }
template <class Real> HS_INLINE bool signbit(Real x) { return __builtin_signbit(x); }
template <class Number> HS_INLINE Number abs(Number x) { return x <= 0 ? 0 - x : x; }

#define HS_EXTREME(name, comparison)                                                               \
    template <class Left, class Right> HS_INLINE auto name(Left x, Right y) {                      \
        typedef decltype(x + y) Common;                                                            \
        if constexpr (Common(0.5) != 0) {                                                          \
            return f##name(Common(x), Common(y));                                                  \
        } else {                                                                                   \
            return Common(x) comparison Common(y) ? Common(x) : Common(y);                         \
        }                                                                                          \
    }
HS_EXTREME(min, <)
HS_EXTREME(max, >)

HS_INLINE void sincosf(float x, float *sine, float *cosine) { *sine = sinf(x), *cosine = cosf(x); }
HS_INLINE float __fdividef(float x, float y) { return x / y; }
HS_INLINE float __frcp_rn(float x) { return 1 / x; }
HS_INLINE float __fmaf_rn(float x, float y, float z) { return fmaf(x, y, z); }
HS_INLINE float __saturatef(float x) { return fminf(fmaxf(x, 0), 1); }
HS_INLINE int __float2int_rn(float x) { return int(rintf(x)); }

HS_INLINE int __float_as_int(float x) { return __builtin_bit_cast(int, x); }
HS_INLINE unsigned __float_as_uint(float x) { return __builtin_bit_cast(unsigned, x); }
HS_INLINE float __int_as_float(int x) { return __builtin_bit_cast(float, x); }
HS_INLINE float __uint_as_float(unsigned x) { return __builtin_bit_cast(float, x); }
HS_INLINE long long __double_as_longlong(double x) { return __builtin_bit_cast(long long, x); }
HS_INLINE double __longlong_as_double(long long x) { return __builtin_bit_cast(double, x); }

HS_INLINE int __popc(unsigned x) { return __builtin_popcount(x); }
HS_INLINE int __popcll(unsigned long long x) { return __builtin_popcountll(x); }
HS_INLINE int __clz(int x) { return x ? __builtin_clz(x) : 32; }
HS_INLINE int __clzll(long long x) { return x ? __builtin_clzll(x) : 64; }
HS_INLINE int __ffs(int x) { return __builtin_ffs(x); }
HS_INLINE int __ffsll(long long x) { return __builtin_ffsll(x); }
HS_INLINE int __mulhi(int x, int y) { return int((long long)x * y >> 32); }
HS_INLINE unsigned __umulhi(unsigned x, unsigned y) { return (unsigned long long)x * y >> 32; }
HS_INLINE unsigned long long __umul64hi(unsigned long long x, unsigned long long y) {
    return (unsigned __int128)x * y >> 64;
}

HS_INLINE unsigned __byte_perm(unsigned low, unsigned high, unsigned picks) {
    unsigned long long bytes = (unsigned long long)high << 32 | low;
    unsigned picked = 0;
    for (int i = 0; i < 4; i++) {
        picked |= unsigned(bytes >> 8 * (picks >> 4 * i & 7) & 255) << 8 * i;
    }
    return picked;
}

template <class Value> HS_INLINE Value __ldg(const Value *place) { return *place; }

namespace hs {
template <class Value> struct Exactly { typedef Value Type; };
} // namespace hs

#define HS_ATOMIC_FUNCTION(name, update)                                                           \
    template <class Value>                                                                         \
    HS_INLINE Value name(Value *place, typename hs::Exactly<Value>::Type value) {                  \
        return update(place, value);                                                               \
    }
#define HS_ATOMIC_SUB(place, value) HS_ATOMIC_ADD(place, -value)
HS_ATOMIC_FUNCTION(atomicAdd, HS_ATOMIC_ADD)
HS_ATOMIC_FUNCTION(atomicSub, HS_ATOMIC_SUB)
HS_ATOMIC_FUNCTION(atomicAnd, HS_ATOMIC_AND)
HS_ATOMIC_FUNCTION(atomicOr, HS_ATOMIC_OR)
HS_ATOMIC_FUNCTION(atomicXor, HS_ATOMIC_XOR)
HS_ATOMIC_FUNCTION(atomicMin, HS_ATOMIC_MIN)
HS_ATOMIC_FUNCTION(atomicMax, HS_ATOMIC_MAX)
HS_ATOMIC_FUNCTION(atomicExch, HS_ATOMIC_EXCHANGE)

template <class Value>
HS_INLINE Value atomicCAS(Value *place, typename hs::Exactly<Value>::Type expected,
                          typename hs::Exactly<Value>::Type value) {
    HS_ATOMIC_SWAP_IF(place, &expected, value);
    return expected;
}

HS_INLINE unsigned atomicInc(unsigned *place, unsigned last) {
    unsigned seen = *place;
    while (!HS_ATOMIC_SWAP_IF(place, &seen, seen >= last ? 0 : seen + 1)) {
    }
    return seen;
}

/* `source` is a lane of the caller's group of `width`; one outside it gives the caller's value. */
#define HS_SHUFFLE(name, source)                                                                   \
    template <class Value>                                                                         \
    HS_INLINE Value name(Value value, int operand, int width = HS_WAVE, bool whole = false) {      \
        int lane = int(__lane_id());                                                               \
        int own = lane & (width - 1);                                                              \
        int from = source;                                                                         \
        return hs::exchange(value, from >= 0 && from < width ? lane - own + from : lane, whole);   \
    }                                                                                              \
    template <class Value>                                                                         \
    HS_INLINE Value name##_sync(unsigned long long mask, Value value, int operand,                 \
                                int width = HS_WAVE) {                                             \
        return name(value, operand, width, HS_WAVE == 32 && unsigned(mask) == ~0U);                \
    }
HS_SHUFFLE(__shfl, operand & (width - 1))
HS_SHUFFLE(__shfl_up, own - operand)
HS_SHUFFLE(__shfl_down, own + operand)
HS_SHUFFLE(__shfl_xor, own ^ operand)

HS_INLINE int __any(int vote) { return __ballot(vote) != 0; }
HS_INLINE int __all(int vote) { return __ballot(!vote) == 0; }
HS_INLINE unsigned long long __ballot_sync(unsigned long long mask, int vote) {
    return __ballot(vote) & mask;
}
HS_INLINE int __any_sync(unsigned long long mask, int vote) { return __ballot_sync(mask, vote) != 0; }
HS_INLINE int __all_sync(unsigned long long mask, int vote) { return !__any_sync(mask, !vote); }
