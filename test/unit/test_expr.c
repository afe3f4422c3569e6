#include "expr/expr.h"
#include "unit.h"

#include <string.h>

static Status evaluate(Arena *arena, const char *text, Value *value, Error *error) {
    static const int64_t shape[] = {2, 3, 5};
    Bindings inner = {0};
    Bindings outer = {0};
    bindings_set(arena, &inner, "rows", value_int(7));
    bindings_set(arena, &outer, "rows", value_int(1000));
    bindings_set(arena, &outer, "args.batch", value_int(4));
    bindings_set(arena, &outer, "dtype", value_text("f16"));
    bindings_set(arena, &outer, "shape", value_list(shape, COUNT_OF(shape)));
    const Expr *expr = NULL;
    TRY(expr_parse(arena, text, (SourceLoc){"k.yaml", 3}, &expr, error));
    return expr_eval(expr, &(Scope){&inner, &(Scope){.bindings = &outer}, NULL}, value, error);
}

static void check(const char *text, Value want) {
    Arena arena = {0};
    Value got = {0};
    Error error = {{0}};
    if (evaluate(&arena, text, &got, &error) != STATUS_OK || !value_equal(got, want)) {
        fail_msg("%s: %s", text, error.text);
    }
    arena_free(&arena);
}

static void check_refused(const char *text, const char *cause) {
    Arena arena = {0};
    Value got = {0};
    Error error = {{0}};
    if (evaluate(&arena, text, &got, &error) != STATUS_BAD_INPUT ||
        strncmp(error.text, "k.yaml:3: ", 10) != 0 || strstr(error.text, cause) == NULL) {
        fail_msg("%.60s: %s", text, error.text);
    }
    arena_free(&arena);
}

#pragma GCC diagnostic ignored "-Wparentheses"
#define CHECK_AS_IN_C(expression) check(#expression, value_int(expression))

TEST(operators_agree_with_the_c_compiler) {
    const int64_t rows = 7;
    CHECK_AS_IN_C(1 + 2 * rows - 4 / 3 % 2);
    CHECK_AS_IN_C(100 - rows - 3);
    CHECK_AS_IN_C(100 / rows / 2);
    CHECK_AS_IN_C(-rows / 2 * 10 + -rows % 2);
    CHECK_AS_IN_C(1 << 2 + rows >> 1);
    CHECK_AS_IN_C(rows | 8 ^ 12 & rows + 3);
    CHECK_AS_IN_C(rows & 2 == 2);
    CHECK_AS_IN_C(rows < 8 == rows >= 7);
    CHECK_AS_IN_C(rows <= 1 << 3 != rows > 7);
    CHECK_AS_IN_C(rows || 0 && !rows);
    CHECK_AS_IN_C(~rows + - -3 + +0x1f);
    CHECK_AS_IN_C(rows ? 5 : 0 ? 2 : 3);
}

TEST(names_lists_texts_and_functions_have_their_values) {
    static const struct {
        const char *text;
        int64_t want;
    } cases[] = {
        {"rows * args.batch", 28},
        {"shape[0] + shape[-1]", 7},
        {"len(shape)", 3},
        {"product(shape)", 30},
        {"dtype == \"f16\" && dtype != 'f32'", 1},
        {"dtype == 'half' && 'FP16' == dtype && dtype != 'float'", 1},
        {"sizeof(dtype)", 2},
        {"has_mma('gfx942', dtype) && has_mma('gfx942', 'tf32') && !has_mma('gfx90a', 'tf32')", 1},
        {"min(4, 2, 3) + max(1, 9)", 11},
        {"gcd(12, -18, 9)", 3},
        {"abs(-3) + abs(4)", 7},
        {"ceil_div(7, 2)", 4},
        {"ceil_div(-7, 2)", -3},
        {"round_up(64, 32)", 64},
        {"round_up(65, 32)", 96},
        {"next_pow2(0) + next_pow2(64) + next_pow2(65)", 193},
        {"is_pow2(0) + is_pow2(6) + 2 * is_pow2(8)", 2},
        {"log2(1023)", 9},
        {"int(sqrt(17))", 4},
        {"4_096 + true", 4097},
        {"0.5 < 1", 1},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        check(cases[i].text, value_int(cases[i].want));
    }
    check("real(rows) / 2 + 25e-2", value_real(3.75));
}

TEST(an_operand_that_is_not_needed_is_not_evaluated) {
    check("0 && 1 / 0", value_int(0));
    check("2 || shape[9]", value_int(1));
    check("rows > 0 ? 5 : 1 / 0", value_int(5));
}

TEST(a_mistake_is_refused_with_its_cause) {
    static const char *const cases[][2] = {
        {"rwos + 1", "did you mean 'rows'"},
        {"ceildiv(1, 2)", "did you mean 'ceil_div'"},
        {"1 % 0", "divides by zero"},
        {"1.0 / 0", "divides by zero"},
        {"1 << 63", "shift"},
        {"3 << 62", "overflows"},
        {"9223372036854775807 + 1", "overflows"},
        {"(-9223372036854775807 - 1) / -1", "overflows"},
        {"4294967296 * 4294967296", "overflows"},
        {"9223372036854775808", "fits 64 bits"},
        {"010", "leading zeros"},
        {"int(1e30)", "overflows"},
        {"sqrt(-1)", "finite"},
        {"shape[3]", "outside a list of 3"},
        {"dtype == 3", "a text and an integer"},
        {"dtype && 1", "expected a condition"},
        {"1.5 % 2", "cannot take a real"},
        {"log2(0)", "log2 of 0"},
        {"rows and 1", "write &&"},
        {"rows = 1", "write =="},
        {"ceil_div(rows", "quote"},
        {"has_mma('gfx942', 'f17')", "'f17' is not a tensor's type or tf32"},
        {"has_mma(942, dtype)", "an integer and a text"},
        {"min(1)", "2 arguments"},
        {"abs(1, 2)", "1 argument"},
        {"1 ? 2", "':'"},
        {"'f16", "not closed"},
        {"", "expected a value"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        check_refused(cases[i][0], cases[i][1]);
    }
}

TEST(every_way_to_nest_is_limited) {
    static const char *const pieces[] = {"(", "-", "+", "1+", "abs(", "s[", "1?1:", "1?"};
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        Buf text = {0};
        for (size_t j = 0; j < 3000; j++) {
            buf_add_text(&text, pieces[i]);
        }
        check_refused(buf_text(&text), "deeper than the limit");
        buf_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(operators_agree_with_the_c_compiler),
        cmocka_unit_test(names_lists_texts_and_functions_have_their_values),
        cmocka_unit_test(an_operand_that_is_not_needed_is_not_evaluated),
        cmocka_unit_test(a_mistake_is_refused_with_its_cause),
        cmocka_unit_test(every_way_to_nest_is_limited),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
