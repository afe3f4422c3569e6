/* Multiplies a transposed 64 x 64 by a 64 x 32 matrix in f32, with beta 0.5, as rocBLAS's users do:
 * by each of three functions, and then by the solution whose index is the argument. */
#include "worker/libraries/rocblas/api.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

/* One cast serves every function, as no argument is promoted. */
#pragma GCC diagnostic ignored "-Wstrict-prototypes"

enum { M = 64, N = 32, K = 64, F32 = rocblas_datatype_f32_r };

#define CALL(name, ...) check(#name, ((int (*)())dlsym(library, #name))(__VA_ARGS__))
#define SHAPE handle, rocblas_operation_transpose, rocblas_operation_none, M, N, K, &alpha

static void check(const char *name, int status) {
    if (status != 0) {
        fprintf(stderr, "%s gives %d\n", name, status);
        exit(1);
    }
}

int main(int count, char **words) {
    void *library = dlopen("librocblas.so", RTLD_LAZY);
    if (count != 2 || library == NULL) {
        fprintf(stderr, "%s\n", library == NULL ? dlerror() : "give a solution's index");
        return 1;
    }
    const float alpha = 1;
    const float beta = 0.5F;
    void *handle = NULL;
    void *a = NULL;
    void *b = NULL;
    void *c = NULL;
    CALL(rocblas_create_handle, &handle);
    CALL(hipMalloc, &a, sizeof(float) * M * K);
    CALL(hipMalloc, &b, sizeof(float) * K * N);
    CALL(hipMalloc, &c, sizeof(float) * M * N);
    CALL(rocblas_sgemm, SHAPE, a, K, b, K, &beta, c, M);
    CALL(rocblas_sgemm_strided_batched, SHAPE, a, K, (int64_t)M * K, b, K, (int64_t)K * N, &beta, c,
         M, (int64_t)M * N, 1);
    CALL(rocblas_gemm_ex, SHAPE, a, F32, K, b, F32, K, &beta, c, F32, M, c, F32, M, F32,
         rocblas_gemm_algo_standard, 0, 0);
    CALL(rocblas_gemm_ex, SHAPE, a, F32, K, b, F32, K, &beta, c, F32, M, c, F32, M, F32,
         rocblas_gemm_algo_solution_index, atoi(words[1]), 0);
    CALL(hipDeviceSynchronize);
    return 0;
}
