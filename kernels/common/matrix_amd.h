/* AMD's side of common/matrix.h: picks the instruction for a type and a tile size, MFMA on CDNA and
 * WMMA on RDNA. An instruction reads one `part` of a lane's 16-byte Fragment, or all of it, or two
 * consecutive Fragments. */
#ifndef HIPSWEEP_COMMON_MATRIX_AMD_H
#define HIPSWEEP_COMMON_MATRIX_AMD_H

template <class Element, int Count>
using NativeVector = Element __attribute__((ext_vector_type(Count)));

template <class Operand> HS_DEVICE Operand fragment_part(const Fragment *fragments, int part) {
    constexpr int count = sizeof(Operand) / 4;
    if constexpr (count == 1) {
        return bit_cast<Operand>(fragments->at[part]);
    } else {
        NativeVector<u32, count> words;
#pragma unroll
        for (int word = 0; word < count; word++) {
            words[word] = fragments[word / 4].at[part * count + word % 4];
        }
        return bit_cast<Operand>(words);
    }
}

/* Whether an 8-bit float is E5M2 rather than E4M3. */
template <class Input> constexpr bool is_e5m2 = same_type<Input, bf8> || same_type<Input, bf8_fnuz>;

/* Calls EACH with the end of the instruction's name for the Core's pair of 8-bit floats. */
#define HS_BY_FORMATS(EACH)                                                                        \
    if constexpr (!is_e5m2<typename Core::TypeA> && !is_e5m2<typename Core::TypeB>) {              \
        EACH(fp8_fp8);                                                                             \
    } else if constexpr (!is_e5m2<typename Core::TypeA>) {                                         \
        EACH(fp8_bf8);                                                                             \
    } else if constexpr (!is_e5m2<typename Core::TypeB>) {                                         \
        EACH(bf8_fp8);                                                                             \
    } else {                                                                                       \
        EACH(bf8_bf8);                                                                             \
    }
#define HS_OPERANDS(...) fragment_part<__VA_ARGS__>(a, part), fragment_part<__VA_ARGS__>(b, part)

#if HS_RDNA

#if HS_RDNA == 3
#define HS_WMMA(name) __builtin_amdgcn_wmma_##name##_w32
#else
#define HS_WMMA(name) __builtin_amdgcn_wmma_##name##_w32_gfx12
#endif
#define HS_WMMA_F8(formats) total = HS_WMMA(f32_16x16x16_##formats)(HS_OPERANDS(Words), total)

template <class Core, class Total>
HS_DEVICE void native_instruction(Total &total, const Fragment *a, const Fragment *b, int part) {
    using TypeA = typename Core::TypeA;
    using Words = NativeVector<int, Core::lane_bytes / 4>;
    constexpr int halves = Core::lane_bytes / 2;
    if constexpr (same_type<TypeA, f16>) {
        total = HS_WMMA(f32_16x16x16_f16)(HS_OPERANDS(NativeVector<_Float16, halves>), total);
    } else if constexpr (same_type<TypeA, bf16>) {
        total = HS_WMMA(f32_16x16x16_bf16)(HS_OPERANDS(NativeVector<short, halves>), total);
#if HS_RDNA == 4
    } else if constexpr (same_type<TypeA, f8> || same_type<TypeA, bf8>) {
        HS_BY_FORMATS(HS_WMMA_F8)
#endif
    } else {
        static_assert(same_type<TypeA, i8>, "this GPU's WMMA lacks this type");
        constexpr bool is_signed = true;
        constexpr bool saturates = false;
        total = HS_WMMA(i32_16x16x16_iu8)(is_signed, fragment_part<Words>(a, part), is_signed,
                                          fragment_part<Words>(b, part), total, saturates);
    }
}

#undef HS_WMMA
#undef HS_WMMA_F8

#else

#define HS_MFMA(name, ...)                                                                         \
    total = __builtin_amdgcn_mfma_##name(HS_OPERANDS(__VA_ARGS__), total, 0, 0, 0)
#define HS_MFMA_SIZED(small, large, ...)                                                           \
    if constexpr (Core::size == 16) {                                                              \
        HS_MFMA(small, __VA_ARGS__);                                                               \
    } else {                                                                                       \
        HS_MFMA(large, __VA_ARGS__);                                                               \
    }
/* The same names mean FNUZ on CDNA 3 and OCP on CDNA 4. */
#define HS_MFMA_F8(formats) HS_MFMA_SIZED(f32_16x16x32_##formats, f32_32x32x16_##formats, long)
/* The format is 0 for E4M3 and 1 for E5M2, and a scale byte of 127 means 2^0. */
#define HS_MFMA_SCALED(shape)                                                                      \
    total = __builtin_amdgcn_mfma_scale_f32_##shape##_f8f6f4(                                      \
        HS_OPERANDS(NativeVector<int, 8>), total, int(is_e5m2<typename Core::TypeA>),              \
        int(is_e5m2<typename Core::TypeB>), 0, 127, 0, 127)

template <class Core, class Total>
HS_DEVICE void native_instruction(Total &total, const Fragment *a, const Fragment *b, int part) {
    using TypeA = typename Core::TypeA;
    if constexpr (same_type<TypeA, f64>) {
        HS_MFMA(f64_16x16x4f64, f64);
    } else if constexpr (same_type<TypeA, f32>) {
        HS_MFMA_SIZED(f32_16x16x4f32, f32_32x32x2f32, f32)
#if HS_CDNA == 4
    } else if constexpr (Core::lane_bytes == 32 && Core::size == 16) {
        HS_MFMA_SCALED(16x16x128);
    } else if constexpr (Core::lane_bytes == 32) {
        HS_MFMA_SCALED(32x32x64);
    } else if constexpr (Core::lane_bytes == 16 && same_type<TypeA, f16>) {
        HS_MFMA_SIZED(f32_16x16x32_f16, f32_32x32x16_f16, NativeVector<_Float16, 8>)
    } else if constexpr (Core::lane_bytes == 16 && same_type<TypeA, bf16>) {
        HS_MFMA_SIZED(f32_16x16x32_bf16, f32_32x32x16_bf16, NativeVector<__bf16, 8>)
    } else if constexpr (Core::lane_bytes == 16) {
        HS_MFMA_SIZED(i32_16x16x64_i8, i32_32x32x32_i8, NativeVector<int, 4>)
    } else if constexpr (same_type<TypeA, f8> || same_type<TypeA, bf8>) {
        HS_BY_FORMATS(HS_MFMA_F8)
#elif HS_CDNA == 3
    } else if constexpr (same_type<TypeA, tf32>) {
        HS_MFMA_SIZED(f32_16x16x8_xf32, f32_32x32x4_xf32, NativeVector<f32, 2>)
    } else if constexpr (same_type<TypeA, f8_fnuz> || same_type<TypeA, bf8_fnuz>) {
        HS_BY_FORMATS(HS_MFMA_F8)
#endif
    } else if constexpr (same_type<TypeA, f16>) {
        HS_MFMA_SIZED(f32_16x16x16f16, f32_32x32x8f16, NativeVector<_Float16, 4>)
    } else if constexpr (same_type<TypeA, bf16>) {
        HS_MFMA_SIZED(f32_16x16x16bf16_1k, f32_32x32x8bf16_1k, NativeVector<short, 4>)
    } else {
        static_assert(same_type<TypeA, i8>, "this GPU's MFMA lacks this type");
#if HS_CDNA == 2
        HS_MFMA_SIZED(i32_16x16x16i8, i32_32x32x8i8, int)
#else
        HS_MFMA_SIZED(i32_16x16x32_i8, i32_32x32x16_i8, long)
#endif
    }
}

#undef HS_MFMA
#undef HS_MFMA_SIZED
#undef HS_MFMA_F8
#undef HS_MFMA_SCALED

#endif

#undef HS_BY_FORMATS
#undef HS_OPERANDS

template <class Core>
HS_DEVICE void matrix_instruction(typename Core::Sums &sums, const Fragment *a, const Fragment &b,
                                  int part) {
    auto total = bit_cast<NativeVector<typename Core::Sum, Core::lane_sums>>(sums);
    native_instruction<Core>(total, a, &b, part);
    sums = bit_cast<typename Core::Sums>(total);
}

#endif
