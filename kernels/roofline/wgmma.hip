/* Microbenchmark of the peak rate of Hopper's matrix cores. In each step, each of two warpgroups
 * multiplies 64 rows by 256 columns, 128 bytes deep, which is wgmma's widest shape. The operands
 * stay in shared memory, and a step is issued before the previous one is waited for. */
#define WGMMA_COLUMNS 256

#include "common/matrix_hopper.h"
#include "common/matrix_wgmma.h"

constexpr int warpgroups = 2;
constexpr int operand_bytes = (warpgroups + WGMMA_COLUMNS / 64) * wgmma_panel_bytes;

/* Reads `operand_bytes`, and writes one sum a thread. */
template <class Input> HS_DEVICE void multiply(const Fragment *in, void *out, int steps) {
    auto *operands = reinterpret_cast<Fragment *>(dynamic_shared());
    for (u32 i = threadIdx.x; i < operand_bytes / sizeof(Fragment); i += blockDim.x) {
        operands[i] = in[i];
    }
    publish_to_async();
    __syncthreads();

    u32 start = u32(__cvta_generic_to_shared(operands));
    u32 rows = start + wave_id() / 4 * wgmma_panel_bytes;
    u32 columns = start + warpgroups * wgmma_panel_bytes;
    WgmmaSums<SumOf<Input>> sums = {};
    wgmma_pin(sums);
#pragma unroll 1
    for (int step = 0; step < steps; step++) {
        wgmma_begin();
#pragma unroll
        for (int slice = 0; slice < wgmma_slices; slice++) {
            wgmma<Input, Input, true, true>(sums, wgmma_operand<true>(rows, slice),
                                            wgmma_operand<true>(columns, slice), 1);
        }
        wgmma_commit();
        wgmma_wait<1>();
    }
    wgmma_wait<0>();
    wgmma_pin(sums);

    SumOf<Input> total = 0;
#pragma unroll
    for (int i = 0; i < WGMMA_COLUMNS / 2; i++) {
        total += sums[i / 4][i % 4];
    }
    static_cast<SumOf<Input> *>(out)[threadIdx.x] = total;
}

/* Each type is a program of its own, as they are slow to compile and a run waits for them. */
extern "C" __global__ void __launch_bounds__(128 * warpgroups, 1)
    ENTRY(const Fragment *in, void *out, int steps) {
    multiply<INPUT>(in, out, steps);
}
