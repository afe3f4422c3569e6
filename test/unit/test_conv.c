#include "ops/op.h"
#include "unit.h"

#include <string.h>

static Arena arena;
static Error error;

static Status make(const char *text, Case *c) {
    Settings settings = {0};
    assert_int_equal(settings_parse(&arena, text, (SourceLoc){0}, &settings, &error), STATUS_OK);
    return case_make(&arena, &(CaseSpec){.op = &op_conv, .settings = settings}, c, &error);
}

TEST(counts_as_ckprofiler_does) {
    Case c;
    assert_int_equal(make("n=2,g=4,c=8,k=12,input=9x10,filter=3x2,stride=2,dilation=1x3,"
                          "pad_begin=1x0,pad_end=2x1,dtype=f8,y_type=f16",
                          &c),
                     STATUS_OK);
    assert_true(value_equal(*bindings_find(&c.derived, "output_3d"),
                            value_list((const int64_t[]){1, 5, 4}, 3)));
    assert_true(c.flops == 2 * 4 * 2 * 3 * 2 * (5 * 4) * (3 * 2));
    assert_true(c.bytes == 2 * 8 * 90 + 12 * 2 * 6 + 2 * (2 * 12 * 20));
}

TEST(spellings_of_one_problem_have_one_identity) {
    Case brief;
    Case full;
    assert_int_equal(make("n=1,c=3,k=8,input=7x7,filter=3,pad=1,dtype=half", &brief), STATUS_OK);
    assert_int_equal(make("n=1,c=3,k=8,input=7x7,filter=3x3,stride=1x1,pad_begin=1x1,pad_end=1,"
                          "x_type=f16,w_type=f16,y_type=f16",
                          &full),
                     STATUS_OK);
    assert_string_equal(brief.identity, full.identity);
}

TEST(one_sided_padding_survives_its_identity) {
    Case c;
    Case again;
    assert_int_equal(make("n=1,c=3,k=8,input=7,filter=3,pad_begin=2", &c), STATUS_OK);
    assert_int_equal(make(c.identity, &again), STATUS_OK);
    assert_int_equal(case_list(&again, "pad_begin").list.items[0], 2);
    assert_int_equal(case_list(&again, "pad_end").list.items[0], 0);
}

TEST(backward_cases_are_valid_but_unsupported) {
    Case c;
    assert_int_equal(make("n=1,c=3,k=8,input=7,filter=3,direction=wrw", &c), STATUS_OK);
    assert_non_null(strstr(c.unsupported, "backward"));
    assert_true(c.flops == 2 * 3 * 8 * 5 * 3);
}

TEST(impossible_shapes_are_refused) {
    static const char *const cases[][2] = {
        {"n=1,g=2,c=3,k=8,input=7,filter=3", "not a multiple of g"},
        {"n=1,c=3,k=8,input=7,filter=3,dilation=4", "spans 9 elements"},
        {"n=1,c=3,k=8,input=7x7x7,filter=3x3", "filter has 2 values"},
        {"n=1,c=3,k=8,input=2x2x2x2,filter=1", "not 1 to 3"},
        {"n=4000000000000,c=4000000000,k=8,input=7,filter=3", "overflows"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Case c;
        assert_int_equal(make(cases[i][0], &c), STATUS_BAD_INPUT);
        assert_non_null(strstr(error.text, cases[i][1]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_as_ckprofiler_does),
        cmocka_unit_test(spellings_of_one_problem_have_one_identity),
        cmocka_unit_test(one_sided_padding_survives_its_identity),
        cmocka_unit_test(backward_cases_are_valid_but_unsupported),
        cmocka_unit_test(impossible_shapes_are_refused),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failures;
}
