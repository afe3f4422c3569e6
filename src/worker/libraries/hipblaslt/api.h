/* What the worker uses of hipBLASLt's binary interface in ROCm 6 and 7. The library's own header
 * needs C++. test_rocm_declarations.py compares the two. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum {
    HIPBLAS_STATUS_SUCCESS = 0,
    HIPBLAS_OP_N = 111,
    HIPBLAS_OP_T = 112,
    HIPBLAS_COMPUTE_32F = 2,
    HIPBLAS_COMPUTE_32F_FAST_16F = 4,
    HIPBLAS_COMPUTE_32F_FAST_16BF = 5,
    HIPBLAS_COMPUTE_32F_FAST_TF32 = 6,
    HIPBLAS_COMPUTE_64F = 7,
    HIPBLAS_COMPUTE_32I = 9,
    HIPBLASLT_EPILOGUE_DEFAULT = 1,
    HIPBLASLT_EPILOGUE_RELU = 2,
    HIPBLASLT_EPILOGUE_BIAS = 4,
    HIPBLASLT_EPILOGUE_RELU_BIAS = 6,
    HIPBLASLT_EPILOGUE_GELU = 32,
    HIPBLASLT_EPILOGUE_GELU_BIAS = 36,
    HIPBLASLT_EPILOGUE_SWISH_EXT = 65536,
    HIPBLASLT_EPILOGUE_SWISH_BIAS_EXT = 65540,
    HIPBLASLT_MATRIX_LAYOUT_BATCH_COUNT = 0,
    HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET = 1,
    HIPBLASLT_MATMUL_DESC_TRANSA = 0,
    HIPBLASLT_MATMUL_DESC_TRANSB = 1,
    HIPBLASLT_MATMUL_DESC_EPILOGUE = 2,
    HIPBLASLT_MATMUL_DESC_BIAS_POINTER = 3,
    HIPBLASLT_MATMUL_DESC_BIAS_DATA_TYPE = 4,
    HIPBLASLT_MATMUL_DESC_A_SCALE_POINTER = 5,
    HIPBLASLT_MATMUL_DESC_B_SCALE_POINTER = 6,
    HIPBLASLT_MATMUL_DESC_A_SCALE_MODE = 31,
    HIPBLASLT_MATMUL_DESC_B_SCALE_MODE = 32,
    HIPBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0 = 2,
    HIPBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F = 3,
    HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES = 1,
};

/* Each is the hipDataType whose name lacks the LT_. Older HIP headers have only some of them. */
enum {
    LT_HIP_R_32F = 0,
    LT_HIP_R_64F = 1,
    LT_HIP_R_16F = 2,
    LT_HIP_R_8I = 3,
    LT_HIP_R_32I = 10,
    LT_HIP_R_16BF = 14,
    LT_HIP_R_8F_E4M3 = 28,
    LT_HIP_R_8F_E5M2 = 29,
    LT_HIP_R_4F_E2M1 = 33,
    LT_HIP_R_8F_E4M3_FNUZ = 1000,
    LT_HIP_R_8F_E5M2_FNUZ = 1001,
};

/* hipblasLtMatmulAlgo_t */
typedef struct {
    int32_t index; /* the solution's */
    uint8_t internal[12];
    size_t max_workspace_bytes;
} HipLtAlgo;

/* hipblasLtMatmulHeuristicResult_t */
typedef struct {
    HipLtAlgo algo;
    size_t workspaceSize;
    int state;
    float wavesCount;
    int reserved[4];
} HipLtResult;

/* Handles, descriptions and layouts are all pointers, and enumerations are ints. */
typedef struct {
    int (*hipblasLtCreate)(void **handle);
    int (*hipblasLtGetVersion)(void *handle, int *version);
    int (*hipblasLtGetGitRevision)(void *handle, char *revision);
    int (*hipblasLtMatrixLayoutCreate)(void **layout, int type, uint64_t rows, uint64_t columns,
                                       int64_t ld);
    int (*hipblasLtMatrixLayoutSetAttribute)(void *layout, int attribute, const void *value,
                                             size_t bytes);
    int (*hipblasLtMatrixLayoutDestroy)(void *layout);
    int (*hipblasLtMatmulDescCreate)(void **description, int compute, int factor_type);
    int (*hipblasLtMatmulDescSetAttribute)(void *description, int attribute, const void *value,
                                           size_t bytes);
    int (*hipblasLtMatmulDescDestroy)(void *description);
    int (*hipblasLtMatmulPreferenceCreate)(void **preference);
    int (*hipblasLtMatmulPreferenceSetAttribute)(void *preference, int attribute, const void *value,
                                                 size_t bytes);
    int (*hipblasLtMatmulPreferenceDestroy)(void *preference);
    int (*hipblasLtMatmulAlgoGetHeuristic)(void *handle, void *description, void *a, void *b,
                                           void *c, void *d, void *preference, int wanted,
                                           HipLtResult *results, int *count);
    int (*hipblasLtMatmul)(void *handle, void *description, const void *alpha, const void *a_data,
                           void *a, const void *b_data, void *b, const void *beta,
                           const void *c_data, void *c, void *d_data, void *d,
                           const HipLtAlgo *algo, void *workspace, size_t workspace_bytes,
                           void *stream);
    /* Of the C++ interface. Its last two parameters are references, which are passed as pointers.
     */
    int (*matmulIsAlgoSupported)(void *handle, void *description, const void *alpha, void *a,
                                 void *b, const void *beta, void *c, void *d, HipLtAlgo *algo,
                                 size_t *workspace_bytes);
} HipLtApi;

#define HIPLT_IS_ALGO_SUPPORTED_SYMBOL                                                             \
    "_ZN13hipblaslt_ext21matmulIsAlgoSupportedEPvP27hipblasLtMatmulDescOpaque_tPKvP29hipblasLt"    \
    "MatrixLayoutOpaque_tS6_S4_S6_S6_R22_hipblasLtMatmulAlgo_tRm"
