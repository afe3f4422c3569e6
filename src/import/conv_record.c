#include "import/conv_record.h"

static Value type_value(LogRecord *record, Dtype type) {
    return value_text(dtype_name(record_type_on_target(record, type)));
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
    };
    Arena *arena = record->arena;
    CaseSpec problem = {.op = &op_conv, .unsupported = conv->unsupported};
    VEC_APPEND(arena, problem.values, values, COUNT_OF(values));
    for (size_t i = 0; i < CONV_LIST_COUNT; i++) {
        const int64_t *items = arena_copy(arena, conv->lists[i], conv->dims, sizeof *items);
        VEC_PUSH(arena, problem.values, (Binding){list_names[i], value_list(items, conv->dims)});
    }
    VEC_PUSH(arena, record->problems, problem);
}
