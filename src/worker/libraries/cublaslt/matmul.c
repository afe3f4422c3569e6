/* Describes a gemm case to cuBLASLt. */
#include "ops/gemm_checks.h"
#include "worker/libraries/cublaslt/cublaslt.h"

#include <math.h>
#include <string.h>

Lt lt;

Status lt_check(cublasStatus_t result, Error *error) {
    return result == CUBLAS_STATUS_SUCCESS
               ? STATUS_OK
               : error_set(error, STATUS_UNSUPPORTED, "cuBLASLt says %s",
                           lt.cublasLtGetStatusName(result));
}

static int64_t number(const Problem *problem, const char *name) {
    return bindings_find(&problem->params, name)->integer;
}

static bool is(const Problem *problem, const char *name, const char *text) {
    return strcmp(bindings_find(&problem->params, name)->text, text) == 0;
}

static Status refuse(Error *error, const char *what) {
    return error_set(error, STATUS_UNSUPPORTED, "cuBLASLt has no %s", what);
}

static Status convert_type(Dtype type, cudaDataType_t *converted, Error *error) {
    static const cudaDataType_t types[] = {
        [DTYPE_F64] = CUDA_R_64F,   [DTYPE_F32] = CUDA_R_32F,    [DTYPE_F16] = CUDA_R_16F,
        [DTYPE_BF16] = CUDA_R_16BF, [DTYPE_F8] = CUDA_R_8F_E4M3, [DTYPE_BF8] = CUDA_R_8F_E5M2,
        [DTYPE_I8] = CUDA_R_8I,     [DTYPE_I32] = CUDA_R_32I,
    };
    *converted = types[type];
    return type == DTYPE_F8_FNUZ || type == DTYPE_BF8_FNUZ ? refuse(error, "FNUZ types")
                                                           : STATUS_OK;
}

static bool is_small_float(Dtype type) {
    return type == DTYPE_F8 || type == DTYPE_BF8;
}

static Status choose_types(const Problem *problem, Matmul *matmul, Error *error) {
    const Tensor *tensors = problem->tensors.items;
    Dtype d = tensors[GEMM_D].type;
    Dtype c = tensors[GEMM_C].type;
    if (tensors[GEMM_C].elements == 0) {
        /* An absent C still needs a type. With an 8-bit D, it is the bias's 16-bit type. */
        bool has_f16_bias = tensors[GEMM_BIAS].elements > 0 && tensors[GEMM_BIAS].type == DTYPE_F16;
        Dtype wide = has_f16_bias ? DTYPE_F16 : DTYPE_BF16;
        c = is_small_float(d) ? wide : d;
    }
    const Dtype types[LT_MATRICES] = {tensors[GEMM_A].type, tensors[GEMM_B].type, c, d};
    for (size_t i = 0; i < LT_MATRICES; i++) {
        TRY(convert_type(types[i], &matmul->types[i], error));
    }
    matmul->compute = CUBLAS_COMPUTE_32F;
    matmul->factor_type = d == DTYPE_I32 ? CUDA_R_32I : CUDA_R_32F;
    if (is(problem, "compute", "f64")) {
        matmul->compute = CUBLAS_COMPUTE_64F;
        matmul->factor_type = CUDA_R_64F;
    } else if (is(problem, "compute", "i32")) {
        matmul->compute = CUBLAS_COMPUTE_32I;
    } else if (is(problem, "compute", "tf32")) {
        matmul->compute = CUBLAS_COMPUTE_32F_FAST_TF32;
    }
    return STATUS_OK;
}

static Status convert_factor(const Problem *problem, const char *name, cudaDataType_t type,
                             ScaleValue *factor, Error *error) {
    const Value *value = bindings_find(&problem->params, name);
    double real = value->kind == VALUE_INT ? (double)value->integer : value->real;
    if (type == CUDA_R_64F) {
        factor->f64 = real;
    } else if (type == CUDA_R_32F) {
        factor->f32 = (float)real;
    } else if (real == trunc(real) && fabs(real) <= INT32_MAX) {
        factor->i32 = (int32_t)real;
    } else {
        return refuse(error, "fractional factors for an i32 output");
    }
    return STATUS_OK;
}

static Status make_layouts(const Problem *problem, Matmul *matmul, Error *error) {
    bool trans_a = is(problem, "trans_a", "T");
    bool trans_b = is(problem, "trans_b", "T");
    bool has_c = problem->tensors.items[GEMM_C].elements > 0;
    const struct {
        int64_t rows, columns;
        const char *ld, *stride;
    } shapes[LT_MATRICES] = {
        {trans_a ? matmul->k : matmul->m, trans_a ? matmul->m : matmul->k, "lda", "stride_a"},
        {trans_b ? matmul->n : matmul->k, trans_b ? matmul->k : matmul->n, "ldb", "stride_b"},
        {matmul->m, matmul->n, has_c ? "ldc" : "ldd", has_c ? "stride_c" : "stride_d"},
        {matmul->m, matmul->n, "ldd", "stride_d"},
    };
    int32_t batch = (int32_t)matmul->batch;
    for (size_t i = 0; i < LT_MATRICES; i++) {
        cublasLtMatrixLayout_t *layout = &matmul->layouts[i];
        TRY(lt_check(lt.cublasLtMatrixLayoutCreate(
                         layout, matmul->types[i], (uint64_t)shapes[i].rows,
                         (uint64_t)shapes[i].columns, number(problem, shapes[i].ld)),
                     error));
        int64_t stride = number(problem, shapes[i].stride);
        if (batch > 1) {
            TRY(lt_check(lt.cublasLtMatrixLayoutSetAttribute(
                             *layout, CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, &batch, sizeof batch),
                         error));
            TRY(lt_check(
                lt.cublasLtMatrixLayoutSetAttribute(
                    *layout, CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, &stride, sizeof stride),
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

static Status set_epilogue(const Problem *problem, const Matmul *matmul, Error *error) {
    if (is(problem, "activation", "swish")) {
        return refuse(error, "swish");
    }
    const Tensor *bias = &problem->tensors.items[GEMM_BIAS];
    bool has_bias = bias->elements > 0;
    cublasLtEpilogue_t epilogue = has_bias ? CUBLASLT_EPILOGUE_BIAS : CUBLASLT_EPILOGUE_DEFAULT;
    if (is(problem, "activation", "relu")) {
        epilogue = has_bias ? CUBLASLT_EPILOGUE_RELU_BIAS : CUBLASLT_EPILOGUE_RELU;
    } else if (is(problem, "activation", "gelu")) {
        epilogue = has_bias ? CUBLASLT_EPILOGUE_GELU_BIAS : CUBLASLT_EPILOGUE_GELU;
    }
    if (has_bias) {
        cudaDataType_t type = CUDA_R_32F;
        TRY(convert_type(bias->type, &type, error));
        TRY(set_code(matmul, CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE, (int32_t)type, error));
    }
    return set_code(matmul, CUBLASLT_MATMUL_DESC_EPILOGUE, (int32_t)epilogue, error);
}

static Status set_scaling(const Problem *problem, const Matmul *matmul, Error *error) {
    bool is_scaled = !is(problem, "scale_a", "none") || !is(problem, "scale_b", "none");
    if (is_scaled && !is_small_float(problem->tensors.items[GEMM_A].type)) {
        return refuse(error, "scales for inputs other than 8-bit floats");
    }
    bool a_is_vector = is(problem, "scale_a", "vector");
    bool b_is_vector = is(problem, "scale_b", "vector");
#if CUBLAS_VERSION >= 120900
    if (a_is_vector && b_is_vector && matmul->batch == 1) {
        const int32_t mode = CUBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F;
        TRY(set_code(matmul, CUBLASLT_MATMUL_DESC_A_SCALE_MODE, mode, error));
        return set_code(matmul, CUBLASLT_MATMUL_DESC_B_SCALE_MODE, mode, error);
    }
#else
    (void)matmul;
#endif
    return a_is_vector || b_is_vector ? refuse(error, "such vector scales") : STATUS_OK;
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
    if (strcmp(problem->op, "gemm") != 0) {
        return refuse(error, "op but gemm");
    }
    *matmul = (Matmul){.m = number(problem, "m"),
                       .n = number(problem, "n"),
                       .k = number(problem, "k"),
                       .batch = number(problem, "batch"),
                       .input_bytes = dtype_array_bytes(problem->tensors.items[GEMM_A].type, 1)};
    if (matmul->batch > INT32_MAX) {
        return refuse(error, "batches of this size");
    }
    TRY(choose_types(problem, matmul, error));
    TRY(convert_factor(problem, "alpha", matmul->factor_type, &matmul->alpha, error));
    TRY(convert_factor(problem, "beta", matmul->factor_type, &matmul->beta, error));
    TRY(make_layouts(problem, matmul, error));
    TRY(lt_check(
        lt.cublasLtMatmulDescCreate(&matmul->description, matmul->compute, matmul->factor_type),
        error));
    TRY(set_code(matmul, CUBLASLT_MATMUL_DESC_TRANSA,
                 is(problem, "trans_a", "T") ? CUBLAS_OP_T : CUBLAS_OP_N, error));
    TRY(set_code(matmul, CUBLASLT_MATMUL_DESC_TRANSB,
                 is(problem, "trans_b", "T") ? CUBLAS_OP_T : CUBLAS_OP_N, error));
    TRY(set_epilogue(problem, matmul, error));
    TRY(set_scaling(problem, matmul, error));
    return matmul_locate(matmul, buffers, error);
}

void matmul_free(Matmul *matmul) {
    if (matmul->description != NULL) {
        lt.cublasLtMatmulDescDestroy(matmul->description);
    }
    for (size_t i = 0; i < LT_MATRICES && matmul->layouts[i] != NULL; i++) {
        lt.cublasLtMatrixLayoutDestroy(matmul->layouts[i]);
    }
}
