/* Microbenchmark of the vector units' peak rate. Each thread keeps `chains` independent
 * multiply-adds in flight, to hide their latency, and uses the widest packed instruction that
 * the GPU has. The values keep changing, because constant bits draw less power than real data,
 * and so would allow a higher clock than a real kernel gets. */
#include "common/types.h"

constexpr int chains = 8;
constexpr int rounds = 16; /* multiply-adds of each chain in a step */

/* x * x + c is chaotic for this c, and from a start in [-1, 1] stays in [-2, 2]. */
constexpr f32 chaos = -1.9F;

/* GCC, which the cpu worker may use, ignores `#pragma unroll`. */
#if HS_CPU
#define UNROLL _Pragma("GCC unroll 8")
#else
#define UNROLL _Pragma("unroll")
#endif

/* A Word is what one instruction works on. */
template <class Element, int Bytes> struct Packing {
#if !HS_CUDA
    typedef Element Word __attribute__((vector_size(Bytes)));
#endif
};

template <class Element> struct Packing<Element, 0> { using Word = Element; };

template <class Element, int PackedBytes> struct Reals {
    using Word = typename Packing<Element, PackedBytes>::Word;

    static HS_DEVICE Word next(Word value, Word) {
        return value * value + Element(chaos);
    }
};

/* Each chain adds the square of another, so the compiler cannot simplify the sequence. */
template <int PackedBytes> struct Integers {
    using Word = typename Packing<u32, PackedBytes>::Word;

    static HS_DEVICE Word next(Word value, Word other) {
        return other * other + value;
    }
};

#if HS_CUDA
struct Halves {
    using Word = u32;

    static HS_DEVICE Word next(Word value, Word) {
        asm("fma.rn.f16x2 %0, %0, %0, %1;" : "+r"(value) : "r"(convert2<f16>(chaos, chaos)));
        return value;
    }
};
#endif

/* Reads up to 32 KiB, and writes up to 32 KiB. */
template <class Unit> HS_DEVICE void multiply_add(const void *in, void *out, int steps) {
    using Word = typename Unit::Word;
    Word values[chains];
    UNROLL
    for (int chain = 0; chain < chains; chain++) {
        values[chain] = static_cast<const Word *>(in)[chain * 256 + threadIdx.x % 256];
    }
#pragma unroll 1
    for (int step = 0; step < steps; step++) {
        UNROLL
        for (int round = 0; round < rounds; round++) {
            UNROLL
            for (int chain = 0; chain < chains; chain++) {
                values[chain] = Unit::next(values[chain], values[(chain + chains / 2) % chains]);
            }
        }
    }
    UNROLL
    for (int chain = 0; chain < chains; chain++) {
        static_cast<Word *>(out)[chain * blockDim.x + threadIdx.x] = values[chain];
    }
}

#define ENTRY(type, ...)                                                                           \
    extern "C" __global__ void __launch_bounds__(512)                                              \
        fma_##type(const void *in, void *out, int steps) {                                         \
        multiply_add<__VA_ARGS__>(in, out, steps);                                                 \
    }

#if HS_CUDA
ENTRY(f64, Reals<f64, 0>)
ENTRY(f32, Reals<f32, 0>)
ENTRY(f16, Halves)
ENTRY(i32, Integers<0>)
#elif HS_HIP
ENTRY(f64, Reals<f64, 0>)
ENTRY(f32, Reals<f32, 8>)
ENTRY(f16, Reals<_Float16, 4>)
ENTRY(i32, Integers<0>)
#else
ENTRY(f64, Reals<f64, 16>)
ENTRY(f32, Reals<f32, 16>)
ENTRY(i32, Integers<16>)
#endif
