/* Reads and sets the parameters of a case. */
#include "ops/op.h"

#include <stdlib.h>
#include <string.h>

static Value value_of(const Case *c, const char *name, ValueKind kind) {
    const Value *value = bindings_find(&c->params, name);
    if (value == NULL || value->kind != kind) {
        notice("internal error: a %s case has no parameter %s of that kind", c->op->name, name);
        abort();
    }
    return *value;
}

int64_t case_int(const Case *c, const char *name) {
    return value_of(c, name, VALUE_INT).integer;
}

double case_real(const Case *c, const char *name) {
    return value_of(c, name, VALUE_REAL).real;
}

const char *case_text(const Case *c, const char *name) {
    return value_of(c, name, VALUE_TEXT).text;
}

bool case_is(const Case *c, const char *name, const char *text) {
    return strcmp(case_text(c, name), text) == 0;
}

Dtype case_dtype(const Case *c, const char *name) {
    Dtype type = DTYPE_F32;
    (void)dtype_parse(case_text(c, name), &type);
    return type;
}

Value case_list(const Case *c, const char *name) {
    return value_of(c, name, VALUE_LIST);
}

bool case_has(const Case *c, const char *name) {
    return bindings_find(&c->params, name) != NULL;
}

Value case_value_or(const Case *c, const char *name, Value fallback) {
    const Value *value = bindings_find(&c->params, name);
    return value == NULL ? fallback : *value;
}

int64_t case_item(const Case *c, const char *name, size_t index) {
    return case_list(c, name).list.items[index];
}

SourceLoc case_loc(const Case *c, const char *name) {
    const Setting *given = settings_find(&c->given, name);
    return given == NULL || given->loc.file == NULL ? c->loc : given->loc;
}

void case_set(Case *c, const char *name, Value value) {
    bindings_set(c->arena, &c->params, name, value);
}

void case_default(Case *c, const char *name, Value value) {
    bindings_set(c->arena, &c->defaults, name, value);
    if (!case_has(c, name)) {
        case_set(c, name, value);
    }
}

void case_derive(Case *c, const char *name, Value value) {
    bindings_set(c->arena, &c->derived, name, value);
}

void case_require(Case *c, const char *capability) {
    VEC_PUSH(c->arena, c->needs, capability);
}

Status case_use_f32_math(Case *c, Error *error) {
    Dtype type = case_dtype(c, "dtype");
    c->dtype = dtype_name(type);
    c->math_type = dtype_name(DTYPE_F32);
    if (type != DTYPE_F32 && type != DTYPE_F16 && type != DTYPE_BF16) {
        return error_set(error, STATUS_UNSUPPORTED, "%s runs in f32, f16 and bf16, not %s",
                         c->op->name, c->dtype);
    }
    return STATUS_OK;
}

bool case_is_default(const Case *c, const Binding *param) {
    const Value *fallback = bindings_find(&c->defaults, param->name);
    return fallback != NULL && value_equal(*fallback, param->value);
}

Bindings case_chosen_params(Arena *arena, const Case *c) {
    Bindings chosen = {0};
    for (size_t i = 0; i < c->params.count; i++) {
        if (!case_is_default(c, &c->params.items[i])) {
            VEC_PUSH(arena, chosen, c->params.items[i]);
        }
    }
    return chosen;
}

Bindings case_seen_params(Arena *arena, const Case *c) {
    Bindings params = {0};
    VEC_APPEND(arena, params, c->params.items, c->params.count);
    for (size_t i = 0; i < params.count; i++) {
        const Value *derived = bindings_find(&c->derived, params.items[i].name);
        params.items[i].value = derived != NULL ? *derived : params.items[i].value;
    }
    return params;
}
