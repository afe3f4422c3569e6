#include "ops/conv_tensors.h"

#include "ops/conv_checks.h"
#include "util/suggest.h"

#include <math.h>
#include <string.h>

const char *const conv_layouts[] = {"nhwgc", "gnhwc", "ngchw", NULL};

const ConvTensor conv_operands[CONV_DIRECTION_COUNT][CONV_TENSOR_COUNT] = {
    [CONV_FWD] = {CONV_X, CONV_W, CONV_Y},
    [CONV_BWD] = {CONV_Y, CONV_W, CONV_X},
    [CONV_WRW] = {CONV_X, CONV_Y, CONV_W},
};

/* The names of those tensors. */
static const char *const operand_names[CONV_DIRECTION_COUNT][CONV_TENSOR_COUNT] = {
    [CONV_FWD] = {"x", "w", "y"},
    [CONV_BWD] = {"dy", "w", "dx"},
    [CONV_WRW] = {"x", "dy", "dw"},
};

/* Kernels see every case as three-dimensional: depth, height and width. */
static void derive_3d(Case *c, const char *name, Value list, int64_t absent) {
    int64_t *items =
        arena_copy(c->arena, (int64_t[]){absent, absent, absent}, CONV_MOST_DIMS, sizeof *items);
    memcpy(items + CONV_MOST_DIMS - list.list.count, list.list.items,
           list.list.count * sizeof *items);
    case_derive(c, arena_printf(c->arena, "%s_3d", name), value_list(items, CONV_MOST_DIMS));
}

void conv_derive_geometry(Case *c, const ConvLayer *layer) {
    case_derive(c, "group_c", value_int(layer->c / case_int(c, "g")));
    case_derive(c, "group_k", value_int(layer->k / case_int(c, "g")));
    case_derive(c, "output", layer->output);
    derive_3d(c, "input", layer->input, 1);
    derive_3d(c, "filter", case_list(c, "filter"), 1);
    derive_3d(c, "output", layer->output, 1);
    derive_3d(c, "stride", case_list(c, "stride"), 1);
    derive_3d(c, "dilation", case_list(c, "dilation"), 1);
    derive_3d(c, "pad_begin", case_list(c, "pad_begin"), 0);
    derive_3d(c, "pad_end", case_list(c, "pad_end"), 0);
}

/* As in ckProfiler, each tensor counts once and whole, even where a stride passes over some. */
static Status add_tensor(Case *c, const ConvLayer *layer, ConvTensor which, const char *name,
                         TensorRole role, Error *error) {
    static const char *const sizes[] = {"x_elements", "w_elements", "y_elements"};
    const Value extents[] = {layer->input, case_list(c, "filter"), layer->output};
    const int64_t channels[] = {layer->c, layer->c / case_int(c, "g"), layer->k};
    Value extent = extents[which];
    int64_t shape[2 + CONV_MOST_DIMS] = {which == CONV_W ? layer->k : case_int(c, "n"),
                                         channels[which]};
    memcpy(shape + 2, extent.list.items, extent.list.count * sizeof *shape);
    TRY(case_add_tensor(c, name, layer->types[which], role, shape, 2 + extent.list.count, error));
    Tensor *tensor = &c->tensors.items[c->tensors.count - 1];
    c->bytes += (double)tensor_bytes(tensor);
    case_derive(c, sizes[which], value_int(tensor->elements));
    if (role == TENSOR_OUTPUT) {
        case_derive(c, "reference_type", value_text(dtype_name(tensor->reference_type)));
        return STATUS_OK;
    }
    tensor->row_length = tensor->elements / shape[0];
    if (which == CONV_X) {
        double share_read = 1; /* what lies under some tap, at most */
        for (size_t i = 0; i < extent.list.count; i++) {
            double reached =
                (double)layer->output.list.items[i] * (double)case_item(c, "filter", i);
            share_read *= fmin(1, reached / (double)extent.list.items[i]);
        }
        c->skipped_bytes = (1 - share_read) * (double)tensor_bytes(tensor);
    }
    return STATUS_OK;
}

/* The two factors, the result, and the bias if there is one. */
static Status add_tensors(Case *c, const ConvLayer *layer, Error *error) {
    /* In a transposed layer's wrw, the ordinary layer's x is its own dy. */
    bool is_swapped = layer->direction == CONV_WRW && case_int(c, "transposed") != 0;
    for (size_t i = 0; i < CONV_TENSOR_COUNT; i++) {
        bool is_result = i == CONV_RESULT;
        const char *name =
            operand_names[layer->own_direction][is_swapped && !is_result ? 1 - i : i];
        TRY(add_tensor(c, layer, conv_operands[layer->direction][i], name,
                       is_result ? TENSOR_OUTPUT : TENSOR_INPUT, error));
        if (case_int(c, "transposed") != 0) {
            VEC_PUSH(c->arena, c->argument_names, operand_names[layer->direction][i]);
        }
    }
    if (case_int(c, "bias") != 0) {
        TRY(case_add_tensor(c, "bias", case_dtype(c, "bias_type"), TENSOR_INPUT,
                            (int64_t[]){case_int(c, "k")}, 1, error));
        c->bytes += (double)tensor_bytes(&c->tensors.items[CONV_BIAS]);
    }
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
    size_t layout = word_position(case_text(c, "layout"), conv_layouts, COUNT_OF(steps));
    case_derive(c, name, value_list(arena_copy(c->arena, steps[layout], 4, sizeof **steps), 4));
}

static int64_t derived_int(const Case *c, const char *name) {
    return bindings_find(&c->derived, name)->integer;
}

/* The forward layer as a matrix product: `pixels` by `sum_length` by `group_k`, for each group. */
static void derive_product(Case *c, const ConvLayer *layer) {
    int64_t sum_length = derived_int(c, "w_elements") / layer->k;
    int64_t taps = sum_length / derived_int(c, "group_c");
    int64_t widest = 0;
    bool pointwise = taps == 1;
    for (size_t i = 0; i < layer->input.list.count; i++) {
        int64_t padding = case_item(c, "pad_begin", i) + case_item(c, "pad_end", i);
        int64_t padded = layer->input.list.items[i] + padding;
        widest = padded > widest ? padded : widest;
        pointwise = pointwise && padding == 0 && case_item(c, "stride", i) == 1;
    }
    bool channels_last =
        case_is(c, "layout", "nhwgc") || (case_is(c, "layout", "gnhwc") && case_int(c, "g") == 1);
    case_derive(c, "pixels", value_int(derived_int(c, "y_elements") / layer->k));
    case_derive(c, "sum_length", value_int(sum_length));
    case_derive(c, "taps", value_int(taps));
    case_derive(c, "widest", value_int(widest));
    case_derive(c, "pointwise", value_int(pointwise));
    case_derive(c, "channels_last", value_int(channels_last));
}

Status conv_add_tensors(Case *c, const ConvLayer *layer, Error *error) {
    TRY(add_tensors(c, layer, error));
    derive_steps(c, "x_steps", layer->c, derived_int(c, "x_elements"));
    derive_steps(c, "y_steps", layer->k, derived_int(c, "y_elements"));
    derive_product(c, layer);
    return STATUS_OK;
}
