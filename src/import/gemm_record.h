/* A GEMM as the BLAS libraries log it. */
#ifndef HIPSWEEP_IMPORT_GEMM_RECORD_H
#define HIPSWEEP_IMPORT_GEMM_RECORD_H

#include "import/record.h"

/* What a library's GEMM can have and the gemm op cannot. */
typedef enum {
    FEATURE_GROUPED,
    FEATURE_BLOCK_SCALES,
    FEATURE_SCALE_C,
    FEATURE_SCALE_D,
    FEATURE_SCALE_E,
    FEATURE_ALPHA_VECTOR,
    FEATURE_AMAX,
    FEATURE_GRADIENT,
    FEATURE_AUX,
    FEATURE_BIAS_A,
    FEATURE_BIAS_B,
    FEATURE_ROW_BIAS,
    FEATURE_SWIZZLE_A,
    FEATURE_SWIZZLE_B,
    FEATURE_TILED_ORDER,
    FEATURE_CLAMP,
    FEATURE_OTHER_EPILOGUE,
    FEATURE_CONVERTED_INPUTS,
    FEATURE_COUNT,
} GemmFeature;

enum { MATRIX_A, MATRIX_B, MATRIX_C, MATRIX_D, MATRIX_COUNT };
enum { STRIDE_PACKED = -1 };

typedef struct {
    int64_t m, n, k, batch;
    bool transposed[2];
    Dtype types[MATRIX_COUNT];
    int64_t ld[MATRIX_COUNT]; /* raised to the matrix's rows, as the benchmark programs do */
    int64_t stride[MATRIX_COUNT];
    double alpha, beta;
    bool bias;
    /* In the op's spellings; NULL for its defaults. */
    const char *compute, *bias_type, *activation, *scales[2];
    bool features[FEATURE_COUNT];
    const char *solution_index;
} GemmRecord;

/* One packed product with alpha 1 and no epilogue. */
GemmRecord gemm_record_start(Dtype type);
/* Refuses an empty product. */
Status gemm_record_add(LogRecord *record, const GemmRecord *gemm, Error *error);

/* The features that a case's reason for being unsupported names. False if it says anything else. */
bool gemm_features_from_reason(const char *reason, bool features[FEATURE_COUNT]);
const char *gemm_feature_name(GemmFeature feature);

/* What f16 arithmetic on f16 inputs becomes, with a note. */
const char *gemm_widen_compute(LogRecord *record);
/* Makes a batch that is an array of pointers a packed one, with a note. */
void gemm_pack_pointer_batch(LogRecord *record, GemmRecord *gemm);

/* The op's parameters, which the libraries' flags are named like. */
extern const char *const blas_type_names[MATRIX_COUNT];
extern const char *const blas_ld_names[MATRIX_COUNT];
extern const char *const blas_stride_names[MATRIX_COUNT];

#endif
