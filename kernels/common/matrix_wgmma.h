/* wgmma: four warps add the product of 64 rows and WGMMA_COLUMNS columns, 32 bytes deep, straight
 * from shared memory. The width is a macro, a multiple of 8 up to 256, because the instruction's
 * text names each of its registers. */
#ifndef HIPSWEEP_COMMON_MATRIX_WGMMA_H
#define HIPSWEEP_COMMON_MATRIX_WGMMA_H

#include "common/matrix_types.h"

/* For each 8 columns: their index, and the numbers of their four operands. */
#define HS_WGMMA_8(first, next) first(0, 6, 7, 8, 9)
#define HS_WGMMA_16(first, next) HS_WGMMA_8(first, next) next(1, 10, 11, 12, 13)
#define HS_WGMMA_24(first, next) HS_WGMMA_16(first, next) next(2, 14, 15, 16, 17)
#define HS_WGMMA_32(first, next) HS_WGMMA_24(first, next) next(3, 18, 19, 20, 21)
#define HS_WGMMA_40(first, next) HS_WGMMA_32(first, next) next(4, 22, 23, 24, 25)
#define HS_WGMMA_48(first, next) HS_WGMMA_40(first, next) next(5, 26, 27, 28, 29)
#define HS_WGMMA_56(first, next) HS_WGMMA_48(first, next) next(6, 30, 31, 32, 33)
#define HS_WGMMA_64(first, next) HS_WGMMA_56(first, next) next(7, 34, 35, 36, 37)
#define HS_WGMMA_72(first, next) HS_WGMMA_64(first, next) next(8, 38, 39, 40, 41)
#define HS_WGMMA_80(first, next) HS_WGMMA_72(first, next) next(9, 42, 43, 44, 45)
#define HS_WGMMA_88(first, next) HS_WGMMA_80(first, next) next(10, 46, 47, 48, 49)
#define HS_WGMMA_96(first, next) HS_WGMMA_88(first, next) next(11, 50, 51, 52, 53)
#define HS_WGMMA_104(first, next) HS_WGMMA_96(first, next) next(12, 54, 55, 56, 57)
#define HS_WGMMA_112(first, next) HS_WGMMA_104(first, next) next(13, 58, 59, 60, 61)
#define HS_WGMMA_120(first, next) HS_WGMMA_112(first, next) next(14, 62, 63, 64, 65)
#define HS_WGMMA_128(first, next) HS_WGMMA_120(first, next) next(15, 66, 67, 68, 69)
#define HS_WGMMA_136(first, next) HS_WGMMA_128(first, next) next(16, 70, 71, 72, 73)
#define HS_WGMMA_144(first, next) HS_WGMMA_136(first, next) next(17, 74, 75, 76, 77)
#define HS_WGMMA_152(first, next) HS_WGMMA_144(first, next) next(18, 78, 79, 80, 81)
#define HS_WGMMA_160(first, next) HS_WGMMA_152(first, next) next(19, 82, 83, 84, 85)
#define HS_WGMMA_168(first, next) HS_WGMMA_160(first, next) next(20, 86, 87, 88, 89)
#define HS_WGMMA_176(first, next) HS_WGMMA_168(first, next) next(21, 90, 91, 92, 93)
#define HS_WGMMA_184(first, next) HS_WGMMA_176(first, next) next(22, 94, 95, 96, 97)
#define HS_WGMMA_192(first, next) HS_WGMMA_184(first, next) next(23, 98, 99, 100, 101)
#define HS_WGMMA_200(first, next) HS_WGMMA_192(first, next) next(24, 102, 103, 104, 105)
#define HS_WGMMA_208(first, next) HS_WGMMA_200(first, next) next(25, 106, 107, 108, 109)
#define HS_WGMMA_216(first, next) HS_WGMMA_208(first, next) next(26, 110, 111, 112, 113)
#define HS_WGMMA_224(first, next) HS_WGMMA_216(first, next) next(27, 114, 115, 116, 117)
#define HS_WGMMA_232(first, next) HS_WGMMA_224(first, next) next(28, 118, 119, 120, 121)
#define HS_WGMMA_240(first, next) HS_WGMMA_232(first, next) next(29, 122, 123, 124, 125)
#define HS_WGMMA_248(first, next) HS_WGMMA_240(first, next) next(30, 126, 127, 128, 129)
#define HS_WGMMA_256(first, next) HS_WGMMA_248(first, next) next(31, 130, 131, 132, 133)

#define HS_WGMMA_TEXT(index, one, two, three, four) "%" #one ",%" #two ",%" #three ",%" #four
#define HS_WGMMA_MORE_TEXT(...) "," HS_WGMMA_TEXT(__VA_ARGS__)
#define HS_WGMMA_SUMS(kind, index)                                                                 \
    , kind(sums[index][0]), kind(sums[index][1]), kind(sums[index][2]), kind(sums[index][3])
#define HS_WGMMA_REALS(index, ...) HS_WGMMA_SUMS("+f", index)
#define HS_WGMMA_INTEGERS(index, ...) HS_WGMMA_SUMS("+r", index)
/* The inputs pose as outputs so that their numbers come first, whatever the width. The rows are
 * four operands: registers, or a descriptor and three that are not used. */
#define HS_WGMMA_SHARED_TEXT "%2"
#define HS_WGMMA_SHARED_ROWS "+l"(rows), "=r"(unused[0]), "=r"(unused[1]), "=r"(unused[2])
#define HS_WGMMA_HELD_TEXT "{%2,%3,%4,%5}"
#define HS_WGMMA_HELD_ROWS "+r"(rows.at[0]), "+r"(rows.at[1]), "+r"(rows.at[2]), "+r"(rows.at[3])
#define HS_WGMMA_WIDE(width, from, types, options, operands)                                       \
    asm volatile(                                                                                  \
        "{\n.reg .pred adds;\nsetp.ne.b32 adds, %1, 0;\n"                                          \
        "wgmma.mma_async.sync.aligned.m64n" #width types                                           \
        " {" HS_WGMMA_##width(HS_WGMMA_TEXT, HS_WGMMA_MORE_TEXT) "}, " HS_WGMMA_##from##_TEXT      \
        ", %0, adds" options ";\n}"                                                                \
        : "+l"(columns), "+r"(adds), HS_WGMMA_##from##_ROWS HS_WGMMA_##width(operands, operands))
#define HS_WGMMA_EXPANDED(...) HS_WGMMA_WIDE(__VA_ARGS__)
#define HS_WGMMA(types, options)                                                                   \
    HS_WGMMA_EXPANDED(WGMMA_COLUMNS, SHARED, types, options, HS_WGMMA_REALS)
#define HS_WGMMA_HALVES(types)                                                                     \
    if constexpr (RowsAlongSum && ColumnsAlongSum) {                                               \
        HS_WGMMA(types, ", 1, 1, 0, 0");                                                           \
    } else if constexpr (RowsAlongSum) {                                                           \
        HS_WGMMA(types, ", 1, 1, 0, 1");                                                           \
    } else if constexpr (ColumnsAlongSum) {                                                        \
        HS_WGMMA(types, ", 1, 1, 1, 0");                                                           \
    } else {                                                                                       \
        HS_WGMMA(types, ", 1, 1, 1, 1");                                                           \
    }

/* sums[j][i] of lane 4 r + w of warp v is at row 16 v + r + 8 (i / 2), column 8 j + 2 w + i % 2. */
template <class Sum> using WgmmaSums = Sum[WGMMA_COLUMNS / 8][4];

/* An operand is a run of panels, each 64 lines of 128 bytes with the 128-byte swizzle. A line is
 * either one row's stretch of the sum, or (16-bit types only) 64 rows at one place of the sum. */
constexpr int wgmma_line_bytes = 128;
constexpr int wgmma_panel_bytes = 64 * wgmma_line_bytes;
constexpr int wgmma_slices = 4;

/* The PTX manual's "matrix descriptor" for a panel's slice of the sum. Its fields, in units of 16
 * bytes: the start, the step to the next panel, and the step to the next 8 lines. */
template <bool AlongSum> HS_DEVICE u64 wgmma_operand(u32 panel, int slice) {
    constexpr u32 swizzle_128 = 1U << 30;
    constexpr u32 high = swizzle_128 | 8 * wgmma_line_bytes / 16;
    constexpr u32 panel_step = AlongSum ? 1 : wgmma_panel_bytes / 16;
    constexpr u32 slice_step = AlongSum ? 2 : wgmma_line_bytes;
    return u64(high) << 32 | (panel % 0x40000 / 16 + (panel_step << 16) + slice * slice_step);
}

/* Starts one. Unless it `adds`, it replaces the sums. */
template <class RowType, class ColumnType, bool RowsAlongSum, bool ColumnsAlongSum>
HS_DEVICE void wgmma(WgmmaSums<SumOf<RowType>> &sums, u64 rows, u64 columns, u32 adds) {
    static_assert(sizeof(RowType) == 2 || (RowsAlongSum && ColumnsAlongSum));
    u32 unused[3];
    if constexpr (same_type<RowType, f16>) {
        HS_WGMMA_HALVES("k16.f32.f16.f16")
    } else if constexpr (same_type<RowType, bf16>) {
        HS_WGMMA_HALVES("k16.f32.bf16.bf16")
    } else if constexpr (same_type<RowType, tf32>) {
        HS_WGMMA("k8.f32.tf32.tf32", ", 1, 1");
    } else if constexpr (same_type<RowType, i8>) {
        HS_WGMMA_EXPANDED(WGMMA_COLUMNS, SHARED, "k32.s32.s8.s8", "", HS_WGMMA_INTEGERS);
    } else if constexpr (same_type<RowType, f8> && same_type<ColumnType, f8>) {
        HS_WGMMA("k32.f32.e4m3.e4m3", ", 1, 1");
    } else if constexpr (same_type<RowType, f8> && same_type<ColumnType, bf8>) {
        HS_WGMMA("k32.f32.e4m3.e5m2", ", 1, 1");
    } else if constexpr (same_type<RowType, bf8> && same_type<ColumnType, f8>) {
        HS_WGMMA("k32.f32.e5m2.e4m3", ", 1, 1");
    } else {
        static_assert(same_type<RowType, bf8> && same_type<ColumnType, bf8>,
                      "wgmma lacks this type");
        HS_WGMMA("k32.f32.e5m2.e5m2", ", 1, 1");
    }
}

/* The same for tf32 with the rows in registers, which must keep their values until it has ended.
 * Word i of lane 4 r + w of warp v is at row 16 v + r + 8 (i % 2), and place w + 4 (i / 2). */
template <class Element>
HS_DEVICE void wgmma_held(WgmmaSums<SumOf<Element>> &sums, Fragment &rows, u64 columns, u32 adds) {
    static_assert(same_type<Element, tf32>);
    HS_WGMMA_EXPANDED(WGMMA_COLUMNS, HELD, "k8.f32.tf32.tf32", ", 1, 1", HS_WGMMA_REALS);
}

/* A group of wgmmas lies between these two. */
HS_DEVICE void wgmma_begin() {
    asm volatile("wgmma.fence.sync.aligned;" ::: "memory");
}

HS_DEVICE void wgmma_commit() {
    asm volatile("wgmma.commit_group.sync.aligned;" ::: "memory");
}

template <int Pending> HS_DEVICE void wgmma_wait() {
    asm volatile("wgmma.wait_group.sync.aligned %0;" ::"n"(Pending) : "memory");
}

/* Keeps the compiler from moving a use of the sums across the wait for them. */
template <class Sum> HS_DEVICE void wgmma_pin(WgmmaSums<Sum> &sums) {
#pragma unroll
    for (int index = 0; index < WGMMA_COLUMNS / 2; index++) {
        if constexpr (same_type<Sum, f32>) {
            asm volatile("" : "+f"(sums[index / 4][index % 4])::"memory");
        } else {
            asm volatile("" : "+r"(sums[index / 4][index % 4])::"memory");
        }
    }
}

#endif
