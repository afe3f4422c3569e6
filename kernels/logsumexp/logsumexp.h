/* What the LogSumExp kernels share. Macros: GROUPS (the case's `groups`), INDEX and T. */
#ifndef HIPSWEEP_LOGSUMEXP_H
#define HIPSWEEP_LOGSUMEXP_H

#include "common/reduce.h"

/* Macros, since only constant expressions may name a constant in device code. */
#define LOG2_E 1.44269504088896340736f
#define NEAR_SUM 4096
#define LARGEST_F32 3.40282346638528859812e38f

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
template <int Lanes> HS_DEVICE f32 max_across(f32 value) {
#if HS_CUDA && HS_SM >= 80
    if constexpr (Lanes == HS_WAVE) {
        /* One instruction, but for integers: flipping a negative's other bits keeps the order. */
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

/* The Total of common/reduce.h. The shift is a term near the largest so far, kept finite, so no
 * case needs a branch: -inf adds 0 to the sum, +inf adds inf, and NaN adds NaN. */
struct alignas(8) LogSum {
    f32 shift;
    f32 sum; /* of exp(term - shift) */

    static HS_DEVICE f32 neutral() {
        return -infinity();
    }

    static HS_DEVICE LogSum empty() {
        return {-LARGEST_F32, 0};
    }

    template <int Count> static HS_DEVICE f32 powers(const f32 (&terms)[Count], f32 shift) {
        /* In 16 bits, instructions run out before bandwidth does, so scaling and subtracting are
         * fused. That adds the rounding error of the scaled shift, which y is too coarse to show.
         * Beside a huge shift, a term is equal or has no weight, so there an exact scale of 1 does.
         */
        constexpr bool fused = is_16_bit && Count >= 4;
        f32 scale = fabsf(shift) < 0x1p20f ? LOG2_E : 1;
        f32 each[Count];
#pragma unroll
        for (int i = 0; i < Count; i++) {
            each[i] = fused ? fast_exp2(fmaf(terms[i], scale, -shift * scale))
                            : exp_of_difference(terms[i], shift);
        }
        return sum_of<Count>(each);
    }

    template <int Count> static HS_DEVICE LogSum shifted(const f32 (&terms)[Count], f32 least) {
        f32 shift = fminf(fmaxf(max_of<Count>(terms), least), LARGEST_F32);
        return {shift, powers(terms, shift)};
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

    /* Joins item(0) to item(Count - 1), a few at a time. */
    template <int Count, class Item> static HS_DEVICE LogSum join(const Item &item) {
        constexpr int few = least_of<Count, 8>;
        LogSum items[few + 1];
        items[few] = empty();
#pragma unroll 1
        for (int first = 0; first < Count; first += few) {
#pragma unroll
            for (int i = 0; i < few; i++) {
                items[i] = Count % few == 0 || first + i < Count ? item(first + i) : empty();
            }
            items[few] = of(items);
        }
        return items[few];
    }

    template <int Count> HS_DEVICE void add(const f32 (&terms)[Count]) {
        LogSum more = shifted(terms, shift);
        *this = {more.shift, sum_at(more.shift) + more.sum};
    }

    /* As add, but the shift is kept unless a term is far above it, which saves the search for a
     * maximum and a power to rescale. */
    template <int Count> HS_DEVICE void add_near(const f32 (&terms)[Count]) {
        f32 more = powers(terms, shift);
        if (more <= NEAR_SUM) {
            sum += more;
        } else {
            add(terms);
        }
    }

    template <int Lanes> HS_DEVICE LogSum across() const {
        if constexpr (Lanes == 1) {
            return *this;
        }
        f32 common = max_across<Lanes>(shift);
        return {common, sum_across<Lanes>(sum_at(common))};
    }

    HS_DEVICE f32 sum_at(f32 larger_shift) const {
        return sum * exp_of_difference(shift, larger_shift);
    }

    HS_DEVICE f32 result() const {
        return shift + fast_log2(sum) * 0.69314718055994530942f;
    }
};

/* The Layout of common/reduce.h, for groups of dims that are reduced (R) and kept (K) in turn,
 * outermost first. Any number of kept elements comes before them. */
template <INDEX R0, INDEX K1, INDEX R1, INDEX K2, INDEX R2, INDEX K3, INDEX R3, INDEX K4>
struct Groups {
    typedef INDEX Index;
    static constexpr Index terms = R0 * R1 * R2 * R3;
    static constexpr Index run = R3;
    static constexpr Index inner = K4;
    static constexpr bool is_simple = terms == run;

    /* Moves all above the lowest `Below` of an index up, to make room for a digit of `Size`. */
    template <Index Below, Index Size> static HS_DEVICE Index insert(Index index) {
        return index + index / Below * (Below * (Size - 1));
    }

    /* Takes that digit out again. */
    template <Index Below, Index Size> static HS_DEVICE Index remove(Index index) {
        return Size == 1 ? index : index / (Below * Size) * Below + index % Below;
    }

    static constexpr Index below_k3 = R3 * K4;
    static constexpr Index below_r2 = K3 * below_k3;
    static constexpr Index below_k2 = R2 * below_r2;
    static constexpr Index below_r1 = K2 * below_k2;
    static constexpr Index below_k1 = R1 * below_r1;
    static constexpr Index below_r0 = K1 * below_k1;

    static HS_DEVICE Index of_output(Index output) {
        return insert<below_r0, R0>(
            insert<below_r1, R1>(insert<below_r2, R2>(insert<K4, R3>(output))));
    }

    static HS_DEVICE Index of_term(Index term) {
        return insert<below_k1, K1>(insert<below_k2, K2>(insert<below_k3, K3>(term * K4)));
    }

    static HS_DEVICE Index output_at(Index offset) {
        return remove<K4, R3>(
            remove<below_r2, R2>(remove<below_r1, R1>(remove<below_r0, R0>(offset))));
    }
};

typedef Groups<GROUPS> Layout;
typedef Layout::Index Index;

#endif
