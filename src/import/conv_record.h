/* A convolution as MIOpen and Composable Kernel give it. */
#pragma once

#include "import/record.h"

enum { CONV_MAX_DIMS = 3 };

/* In ckProfiler's order. */
enum {
    CONV_FILTER,
    CONV_INPUT,
    CONV_STRIDE,
    CONV_DILATION,
    CONV_PAD_BEGIN,
    CONV_PAD_END,
    CONV_LIST_COUNT,
};

typedef struct {
    int64_t n, g, c, k; /* c and k are totals over the groups */
    size_t dims;
    int64_t lists[CONV_LIST_COUNT][CONV_MAX_DIMS];
    Dtype x_type, w_type, y_type;
    const char *layout;
    const char *direction;
    bool is_transposed;
    int64_t output_pad[CONV_MAX_DIMS];
    bool is_tf32;
    const char *unsupported;
} ConvRecord;

void conv_record_add(LogRecord *record, const ConvRecord *conv);
