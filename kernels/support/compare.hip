/* Compares an output with the reference's. Where it has several copies, blockIdx.y picks one. */
#include "support/elements.h"
#include "support/pattern.h"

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
