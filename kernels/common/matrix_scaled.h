/* CDNA 4's scaled MFMA, which multiplies MX operands as they are stored: 16 x 16 x 128, or
 * 32 x 32 x 64.
 *
 * A lane holds 32 elements of one row, and the e8m0 scale of one of that row's blocks. Unlike in
 * common/matrix.h, the order along K matters here. For the lanes of group g:
 *
 *   scale          block g, which is the places from 32 g
 *   f4             the same 32 places, in one Fragment
 *   8-bit floats   16 places from 16 g, and 16 more from there in the second half of the depth,
 *                  in two Fragments; so a lane's scale is not that of its own elements
 */
#ifndef HIPSWEEP_COMMON_MATRIX_SCALED_H
#define HIPSWEEP_COMMON_MATRIX_SCALED_H

#include "common/matrix.h"
#include "common/microscaling.h"

template <class Element> struct ScaledOperand {
    static constexpr int slices = bits_of<Element> / 4;
    /* As the instruction numbers the types. */
    static constexpr int format = same_type<Element, f4> ? 4 : int(same_type<Element, bf8>);

    Fragment slice[2];
    u32 scale; /* an e8m0, in the low byte */
};

#if HS_HIP
template <class Core, class TypeA, class TypeB>
HS_DEVICE void scaled_instruction(typename Core::Sums &sums, const ScaledOperand<TypeA> &a,
                                  const ScaledOperand<TypeB> &b) {
    constexpr int format_a = ScaledOperand<TypeA>::format;
    constexpr int format_b = ScaledOperand<TypeB>::format;
    auto total = bit_cast<NativeVector<f32, Core::lane_sums>>(sums);
    auto left = fragment_part<NativeVector<int, 8>>(a.slice, 0);
    auto right = fragment_part<NativeVector<int, 8>>(b.slice, 0);
    if constexpr (Core::size == 16) {
        total = __builtin_amdgcn_mfma_scale_f32_16x16x128_f8f6f4(left, right, total, format_a,
                                                                 format_b, 0, a.scale, 0, b.scale);
    } else {
        total = __builtin_amdgcn_mfma_scale_f32_32x32x64_f8f6f4(left, right, total, format_a,
                                                                format_b, 0, a.scale, 0, b.scale);
    }
    sums = bit_cast<typename Core::Sums>(total);
}
#else
/* The wave's operand as rows that run along K, with their scales applied. */
template <class Core, class Element>
void gather_scaled(const ScaledOperand<Element> &mine, f64 (&rows)[Core::size][32 * Core::groups]) {
    struct {
        f32 values[32], scale;
    } own, all[HS_WAVE];
    Element elements[sizeof mine.slice];
    memcpy(elements, mine.slice, sizeof mine.slice);
    for (int index = 0; index < 32; index++) {
        own.values[index] = element_at<f32>(elements, index);
    }
    own.scale = e8m0::decode(mine.scale);
    hs_cpu_wave_gather(&own, sizeof own, all);
    constexpr int run = 32 / ScaledOperand<Element>::slices;
    for (int lane = 0; lane < HS_WAVE; lane++) {
        int row = Core::row_of(lane);
        for (int index = 0; index < 32; index++) {
            int place = (index / run * Core::groups + Core::group_of(lane)) * run + index % run;
            rows[row][place] =
                f64(all[lane].values[index]) * all[row + place / 32 * Core::size].scale;
        }
    }
}

template <class Core, class TypeA, class TypeB>
__attribute__((noinline)) void scaled_instruction(typename Core::Sums &sums,
                                                  const ScaledOperand<TypeA> &a,
                                                  const ScaledOperand<TypeB> &b) {
    constexpr int depth = 32 * Core::groups;
    f64 left[Core::size][depth], right[Core::size][depth];
    gather_scaled<Core>(a, left);
    gather_scaled<Core>(b, right);
    for (int sum = 0; sum < Core::lane_sums; sum++) {
        for (int place = 0; place < depth; place++) {
            sums.at[sum] += left[Core::sum_row(own_lane(), sum)][place] *
                            right[Core::sum_column(own_lane(), sum)][place];
        }
    }
}
#endif

#endif
