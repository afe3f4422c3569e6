#include "worker/libraries/gemm.h"

#include <math.h>
#include <string.h>

static int64_t number(const Problem *problem, const char *name) {
    return bindings_find(&problem->params, name)->integer;
}

static double real(const Problem *problem, const char *name) {
    const Value *value = bindings_find(&problem->params, name);
    return value->kind == VALUE_INT ? (double)value->integer : value->real;
}

static bool is(const Problem *problem, const char *name, const char *text) {
    return strcmp(bindings_find(&problem->params, name)->text, text) == 0;
}

static BlasScaling read_scaling(const Problem *problem, const char *name) {
    if (is(problem, name, "none")) {
        return BLAS_UNSCALED;
    }
    if (is(problem, name, "scalar")) {
        return BLAS_SCALAR;
    }
    return is(problem, name, "vector") ? BLAS_VECTOR : BLAS_BLOCKS;
}

static const BlockScaling *read_blocks(const Problem *problem, const char *name) {
    return block_scaling_find(bindings_find(&problem->params, name)->text);
}

static BlasActivation read_activation(const Problem *problem) {
    static const char *const names[] = {
        [BLAS_RELU] = "relu", [BLAS_GELU] = "gelu", [BLAS_SWISH] = "swish"};
    for (BlasActivation activation = BLAS_RELU; activation < COUNT_OF(names); activation++) {
        if (is(problem, "activation", names[activation])) {
            return activation;
        }
    }
    return BLAS_IDENTITY;
}

static void read_matrices(const Problem *problem, BlasGemm *gemm) {
    const Tensor *tensors = problem->tensors.items;
    int64_t m = gemm->m;
    int64_t n = gemm->n;
    int64_t k = gemm->k;
    BlasMatrix *matrices = gemm->matrices;
    matrices[GEMM_A] =
        (BlasMatrix){tensors[GEMM_A].type, gemm->trans_a ? k : m, gemm->trans_a ? m : k,
                     number(problem, "lda"), number(problem, "stride_a")};
    matrices[GEMM_B] =
        (BlasMatrix){tensors[GEMM_B].type, gemm->trans_b ? n : k, gemm->trans_b ? k : n,
                     number(problem, "ldb"), number(problem, "stride_b")};
    matrices[GEMM_C] = (BlasMatrix){tensors[GEMM_C].type, m, n, number(problem, "ldc"),
                                    number(problem, "stride_c")};
    matrices[GEMM_D] = (BlasMatrix){tensors[GEMM_D].type, m, n, number(problem, "ldd"),
                                    number(problem, "stride_d")};
    if (tensors[GEMM_C].elements == 0) {
        matrices[GEMM_C] = matrices[GEMM_D];
    }
}

Status blas_read_gemm(const Problem *problem, BlasGemm *gemm, Error *error) {
    if (strcmp(problem->op, "gemm") != 0) {
        return blas_refuse(error, "op but gemm");
    }
    if (number(problem, "batch") > INT32_MAX) {
        return blas_refuse(error, "batches of this size");
    }
    const Tensor *bias = &problem->tensors.items[GEMM_BIAS];
    *gemm =
        (BlasGemm){.m = number(problem, "m"),
                   .n = number(problem, "n"),
                   .k = number(problem, "k"),
                   .batch = (int32_t)number(problem, "batch"),
                   .trans_a = is(problem, "trans_a", "T"),
                   .trans_b = is(problem, "trans_b", "T"),
                   .sum_type = DTYPE_F32,
                   .is_tf32 = is(problem, "compute", "tf32"),
                   .alpha = real(problem, "alpha"),
                   .beta = real(problem, "beta"),
                   .has_bias = bias->elements > 0,
                   .bias_type = bias->type,
                   .activation = read_activation(problem),
                   .scale_a = read_scaling(problem, "scale_a"),
                   .scale_b = read_scaling(problem, "scale_b"),
                   .blocks = {read_blocks(problem, "scale_a"), read_blocks(problem, "scale_b")}};
    if (is(problem, "compute", "f64")) {
        gemm->sum_type = DTYPE_F64;
    } else if (is(problem, "compute", "i32")) {
        gemm->sum_type = DTYPE_I32;
    } else if (is(problem, "compute", "f16")) {
        gemm->through = DTYPE_F16;
    } else if (is(problem, "compute", "bf16")) {
        gemm->through = DTYPE_BF16;
    }
    read_matrices(problem, gemm);
    return STATUS_OK;
}

Status blas_check_blocks(const BlasGemm *gemm, Error *error) {
    if (gemm->blocks[GEMM_A] == NULL || gemm->blocks[GEMM_B] == NULL) {
        return blas_refuse(error, "block scales for only one input");
    }
    if (!gemm->trans_a || gemm->trans_b || gemm->batch > 1) {
        return blas_refuse(error, "known layout of block scales in a batch, or other than TN");
    }
    return STATUS_OK;
}

Status blas_make_factor(double value, Dtype type, BlasFactor *factor, Error *error) {
    if (type == DTYPE_F64) {
        factor->f64 = value;
    } else if (type == DTYPE_F32) {
        factor->f32 = (float)value;
    } else if (value == trunc(value) && fabs(value) <= INT32_MAX) {
        factor->i32 = (int32_t)value;
    } else {
        return blas_refuse(error, "fractional alpha or beta for integers");
    }
    return STATUS_OK;
}

void *blas_address_of_c(void *const *buffers) {
    return buffers[GEMM_C] != NULL ? buffers[GEMM_C] : buffers[GEMM_D];
}

Status blas_refuse(Error *error, const char *what) {
    error_set(error, STATUS_UNSUPPORTED, "it has no %s", what);
    return STATUS_UNSUPPORTED;
}
