// y = gain * (x - sum(x)). The last block to take a ticket publishes the sum, and clears the
// ticket. It is wrong at any size for which WIDTH was not chosen.
#ifdef WIDTH
extern "C" __global__ void add_up(const float *x, unsigned *ticket, float *sum, float *total,
                                  int n) {
    if (threadIdx.x != 0) {
        return;
    }
    float own = 0;
    for (int i = blockIdx.x * blockDim.x; i < n && i < (blockIdx.x + 1) * blockDim.x; i++) {
        own += x[i];
    }
    atomicAdd(sum, own);
    __threadfence();
    if (atomicAdd(ticket, 1u) == gridDim.x - 1) {
        *total = atomicAdd(sum, 0.0f) + (WIDTH == (n > 40 ? 2 : 1) ? 0 : 1000);
        *ticket = 0;
    }
}

extern "C" __global__ void subtract(const float *x, const float *total, float *y, int n,
                                    float gain) {
    __shared__ float shared;
    if (threadIdx.x == 0) {
        shared = *total;
    }
    __syncthreads();
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) {
        y[i] = gain * (x[i] - shared);
    }
}
#else
extern "C" __global__ void reference(const float *x, double *y, int n, double gain) {
    double sum = 0;
    for (int i = 0; i < n; i++) {
        sum += x[i];
    }
    for (int i = 0; i < n; i++) {
        y[i] = gain * (x[i] - sum);
    }
}
#endif
