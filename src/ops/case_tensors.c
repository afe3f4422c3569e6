#include "ops/case_tensors.h"

#include "util/size.h"
#include "util/suggest.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

static const char prefix[] = "inputs.";

static const char *const dist_names[FILL_KIND_COUNT + 1] = {
    [FILL_UNIFORM] = "uniform", [FILL_NORMAL] = "normal", [FILL_INTEGERS] = "integers"};

const Param fill_params[] = {
    {.name = "dist", .kind = PARAM_CHOICE, .choices = dist_names},
    {.name = "seed", .kind = PARAM_COUNT},
    {.name = "scale", .kind = PARAM_REAL},
    {.name = "offset", .kind = PARAM_REAL},
    {.name = "density", .kind = PARAM_REAL},
    {0},
};

enum { FILL_PARAM_COUNT = COUNT_OF(fill_params) - 1 };

void fill_set(Fill *fill, const char *field, Value value) {
    if (strcmp(field, "dist") == 0) {
        fill->kind = (FillKind)word_position(value.text, dist_names, FILL_KIND_COUNT);
        fill->density = fill->density == 0 ? 1 : fill->density;
    } else if (strcmp(field, "seed") == 0) {
        fill->seed = value.integer;
    } else if (strcmp(field, "scale") == 0) {
        fill->scale = value.real;
    } else if (strcmp(field, "offset") == 0) {
        fill->offset = value.real;
    } else {
        fill->density = value.real;
    }
}

bool setting_is_input(const char *name) {
    return strncasecmp(name, prefix, strlen(prefix)) == 0;
}

Status case_read_input(Case *c, const Setting *setting, Error *error) {
    const char *dot = strrchr(setting->name + strlen(prefix), '.');
    if (dot == NULL) {
        return error_at(error, setting->loc, "'%s' is not of the form inputs.TENSOR.FIELD",
                        setting->name);
    }
    const char *fields[FILL_PARAM_COUNT];
    for (size_t i = 0; i < FILL_PARAM_COUNT; i++) {
        fields[i] = fill_params[i].name;
    }
    size_t field = 0;
    TRY(suggest_choose(error, setting->loc, "key", dot + 1, fields, FILL_PARAM_COUNT, &field));
    Value value = {0};
    Setting named = {fields[field], setting->text, setting->loc};
    TRY(param_parse(c->arena, &fill_params[field], &named, &value, error));
    /* A tensor keeps its first spelling, so that a later value replaces an earlier one. */
    const char *stem = setting->name;
    int length = (int)(dot + 1 - stem);
    for (size_t i = 0; i < c->inputs.count; i++) {
        stem = strncasecmp(c->inputs.items[i].name, stem, (size_t)length) == 0
                   ? c->inputs.items[i].name
                   : stem;
    }
    named.name = arena_printf(c->arena, "%.*s%s", length, stem, named.name);
    bindings_set(c->arena, &c->inputs, named.name, value);
    VEC_PUSH(c->arena, c->given, named);
    return STATUS_OK;
}

/* Each input is "TENSOR: DIST FIELD=VALUE ...". An offset is left out where it is 0. */
Status case_read_described_inputs(Case *c, const char *text, Error *error) {
    const char *tensor = "";
    char *rest = arena_strdup(c->arena, text);
    for (char *word = NULL; (word = strtok_r(rest, "; ", &rest)) != NULL;) {
        char *mark = word + strcspn(word, ":=");
        Setting field = {"dist", word, c->loc};
        if (*mark == ':') {
            tensor = word;
            field = (Setting){"offset", "0", c->loc};
        } else if (*mark == '=') {
            field = (Setting){word, mark + 1, c->loc};
        }
        *mark = '\0';
        field.name = arena_printf(c->arena, "%s%s.%s", prefix, tensor, field.name);
        TRY(case_read_input(c, &field, error));
    }
    return STATUS_OK;
}

/* The field, if the setting's name is about this tensor. */
static const char *field_for(const char *name, const Tensor *tensor) {
    const char *rest = name + strlen(prefix);
    size_t length = strlen(tensor->name);
    bool matches = tensor->role != TENSOR_OUTPUT && strncasecmp(rest, tensor->name, length) == 0 &&
                   rest + length == strrchr(name, '.');
    return matches ? rest + length + 1 : NULL;
}

void case_fill(const Case *c, Tensor *tensor, Fill fill) {
    fill.seed = fill.seed == 0 ? tensor - c->tensors.items + 1 : fill.seed;
    for (size_t i = 0; i < c->inputs.count; i++) {
        const char *field = field_for(c->inputs.items[i].name, tensor);
        if (field != NULL) {
            fill_set(&fill, field, c->inputs.items[i].value);
        }
    }
    tensor->fill[CHECK_RANDOM] = fill;
}

static Dtype reference_type_of(Dtype type) {
    return dtype_is_integer(type) || dtype_bits(type) >= 32 ? DTYPE_F64 : DTYPE_F32;
}

Status case_add_tensor(Case *c, const char *name, Dtype type, TensorRole role, const int64_t *shape,
                       size_t rank, Error *error) {
    /* The margin lets later code add up the bytes of a case's tensors unchecked. */
    const int64_t max_elements = INT64_MAX / 256;
    int64_t elements = 0;
    if (!size_product(shape, rank, &elements) || elements > max_elements) {
        return error_at(error, c->loc, "the size of tensor %s overflows", name);
    }
    if (!dtype_is_runnable(type)) {
        return error_set(error, STATUS_UNSUPPORTED, "no kernel takes the type %s",
                         dtype_name(type));
    }
    VEC_PUSH(c->arena, c->tensors,
             (Tensor){.name = name,
                      .type = type,
                      .role = role,
                      .elements = elements,
                      .reference_type = reference_type_of(type)});
    Tensor *added = &c->tensors.items[c->tensors.count - 1];
    Fill uniform = {.kind = FILL_UNIFORM, .scale = 1, .seed = (int64_t)c->tensors.count};
    added->fill[CHECK_EXACT] = uniform;
    case_fill(c, added, uniform);
    return STATUS_OK;
}

static Status check_input_name(const Case *c, const char *name, Error *error) {
    StringList inputs = {0};
    for (size_t i = 0; i < c->tensors.count; i++) {
        if (field_for(name, &c->tensors.items[i]) != NULL) {
            return STATUS_OK;
        }
        if (c->tensors.items[i].role != TENSOR_OUTPUT) {
            VEC_PUSH(c->arena, inputs, c->tensors.items[i].name);
        }
    }
    const char *tensor = name + strlen(prefix);
    tensor = arena_strndup(c->arena, tensor, (size_t)(strrchr(tensor, '.') - tensor));
    return suggest_refuse(error, case_loc(c, name), "input", tensor, inputs.items, inputs.count);
}

static Status check_fill(const Case *c, const Tensor *tensor, Error *error) {
    const Fill *fill = &tensor->fill[CHECK_RANDOM];
    bool integers = fill->kind == FILL_INTEGERS;
    const char *field = NULL;
    const char *rule = NULL;
    if (fill->scale < 0 || (integers && (fill->scale < 1 || fill->scale > 0x1p31))) {
        field = "scale";
        rule = integers ? "from 1 to 2^31 for integers" : "zero or more";
    } else if (integers && (fill->density <= 0 || fill->density > 1)) {
        field = "density";
        rule = "above 0 and at most 1";
    } else {
        return STATUS_OK;
    }
    SourceLoc loc = case_loc(c, arena_printf(c->arena, "%s%s.%s", prefix, tensor->name, field));
    return error_at(error, loc, "the %s of %s must be %s", field, tensor->name, rule);
}

Status case_finish_inputs(Case *c, Error *error) {
    for (size_t i = 0; i < c->inputs.count; i++) {
        TRY(check_input_name(c, c->inputs.items[i].name, error));
    }
    for (size_t i = 0; i < c->tensors.count; i++) {
        Tensor *tensor = &c->tensors.items[i];
        case_fill(c, tensor, tensor->fill[CHECK_RANDOM]);
        if (tensor->fill[CHECK_EXACT].seed == 0) {
            tensor->fill[CHECK_EXACT].seed = (int64_t)i + 1;
        }
        if (tensor->role != TENSOR_OUTPUT) {
            TRY(check_fill(c, tensor, error));
        }
    }
    return STATUS_OK;
}

static void add_field(Buf *out, const char *name, double value) {
    buf_printf(out, " %s=", name);
    value_format(out, value_real(value));
}

const char *case_describe_inputs(Arena *arena, const Case *c) {
    Buf text = {0};
    for (size_t i = 0; i < c->tensors.count; i++) {
        const Tensor *tensor = &c->tensors.items[i];
        const Fill *fill = &tensor->fill[CHECK_RANDOM];
        if (tensor->role == TENSOR_OUTPUT || tensor->elements == 0) {
            continue;
        }
        buf_printf(&text, "%s%s: %s seed=%" PRId64, text.size == 0 ? "" : "; ", tensor->name,
                   dist_names[fill->kind], fill->seed);
        add_field(&text, "scale", fill->scale);
        if (fill->kind == FILL_INTEGERS) {
            add_field(&text, "density", fill->density);
        } else if (fill->offset != 0) {
            add_field(&text, "offset", fill->offset);
        }
    }
    return buf_finish(&text, arena);
}
