/* hipblaslt-bench commands, as HIPBLASLT_LOG_MASK=32 logs them from ROCm 6.1 on or as people write
 * them, and the profiles of HIPBLASLT_LOG_MASK=64 and 128. */
#include "import/blas_fields.h"
#include "import/formats/table.h"
#include "util/size.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

static const char settings_of_the_benchmark[] =
    "api_method lde stride_e scale_type aux_type splitk wgm requested_solution print_kernel_info "
    "print_solution_found use_gpu_timer use_user_args skip_slow_solution_ratio kernel_name "
    "solution_name solution_Name activation_arg1 activation_arg2 bias_stride HMM function_filter "
    "requested_solution_num ulp adaptive dump_matrix sm_count_target";

static const char activations[] = "none relu gelu swish clamp";

/* ROCm 6.1 and 6.2 have a bare switch, 6.3 a letter, and later releases a number. PyTorch's
 * signatures have the scale's type. The numbers are those of hipblaslt_scaling_format, which differ
 * from the API's scale modes. Up to ROCm 7.2, 3 is any block, and two more flags give its sides. */
static const char *read_scale(LogFields *fields, const char *name) {
    static const Spellings scales[] = {{"1 s true Scalar f32_r", "scalar"},
                                       {"2 v Vector", "vector"},
                                       {"0 false None", NULL},
                                       {"3 Block Block_32_UE8M0", "mx"},
                                       {"4 Block_16_UE8M0", "block16_e8m0"},
                                       {"5 Block_32_UE4M3", "block32_e4m3"},
                                       {"6 Block_16_UE4M3", "block16_e4m3"},
                                       {"7 Block_32_UE5M3", "block32_e5m3"},
                                       {"8 Block_16_UE5M3", "block16_e5m3"},
                                       {"1001 Block_32_UE8M0_32_8_EXT", "mx_swizzled"},
                                       {NULL, "block"}};
    const int64_t mx_block = 32;
    const char *text = fields_text(fields, name, "0");
    const char *scale = text[0] == '\0' ? "scalar" : word_meaning(text, scales);
    bool is_a = strcmp(name, "scaleA") == 0;
    int64_t along_k =
        fields_int(fields, is_a ? "scaleABlockRowSize" : "scaleBBlockColSize", mx_block);
    int64_t across = fields_int(fields, is_a ? "scaleABlockColSize" : "scaleBBlockRowSize", 1);
    bool is_usual = (along_k == mx_block && across == 1) || (along_k == 1 && across == mx_block);
    return scale != NULL && strcmp(scale, "mx") == 0 && !is_usual ? "block" : scale;
}

/* PyTorch's signatures have no switch for the bias, and give its type only where there is one. */
static bool is_pytorch_bias(LogFields *fields) {
    return !fields_has(fields, "bias_vector") && fields_has(fields, "bias_type") &&
           (fields_has(fields, "activation") ||
            strcasecmp(fields_text(fields, "scaleA", ""), "f32_r") == 0);
}

static void read_epilogue(GemmRecord *gemm, LogFields *fields) {
    static const Spellings switches[] = {
        {"grouped_gemm", "grouped"},
        {"scaleC", "scale_c"},
        {"scaleD", "scale_d"},
        {"scaleE", "scale_e"},
        {"scaleAlpha_vector", "alpha_vector"},
        {"amaxD", "amax"},
        {"amaxScaleA", "amax"},
        {"amaxScaleB", "amax"},
        {"gradient", "gradient"},
        {"use_e", "aux"},
        {"swizzleA swizzle_a", "swizzle_a"},
        {"swizzleB swizzle_b", "swizzle_b"},
    };
    for (size_t i = 0; i < COUNT_OF(switches); i++) {
        gemm_record_switch(gemm, switches[i].meaning, fields_switch(fields, switches[i].words));
    }
    gemm->scales[0] = read_scale(fields, "scaleA");
    gemm->scales[1] = read_scale(fields, "scaleB");

    /* The bias's type and source are logged whether there is a bias or not. */
    gemm->bias = fields_switch(fields, "bias_vector") || is_pytorch_bias(fields);
    const char *source = fields_text(fields, "bias_source", "d");
    if (gemm->bias && word_is_among(source, "a A b B")) {
        bindings_set(gemm->record->arena, &gemm->features, "bias_source", value_text(source));
    }
    if (fields_has(fields, "bias_type") && gemm->bias) {
        Dtype type = blas_type(gemm->record, fields, "bias_type", DTYPE_COUNT);
        gemm->bias_type = type == DTYPE_COUNT ? NULL : dtype_name(type);
    }
    const char *activation = fields_text(fields, "activation_type activation", "none");
    bool is_known = word_is_among(activation, activations);
    gemm->activation = is_known ? activation : "other";
    gemm->record->has_stray_words |= !is_known;
    if (!is_known && strstr(activations, activation) != NULL) {
        fields_fail(fields, "the record is cut short: the activation is '%s'", activation);
    }
}

static void read_input_conversions(GemmRecord *gemm, LogFields *fields) {
    static const char *const names[] = {"compute_input_typeA", "compute_input_typeB"};
    static const char *const features[] = {"a_compute_type", "b_compute_type"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Dtype type = blas_type(gemm->record, fields, names[i], gemm->types[i]);
        if (type != gemm->types[i]) {
            bindings_set(gemm->record->arena, &gemm->features, features[i],
                         value_text(dtype_name(type)));
        }
    }
}

static const char *read_solution(LogFields *fields) {
    int64_t index = fields_int(fields, "solution_index", -1);
    bool by_index = word_is_among(fields_text(fields, "algo_method", "index"), "index 2");
    return by_index && index != -1 ? arena_printf(fields->arena, "%" PRId64, index) : NULL;
}

/* As in the program, a list that is too short gives its last value to every member. */
static int64_t member_value(Value values, size_t member, size_t members, int64_t fallback) {
    size_t count = values.list.count;
    size_t index = count < members ? count - 1 : member;
    return count == 0 ? fallback : values.list.items[index];
}

/* Sizes and layouts repeat, once for each member. Empty members are common, and are left out. */
static Status add_members(LogRecord *record, const GemmRecord *shared, LogFields *fields,
                          Error *error) {
    Value sizes[COUNT_OF(blas_size_names)];
    size_t members = 1;
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        sizes[i] = fields_ints(fields, blas_size_names[i]);
        members = size_max(members, sizes[i].list.count);
    }
    Value lds[MATRIX_COUNT];
    Value strides[MATRIX_COUNT];
    for (size_t i = 0; i < MATRIX_COUNT; i++) {
        lds[i] = fields_ints(fields, blas_ld_names[i]);
        strides[i] = fields_ints(fields, blas_stride_names[i]);
    }
    TRY(record_check_fields(record, fields, error));
    Status status = STATUS_OK;
    for (size_t member = 0; member < members; member++) {
        GemmRecord gemm = *shared;
        gemm.m = member_value(sizes[0], member, members, shared->m);
        gemm.n = member_value(sizes[1], member, members, shared->n);
        gemm.k = member_value(sizes[2], member, members, shared->k);
        for (size_t i = 0; i < MATRIX_COUNT; i++) {
            gemm.ld[i] = member_value(lds[i], member, members, 0);
            gemm.stride[i] = member_value(strides[i], member, members, STRIDE_PACKED);
        }
        status = gemm_record_add(&gemm, error);
    }
    return record->problems.count > 0 ? STATUS_OK : status;
}

static Status read_fields(LogRecord *record, LogFields *fields, Error *error) {
    const char *function = fields_text(fields, "function f", "matmul");
    if (strcasecmp(function, "matmul") != 0) {
        return error_set(error, STATUS_BAD_INPUT, "function %s is not a GEMM", function);
    }
    GemmRecord gemm = blas_read_gemm(record, fields, DTYPE_F16, 0);
    read_epilogue(&gemm, fields);
    read_input_conversions(&gemm, fields);
    gemm.solution_index = read_solution(fields);
    if (fields_int(fields, "batch_mode", 0) != 0) {
        gemm_pack_pointer_batch(&gemm);
    }
    fields_ignore(fields, settings_of_the_benchmark);
    if (bindings_find(&gemm.features, "grouped") != NULL) {
        return add_members(record, &gemm, fields, error);
    }
    TRY(record_check_fields(record, fields, error));
    return gemm_record_add(&gemm, error);
}

/* The library always logs its layouts before its types. Without this check, the last line of a
 * killed program would take the defaults and pass for another problem. */
static bool is_cut_short(LogFields *fields) {
    bool logged = fields_has(fields, "stride_d") && fields_has(fields, "ldd");
    bool starts_as_logged = fields->items.count > 1 &&
                            strcasecmp(fields->items.items[0].name, "api_method") == 0 &&
                            (fields_has(fields, "lda") || !fields_has(fields, "k K sizek"));
    return (starts_as_logged || (logged && fields_has(fields, "stride_e"))) &&
           !fields_has(fields, "compute_type r precision");
}

static Status read_bench(LogRecord *record, char *text, Error *error) {
    LogFields fields;
    TRY(blas_read_command(record, text, &fields, error));
    if (is_cut_short(&fields)) {
        return error_set(error, STATUS_BAD_INPUT, "the record is cut short: no --compute_type");
    }
    return read_fields(record, &fields, error);
}

static Status read_profile(LogRecord *record, char *text, Error *error) {
    LogFields fields = fields_from_mapping(record->arena, text);
    if (fields.fault == NULL && !fields_has(&fields, "M m")) {
        return error_set(error, STATUS_BAD_INPUT, "the mapping names no problem");
    }
    return read_fields(record, &fields, error);
}

static char *find_bench(char *line) {
    return find_command(line, "hipblaslt-bench");
}

static char *find_profile(char *line) {
    return find_mapping(line, "function");
}

const InputFormat format_hipblaslt_bench = {.find = find_bench, .read = read_bench};
const InputFormat format_hipblaslt_profile = {.find = find_profile, .read = read_profile};
