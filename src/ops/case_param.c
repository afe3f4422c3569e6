/* A parameter's text, checked by its kind. */
#include "ops/op.h"

#include "util/limits.h"
#include "util/suggest.h"

#include <string.h>
#include <strings.h>

const char *const param_kind_names[PARAM_KIND_COUNT] = {
    [PARAM_SIZE] = "size",   [PARAM_COUNT] = "count", [PARAM_INT] = "int",
    [PARAM_REAL] = "real",   [PARAM_FLAG] = "flag",   [PARAM_CHOICE] = "choice",
    [PARAM_DTYPE] = "dtype", [PARAM_SIZES] = "sizes", [PARAM_COUNTS] = "counts",
    [PARAM_INTS] = "ints",
};

const Param *op_param(const Op *op, const char *name) {
    const Param *found = NULL;
    for (size_t i = 0; i < op->param_count; i++) {
        if (strcmp(op->params[i].name, name) == 0) {
            return &op->params[i];
        }
    }
    for (size_t i = 0; i < op->param_count && found == NULL; i++) {
        found = strcasecmp(op->params[i].name, name) == 0 ? &op->params[i] : NULL;
    }
    return found;
}

static Status refuse(const Setting *setting, const char *wanted, Error *error) {
    return error_at(error, setting->loc, "%s must be %s, not '%.200s'", setting->name, wanted,
                    setting->text);
}

static int64_t least_of(ParamKind kind) {
    return kind == PARAM_SIZE || kind == PARAM_SIZES     ? 1
           : kind == PARAM_COUNT || kind == PARAM_COUNTS ? 0
                                                         : INT64_MIN;
}

static Status refuse_integer(const Setting *setting, Error *error) {
    double real = 0;
    if (parse_real(setting->text, &real) && (real >= 0x1p53 || real <= -0x1p53)) {
        return error_at(error, setting->loc, "%s is too large: '%.200s' overflows", setting->name,
                        setting->text);
    }
    if (strchr(setting->text, ',') != NULL) {
        return refuse(setting,
                      "one integer without commas (for several, write [64, 128] in `axes`)", error);
    }
    const char *point = strchr(setting->text, '.');
    bool may_be_thousands = point != NULL && strlen(point) == 4;
    return refuse(setting,
                  may_be_thousands ? "an integer without a point, which could mark thousands"
                                   : "an integer",
                  error);
}

static Status parse_integer(int64_t least, const Setting *setting, Value *value, Error *error) {
    int64_t integer = 0;
    if (!parse_int(setting->text, &integer)) {
        return refuse_integer(setting, error);
    }
    TRY(setting_check_digits(setting, error));
    if (integer < least) {
        return refuse(setting, least == 1 ? "positive" : "zero or more", error);
    }
    *value = value_int(integer);
    return STATUS_OK;
}

static Status parse_integers(Arena *arena, int64_t least, const Setting *setting, Value *value,
                             Error *error) {
    if (!parse_list(arena, setting->text, value)) {
        return refuse(setting,
                      "a list of 64-bit integers, as [20, 40] or 20x40 but not a mix of the two",
                      error);
    }
    TRY(setting_check_digits(setting, error));
    if (value->list.count > LIMIT_LIST_LENGTH) {
        return error_at(error, setting->loc, "%s has more than the limit of %d values",
                        setting->name, LIMIT_LIST_LENGTH);
    }
    for (size_t i = 0; i < value->list.count; i++) {
        if (value->list.items[i] < least) {
            return refuse(setting, least == 1 ? "all positive" : "all zero or more", error);
        }
    }
    return STATUS_OK;
}

/* A choice that is a type, as that of `compute`, has the type's other spellings too. */
static Status parse_choice(const Param *param, const Setting *setting, Value *value, Error *error) {
    size_t count = 0;
    while (param->choices[count] != NULL) {
        count++;
    }
    const char *word = setting->text;
    size_t index = 0;
    Dtype type = DTYPE_F32;
    Error unused;
    Status status =
        suggest_choose(error, setting->loc, setting->name, word, param->choices, count, &index);
    if (status != STATUS_OK && dtype_parse(word, &type)) {
        status = suggest_choose(&unused, setting->loc, setting->name, dtype_name(type),
                                param->choices, count, &index);
    }
    TRY(status);
    *value = value_text(param->choices[index]);
    return STATUS_OK;
}

static Status parse_type(const Setting *setting, Value *value, Error *error) {
    Dtype type = DTYPE_F32;
    if (dtype_parse(setting->text, &type)) {
        *value = value_text(dtype_name(type));
        return STATUS_OK;
    }
    const char *names[DTYPE_COUNT] = {0};
    size_t count = 0;
    for (int i = 0; i < DTYPE_COUNT; i++) {
        if (dtype_is_runnable((Dtype)i)) {
            names[count++] = dtype_name((Dtype)i);
        }
    }
    return suggest_refuse(error, setting->loc, "type", setting->text, names, count);
}

Status param_parse(Arena *arena, const Param *param, const Setting *setting, Value *value,
                   Error *error) {
    double real = 0;
    bool truth = false;
    switch (param->kind) {
    case PARAM_REAL:
        if (!parse_real(setting->text, &real)) {
            return refuse(setting, "a finite number", error);
        }
        *value = value_real(real == 0 ? 0 : real); /* -0 would give the case another identity */
        return STATUS_OK;
    case PARAM_FLAG:
        if (!parse_bool(setting->text, &truth)) {
            return refuse(setting, "true or false", error);
        }
        *value = value_int(truth);
        return STATUS_OK;
    case PARAM_CHOICE:
        return parse_choice(param, setting, value, error);
    case PARAM_DTYPE:
        return parse_type(setting, value, error);
    case PARAM_SIZES:
    case PARAM_COUNTS:
    case PARAM_INTS:
        return parse_integers(arena, least_of(param->kind), setting, value, error);
    default:
        return parse_integer(least_of(param->kind), setting, value, error);
    }
}
