/* Fills inputs with seeded random values, and converts them for the reference. */
#include "support/elements.h"
#include "support/pattern.h"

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
