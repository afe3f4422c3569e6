/* Vector loads and stores of f32, f16 and bf16, for kernels that compute in f32.
 *
 * A memory-bound kernel needs many wide loads in flight. A Chunk is the raw result of one load, and
 * is converted only when an element is used, so a thread can issue all its loads before it waits
 * for the first. Loads and stores at the edge of a tensor are predicated, since compilers serialise
 * those that are behind a branch. */
#ifndef HIPSWEEP_COMMON_CHUNK_H
#define HIPSWEEP_COMMON_CHUNK_H

#include "common/types.h"

template <bool First, class Left, class Right> struct Conditional { typedef Left Type; };
template <class Left, class Right> struct Conditional<false, Left, Right> { typedef Right Type; };

template <i64 Left, i64 Right> constexpr i64 min_v = Left < Right ? Left : Right;
template <i64 Left, i64 Right> constexpr i64 max_v = Left < Right ? Right : Left;
template <i64 Number, i64 Divisor> constexpr i64 div_up = (Number + Divisor - 1) / Divisor;
/* The largest power of two that divides `Number`, up to the power of two `Limit`. */
template <i64 Number, i64 Limit> constexpr i64 alignment_of = (Number | Limit) & -(Number | Limit);

/* A 32-bit word in which every element is `value`. */
template <class Element> HS_DEVICE u32 repeated_bits(f32 value) {
    if constexpr (same_type<Element, f32>) {
        return bit_cast<u32>(value);
    } else {
        return convert2<Element>(value, value);
    }
}

#if !HS_CUDA
/* What a disabled load reads. */
__device__ Pack<u32, 4> chunk_of_zeros;
#endif

/* `Count` adjacent elements, at an address that is a multiple of their total size. */
template <class Element, int Count> struct Chunk {
    static constexpr int bytes = sizeof(Element) * Count;
    static constexpr int word_count = (bytes + 3) / 4;
    typedef typename Conditional<bytes == 2, u16, u32>::Type Word;
    typedef Pack<Word, word_count> Words;
    Words words;

    HS_DEVICE void load(const Element *from) {
        words = *reinterpret_cast<const Words *>(from);
    }

    /* For global memory that is read only once. It bypasses L1 and prefetches the whole line into
     * L2, which helps where a wave reads that line with several loads. */
    HS_DEVICE void load_streaming(const Element *from) {
#if HS_CUDA && HS_SM >= 80
        if constexpr (bytes == 16) {
            Word *word = words.at;
            asm("ld.global.nc.L1::no_allocate.L2::128B.v4.b32 {%0, %1, %2, %3}, [%4];"
                : "=r"(word[0]), "=r"(word[1]), "=r"(word[2]), "=r"(word[3])
                : "l"(from));
            return;
        }
#endif
        load(from);
    }

    /* If not `enabled`, `from` is not read and every element is `fill`. */
    template <bool Streaming = false>
    HS_DEVICE void load_if(bool enabled, const Element *from, f32 fill) {
        Word filling = Word(repeated_bits<Element>(fill));
#if HS_CUDA
#pragma unroll
        for (int i = 0; i < word_count; i++) {
            words.at[i] = filling;
        }
        if (enabled) {
            Streaming ? load_streaming(from) : load(from);
        }
#else
        /* On AMD, a load in a branch is often waited for there, so select the address instead. */
        load(enabled ? from : reinterpret_cast<const Element *>(&chunk_of_zeros));
#pragma unroll
        for (int i = 0; i < word_count && filling != 0; i++) {
            words.at[i] = enabled ? words.at[i] : filling;
        }
#endif
    }

    /* To shared or global memory. */
    HS_DEVICE void store_generic_if(bool enabled, Element *to) const {
#if HS_HIP
        /* Stops the compiler from sinking the loads that feed this store into its branch. */
#pragma unroll
        for (int i = 0; i < word_count; i++) {
            asm volatile("" : : "v"(words.at[i]));
        }
#endif
        if (enabled) {
            *reinterpret_cast<Words *>(to) = words;
        }
    }

    /* To global memory. This is PTX because NVRTC splits some vector stores into words, and sinks
     * the loads that feed a store into its branch, where they no longer overlap. */
    HS_DEVICE void store_if(bool enabled, Element *to) const {
#if HS_CUDA
#define STORE_IF(rest, ...)                                                                        \
    asm volatile("{ .reg .pred p; setp.ne.b32 p, %0, 0; @p st.global" rest "; }"                   \
                 :                                                                                 \
                 : "r"(int(enabled)), "l"(to), __VA_ARGS__)
        const Word *word = words.at;
        if constexpr (bytes == 16) {
            STORE_IF(".v4.b32 [%1], {%2, %3, %4, %5}", "r"(word[0]), "r"(word[1]), "r"(word[2]),
                     "r"(word[3]));
        } else if constexpr (bytes == 8) {
            STORE_IF(".v2.b32 [%1], {%2, %3}", "r"(word[0]), "r"(word[1]));
        } else if constexpr (bytes == 4) {
            STORE_IF(".b32 [%1], %2", "r"(word[0]));
        } else {
            STORE_IF(".b16 [%1], %2", "h"(word[0]));
        }
#undef STORE_IF
#else
        store_generic_if(enabled, to);
#endif
    }

    HS_DEVICE f32 operator[](int i) const {
        if constexpr (same_type<Element, f32>) {
            return bit_cast<f32>(words.at[i]);
        } else if constexpr (same_type<Element, bf16>) {
            u32 pair = words.at[i / 2];
            return bit_cast<f32>(i % 2 ? pair & 0xffff0000 : pair << 16);
        } else {
            return convert<f32>(Element{u16(words.at[i / 2] >> (i % 2 * 16))});
        }
    }

    static HS_DEVICE Chunk rounded(const f32 *values) {
        Chunk chunk;
#pragma unroll
        for (int i = 0; i < word_count; i++) {
            if constexpr (sizeof(Element) == sizeof(Word)) {
                chunk.words.at[i] = bit_cast<Word>(convert<Element>(values[i]));
            } else {
                chunk.words.at[i] = convert2<Element>(values[2 * i], values[2 * i + 1]);
            }
        }
        return chunk;
    }
};

#endif
