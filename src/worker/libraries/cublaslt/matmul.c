/* Describes a gemm case to cuBLASLt. */
#include "worker/libraries/cublaslt/cublaslt.h"

Lt lt;

Status lt_check(cublasStatus_t result, Error *error) {
    return result == CUBLAS_STATUS_SUCCESS
               ? STATUS_OK
               : error_set(error, STATUS_UNSUPPORTED, "cuBLASLt says %s",
                           lt.cublasLtGetStatusName(result));
}

static Status convert_type(Dtype type, cudaDataType_t *converted, Error *error) {
    if (type == DTYPE_F4) {
#if CUBLAS_VERSION >= 120800
        *converted = CUDA_R_4F_E2M1;
        return STATUS_OK;
#else
        return blas_refuse(error, "f4 before version 12.8");
#endif
    }
    static const cudaDataType_t types[] = {
        [DTYPE_F64] = CUDA_R_64F,   [DTYPE_F32] = CUDA_R_32F,    [DTYPE_F16] = CUDA_R_16F,
        [DTYPE_BF16] = CUDA_R_16BF, [DTYPE_F8] = CUDA_R_8F_E4M3, [DTYPE_BF8] = CUDA_R_8F_E5M2,
        [DTYPE_I8] = CUDA_R_8I,     [DTYPE_I32] = CUDA_R_32I,
    };
    *converted = types[type];
    return type == DTYPE_F8_FNUZ || type == DTYPE_BF8_FNUZ ? blas_refuse(error, "FNUZ types")
                                                           : STATUS_OK;
}

static bool is_small_float(Dtype type) {
    return type == DTYPE_F8 || type == DTYPE_BF8;
}

static Status choose_types(const BlasGemm *gemm, bool has_c, Matmul *matmul, Error *error) {
    for (size_t i = 0; i < BLAS_MATRICES; i++) {
        TRY(convert_type(gemm->matrices[i].type, &matmul->types[i], error));
    }
    Dtype d = gemm->matrices[GEMM_D].type;
    /* An absent C still needs a type. With an 8-bit D, it is the bias's 16-bit type. */
    if (!has_c && is_small_float(d)) {
        bool has_f16_bias = gemm->has_bias && gemm->bias_type == DTYPE_F16;
        matmul->types[GEMM_C] = has_f16_bias ? CUDA_R_16F : CUDA_R_16BF;
    }
    Dtype factor = d == DTYPE_I32 ? DTYPE_I32 : DTYPE_F32;
    matmul->compute = gemm->is_tf32 ? CUBLAS_COMPUTE_32F_FAST_TF32 : CUBLAS_COMPUTE_32F;
    if (gemm->sum_type == DTYPE_F64) {
        matmul->compute = CUBLAS_COMPUTE_64F;
        factor = DTYPE_F64;
    } else if (gemm->sum_type == DTYPE_I32) {
        matmul->compute = CUBLAS_COMPUTE_32I;
    } else if (gemm->through == DTYPE_F16) {
        matmul->compute = CUBLAS_COMPUTE_32F_FAST_16F;
    } else if (gemm->through == DTYPE_BF16) {
        matmul->compute = CUBLAS_COMPUTE_32F_FAST_16BF;
    }
    TRY(convert_type(factor, &matmul->factor_type, error));
    TRY(blas_make_factor(gemm->alpha, factor, &matmul->alpha, error));
    return blas_make_factor(gemm->beta, factor, &matmul->beta, error);
}

static Status make_layouts(const BlasGemm *gemm, Matmul *matmul, Error *error) {
    for (size_t i = 0; i < BLAS_MATRICES; i++) {
        const BlasMatrix *matrix = &gemm->matrices[i];
        cublasLtMatrixLayout_t *layout = &matmul->layouts[i];
        TRY(lt_check(lt.cublasLtMatrixLayoutCreate(layout, matmul->types[i], (uint64_t)matrix->rows,
                                                   (uint64_t)matrix->columns, matrix->ld),
                     error));
        if (gemm->batch > 1) {
            TRY(lt_check(lt.cublasLtMatrixLayoutSetAttribute(*layout,
                                                             CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT,
                                                             &gemm->batch, sizeof gemm->batch),
                         error));
            TRY(lt_check(lt.cublasLtMatrixLayoutSetAttribute(
                             *layout, CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, &matrix->stride,
                             sizeof matrix->stride),
                         error));
        }
    }
    return STATUS_OK;
}

static Status set_code(const Matmul *matmul, cublasLtMatmulDescAttributes_t attribute, int32_t code,
                       Error *error) {
    return lt_check(
        lt.cublasLtMatmulDescSetAttribute(matmul->description, attribute, &code, sizeof code),
        error);
}

static Status set_epilogue(const BlasGemm *gemm, const Matmul *matmul, Error *error) {
    if (gemm->activation == BLAS_SWISH) {
        return blas_refuse(error, "swish");
    }
    bool has_bias = gemm->has_bias;
    cublasLtEpilogue_t epilogue = has_bias ? CUBLASLT_EPILOGUE_BIAS : CUBLASLT_EPILOGUE_DEFAULT;
    if (gemm->activation == BLAS_RELU) {
        epilogue = has_bias ? CUBLASLT_EPILOGUE_RELU_BIAS : CUBLASLT_EPILOGUE_RELU;
    } else if (gemm->activation == BLAS_GELU) {
        epilogue = has_bias ? CUBLASLT_EPILOGUE_GELU_BIAS : CUBLASLT_EPILOGUE_GELU;
    }
    if (has_bias) {
        cudaDataType_t type = CUDA_R_32F;
        TRY(convert_type(gemm->bias_type, &type, error));
        TRY(set_code(matmul, CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE, (int32_t)type, error));
    }
    return set_code(matmul, CUBLASLT_MATMUL_DESC_EPILOGUE, (int32_t)epilogue, error);
}

#if CUBLAS_VERSION >= 120900
/* The rules are those of the sections on block scaling in cuBLAS's manual. It wants zeros in the
 * unused part of a tile of scales, which a case fills like the rest. */
static Status set_block_mode(const BlasGemm *gemm, size_t matrix, const Matmul *matmul,
                             Error *error) {
    const BlockScaling *blocks = gemm->blocks[matrix];
    bool is_f4 = gemm->matrices[matrix].type == DTYPE_F4;
    bool has_whole_tiles = gemm->matrices[matrix].columns % SCALE_TILE_ROWS == 0 &&
                           gemm->k % (SCALE_TILE_BLOCKS * blocks->length) == 0;
    int32_t mode = 0;
    if (blocks->type == DTYPE_F32 && !is_f4) {
        TRY(gemm->m % 4 == 0 && gemm->n % 4 == 0
                ? STATUS_OK
                : blas_refuse(error, "f32 block scales unless m and n are multiples of 4"));
        mode = blocks->rows == 1 ? CUBLASLT_MATMUL_MATRIX_SCALE_VEC128_32F
                                 : CUBLASLT_MATMUL_MATRIX_SCALE_BLK128x128_32F;
    } else if (blocks->order == SCALES_TILED && (blocks->type == DTYPE_F8) == is_f4) {
        TRY(has_whole_tiles ? STATUS_OK : blas_refuse(error, "partly filled tiles of scales"));
        mode = is_f4 ? CUBLASLT_MATMUL_MATRIX_SCALE_VEC16_UE4M3
                     : CUBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0;
    } else {
        return blas_refuse(error, "such block scales for this type");
    }
    return set_code(matmul,
                    matrix == GEMM_A ? CUBLASLT_MATMUL_DESC_A_SCALE_MODE
                                     : CUBLASLT_MATMUL_DESC_B_SCALE_MODE,
                    mode, error);
}
#endif

static Status set_block_scaling(const BlasGemm *gemm, const Matmul *matmul, Error *error) {
    TRY(blas_check_blocks(gemm, error));
    const BlockScaling *const *blocks = gemm->blocks;
    if (blocks[GEMM_A]->type != blocks[GEMM_B]->type ||
        (blocks[GEMM_A]->rows > 1 && blocks[GEMM_B]->rows > 1)) {
        return blas_refuse(error, "such pair of block scales");
    }
#if CUBLAS_VERSION >= 120900
    TRY(set_block_mode(gemm, GEMM_A, matmul, error));
    return set_block_mode(gemm, GEMM_B, matmul, error);
#else
    (void)matmul;
    return blas_refuse(error, "block scales before version 12.9");
#endif
}

static Status set_scaling(const BlasGemm *gemm, const Matmul *matmul, Error *error) {
    if (gemm->scale_a == BLAS_BLOCKS || gemm->scale_b == BLAS_BLOCKS) {
        return set_block_scaling(gemm, matmul, error);
    }
    if (gemm->matrices[GEMM_A].type == DTYPE_F4 || gemm->matrices[GEMM_B].type == DTYPE_F4) {
        return blas_refuse(error, "f4 without block scales");
    }
    bool is_scaled = gemm->scale_a != BLAS_UNSCALED || gemm->scale_b != BLAS_UNSCALED;
    if (is_scaled && !is_small_float(gemm->matrices[GEMM_A].type)) {
        return blas_refuse(error, "scales for inputs other than 8-bit floats");
    }
    bool a_is_vector = gemm->scale_a == BLAS_VECTOR;
    bool b_is_vector = gemm->scale_b == BLAS_VECTOR;
#if CUBLAS_VERSION >= 120900
    if (a_is_vector && b_is_vector && matmul->batch == 1) {
        const int32_t mode = CUBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F;
        TRY(set_code(matmul, CUBLASLT_MATMUL_DESC_A_SCALE_MODE, mode, error));
        return set_code(matmul, CUBLASLT_MATMUL_DESC_B_SCALE_MODE, mode, error);
    }
#else
    (void)matmul;
#endif
    return a_is_vector || b_is_vector ? blas_refuse(error, "such vector scales") : STATUS_OK;
}

Status matmul_locate(const Matmul *matmul, void *const *buffers, Error *error) {
    static const struct {
        size_t tensor;
        cublasLtMatmulDescAttributes_t attribute;
    } vectors[] = {{GEMM_BIAS, CUBLASLT_MATMUL_DESC_BIAS_POINTER},
                   {GEMM_SCALE_A, CUBLASLT_MATMUL_DESC_A_SCALE_POINTER},
                   {GEMM_SCALE_B, CUBLASLT_MATMUL_DESC_B_SCALE_POINTER}};
    for (size_t i = 0; i < COUNT_OF(vectors); i++) {
        void *const *address = &buffers[vectors[i].tensor];
        if (*address != NULL) {
            TRY(lt_check(lt.cublasLtMatmulDescSetAttribute(matmul->description,
                                                           vectors[i].attribute,
                                                           (const void *)address, sizeof *address),
                         error));
        }
    }
    return STATUS_OK;
}

Status matmul_make(const Problem *problem, void *const *buffers, Matmul *matmul, Error *error) {
    *matmul = (Matmul){0};
    BlasGemm gemm;
    TRY(blas_read_gemm(problem, &gemm, error));
    *matmul = (Matmul){.m = gemm.m,
                       .n = gemm.n,
                       .k = gemm.k,
                       .batch = gemm.batch,
                       .input_bytes = dtype_array_bytes(gemm.matrices[GEMM_A].type, 1)};
    TRY(choose_types(&gemm, problem->tensors.items[GEMM_C].elements > 0, matmul, error));
    TRY(make_layouts(&gemm, matmul, error));
    TRY(lt_check(
        lt.cublasLtMatmulDescCreate(&matmul->description, matmul->compute, matmul->factor_type),
        error));
    TRY(set_code(matmul, CUBLASLT_MATMUL_DESC_TRANSA, gemm.trans_a ? CUBLAS_OP_T : CUBLAS_OP_N,
                 error));
    TRY(set_code(matmul, CUBLASLT_MATMUL_DESC_TRANSB, gemm.trans_b ? CUBLAS_OP_T : CUBLAS_OP_N,
                 error));
    TRY(set_epilogue(&gemm, matmul, error));
    TRY(set_scaling(&gemm, matmul, error));
    return matmul_locate(matmul, buffers, error);
}

void matmul_free(Matmul *matmul) {
    if (matmul->description != NULL) {
        lt.cublasLtMatmulDescDestroy(matmul->description);
    }
    for (size_t i = 0; i < BLAS_MATRICES && matmul->layouts[i] != NULL; i++) {
        lt.cublasLtMatrixLayoutDestroy(matmul->layouts[i]);
    }
}
