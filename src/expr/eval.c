/* The evaluator of expressions. */
#include "expr/tree.h"

#include "core/arch.h"
#include "util/size.h"
#include "util/suggest.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const Expr *expr;
    const Scope *scope;
    Error *error;
} Evaluation;

static const char *const kind_names[] = {[VALUE_INT] = "an integer",
                                         [VALUE_REAL] = "a real",
                                         [VALUE_TEXT] = "a text",
                                         [VALUE_LIST] = "a list"};

static bool is_number(const Value *value) {
    return value->kind == VALUE_INT || value->kind == VALUE_REAL;
}

static double as_real(const Value *number) {
    return number->kind == VALUE_INT ? (double)number->integer : number->real;
}

static Status return_int(int64_t integer, Value *out) {
    out->kind = VALUE_INT;
    out->integer = integer;
    return STATUS_OK;
}

static Status refuse_operand(const Evaluation *e, const Term *term, ValueKind kind) {
    return expr_refuse(e->expr, e->error, "'%s' cannot take %s", term->spelling, kind_names[kind]);
}

static Status refuse_overflow(const Evaluation *e, const Term *term) {
    return expr_refuse(e->expr, e->error, "'%s' overflows 64 bits", term->spelling);
}

static Status return_real(const Evaluation *e, const Term *term, double real, Value *out) {
    *out = value_real(real);
    return isfinite(real)
               ? STATUS_OK
               : expr_refuse(e->expr, e->error, "'%s' has no finite result", term->spelling);
}

static Status apply_to_real(const Evaluation *e, const Term *term, double real, Value *out) {
    switch (term->kind) {
    case TERM_NOT:
        return return_int(real == 0, out);
    case TERM_NEGATE:
        return return_real(e, term, -real, out);
    case TERM_ABS:
        return return_real(e, term, fabs(real), out);
    case TERM_INT:
        return fabs(real) < 0x1p63 ? return_int((int64_t)real, out) : refuse_overflow(e, term);
    case TERM_REAL:
        return return_real(e, term, real, out);
    case TERM_SQRT:
        return return_real(e, term, sqrt(real), out);
    default:
        return refuse_operand(e, term, VALUE_REAL);
    }
}

static int floor_log2(int64_t positive) {
    return 63 - __builtin_clzll((uint64_t)positive);
}

static Status apply_to_int(const Evaluation *e, const Term *term, int64_t integer, Value *out) {
    switch (term->kind) {
    case TERM_NOT:
        return return_int(integer == 0, out);
    case TERM_NEGATE:
    case TERM_ABS:
        if (integer == INT64_MIN) {
            return refuse_overflow(e, term);
        }
        return return_int(term->kind == TERM_ABS && integer > 0 ? integer : -integer, out);
    case TERM_COMPLEMENT:
        return return_int(~integer, out);
    case TERM_NEXT_POW2:
        if (integer > INT64_C(1) << 62) {
            return refuse_overflow(e, term);
        }
        return return_int(integer <= 1 ? 1 : INT64_C(2) << floor_log2(integer - 1), out);
    case TERM_IS_POW2:
        return return_int(integer > 0 && (integer & (integer - 1)) == 0, out);
    case TERM_LOG2:
        return integer > 0 ? return_int(floor_log2(integer), out)
                           : expr_refuse(e->expr, e->error, "log2 of %" PRId64, integer);
    case TERM_INT:
        return return_int(integer, out);
    case TERM_REAL:
    case TERM_SQRT:
        return apply_to_real(e, term, (double)integer, out);
    default:
        return refuse_operand(e, term, VALUE_INT);
    }
}

static Status apply_unary(const Evaluation *e, const Term *term, Value *value) {
    if (value->kind == VALUE_INT) {
        return apply_to_int(e, term, value->integer, value);
    }
    if (value->kind == VALUE_REAL) {
        return apply_to_real(e, term, value->real, value);
    }
    if (value->kind == VALUE_TEXT && term->kind == TERM_SIZEOF) {
        Dtype type = DTYPE_F32;
        return dtype_parse(value->text, &type) && dtype_is_runnable(type)
                   ? return_int(dtype_array_bytes(type, 1), value)
                   : expr_refuse(e->expr, e->error, "'%.40s' is not a tensor's type", value->text);
    }
    if (value->kind == VALUE_LIST && term->kind == TERM_LEN) {
        return return_int((int64_t)value->list.count, value);
    }
    if (value->kind == VALUE_LIST && term->kind == TERM_PRODUCT) {
        int64_t product = 0;
        return size_product(value->list.items, value->list.count, &product)
                   ? return_int(product, value)
                   : refuse_overflow(e, term);
    }
    return refuse_operand(e, term, value->kind);
}

static Status divide(const Evaluation *e, const Term *term, int64_t a, int64_t b, Value *out) {
    if (b == 0) {
        return expr_refuse(e->expr, e->error, "'%s' divides by zero", term->spelling);
    }
    if (a == INT64_MIN && b == -1) {
        return refuse_overflow(e, term);
    }
    if (term->kind == TERM_DIVIDE || term->kind == TERM_REMAINDER) {
        return return_int(term->kind == TERM_DIVIDE ? a / b : a % b, out);
    }
    bool was_rounded_down = a % b != 0 && (a < 0) == (b < 0);
    int64_t result = was_rounded_down ? a / b + 1 : a / b;
    if (term->kind == TERM_ROUND_UP && !size_mul(result, b, &result)) {
        return refuse_overflow(e, term);
    }
    return return_int(result, out);
}

static Status shift(const Evaluation *e, const Term *term, int64_t a, int64_t bits, Value *out) {
    if (bits < 0 || bits > 62) {
        return expr_refuse(e->expr, e->error, "a shift by %" PRId64 " is outside 0 to 62", bits);
    }
    if (term->kind == TERM_SHIFT_RIGHT) {
        return return_int(a >> bits, out);
    }
    return size_mul(a, INT64_C(1) << bits, &a) ? return_int(a, out) : refuse_overflow(e, term);
}

static Status common_divisor(const Evaluation *e, const Term *term, int64_t a, int64_t b,
                             Value *out) {
    if (a == INT64_MIN || b == INT64_MIN) {
        return refuse_overflow(e, term);
    }
    while (b != 0) {
        int64_t rest = a % b;
        a = b;
        b = rest;
    }
    return return_int(llabs(a), out);
}

/* `order` is below, at or above zero as the first operand is below, at or above the second. */
static Status compare(const Evaluation *e, const Term *term, int order, ValueKind kind,
                      Value *out) {
    switch (term->kind) {
    case TERM_LESS:
        return return_int(order < 0, out);
    case TERM_LESS_EQUAL:
        return return_int(order <= 0, out);
    case TERM_GREATER:
        return return_int(order > 0, out);
    case TERM_GREATER_EQUAL:
        return return_int(order >= 0, out);
    case TERM_EQUAL:
        return return_int(order == 0, out);
    case TERM_NOT_EQUAL:
        return return_int(order != 0, out);
    default:
        return refuse_operand(e, term, kind);
    }
}

static Status combine_ints(const Evaluation *e, const Term *term, int64_t a, int64_t b,
                           Value *out) {
    switch (term->kind) {
    case TERM_ADD:
        return size_add(a, b, &a) ? return_int(a, out) : refuse_overflow(e, term);
    case TERM_SUBTRACT:
        return __builtin_sub_overflow(a, b, &a) ? refuse_overflow(e, term) : return_int(a, out);
    case TERM_MULTIPLY:
        return size_mul(a, b, &a) ? return_int(a, out) : refuse_overflow(e, term);
    case TERM_DIVIDE:
    case TERM_REMAINDER:
    case TERM_CEIL_DIV:
    case TERM_ROUND_UP:
        return divide(e, term, a, b, out);
    case TERM_SHIFT_LEFT:
    case TERM_SHIFT_RIGHT:
        return shift(e, term, a, b, out);
    case TERM_BIT_AND:
        return return_int(a & b, out);
    case TERM_BIT_XOR:
        return return_int(a ^ b, out);
    case TERM_BIT_OR:
        return return_int(a | b, out);
    case TERM_MIN:
        return return_int(a < b ? a : b, out);
    case TERM_MAX:
        return return_int(a > b ? a : b, out);
    case TERM_GCD:
        return common_divisor(e, term, a, b, out);
    default:
        return compare(e, term, ORDER(a, b), VALUE_INT, out);
    }
}

static Status combine_reals(const Evaluation *e, const Term *term, double a, double b, Value *out) {
    switch (term->kind) {
    case TERM_ADD:
        return return_real(e, term, a + b, out);
    case TERM_SUBTRACT:
        return return_real(e, term, a - b, out);
    case TERM_MULTIPLY:
        return return_real(e, term, a * b, out);
    case TERM_DIVIDE:
        return b == 0 ? expr_refuse(e->expr, e->error, "'/' divides by zero")
                      : return_real(e, term, a / b, out);
    case TERM_MIN:
        return return_real(e, term, fmin(a, b), out);
    case TERM_MAX:
        return return_real(e, term, fmax(a, b), out);
    default:
        return compare(e, term, ORDER(a, b), VALUE_REAL, out);
    }
}

static Status index_list(const Evaluation *e, Value *list, int64_t index) {
    int64_t count = (int64_t)list->list.count;
    if (index < -count || index >= count) {
        return expr_refuse(e->expr, e->error, "index %" PRId64 " is outside a list of %" PRId64,
                           index, count);
    }
    return return_int(list->list.items[index < 0 ? index + count : index], list);
}

/* A case's types have one spelling, and `dtype == "half"` must not be false for it. */
static bool spells_type(const Term *term, const Value *value) {
    return term->type_name != NULL && strcmp(term->type_name, value->text) == 0;
}

/* The result replaces `a`. */
static Status apply_binary(const Evaluation *e, const Term *term, Value *a, const Value *b) {
    if (a->kind == VALUE_INT && b->kind == VALUE_INT) {
        return combine_ints(e, term, a->integer, b->integer, a);
    }
    if (is_number(a) && is_number(b)) {
        return combine_reals(e, term, as_real(a), as_real(b), a);
    }
    if (term->kind == TERM_INDEX && a->kind == VALUE_LIST && b->kind == VALUE_INT) {
        return index_list(e, a, b->integer);
    }
    if (term->kind == TERM_HAS_MMA && a->kind == VALUE_TEXT && b->kind == VALUE_TEXT) {
        MathType type = MATH_F32;
        return math_type_parse(b->text, &type)
                   ? return_int(arch_has_mma(arch_find(a->text), type), a)
                   : expr_refuse(e->expr, e->error, "'%.40s' is not a tensor's type or tf32",
                                 b->text);
    }
    if ((term->kind == TERM_EQUAL || term->kind == TERM_NOT_EQUAL) && a->kind == b->kind) {
        bool equal = value_equal(*a, *b) || spells_type(term->operands[0], b) ||
                     spells_type(term->operands[1], a);
        return return_int(equal == (term->kind == TERM_EQUAL), a);
    }
    return expr_refuse(e->expr, e->error, "'%s' cannot take %s and %s", term->spelling,
                       kind_names[a->kind], kind_names[b->kind]);
}

bool expr_apply(const Expr *expr, const Term *term, Value *first, const Value *second) {
    Error ignored;
    const Evaluation e = {.expr = expr, .error = &ignored};
    return (second == NULL ? apply_unary(&e, term, first)
                           : apply_binary(&e, term, first, second)) == STATUS_OK;
}

static Status evaluate(const Evaluation *e, const Term *term, Value *out);

static Status evaluate_number(const Evaluation *e, const Term *term, const char *wanted,
                              Value *out) {
    TRY(evaluate(e, term, out));
    return is_number(out) ? STATUS_OK
                          : expr_refuse(e->expr, e->error, "expected %s, not %s", wanted,
                                        kind_names[out->kind]);
}

static Status evaluate_truth(const Evaluation *e, const Term *term, bool *truth) {
    Value value = {0};
    TRY(evaluate_number(e, term, "a condition", &value));
    *truth = as_real(&value) != 0;
    return STATUS_OK;
}

static Status look_up(const Evaluation *e, const Term *term, Value *out) {
    ExprSlots *slots = e->scope->slots;
    if (slots == NULL) {
        return scope_find(e->scope, term->spelling, e->expr->loc, out, e->error);
    }
    if (!slots->known[term->slot]) {
        TRY(slots->fill(slots, term->slot, e->error));
    }
    *out = slots->values[term->slot];
    return STATUS_OK;
}

static Status evaluate(const Evaluation *e, const Term *term, Value *out) {
    bool truth = false;
    switch (term->kind) {
    case TERM_CONSTANT:
        *out = term->constant;
        return STATUS_OK;
    case TERM_NAME:
        return look_up(e, term, out);
    case TERM_CONDITIONAL:
        TRY(evaluate_truth(e, term->operands[0], &truth));
        return evaluate(e, term->operands[truth ? 1 : 2], out);
    case TERM_AND:
    case TERM_OR:
        TRY(evaluate_truth(e, term->operands[0], &truth));
        if (truth == (term->kind == TERM_AND)) {
            TRY(evaluate_truth(e, term->operands[1], &truth));
        }
        return return_int(truth, out);
    default:
        break;
    }
    TRY(evaluate(e, term->operands[0], out));
    if (term->operands[1] == NULL) {
        return apply_unary(e, term, out);
    }
    Value second = {0};
    TRY(evaluate(e, term->operands[1], &second));
    return apply_binary(e, term, out, &second);
}

/* A real that is whole passes, so that 1e6 may be written for a size. */
Status expr_eval_int(const Expr *expr, const Scope *scope, int64_t *integer, Error *error) {
    Value value = {0};
    TRY(evaluate_number(&(Evaluation){expr, scope, error}, expr->root, "an integer", &value));
    if (value.kind == VALUE_REAL && !real_is_integer(value.real)) {
        return expr_refuse(expr, error, "expected an integer, not %g", value.real);
    }
    *integer = value.kind == VALUE_INT ? value.integer : (int64_t)value.real;
    return STATUS_OK;
}

Status expr_eval_real(const Expr *expr, const Scope *scope, double *real, Error *error) {
    Value value = {0};
    TRY(evaluate_number(&(Evaluation){expr, scope, error}, expr->root, "a number", &value));
    *real = as_real(&value);
    return STATUS_OK;
}

const Value *scope_lookup(const Scope *scope, const char *name) {
    const Value *found = NULL;
    for (; scope != NULL && found == NULL; scope = scope->outer) {
        found = bindings_find(scope->bindings, name);
    }
    return found;
}

Status scope_find(const Scope *scope, const char *name, SourceLoc loc, Value *value, Error *error) {
    const Value *found = scope_lookup(scope, name);
    if (found != NULL) {
        *value = *found;
        return STATUS_OK;
    }
    Dtype type = DTYPE_F32;
    if (dtype_parse(name, &type)) {
        return error_at(error, loc, "unknown name '%s'; a type is written in quotes, as \"%s\"",
                        name, name);
    }
    StringList valid = {0};
    for (const Scope *at = scope; at != NULL; at = at->outer) {
        for (size_t i = 0; i < at->bindings->count; i++) {
            VEC_PUSH(NULL, valid, at->bindings->items[i].name);
        }
    }
    Status status = suggest_refuse(error, loc, "name", name, valid.items, valid.count);
    free((void *)valid.items);
    return status;
}

Status expr_eval(const Expr *expr, const Scope *scope, Value *value, Error *error) {
    return evaluate(&(Evaluation){expr, scope, error}, expr->root, value);
}

Status expr_eval_bool(const Expr *expr, const Scope *scope, bool *truth, Error *error) {
    return evaluate_truth(&(Evaluation){expr, scope, error}, expr->root, truth);
}
