#include "ops/op.h"
#include "unit.h"

#include <math.h>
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

static void assert_tensors(const Case *c, const char *wanted) {
    Buf text = {0};
    for (size_t i = 0; i < c->tensors.count; i++) {
        const Tensor *tensor = &c->tensors.items[i];
        buf_printf(&text, "%s%s=%lld ", tensor->role == TENSOR_OUTPUT ? "> " : "", tensor->name,
                   (long long)tensor->elements);
    }
    assert_string_equal(buf_finish(&text, &arena), wanted);
}

TEST(each_direction_has_its_tensors_and_the_same_flops) {
    static const char *const cases[][2] = {
        {"direction=fwd", "x=21 w=72 > y=24 "},
        {"direction=bwd", "dy=24 w=72 > dx=21 "},
        {"direction=wrw", "x=21 dy=24 > dw=72 "},
        {"bias=1", "x=21 w=72 > y=24 bias=8 "},
        {"transposed=1,input=3", "x=9 w=72 > y=56 "},
        {"transposed=1,input=3,output_pad=1,direction=bwd", "dy=64 w=72 > dx=9 "},
        {"transposed=1,input=3,pad=1,direction=wrw", "dy=40 x=9 > dw=72 "},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Case c;
        const char *layer = "n=1,c=3,k=8,input=7,filter=3,stride=2";
        assert_int_equal(make(arena_printf(&arena, "%s,%s", layer, cases[i][0]), &c), STATUS_OK);
        assert_null(c.unsupported);
        assert_tensors(&c, cases[i][1]);
        assert_true(c.flops == 2 * 3 * 8 * 3 * 3);
    }
}

/* ResNet-50's first layer at batch 2048 has sums of 26 million terms. */
TEST(the_tolerance_of_a_very_long_sum_is_far_below_its_size) {
    Case c;
    assert_int_equal(
        make("n=2048,c=3,k=64,input=224x224,filter=7,stride=2,pad=3,dtype=bf16,direction=wrw", &c),
        STATUS_OK);
    double deviation = sqrt(2048.0 * 112 * 112) / 3;
    assert_true(c.tensors.items[2].tolerance.absolute < 0.04 * deviation);
}

TEST(impossible_shapes_are_refused) {
    static const char *const cases[][2] = {
        {"n=1,g=2,c=3,k=8,input=7,filter=3", "not a multiple of g"},
        {"n=1,c=3,k=8,input=7,filter=3,dilation=4", "spans 9 elements"},
        {"n=1,c=3,k=8,input=7x7x7,filter=3x3", "filter has 2 values"},
        {"n=1,c=3,k=8,input=2x2x2x2,filter=1", "not 1 to 3"},
        {"n=4000000000000,c=4000000000,k=8,input=7,filter=3", "overflows"},
        {"n=1,c=3,k=8,input=7,filter=3,stride=2,output_pad=1", "only for a layer with transposed"},
        {"n=1,c=3,k=8,input=7,filter=3,transposed=1,output_pad=1", "less than the stride"},
        {"n=1,c=3,k=8,input=2,filter=3,transposed=1,pad=2", "a size of 0"},
        {"n=1,c=3,k=8,input=3,filter=3,transposed=1,stride=2000000000", "a size of 4000000003"},
        {"n=1,c=3,k=8,input=7,filter=3,direction=bwd,bias=1", "bias is only for the direction fwd"},
        {"n=1,c=3,k=8,input=7,filter=3,dtype=f16,compute=tf32", "but the inputs are f16"},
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
        cmocka_unit_test(each_direction_has_its_tensors_and_the_same_flops),
        cmocka_unit_test(the_tolerance_of_a_very_long_sum_is_far_below_its_size),
        cmocka_unit_test(impossible_shapes_are_refused),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failures;
}
