/* Describes a convolution case to cuDNN: one convolution, then any bias and activation. A
 * transposed layer comes as the ordinary one that it reverses, which is also how frameworks give
 * it. */
#include "util/suggest.h"
#include "worker/libraries/cudnn/cudnn.h"

#include <string.h>

/* The most that PyTorch promises cuDNN. The worker's buffers have more. */
static const int64_t alignment_bytes = 32;

#define OPERATION(name) CUDNN_BACKEND_OPERATION_CONVOLUTION_##name##_DESCRIPTOR
#define ATTR(name) CUDNN_ATTR_OPERATION_CONVOLUTION_##name

static const char *const direction_names[] = {"fwd", "bwd", "wrw"};
static const struct {
    DnnTensor operands[3]; /* the two factors and the result, as the problem has them */
    cudnnBackendDescriptorType_t operation;
    cudnnBackendAttributeName_t tensors[3]; /* by DnnTensor */
    cudnnBackendAttributeName_t convolution, alpha, beta;
} directions[] = {
    [DNN_FWD] = {{DNN_X, DNN_W, DNN_Y},
                 OPERATION(FORWARD),
                 {ATTR(FORWARD_X), ATTR(FORWARD_W), ATTR(FORWARD_Y)},
                 ATTR(FORWARD_CONV_DESC),
                 ATTR(FORWARD_ALPHA),
                 ATTR(FORWARD_BETA)},
    [DNN_BWD] = {{DNN_Y, DNN_W, DNN_X},
                 OPERATION(BACKWARD_DATA),
                 {ATTR(BWD_DATA_DX), ATTR(BWD_DATA_W), ATTR(BWD_DATA_DY)},
                 ATTR(BWD_DATA_CONV_DESC),
                 ATTR(BWD_DATA_ALPHA),
                 ATTR(BWD_DATA_BETA)},
    [DNN_WRW] = {{DNN_X, DNN_Y, DNN_W},
                 OPERATION(BACKWARD_FILTER),
                 {ATTR(BWD_FILTER_X), ATTR(BWD_FILTER_DW), ATTR(BWD_FILTER_DY)},
                 ATTR(BWD_FILTER_CONV_DESC),
                 ATTR(BWD_FILTER_ALPHA),
                 ATTR(BWD_FILTER_BETA)},
};

static const char *const activation_names[] = {"none", "relu", "gelu", "swish"};
static const cudnnPointwiseMode_t activations[] = {
    CUDNN_POINTWISE_IDENTITY, CUDNN_POINTWISE_RELU_FWD, CUDNN_POINTWISE_GELU_APPROX_TANH_FWD,
    CUDNN_POINTWISE_SWISH_FWD};

static const Value *param(const Problem *problem, const char *name) {
    return bindings_find(&problem->params, name);
}

static Status refuse(Error *error, const char *what) {
    error_set(error, STATUS_UNSUPPORTED, "it is given no %s", what);
    return STATUS_UNSUPPORTED;
}

static Status read_tensors(const Problem *problem, DnnLayer *layer, Error *error) {
    layer->tensor_count = (int64_t)problem->tensors.count;
    for (size_t i = 0; i < problem->tensors.count; i++) {
        DnnTensor which = i < DNN_BIAS ? directions[layer->direction].operands[i] : DNN_BIAS;
        Dtype type = problem->tensors.items[i].type;
        if (type != DTYPE_F32 && type != DTYPE_F16 && type != DTYPE_BF16) {
            return refuse(error, "types but f32, f16 and bf16");
        }
        layer->ids[i] = which;
        layer->types[which] = type == DTYPE_F32   ? CUDNN_DATA_FLOAT
                              : type == DTYPE_F16 ? CUDNN_DATA_HALF
                                                  : CUDNN_DATA_BFLOAT16;
        layer->bytes += tensor_bytes(&problem->tensors.items[i]);
    }
    return STATUS_OK;
}

static void read_list(const Problem *problem, const char *name, int64_t absent, int64_t dims,
                      int64_t *items) {
    const Value *value = param(problem, name);
    int64_t missing = dims - (int64_t)value->list.count;
    for (int64_t i = 0; i < dims; i++) {
        items[i] = i < missing ? absent : value->list.items[i - missing];
    }
}

static void read_lengths(const Problem *problem, DnnLayer *layer) {
    int64_t *x = layer->lengths[DNN_X];
    int64_t *w = layer->lengths[DNN_W];
    int64_t *y = layer->lengths[DNN_Y];
    int64_t *bias = layer->lengths[DNN_BIAS];
    x[0] = y[0] = param(problem, "n")->integer;
    x[1] = param(problem, "c")->integer;
    w[0] = y[1] = param(problem, "k")->integer;
    w[1] = x[1] / param(problem, "g")->integer;
    bias[0] = 1;
    bias[1] = layer->direction == DNN_BWD ? x[1] : y[1];
    layer->dims = param(problem, "input")->list.count == DNN_MAX_DIMS ? DNN_MAX_DIMS : 2;
    read_list(problem, "input", 1, layer->dims, x + 2);
    read_list(problem, "filter", 1, layer->dims, w + 2);
    read_list(problem, "pad_begin", 0, layer->dims, layer->pad_begin);
    read_list(problem, "pad_end", 0, layer->dims, layer->pad_end);
    read_list(problem, "stride", 1, layer->dims, layer->stride);
    read_list(problem, "dilation", 1, layer->dims, layer->dilation);
    for (int64_t i = 0; i < layer->dims; i++) {
        int64_t padded = layer->pad_begin[i] + x[2 + i] + layer->pad_end[i];
        int64_t window = (w[2 + i] - 1) * layer->dilation[i] + 1;
        y[2 + i] = (padded - window) / layer->stride[i] + 1;
        bias[2 + i] = 1;
    }
}

Status dnn_layer_read(const Problem *problem, DnnLayer *layer, Error *error) {
    if (strcmp(problem->op, "conv") != 0) {
        return refuse(error, "op but conv");
    }
    const char *layout = param(problem, "layout")->text;
    if (strcmp(layout, "gnhwc") == 0 && param(problem, "g")->integer > 1) {
        return refuse(error, "layout with the groups outermost");
    }
    *layer = (DnnLayer){
        .direction = (int64_t)word_position(param(problem, "direction")->text, direction_names,
                                            COUNT_OF(direction_names)),
        .activation = (int64_t)word_position(param(problem, "activation")->text, activation_names,
                                             COUNT_OF(activation_names)),
        .has_channels_last = strcmp(layout, "ngchw") != 0,
        .allows_tf32 = strcmp(param(problem, "compute")->text, "tf32") == 0};
    if (layer->direction == COUNT_OF(directions) || layer->activation == COUNT_OF(activations)) {
        return refuse(error, "such direction or activation");
    }
    read_lengths(problem, layer);
    return read_tensors(problem, layer, error);
}

typedef struct {
    DnnObjects *owner;
    const DnnLayer *layer;
    DnnObject operations[3];
    int64_t operation_count;
    Error *error;
} Builder;

static void pack_strides(const int64_t *lengths, int64_t count, bool has_channels_last,
                         int64_t *strides) {
    int64_t step = has_channels_last ? lengths[1] : 1;
    for (int64_t i = count; i-- > 2;) {
        strides[i] = step;
        step *= lengths[i];
    }
    strides[1] = has_channels_last ? 1 : step;
    strides[0] = has_channels_last ? step : step * lengths[1];
}

/* A virtual tensor has the shape of `which`, and passes f32 values on to the next operation. */
static Status make_tensor(Builder *b, DnnTensor which, bool is_virtual, DnnObject *tensor) {
    const DnnLayer *layer = b->layer;
    /* The op's filters have their channels last in every layout. cuDNN takes that mixture, but
     * tells layouts by their strides, so filters that fit both are described like the images. */
    const int64_t *w = layer->lengths[DNN_W];
    bool has_one_order = w[1] > 1 && (w[2] > 1 || w[3] > 1 || w[4] > 1);
    bool has_channels_last = layer->has_channels_last || (which == DNN_W && has_one_order);
    int64_t count = 2 + layer->dims;
    int64_t strides[2 + DNN_MAX_DIMS];
    pack_strides(layer->lengths[which], count, has_channels_last, strides);
    cudnnDataType_t type = is_virtual ? CUDNN_DATA_FLOAT : (cudnnDataType_t)layer->types[which];
    int64_t id = is_virtual ? DNN_MAX_TENSORS + b->operation_count : which;
    const DnnAttribute attributes[] = {
        {CUDNN_ATTR_TENSOR_DATA_TYPE, CUDNN_TYPE_DATA_TYPE, 1, &type},
        {CUDNN_ATTR_TENSOR_DIMENSIONS, CUDNN_TYPE_INT64, count, layer->lengths[which]},
        {CUDNN_ATTR_TENSOR_STRIDES, CUDNN_TYPE_INT64, count, strides},
        {CUDNN_ATTR_TENSOR_UNIQUE_ID, CUDNN_TYPE_INT64, 1, &id},
        {CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT, CUDNN_TYPE_INT64, 1, &alignment_bytes},
        {CUDNN_ATTR_TENSOR_IS_VIRTUAL, CUDNN_TYPE_BOOLEAN, is_virtual, &is_virtual},
    };
    return dnn_make(b->owner, CUDNN_BACKEND_TENSOR_DESCRIPTOR, attributes, COUNT_OF(attributes),
                    tensor, b->error);
}

static Status add_convolution(Builder *b, DnnObject result) {
    const DnnLayer *layer = b->layer;
    const DnnTensor *operands = directions[layer->direction].operands;
    DnnObject tensors[3];
    tensors[operands[2]] = result;
    TRY(make_tensor(b, operands[0], false, &tensors[operands[0]]));
    TRY(make_tensor(b, operands[1], false, &tensors[operands[1]]));

    DnnObject convolution = NULL;
    const DnnAttribute geometry[] = {
        {CUDNN_ATTR_CONVOLUTION_COMP_TYPE, CUDNN_TYPE_DATA_TYPE, 1,
         &(cudnnDataType_t){CUDNN_DATA_FLOAT}},
        {CUDNN_ATTR_CONVOLUTION_CONV_MODE, CUDNN_TYPE_CONVOLUTION_MODE, 1,
         &(cudnnConvolutionMode_t){CUDNN_CROSS_CORRELATION}},
        {CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS, CUDNN_TYPE_INT64, 1, &layer->dims},
        {CUDNN_ATTR_CONVOLUTION_PRE_PADDINGS, CUDNN_TYPE_INT64, layer->dims, layer->pad_begin},
        {CUDNN_ATTR_CONVOLUTION_POST_PADDINGS, CUDNN_TYPE_INT64, layer->dims, layer->pad_end},
        {CUDNN_ATTR_CONVOLUTION_DILATIONS, CUDNN_TYPE_INT64, layer->dims, layer->dilation},
        {CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES, CUDNN_TYPE_INT64, layer->dims, layer->stride},
    };
    TRY(dnn_make(b->owner, CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR, geometry, COUNT_OF(geometry),
                 &convolution, b->error));

    const cudnnBackendAttributeName_t *names = directions[layer->direction].tensors;
    const DnnAttribute operation[] = {
        {names[DNN_X], CUDNN_TYPE_BACKEND_DESCRIPTOR, 1, &tensors[DNN_X]},
        {names[DNN_W], CUDNN_TYPE_BACKEND_DESCRIPTOR, 1, &tensors[DNN_W]},
        {names[DNN_Y], CUDNN_TYPE_BACKEND_DESCRIPTOR, 1, &tensors[DNN_Y]},
        {directions[layer->direction].convolution, CUDNN_TYPE_BACKEND_DESCRIPTOR, 1, &convolution},
        {directions[layer->direction].alpha, CUDNN_TYPE_FLOAT, 1, &(float){1}},
        {directions[layer->direction].beta, CUDNN_TYPE_FLOAT, 1, &(float){0}},
    };
    return dnn_make(b->owner, directions[layer->direction].operation, operation,
                    COUNT_OF(operation), &b->operations[b->operation_count++], b->error);
}

/* `other` is the second operand, or NULL. */
static Status add_pointwise(Builder *b, cudnnPointwiseMode_t mode, DnnObject input, DnnObject other,
                            DnnObject output) {
    DnnObject function = NULL;
    const DnnAttribute kind[] = {
        {CUDNN_ATTR_POINTWISE_MODE, CUDNN_TYPE_POINTWISE_MODE, 1, &mode},
        {CUDNN_ATTR_POINTWISE_MATH_PREC, CUDNN_TYPE_DATA_TYPE, 1,
         &(cudnnDataType_t){CUDNN_DATA_FLOAT}},
    };
    TRY(dnn_make(b->owner, CUDNN_BACKEND_POINTWISE_DESCRIPTOR, kind, COUNT_OF(kind), &function,
                 b->error));
    const DnnAttribute operation[] = {
        {CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR, CUDNN_TYPE_BACKEND_DESCRIPTOR, 1, &function},
        {CUDNN_ATTR_OPERATION_POINTWISE_XDESC, CUDNN_TYPE_BACKEND_DESCRIPTOR, 1, &input},
        {CUDNN_ATTR_OPERATION_POINTWISE_BDESC, CUDNN_TYPE_BACKEND_DESCRIPTOR, other != NULL,
         &other},
        {CUDNN_ATTR_OPERATION_POINTWISE_YDESC, CUDNN_TYPE_BACKEND_DESCRIPTOR, 1, &output},
        {CUDNN_ATTR_OPERATION_POINTWISE_ALPHA1, CUDNN_TYPE_FLOAT, 1, &(float){1}},
        {CUDNN_ATTR_OPERATION_POINTWISE_ALPHA2, CUDNN_TYPE_FLOAT, 1, &(float){1}},
    };
    return dnn_make(b->owner, CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR, operation,
                    COUNT_OF(operation), &b->operations[b->operation_count++], b->error);
}

Status dnn_graph_make(DnnObjects *owner, const DnnLayer *layer, DnnObject *graph, Error *error) {
    Builder b = {.owner = owner, .layer = layer, .error = error};
    DnnTensor result = directions[layer->direction].operands[2];
    bool has_bias = layer->tensor_count > DNN_BIAS;
    bool has_activation = layer->activation != 0;
    DnnObject value = NULL;
    DnnObject next = NULL;
    TRY(make_tensor(&b, result, has_bias || has_activation, &value));
    TRY(add_convolution(&b, value));
    if (has_bias) {
        DnnObject bias = NULL;
        TRY(make_tensor(&b, DNN_BIAS, false, &bias));
        TRY(make_tensor(&b, result, has_activation, &next));
        TRY(add_pointwise(&b, CUDNN_POINTWISE_ADD, value, bias, next));
        value = next;
    }
    if (has_activation) {
        TRY(make_tensor(&b, result, false, &next));
        TRY(add_pointwise(&b, activations[layer->activation], value, NULL, next));
    }
    const DnnAttribute attributes[] = {
        {CUDNN_ATTR_OPERATIONGRAPH_OPS, CUDNN_TYPE_BACKEND_DESCRIPTOR, b.operation_count,
         b.operations},
        {CUDNN_ATTR_OPERATIONGRAPH_HANDLE, CUDNN_TYPE_HANDLE, 1, &gpu.handles.cudnn},
    };
    return dnn_make(owner, CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR, attributes,
                    COUNT_OF(attributes), graph, error);
}
