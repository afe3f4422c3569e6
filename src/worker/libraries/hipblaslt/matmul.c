/* Describes a gemm case to hipBLASLt. */
#include "worker/libraries/hipblaslt/hipblaslt.h"

#include "ops/gemm_types.h"

#include <string.h>

enum { ROCM_7_VERSION = 100000 };

HipLt hiplt;

static const int types[DTYPE_COUNT] = {
    [DTYPE_F64] = LT_HIP_R_64F,
    [DTYPE_F32] = LT_HIP_R_32F,
    [DTYPE_F16] = LT_HIP_R_16F,
    [DTYPE_BF16] = LT_HIP_R_16BF,
    [DTYPE_F8] = LT_HIP_R_8F_E4M3,
    [DTYPE_BF8] = LT_HIP_R_8F_E5M2,
    [DTYPE_F8_FNUZ] = LT_HIP_R_8F_E4M3_FNUZ,
    [DTYPE_BF8_FNUZ] = LT_HIP_R_8F_E5M2_FNUZ,
    [DTYPE_I8] = LT_HIP_R_8I,
    [DTYPE_I32] = LT_HIP_R_32I,
    [DTYPE_F4] = LT_HIP_R_4F_E2M1,
};

Status hiplt_check(int result, const char *what, Error *error) {
    return result == HIPBLAS_STATUS_SUCCESS
               ? STATUS_OK
               : error_set(error, STATUS_UNSUPPORTED, "hipBLASLt refuses %s (hipblasStatus_t %d)",
                           what, result);
}

/* The limits on the sizes are those that PyTorch keeps to. */
static Status check_mx(const BlasGemm *gemm, Error *error) {
    TRY(blas_check_blocks(gemm, error));
    if (gemm->blocks[GEMM_A] != gemm->blocks[GEMM_B] ||
        strcmp(gemm->blocks[GEMM_A]->name, "mx") != 0) {
        return blas_refuse(error, "block scales but mx");
    }
    if (gemm->m % 16 != 0 || gemm->n % 16 != 0 || gemm->k % 128 != 0) {
        return blas_refuse(error, "mx scales unless m and n are multiples of 16, and k of 128");
    }
    return hiplt.version < ROCM_7_VERSION ? blas_refuse(error, "mx scales before ROCm 7")
                                          : STATUS_OK;
}

static Status check_inputs(const BlasGemm *gemm, Error *error) {
    Dtype a = gemm->matrices[GEMM_A].type;
    Dtype b = gemm->matrices[GEMM_B].type;
    if (gemm->scale_a == BLAS_BLOCKS || gemm->scale_b == BLAS_BLOCKS) {
        return check_mx(gemm, error);
    }
    if (a == DTYPE_F4 || b == DTYPE_F4) {
        return blas_refuse(error, "f4 without mx scales");
    }
    /* With the compute type f32, it converts the wider input to the narrower one's type. */
    if (gemm_inputs_are_mixed(a, b) && gemm->through == 0) {
        return blas_refuse(error, "mixed inputs unless compute is the 16-bit input's type");
    }
    return STATUS_OK;
}

/* The library would take some of these for another product, and report no error. */
static Status check_parameters(const BlasGemm *gemm, Error *error) {
    bool has_vector = gemm->scale_a == BLAS_VECTOR || gemm->scale_b == BLAS_VECTOR;
    if (gemm->matrices[GEMM_C].type != gemm->matrices[GEMM_D].type) {
        return blas_refuse(error, "C of another type than D");
    }
    if (has_vector && gemm->scale_a != gemm->scale_b) {
        return blas_refuse(error, "vector scale for only one input");
    }
    if ((has_vector || gemm->activation == BLAS_SWISH) && hiplt.version < ROCM_7_VERSION) {
        return blas_refuse(error, "swish or scale modes before ROCm 7");
    }
    return check_inputs(gemm, error);
}

static Status make_layout(const BlasMatrix *matrix, int32_t batch, void **layout, Error *error) {
    const HipLtApi *api = &hiplt.api;
    TRY(hiplt_check(api->hipblasLtMatrixLayoutCreate(layout, types[matrix->type],
                                                     (uint64_t)matrix->rows,
                                                     (uint64_t)matrix->columns, matrix->ld),
                    "a matrix's layout", error));
    if (batch == 1) {
        return STATUS_OK;
    }
    TRY(hiplt_check(api->hipblasLtMatrixLayoutSetAttribute(
                        *layout, HIPBLASLT_MATRIX_LAYOUT_BATCH_COUNT, &batch, sizeof batch),
                    "the batch", error));
    return hiplt_check(api->hipblasLtMatrixLayoutSetAttribute(
                           *layout, HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, &matrix->stride,
                           sizeof matrix->stride),
                       "a stride", error);
}

static int compute_type(const BlasGemm *gemm) {
    if (gemm->through != 0) {
        return gemm->through == DTYPE_F16 ? HIPBLAS_COMPUTE_32F_FAST_16F
                                          : HIPBLAS_COMPUTE_32F_FAST_16BF;
    }
    if (gemm->sum_type == DTYPE_F32) {
        return gemm->is_tf32 ? HIPBLAS_COMPUTE_32F_FAST_TF32 : HIPBLAS_COMPUTE_32F;
    }
    return gemm->sum_type == DTYPE_F64 ? HIPBLAS_COMPUTE_64F : HIPBLAS_COMPUTE_32I;
}

static Status describe(const BlasGemm *gemm, HipLtMatmul *matmul, Error *error) {
    static const struct {
        int32_t alone, with_bias;
    } epilogues[] = {
        [BLAS_IDENTITY] = {HIPBLASLT_EPILOGUE_DEFAULT, HIPBLASLT_EPILOGUE_BIAS},
        [BLAS_RELU] = {HIPBLASLT_EPILOGUE_RELU, HIPBLASLT_EPILOGUE_RELU_BIAS},
        [BLAS_GELU] = {HIPBLASLT_EPILOGUE_GELU, HIPBLASLT_EPILOGUE_GELU_BIAS},
        [BLAS_SWISH] = {HIPBLASLT_EPILOGUE_SWISH_EXT, HIPBLASLT_EPILOGUE_SWISH_BIAS_EXT},
    };
    /* A and B have the same mode, if either has one. */
    bool has_mode = gemm->scale_a == BLAS_VECTOR || gemm->scale_a == BLAS_BLOCKS;
    int32_t mode = gemm->scale_a == BLAS_VECTOR ? HIPBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F
                                                : HIPBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0;
    const struct {
        bool applies;
        int attribute;
        int32_t code;
        const char *what;
    } codes[] = {
        {true, HIPBLASLT_MATMUL_DESC_TRANSA, gemm->trans_a ? HIPBLAS_OP_T : HIPBLAS_OP_N,
         "trans_a"},
        {true, HIPBLASLT_MATMUL_DESC_TRANSB, gemm->trans_b ? HIPBLAS_OP_T : HIPBLAS_OP_N,
         "trans_b"},
        {true, HIPBLASLT_MATMUL_DESC_EPILOGUE,
         gemm->has_bias ? epilogues[gemm->activation].with_bias : epilogues[gemm->activation].alone,
         "the epilogue"},
        {gemm->has_bias, HIPBLASLT_MATMUL_DESC_BIAS_DATA_TYPE, types[gemm->bias_type], "bias_type"},
        {has_mode, HIPBLASLT_MATMUL_DESC_A_SCALE_MODE, mode, "scale_a"},
        {has_mode, HIPBLASLT_MATMUL_DESC_B_SCALE_MODE, mode, "scale_b"},
    };
    TRY(hiplt_check(hiplt.api.hipblasLtMatmulDescCreate(&matmul->description, compute_type(gemm),
                                                        types[gemm->sum_type]),
                    "the compute type", error));
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        if (codes[i].applies) {
            TRY(hiplt_check(
                hiplt.api.hipblasLtMatmulDescSetAttribute(matmul->description, codes[i].attribute,
                                                          &codes[i].code, sizeof codes[i].code),
                codes[i].what, error));
        }
    }
    return STATUS_OK;
}

Status hiplt_locate(const HipLtMatmul *matmul, void *const *buffers, Error *error) {
    static const struct {
        size_t tensor;
        int attribute;
    } vectors[] = {{GEMM_BIAS, HIPBLASLT_MATMUL_DESC_BIAS_POINTER},
                   {GEMM_SCALE_A, HIPBLASLT_MATMUL_DESC_A_SCALE_POINTER},
                   {GEMM_SCALE_B, HIPBLASLT_MATMUL_DESC_B_SCALE_POINTER}};
    for (size_t i = 0; i < COUNT_OF(vectors); i++) {
        void *const *address = &buffers[vectors[i].tensor];
        if (*address != NULL) {
            TRY(hiplt_check(
                hiplt.api.hipblasLtMatmulDescSetAttribute(matmul->description, vectors[i].attribute,
                                                          (const void *)address, sizeof *address),
                "a bias or a scale", error));
        }
    }
    return STATUS_OK;
}

Status hiplt_make(const BlasGemm *gemm, void *const *buffers, HipLtMatmul *matmul, Error *error) {
    *matmul = (HipLtMatmul){0};
    TRY(check_parameters(gemm, error));
    TRY(blas_make_factor(gemm->alpha, gemm->sum_type, &matmul->alpha, error));
    TRY(blas_make_factor(gemm->beta, gemm->sum_type, &matmul->beta, error));
    for (size_t i = 0; i < BLAS_MATRICES; i++) {
        TRY(make_layout(&gemm->matrices[i], gemm->batch, &matmul->layouts[i], error));
    }
    TRY(describe(gemm, matmul, error));
    return hiplt_locate(matmul, buffers, error);
}

bool hiplt_supports(const HipLtMatmul *matmul, HipLtAlgo *algo, size_t *workspace_bytes) {
    void *const *layouts = matmul->layouts;
    return hiplt.api.matmulIsAlgoSupported(gpu.handles.hipblaslt, matmul->description,
                                           &matmul->alpha, layouts[GEMM_A], layouts[GEMM_B],
                                           &matmul->beta, layouts[GEMM_C], layouts[GEMM_D], algo,
                                           workspace_bytes) == HIPBLAS_STATUS_SUCCESS &&
           *workspace_bytes <= algo->max_workspace_bytes;
}

void hiplt_free(HipLtMatmul *matmul) {
    if (matmul->description != NULL) {
        hiplt.api.hipblasLtMatmulDescDestroy(matmul->description);
    }
    for (size_t i = 0; i < BLAS_MATRICES && matmul->layouts[i] != NULL; i++) {
        hiplt.api.hipblasLtMatrixLayoutDestroy(matmul->layouts[i]);
    }
}
