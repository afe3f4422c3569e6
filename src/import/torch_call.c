#include "import/torch_call.h"

#include "util/size.h"

#include <string.h>

/* The greatest size or stride, so that the readers may double one. */
static const int64_t max_size = INT64_MAX / 4;

static const YamlNode *argument(const YamlNode *list, size_t position) {
    return position < list->count ? &list->items[position] : NULL;
}

static const char *text_at(const YamlNode *list, size_t position) {
    const YamlNode *node = argument(list, position);
    return node == NULL || node->text == NULL ? "" : node->text;
}

static void refuse(TorchCall *call, size_t position) {
    fields_fail(&call->faults, "argument %zu of %s is not as its schema has it", position + 1,
                call->name);
}

bool torch_is_tensor(const TorchCall *call, size_t position) {
    const char *type = text_at(call->types, position);
    return type[0] != '\0' && !word_is_among(type, "Scalar ScalarList TensorList");
}

static Value read_sizes(TorchCall *call, const YamlNode *lists, size_t position) {
    const YamlNode *list = argument(lists, position);
    size_t count = list == NULL ? 0 : list->count;
    int64_t *sizes = ARENA_NEW(call->record->arena, int64_t, count);
    for (size_t i = 0; i < count; i++) {
        if (!parse_int(text_at(list, i), &sizes[i]) || sizes[i] < 0 || sizes[i] > max_size) {
            sizes[i] = 1;
            refuse(call, position);
        }
    }
    return value_list(sizes, count);
}

/* The trace has C++'s names: "float", "c10::Half" or "signed char". */
static Dtype read_tensor_type(TorchCall *call, size_t position) {
    const char *text = text_at(call->types, position);
    const char *name = strncmp(text, "c10::", strlen("c10::")) == 0 ? text + strlen("c10::") : text;
    for (size_t i = 0; i < DTYPE_COUNT; i++) {
        const char *known = dtype_torch_name((Dtype)i);
        if (known != NULL && (strcmp(known, name) == 0 || strcmp(known, text) == 0)) {
            return (Dtype)i;
        }
    }
    Dtype type = strcmp(name, "signed char") == 0 ? DTYPE_I8 : DTYPE_E8M0;
    if (type == DTYPE_E8M0 && strcmp(name, "Float8_e8m0fnu") != 0 && !dtype_parse(name, &type)) {
        fields_fail(&call->faults, "%s has the type '%s', which hipsweep lacks", call->name, text);
    }
    return type;
}

TorchTensor torch_tensor(TorchCall *call, size_t position, size_t min_rank, size_t max_rank) {
    TorchTensor tensor = {read_sizes(call, call->dims, position),
                          read_sizes(call, call->strides, position), DTYPE_F32};
    size_t rank = tensor.shape.list.count;
    if (rank < min_rank || rank > max_rank) {
        refuse(call, position);
        tensor.shape = tensor.strides = value_repeated(call->record->arena, 1, min_rank);
    } else if (call->strides->count > 0 && tensor.strides.list.count != rank) {
        fields_fail(&call->faults, "%s has a tensor without strides, such as a sparse one",
                    call->name);
        tensor.strides = tensor.shape;
    }
    tensor.type = read_tensor_type(call, position);
    return tensor;
}

const char *torch_text(const TorchCall *call, size_t position) {
    return text_at(call->values, position);
}

double torch_real(TorchCall *call, size_t position, double fallback) {
    const char *text = torch_text(call, position);
    if (text[0] != '\0' && !parse_real(text, &fallback)) {
        refuse(call, position);
    }
    return fallback;
}

Dtype torch_type(TorchCall *call, size_t position, Dtype fallback) {
    /* The numbers of c10::ScalarType. */
    static const Spellings types[] = {{"1", "i8"},       {"3", "i32"}, {"5", "f16"},
                                      {"6", "f32"},      {"7", "f64"}, {"15", "bf16"},
                                      {"23", "bf8"},     {"24", "f8"}, {"25", "bf8_fnuz"},
                                      {"26", "f8_fnuz"}, {NULL, ""}};
    const char *text = torch_text(call, position);
    bool is_unrecorded = text[0] == '\0' && strcmp(text_at(call->types, position), "Scalar") == 0;
    if (is_unrecorded || (text[0] != '\0' && !dtype_parse(word_meaning(text, types), &fallback))) {
        fields_fail(&call->faults, "the output type of %s is '%s', which hipsweep lacks",
                    call->name, text);
    }
    return fallback;
}

static void refuse_value(TorchCall *call, size_t position) {
    if (call->values->count == 0) {
        fields_fail(&call->faults,
                    "the trace lacks the arguments of %s, which PyTorch records from 2.1 on",
                    call->name);
    }
    refuse(call, position);
}

static bool parse_item(const char *text, int64_t *integer) {
    bool truth = false;
    bool is_truth = parse_bool(text, &truth);
    *integer = truth;
    return is_truth || parse_int(text, integer);
}

int64_t torch_int(TorchCall *call, size_t position) {
    int64_t integer = 0;
    if (!parse_item(torch_text(call, position), &integer)) {
        refuse_value(call, position);
    }
    return integer;
}

Value torch_list(TorchCall *call, size_t position) {
    static const char gaps[] = "[], ";
    Arena *arena = call->record->arena;
    const char *text = torch_text(call, position);
    bool is_valid = text[0] == '[';
    VEC(int64_t) items = {0};
    char *rest = NULL;
    for (char *word = strtok_r(arena_strdup(arena, text), gaps, &rest); word != NULL;
         word = strtok_r(NULL, gaps, &rest)) {
        int64_t item = 0;
        is_valid &= parse_item(word, &item);
        VEC_PUSH(arena, items, item);
    }
    if (!is_valid) {
        refuse_value(call, position);
    }
    return value_list(items.items, items.count);
}

void torch_axes(TorchCall *call, size_t position, size_t count, int64_t *values) {
    Value list = torch_list(call, position);
    if (list.list.count != 1 && list.list.count != count) {
        refuse(call, position);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        values[i] = list.list.items[size_min(i, list.list.count - 1)];
    }
}

Status torch_check(TorchCall *call, Error *error) {
    return record_check_fields(call->record, &call->faults, error);
}
