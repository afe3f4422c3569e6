/* A case that has crossed to a leader must give the calls and keys that it gives on rank 0. */
#include "unit.h"

#include "core/call_wire.h"
#include "space/space.h"
#include "sweep/sweep_wire.h"

#include <string.h>

static Error error;

static void check(Status status) {
    if (status != STATUS_OK) {
        fail_msg("%s", error.text);
    }
}

/* The case's identity, its problem, and the call of each kernel's first candidate. */
static Buf describe(const Case *c) {
    Arena arena = {0};
    Buf text = {0};
    Device device;
    const Space *space = NULL;
    Problem problem;
    check(device_from_profile(&arena, "gfx942", &device, &error));
    check(space_make(&arena, c, &device, &space, &error));
    buf_printf(&text, "%s %s %s:%d %s", c->name, c->key.hex, c->loc.file, c->loc.line,
               bindings_format(&arena, &c->derived));
    wire_put_optional_text(&text, c->solution_index);
    wire_put_optional_text(&text, c->unsupported);
    wire_put_digest(&text, (Digest[]){sweep_case_digest(c)});
    if (space_problem(&arena, space, &problem, &error) == STATUS_OK) {
        problem_write(&text, &problem);
    }
    for (size_t i = 0; i < c->kernels.count; i++) {
        const Kernel *kernel = c->kernels.items[i];
        Candidate candidate;
        Call call;
        buf_printf(&text, "%s %s %d", kernel->name, kernel->path, kernel->is_inline);
        if (kernel->kind == KERNEL_COMPILED &&
            space_find(space, kernel->name, "", &candidate, &error) == STATUS_OK) {
            check(space_call(&arena, space, candidate, &call, &error));
            call_write(&text, &call);
        }
    }
    arena_free(&arena);
    return text;
}

static void expect_same_after_crossing(const char *document) {
    Sweep sweep;
    const YamlNode *root = NULL;
    check(sweep_start(&sweep, &(SweepOptions){0}, &error));
    check(yaml_parse(&sweep.arena, "sweep.yaml", document, &root, &error));
    check(sweep_add_document(&sweep, root, &error));
    check(sweep_finish(&sweep, &error));
    size_t count = sweep.cases.count;
    size_t *backwards = ARENA_NEW(&sweep.arena, size_t, count);
    for (size_t i = 0; i < count; i++) {
        backwards[i] = count - 1 - i;
    }
    Buf message = {0};
    sweep_wire_write(&message, &sweep, backwards, count);
    WireReader in = wire_reader(message.data, message.size);
    Sweep copy;
    check(sweep_wire_read(&in, &copy, &error));
    assert_int_equal(in.left, 0);
    buf_free(&message);
    assert_int_equal(copy.cases.count, count);
    for (size_t i = 0; i < count; i++) {
        Buf sent = describe(&sweep.cases.items[backwards[i]]);
        Buf got = describe(&copy.cases.items[i]);
        assert_int_equal(got.size, sent.size);
        assert_memory_equal(got.data, sent.data, sent.size);
        buf_free(&sent);
        buf_free(&got);
    }
    sweep_free(&copy);
    sweep_free(&sweep);
}

TEST(built_in_ops_and_kernels_cross_unchanged) {
    expect_same_after_crossing(
        "cases:\n"
        "- {op: gemm, m: 256, n: 128, k: 64, dtype: f16, trans_b: T, lda: 512, beta: 0.1,\n"
        "   inputs: {a: {dist: normal, scale: 0.3, seed: 9}}, solution_index: 7}\n"
        "- {op: gemm, m: 8, n: 8, k: 8, amax: true}\n"
        "- {op: gemm, m: 8, n: 8, k: 8, unsupported: not today}\n"
        "- {op: gemm, m: 8, n: 8, k: 8, dtype: f32, tunables: {T: [3, 4]}, kernels: [{name: k,\n"
        "   source: gemm/plain.hip, tunables: {T: [1]},\n"
        "   launches: [{entry: k, grid: T, block: 64, args: [a]}]}]}\n"
        "- {op: logsumexp, shape: [8, 100], dims: [-1], dtype: f32}\n");
}

TEST(a_custom_op_crosses_unchanged) {
    expect_same_after_crossing(
        "op: custom\n"
        "parameters: {n: size, eps: {kind: real, default: 0.25}}\n"
        "let: {twice: 2 * n}\n"
        "tolerance: {relative: eps}\n"
        "tensors: {x: {role: input, type: f32, shape: [twice], dist: normal},\n"
        "          y: {role: output, type: f32, shape: [n]}}\n"
        "reference: {source: gemm/plain.hip, launches: &launches\n"
        "  [{entry: k, grid: twice, block: 64, args: [x, y]}]}\n"
        "kernels: [{source: gemm/plain.hip, launches: *launches}]\n"
        "cases: [{n: 3}, {n: 5, eps: 0.5}]\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(built_in_ops_and_kernels_cross_unchanged),
        cmocka_unit_test(a_custom_op_crosses_unchanged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
