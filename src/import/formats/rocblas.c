/* rocblas-bench commands (ROCBLAS_LAYER=2) and rocBLAS profiles (ROCBLAS_LAYER=4). */
#include "import/blas_fields.h"
#include "import/formats/table.h"

#include <string.h>
#include <strings.h>

enum { COMMAND_LD = 128, MATH_MODE_XF32 = 1 };

static const char gemm_functions[] = "gemm gemm_batched gemm_strided_batched gemm_ex "
                                     "gemm_batched_ex gemm_strided_batched_ex";

/* A profile has "rocblas_sgemm_64" where a command has "gemm" and a precision. */
static const char *plain_function(LogRecord *record, LogFields *fields, const char *function) {
    const char *name = function;
    name += strncasecmp(name, "rocblas_", strlen("rocblas_")) == 0 ? strlen("rocblas_") : 0;
    if (name[0] != '\0' && strchr("hsdczHSDCZ", name[0]) != NULL &&
        strncasecmp(name + 1, "gemm", 4) == 0) {
        fields_imply(fields, "precision", arena_strndup(record->arena, name, 1));
        name++;
    }
    const char *suffix = strstr(name, "_64");
    return suffix == NULL ? name : arena_strndup(record->arena, name, (size_t)(suffix - name));
}

static Status read_fields(LogRecord *record, LogFields *fields, int64_t default_ld, Error *error) {
    const char *given = fields_text(fields, "f function rocblas_function", "");
    const char *function = plain_function(record, fields, given);
    if (fields->fault == NULL && !word_is_among(function, gemm_functions)) {
        return given[0] == '\0'
                   ? error_set(error, STATUS_BAD_INPUT, "the command names no function")
                   : error_set(error, STATUS_BAD_INPUT, "function %s is not a GEMM", given);
    }
    GemmRecord gemm = blas_read_gemm(record, fields, DTYPE_F32, default_ld);
    if (strcasestr(function, "_ex") == NULL) {
        /* These write their result over C. */
        gemm.ld[MATRIX_D] = gemm.ld[MATRIX_C];
        gemm.stride[MATRIX_D] = gemm.stride[MATRIX_C];
        gemm.compute = gemm.types[MATRIX_A] == DTYPE_F16 ? gemm_widen_compute(record) : NULL;
    } else if (fields_has(fields, "a_type") && !fields_has(fields, "d_type r precision")) {
        return error_set(error, STATUS_BAD_INPUT, "the record is cut short: no --d_type");
    }
    if (strcasestr(function, "gemm_batched") != NULL) {
        gemm_pack_pointer_batch(&gemm);
    } else if (strcasestr(function, "batched") == NULL && gemm.batch != 1) {
        record_note(record, "batch_count has no effect on a function that is not batched");
        gemm.batch = 1;
    }
    if (fields_int(fields, "math_mode", 0) == MATH_MODE_XF32 && gemm.types[MATRIX_A] == DTYPE_F32) {
        gemm.compute = "tf32";
    }
    /* A solution index here is rocBLAS's, and means nothing to hipBLASLt. */
    fields_ignore(fields, "api algo solution_index flags atomics_mode atomics_allowed "
                          "atomics_not_allowed flush_memory_size flush_batch_count log_datatype");
    TRY(record_check_fields(record, fields, error));
    return gemm_record_add(&gemm, error);
}

/* The library logs a command's flags in one order, and always ends with some of these. Returns the
 * one that such a command has lost, or NULL. */
static const char *find_lost_flag(LogFields *fields) {
    const LogField *items = fields->items.items;
    size_t count = fields->items.count;
    size_t at = count > 1 && strcmp(items[1].name, "r") == 0 ? 2 : 1;
    if (count <= at || strcmp(items[0].name, "f") != 0 ||
        !word_is_among(items[0].text, gemm_functions) ||
        strcmp(items[at].name, "transposeA") != 0) {
        return NULL;
    }
    if (count < at + 6 || strcmp(items[at + 5].name, "alpha") != 0) {
        return fields_has(fields, "k K sizek") ? NULL : "k";
    }
    if (!fields_has(fields, "lda")) {
        return NULL;
    }
    if (!fields_has(fields, "ldc")) {
        return "ldc";
    }
    if (strstr(items[0].text, "batched") != NULL && !fields_has(fields, "batch_count batch")) {
        return "batch_count";
    }
    bool is_extended = strstr(items[0].text, "_ex") != NULL && fields_has(fields, "a_type");
    return is_extended && !fields_has(fields, "compute_type") ? "compute_type" : NULL;
}

static Status read_bench(LogRecord *record, char *text, Error *error) {
    LogFields fields;
    TRY(blas_read_command(record, text, &fields, error));
    const char *lost = find_lost_flag(&fields);
    if (lost != NULL) {
        return error_set(error, STATUS_BAD_INPUT, "the record is cut short: no '%s'", lost);
    }
    return read_fields(record, &fields, COMMAND_LD, error);
}

static Status read_profile(LogRecord *record, char *text, Error *error) {
    LogFields fields = fields_from_mapping(record->arena, text);
    return read_fields(record, &fields, 0, error);
}

static char *find_bench(char *line) {
    return find_command(line, "rocblas-bench");
}

static char *find_profile(char *line) {
    return find_mapping(line, "rocblas_function");
}

const InputFormat format_rocblas_bench = {.find = find_bench, .read = read_bench};
const InputFormat format_rocblas_profile = {.find = find_profile, .read = read_profile};
