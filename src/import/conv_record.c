#include "import/conv_record.h"

static Value type_value(LogRecord *record, Dtype type) {
    return value_text(dtype_name(record_type_on_target(record, type)));
}

static Value list_value(LogRecord *record, const int64_t *items, size_t count) {
    return value_list(arena_copy(record->arena, items, count, sizeof *items), count);
}

void conv_record_add(LogRecord *record, const ConvRecord *conv) {
    static const char *const list_names[CONV_LIST_COUNT] = {"filter",   "input",     "stride",
                                                            "dilation", "pad_begin", "pad_end"};
    const Binding values[] = {
        {"n", value_int(conv->n)},
        {"g", value_int(conv->g)},
        {"c", value_int(conv->c)},
        {"k", value_int(conv->k)},
        {"x_type", type_value(record, conv->x_type)},
        {"w_type", type_value(record, conv->w_type)},
        {"y_type", type_value(record, conv->y_type)},
        {"layout", value_text(conv->layout)},
        {"direction", value_text(conv->direction)},
        {"transposed", value_int(conv->is_transposed)},
        {"output_pad", list_value(record, conv->output_pad, conv->dims)},
    };
    Arena *arena = record->arena;
    CaseSpec problem = {.op = &op_conv, .unsupported = conv->unsupported};
    VEC_APPEND(arena, problem.values, values, COUNT_OF(values));
    for (size_t i = 0; i < CONV_LIST_COUNT; i++) {
        Value list = list_value(record, conv->lists[i], conv->dims);
        VEC_PUSH(arena, problem.values, (Binding){list_names[i], list});
    }
    if (conv->is_tf32) {
        VEC_PUSH(arena, problem.values, (Binding){"compute", value_text("tf32")});
    }
    VEC_PUSH(arena, record->problems, problem);
}
