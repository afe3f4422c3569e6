/* An expression, evaluated with its names bound to values of each kind, extremes included. */
#include "expr/expr.h"
#include "harness.h"

static void evaluate(Arena *arena, const Expr *expr, const ExprNames *names, size_t turn) {
    static const int64_t list[] = {20, -1, INT64_MAX};
    const Value values[] = {
        value_int(128),       value_int(3),
        value_int(0),         value_int(-1),
        value_int(INT64_MIN), value_int(INT64_MAX),
        value_real(0.5),      value_real(-1e308),
        value_text("f16"),    value_list(list, COUNT_OF(list)),
        value_list(list, 0),
    };
    Bindings bindings = {0};
    for (size_t i = 0; i < names->count; i++) {
        Value value = values[(turn + i % 2) % COUNT_OF(values)];
        VEC_PUSH(arena, bindings, (Binding){names->items[i].name, value});
    }
    Scope scope = {.bindings = &bindings};
    Error error = {""};
    Value value;
    int64_t integer = 0;
    if (fuzz_accepted(expr_eval(expr, &scope, &value, &error), &error)) {
        Buf text = {0};
        value_format(&text, value);
        buf_free(&text);
        fuzz_accepted(expr_eval_int(expr, &scope, &integer, &error), &error);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    enum { TURNS = 11 };
    Arena arena = {0};
    const char *text = arena_strndup(&arena, (const char *)data, size);
    SourceLoc loc = {"input", 1};
    Error error = {""};
    ExprNames names = {0};
    const Expr *expr = NULL;
    if (fuzz_accepted(expr_parse_shared(&arena, text, loc, &names, &expr, &error), &error)) {
        fuzz_require(expr_parse(&arena, text, loc, &expr, &error) == STATUS_OK, error.text);
        for (size_t turn = 0; turn < TURNS; turn++) {
            evaluate(&arena, expr, &names, turn);
        }
    }
    arena_free(&arena);
    return 0;
}
