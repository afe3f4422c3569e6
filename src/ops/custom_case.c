/* Evaluates a custom op's declaration for one case. */
#include "ops/custom_op.h"

#include "ops/case_tensors.h"

#include <string.h>
#include <strings.h>

/* A bare word that is no parameter or `let` stands for itself, so `type: f32` needs no quotes. */
static Status eval_word(const Expr *formula, const Case *c, const Scope *scope, const char **word,
                        Error *error) {
    const char *text = formula->text;
    if (strpbrk(text, "\"'?(") == NULL && !case_has(c, text) &&
        bindings_find(&c->derived, text) == NULL) {
        *word = text;
        return STATUS_OK;
    }
    Value value = {0};
    TRY(expr_eval(formula, scope, &value, error));
    if (value.kind != VALUE_TEXT) {
        return error_at(error, formula->loc, "'%s' does not give the name of a type", text);
    }
    *word = value.text;
    return STATUS_OK;
}

static Status eval_type(const Expr *formula, const Case *c, const Scope *scope, Dtype *type,
                        Error *error) {
    static const Param param = {.name = "type", .kind = PARAM_DTYPE};
    Setting setting = {.name = param.name, .loc = formula->loc};
    Value name = {0};
    TRY(eval_word(formula, c, scope, &setting.text, error));
    TRY(param_parse(c->arena, &param, &setting, &name, error));
    (void)dtype_parse(name.text, type);
    return STATUS_OK;
}

/* Leaves `*amount` as it is for an absent formula. */
static Status eval_amount(const Expr *formula, const Scope *scope, double *amount, Error *error) {
    if (formula == NULL) {
        return STATUS_OK;
    }
    TRY(expr_eval_real(formula, scope, amount, error));
    if (*amount < 0) {
        return error_at(error, formula->loc, "'%s' gives %g, and must be zero or more",
                        formula->text, *amount);
    }
    return STATUS_OK;
}

typedef VEC(int64_t) Extents;

/* A list-valued expression gives several extents. */
static Status eval_shape(Arena *arena, const Formulas *shape, const Scope *scope, Extents *extents,
                         Error *error) {
    for (size_t i = 0; i < shape->count; i++) {
        const Expr *formula = shape->items[i];
        Value value = {0};
        TRY(expr_eval(formula, scope, &value, error));
        int64_t single = 0;
        if (value.kind != VALUE_LIST) {
            TRY(expr_eval_int(formula, scope, &single, error));
            value = value_list(&single, 1);
        }
        for (size_t j = 0; j < value.list.count; j++) {
            int64_t extent = value.list.items[j];
            if (extent < 0) {
                return error_at(error, formula->loc,
                                "'%s' must give integers that are zero or more", formula->text);
            }
            VEC_PUSH(arena, *extents, extent);
        }
    }
    return STATUS_OK;
}

/* With no tolerance: one rounding to the type, and a few operations in f32 (f64 for f64) on values
 * near 1. Integers are exact. These two numbers are part of a case's key. */
static Tolerance default_tolerance(Dtype type) {
    if (dtype_is_integer(type)) {
        return (Tolerance){0};
    }
    double arithmetic = 16 * dtype_roundoff(type == DTYPE_F64 ? DTYPE_F64 : DTYPE_F32);
    return (Tolerance){dtype_roundoff(type) + arithmetic, dtype_tiniest(type) + arithmetic};
}

static Status settle_reference_type(const Expr *formula, const Case *c, const Scope *scope,
                                    Tensor *tensor, Error *error) {
    Dtype *type = &tensor->reference_type;
    *type = DTYPE_F64;
    if (formula == NULL) {
        return STATUS_OK;
    }
    TRY(eval_type(formula, c, scope, type, error));
    bool is_wider = *type == DTYPE_F64 || (*type == DTYPE_F32 && dtype_bits(tensor->type) < 32);
    return is_wider || *type == tensor->type
               ? STATUS_OK
               : error_at(error, formula->loc,
                          "%s has the type %s, so its reference_type must be that or a wider one "
                          "of f32 and f64, not %s",
                          tensor->name, dtype_name(tensor->type), dtype_name(*type));
}

static Status add_tensor(const TensorDeclaration *declared, Case *c, const Scope *scope,
                         Error *error) {
    Dtype type = DTYPE_F32;
    Extents extents = {0};
    TRY(eval_type(declared->type, c, scope, &type, error));
    TRY(eval_shape(c->arena, &declared->shape, scope, &extents, error));
    c->dtype = c->dtype[0] == '\0' ? dtype_name(type) : c->dtype;
    TRY(case_add_tensor(c, declared->name, type, declared->role, extents.items, extents.count,
                        error));
    Tensor *tensor = &c->tensors.items[c->tensors.count - 1];
    Fill fill = {.kind = FILL_UNIFORM, .scale = 1};
    if (dtype_is_integer(type)) {
        fill = (Fill){.kind = FILL_INTEGERS, .scale = 100, .density = 1};
    }
    for (size_t i = 0; i < declared->fill.count; i++) {
        fill_set(&fill, declared->fill.items[i].name, declared->fill.items[i].value);
    }
    case_fill(c, tensor, fill);
    TRY(settle_reference_type(declared->reference_type, c, scope, tensor, error));
    const ToleranceFormulas *limits = &declared->tolerance;
    Tolerance *tolerance = &tensor->tolerance;
    if (limits->relative == NULL && limits->absolute == NULL) {
        *tolerance = default_tolerance(type);
        bool is_rounded_too = tensor->reference_type != DTYPE_F64 && !dtype_is_integer(type);
        tolerance->relative += is_rounded_too ? dtype_roundoff(tensor->reference_type) : 0;
        tensor->fits_tolerance = !dtype_is_integer(type);
    }
    TRY(eval_amount(limits->relative, scope, &tolerance->relative, error));
    TRY(eval_amount(limits->absolute, scope, &tolerance->absolute, error));
    double moves = declared->role == TENSOR_BOTH ? 2 : 1;
    c->bytes += moves * (double)tensor_bytes(tensor);
    return STATUS_OK;
}

static Status check_requirements(const CustomOp *custom, const Case *c, const Scope *scope,
                                 Error *error) {
    for (size_t i = 0; i < custom->requirements.count; i++) {
        bool holds = false;
        TRY(expr_eval_bool(custom->requirements.items[i], scope, &holds, error));
        if (!holds) {
            return error_at(error, c->loc, "the op requires %s",
                            custom->requirements.items[i]->text);
        }
    }
    return STATUS_OK;
}

static Status settle_math_type(const Expr *formula, Case *c, const Scope *scope, Error *error) {
    if (formula == NULL) {
        c->math_type = strcmp(c->dtype, "f64") == 0 ? "f64" : "f32";
        return STATUS_OK;
    }
    TRY(eval_word(formula, c, scope, &c->math_type, error));
    if (strcasecmp(c->math_type, "tf32") == 0) {
        c->math_type = "tf32";
        return STATUS_OK;
    }
    Dtype type = DTYPE_F32;
    TRY(eval_type(formula, c, scope, &type, error));
    c->math_type = dtype_name(type);
    return STATUS_OK;
}

Status custom_resolve(Case *c, Error *error) {
    const CustomOp *custom = (const CustomOp *)c->op;
    Scope params = {.bindings = &c->params};
    Scope scope = {&c->derived, &params, NULL};
    for (size_t i = 0; i < custom->lets.count; i++) {
        Value value = {0};
        TRY(expr_eval(custom->lets.items[i], &scope, &value, error));
        case_derive(c, custom->let_names.items[i], value);
    }
    TRY(check_requirements(custom, c, &scope, error));
    TRY(eval_amount(custom->flops, &scope, &c->flops, error));
    const Value *dtype = bindings_find(&c->params, "dtype");
    c->dtype = dtype != NULL && dtype->kind == VALUE_TEXT ? dtype->text : "";
    bool writes = false;
    for (size_t i = 0; i < custom->tensors.count; i++) {
        TRY(add_tensor(&custom->tensors.items[i], c, &scope, error));
        writes = writes ||
                 (c->tensors.items[i].role != TENSOR_INPUT && c->tensors.items[i].elements > 0);
    }
    if (!writes) {
        return error_at(error, c->loc, "every output of this case is empty");
    }
    TRY(eval_amount(custom->bytes, &scope, &c->bytes, error));
    return settle_math_type(custom->math_type, c, &scope, error);
}
