/* A convolution case as MIOpen's descriptors. A transposed layer comes as the ordinary one that it
 * reverses. MIOpen's own transposed mode makes the same exchange, so the database keys agree. */
#include "worker/backends/gpu/runtime.h"
#include "worker/libraries/miopen/miopen.h"

#include <string.h>

enum { MIN_DIMS = 2, MAX_DIMS = 3 };

#define ALGORITHM(name) [miopenConvolution##name] = #name

static const ConvDirection directions[] = {
    {"fwd",
     miopenProblemDirectionForward,
     {ALGORITHM(FwdAlgoGEMM), ALGORITHM(FwdAlgoDirect), ALGORITHM(FwdAlgoFFT),
      ALGORITHM(FwdAlgoWinograd), ALGORITHM(FwdAlgoImplicitGEMM)},
     "ConvDirectNaiveConvFwd",
     CONV_W,
     CONV_X,
     CONV_Y,
     {0, 1, 2},
     &miopen.miopenConvolutionForwardGetSolution,
     &miopen.miopenConvolutionForwardGetSolutionWorkspaceSize,
     &miopen.miopenConvolutionForwardCompileSolution,
     &miopen.miopenConvolutionForwardImmediate},
    {"bwd",
     miopenProblemDirectionBackward,
     {ALGORITHM(BwdDataAlgoGEMM), ALGORITHM(BwdDataAlgoDirect), ALGORITHM(BwdDataAlgoFFT),
      ALGORITHM(BwdDataAlgoWinograd), ALGORITHM(BwdDataAlgoImplicitGEMM)},
     "ConvDirectNaiveConvBwd",
     CONV_Y,
     CONV_W,
     CONV_X,
     {2, 1, 0},
     &miopen.miopenConvolutionBackwardDataGetSolution,
     &miopen.miopenConvolutionBackwardDataGetSolutionWorkspaceSize,
     &miopen.miopenConvolutionBackwardDataCompileSolution,
     &miopen.miopenConvolutionBackwardDataImmediate},
    {"wrw",
     miopenProblemDirectionBackwardWeights,
     {ALGORITHM(BwdWeightsAlgoGEMM), ALGORITHM(BwdWeightsAlgoDirect),
      ALGORITHM(BwdWeightsAlgoWinograd), ALGORITHM(BwdWeightsAlgoImplicitGEMM)},
     "ConvDirectNaiveConvWrw",
     CONV_Y,
     CONV_X,
     CONV_W,
     {0, 2, 1},
     &miopen.miopenConvolutionBackwardWeightsGetSolution,
     &miopen.miopenConvolutionBackwardWeightsGetSolutionWorkspaceSize,
     &miopen.miopenConvolutionBackwardWeightsCompileSolution,
     &miopen.miopenConvolutionBackwardWeightsImmediate},
};

static const struct {
    Dtype ours;
    int theirs;
} types[] = {
    {DTYPE_F32, miopenFloat},
    {DTYPE_F16, miopenHalf},
    {DTYPE_BF16, miopenBFloat16},
    {DTYPE_I8, miopenInt8},
    {DTYPE_I32, miopenInt32},
    {DTYPE_F8_FNUZ, miopenFloat8_fnuz},
    {DTYPE_BF8_FNUZ, miopenBFloat8_fnuz},
};

/* Lengths are in the order N, C, D, H, W whatever the layout. One dimension is given as two. */
typedef struct {
    const Tensor *tensors[CONV_TENSORS];
    int dims;
    int groups;
    bool has_channels_last;
    int types[CONV_TENSORS];
    int lengths[CONV_TENSORS][2 + MAX_DIMS];
    int pads[MAX_DIMS], strides[MAX_DIMS], dilations[MAX_DIMS];
} ConvShape;

static Status refuse(Error *error, const char *what) {
    error_set(error, STATUS_UNSUPPORTED, "it has no %s", what);
    return STATUS_UNSUPPORTED;
}

static const Value *param(const Problem *problem, const char *name) {
    return bindings_find(&problem->params, name);
}

static Status read_types(const ConvDirection *direction, ConvShape *shape, Error *error) {
    const Tensor *const *tensors = shape->tensors;
    for (size_t i = 0; i < CONV_TENSORS; i++) {
        size_t row = 0;
        while (row < COUNT_OF(types) && types[row].ours != tensors[i]->type) {
            row++;
        }
        if (row == COUNT_OF(types)) {
            return error_set(error, STATUS_UNSUPPORTED, "it has no type %s",
                             dtype_name(tensors[i]->type));
        }
        shape->types[i] = types[row].theirs;
    }
    Dtype x = tensors[CONV_X]->type;
    if (tensors[direction->first]->type == DTYPE_I8 && direction->output != CONV_Y) {
        return refuse(error, "backward convolution of i8");
    }
    bool is_uniform = x == tensors[CONV_W]->type && (x == tensors[CONV_Y]->type || x == DTYPE_I8);
    return is_uniform ? STATUS_OK : refuse(error, "convolution of mixed types");
}

static void read_list(const Problem *problem, const char *name, int absent, int dims, int *items) {
    const Value *value = param(problem, name);
    int missing = dims - (int)value->list.count;
    for (int i = 0; i < dims; i++) {
        items[i] = i < missing ? absent : (int)value->list.items[i - missing];
    }
}

static Status read_lengths(const Problem *problem, ConvShape *shape, Error *error) {
    int64_t n = param(problem, "n")->integer;
    int64_t c = param(problem, "c")->integer;
    int64_t k = param(problem, "k")->integer;
    int *x = shape->lengths[CONV_X];
    int *w = shape->lengths[CONV_W];
    int *y = shape->lengths[CONV_Y];
    bool fits = n <= INT32_MAX && c <= INT32_MAX && k <= INT32_MAX;
    shape->groups = (int)param(problem, "g")->integer;
    x[0] = y[0] = (int)n;
    x[1] = (int)c;
    w[0] = y[1] = (int)k;
    w[1] = (int)(c / param(problem, "g")->integer);
    read_list(problem, "input", 1, shape->dims, x + 2);
    read_list(problem, "filter", 1, shape->dims, w + 2);
    read_list(problem, "pad_begin", 0, shape->dims, shape->pads);
    read_list(problem, "stride", 1, shape->dims, shape->strides);
    read_list(problem, "dilation", 1, shape->dims, shape->dilations);
    for (int i = 0; i < shape->dims; i++) {
        int64_t padded = x[2 + i] + 2 * (int64_t)shape->pads[i];
        int64_t window = (int64_t)(w[2 + i] - 1) * shape->dilations[i] + 1;
        fits = fits && padded <= INT32_MAX;
        y[2 + i] = (int)((padded - window) / shape->strides[i] + 1);
    }
    return fits && shape->tensors[CONV_W]->elements <= INT32_MAX
               ? STATUS_OK
               : refuse(error, "sizes over 32 bits");
}

static Status read_shape(const Problem *problem, const ConvDirection *direction, ConvShape *shape,
                         Error *error) {
    const char *layout = param(problem, "layout")->text;
    if (strcmp(layout, "gnhwc") == 0 && param(problem, "g")->integer > 1) {
        return refuse(error, "layout with the groups outermost");
    }
    if (!value_equal(*param(problem, "pad_begin"), *param(problem, "pad_end"))) {
        return refuse(error, "padding that differs between the two sides");
    }
    shape->dims = param(problem, "input")->list.count == MAX_DIMS ? MAX_DIMS : MIN_DIMS;
    shape->has_channels_last = strcmp(layout, "ngchw") != 0;
    for (size_t i = 0; i < CONV_TENSORS; i++) {
        shape->tensors[i] = &problem->tensors.items[direction->positions[i]];
    }
    TRY(read_types(direction, shape, error));
    return read_lengths(problem, shape, error);
}

static Status describe_tensor(const ConvShape *shape, ConvTensor which, void **tensor,
                              Error *error) {
    int first = shape->dims == MAX_DIMS ? miopenTensorNCDHW : miopenTensorNCHW;
    int last = shape->dims == MAX_DIMS ? miopenTensorNDHWC : miopenTensorNHWC;
    TRY(miopen_check(miopen.miopenCreateTensorDescriptor(tensor), error));
    return miopen_check(miopen.miopenSetNdTensorDescriptorWithLayout(
                            *tensor, shape->types[which], shape->has_channels_last ? last : first,
                            shape->lengths[which], 2 + shape->dims),
                        error);
}

static Status describe_reordering(const ConvShape *shape, MiopenConv *conv, Error *error) {
    const int *w = shape->lengths[CONV_W];
    /* MIOpen cannot reorder bf16, but it only moves the bits, so f16 stands in. */
    int type = shape->types[CONV_W] == miopenBFloat16 ? miopenHalf : shape->types[CONV_W];
    int channels = w[1];
    int taps = 1;
    for (int i = 0; i < shape->dims; i++) {
        taps *= w[2 + i];
    }
    if (shape->has_channels_last || channels == 1 || taps == 1) {
        return STATUS_OK;
    }
    if (type != miopenFloat && type != miopenHalf) {
        return refuse(error, "way to reorder 8-bit filters for the layout ngchw");
    }
    const int lengths[] = {w[0], channels, taps};
    const int strides[][3] = {{channels * taps, 1, channels}, {channels * taps, taps, 1}};
    void **tensors[] = {&conv->filters, &conv->reordered_filters};
    for (size_t i = 0; i < COUNT_OF(tensors); i++) {
        TRY(miopen_check(miopen.miopenCreateTensorDescriptor(tensors[i]), error));
        TRY(miopen_check(
            miopen.miopenSetTensorDescriptor(*tensors[i], type, 3, lengths, strides[i]), error));
    }
    return STATUS_OK;
}

Status miopen_conv_open(const Problem *problem, MiopenConv *conv, Error *error) {
    *conv = (MiopenConv){0};
    if (strcmp(problem->op, "conv") != 0) {
        return refuse(error, "op but conv");
    }
    for (size_t i = 0; i < COUNT_OF(directions); i++) {
        if (strcmp(directions[i].name, param(problem, "direction")->text) == 0) {
            conv->direction = &directions[i];
        }
    }
    if (conv->direction == NULL) {
        return refuse(error, "such direction");
    }
    if (problem->tensors.count != CONV_TENSORS ||
        strcmp(param(problem, "activation")->text, "none") != 0) {
        return refuse(error, "bias or activation in its convolution");
    }
    ConvShape shape = {0};
    TRY(read_shape(problem, conv->direction, &shape, error));
    TRY(describe_reordering(&shape, conv, error));
    for (ConvTensor which = 0; which < CONV_TENSORS; which++) {
        TRY(describe_tensor(&shape, which, &conv->tensors[which], error));
    }
    TRY(miopen_check(miopen.miopenCreateConvolutionDescriptor(&conv->conv), error));
    TRY(miopen_check(miopen.miopenInitConvolutionNdDescriptor(conv->conv, shape.dims, shape.pads,
                                                              shape.strides, shape.dilations,
                                                              miopenConvolution),
                     error));
    TRY(miopen_check(miopen.miopenSetConvolutionGroupCount(conv->conv, shape.groups), error));
    return miopen_check(miopen.miopenCreateWithStream(&conv->handle, gpu.stream), error);
}

void miopen_conv_close(MiopenConv *conv) {
    void *tensors[] = {conv->tensors[CONV_X], conv->tensors[CONV_W], conv->tensors[CONV_Y],
                       conv->filters, conv->reordered_filters};
    for (size_t i = 0; i < COUNT_OF(tensors); i++) {
        if (tensors[i] != NULL) {
            miopen.miopenDestroyTensorDescriptor(tensors[i]);
        }
    }
    if (conv->conv != NULL) {
        miopen.miopenDestroyConvolutionDescriptor(conv->conv);
    }
    if (conv->handle != NULL) {
        /* This unloads the handle's kernels, which must not be running. */
        (void)gpu.hipStreamSynchronize(gpu.stream);
        miopen.miopenDestroy(conv->handle);
    }
    *conv = (MiopenConv){0};
}
