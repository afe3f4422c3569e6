// An ordinary CUDA file: a FIR filter with its taps in constant memory. filter.yaml tunes it.
#include <cuda_runtime.h>

#ifndef PER_THREAD
#define PER_THREAD 4
#endif

__constant__ float c_taps[64];

__global__ void filter(const float *samples, float *out, unsigned count, unsigned char taps) {
    unsigned first = blockIdx.x * blockDim.x * PER_THREAD + threadIdx.x;
#pragma unroll
    for (unsigned step = 0; step < PER_THREAD; step++) {
        unsigned at = first + step * blockDim.x;
        float sum = 0;
        for (int tap = 0; at < count && tap < taps; tap++) {
            sum += c_taps[tap] * samples[at + tap];
        }
        if (at < count) {
            out[at] = sum;
        }
    }
}

void run_filter(const float *samples, float *out, unsigned count, const float *taps, int length) {
    cudaMemcpyToSymbol(c_taps, taps, length * sizeof(float));
    filter<<<(count + 256 * PER_THREAD - 1) / (256 * PER_THREAD), 256>>>(samples, out, count,
                                                                         length);
}
