#include "import/torch_ops.h"

#include "import/conv_record.h"
#include "import/pool_record.h"
#include "import/torch_gemm.h"
#include "util/limits.h"
#include "util/size.h"

#include <string.h>

static void note_missing_strides(const TorchCall *call) {
    if (call->strides->count == 0) {
        record_note(call->record, "the trace has no strides, which PyTorch records from 2.4 on, so "
                                  "its tensors are read as contiguous");
    }
}

/* PyTorch's rule: the strides grow from the channels, through the axes from the last, to the batch.
 * One channel of one pixel is not channels-last. */
static bool is_channels_last(const TorchTensor *tensor) {
    size_t rank = tensor->strides.list.count;
    const int64_t *strides = tensor->strides.list.items;
    if (rank < 4 || strides[1] == 0) {
        return false;
    }
    int64_t least = 0;
    for (size_t i = 0; i < rank; i++) {
        size_t dim = i == 0 ? 1 : (i == rank - 1 ? 0 : rank - i);
        if (strides[dim] < least || (dim == 0 && least == strides[1]) ||
            !size_mul(strides[dim], tensor->shape.list.items[dim], &least)) {
            return false;
        }
    }
    return true;
}

/* (input, weight, bias, stride, padding, dilation, transposed, output_padding, groups), from
 * `first` on. The libraries do not add the bias: PyTorch has another kernel for that. */
static Status read_layer(TorchCall *call, size_t first, ConvRecord *conv, Error *error) {
    TorchTensor x = torch_tensor(call, first, 3, 2 + CONV_MAX_DIMS);
    TorchTensor w = torch_tensor(call, first + 1, x.shape.list.count, x.shape.list.count);
    *conv =
        (ConvRecord){.n = x.shape.list.items[0],
                     .c = x.shape.list.items[1],
                     .k = w.shape.list.items[0],
                     .dims = x.shape.list.count - 2,
                     .x_type = x.type,
                     .w_type = w.type,
                     .y_type = x.type,
                     .layout = is_channels_last(&x) || is_channels_last(&w) ? "nhwgc" : "ngchw"};
    for (size_t i = 0; i < conv->dims; i++) {
        conv->lists[CONV_INPUT][i] = x.shape.list.items[2 + i];
        conv->lists[CONV_FILTER][i] = w.shape.list.items[2 + i];
    }
    torch_axes(call, first + 3, conv->dims, conv->lists[CONV_STRIDE]);
    torch_axes(call, first + 4, conv->dims, conv->lists[CONV_PAD_BEGIN]);
    torch_axes(call, first + 4, conv->dims, conv->lists[CONV_PAD_END]);
    torch_axes(call, first + 5, conv->dims, conv->lists[CONV_DILATION]);
    conv->is_transposed = torch_int(call, first + 6) != 0;
    conv->g = torch_int(call, first + 8);
    int64_t over_groups = 0;
    bool fits = size_mul(w.shape.list.items[1], conv->g, &over_groups) &&
                conv->c == (conv->is_transposed ? conv->k : over_groups);
    if (!fits) {
        fields_fail(&call->faults, "the shapes of %s do not fit together", call->name);
    }
    if (conv->is_transposed) {
        conv->k = over_groups;
        torch_axes(call, first + 7, conv->dims, conv->output_pad);
    }
    note_missing_strides(call);
    return torch_check(call, error);
}

static Status read_conv(TorchCall *call, Error *error) {
    ConvRecord conv;
    TRY(read_layer(call, 0, &conv, error));
    conv.direction = "fwd";
    conv_record_add(call->record, &conv);
    return STATUS_OK;
}

/* (grad_output, the layer's arguments, output_mask) */
static Status read_conv_backward(TorchCall *call, Error *error) {
    static const char *const directions[] = {"bwd", "wrw"};
    ConvRecord conv;
    int64_t is_wanted[3] = {0};
    torch_axes(call, 10, COUNT_OF(is_wanted), is_wanted);
    TRY(read_layer(call, 1, &conv, error));
    for (size_t i = 0; i < COUNT_OF(directions); i++) {
        if (is_wanted[i] != 0) {
            conv.direction = directions[i];
            conv_record_add(call->record, &conv);
        }
    }
    return call->record->problems.count > 0
               ? STATUS_OK
               : error_set(error, STATUS_BAD_INPUT, "%s is only for the bias's gradient",
                           call->name);
}

static Value with_batch_of_one(Arena *arena, Value list) {
    int64_t *items = ARENA_NEW(arena, int64_t, list.list.count + 1);
    items[0] = 1;
    memcpy(items + 1, list.list.items, list.list.count * sizeof *items);
    return value_list(items, list.list.count + 1);
}

/* The input may lack its batch. */
static PoolRecord start_pool(TorchCall *call, size_t *axes) {
    *axes = strstr(call->name, "3d") != NULL ? 3 : 2;
    TorchTensor x = torch_tensor(call, 0, *axes + 1, *axes + 2);
    if (x.shape.list.count == *axes + 1) {
        x.shape = with_batch_of_one(call->record->arena, x.shape);
        x.strides = x.strides.list.count == 0 ? x.strides
                                              : with_batch_of_one(call->record->arena, x.strides);
    }
    note_missing_strides(call);
    return (PoolRecord){.shape = x.shape, .strides = x.strides, .type = x.type};
}

/* (self, kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override) */
static Status read_pool(TorchCall *call, Error *error) {
    size_t axes = 0;
    PoolRecord pool = start_pool(call, &axes);
    torch_axes(call, 1, axes, pool.window);
    bool has_stride = torch_text(call, 2)[0] != '\0' && torch_list(call, 2).list.count > 0;
    torch_axes(call, has_stride ? 2 : 1, axes, pool.step);
    torch_axes(call, 3, axes, pool.pad);
    pool.rounds_up = torch_int(call, 4) != 0;
    pool.counts_padding = torch_int(call, 5) != 0;
    if (torch_text(call, 6)[0] != '\0') {
        fields_fail(&call->faults, "%s has a divisor_override, which avgpool lacks", call->name);
    }
    TRY(torch_check(call, error));
    return pool_record_add(call->record, &pool, error);
}

/* (self, output_size) */
static Status read_adaptive_pool(TorchCall *call, Error *error) {
    size_t axes = 0;
    PoolRecord pool = start_pool(call, &axes);
    int64_t outputs[POOL_MAX_AXES] = {0};
    torch_axes(call, 1, axes, outputs);
    TRY(torch_check(call, error));
    for (size_t i = 0; i < axes; i++) {
        int64_t input = pool.shape.list.items[POOL_LEADING_DIMS + i];
        if (outputs[i] < 1 || input % outputs[i] != 0) {
            return error_set(error, STATUS_BAD_INPUT,
                             "the output size of %s does not divide its input's", call->name);
        }
        pool.window[i] = pool.step[i] = input / outputs[i];
    }
    return pool_record_add(call->record, &pool, error);
}

/* (self, dim, keepdim) */
static Status read_logsumexp(TorchCall *call, Error *error) {
    TorchTensor x = torch_tensor(call, 0, 1, LIMIT_LIST_LENGTH);
    Value dims = torch_list(call, 1);
    TRY(torch_check(call, error));
    if (!tensor_is_contiguous(x.shape, x.strides)) {
        return error_set(error, STATUS_BAD_INPUT,
                         "the input of %s is strided, and logsumexp takes only a contiguous one",
                         call->name);
    }
    note_missing_strides(call);
    const Binding values[] = {
        {"shape", x.shape}, {"dims", dims}, {"dtype", value_text(dtype_name(x.type))}};
    CaseSpec problem = {.op = &op_logsumexp};
    VEC_APPEND(call->record->arena, problem.values, values, COUNT_OF(values));
    VEC_PUSH(call->record->arena, call->record->problems, problem);
    return STATUS_OK;
}

/* A tensor subclass may turn one of these into any kernel, so only what it calls is read. */
static const char wrapper[] = "calls no operator that hipsweep reads";
static const char no_op[] = "is not one of hipsweep's ops";
static const char unread[] = "is not read from traces; use the library's own log";

static const TorchOp ops[] = {
    {"aten::linear", TORCH_GEMM, 0, NULL, wrapper},
    {"aten::matmul", TORCH_GEMM, 1, NULL, wrapper},
    {"aten::mm", TORCH_GEMM, 2, torch_read_mm, NULL},
    {"aten::bmm", TORCH_GEMM, 2, torch_read_mm, NULL},
    {"aten::_int_mm", TORCH_GEMM, 2, torch_read_mm, NULL},
    {"aten::addmm", TORCH_GEMM, 2, torch_read_addmm, NULL},
    {"aten::addmm_", TORCH_GEMM, 2, torch_read_addmm, NULL},
    {"aten::baddbmm", TORCH_GEMM, 2, torch_read_addmm, NULL},
    {"aten::baddbmm_", TORCH_GEMM, 2, torch_read_addmm, NULL},
    {"aten::_addmm_activation", TORCH_GEMM, 2, torch_read_addmm, NULL},
    {"aten::_scaled_mm", TORCH_GEMM, 2, torch_read_scaled_mm, NULL},
    {"aten::_scaled_mm_v2", TORCH_GEMM, 2, NULL, unread},
    {"aten::_grouped_mm", TORCH_GEMM, 2, NULL, unread},
    {"aten::_scaled_grouped_mm", TORCH_GEMM, 2, NULL, unread},
    {"aten::_weight_int4pack_mm", TORCH_GEMM, 2, NULL, no_op},
    {"aten::_weight_int8pack_mm", TORCH_GEMM, 2, NULL, no_op},
    {"aten::mv", TORCH_GEMM, 2, NULL, no_op},
    {"aten::addmv", TORCH_GEMM, 2, NULL, no_op},
    {"aten::conv1d", TORCH_CONV, 0, NULL, wrapper},
    {"aten::conv2d", TORCH_CONV, 0, NULL, wrapper},
    {"aten::conv3d", TORCH_CONV, 0, NULL, wrapper},
    {"aten::convolution", TORCH_CONV, 1, read_conv, NULL},
    {"aten::_convolution", TORCH_CONV, 2, read_conv, NULL},
    {"aten::convolution_backward", TORCH_CONV, 1, read_conv_backward, NULL},
    {"aten::cudnn_convolution_relu", TORCH_CONV, 2, NULL, unread},
    {"aten::cudnn_convolution_add_relu", TORCH_CONV, 2, NULL, unread},
    {"aten::miopen_convolution_relu", TORCH_CONV, 0, NULL, unread},
    {"aten::miopen_convolution_add_relu", TORCH_CONV, 0, NULL, unread},
    {"aten::avg_pool2d", TORCH_POOL, 1, read_pool, NULL},
    {"aten::avg_pool3d", TORCH_POOL, 1, read_pool, NULL},
    {"aten::adaptive_avg_pool2d", TORCH_POOL, 0, read_adaptive_pool, NULL},
    {"aten::adaptive_avg_pool3d", TORCH_POOL, 0, read_adaptive_pool, NULL},
    {"aten::_adaptive_avg_pool2d", TORCH_POOL, 1, read_adaptive_pool, NULL},
    {"aten::_adaptive_avg_pool3d", TORCH_POOL, 1, read_adaptive_pool, NULL},
    {"aten::avg_pool2d_backward", TORCH_POOL, 1, NULL, no_op},
    {"aten::avg_pool3d_backward", TORCH_POOL, 1, NULL, no_op},
    {"aten::_adaptive_avg_pool2d_backward", TORCH_POOL, 1, NULL, no_op},
    {"aten::_adaptive_avg_pool3d_backward", TORCH_POOL, 1, NULL, no_op},
    {"aten::max_pool2d_with_indices", TORCH_POOL, 1, NULL, no_op},
    {"aten::max_pool3d_with_indices", TORCH_POOL, 1, NULL, no_op},
    {"aten::logsumexp", TORCH_LOGSUMEXP, 0, read_logsumexp, NULL},
};

const TorchOp *torch_find_op(const char *name) {
    for (size_t i = 0; i < COUNT_OF(ops); i++) {
        if (strcmp(name, ops[i].name) == 0) {
            return &ops[i];
        }
    }
    return NULL;
}

Status torch_read_call(LogRecord *record, char *text, Error *error) {
    enum { NAME, IS_IN_LINEAR, DIMS, STRIDES, TYPES, VALUES, PART_COUNT };
    const YamlNode *root = NULL;
    if (yaml_parse(record->arena, "", text, &root, error) != STATUS_OK || root->kind != YAML_LIST ||
        root->count != PART_COUNT) {
        return error_set(error, STATUS_BAD_INPUT, "the call's shapes are not valid JSON");
    }
    const YamlNode *parts = root->items;
    const TorchOp *op = torch_find_op(parts[NAME].text);
    if (op->read == NULL) {
        return error_set(error, STATUS_BAD_INPUT, "%s %s", op->name, op->reason);
    }
    TorchCall call = {.record = record,
                      .name = op->name,
                      .is_in_linear = parts[IS_IN_LINEAR].text[0] == '1',
                      .dims = &parts[DIMS],
                      .strides = &parts[STRIDES],
                      .types = &parts[TYPES],
                      .values = &parts[VALUES],
                      .faults.arena = record->arena};
    return op->read(&call, error);
}
