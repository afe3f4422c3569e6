/* Results store these keys, and --resume finds its earlier work by them. A digest that changes here
 * makes every user measure everything again: mend the code, not the digest. */
#include "unit.h"

#include "sweep/sweep.h"
#include "tune/trial_id.h"
#include "util/files.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static Sweep sweep;
static Error error;

static const char sweep_text[] =
    "kernels:\n"
    "  - name: mine\n"
    "    op: gemm\n"
    "    source: kernel.hip\n"
    "    flags: [-DFLAG]\n"
    "    tunables: {BM: [64, 128], SPLIT: [1, 2]}\n"
    "    launch_only: [SPLIT]\n"
    "    defines: {A_TYPE: a_type}\n"
    "    workspaces: [{name: partial, bytes: 4 * m * n * SPLIT, state: zeroed}]\n"
    "    launches:\n"
    "      - entry: mine\n"
    "        grid: [m / BM, 1, SPLIT]\n"
    "        block: [128]\n"
    "        cluster: [2]\n"
    "        shared_bytes: 1024\n"
    "        args:\n"
    "          - partial\n"
    "          - {i32: m}\n"
    "          - {i64: n}\n"
    "          - {f32: 0.5}\n"
    "          - {f64: 2}\n"
    "          - tensor_map: {tensor: a, dims: [m, k], stride_bytes: [2 * lda], box: [64, 64]}\n"
    "  - cublaslt\n"
    "  - default\n"
    "cases:\n"
    "  - {op: gemm, m: 256, n: 128, k: 64, dtype: f16}\n"
    "  - {op: gemm, m: 256, n: 128, k: 64, dtype: f16}\n"
    "  - {op: gemm, m: 8, n: 8, k: 8, dtype: f32, alpha: 0.5, inputs: {a: {seed: 7}}}\n"
    "  - {op: gemm, m: 8, n: 8, k: 8, dtype: f32, unsupported: needs more}\n"
    "  - {op: conv, n: 2, c: 8, k: 8, input: [9, 9], filter: [3, 3], dtype: f16}\n"
    "  - {op: logsumexp, shape: [20, 40], dims: [-1], dtype: f32}\n"
    "  - {op: avgpool, shape: [1, 2, 8, 8], kernel_shape: [2, 2], dtype: f32}\n"
    "  - {op: gemm, m: 8, n: 8, k: 8, dtype: f16, a_type: f8, compute: f16}\n"
    "  - {op: gemm, m: 8, n: 8, k: 8, dtype: f32, compute: bf16, inputs: {a: {seed: 1}}}\n";

static const char custom_text[] =
    "op: custom\n"
    "parameters: {n: size}\n"
    "tensors:\n"
    "  x: {role: input, type: f32, shape: [n]}\n"
    "  y: {role: output, type: f16, shape: [n]}\n"
    "reference: {source: kernel.hip, launches: [{entry: mine, grid: 1, block: 1, args: [x, y]}]}\n"
    "kernels: [{source: kernel.hip, launches: [{entry: mine, grid: 1, block: 1, args: [x, y]}]}]\n"
    "cases: [{n: 5}]\n";

static int load(void **state) {
    (void)state;
    static const char source[] = "#include \"kernel.h\"\n";
    const char *const texts[] = {sweep_text, custom_text};
    char folder[] = "/tmp/hipsweep-identity-XXXXXX";
    assert_non_null(mkdtemp(folder));
    assert_int_equal(sweep_start(&sweep, &(SweepOptions){0}, &error), STATUS_OK);
    Arena *arena = &sweep.arena;
    const char *files[] = {path_join(arena, folder, "kernel.hip"),
                           path_join(arena, folder, "kernel.h")};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        assert_int_equal(file_replace(files[i], source, strlen(source), &error), STATUS_OK);
    }
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        const YamlNode *root = NULL;
        if (yaml_parse(arena, path_join(arena, folder, "s"), texts[i], &root, &error) !=
                STATUS_OK ||
            sweep_add_document(&sweep, root, &error) != STATUS_OK) {
            fail_msg("%s", error.text);
        }
    }
    assert_int_equal(sweep_finish(&sweep, &error), STATUS_OK);
    return unlink(files[0]) | unlink(files[1]) | rmdir(folder);
}

TEST(the_keys_of_cases_never_change) {
    static const char *const keys[] = {
        "859fe724869306f7c03563c46b826e9c", "e93b8ecce27daa2aed86b65f6ef2dac4",
        "7a580380822c64922c0916f642906f41", "fc972b8279161207a362b9c998436a2e",
        "5a682e78f89fd5985cae30cd60aee4b5", "f273834c0ff9c6a562e41b778ba89ce4",
        "7e2c788f0a156de2983f2c73ea1184bd", "2d91b4daeb66e8a52c351c984151ee21",
        "66200d64ad32c878af87677f527e385b", "f05c33200ecc15d642667d1c8afa0951",
    };
    assert_int_equal(sweep.cases.count, COUNT_OF(keys));
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        assert_string_equal(sweep.cases.items[i].key.hex, keys[i]);
    }
}

static const char *key_of(const TrialContext *context, CandidateRef ref) {
    Call call;
    TrialRecord record;
    if (trial_describe(&sweep.arena, context, ref, &call, &record, &error) != STATUS_OK) {
        fail_msg("%s", error.text);
    }
    return record.key;
}

TEST(the_keys_of_trials_never_change) {
    Device device = {.backend = "cuda",
                     .name = "GPU",
                     .arch = "sm_90a",
                     .compiler = "compiler 1.0",
                     .libraries = "cublaslt=13.0.2",
                     .compute_units = 100,
                     .wave_size = 32,
                     .max_threads = 1024,
                     .max_shared_bytes = 65536};
    TrialContext context;
    assert_int_equal(kinds_bind_case(&sweep.arena, sweep.cases.items, &device, &context, &error),
                     STATUS_OK);
    context.model = device_model(&sweep.arena, &device);
    context.method = "graph/cold";
    assert_string_equal(key_of(&context, (CandidateRef){.candidate = {0, 3}}),
                        "4d7d373551c6e63e036f5953386ebcbf");
    assert_string_equal(key_of(&context, (CandidateRef){{1, 0}, "ALGO=6", -1}),
                        "1bfc26efe9c84ad5af4dd6ea04d60245");
    assert_string_equal(trial_describe_none(&sweep.arena, &context).key,
                        "92a9b549bbb677bb3a4413ccd5927edc");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_keys_of_cases_never_change),
        cmocka_unit_test(the_keys_of_trials_never_change),
    };
    int failures = cmocka_run_group_tests(tests, load, NULL);
    sweep_free(&sweep);
    return failures;
}
