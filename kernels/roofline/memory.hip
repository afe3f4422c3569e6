/* Microbenchmarks of bandwidth (read, write and copy) and of launch overhead (an empty kernel).
 *
 * A block moves one contiguous tile. Each thread makes `Vectors` independent 16-byte accesses,
 * and consecutive threads take consecutive addresses, so accesses coalesce and many are in
 * flight. Each row of the grid is one more pass over the same tiles. GPUs differ in the number
 * of vectors and the cache hints that suit them, so there are several variants, and the fastest
 * gives the roof. */
#include "common/types.h"

#if HS_CUDA
using Vector = uint4;

HS_DEVICE Vector operator^(Vector left, Vector right) {
    return {left.x ^ right.x, left.y ^ right.y, left.z ^ right.z, left.w ^ right.w};
}
#else
typedef u32 Vector __attribute__((vector_size(16)));
#endif

/* On NVIDIA a plain load bypasses L1. A streaming access asks the caches not to keep its data. */
template <bool Streams> HS_DEVICE Vector load(const Vector *from) {
#if HS_CUDA
    return Streams ? __ldcs(from) : __ldcg(from);
#elif HS_HIP
    return Streams ? __builtin_nontemporal_load(from) : *from;
#else
    return *from;
#endif
}

template <bool Streams> HS_DEVICE void store(Vector *to, Vector value) {
#if HS_CUDA
    if constexpr (Streams) {
        return __stcs(to, value);
    }
#elif HS_HIP
    if constexpr (Streams) {
        return __builtin_nontemporal_store(value, to);
    }
#endif
    *to = value;
}

/* The indices of this thread's vectors. */
template <int Vectors> struct Places {
    u32 stride = blockDim.x;
    u64 first = u64(blockIdx.x) * stride * Vectors + threadIdx.x;

    HS_DEVICE u64 operator[](int index) const {
        return first + index * stride;
    }
};

template <int Vectors, bool Streams> HS_DEVICE void read_tile(const Vector *in, Vector *out) {
    Places<Vectors> places;
    Vector mix = {};
#pragma unroll
    for (int i = 0; i < Vectors; i++) {
        mix = mix ^ load<Streams>(in + places[i]);
    }
    /* This is almost never true, but it depends on every word, so the compiler keeps all loads. */
    Pack<u32, 4> words = bit_cast<Pack<u32, 4>>(mix);
    if ((words.at[0] ^ words.at[1] ^ words.at[2] ^ words.at[3]) == 0x9e3779b9) {
        *out = mix;
    }
}

template <int Vectors, bool Streams> HS_DEVICE void write_tile(const Vector *, Vector *out) {
    Places<Vectors> places;
    u32 noise = u32(places.first + 1) * 0x9e3779b9;
    Vector value = {noise, noise * 0x85ebca6b, noise * 0xc2b2ae35, noise * noise};
#pragma unroll
    for (int i = 0; i < Vectors; i++) {
        store<Streams>(out + places[i], value);
    }
}

template <int Vectors, bool Streams> HS_DEVICE void copy_tile(const Vector *in, Vector *out) {
    Places<Vectors> places;
    Vector values[Vectors];
#pragma unroll
    for (int i = 0; i < Vectors; i++) {
        values[i] = load<Streams>(in + places[i]);
    }
#pragma unroll
    for (int i = 0; i < Vectors; i++) {
        store<Streams>(out + places[i], values[i]);
    }
}

#define ENTRY(name, ...)                                                                           \
    extern "C" __global__ void __launch_bounds__(1024) name(const Vector *in, Vector *out) {       \
        __VA_ARGS__(in, out);                                                                      \
    }
#define ENTRIES(verb, vectors)                                                                     \
    ENTRY(verb##_##vectors, verb##_tile<vectors, false>)                                           \
    ENTRY(stream_##verb##_##vectors, verb##_tile<vectors, true>)

#if HS_CPU
/* A block is one fiber there, so its tile must be long beside the cost of starting it. */
ENTRY(read_256, read_tile<256, false>)
ENTRY(write_256, write_tile<256, false>)
ENTRY(copy_256, copy_tile<256, false>)
#else
ENTRIES(read, 2)
ENTRIES(read, 4)
ENTRIES(read, 8)
ENTRIES(write, 1)
ENTRIES(write, 4)
ENTRIES(copy, 1)
ENTRIES(copy, 2)
ENTRIES(copy, 4)
#endif

extern "C" __global__ void empty() {
}
