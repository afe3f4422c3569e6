/* One interface to the matrix cores, so that a kernel is written once for both vendors. It becomes
 * mma.sync on NVIDIA, MFMA on CDNA and WMMA on RDNA; the cpu worker emulates each lane by lane. */
#ifndef HIPSWEEP_COMMON_MATRIX_H
#define HIPSWEEP_COMMON_MATRIX_H

#include "common/matrix_types.h"

#if HS_CUDA
#include "common/matrix_nvidia.h"
#elif HS_HIP
#include "common/matrix_amd.h"
#else
#include "common/matrix_emulated.h"
#endif

/* Whether this GPU has a matrix instruction for Mma<Input, Input, Size>. */
template <class Input, int Size = 16>
constexpr bool has_mma = [] {
    if (Size != 16 && (HS_CDNA == 0 || same_type<Input, f64>)) {
        return false;
    }
    if (same_type<Input, f8> || same_type<Input, bf8>) {
        return HS_SM >= 89 || HS_CDNA == 4 || HS_RDNA == 4;
    }
    if (same_type<Input, f8_fnuz> || same_type<Input, bf8_fnuz>) {
        return HS_CDNA == 3;
    }
    if (same_type<Input, tf32>) {
        return HS_SM >= 80 || HS_CDNA == 3;
    }
    if (same_type<Input, f32>) {
        return HS_CDNA >= 2;
    }
    return HS_SM >= 80 || HS_CDNA >= 2 || (HS_RDNA >= 3 && !same_type<Input, f64>);
}();

/* The bytes of a lane's operand that one instruction reads. CDNA 4 has longer instructions beside
 * those of CDNA 3, and they are taken where `MostBytes` allows. */
template <class Input, int MostBytes>
constexpr int operand_bytes = [] {
    constexpr int size = sizeof(Input);
    constexpr int longest = size == 1 && !same_type<Input, i8> ? 32 : 16;
    if (HS_RDNA != 0) {
        return (HS_RDNA == 3 ? 16 : 8) * size;
    }
    if (same_type<Input, f32> || (same_type<Input, i8> && HS_CDNA == 2)) {
        return 4;
    }
    return HS_CDNA == 4 && size <= 2 && longest <= MostBytes ? longest : 8;
}();

/* A wave adds the product of `Size` rows of A and `strip_rows` columns of B, `depth` long.
 *
 * Operands come in strips. Each lane holds a Fragment of one row of the strip, and the `groups`
 * lanes that share a row hold all of its `depth` elements between them. Which element goes where is
 * the caller's choice, so long as it is the same for A and B: that only reorders the sum. On RDNA 3
 * there is one group, and the two halves of the wave must hold the same operands.
 *
 * `MostDepth` is the longest stretch of the sum that the caller has at hand for one instruction. */
template <class InputA, class InputB, int Size = 16, int MostDepth = 64 / sizeof(InputA)>
struct Mma {
    static_assert(has_mma<InputA, Size> && has_mma<InputB, Size>, "this GPU lacks the instruction");
    using TypeA = InputA;
    using TypeB = InputB;
    using Sum = SumOf<InputA>;

    static constexpr bool nvidia = !on_amd;
    static constexpr int size = Size;
    static constexpr int strip_rows = nvidia ? 8 : Size;
    static constexpr int a_strips = Size / strip_rows;
    static constexpr int groups = HS_RDNA == 3 ? 1 : HS_WAVE / strip_rows;
    static constexpr int lane_depth = 16 / sizeof(InputA);
    static constexpr int depth = groups * lane_depth;
    static constexpr int lane_sums = Size * strip_rows / HS_WAVE;
    static constexpr int lane_bytes = operand_bytes<InputA, MostDepth * sizeof(InputA) / groups>;
    /* It takes `parts` instructions to use up a Fragment, or `slices` Fragments to feed one. */
    static constexpr int parts = larger(1, 16 / lane_bytes);
    static constexpr int slices = larger(1, lane_bytes / 16);

    using Sums = Pack<Sum, lane_sums>;

    static HS_DEVICE int row_of(int lane) {
        return nvidia ? lane / 4 : lane % Size;
    }

    static HS_DEVICE int group_of(int lane) {
        return nvidia ? lane % 4 : lane / Size % groups;
    }

    /* Where a lane's sum number `index` lies in the product. */
    static HS_DEVICE int sum_row(int lane, int index) {
        if (nvidia) {
            return lane / 4 + 8 * (index / 2);
        }
        if (HS_RDNA != 0) {
            return HS_RDNA == 3 ? 2 * index + lane / 16 : index + 8 * (lane / 16);
        }
        if (same_type<Sum, f64>) {
            return 4 * index + lane / 16;
        }
        return index % 4 + 4 * (lane / Size) + 4 * groups * (index / 4);
    }

    static HS_DEVICE int sum_column(int lane, int index) {
        return nvidia ? 2 * (lane % 4) + index % 2 : lane % Size;
    }

    /* One instruction. `a` points to `a_strips` fragments. With two slices, `a` and `b` are each
     * followed by their second. */
    static HS_DEVICE void multiply(Sums &sums, const Fragment *a, const Fragment &b, int part) {
        matrix_instruction<Mma>(sums, a, b, part);
    }
};

/* The f64 matrix cores of A100 and Hopper have the peak rate of their f32 vector units, and come
 * nearer to it, since they leave most issue slots free for loads. So f32 operands are widened in
 * registers. Their products are then exact, and a sum is rounded to f32 when it is handed over. */
#define HS_WIDENS_F32 (HS_SM == 80 || HS_SM == 90)

#if HS_WIDENS_F32
/* The lanes hold operands and sums where they do for tf32. */
template <int MostDepth> struct Mma<f32, f32, 16, MostDepth> : Mma<tf32, tf32> {
    using TypeA = f32;
    using TypeB = f32;
    using Sums = Pack<f64, lane_sums>;
    static constexpr int parts = lane_depth;

    static HS_DEVICE void multiply(Sums &sums, const Fragment *a, const Fragment &b, int part) {
        auto widened = [=](const Fragment &narrow) {
            u64 bits = bit_cast<u64>(f64(bit_cast<f32>(narrow.at[part])));
            return Fragment{{u32(bits), u32(bits >> 32)}};
        };
        const Fragment left[] = {widened(a[0]), widened(a[1])};
        Mma<f64, f64>::multiply(sums, left, widened(b), 0);
    }
};
#endif

/* A wave's block of the product: `RowCount` by `ColumnCount`, in registers. */
template <class Core, int RowCount, int ColumnCount> struct WaveSums {
    static constexpr int down = RowCount / Core::size;
    static constexpr int a_strips = RowCount / Core::strip_rows;
    static constexpr int b_strips = ColumnCount / Core::strip_rows;
    static_assert(down * Core::size == RowCount && b_strips * Core::strip_rows == ColumnCount);

    typename Core::Sums sums[b_strips][down] = {};

    /* The parts are outermost so that no instruction waits for the one before it. */
    HS_DEVICE void add(const Fragment (&a)[a_strips], const Fragment (&b)[b_strips]) {
        static_assert(Core::slices == 1);
#pragma unroll
        for (int part = 0; part < Core::parts; part++) {
#pragma unroll
            for (int across = 0; across < b_strips; across++) {
#pragma unroll
                for (int row = 0; row < down; row++) {
                    Core::multiply(sums[across][row], &a[row * Core::a_strips], b[across], part);
                }
            }
        }
    }

    /* The same, for any instruction: a set of fragments for each of its slices. */
    HS_DEVICE void add(const Fragment (&a)[Core::slices][a_strips],
                       const Fragment (&b)[Core::slices][b_strips]) {
        if constexpr (Core::slices == 1) {
            add(a[0], b[0]);
        } else {
#pragma unroll
            for (int across = 0; across < b_strips; across++) {
#pragma unroll
                for (int row = 0; row < down; row++) {
                    const Fragment left[] = {a[0][row], a[1][row]};
                    const Fragment right[] = {b[0][across], b[1][across]};
                    Core::multiply(sums[across][row], left, right[0], 0);
                }
            }
        }
    }

    /* Calls visit(strip of A, row in it, row in B's strip, sum) for this lane's part of a strip. */
    template <class Visit> HS_DEVICE void visit_strip(int across, Visit visit) const {
        int lane = own_lane();
#pragma unroll
        for (int row = 0; row < down; row++) {
#pragma unroll
            for (int index = 0; index < Core::lane_sums; index++) {
                int within = Core::sum_row(lane, index);
                visit(row * Core::a_strips + within / Core::strip_rows, within % Core::strip_rows,
                      Core::sum_column(lane, index), sums[across][row].at[index]);
            }
        }
    }
};

/* Four of the eight bytes of `low` and `high`, named by the hex digits of `picks`, lowest first. */
HS_DEVICE u32 pick_bytes(u32 low, u32 high, u32 picks) {
#if HS_CUDA
    return __byte_perm(low, high, picks);
#elif HS_HIP
    u32 spread = (picks | picks << 8) & 0x00ff00ff;
    return __builtin_amdgcn_perm(high, low, (spread | spread << 4) & 0x0f0f0f0f);
#else
    u32 picked = 0;
    for (int byte = 0; byte < 4; byte++) {
        picked |= u32(u8((u64(high) << 32 | low) >> (picks >> 4 * byte & 7) * 8)) << 8 * byte;
    }
    return picked;
#endif
}

/* An operand whose rows are contiguous is read across them, a `run` of rows at a time, and turned
 * in registers. Each lane keeps its run, one row for each strip, which permutes the rows. */
template <class Core, int Strips> struct RowRuns {
    static constexpr int element_bytes = sizeof(typename Core::TypeA);
    static constexpr int run = smaller(Strips & -Strips, Core::lane_depth);
    static constexpr int run_bytes = run * element_bytes;

    static HS_DEVICE int row(int strip, int within) {
        return (strip / run * Core::strip_rows + within) * run + strip % run;
    }

    /* lines[e] holds the run at the lane's e-th place along the sum. Fills `run` fragments. */
    static HS_DEVICE void turn(const Fragment (&lines)[Core::lane_depth], Fragment *strips) {
#pragma unroll
        for (int index = 0; index < 4 * run; index++) {
            int strip = index / 4;
            int word = index % 4;
            const Fragment *first = &lines[4 * word / element_bytes];
            int byte = strip * element_bytes + 4 * word % element_bytes;
            auto from = [&](int line) { return first[line].at[byte / 4]; };
            if constexpr (element_bytes == 1) {
                u32 pair = 0x5140 + byte % 4 / 2 * 0x2222;
                strips[strip].at[word] =
                    pick_bytes(pick_bytes(from(0), from(1), pair),
                               pick_bytes(from(2), from(3), pair), 0x5410 + byte % 2 * 0x2222);
            } else if constexpr (element_bytes == 2) {
                strips[strip].at[word] = pick_bytes(from(0), from(1), 0x5410 + byte % 4 * 0x1111);
            } else {
                strips[strip].at[word] = from(0);
            }
        }
    }
};

#endif
