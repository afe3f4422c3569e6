#include "import/conv_record.h"

static Value type_value(Record *record, Dtype type) {
    return value_text(dtype_name(record_type_on_target(record, type)));
}

void conv_record_add(Record *record, const ConvRecord *conv) {
    static const char *const list_names[CONV_LIST_COUNT] = {"filter",   "input",     "stride",
                                                            "dilation", "pad_begin", "pad_end"};
    Draft *draft = record_add_draft(record, &op_conv);
    draft_set(record, draft, "n", value_int(conv->n));
    draft_set(record, draft, "g", value_int(conv->g));
    draft_set(record, draft, "c", value_int(conv->c));
    draft_set(record, draft, "k", value_int(conv->k));
    for (size_t i = 0; i < CONV_LIST_COUNT; i++) {
        draft_set(record, draft, list_names[i], value_list(conv->lists[i], conv->dims));
    }
    draft_set(record, draft, "x_type", type_value(record, conv->x_type));
    draft_set(record, draft, "w_type", type_value(record, conv->w_type));
    draft_set(record, draft, "y_type", type_value(record, conv->y_type));
    draft_set(record, draft, "layout", value_text(conv->layout));
    draft_set(record, draft, "direction", value_text(conv->direction));
    draft->unsupported = conv->unsupported;
}
