#include "unit.h"

#include "sweep/sweep.h"

#include <math.h>
#include <string.h>

static Sweep sweep;
static Error error;

static void add(const char *text) {
    const YamlNode *root = NULL;
    if (yaml_parse(&sweep.arena, "f", text, &root, &error) != STATUS_OK ||
        sweep_add_document(&sweep, root, &error) != STATUS_OK) {
        fail_msg("%s", error.text);
    }
}

static void start(SweepOptions options) {
    sweep_free(&sweep);
    assert_int_equal(sweep_start(&sweep, &options, &error), STATUS_OK);
}

static const Case *finish(void) {
    if (sweep_finish(&sweep, &error) != STATUS_OK) {
        fail_msg("%s", error.text);
    }
    return sweep.cases.items;
}

static const Case *load(const char *text) {
    start((SweepOptions){0});
    add(text);
    return finish();
}

static Digest key_of(const char *text) {
    return load(text)->key;
}

#define GEMM(more) "cases: [{op: gemm, m: 1000, n: 8, k: 16, " more "}]"

TEST(a_key_ignores_names_spellings_and_written_defaults) {
    Digest plain = key_of(GEMM("dtype: f16"));
    assert_string_equal(sweep.cases.items->identity, "m=1000,n=8,k=16,dtype=f16");
    assert_string_equal(key_of(GEMM("dtype: half, name: x, count: 9, preset: p")).hex, plain.hex);
    assert_string_equal(key_of(GEMM("dtype: f16, batch: 1, lda: 1e3, beta: -0.0")).hex, plain.hex);
    assert_string_equal(key_of(GEMM("dtype: f16, inputs: {a: {seed: 1}}")).hex, plain.hex);
    assert_string_equal(key_of("{OP: GEMM, cases: [{K: 16, N: 8, M: 1_000, Dtype: FP16}]}").hex,
                        plain.hex);
    assert_string_not_equal(key_of(GEMM("dtype: f16, lda: 1008")).hex, plain.hex);
    assert_string_not_equal(key_of(GEMM("dtype: f16, inputs: {a: {seed: 7}}")).hex, plain.hex);
    assert_string_not_equal(key_of(GEMM("dtype: f16, unsupported: why")).hex, plain.hex);
}

TEST(equal_cases_keep_their_own_keys_in_every_shard) {
    const char *text = "{op: gemm, defaults: {m: 8, n: 8, k: 8}, cases: [{name: a}, {name: b}]}";
    const Case *cases = load(text);
    Digest keys[] = {cases[0].key, cases[1].key};
    assert_string_not_equal(keys[0].hex, keys[1].hex);
    for (size_t shard = 0; shard < 2; shard++) {
        start((SweepOptions){.shard = shard, .shard_count = 2});
        add(text);
        assert_string_equal(finish()->key.hex, keys[shard].hex);
        assert_int_equal(sweep.cases.count, 1);
    }
}

TEST(inputs_are_laid_over_the_ops_fill_and_widen_its_tolerance) {
    const Case *c = load(GEMM("dtype: f32"));
    Tolerance usual = c->tensors.items[3].tolerance;
    assert_int_not_equal(c->tensors.items[0].fill.seed, c->tensors.items[1].fill.seed);
    c = load("inputs: {a: {dist: normal, scale: 2}}\n" GEMM("inputs: {A: {scale: 100}}"));
    assert_int_equal(c->tensors.items[0].fill.kind, FILL_NORMAL);
    assert_true(c->tensors.items[0].fill.scale == 100);
    assert_true(c->tensors.items[3].tolerance.absolute > 50 * usual.absolute);
}

static Case *add_case(const char *text, int64_t count, bool merge, const char *inputs) {
    Settings settings = {0};
    Case *added = NULL;
    assert_int_equal(settings_parse(&sweep.arena, text, (SourceLoc){"log", 1}, &settings, &error),
                     STATUS_OK);
    assert_int_equal(sweep_add_case(&sweep,
                                    &(CaseSpec){.op = &op_gemm,
                                                .loc = {"log", 1},
                                                .settings = settings,
                                                .described_inputs = inputs},
                                    NULL, count, merge, &added, &error),
                     STATUS_OK);
    return added;
}

TEST(a_case_is_made_again_from_what_a_result_stores) {
    Arena arena = {0};
    const Case *c = load(GEMM("trans_b: T, alpha: 0.1, inputs: {b: {dist: normal, offset: 1e-3}}"));
    Digest key = c->key;
    const char *identity = arena_strdup(&arena, c->identity);
    const char *inputs = case_describe_inputs(&arena, c);
    start((SweepOptions){0});
    add_case(identity, 1, false, inputs);
    assert_string_equal(finish()->key.hex, key.hex);
    arena_free(&arena);
}

TEST(equal_records_merge_unless_one_is_marked_unsupported) {
    start((SweepOptions){0});
    add_case("m=8,n=8,k=8", 2, true, NULL);
    add_case("m=8,n=8,k=8,unsupported=grouped", 1, true, NULL);
    add_case("m=8,n=8,k=8,lda=8,solution_index=-5", 3, true, NULL);
    const Case *cases = finish();
    assert_int_equal(sweep.cases.count, 2);
    assert_int_equal(cases[0].count, 5);
    assert_string_equal(cases[0].solution_index, "-5");
    assert_string_equal(cases[1].unsupported, "grouped");
    assert_string_equal(cases[1].name, "gemm-m8-n8-k8-2");
}

/* The digests are those that format 1 has for these lines of a hipBLASLt log. */
TEST(features_keep_the_keys_and_identities_of_format_1) {
    const Case *c = load("{op: gemm, cases: [{m: 8, n: 8, k: 8, amax: true, scale_d: scalar}]}");
    assert_string_equal(c->key.hex, "f7f229df1443f946130929f3880ecc2f");
    assert_string_equal(c->identity, "m=8,n=8,k=8");
    assert_string_equal(c->unsupported, "no kernel supports scale_d=scalar,amax=1");
    c = load("{op: gemm, defaults: {m: 8, n: 8, k: 8, activation: clamp, scale_a: block}, cases: "
             "[{scale_b: block}, {}, {scale_a: none, scale_b: block}]}");
    assert_string_equal(c[0].key.hex, "9be773c0e4e33e879592aa481fa7aa3c");
    for (size_t i = 0; i < 3; i++) {
        assert_string_not_equal(sweep_case_digest(&c[i]).hex,
                                sweep_case_digest(&c[(i + 1) % 3]).hex);
    }
}

TEST(a_feature_that_is_off_leaves_no_trace) {
    const Case *c = load("{op: gemm, defaults: {m: 8, n: 8, k: 8}, cases: "
                         "[{}, {amax: 0, scale_d: none, bias_source: d, a_compute_type: f32}]}");
    assert_null(c[1].unsupported);
    assert_string_equal(bindings_format(&sweep.arena, &c[1].params),
                        bindings_format(&sweep.arena, &c[0].params));
    assert_null(bindings_find(&c[0].params, "amax"));
}

TEST(typed_values_are_checked_by_kind) {
    static const struct {
        Binding given;
        const char *message;
    } faults[] = {
        {{"batch", {VALUE_INT, .integer = 0}}, "log:1: batch must be positive, not '0'"},
        {{"batch", {VALUE_REAL, .real = 1.5}}, "log:1: batch must be an integer, not '1.5'"},
        {{"beta", {VALUE_REAL, .real = INFINITY}},
         "log:1: beta must be a finite number, not 'inf'"},
        {{"bias", {VALUE_INT, .integer = 2}}, "log:1: bias must be true or false, not '2'"},
        {{"dtype", {VALUE_INT, .integer = 16}}, "log:1: dtype must be a name, not '16'"},
        {{"amx", {VALUE_INT, .integer = 1}},
         "log:1: unknown gemm parameter 'amx'; did you mean 'amax'?"},
    };
    start((SweepOptions){0});
    Binding values[] = {
        {"m", value_int(8)}, {"n", value_int(8)}, {"k", value_int(8)}, {"beta", value_int(2)}};
    CaseSpec spec = {.op = &op_gemm, .loc = {"log", 1}, .values = {values, COUNT_OF(values), 0}};
    Case c;
    assert_int_equal(case_make(&sweep.arena, &spec, &c, &error), STATUS_OK);
    assert_true(case_real(&c, "beta") == 2);
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        values[3] = faults[i].given;
        assert_int_equal(case_make(&sweep.arena, &spec, &c, &error), STATUS_BAD_INPUT);
        assert_string_equal(error.text, faults[i].message);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_ignores_names_spellings_and_written_defaults),
        cmocka_unit_test(equal_cases_keep_their_own_keys_in_every_shard),
        cmocka_unit_test(inputs_are_laid_over_the_ops_fill_and_widen_its_tolerance),
        cmocka_unit_test(a_case_is_made_again_from_what_a_result_stores),
        cmocka_unit_test(equal_records_merge_unless_one_is_marked_unsupported),
        cmocka_unit_test(features_keep_the_keys_and_identities_of_format_1),
        cmocka_unit_test(a_feature_that_is_off_leaves_no_trace),
        cmocka_unit_test(typed_values_are_checked_by_kind),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    sweep_free(&sweep);
    return failures;
}
