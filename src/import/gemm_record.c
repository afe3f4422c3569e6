#include "import/gemm_record.h"

const char *const blas_ld_names[MATRIX_COUNT] = {"lda", "ldb", "ldc", "ldd"};
const char *const blas_stride_names[MATRIX_COUNT] = {"stride_a", "stride_b", "stride_c",
                                                     "stride_d"};
const char *const blas_type_names[MATRIX_COUNT] = {"a_type", "b_type", "c_type", "d_type"};

GemmRecord gemm_record_start(LogRecord *record, Dtype type) {
    return (GemmRecord){.record = record,
                        .batch = 1,
                        .alpha = 1,
                        .types = {type, type, type, type},
                        .stride = {STRIDE_PACKED, STRIDE_PACKED, STRIDE_PACKED, STRIDE_PACKED}};
}

void gemm_record_switch(GemmRecord *gemm, const char *feature, bool is_on) {
    if (is_on) {
        bool is_flag = op_param(&op_gemm, feature)->kind == PARAM_FLAG;
        bindings_set(gemm->record->arena, &gemm->features, feature,
                     is_flag ? value_int(1) : value_text("scalar"));
    }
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

Status gemm_record_add(const GemmRecord *gemm, Error *error) {
    LogRecord *record = gemm->record;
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
    VEC_APPEND(record->arena, problem.values, gemm->features.items, gemm->features.count);
    VEC_PUSH(record->arena, record->problems, problem);
    return STATUS_OK;
}

const char *gemm_widen_compute(LogRecord *record) {
    record_note(record, "a GEMM that sums in f16 is tuned as one that sums in f32");
    return "f32";
}

void gemm_pack_pointer_batch(GemmRecord *gemm) {
    record_note(gemm->record, "a batch that is an array of pointers is tuned as a packed one");
    for (size_t i = 0; i < MATRIX_COUNT; i++) {
        gemm->stride[i] = STRIDE_PACKED;
    }
}
