/* Passes over whole buffers: copying them, measuring their values, checking the guard bands around
 * them, and flushing the cache. Where a buffer has several copies, blockIdx.y picks one. */
#include "support/elements.h"
#include "support/pattern.h"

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
extern "C" __global__ void support_measure(const void *data, int type, i64 count, f64 unit,
                                           Finding *all) {
    Finding mine = {};
    FOR_MY_SHARE(i, count) {
        f64 size = fabs(decode(type, load<1>(bytes_of(type), data, i).at[0]));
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
