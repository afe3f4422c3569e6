/* The matrix instructions on the cpu worker, for common/matrix.h. Operands and sums lie in the
 * lanes where the GPU has them, so a kernel that misplaces one is as wrong here as there. */
#ifndef HIPSWEEP_COMMON_MATRIX_EMULATED_H
#define HIPSWEEP_COMMON_MATRIX_EMULATED_H

template <class Input> SumOf<Input> fragment_element(const Fragment *fragments, int index) {
    Input element;
    memcpy(&element, (const char *)fragments + index * sizeof element, sizeof element);
    if constexpr (same_type<Input, tf32>) {
        return bit_cast<f32>(element.bits & 0xffffe000U);
    } else {
        return convert<SumOf<Input>>(element);
    }
}

template <class Core>
__attribute__((noinline)) void matrix_instruction(typename Core::Sums &sums, const Fragment *a,
                                                  const Fragment &b, int part) {
    constexpr int count = Core::lane_bytes / sizeof(typename Core::TypeA);
    struct {
        typename Core::Sum a[Core::a_strips][count], b[count];
    } mine, all[HS_WAVE];
    for (int index = 0; index < count; index++) {
        for (int strip = 0; strip < Core::a_strips; strip++) {
            mine.a[strip][index] =
                fragment_element<typename Core::TypeA>(&a[strip], part * count + index);
        }
        mine.b[index] = fragment_element<typename Core::TypeB>(&b, part * count + index);
    }
    hs_cpu_wave_gather(&mine, sizeof mine, all);
    /* RDNA 3 does not say which half of the wave it reads an operand from. */
    if (HS_RDNA == 3 && __builtin_memcmp(&mine, &all[own_lane() ^ 16], sizeof mine) != 0) {
        __trap();
    }

    auto holder = [&](int row, int group) -> auto & {
        return all[Core::nvidia ? 4 * row + group : row + Core::size * group];
    };
    int lane = own_lane();
    for (int sum = 0; sum < Core::lane_sums; sum++) {
        int row = Core::sum_row(lane, sum);
        int column = Core::sum_column(lane, sum);
        for (int group = 0; group < Core::groups; group++) {
            const auto *left = holder(row % Core::strip_rows, group).a[row / Core::strip_rows];
            const auto *right = holder(column, group).b;
            for (int index = 0; index < count; index++) {
                sums.at[sum] += left[index] * right[index];
            }
        }
    }
}

#endif
