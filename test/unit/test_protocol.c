#include "rpc/protocol.h"
#include "unit.h"

static const TensorMap map = {.element_bytes = 2,
                              .rank = 4,
                              .dims = {64, 7, 7, (int64_t)1 << 33},
                              .stride_bytes = {0, 128, 896, 6272},
                              .box = {64, 128},
                              .swizzle_bytes = 128,
                              .im2col = true,
                              .lower = {-1, -2},
                              .upper = {-3, -4}};

static Request make_request(Arena *arena) {
    static const int64_t shape[] = {20, 40};
    Launch launch = {"entry", {4, 2, 1}, {128, 1, 1}, {2, 1, 1}, 70000, true, {0}, {0}};
    VEC_PUSH(arena, launch.args, (Arg){.kind = ARG_TENSOR_MAP, .buffer = 1, .map = &map});
    VEC_PUSH(arena, launch.args, (Arg){.kind = ARG_I64, .integer = INT64_MIN});
    VEC_PUSH(arena, launch.args, (Arg){.kind = ARG_F32, .real = 0.1});
    StructArg *members = ARENA_NEW(arena, StructArg, 1);
    members->bytes = (Bytes){"twelve bytes", 12};
    VEC_PUSH(arena, members->pointers, (StructPointer){.offset = 4, .buffer = 1});
    VEC_PUSH(arena, launch.args, (Arg){.kind = ARG_STRUCT, .members = members});
    VEC_PUSH(arena, launch.constants, (Constant){"space::table", 1, 12});
    Problem *problem = ARENA_NEW(arena, Problem, 1);
    problem->op = "custom";
    problem->reference.program = (Program){.macros = "A=1\n", .key = digest_of("a", 1)};
    VEC_PUSH(arena, problem->reference.launches, launch);
    VEC_PUSH(arena, problem->reference.workspaces, (Workspace){"w", 12, WORKSPACE_KEPT_ZERO});
    VEC_PUSH(arena, problem->tensors,
             (Tensor){.name = "x",
                      .type = DTYPE_BF8,
                      .role = TENSOR_BOTH,
                      .elements = 800,
                      .fill = {.kind = FILL_INTEGERS, .scale = 3, .density = 0.25},
                      .tolerance = {0.5, 2}});
    bindings_set(arena, &problem->params, "shape", value_list(shape, 2));
    Request request = {.kind = REQUEST_LOAD, .problem = problem, .cache = CACHE_HOT};
    VEC_PUSH(arena, request.entrants, (Entrant){&problem->reference, {"\0ELF", 4}});
    return request;
}

TEST(a_request_is_read_as_it_was_written) {
    Arena arena = {0};
    Buf written = {0};
    Request sent = make_request(&arena);
    request_write(&written, &sent);
    Request got;
    WireReader in = wire_reader(written.data, written.size);
    request_read(&in, &arena, &got);
    assert_false(in.damaged);
    assert_int_equal(in.left, 0);
    buf_free(&written);

    const Call *call = got.entrants.items[0].call;
    const Launch *launch = &call->launches.items[0];
    assert_memory_equal(got.entrants.items[0].binary.data, "\0ELF", 4);
    assert_true(launch->overlaps && launch->cluster[0] == 2 && launch->shared_bytes == 70000);
    assert_memory_equal(launch->args.items[0].map->dims, map.dims, sizeof map.dims);
    assert_memory_equal(launch->args.items[0].map->upper, map.upper, sizeof map.upper);
    assert_true(launch->args.items[1].integer == INT64_MIN && launch->args.items[2].real == 0.1);
    const StructArg *members = launch->args.items[3].members;
    assert_true(members->bytes.size == 12 && members->pointers.items[0].offset == 4);
    assert_string_equal(launch->constants.items[0].name, "space::table");
    assert_int_equal(call->workspaces.items[0].kind, WORKSPACE_KEPT_ZERO);
    const Tensor *tensor = &got.problem->tensors.items[0];
    assert_true(tensor->fill.density == 0.25);
    assert_true(tensor->tolerance.absolute == 2);
    assert_true(
        value_equal(got.problem->params.items[0].value, sent.problem->params.items[0].value));
    arena_free(&arena);
}

TEST(a_request_cut_anywhere_is_found_damaged) {
    Arena arena = {0};
    Buf written = {0};
    Request request = make_request(&arena);
    request_write(&written, &request);
    for (size_t size = 0; size < written.size; size++) {
        WireReader in = wire_reader(written.data, size);
        request_read(&in, &arena, &request);
        assert_true(in.damaged);
    }
    buf_free(&written);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_request_is_read_as_it_was_written),
        cmocka_unit_test(a_request_cut_anywhere_is_found_damaged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
