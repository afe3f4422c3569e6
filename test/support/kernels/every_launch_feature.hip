// y = 2x + 1 by way of a tensor map, a cluster, dynamic shared memory and a zeroed workspace.
struct alignas(64) TensorMap {
    char opaque[128];
};

extern "C" __global__ void gather(const __grid_constant__ TensorMap x, float *sums, float factor) {
    extern __shared__ __align__(128) float tile[];
    __shared__ __align__(8) unsigned long long arrived;
    unsigned barrier = unsigned(__cvta_generic_to_shared(&arrived));
    unsigned cluster_blocks;
    asm("mov.u32 %0, %%cluster_nctarank;" : "=r"(cluster_blocks));
    if (threadIdx.x == 0) {
        asm volatile("mbarrier.init.shared.b64 [%0], 1;" ::"r"(barrier));
        asm volatile("fence.proxy.async;");
        asm volatile("mbarrier.arrive.expect_tx.shared.b64 _, [%0], %1;" ::"r"(barrier),
                     "r"(4 * 64 * ROWS));
        asm volatile("cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes"
                     " [%0], [%1, {0, %2}], [%3];" ::"r"(unsigned(__cvta_generic_to_shared(tile))),
                     "l"(&x), "r"(blockIdx.x * ROWS), "r"(barrier)
                     : "memory");
    }
    __syncthreads();
    unsigned done = 0;
    for (int tries = 0; !done && tries < 1000; tries++) {
        asm volatile("{.reg .pred p; mbarrier.try_wait.parity.shared.b64 p, [%1], 0;"
                     " selp.u32 %0, 1, 0, p;}"
                     : "=r"(done)
                     : "r"(barrier)
                     : "memory");
    }
    for (int i = threadIdx.x; i < 64 * ROWS; i += blockDim.x) {
        sums[blockIdx.x * 64 * ROWS + i] += tile[i] * factor * cluster_blocks;
    }
}

extern "C" __global__ void finish(const float *sums, float *y, double addend) {
    asm volatile("griddepcontrol.wait;" ::: "memory");
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    y[i] = sums[i] + float(addend);
}
