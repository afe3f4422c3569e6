/* Grouped convolution over 1 to 3 dimensions, and its two gradients.
 *
 * A transposed layer is an ordinary one run backwards: its input is that one's dy, and its output
 * that one's dx. So it is described to kernels as the ordinary layer, with x and y exchanged, and
 * fwd and bwd too. */
#include "ops/conv_checks.h"
#include "ops/conv_tensors.h"
#include "ops/gemm_checks.h"
#include "util/suggest.h"

static const char *const directions[] = {"fwd", "bwd", "wrw", NULL};
static const char *const computes[] = {"f32", "tf32", "i32", "xf32", NULL};
static const char *const activations[] = {"none", "relu", "gelu", "swish", NULL};
static const char *const capabilities[] = {"bwd",  "wrw",        "transposed", "tf32",
                                           "bias", "activation", NULL};
static const char *const tensor_names[] = {"x", "w", "y", "dx", "dw", "dy", "bias", NULL};

static const Param params[] = {
    {"n", PARAM_SIZE, REQUIRED, NULL, NULL, "images in the batch"},
    {"g", PARAM_SIZE, OPTIONAL, "1", NULL, "groups"},
    {"c", PARAM_SIZE, REQUIRED, NULL, NULL, "input channels, over all groups"},
    {"k", PARAM_SIZE, REQUIRED, NULL, NULL, "output channels, over all groups"},
    {"input", PARAM_SIZES, REQUIRED, NULL, NULL, "size of an image: 1 to 3 values, the width last"},
    {"filter", PARAM_SIZES, REQUIRED, NULL, NULL, "taps in each dimension; one value serves all"},
    {"stride", PARAM_SIZES, OPTIONAL, NULL, NULL, "step between windows (1)"},
    {"dilation", PARAM_SIZES, OPTIONAL, NULL, NULL, "step between taps (1)"},
    {"pad", PARAM_COUNTS, OPTIONAL, NULL, NULL, "zeros on both sides (pad_begin, else 0)"},
    {"pad_begin", PARAM_COUNTS, OPTIONAL, NULL, NULL, "zeros before each dimension (pad)"},
    {"pad_end", PARAM_COUNTS, OPTIONAL, NULL, NULL, "zeros after each dimension (pad, else 0)"},
    {"layout", PARAM_CHOICE, OPTIONAL, "nhwgc", conv_layouts,
     "order of x and y; w is always GKYXC"},
    {"dtype", PARAM_DTYPE, OPTIONAL, NULL, NULL, "type of all three tensors (x_type, else f32)"},
    {"x_type", PARAM_DTYPE, OPTIONAL, NULL, NULL, "type of the input (dtype)"},
    {"w_type", PARAM_DTYPE, OPTIONAL, NULL, NULL, "type of the weights (dtype)"},
    {"y_type", PARAM_DTYPE, OPTIONAL, NULL, NULL, "type of the output (dtype)"},
    {"direction", PARAM_CHOICE, OPTIONAL, "fwd", directions,
     "fwd writes y, bwd the gradient dx, and wrw the gradient dw"},
    {"transposed", PARAM_FLAG, OPTIONAL, "0", NULL,
     "a transposed layer, which the stride enlarges and the padding crops"},
    {"output_pad", PARAM_COUNTS, OPTIONAL, NULL, NULL,
     "further outputs at the end of a transposed layer (0)"},
    {"compute", PARAM_CHOICE, OPTIONAL, NULL, computes, "arithmetic (i32 for i8, else f32)"},
    {"bias", PARAM_FLAG, OPTIONAL, "0", NULL, "adds a value to each channel of y"},
    {"bias_type", PARAM_DTYPE, OPTIONAL, NULL, NULL,
     "type of the bias (y_type; bf16 for 8-bit floats, f32 for integers)"},
    {"activation", PARAM_CHOICE, OPTIONAL, "none", activations,
     "applied to y last; gelu is the tanh form"},
};

static const Shorthand shorthands[] = {
    {"dtype", "x_type"}, {"dtype", "w_type"},  {"dtype", "y_type"},    {"pad", "pad_begin"},
    {"pad", "pad_end"},  {"dtype", "compute"}, {"dtype", "bias_type"}, {0}};

/* Gives a list one value for each dimension. Values stay under 2^31, so that the arithmetic of one
 * dimension cannot overflow. */
static Status broadcast(Case *c, const char *name, size_t dims, Error *error) {
    if (!case_has(c, name)) {
        return STATUS_OK;
    }
    Value value = case_list(c, name);
    if (value.list.count != 1 && value.list.count != dims) {
        return error_at(error, case_loc(c, name), "%s has %zu values, but input has %zu", name,
                        value.list.count, dims);
    }
    for (size_t i = 0; i < value.list.count; i++) {
        if (value.list.items[i] > INT32_MAX) {
            return error_at(error, case_loc(c, name), "%s must be under 2^31", name);
        }
    }
    if (value.list.count == 1) {
        case_set(c, name, value_repeated(c->arena, value.list.items[0], dims));
    }
    return STATUS_OK;
}

/* `pad` ends as `pad_begin`, so that all the spellings of one problem have one identity. */
static Status settle_lists(Case *c, Error *error) {
    static const char *const lists[] = {"input", "filter",    "stride",  "dilation",
                                        "pad",   "pad_begin", "pad_end", "output_pad"};
    size_t dims = case_list(c, "input").list.count;
    if (dims < 1 || dims > CONV_MOST_DIMS) {
        return error_at(error, case_loc(c, "input"), "input has %zu values, not 1 to %d", dims,
                        CONV_MOST_DIMS);
    }
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        TRY(broadcast(c, lists[i], dims, error));
    }
    Value zeros = value_repeated(c->arena, 0, dims);
    Value both = case_value_or(c, "pad", zeros);
    Value begin = case_value_or(c, "pad_begin", both);
    case_set(c, "pad_end", case_value_or(c, "pad_end", both));
    case_set(c, "pad", begin);
    case_default(c, "pad", zeros);
    case_default(c, "pad_begin", begin);
    case_default(c, "pad_end", begin);
    case_default(c, "output_pad", zeros);
    case_default(c, "stride", value_repeated(c->arena, 1, dims));
    case_default(c, "dilation", value_repeated(c->arena, 1, dims));
    case_derive(c, "dims", value_int((int64_t)dims));
    return STATUS_OK;
}

/* Likewise `dtype` ends as the type of x. */
static void settle_types(Case *c) {
    Value all = case_value_or(c, "dtype", case_value_or(c, "x_type", value_text("f32")));
    Value x = case_value_or(c, "x_type", all);
    case_set(c, "w_type", case_value_or(c, "w_type", all));
    case_set(c, "y_type", case_value_or(c, "y_type", all));
    case_set(c, "dtype", x);
    case_default(c, "dtype", value_text("f32"));
    case_default(c, "x_type", x);
    case_default(c, "w_type", x);
    case_default(c, "y_type", x);
    c->dtype = x.text;
}

static ConvDirection direction_of(const Case *c) {
    return (ConvDirection)word_position(case_text(c, "direction"), directions,
                                        CONV_DIRECTION_COUNT);
}

static Status settle_epilogue(Case *c, Error *error) {
    Dtype y = case_dtype(c, "y_type");
    Dtype usual = dtype_is_integer(y) ? DTYPE_F32 : dtype_bits(y) == 8 ? DTYPE_BF16 : y;
    case_default(c, "bias_type", value_text(dtype_name(usual)));
    bool has_bias = case_int(c, "bias") != 0;
    if (!has_bias) {
        case_set(c, "bias_type", value_text(dtype_name(usual)));
    }
    if (direction_of(c) != CONV_FWD && (has_bias || !case_is(c, "activation", "none"))) {
        const char *name = has_bias ? "bias" : "activation";
        return error_at(error, case_loc(c, name), "%s is only for the direction fwd, not %s", name,
                        case_text(c, "direction"));
    }
    return STATUS_OK;
}

static Status settle_compute(Case *c, const ConvLayer *layer, Error *error) {
    Dtype input = layer->types[conv_operands[layer->direction][0]];
    Value sum_type = value_text(dtype_is_integer(input) ? "i32" : "f32");
    case_default(c, "compute", sum_type);
    if (case_is(c, "compute", "xf32")) {
        case_set(c, "compute", value_text("tf32"));
    }
    bool is_tf32 = case_is(c, "compute", "tf32") && input == DTYPE_F32;
    c->math_type = is_tf32 ? "tf32" : dtype_name(input);
    case_derive(c, "math_type", value_text(c->math_type));
    case_derive(c, "sum_type", sum_type);
    if (!is_tf32 && !case_is(c, "compute", sum_type.text)) {
        return error_at(error, case_loc(c, "compute"), "compute is %s, but the inputs are %s",
                        case_text(c, "compute"), dtype_name(input));
    }
    return STATUS_OK;
}

static int64_t window_of(const Case *c, size_t dim) {
    return (case_item(c, "filter", dim) - 1) * case_item(c, "dilation", dim) + 1;
}

static int64_t padding_of(const Case *c, size_t dim) {
    return case_item(c, "pad_begin", dim) + case_item(c, "pad_end", dim);
}

static Status size_output(const Case *c, size_t dim, int64_t *size, Error *error) {
    int64_t padded = case_item(c, "input", dim) + padding_of(c, dim);
    if (case_item(c, "output_pad", dim) != 0) {
        return error_at(error, case_loc(c, "output_pad"),
                        "output_pad is only for a layer with transposed: true");
    }
    if (window_of(c, dim) > padded) {
        return error_at(error, case_loc(c, "filter"),
                        "the filter spans %lld elements, but the padded input has %lld",
                        (long long)window_of(c, dim), (long long)padded);
    }
    *size = (padded - window_of(c, dim)) / case_item(c, "stride", dim) + 1;
    return STATUS_OK;
}

static Status size_transposed_output(const Case *c, size_t dim, int64_t *size, Error *error) {
    int64_t stride = case_item(c, "stride", dim);
    int64_t more = case_item(c, "output_pad", dim);
    if (more >= stride) {
        return error_at(error, case_loc(c, "output_pad"),
                        "output_pad must be less than the stride; for more outputs, lower pad_end");
    }
    *size =
        (case_item(c, "input", dim) - 1) * stride + more - padding_of(c, dim) + window_of(c, dim);
    if (*size < 1 || *size > INT32_MAX) {
        return error_at(error, case_loc(c, *size < 1 ? "pad" : "stride"),
                        "the output would have a size of %lld, which is not from 1 to 2^31 - 1",
                        (long long)*size);
    }
    return STATUS_OK;
}

/* The derived names of a transposed layer hide the parameters that they differ from. */
static void transpose(Case *c, ConvLayer *layer) {
    static const ConvDirection opposite[] = {CONV_BWD, CONV_FWD, CONV_WRW};
    const Dtype *types = layer->types;
    const ConvLayer own = *layer;
    *layer = (ConvLayer){.direction = opposite[own.direction],
                         .own_direction = own.direction,
                         .c = own.k,
                         .k = own.c,
                         .input = own.output,
                         .output = own.input,
                         .types = {own.types[CONV_Y], own.types[CONV_W], own.types[CONV_X]}};
    case_derive(c, "direction", value_text(directions[layer->direction]));
    case_derive(c, "c", value_int(layer->c));
    case_derive(c, "k", value_int(layer->k));
    case_derive(c, "input", layer->input);
    case_derive(c, "dtype", value_text(dtype_name(types[CONV_X])));
    case_derive(c, "x_type", value_text(dtype_name(types[CONV_X])));
    case_derive(c, "y_type", value_text(dtype_name(types[CONV_Y])));
}

static Status describe_layer(Case *c, ConvLayer *layer, Error *error) {
    bool is_transposed = case_int(c, "transposed") != 0;
    Value input = case_list(c, "input");
    int64_t *sizes = ARENA_NEW(c->arena, int64_t, input.list.count);
    for (size_t i = 0; i < input.list.count; i++) {
        TRY((is_transposed ? size_transposed_output : size_output)(c, i, &sizes[i], error));
    }
    *layer =
        (ConvLayer){direction_of(c),
                    direction_of(c),
                    case_int(c, "c"),
                    case_int(c, "k"),
                    input,
                    value_list(sizes, input.list.count),
                    {case_dtype(c, "x_type"), case_dtype(c, "w_type"), case_dtype(c, "y_type")}};
    if (is_transposed) {
        transpose(c, layer);
    }
    return STATUS_OK;
}

static Status check_groups(const Case *c, Error *error) {
    static const char *const totals[] = {"c", "k"};
    int64_t groups = case_int(c, "g");
    for (size_t i = 0; i < COUNT_OF(totals); i++) {
        int64_t total = case_int(c, totals[i]);
        if (total % groups != 0) {
            return error_at(error, case_loc(c, totals[i]),
                            "%s is %lld, which is not a multiple of g = %lld: it counts the "
                            "channels of all groups",
                            totals[i], (long long)total, (long long)groups);
        }
    }
    return STATUS_OK;
}

static void require_capabilities(Case *c, const ConvLayer *layer) {
    const char *const needs[] = {
        layer->direction != CONV_FWD ? directions[layer->direction] : NULL,
        case_int(c, "transposed") != 0 ? "transposed" : NULL,
        case_is(c, "compute", "tf32") ? "tf32" : NULL,
        case_int(c, "bias") != 0 ? "bias" : NULL,
        case_is(c, "activation", "none") ? NULL : "activation",
    };
    for (size_t i = 0; i < COUNT_OF(needs); i++) {
        if (needs[i] != NULL) {
            case_require(c, needs[i]);
        }
    }
}

static Status check_runnable(const Case *c, const ConvLayer *layer, Error *error) {
    const ConvTensor *operands = conv_operands[layer->direction];
    Dtype first = layer->types[operands[0]];
    Dtype second = layer->types[operands[1]];
    Dtype out = layer->types[operands[2]];
    bool inputs_fit = dtype_is_runnable(first) && first != DTYPE_F64 && first != DTYPE_I32 &&
                      product_sum_can_multiply(first, second);
    bool output_fits = dtype_is_runnable(out) && out != DTYPE_F64 &&
                       (dtype_is_integer(first) || !dtype_is_integer(out));
    if (!inputs_fit || !output_fits) {
        return error_set(error, STATUS_UNSUPPORTED, "no kernel convolves %s with %s to give %s",
                         dtype_name(first), dtype_name(second), dtype_name(out));
    }
    Dtype bias = case_dtype(c, "bias_type");
    return dtype_is_runnable(bias) && bias != DTYPE_F64
               ? STATUS_OK
               : error_set(error, STATUS_UNSUPPORTED, "no kernel adds a bias of %s",
                           dtype_name(bias));
}

static double volume(Value list) {
    double product = 1;
    for (size_t i = 0; i < list.list.count; i++) {
        product *= (double)list.list.items[i];
    }
    return product;
}

static Status resolve(Case *c, Error *error) {
    ConvLayer layer = {0};
    settle_types(c);
    TRY(settle_lists(c, error));
    TRY(settle_epilogue(c, error));
    TRY(check_groups(c, error));
    TRY(describe_layer(c, &layer, error));
    TRY(settle_compute(c, &layer, error));
    conv_derive_geometry(c, &layer);
    require_capabilities(c, &layer);

    /* Taps on the padding count, and so all three directions have the same FLOPs. */
    int64_t group_c = layer.c / case_int(c, "g");
    double sum_length = (double)group_c * volume(case_list(c, "filter"));
    c->flops = 2 * (double)case_int(c, "n") * (double)layer.k * volume(layer.output) * sum_length;
    TRY(check_runnable(c, &layer, error));

    TRY(conv_add_tensors(c, &layer, error));
    conv_plan_checks(c);
    return STATUS_OK;
}

const Op op_conv = {
    .name = "conv",
    .help = "y = the grouped convolution of x with w, in 1 to 3 dimensions; or a gradient",
    .params = params,
    .param_count = COUNT_OF(params),
    .shorthands = shorthands,
    .capabilities = capabilities,
    .tensor_names = tensor_names,
    .resolve = resolve,
    .plan_hard_check = conv_plan_hard_check,
};
