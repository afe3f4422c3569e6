/* A gemm case in the terms that all BLAS libraries share. */
#pragma once

#include "ops/gemm_checks.h"
#include "ops/gemm_scales.h"
#include "worker/library.h"

enum { BLAS_MATRICES = 4 }; /* GEMM_A to GEMM_D */

/* As it lies in memory. An absent C has D's type and layout. */
typedef struct {
    Dtype type;
    int64_t rows, columns, ld, stride;
} BlasMatrix;

typedef enum { BLAS_UNSCALED, BLAS_SCALAR, BLAS_VECTOR, BLAS_BLOCKS } BlasScaling;
typedef enum { BLAS_IDENTITY, BLAS_RELU, BLAS_GELU, BLAS_SWISH } BlasActivation;

typedef struct {
    int64_t m, n, k;
    int32_t batch;
    bool trans_a, trans_b;
    BlasMatrix matrices[BLAS_MATRICES];
    Dtype sum_type; /* f32, f64 or i32 */
    bool is_tf32;
    Dtype through; /* f16 or bf16, if `compute` lets the inputs be converted to it; else 0 */
    double alpha, beta;
    bool has_bias;
    Dtype bias_type;
    BlasActivation activation;
    BlasScaling scale_a, scale_b;
    const BlockScaling *blocks[2]; /* of A and B, with BLAS_BLOCKS; else NULL */
} BlasGemm;

/* Alpha or beta, as a library reads it. */
typedef union {
    double f64;
    float f32;
    int32_t i32;
} BlasFactor;

/* STATUS_UNSUPPORTED for another op, or for a batch that does not fit 32 bits. */
Status blas_read_gemm(const Problem *problem, BlasGemm *gemm, Error *error);
/* What both vendors ask of block scales: that A and B have them, are TN, and are not batched. */
Status blas_check_blocks(const BlasGemm *gemm, Error *error);
/* `type` is f32, f64 or i32. STATUS_UNSUPPORTED if an integer cannot hold the value. */
Status blas_make_factor(double value, Dtype type, BlasFactor *factor, Error *error);
/* The address for C. With beta 0 it is not read, but some kernels want one, so it is D's. */
void *blas_address_of_c(void *const *buffers);
/* Sets "it has no WHAT", and returns STATUS_UNSUPPORTED. */
Status blas_refuse(Error *error, const char *what);
