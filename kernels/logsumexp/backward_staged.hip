// Backward, for many short slabs, where the elements of a vector have several y and dy. A block
// puts those in shared memory. Its THREADS vectors are whole slabs, so each of a thread's LOADS
// vectors finds them in the same pattern.
#include "logsumexp/logsumexp.h"

constexpr u32 vector = 16 / sizeof(T);
constexpr u32 period = THREADS * vector;
constexpr u32 period_outputs = period / Layout::terms;
constexpr u32 block_outputs = period_outputs * LOADS;
static_assert(period % (Layout::terms * Layout::inner) == 0, "a period must be whole slabs");

struct alignas(8) Factors {
    f32 y, dy;
};

HS_DEVICE void stage(const T *y, const T *dy, u32 count, Factors *factors) {
    constexpr int loads = pieces_of<block_outputs, THREADS>;
    Chunk<T, 1> ys[loads], dys[loads];
#pragma unroll
    for (int i = 0; i < loads; i++) {
        u32 at = i * THREADS + threadIdx.x;
        ys[i].load(y + (at < count ? at : 0));
        dys[i].load(dy + (at < count ? at : 0));
    }
#pragma unroll
    for (int i = 0; i < loads; i++) {
        factors[i * THREADS + threadIdx.x] = {ys[i][0], dys[i][0]};
    }
}

extern "C" __global__ void __launch_bounds__(THREADS)
    logsumexp_backward_staged(const T *__restrict__ x, const T *__restrict__ y,
                              const T *__restrict__ dy, T *__restrict__ dx, i64 elements) {
    __shared__ Factors factors[pieces_of<block_outputs, THREADS> * THREADS];
    u64 first = u64(blockIdx.x) * (period * LOADS);
    u64 first_output = u64(blockIdx.x) * block_outputs;
    u32 count = elements - first < period * LOADS ? u32(elements - first) : period * LOADS;
    u32 mine = threadIdx.x * vector;
    x += first;
    dx += first;

    Chunk<T, vector> chunks[LOADS];
#pragma unroll
    for (int i = 0; i < LOADS; i++) {
        chunks[i].load_if(i * period + mine + vector <= count, x + i * period + mine, 0);
    }
    stage(y + first_output, dy + first_output, count / Layout::terms, factors);
    __syncthreads();

#pragma unroll
    for (int i = 0; i < LOADS; i++) {
        f32 gradients[vector];
#pragma unroll
        for (int j = 0; j < vector; j++) {
            Factors of = factors[i * period_outputs + Layout::output_at(mine + j)];
            gradients[j] = of.dy * exp_of_difference(chunks[i][j], of.y);
        }
        Chunk<T, vector>::rounded(gradients).store_if(i * period + mine + vector <= count,
                                                      dx + i * period + mine);
    }
    if (u32 at = count / vector * vector + threadIdx.x; at < count) {
        Factors of = factors[Layout::output_at(at)];
        dx[at] = convert<T>(of.dy * exp_of_difference(convert<f32>(x[at]), of.y));
    }
}
