/* Microbenchmark of the matrix cores' peak rate, with the longest MFMA, WMMA or mma.sync that the
 * GPU has. In each step a wave multiplies 32 rows by 32 columns, `step_bytes` deep. The operands
 * are loaded once and stay in registers, and the tile's accumulators are independent, so the loop
 * is only matrix instructions. */
#include "common/matrix.h"

/* src/roofline/microbench.c counts the FLOPs from the same figure. */
constexpr int step_bytes = HS_CDNA == 4 ? 128 : 64;

/* Reads up to 32 KiB, and writes one sum a thread. */
template <class Input> HS_DEVICE void multiply(const Fragment *in, void *out, int steps) {
    constexpr int depth = step_bytes / sizeof(Input);
    using Core = Mma<Input, Input, 16, depth>;
    using Sums = WaveSums<Core, 32, 32>;
    static_assert(depth % (Core::slices * Core::depth) == 0);
    Fragment rows[Core::slices][Sums::a_strips];
    Fragment columns[Core::slices][Sums::b_strips];
    /* RDNA 3 wants the same operands in both halves of a wave. */
    u32 own = threadIdx.x % 256 & (HS_RDNA == 3 ? ~16U : ~0U);
#pragma unroll
    for (int index = 0; index < Core::slices * Sums::a_strips; index++) {
        rows[index / Sums::a_strips][index % Sums::a_strips] = in[2 * index * 256 + own];
        columns[index / Sums::a_strips][index % Sums::a_strips] = in[(2 * index + 1) * 256 + own];
    }
    Sums sums;
#pragma unroll 1
    for (int step = 0; step < steps; step++) {
#pragma unroll
        for (int place = 0; place < depth; place += Core::slices * Core::depth) {
            sums.add(rows, columns);
        }
    }
    SumOf<Input> total = 0;
#pragma unroll
    for (int strip = 0; strip < Sums::b_strips; strip++) {
        sums.visit_strip(strip, [&](int, int, int, SumOf<Input> sum) { total += sum; });
    }
    static_cast<SumOf<Input> *>(out)[threadIdx.x] = total;
}

#define ENTRY(type)                                                                                \
    extern "C" __global__ void __launch_bounds__(512, 1)                                           \
        mma_##type(const Fragment *in, void *out, int steps) {                                     \
        multiply<type>(in, out, steps);                                                            \
    }

#if !HS_RDNA
ENTRY(f64)
#endif
/* For the other types, Hopper reaches its peak only with wgmma: see wgmma.hip. */
#if HS_SM != 90
ENTRY(f16)
ENTRY(bf16)
ENTRY(i8)
#if HS_CUDA || HS_CDNA == 3
ENTRY(tf32)
#endif
#if HS_SM >= 89 || HS_CDNA == 4 || HS_RDNA == 4
ENTRY(f8)
#elif HS_CDNA == 3
ENTRY(f8_fnuz)
#endif
#endif
#if HS_CDNA
ENTRY(f32)
#endif
