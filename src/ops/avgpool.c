/* AveragePool as ONNX defines it, over 1 to 3 axes of a channels-first tensor. */
#include "ops/avgpool_checks.h"
#include "util/size.h"

#include <math.h>
#include <string.h>

enum { LEADING_DIMS = 2, MAX_AXES = 3 };

static const char *const auto_pads[] = {"NOTSET", "VALID", "SAME_UPPER", "SAME_LOWER", NULL};

static const Param params[] = {
    {"shape", PARAM_SIZES, REQUIRED, NULL, NULL,
     "the sizes of x: batch, channels, then 1 to 3 axes"},
    {"dtype", PARAM_DTYPE, REQUIRED, NULL, NULL, "f32, f16 or bf16"},
    {"kernel_shape", PARAM_SIZES, REQUIRED, NULL, NULL, "the window's taps on each axis"},
    {"strides", PARAM_SIZES, OPTIONAL, NULL, NULL, "the step between windows on each axis (1)"},
    {"pads", PARAM_COUNTS, OPTIONAL, NULL, NULL,
     "the padding before each axis, then after each (0)"},
    {"dilations", PARAM_SIZES, OPTIONAL, NULL, NULL, "the step between taps on each axis (1)"},
    {"auto_pad", PARAM_CHOICE, OPTIONAL, "NOTSET", auto_pads, "a rule that sets pads"},
    {"ceil_mode", PARAM_FLAG, OPTIONAL, "0", NULL, "keep a last window that overhangs the padding"},
    {"count_include_pad", PARAM_FLAG, OPTIONAL, "0", NULL, "count padding in the divisor"},
};

enum {
    AXIS_INPUT,
    AXIS_OUTPUT,
    AXIS_WINDOW,
    AXIS_STRIDE,
    AXIS_DILATION,
    AXIS_BEFORE,
    AXIS_AFTER,
    AXIS_FIELD_COUNT,
};

typedef struct {
    int64_t of[AXIS_FIELD_COUNT];
} PoolAxis;

/* What expressions call the fields: each is a list for depth, height and width. */
static const char *const field_names[AXIS_FIELD_COUNT] = {
    "input", "output", "window", "stride", "dilation", "before", "after",
};

/* Values stay under 2^31, so that no product of two overflows. */
static Status check_attribute(const Case *c, const char *name, size_t count, Error *error) {
    Value value = case_list(c, name);
    if (value.list.count != count) {
        return error_at(error, case_loc(c, name), "%s has %zu values, but this shape needs %zu",
                        name, value.list.count, count);
    }
    for (size_t i = 0; i < count; i++) {
        if (value.list.items[i] > INT32_MAX) {
            return error_at(error, case_loc(c, name), "%s has %lld; the most is %d", name,
                            (long long)value.list.items[i], INT32_MAX);
        }
    }
    return STATUS_OK;
}

static int64_t axis_span(const PoolAxis *axis) {
    return (axis->of[AXIS_WINDOW] - 1) * axis->of[AXIS_DILATION] + 1;
}

/* The pads that `auto_pad` asks for, or zeros. */
static Value automatic_pads(Arena *arena, const char *rule, const PoolAxis *axes, size_t count) {
    int64_t *pads = ARENA_NEW(arena, int64_t, 2 * count);
    bool upper = strcmp(rule, "SAME_UPPER") == 0;
    for (size_t i = 0; i < count && (upper || strcmp(rule, "SAME_LOWER") == 0); i++) {
        int64_t from_last_start = (axes[i].of[AXIS_INPUT] - 1) % axes[i].of[AXIS_STRIDE] + 1;
        int64_t total = axis_span(&axes[i]) - from_last_start;
        total = total > 0 ? total : 0;
        pads[i] = upper ? total / 2 : total - total / 2;
        pads[count + i] = total - pads[i];
    }
    return value_list(pads, 2 * count);
}

static Status resolve_pads(Case *c, const PoolAxis *axes, size_t count, Error *error) {
    const char *rule = case_text(c, "auto_pad");
    Value automatic = automatic_pads(c->arena, rule, axes, count);
    case_default(c, "pads", automatic);
    TRY(check_attribute(c, "pads", 2 * count, error));
    if (strcmp(rule, "NOTSET") != 0) {
        /* Exporters write zeros beside auto_pad. */
        Value given = case_list(c, "pads");
        if (!value_equal(given, automatic) &&
            !value_equal(given, value_repeated(c->arena, 0, 2 * count))) {
            return error_at(error, case_loc(c, "pads"),
                            "pads contradicts auto_pad %s; give only one of them", rule);
        }
        case_set(c, "pads", automatic);
    }
    return STATUS_OK;
}

static Status count_windows(const Case *c, PoolAxis *axis, size_t index, Error *error) {
    /* ONNX's formulas for auto_pad give the same size with either rounding. */
    bool round_up = case_int(c, "ceil_mode") && case_is(c, "auto_pad", "NOTSET");
    int64_t stride = axis->of[AXIS_STRIDE];
    int64_t input_end = axis->of[AXIS_BEFORE] + axis->of[AXIS_INPUT];
    int64_t padded = input_end + axis->of[AXIS_AFTER];
    int64_t slack = padded - axis_span(axis) + (round_up ? stride - 1 : 0);
    if (slack < 0) {
        return error_at(error, case_loc(c, "kernel_shape"),
                        "the window spans %lld on axis %zu, but the padded input only %lld",
                        (long long)axis_span(axis), index, (long long)padded);
    }
    int64_t last = slack / stride;
    bool starts_past_input = round_up && last * stride >= input_end;
    axis->of[AXIS_OUTPUT] = starts_past_input ? last : last + 1;
    return STATUS_OK;
}

static Status read_axes(Case *c, PoolAxis *axes, size_t count, Error *error) {
    case_default(c, "strides", value_repeated(c->arena, 1, count));
    case_default(c, "dilations", value_repeated(c->arena, 1, count));
    TRY(check_attribute(c, "kernel_shape", count, error));
    TRY(check_attribute(c, "strides", count, error));
    TRY(check_attribute(c, "dilations", count, error));
    for (size_t i = 0; i < count; i++) {
        axes[i].of[AXIS_INPUT] = case_item(c, "shape", LEADING_DIMS + i);
        axes[i].of[AXIS_WINDOW] = case_item(c, "kernel_shape", i);
        axes[i].of[AXIS_STRIDE] = case_item(c, "strides", i);
        axes[i].of[AXIS_DILATION] = case_item(c, "dilations", i);
    }
    TRY(resolve_pads(c, axes, count, error));
    for (size_t i = 0; i < count; i++) {
        axes[i].of[AXIS_BEFORE] = case_item(c, "pads", i);
        axes[i].of[AXIS_AFTER] = case_item(c, "pads", count + i);
        TRY(count_windows(c, &axes[i], i, error));
    }
    return STATUS_OK;
}

static PoolAxis unpooled_axis(int64_t size) {
    return (PoolAxis){{[AXIS_INPUT] = size,
                       [AXIS_OUTPUT] = size,
                       [AXIS_WINDOW] = 1,
                       [AXIS_STRIDE] = 1,
                       [AXIS_DILATION] = 1}};
}

static bool is_unpooled(const PoolAxis *axis) {
    return axis->of[AXIS_WINDOW] == 1 && axis->of[AXIS_STRIDE] == 1 &&
           axis->of[AXIS_OUTPUT] == axis->of[AXIS_INPUT];
}

/* Kernels see every case as planes of depth x height x width. Leading axes that are not pooled
 * count as planes, and with only the width pooled the planes become rows, so that tiles are 2-D. */
static void derive_geometry(Case *c, int64_t planes, const PoolAxis *axes, size_t count) {
    for (; count > 1 && is_unpooled(axes); axes++, count--) {
        planes *= axes->of[AXIS_INPUT];
    }
    PoolAxis full[MAX_AXES] = {unpooled_axis(1), unpooled_axis(planes)};
    memcpy(&full[MAX_AXES - count], axes, count * sizeof *axes);
    case_derive(c, "planes", value_int(count == 1 ? 1 : planes));
    for (size_t field = 0; field < AXIS_FIELD_COUNT; field++) {
        int64_t *items = ARENA_NEW(c->arena, int64_t, MAX_AXES);
        for (size_t i = 0; i < MAX_AXES; i++) {
            items[i] = full[i].of[field];
        }
        case_derive(c, field_names[field], value_list(items, MAX_AXES));
    }
    bool is_global = true;
    for (size_t i = 0; i < count; i++) {
        const int64_t *of = axes[i].of;
        is_global = is_global && of[AXIS_WINDOW] == of[AXIS_INPUT] && of[AXIS_OUTPUT] == 1 &&
                    axis_span(&axes[i]) == of[AXIS_INPUT] && of[AXIS_BEFORE] == 0;
    }
    case_derive(c, "is_global", value_int(is_global));
}

static Status add_tensors(Case *c, const int64_t *output_shape, double taps, Error *error) {
    Value shape = case_list(c, "shape");
    Dtype type = case_dtype(c, "dtype");
    TRY(case_add_tensor(c, "x", type, TENSOR_INPUT, shape.list.items, shape.list.count, error));
    TRY(case_add_tensor(c, "y", type, TENSOR_OUTPUT, output_shape, shape.list.count, error));
    const Tensor *x = &c->tensors.items[0];
    const Tensor *y = &c->tensors.items[1];
    avgpool_plan_checks(c);
    case_derive(c, "elements", value_int(x->elements));
    case_derive(c, "outputs", value_int(y->elements));
    /* Strides wider than the window skip part of x. */
    double read = fmin((double)x->elements, (double)y->elements * taps);
    c->bytes = (read + (double)y->elements) * (double)dtype_bits(type) / 8;
    return STATUS_OK;
}

static Status check_shape(const Case *c, Value shape, Error *error) {
    SourceLoc loc = case_loc(c, "shape");
    if (shape.list.count <= LEADING_DIMS || shape.list.count > LEADING_DIMS + MAX_AXES) {
        return error_at(error, loc, "shape has %zu sizes; give batch, channels and 1 to %d axes",
                        shape.list.count, MAX_AXES);
    }
    int64_t elements = 0;
    if (!size_product(shape.list.items, shape.list.count, &elements) || elements > INT64_MAX / 2) {
        return error_at(error, loc, "the size of shape overflows 64 bits");
    }
    return STATUS_OK;
}

/* The additions for one plane, by the cheaper of two methods: summing each window whole, or summing
 * along one axis at a time, which lets overlapping windows share their partial sums. */
static double count_additions(const PoolAxis *axes, size_t count) {
    double whole = 1;
    double separable = 0;
    double outputs = 1; /* over the axes so far */
    for (size_t i = 0; i < count; i++) {
        double taps = (double)axes[i].of[AXIS_OUTPUT] * (double)axes[i].of[AXIS_WINDOW];
        whole *= taps;
        separable = separable * (double)axes[i].of[AXIS_INPUT] + outputs * taps;
        outputs *= (double)axes[i].of[AXIS_OUTPUT];
    }
    return fmin(whole, separable);
}

static Status resolve(Case *c, Error *error) {
    Value shape = case_list(c, "shape");
    TRY(check_shape(c, shape, error));
    size_t count = shape.list.count - LEADING_DIMS;
    PoolAxis axes[MAX_AXES] = {0};
    TRY(read_axes(c, axes, count, error));

    int64_t planes = shape.list.items[0] * shape.list.items[1];
    int64_t *output_shape =
        arena_copy(c->arena, shape.list.items, shape.list.count, sizeof(int64_t));
    int64_t taps = 0;
    if (!size_product(case_list(c, "kernel_shape").list.items, count, &taps)) {
        return error_at(error, case_loc(c, "kernel_shape"),
                        "the size of kernel_shape overflows 64 bits");
    }
    c->flops = (double)planes * count_additions(axes, count);
    for (size_t i = 0; i < count; i++) {
        output_shape[LEADING_DIMS + i] = axes[i].of[AXIS_OUTPUT];
    }
    case_derive(c, "output_shape", value_list(output_shape, shape.list.count));
    case_derive(c, "taps", value_int(taps));
    derive_geometry(c, planes, axes, count);

    TRY(case_use_f32_math(c, error));
    return add_tensors(c, output_shape, (double)taps, error);
}

const Op op_avgpool = {
    .name = "avgpool",
    .help = "ONNX's AveragePool in 1, 2 or 3 dimensions",
    .params = params,
    .param_count = COUNT_OF(params),
    .resolve = resolve,
    .plan_hard_check = avgpool_plan_hard_check,
};
