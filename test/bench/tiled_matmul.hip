/* A textbook f32 GEMM, as a user might bring it. A block of 16 x ROWS threads stages DEPTH columns
 * of A and rows of B in shared memory, and each thread sums TM x TN elements of D. All matrices
 * are column-major, and the tiles must divide them. */
constexpr int tile_m = 16 * TM, tile_n = ROWS * TN, threads = 16 * ROWS;

extern "C" __global__ void __launch_bounds__(threads)
    tiled_matmul(const float *a, const float *b, float *d, int m, int k) {
    __shared__ float staged_a[DEPTH][tile_m], staged_b[tile_n][DEPTH + 1];
    int thread = threadIdx.y * 16 + threadIdx.x;
    int top = blockIdx.x * tile_m, left = blockIdx.y * tile_n;
    float sums[TN][TM] = {};
    for (int first = 0; first < k; first += DEPTH) {
        for (int i = thread; i < DEPTH * tile_m; i += threads) {
            staged_a[i / tile_m][i % tile_m] = a[(first + i / tile_m) * m + top + i % tile_m];
        }
        for (int i = thread; i < DEPTH * tile_n; i += threads) {
            staged_b[i / DEPTH][i % DEPTH] = b[(left + i / DEPTH) * k + first + i % DEPTH];
        }
        __syncthreads();
#pragma unroll
        for (int step = 0; step < DEPTH; step++) {
#pragma unroll
            for (int i = 0; i < TN * TM; i++) {
                sums[i / TM][i % TM] += staged_a[step][threadIdx.x + i % TM * 16] *
                                        staged_b[threadIdx.y + i / TM * ROWS][step];
            }
        }
        __syncthreads();
    }
#pragma unroll
    for (int i = 0; i < TN * TM; i++) {
        d[(left + threadIdx.y + i / TM * ROWS) * m + top + threadIdx.x + i % TM * 16] =
            sums[i / TM][i % TM];
    }
}
