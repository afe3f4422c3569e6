#include "ops/case_tensors.h"

#include "util/size.h"
#include "util/suggest.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <strings.h>

static const char prefix[] = "inputs.";

static const char *const dist_names[FILL_KIND_COUNT + 1] = {
    [FILL_UNIFORM] = "uniform", [FILL_NORMAL] = "normal", [FILL_INTEGERS] = "integers"};

static const char *const where_names[OUTLIERS_COUNT + 1] = {
    [OUTLIERS_NONE] = "none",       [OUTLIERS_SCATTERED] = "scattered", [OUTLIERS_ROWS] = "rows",
    [OUTLIERS_LEADING] = "leading", [OUTLIERS_TRAILING] = "trailing",   [OUTLIERS_ONE] = "one"};

const Param fill_params[] = {
    {.name = "dist", .kind = PARAM_CHOICE, .choices = dist_names},
    {.name = "seed", .kind = PARAM_COUNT},
    {.name = "scale", .kind = PARAM_REAL},
    {.name = "offset", .kind = PARAM_REAL},
    {.name = "density", .kind = PARAM_REAL},
    {.name = "outlier", .kind = PARAM_REAL},
    {.name = "where", .kind = PARAM_CHOICE, .choices = where_names},
    {.name = "share", .kind = PARAM_REAL},
    {0},
};

enum { FILL_PARAM_COUNT = COUNT_OF(fill_params) - 1 };

Status fill_parse(Arena *arena, const Param *param, const Setting *setting, Value *value,
                  Error *error) {
    static const char *const infinities[] = {"inf", ".inf", "infinity"};
    const char *text = setting->text;
    const char *word = text[0] == '-' || text[0] == '+' ? text + 1 : text;
    if ((strcmp(param->name, "offset") == 0 || strcmp(param->name, "outlier") == 0) &&
        word_position(word, infinities, COUNT_OF(infinities)) < COUNT_OF(infinities)) {
        *value = value_real(text[0] == '-' ? -HUGE_VAL : HUGE_VAL);
        return STATUS_OK;
    }
    return param_parse(arena, param, setting, value, error);
}

/* Any one of the three fields asks for outliers, and the other two have defaults. */
static void set_outliers(Fill *fill, const char *field, Value value) {
    if (fill->where == OUTLIERS_NONE && fill->share == 0) {
        fill->where = OUTLIERS_SCATTERED;
        fill->outlier = -HUGE_VAL;
        fill->share = 0.25;
    }
    if (strcmp(field, "outlier") == 0) {
        fill->outlier = value.real;
    } else if (strcmp(field, "where") == 0) {
        fill->where = (Outliers)word_position(value.text, where_names, OUTLIERS_COUNT);
    } else {
        fill->share = value.real;
    }
}

double fill_finite_outlier(const Fill *fill) {
    return fill->where != OUTLIERS_NONE && isfinite(fill->outlier) ? fabs(fill->outlier) : 0;
}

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
    } else if (strcmp(field, "density") == 0) {
        fill->density = value.real;
    } else {
        set_outliers(fill, field, value);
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
    TRY(fill_parse(c->arena, &fill_params[field], &named, &value, error));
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
    tensor->fill = fill;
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
    if (!dtype_can_be_input(type)) {
        return error_set(error, STATUS_UNSUPPORTED, "no kernel takes the type %s",
                         dtype_name(type));
    }
    if (role != TENSOR_INPUT && !dtype_is_runnable(type)) {
        return error_set(error, STATUS_UNSUPPORTED, "%s is %s, a type that only an input can have",
                         name, dtype_name(type));
    }
    VEC_PUSH(c->arena, c->tensors,
             (Tensor){.name = name,
                      .type = type,
                      .role = role,
                      .elements = elements,
                      .shape = arena_copy(c->arena, shape, rank, sizeof *shape),
                      .rank = rank,
                      .row_length = rank > 0 ? shape[rank - 1] : 1,
                      .row_step = 1,
                      .reference_type = reference_type_of(type)});
    Tensor *added = &c->tensors.items[c->tensors.count - 1];
    case_fill(c, added, (Fill){.kind = FILL_UNIFORM, .scale = 1});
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
    const Fill *fill = &tensor->fill;
    bool integers = fill->kind == FILL_INTEGERS;
    const char *field = NULL;
    const char *rule = NULL;
    if (fill->scale < 0 || (integers && (fill->scale < 1 || fill->scale > 0x1p31))) {
        field = "scale";
        rule = integers ? "from 1 to 2^31 for integers" : "zero or more";
    } else if (integers && (fill->density <= 0 || fill->density > 1)) {
        field = "density";
        rule = "above 0 and at most 1";
    } else if (fill->where != OUTLIERS_NONE && (fill->share <= 0 || fill->share > 1)) {
        field = "share";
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
        case_fill(c, tensor, tensor->fill);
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
        const Fill *fill = &tensor->fill;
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
        if (fill->where != OUTLIERS_NONE) {
            add_field(&text, "outlier", fill->outlier);
            buf_printf(&text, " where=%s", where_names[fill->where]);
            add_field(&text, "share", fill->share);
        }
    }
    return buf_finish(&text, arena);
}
