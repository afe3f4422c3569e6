/* The accumulator and the index arithmetic that all LogSumExp kernels share.
 *
 * exp(x) overflows, so the sum is kept relative to a shift near the largest term so far:
 *
 *   log(sum(exp(x))) = shift + log(sum(exp(x - shift)))
 *
 * When a larger term raises the shift, the sum is rescaled. This is the online softmax algorithm,
 * and it reads x only once.
 *
 * Neighbouring dims that are all reduced (R) or all kept (K) are merged, so any case is at most
 *
 *   [batch] [R0] [K1] [R1] [K2] [R2] [K3] [R3 = run] [K4 = inner]
 *
 * with 1 for the groups that it lacks. The `terms` of an output are the elements reduced into it.
 *
 * Macros: T (the element type), INDEX (u32 or u64) and GROUPS (R0 to K4). */
#ifndef HIPSWEEP_LOGSUMEXP_H
#define HIPSWEEP_LOGSUMEXP_H

#include "common/reduce.h"

/* Macros, since only constant expressions may name a constant in device code. */
#define LOG2_E 1.44269504088896340736f
#define LARGEST_F32 3.40282346638528859812e38f
#define RESCALE_LIMIT 4096 /* see add_lazily */

constexpr bool is_16_bit = sizeof(T) == 2;

/* Subtracting before scaling keeps huge values exact, such as a mask of -1e30. */
HS_DEVICE f32 exp_of_difference(f32 value, f32 shift) {
    return fast_exp2((value - shift) * LOG2_E);
}

template <int Count> HS_DEVICE f32 max_of(const f32 *values) {
    if constexpr (Count == 1) {
        return values[0];
    } else {
        return fmaxf(max_of<Count / 2>(values), max_of<Count - Count / 2>(values + Count / 2));
    }
}

/* `value` is not NaN. */
template <int Lanes> HS_DEVICE f32 wave_max(f32 value) {
#if HS_CUDA && HS_SM >= 80
    if constexpr (Lanes == HS_WAVE) {
        /* redux takes only integers. Floats order as integers do, once the bits below the sign of
         * each negative one are flipped. */
        i32 bits = bit_cast<i32>(value);
        bits ^= bits >> 31 & 0x7fffffff;
        asm volatile("redux.sync.max.s32 %0, %0, 0xffffffff;" : "+r"(bits));
        return bit_cast<f32>(bits ^ (bits >> 31 & 0x7fffffff));
    }
#endif
#pragma unroll
    for (int mask = Lanes / 2; mask > 0; mask /= 2) {
        value = fmaxf(value, wave_shuffle_xor(value, mask));
    }
    return value;
}

/* The Accumulator of common/reduce.h. The shift is kept finite, so special values need no branch:
 * -inf adds 0 to the sum, +inf adds inf, and NaN adds NaN. */
struct alignas(8) LogSum {
    f32 shift;
    f32 sum; /* of exp(term - shift) */

    static HS_DEVICE f32 identity() {
        return -infinity();
    }

    static HS_DEVICE LogSum empty() {
        return {-LARGEST_F32, 0};
    }

    template <int Count> static HS_DEVICE f32 sum_of_exps(const f32 (&terms)[Count], f32 shift) {
        /* 16-bit inputs are bound by instruction issue before bandwidth, so one FMA scales and
         * subtracts. That adds the rounding error of shift * scale, which a 16-bit y cannot show.
         * For a huge shift the error would be large. But then each term either equals the shift or
         * adds nothing, so a scale of 1, which is exact, gives the same sum. */
        constexpr bool fused = is_16_bit && Count >= 4;
        f32 scale = fabsf(shift) < 0x1p20f ? LOG2_E : 1;
        f32 exps[Count];
#pragma unroll
        for (int i = 0; i < Count; i++) {
            exps[i] = fused ? fast_exp2(fmaf(terms[i], scale, -shift * scale))
                            : exp_of_difference(terms[i], shift);
        }
        return sum_of<Count>(exps);
    }

    template <int Count> static HS_DEVICE LogSum shifted(const f32 (&terms)[Count], f32 min_shift) {
        f32 shift = fminf(fmaxf(max_of<Count>(terms), min_shift), LARGEST_F32);
        return {shift, sum_of_exps(terms, shift)};
    }

    template <int Count> static HS_DEVICE LogSum of(const f32 (&terms)[Count]) {
        return shifted(terms, -LARGEST_F32);
    }

    template <int Count> static HS_DEVICE LogSum of(const LogSum (&parts)[Count]) {
        if constexpr (Count == 1) {
            return parts[0];
        }
        f32 values[Count];
#pragma unroll
        for (int i = 0; i < Count; i++) {
            values[i] = parts[i].shift;
        }
        f32 shift = max_of<Count>(values);
#pragma unroll
        for (int i = 0; i < Count; i++) {
            values[i] = parts[i].sum_at(shift);
        }
        return {shift, sum_of<Count>(values)};
    }

    /* Merges item(0) to item(Count - 1), in batches that bound the registers in use. */
    template <int Count, class Item> static HS_DEVICE LogSum merge(const Item &item) {
        constexpr int batch = min_v<Count, 8>;
        LogSum items[batch + 1];
        items[batch] = empty();
#pragma unroll 1
        for (int first = 0; first < Count; first += batch) {
#pragma unroll
            for (int i = 0; i < batch; i++) {
                items[i] = Count % batch == 0 || first + i < Count ? item(first + i) : empty();
            }
            items[batch] = of(items);
        }
        return items[batch];
    }

    template <int Count> HS_DEVICE void add(const f32 (&terms)[Count]) {
        LogSum more = shifted(terms, shift);
        *this = {more.shift, sum_at(more.shift) + more.sum};
    }

    /* As add, but the shift stays unless the terms are far above it. That usually saves finding
     * their maximum and rescaling the sum. */
    template <int Count> HS_DEVICE void add_lazily(const f32 (&terms)[Count]) {
        f32 more = sum_of_exps(terms, shift);
        if (more <= RESCALE_LIMIT) {
            sum += more;
        } else {
            add(terms);
        }
    }

    template <int Lanes> HS_DEVICE LogSum reduce_lanes() const {
        if constexpr (Lanes == 1) {
            return *this;
        }
        f32 max_shift = wave_max<Lanes>(shift);
        return {max_shift, wave_sum<Lanes>(sum_at(max_shift))};
    }

    HS_DEVICE f32 sum_at(f32 larger_shift) const {
        return sum * exp_of_difference(shift, larger_shift);
    }

    HS_DEVICE f32 result() const {
        return shift + fast_log2(sum) * 0.69314718055994530942f;
    }
};

/* The Layout of common/reduce.h. An offset in x is a mixed-radix number with a digit for each
 * group. An output's index has the kept digits, and a term's index the reduced ones. */
template <INDEX R0, INDEX K1, INDEX R1, INDEX K2, INDEX R2, INDEX K3, INDEX R3, INDEX K4>
struct Groups {
    typedef INDEX Index;
    static constexpr Index terms = R0 * R1 * R2 * R3;
    static constexpr Index run = R3;
    static constexpr Index inner = K4;
    static constexpr bool is_single_run = terms == run;

    /* Inserts a zero digit of radix `Size` at the place value `Below`. */
    template <Index Below, Index Size> static HS_DEVICE Index insert(Index index) {
        return index + index / Below * (Below * (Size - 1));
    }

    /* Removes the digit of radix `Size` at the place value `Below`. */
    template <Index Below, Index Size> static HS_DEVICE Index remove(Index index) {
        return Size == 1 ? index : index / (Below * Size) * Below + index % Below;
    }

    static constexpr Index below_k3 = R3 * K4;
    static constexpr Index below_r2 = K3 * below_k3;
    static constexpr Index below_k2 = R2 * below_r2;
    static constexpr Index below_r1 = K2 * below_k2;
    static constexpr Index below_k1 = R1 * below_r1;
    static constexpr Index below_r0 = K1 * below_k1;

    static HS_DEVICE Index output_offset(Index output) {
        return insert<below_r0, R0>(
            insert<below_r1, R1>(insert<below_r2, R2>(insert<K4, R3>(output))));
    }

    static HS_DEVICE Index term_offset(Index term) {
        return insert<below_k1, K1>(insert<below_k2, K2>(insert<below_k3, K3>(term * K4)));
    }

    /* The output that the element at `offset` is reduced into. */
    static HS_DEVICE Index output_at(Index offset) {
        return remove<K4, R3>(
            remove<below_r2, R2>(remove<below_r1, R1>(remove<below_r0, R0>(offset))));
    }
};

typedef Groups<GROUPS> Layout;
typedef Layout::Index Index;

#endif
