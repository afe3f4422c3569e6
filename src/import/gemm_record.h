/* A GEMM as the BLAS libraries log it. */
#pragma once

#include "import/record.h"

enum { MATRIX_A, MATRIX_B, MATRIX_C, MATRIX_D, MATRIX_COUNT };
enum { STRIDE_PACKED = -1 };

typedef struct {
    LogRecord *record; /* that it is read from */
    int64_t m, n, k, batch;
    bool transposed[2];
    Dtype types[MATRIX_COUNT];
    int64_t ld[MATRIX_COUNT]; /* raised to the matrix's rows, as the benchmark programs do */
    int64_t stride[MATRIX_COUNT];
    double alpha, beta;
    bool bias;
    /* In the op's spellings; NULL for its defaults. */
    const char *compute, *bias_type, *activation, *scales[2];
    Bindings features; /* the op's FEATURE parameters, in the record's arena */
    const char *solution_index;
} GemmRecord;

/* One packed product with alpha 1 and no epilogue. */
GemmRecord gemm_record_start(LogRecord *record, Dtype type);
/* Turns on a feature that is a flag, or `scale_c`, `scale_d` or `scale_e`, if `is_on`. */
void gemm_record_switch(GemmRecord *gemm, const char *feature, bool is_on);
/* Refuses an empty product. */
Status gemm_record_add(const GemmRecord *gemm, Error *error);

/* What f16 arithmetic on f16 inputs becomes, with a note. */
const char *gemm_widen_compute(LogRecord *record);
/* Makes a batch that is an array of pointers a packed one, with a note. */
void gemm_pack_pointer_batch(GemmRecord *gemm);

/* The op's parameters, which the libraries' flags are named like. */
extern const char *const blas_type_names[MATRIX_COUNT];
extern const char *const blas_ld_names[MATRIX_COUNT];
extern const char *const blas_stride_names[MATRIX_COUNT];
