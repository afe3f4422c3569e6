/* What the worker uses of rocBLAS's binary interface in ROCm 6 and 7. test_rocm_declarations.py
 * compares it with the library's own header. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    rocblas_status_success = 0,
    rocblas_operation_none = 111,
    rocblas_operation_transpose = 112,
    rocblas_datatype_f16_r = 150,
    rocblas_datatype_f32_r = 151,
    rocblas_datatype_f64_r = 152,
    rocblas_datatype_i8_r = 160,
    rocblas_datatype_i32_r = 162,
    rocblas_datatype_bf16_r = 168,
    rocblas_gemm_algo_standard = 0,
    rocblas_gemm_algo_solution_index = 1,
    rocblas_default_math = 0,
    rocblas_xf32_xdl_math_op = 1,
};

/* The parameters with which both of the GEMM's functions start. */
#define ROCBLAS_GEMM_PARAMETERS                                                                    \
    void *handle, int trans_a, int trans_b, int32_t m, int32_t n, int32_t k, const void *alpha,    \
        const void *a, int a_type, int32_t lda, int64_t stride_a, const void *b, int b_type,       \
        int32_t ldb, int64_t stride_b, const void *beta, const void *c, int c_type, int32_t ldc,   \
        int64_t stride_c, void *d, int d_type, int32_t ldd, int64_t stride_d, int32_t batch,       \
        int compute_type, int algo

/* The handle is a pointer, and enumerations are ints. */
typedef struct {
    int (*rocblas_create_handle)(void **handle);
    int (*rocblas_set_stream)(void *handle, void *stream);
    int (*rocblas_set_math_mode)(void *handle, int mode);
    int (*rocblas_get_version_string)(char *text, size_t bytes);
    const char *(*rocblas_status_to_string)(int status);
    int (*rocblas_gemm_strided_batched_ex)(ROCBLAS_GEMM_PARAMETERS, int32_t solution,
                                           uint32_t flags);
    int (*rocblas_gemm_strided_batched_ex_get_solutions)(ROCBLAS_GEMM_PARAMETERS, uint32_t flags,
                                                         int32_t *solutions, int32_t *count);
} RocblasApi;
