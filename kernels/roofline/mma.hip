/* Microbenchmark of the matrix cores' peak rate, with MFMA on AMD and mma.sync on NVIDIA. In
 * each step a wave multiplies 32 rows by 32 columns, 64 bytes deep. The operands are loaded once
 * and stay in registers, and the tile's accumulators are independent, so the loop is only matrix
 * instructions. */
#include "common/matrix.h"

/* Reads up to 32 KiB, and writes one sum a thread. */
template <class Input> HS_DEVICE void multiply(const Fragment *in, void *out, int steps) {
    static_assert(has_mma<Input>);
    using Sums = WaveSums<Mma<Input, Input>, 32, 32>;
    static_assert(Mma<Input, Input>::depth * sizeof(Input) == 64);
    Fragment rows[Sums::a_strips];
    Fragment columns[Sums::b_strips];
#pragma unroll
    for (int strip = 0; strip < Sums::a_strips; strip++) {
        rows[strip] = in[2 * strip * 256 + threadIdx.x % 256];
        columns[strip] = in[(2 * strip + 1) * 256 + threadIdx.x % 256];
    }
    Sums sums;
#pragma unroll 1
    for (int step = 0; step < steps; step++) {
        sums.add(rows, columns);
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

ENTRY(f64)
/* For the other types, Hopper reaches its peak only with wgmma: see wgmma.hip. */
#if HS_SM != 90
ENTRY(f16)
ENTRY(bf16)
ENTRY(i8)
#if HS_CUDA || HS_CDNA == 3
ENTRY(tf32)
#endif
#if HS_SM >= 89
ENTRY(f8)
#elif HS_CDNA == 3
ENTRY(f8_fnuz)
#endif
#endif
#if HS_HIP
ENTRY(f32)
#endif
