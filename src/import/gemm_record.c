#include "import/gemm_record.h"

#include <string.h>

const char *const blas_ld_names[MATRIX_COUNT] = {"lda", "ldb", "ldc", "ldd"};
const char *const blas_stride_names[MATRIX_COUNT] = {"stride_a", "stride_b", "stride_c",
                                                     "stride_d"};
const char *const blas_type_names[MATRIX_COUNT] = {"a_type", "b_type", "c_type", "d_type"};

/* Sweep files keep these, and tensile-config reads them back: they must not be reworded. */
static const char reason_start[] = "needs ";
static const char *const feature_names[FEATURE_COUNT] = {
    [FEATURE_GROUPED] = "a grouped launch",
    [FEATURE_BLOCK_SCALES] = "block scales",
    [FEATURE_SCALE_C] = "a scale for C",
    [FEATURE_SCALE_D] = "a scale for D",
    [FEATURE_SCALE_E] = "a scale for E",
    [FEATURE_ALPHA_VECTOR] = "an alpha vector",
    [FEATURE_AMAX] = "the amax of D",
    [FEATURE_GRADIENT] = "a gradient epilogue",
    [FEATURE_AUX] = "an auxiliary tensor",
    [FEATURE_BIAS_A] = "a bias from A",
    [FEATURE_BIAS_B] = "a bias from B",
    [FEATURE_ROW_BIAS] = "a bias on a row-major D",
    [FEATURE_SWIZZLE_A] = "a swizzled A",
    [FEATURE_SWIZZLE_B] = "a swizzled B",
    [FEATURE_TILED_ORDER] = "a tiled or mixed memory order",
    [FEATURE_CLAMP] = "a clamp",
    [FEATURE_OTHER_EPILOGUE] = "an unknown epilogue",
    [FEATURE_CONVERTED_INPUTS] = "converted inputs",
};

const char *gemm_feature_name(GemmFeature feature) {
    return feature_names[feature];
}

static const char *features_reason(Arena *arena, const bool features[FEATURE_COUNT]) {
    Buf reason = {0};
    for (size_t i = 0; i < FEATURE_COUNT; i++) {
        if (features[i]) {
            buf_printf(&reason, "%s%s", reason.size == 0 ? reason_start : ", ", feature_names[i]);
        }
    }
    return reason.size == 0 ? NULL : buf_finish(&reason, arena);
}

bool gemm_features_from_reason(const char *reason, bool features[FEATURE_COUNT]) {
    if (strncmp(reason, reason_start, strlen(reason_start)) != 0) {
        return false;
    }
    const char *at = reason + strlen(reason_start);
    for (size_t i = 0; i < FEATURE_COUNT; i++) {
        size_t length = strlen(feature_names[i]);
        features[i] = strncmp(at, feature_names[i], length) == 0;
        at += features[i] ? length + strspn(at + length, ", ") : 0;
    }
    return *at == '\0';
}

GemmRecord gemm_record_start(Dtype type) {
    return (GemmRecord){.batch = 1,
                        .alpha = 1,
                        .types = {type, type, type, type},
                        .stride = {STRIDE_PACKED, STRIDE_PACKED, STRIDE_PACKED, STRIDE_PACKED}};
}

/* A batch of one has no stride. Batches may share an input, by a stride of 0, but not an output:
 * there it means that the caller set none. */
static bool has_stride(const GemmRecord *gemm, size_t matrix) {
    bool unset = gemm->stride[matrix] == 0 && matrix >= MATRIX_C && gemm->stride[MATRIX_D] == 0;
    return gemm->batch > 1 && gemm->stride[matrix] != STRIDE_PACKED && !unset;
}

static void set_layouts(Arena *arena, Bindings *values, const GemmRecord *gemm) {
    const int64_t rows[MATRIX_COUNT] = {gemm->transposed[0] ? gemm->k : gemm->m,
                                        gemm->transposed[1] ? gemm->n : gemm->k, gemm->m, gemm->m};
    for (size_t i = 0; i < MATRIX_COUNT; i++) {
        bindings_set(arena, values, blas_type_names[i], value_text(dtype_name(gemm->types[i])));
        if (gemm->ld[i] > rows[i]) {
            bindings_set(arena, values, blas_ld_names[i], value_int(gemm->ld[i]));
        }
        if (has_stride(gemm, i)) {
            bindings_set(arena, values, blas_stride_names[i], value_int(gemm->stride[i]));
        }
    }
}

Status gemm_record_add(LogRecord *record, const GemmRecord *gemm, Error *error) {
    if (gemm->m == 0 || gemm->n == 0 || gemm->k == 0 || gemm->batch == 0) {
        return error_set(error, STATUS_BAD_INPUT, "the product is empty: a size is 0");
    }
    const Binding values[] = {
        {"m", value_int(gemm->m)},
        {"n", value_int(gemm->n)},
        {"k", value_int(gemm->k)},
        {"batch", value_int(gemm->batch)},
        {"trans_a", value_text(gemm->transposed[0] ? "T" : "N")},
        {"trans_b", value_text(gemm->transposed[1] ? "T" : "N")},
        /* Logs print 0 for an alpha that is tiny or lies on the GPU. It would leave no product to
         * verify, and its value does not change the time. */
        {"alpha", value_real(gemm->alpha == 0 ? 1 : gemm->alpha)},
        {"beta", value_real(gemm->beta)},
        {"bias", value_int(gemm->bias)},
        {"bias_type", value_text(gemm->bias ? gemm->bias_type : NULL)},
        {"compute", value_text(gemm->compute)},
        {"activation", value_text(gemm->activation)},
        {"scale_a", value_text(gemm->scales[0])},
        {"scale_b", value_text(gemm->scales[1])},
    };
    CaseSpec problem = {.op = &op_gemm, .solution_index = gemm->solution_index};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        if (values[i].value.kind != VALUE_TEXT || values[i].value.text != NULL) {
            VEC_PUSH(record->arena, problem.values, values[i]);
        }
    }
    set_layouts(record->arena, &problem.values, gemm);
    problem.unsupported = features_reason(record->arena, gemm->features);
    VEC_PUSH(record->arena, record->problems, problem);
    return STATUS_OK;
}

const char *gemm_widen_compute(LogRecord *record) {
    record_note(record, "a GEMM that sums in f16 is tuned as one that sums in f32");
    return "f32";
}

void gemm_pack_pointer_batch(LogRecord *record, GemmRecord *gemm) {
    record_note(record, "a batch that is an array of pointers is tuned as a packed one");
    for (size_t i = 0; i < MATRIX_COUNT; i++) {
        gemm->stride[i] = STRIDE_PACKED;
    }
}
