/* The kernels that the worker runs around a candidate. They fill its inputs with seeded random
 * values, compare its outputs with the reference, check the guard bands around each buffer, and
 * flush the cache before a cold measurement. All this runs on the GPU, and a check returns only
 * a few counters.
 *
 * Types are chosen at run time, by the CODE_ macros, so that one binary serves every case. Where
 * a buffer has several copies, blockIdx.y picks one. */
#include "common/microscaling.h"
#include "support/pattern.h"

#define FOR_EACH_TYPE(Do)                                                                          \
    Do(f64) Do(f32) Do(f16) Do(bf16) Do(f8) Do(bf8) Do(f8_fnuz) Do(bf8_fnuz) Do(i8) Do(i32)

struct Finding {
    u64 sum;
    u64 faults;
    u64 first; /* complemented, so that 0 means none */
    u64 worst; /* an f64 that is not negative, which orders as its bits do */
};

typedef Pack<u64, 2> Chunk;

/* This thread's indices below `count`: a grid-stride loop on a GPU, a contiguous range on a CPU. */
struct Share {
    i64 first, end, step;
};

HS_DEVICE Share share_of(i64 count) {
    i64 thread = i64(blockIdx.x) * blockDim.x + threadIdx.x;
    i64 threads = i64(gridDim.x) * blockDim.x;
#if HS_CPU
    return {count * thread / threads, count * (thread + 1) / threads, 1};
#else
    return {thread, count, threads};
#endif
}

#define FOR_MY_SHARE(index, count)                                                                 \
    for (i64 index = share_of(count).first, end = share_of(count).end,                             \
             step = share_of(count).step;                                                          \
         index < end; index += step)

HS_DEVICE u64 larger(u64 a, u64 b) {
    return a > b ? a : b;
}

HS_DEVICE void note_fault(Finding &mine, i64 place) {
    mine.faults++;
    mine.first = larger(mine.first, ~u64(place));
}

/* One thread reports for its whole wave, because atomics on one address are slow. */
HS_DEVICE void report(Finding mine, Finding *all) {
    for (int mask = HS_WAVE / 2; mask > 0 && blockDim.x > 1; mask /= 2) {
        Finding other = wave_shuffle_xor(mine, mask);
        mine = {mine.sum + other.sum, mine.faults + other.faults, larger(mine.first, other.first),
                larger(mine.worst, other.worst)};
    }
    if (lane_id() != 0) {
        return;
    }
    if (mine.sum != 0) {
        atomicAdd(&all->sum, mine.sum);
    }
    if (mine.faults != 0) {
        atomicAdd(&all->faults, mine.faults);
        atomicMax(&all->first, mine.first);
    }
    if (mine.worst != 0) {
        atomicMax(&all->worst, mine.worst);
    }
}

template <int Bytes> struct Unsigned;
template <> struct Unsigned<1> { typedef u8 Type; };
template <> struct Unsigned<2> { typedef u16 Type; };
template <> struct Unsigned<4> { typedef u32 Type; };
template <> struct Unsigned<8> { typedef u64 Type; };
template <class Element> using BitsOf = typename Unsigned<sizeof(Element)>::Type;

HS_DEVICE f64 decode(int type, u64 bits) {
    switch (type) {
#define DECODE(Element)                                                                            \
    case CODE_##Element:                                                                           \
        return convert<f64>(bit_cast<Element>(BitsOf<Element>(bits)));
        FOR_EACH_TYPE(DECODE)
    }
    return 0;
}

__device__ __attribute__((noinline)) u64 encode(int type, f64 value) {
    switch (type) {
#define ENCODE(Element)                                                                            \
    case CODE_##Element:                                                                           \
        return bit_cast<BitsOf<Element>>(convert<Element>(value));
        FOR_EACH_TYPE(ENCODE)
    case CODE_f4:
        return f4::encode(f32(value));
    case CODE_e8m0:
        return e8m0::encode(f32(value));
    }
    return 0;
}

HS_DEVICE int bytes_of(int type) {
    switch (type) {
#define SIZE(Element)                                                                              \
    case CODE_##Element:                                                                           \
        return sizeof(Element);
        FOR_EACH_TYPE(SIZE)
    }
    return 1; /* e8m0, or a pair of f4 */
}

template <class Word, int Count> HS_DEVICE Pack<u64, Count> load_as(const void *data, i64 index) {
    Pack<Word, Count> words = *(const Pack<Word, Count> *)((const Word *)data + index);
    Pack<u64, Count> bits;
#pragma unroll
    for (int i = 0; i < Count; i++) {
        bits.at[i] = words.at[i];
    }
    return bits;
}

template <int Count> HS_DEVICE Pack<u64, Count> load(int bytes, const void *data, i64 index) {
    return bytes == 2   ? load_as<u16, Count>(data, index)
           : bytes == 4 ? load_as<u32, Count>(data, index)
           : bytes == 1 ? load_as<u8, Count>(data, index)
                        : load_as<u64, Count>(data, index);
}

HS_DEVICE void store(int bytes, void *data, i64 index, u64 bits) {
    if (bytes == 1) {
        ((u8 *)data)[index] = u8(bits);
    } else if (bytes == 2) {
        ((u16 *)data)[index] = u16(bits);
    } else if (bytes == 4) {
        ((u32 *)data)[index] = u32(bits);
    } else {
        ((u64 *)data)[index] = bits;
    }
}

extern "C" __global__ void support_fill(void *data, i64 count, int type,
                                        const CheckPattern *pattern, i64 round, u64 seed) {
    u64 start = scramble(seed, 0);
    /* One thread writes both halves of a byte. */
    int together = type == CODE_f4 ? 2 : 1;
    i64 words = type == CODE_f4 ? count / 2 : count;
    FOR_MY_SHARE(i, words) {
        u64 bits = 0;
#pragma unroll 1
        for (int half = 0; half < together; half++) {
            bits |= encode(type, value_at(*pattern, i * together + half, round, start)) << 4 * half;
        }
        store(bytes_of(type), data, i, bits);
    }
}

extern "C" __global__ void support_convert(void *to, int to_type, const void *from, int from_type,
                                           i64 count) {
    FOR_MY_SHARE(i, count) {
        f64 value = decode(from_type, load<1>(bytes_of(from_type), from, i).at[0]);
        store(bytes_of(to_type), to, i, encode(to_type, value));
    }
}

extern "C" __global__ void support_spread(u8 *to, i64 stride, const u8 *from, i64 bytes) {
    to += blockIdx.y * stride;
    i64 whole = bytes / 16;
    FOR_MY_SHARE(i, whole) {
        ((Chunk *)to)[i] = ((const Chunk *)from)[i];
    }
    FOR_MY_SHARE(i, bytes % 16) {
        to[16 * whole + i] = from[16 * whole + i];
    }
}

struct Comparison {
    const void *got, *want;
    int got_type, want_type;
    u64 got_poison, want_poison;
    f64 relative, absolute;      /* in a hard check, the least that any element has */
    const CheckPattern *pattern; /* in a hard check */
    i64 round;
};

/* The slow path: whether an element that is not within the tolerance passes all the same. */
__device__ __attribute__((noinline)) bool is_same_once_rounded(int type, f64 got, f64 want) {
    if (want - want != 0) {
        return got == want || (got != got && want != want);
    }
    return got == decode(type, encode(type, want));
}

/* The slower path of a hard check: whether a value within the element's own tolerance rounds to
 * `got`. This leaves no room for rounding in the wrong direction. */
__device__ __attribute__((noinline)) bool is_rounded_from_near(const CheckPattern *pattern,
                                                               i64 index, i64 round, int type,
                                                               f64 got, f64 want) {
    Tolerance tolerance = pattern->tolerance_at(index, round);
    f64 allowed = tolerance.relative * fabs(want) + tolerance.absolute;
    return want - want == 0 && got >= decode(type, encode(type, want - allowed)) &&
           got <= decode(type, encode(type, want + allowed));
}

template <int Count> HS_DEVICE void compare(const Comparison &how, i64 index, Finding &mine) {
    Pack<u64, Count> got_bits = load<Count>(bytes_of(how.got_type), how.got, index);
    Pack<u64, Count> want_bits = load<Count>(bytes_of(how.want_type), how.want, index);
#pragma unroll
    for (int i = 0; i < Count; i++) {
        bool is_padding = want_bits.at[i] == how.want_poison;
        if (is_padding && got_bits.at[i] == how.got_poison) {
            continue;
        }
        f64 got = decode(how.got_type, got_bits.at[i]);
        f64 want = decode(how.want_type, want_bits.at[i]);
        f64 miss = fabs(got - want);
        f64 allowed = how.relative * fabs(want) + how.absolute;
        bool is_finite = miss - miss == 0;
        bool is_near = is_finite && miss <= allowed;
        if (!is_near) {
            if ((!is_padding || want == want) && is_same_once_rounded(how.got_type, got, want)) {
                continue;
            }
            if (how.pattern && !is_padding &&
                is_rounded_from_near(how.pattern, index + i, how.round, how.got_type, got, want)) {
                continue;
            }
            note_fault(mine, index + i);
        } else if (how.pattern) {
            continue;
        }
        if (!is_finite) {
            mine.worst = bit_cast<u64>(f64(infinity()));
        } else if (miss > bit_cast<f64>(mine.worst) * allowed) {
            mine.worst = bit_cast<u64>(miss / allowed);
        }
    }
}

extern "C" __global__ void support_compare(const u8 *got, i64 stride, int got_type, u64 got_poison,
                                           const void *want, int want_type, u64 want_poison,
                                           i64 count, f64 relative, f64 absolute,
                                           const CheckPattern *pattern, i64 round, Finding *all) {
    got += blockIdx.y * stride;
    Comparison how = {got,         want,     got_type, want_type, got_poison,
                      want_poison, relative, absolute, pattern,   round};
    Finding mine = {};
    FOR_MY_SHARE(i, count / 4) {
        compare<4>(how, 4 * i, mine);
    }
    FOR_MY_SHARE(i, count % 4) {
        compare<1>(how, count / 4 * 4 + i, mine);
    }
    report(mine, all);
}

/* Counts the elements that are neither poison nor NaN. */
extern "C" __global__ void support_count(const void *data, int type, u64 poison, i64 count,
                                         Finding *all) {
    Finding mine = {};
    FOR_MY_SHARE(i, count) {
        u64 bits = load<1>(bytes_of(type), data, i).at[0];
        f64 value = decode(type, bits);
        mine.sum += bits != poison && value == value;
    }
    report(mine, all);
}

/* Of the values that are finite and not 0, `faults` is the number, and `worst` the largest size.
 * `sum` adds up `unit` over the square root of each size, taken as at least 1. */
extern "C" __global__ void support_measure(const f64 *data, i64 count, f64 unit, Finding *all) {
    Finding mine = {};
    FOR_MY_SHARE(i, count) {
        f64 size = fabs(data[i]);
        if (size > 0 && size - size == 0) {
            mine.faults++;
            mine.sum += u64(unit / sqrt(fmax(size, 1.0))) + 1;
            mine.worst = larger(mine.worst, bit_cast<u64>(size));
        }
    }
    report(mine, all);
}

HS_DEVICE u64 digest(u64 word, i64 place, bool wants_zero) {
    return wants_zero ? word != 0 : scramble(word, place);
}

/* A fault's place is counted from the start of the guard band that lies before the data. */
extern "C" __global__ void support_audit(const u8 *data, i64 bytes, i64 stride, i64 guard_bytes,
                                         int guard_byte, int content, Finding *all) {
    data += blockIdx.y * stride;
    Finding mine = {};
    FOR_MY_SHARE(i, stride - bytes) {
        i64 place = i < guard_bytes ? i : i + bytes;
        if (data[place - guard_bytes] != guard_byte) {
            note_fault(mine, place);
        }
    }
    if (content != CONTENT_ANY) {
        bool wants_zero = content == CONTENT_ZERO;
        i64 whole = bytes / 16;
        FOR_MY_SHARE(i, whole) {
            Chunk chunk = ((const Chunk *)data)[i];
            mine.sum += digest(chunk.at[0], 2 * i, wants_zero);
            mine.sum += digest(chunk.at[1], 2 * i + 1, wants_zero);
        }
        FOR_MY_SHARE(i, bytes % 16) {
            mine.sum += digest(data[16 * whole + i], 2 * whole + i, wants_zero);
        }
    }
    report(mine, all);
}

/* It only reads, so it leaves no dirty lines for the next kernel to write back. The store, which
 * practically never happens, keeps the loads from being optimised away. */
extern "C" __global__ void support_evict(const Chunk *data, i64 chunks, Finding *all) {
    u64 sum = 0;
    FOR_MY_SHARE(i, chunks) {
        Chunk chunk = data[i];
        sum += chunk.at[0] ^ chunk.at[1];
    }
    if (sum == 0x9e3779b97f4a7c15ULL) {
        all->sum = sum;
    }
}

extern "C" __global__ void support_sum_squares(i64 count, Finding *all) {
    Finding mine = {};
    FOR_MY_SHARE(i, count) {
        mine.sum += u64(f64(i) * f64(i));
    }
    report(mine, all);
}

extern "C" __global__ void support_nothing() {
}
