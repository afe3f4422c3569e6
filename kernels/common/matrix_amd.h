/* AMD's side of common/matrix.h: picks the MFMA instruction for a type and a tile size. A lane's
 * 16-byte Fragment is longer than one instruction reads, so each call takes one `part` of it. */
#ifndef HIPSWEEP_COMMON_MATRIX_AMD_H
#define HIPSWEEP_COMMON_MATRIX_AMD_H

template <class Element, int Count>
using NativeVector = Element __attribute__((ext_vector_type(Count)));

template <class Operand> HS_DEVICE Operand fragment_part(const Fragment &fragment, int part) {
    if constexpr (sizeof(Operand) == 4) {
        return bit_cast<Operand>(fragment.at[part]);
    } else {
        return bit_cast<Operand>(
            NativeVector<u32, 2>{fragment.at[2 * part], fragment.at[2 * part + 1]});
    }
}

#define HS_MFMA(name, ...)                                                                         \
    total = __builtin_amdgcn_mfma_##name(fragment_part<__VA_ARGS__>(*a, part),                     \
                                         fragment_part<__VA_ARGS__>(b, part), total, 0, 0, 0)
#define HS_MFMA_SIZED(small, large, ...)                                                           \
    if constexpr (Core::size == 16) {                                                              \
        HS_MFMA(small, __VA_ARGS__);                                                               \
    } else {                                                                                       \
        HS_MFMA(large, __VA_ARGS__);                                                               \
    }

template <class Core>
HS_DEVICE void matrix_instruction(typename Core::Sums &sums, const Fragment *a, const Fragment &b,
                                  int part) {
    using TypeA = typename Core::TypeA;
    using TypeB [[maybe_unused]] = typename Core::TypeB;
    auto total = bit_cast<NativeVector<typename Core::Sum, Core::lane_sums>>(sums);
    if constexpr (same_type<TypeA, f64>) {
        HS_MFMA(f64_16x16x4f64, f64);
    } else if constexpr (same_type<TypeA, f32>) {
        HS_MFMA_SIZED(f32_16x16x4f32, f32_32x32x2f32, f32)
    } else if constexpr (same_type<TypeA, f16>) {
        HS_MFMA_SIZED(f32_16x16x16f16, f32_32x32x8f16, NativeVector<_Float16, 4>)
    } else if constexpr (same_type<TypeA, bf16>) {
        HS_MFMA_SIZED(f32_16x16x16bf16_1k, f32_32x32x8bf16_1k, NativeVector<short, 4>)
#if HS_CDNA == 3
    } else if constexpr (same_type<TypeA, tf32>) {
        HS_MFMA_SIZED(f32_16x16x8_xf32, f32_32x32x4_xf32, NativeVector<f32, 2>)
    } else if constexpr (same_type<TypeA, f8_fnuz> && same_type<TypeB, f8_fnuz>) {
        HS_MFMA_SIZED(f32_16x16x32_fp8_fp8, f32_32x32x16_fp8_fp8, long)
    } else if constexpr (same_type<TypeA, f8_fnuz> && same_type<TypeB, bf8_fnuz>) {
        HS_MFMA_SIZED(f32_16x16x32_fp8_bf8, f32_32x32x16_fp8_bf8, long)
    } else if constexpr (same_type<TypeA, bf8_fnuz> && same_type<TypeB, f8_fnuz>) {
        HS_MFMA_SIZED(f32_16x16x32_bf8_fp8, f32_32x32x16_bf8_fp8, long)
    } else if constexpr (same_type<TypeA, bf8_fnuz> && same_type<TypeB, bf8_fnuz>) {
        HS_MFMA_SIZED(f32_16x16x32_bf8_bf8, f32_32x32x16_bf8_bf8, long)
#endif
    } else {
        static_assert(same_type<TypeA, i8>, "this GPU's MFMA lacks this type");
#if HS_CDNA == 2
        HS_MFMA_SIZED(i32_16x16x16i8, i32_32x32x8i8, int)
#else
        HS_MFMA_SIZED(i32_16x16x32_i8, i32_32x32x16_i8, long)
#endif
    }
    sums = bit_cast<typename Core::Sums>(total);
}

#undef HS_MFMA
#undef HS_MFMA_SIZED

#endif
