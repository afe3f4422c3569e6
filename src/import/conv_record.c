#include "import/conv_record.h"

static Value type_value(LogRecord *record, Dtype type) {
    return value_text(dtype_name(record_type_on_target(record, type)));
}

void conv_record_add(LogRecord *record, const ConvRecord *conv) {
    static const char *const list_names[CONV_LIST_COUNT] = {"filter",   "input",     "stride",
                                                            "dilation", "pad_begin", "pad_end"};
    ParsedProblem *problem = record_add_problem(record, &op_conv);
    problem_set_param(record, problem, "n", value_int(conv->n));
    problem_set_param(record, problem, "g", value_int(conv->g));
    problem_set_param(record, problem, "c", value_int(conv->c));
    problem_set_param(record, problem, "k", value_int(conv->k));
    for (size_t i = 0; i < CONV_LIST_COUNT; i++) {
        problem_set_param(record, problem, list_names[i], value_list(conv->lists[i], conv->dims));
    }
    problem_set_param(record, problem, "x_type", type_value(record, conv->x_type));
    problem_set_param(record, problem, "w_type", type_value(record, conv->w_type));
    problem_set_param(record, problem, "y_type", type_value(record, conv->y_type));
    problem_set_param(record, problem, "layout", value_text(conv->layout));
    problem_set_param(record, problem, "direction", value_text(conv->direction));
    problem->unsupported = conv->unsupported;
}
