/* Grouped convolution over 1 to 3 dimensions, with what ckProfiler's grouped_conv_fwd takes. */
#include "ops/exact_check.h"
#include "ops/gemm_checks.h"
#include "util/suggest.h"

#include <math.h>
#include <string.h>

enum { MAX_DIMS = 3 };

static const char *const layouts[] = {"nhwgc", "gnhwc", "ngchw", NULL};
static const char *const directions[] = {"fwd", "bwd", "wrw", NULL};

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
    {"layout", PARAM_CHOICE, OPTIONAL, "nhwgc", layouts, "order of x and y; w is always GKYXC"},
    {"dtype", PARAM_DTYPE, OPTIONAL, NULL, NULL, "type of all three tensors (x_type, else f32)"},
    {"x_type", PARAM_DTYPE, OPTIONAL, NULL, NULL, "type of the input (dtype)"},
    {"w_type", PARAM_DTYPE, OPTIONAL, NULL, NULL, "type of the weights (dtype)"},
    {"y_type", PARAM_DTYPE, OPTIONAL, NULL, NULL, "type of the output (dtype)"},
    {"direction", PARAM_CHOICE, OPTIONAL, "fwd", directions, "only fwd can be run"},
};

static const Shorthand shorthands[] = {{"dtype", "x_type"}, {"dtype", "w_type"},
                                       {"dtype", "y_type"}, {"pad", "pad_begin"},
                                       {"pad", "pad_end"},  {0}};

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
    static const char *const lists[] = {"input", "filter",    "stride", "dilation",
                                        "pad",   "pad_begin", "pad_end"};
    size_t dims = case_list(c, "input").list.count;
    if (dims < 1 || dims > MAX_DIMS) {
        return error_at(error, case_loc(c, "input"), "input has %zu values, not 1 to %d", dims,
                        MAX_DIMS);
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
    c->dtype = c->math_type = x.text;
    case_derive(c, "sum_type",
                value_text(dtype_is_integer(case_dtype(c, "x_type")) ? "i32" : "f32"));
}

static Status derive_output(Case *c, Value *output, Error *error) {
    Value input = case_list(c, "input");
    int64_t *sizes = ARENA_NEW(c->arena, int64_t, input.list.count);
    for (size_t i = 0; i < input.list.count; i++) {
        int64_t padded =
            input.list.items[i] + case_item(c, "pad_begin", i) + case_item(c, "pad_end", i);
        int64_t window = (case_item(c, "filter", i) - 1) * case_item(c, "dilation", i) + 1;
        if (window > padded) {
            return error_at(error, case_loc(c, "filter"),
                            "the filter spans %lld elements, but the padded input has %lld",
                            (long long)window, (long long)padded);
        }
        sizes[i] = (padded - window) / case_item(c, "stride", i) + 1;
    }
    *output = value_list(sizes, input.list.count);
    case_derive(c, "output", *output);
    return STATUS_OK;
}

/* Kernels see every case as three-dimensional: depth, height and width. */
static void derive_3d(Case *c, const char *name, Value list, int64_t absent) {
    int64_t *items =
        arena_copy(c->arena, (int64_t[]){absent, absent, absent}, MAX_DIMS, sizeof *items);
    memcpy(items + MAX_DIMS - list.list.count, list.list.items, list.list.count * sizeof *items);
    case_derive(c, arena_printf(c->arena, "%s_3d", name), value_list(items, MAX_DIMS));
}

static Status derive_groups(Case *c, Error *error) {
    static const char *const totals[] = {"c", "k"};
    static const char *const shares[] = {"group_c", "group_k"};
    int64_t groups = case_int(c, "g");
    for (size_t i = 0; i < COUNT_OF(totals); i++) {
        int64_t total = case_int(c, totals[i]);
        if (total % groups != 0) {
            return error_at(error, case_loc(c, totals[i]),
                            "%s is %lld, which is not a multiple of g = %lld: it counts the "
                            "channels of all groups",
                            totals[i], (long long)total, (long long)groups);
        }
        case_derive(c, shares[i], value_int(total / groups));
    }
    return STATUS_OK;
}

static Status check_runnable(const Case *c, Error *error) {
    Dtype x = case_dtype(c, "x_type");
    Dtype w = case_dtype(c, "w_type");
    Dtype y = case_dtype(c, "y_type");
    const char *direction = case_text(c, "direction");
    if (strcmp(direction, "fwd") != 0) {
        return error_set(error, STATUS_UNSUPPORTED, "backward convolution (%s) has no kernel",
                         direction);
    }
    bool inputs_fit =
        dtype_is_runnable(x) && x != DTYPE_F64 && x != DTYPE_I32 && product_sum_can_multiply(x, w);
    bool output_fits =
        dtype_is_runnable(y) && y != DTYPE_F64 && (dtype_is_integer(x) || !dtype_is_integer(y));
    if (!inputs_fit || !output_fits) {
        return error_set(error, STATUS_UNSUPPORTED, "no kernel convolves %s with %s to give %s",
                         dtype_name(x), dtype_name(w), dtype_name(y));
    }
    return STATUS_OK;
}

static double volume(Value list) {
    double product = 1;
    for (size_t i = 0; i < list.list.count; i++) {
        product *= (double)list.list.items[i];
    }
    return product;
}

/* As in ckProfiler, each tensor counts once and whole, even where a stride passes over some. */
static Status add_tensor(Case *c, const char *name, TensorRole role, int64_t outer,
                         int64_t channels, Value extent, Error *error) {
    int64_t shape[2 + MAX_DIMS] = {outer, channels};
    memcpy(shape + 2, extent.list.items, extent.list.count * sizeof *shape);
    Dtype type = case_dtype(c, arena_printf(c->arena, "%s_type", name));
    TRY(case_add_tensor(c, name, type, role, shape, 2 + extent.list.count, error));
    const Tensor *tensor = &c->tensors.items[c->tensors.count - 1];
    c->bytes += (double)tensor_bytes(tensor);
    case_derive(c, arena_printf(c->arena, "%s_elements", name), value_int(tensor->elements));
    return STATUS_OK;
}

/* The elements from one image, group, channel of a group, and pixel of x or y to the next. The
 * tensor has been sized, so nothing here overflows. */
static void derive_steps(Case *c, const char *name, int64_t channels, int64_t elements) {
    int64_t n = case_int(c, "n");
    int64_t groups = case_int(c, "g");
    int64_t share = channels / groups;
    int64_t pixels = elements / n / channels;
    const int64_t steps[][4] = {{pixels * channels, share, 1, channels},
                                {pixels * share, n * pixels * share, 1, share},
                                {pixels * channels, pixels * share, pixels, 1}};
    size_t layout = word_position(case_text(c, "layout"), layouts, COUNT_OF(steps));
    case_derive(c, name, value_list(arena_copy(c->arena, steps[layout], 4, sizeof **steps), 4));
}

/* The case as a matrix product: `pixels` by `sum_length` by `group_k`, for each group. */
static void derive_product(Case *c, const Tensor *w, const Tensor *y) {
    int64_t sum_length = w->elements / case_int(c, "k");
    int64_t taps = sum_length / (case_int(c, "c") / case_int(c, "g"));
    int64_t widest = 0;
    bool pointwise = taps == 1;
    for (size_t i = 0; i < case_list(c, "input").list.count; i++) {
        int64_t padding = case_item(c, "pad_begin", i) + case_item(c, "pad_end", i);
        int64_t padded = case_item(c, "input", i) + padding;
        widest = padded > widest ? padded : widest;
        pointwise = pointwise && padding == 0 && case_item(c, "stride", i) == 1;
    }
    bool channels_last =
        case_is(c, "layout", "nhwgc") || (case_is(c, "layout", "gnhwc") && case_int(c, "g") == 1);
    case_derive(c, "pixels", value_int(y->elements / case_int(c, "k")));
    case_derive(c, "sum_length", value_int(sum_length));
    case_derive(c, "taps", value_int(taps));
    case_derive(c, "widest", value_int(widest));
    case_derive(c, "pointwise", value_int(pointwise));
    case_derive(c, "channels_last", value_int(channels_last));
}

static Status resolve(Case *c, Error *error) {
    Value output = {0};
    settle_types(c);
    TRY(settle_lists(c, error));
    TRY(derive_groups(c, error));
    TRY(derive_output(c, &output, error));
    Value input = case_list(c, "input");
    Value filter = case_list(c, "filter");
    derive_3d(c, "input", input, 1);
    derive_3d(c, "filter", filter, 1);
    derive_3d(c, "output", output, 1);
    derive_3d(c, "stride", case_list(c, "stride"), 1);
    derive_3d(c, "dilation", case_list(c, "dilation"), 1);
    derive_3d(c, "pad_begin", case_list(c, "pad_begin"), 0);
    derive_3d(c, "pad_end", case_list(c, "pad_end"), 0);

    int64_t n = case_int(c, "n");
    int64_t k = case_int(c, "k");
    int64_t group_c = case_int(c, "c") / case_int(c, "g");
    double sum_length = (double)group_c * volume(filter); /* taps on the padding count */
    c->flops = 2 * (double)n * (double)k * volume(output) * sum_length;
    TRY(check_runnable(c, error));

    TRY(add_tensor(c, "x", TENSOR_INPUT, n, case_int(c, "c"), input, error));
    double share_read = 1; /* of x: what lies under some tap, at most */
    for (size_t i = 0; i < input.list.count; i++) {
        double reached = (double)output.list.items[i] * (double)filter.list.items[i];
        share_read *= fmin(1, reached / (double)input.list.items[i]);
    }
    c->skipped_bytes = (1 - share_read) * c->bytes;
    TRY(add_tensor(c, "w", TENSOR_INPUT, k, group_c, filter, error));
    TRY(add_tensor(c, "y", TENSOR_OUTPUT, n, k, output, error));
    Tensor *tensors = c->tensors.items;
    derive_steps(c, "x_steps", case_int(c, "c"), tensors[0].elements);
    derive_steps(c, "y_steps", k, tensors[2].elements);
    derive_product(c, &tensors[1], &tensors[2]);
    case_derive(c, "reference_type", value_text(dtype_name(tensors[2].reference_type)));
    product_sum_plan_checks(&(ProductSum){.c = c,
                                          .a = &tensors[0],
                                          .b = &tensors[1],
                                          .out = &tensors[2],
                                          .length = sum_length,
                                          .gain = 1});
    tensors[0].row_length = tensors[0].elements / n;
    tensors[1].row_length = tensors[1].elements / k;
    return STATUS_OK;
}

static CheckCount plan_hard_check(Arena *arena, const Case *c, const Arch *arch, Tensor *tensors) {
    enum { IMAGE, GROUP, CHANNEL };
    const int64_t *x = bindings_find(&c->derived, "x_steps")->list.items;
    const int64_t *y = bindings_find(&c->derived, "y_steps")->list.items;
    int64_t n = case_int(c, "n");
    int64_t groups = case_int(c, "g");
    int64_t group_c = case_int(c, "c") / groups;
    int64_t group_k = case_int(c, "k") / groups;
    int64_t length = tensors[1].elements / case_int(c, "k");
    Coordinate group_in_w = {0, length * group_k, groups};
    Factor filters = {.tensor = &tensors[1],
                      .lines = group_k,
                      .line = {0, length, group_k},
                      .line_in_output = {0, y[CHANNEL], group_k},
                      .channel = {0, 1, group_c},
                      .tap = {0, group_c, length / group_c}};
    Factor images = {.tensor = &tensors[0],
                     .lines = n,
                     .line = {0, x[IMAGE], n},
                     .line_in_output = {0, y[IMAGE], n},
                     .channel = {0, x[CHANNEL], group_c}};
    if (groups > group_k) {
        filters.lines = groups;
        filters.line = group_in_w;
        filters.line_in_output = (Coordinate){0, y[GROUP], groups};
    }
    filters.balanced = groups > group_c ? group_in_w : filters.channel;
    images.balanced = groups > group_c ? (Coordinate){0, x[GROUP], groups} : images.channel;
    ExactCheck check = {.varied = filters,
                        .other = images,
                        .out = &tensors[2],
                        .arch = arch,
                        .channels = group_c,
                        .length = (double)length,
                        .gain = 1,
                        /* Winograd's transforms round, and in f32 they are accurate enough. */
                        .is_exact = tensors[0].type != DTYPE_F32};
    return (CheckCount){1 + (size_t)exact_check_plan(arena, &check, c->flops), 2};
}

const Op op_conv = {
    .name = "conv",
    .help = "y = the grouped convolution of x with w, in 1 to 3 dimensions",
    .params = params,
    .param_count = COUNT_OF(params),
    .shorthands = shorthands,
    .resolve = resolve,
    .plan_hard_check = plan_hard_check,
};
