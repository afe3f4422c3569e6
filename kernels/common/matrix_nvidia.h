/* NVIDIA's side of common/matrix.h: picks the mma.sync instruction for a type. Each gives a 16 x 8
 * tile of the output, from one 8-byte `part` of each lane's Fragments. */
#ifndef HIPSWEEP_COMMON_MATRIX_NVIDIA_H
#define HIPSWEEP_COMMON_MATRIX_NVIDIA_H

#define HS_MMA_SYNC(shape, types, kind)                                                            \
    asm("mma.sync.aligned." shape ".row.col." types                                                \
        " {%0,%1,%2,%3}, {%4,%5,%6,%7}, {%8,%9}, {%0,%1,%2,%3};"                                   \
        : kind(sums.at[0]), kind(sums.at[1]), kind(sums.at[2]), kind(sums.at[3])                   \
        : "r"(a[0].at[2 * part]), "r"(a[1].at[2 * part]), "r"(a[0].at[2 * part + 1]),              \
          "r"(a[1].at[2 * part + 1]), "r"(b.at[2 * part]), "r"(b.at[2 * part + 1]))

HS_DEVICE void matrix_instruction_f64(Pack<f64, 4> &sums, f64 upper, f64 lower, f64 b) {
#if HS_SM >= 90
    asm("mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64"
        " {%0,%1,%2,%3}, {%4,%5}, {%6}, {%0,%1,%2,%3};"
        : "+d"(sums.at[0]), "+d"(sums.at[1]), "+d"(sums.at[2]), "+d"(sums.at[3])
        : "d"(upper), "d"(lower), "d"(b));
#else
#pragma unroll
    for (int half = 0; half < 2; half++) {
        asm("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0,%1}, {%2}, {%3}, {%0,%1};"
            : "+d"(sums.at[2 * half]), "+d"(sums.at[2 * half + 1])
            : "d"(half == 0 ? upper : lower), "d"(b));
    }
#endif
}

template <class Core>
HS_DEVICE void matrix_instruction(typename Core::Sums &sums, const Fragment *a, const Fragment &b,
                                  int part) {
    using TypeA = typename Core::TypeA;
    using TypeB = typename Core::TypeB;
    if constexpr (same_type<TypeA, f64>) {
        auto element = [=](const Fragment &from) {
            return __hiloint2double(from.at[2 * part + 1], from.at[2 * part]);
        };
        matrix_instruction_f64(sums, element(a[0]), element(a[1]), element(b));
    } else if constexpr (same_type<TypeA, f16>) {
        HS_MMA_SYNC("m16n8k16", "f32.f16.f16.f32", "+f");
    } else if constexpr (same_type<TypeA, bf16>) {
        HS_MMA_SYNC("m16n8k16", "f32.bf16.bf16.f32", "+f");
    } else if constexpr (same_type<TypeA, tf32>) {
        HS_MMA_SYNC("m16n8k8", "f32.tf32.tf32.f32", "+f");
    } else if constexpr (same_type<TypeA, i8>) {
        HS_MMA_SYNC("m16n8k32", "s32.s8.s8.s32", "+r");
    } else if constexpr (same_type<TypeA, f8> && same_type<TypeB, f8>) {
        HS_MMA_SYNC("m16n8k32", "f32.e4m3.e4m3.f32", "+f");
    } else if constexpr (same_type<TypeA, f8> && same_type<TypeB, bf8>) {
        HS_MMA_SYNC("m16n8k32", "f32.e4m3.e5m2.f32", "+f");
    } else if constexpr (same_type<TypeA, bf8> && same_type<TypeB, f8>) {
        HS_MMA_SYNC("m16n8k32", "f32.e5m2.e4m3.f32", "+f");
    } else {
        static_assert(same_type<TypeA, bf8> && same_type<TypeB, bf8>, "mma.sync lacks this type");
        HS_MMA_SYNC("m16n8k32", "f32.e5m2.e5m2.f32", "+f");
    }
}

#undef HS_MMA_SYNC

#endif
