#include "scheduler/partition.h"
#include "search/search.h"
#include "space/kernel_space.h"
#include "unit.h"
#include "util/size.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define LAUNCH "launches: [{entry: k, grid: 1, block: 64}]\n"
#define TEN "[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]"
#define BILLION_POINTS                                                                             \
    "tunables: {A: &ten " TEN ", B: *ten, C: *ten, D: *ten, E: *ten, F: *ten, G: *ten, H: *ten, "  \
    "I: *ten}\n"

static Arena arena;
static Error error;

static void succeed(Status status) {
    if (status != STATUS_OK) {
        fail_msg("%s", error.text);
    }
}

static int free_arena(void **state __attribute__((unused))) {
    arena_free(&arena);
    return 0;
}

static Case *make_gemm(const char *params) {
    Settings settings = {0};
    Case *c = ARENA_NEW(&arena, Case, 1);
    succeed(settings_parse(&arena, params, (SourceLoc){0}, &settings, &error));
    succeed(case_make(&arena, &(CaseSpec){.op = &op_gemm, .settings = settings}, c, &error));
    return c;
}

static void add_kernel(Case *c, const char *descriptor) {
    const YamlNode *root = NULL;
    const Kernel *kernel = NULL;
    const char *text = arena_printf(&arena, "source: common/types.h\n%s", descriptor);
    succeed(yaml_parse(&arena, "k.yaml", text, &root, &error));
    succeed(kernel_from_node(&arena, root, "no such folder", "gemm", &kernel, &error));
    VEC_PUSH(&arena, c->kernels, kernel);
}

static const Space *space_of(const Case *c, const char *arch) {
    Device *device = ARENA_NEW(&arena, Device, 1);
    const Space *space = NULL;
    succeed(device_from_profile(&arena, arch, device, &error));
    succeed(space_make(&arena, c, device, &space, &error));
    return space;
}

static const Space *make_space(const char *descriptor) {
    Case *c = make_gemm("m=100,n=200,k=64,dtype=f16");
    add_kernel(c, descriptor);
    return space_of(c, "sm_90a");
}

static Candidates list_all(const Space *space) {
    Points points = {0};
    succeed(
        kernel_space_walk(&space->kernels[0], &(Walk){.limit = SIZE_MAX, .out = &points}, &error));
    Candidates all = {ARENA_NEW(&arena, Candidate, points.count), points.count, points.count};
    for (size_t i = 0; i < points.count; i++) {
        all.items[i].point = points.items[i];
    }
    free(points.items);
    return all;
}

static Call call_of(const Space *space, const char *config) {
    Candidate candidate = {0};
    Call call;
    succeed(space_find(space, NULL, config, &candidate, &error));
    succeed(space_call(&arena, space, candidate, &call, &error));
    return call;
}

TEST(backtracking_lists_what_trying_every_point_would) {
    Candidates all = list_all(make_space(
        "tunables: {A: &ten " TEN
        ", B: *ten, C: *ten, D: *ten}\nlet: {sum: A + C, twice: 2 * sum}\n"
        "constraints: [60 % B == 0, twice > 9, A * D != 12, B != 0 || D > 99, A < 9 || D > 9]\n"
        "launches: [{entry: k, grid: C, block: 200 * B}]"));
    size_t found = 0;
    for (uint64_t point = 0; point < 10000; point++) {
        uint64_t a = point / 1000;
        uint64_t b = point / 100 % 10;
        uint64_t c = point / 10 % 10;
        uint64_t d = point % 10;
        if (b != 0 && b <= 5 && a + c > 4 && a * d != 12 && a < 9 && c > 0) {
            assert_true(found < all.count);
            assert_int_equal(all.items[found++].point, point);
        }
    }
    assert_int_equal(all.count, found);
}

TEST(an_empty_workspace_can_stand_for_a_tensor) {
    const Space *space =
        make_space("tunables: {COPIES: [0, 1]}\n"
                   "workspaces: [{name: copy, bytes: 64 * COPIES, otherwise: b}]\n"
                   "launches: [{entry: k, grid: 1, block: 32, args: [b, copy,\n"
                   "            tensor_map: {tensor: copy, dims: [64], box: [64]}]}]");
    const Arg *plain = call_of(space, "COPIES=0").launches.items[0].args.items;
    assert_true(plain[1].buffer == plain[0].buffer && plain[2].buffer == plain[0].buffer);
    const Arg *copied = call_of(space, "COPIES=1").launches.items[0].args.items;
    assert_true(copied[1].buffer != copied[0].buffer && copied[2].buffer == copied[1].buffer);
    assert_true(plain[2].map->element_bytes == 2 && copied[2].map->element_bytes == 2);
}

TEST(a_call_has_its_macros_workspaces_and_launches) {
    const Space *space = make_space(
        "tunables: {BM: [64, 128], SPLIT: [1, 4], SCALE: [2.0], WORD: [rows]}\n"
        "launch_only: SPLIT\ndefines: {T: a_type, WIDE: n > m}\n"
        "workspaces: [{name: partial, bytes: 4 * (SPLIT - 1), state: zeroed}]\n"
        "launches:\n"
        "- {entry: k, grid: ['ceil_div(m, BM)', 2, SPLIT], block: 128, cluster: [1, 2], overlaps: "
        "true,\n"
        "   shared_bytes: BM, args: [b, partial, {f32: SCALE},\n"
        "   tensor_map: {tensor: b, dims: [k, n], stride_bytes: [2 * k], box: [64, BM]}]}\n"
        "- {entry: sum, when: SPLIT > 1, grid: n, block: 32, overlaps: true}");
    Call split = call_of(space, "SPLIT=4");
    assert_string_equal(split.program.macros, "BM=64\nSCALE=2.0\nWORD=rows\nT=f16\nWIDE=1\n");
    assert_string_equal(call_geometry(&arena, &split),
                        "k grid=2x2x4 block=128x1x1 shared=64 cluster=1x2x1; "
                        "sum grid=200x1x1 block=32x1x1 shared=0");
    assert_true(!split.launches.items[0].overlaps && split.launches.items[1].overlaps);
    assert_true(split.workspaces.items[0].bytes == 12 &&
                split.workspaces.items[0].kind == WORKSPACE_ZEROED);
    Problem problem;
    succeed(space_problem(&arena, space, &problem, &error));
    const Arg *args = split.launches.items[0].args.items;
    assert_string_equal(problem.tensors.items[args[0].buffer].name, "b");
    assert_true(args[1].buffer == problem.tensors.count && args[2].real == 2);
    assert_true(args[3].map->element_bytes == 2 && args[3].map->stride_bytes[1] == 128);
    Call whole = call_of(space, "SCALE=2");
    assert_int_equal(whole.launches.count, 1);
    assert_string_equal(whole.program.key.hex, split.program.key.hex);
    Call wide = call_of(space, "BM=128");
    assert_string_not_equal(whole.program.key.hex, wide.program.key.hex);
    Hasher first = hasher_start();
    Hasher second = hasher_start();
    call_hash(&whole, &first);
    call_hash(&split, &second);
    Digest digests[] = {hasher_finish(&first), hasher_finish(&second)};
    assert_false(digest_equal(&digests[0], &digests[1]));
}

TEST(a_config_that_is_not_valid_says_why) {
    const Space *space = make_space("tunables: {A: [1, 2]}\nconstraints: [A < 2]\n" LAUNCH);
    static const char *const cases[][2] = {
        {"A=2", "'A < 2' is false"}, {"A=3", "one of 1, 2"}, {"Z=1", "unknown tunable 'Z'"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Candidate candidate;
        assert_int_equal(space_find(space, NULL, cases[i][0], &candidate, &error),
                         STATUS_BAD_INPUT);
        assert_non_null(strstr(error.text, cases[i][1]));
    }
}

TEST(a_case_replaces_the_values_of_a_tunable) {
    Case *c = make_gemm("m=8,n=8,k=8,dtype=f32");
    add_kernel(c, "tunables: {A: [1, 2, 3], B: [5]}\n" LAUNCH);
    succeed(settings_parse(&arena, "A=7,9,OTHER=1", (SourceLoc){0}, &c->tunables, &error));
    const Space *space = space_of(c, "gfx942");
    Candidates all = list_all(space);
    assert_int_equal(all.count, 2);
    assert_string_equal(space_config(&arena, space, all.items[1]), "A=9,B=5");
}

/* Fastest at the point 271828182, and failing wherever its first digit is over 6. */
static double bowl_us(Candidate candidate) {
    double time_us = 10;
    for (uint64_t rest = candidate.point, best = 271828182; best > 0; rest /= 10, best /= 10) {
        time_us += pow((double)(rest % 10) - (double)(best % 10), 2) / 10;
    }
    return candidate.point >= 700000000 ? NAN : time_us;
}

static double second_kernel_wins_us(Candidate candidate) {
    return bowl_us(candidate) * (candidate.kernel == 1 ? 1 : 3);
}

static Search *start(const Space *space, SearchKind kind, size_t budget) {
    Search *search = NULL;
    succeed(search_start(space, (SearchOptions){.kind = kind, .budget = budget}, &search, &error));
    return search;
}

/* Runs the search to its end, frees it, and returns what it tried, none of it twice. */
static Candidates finish(Search *search, double (*time_us)(Candidate)) {
    Candidates tried = {0};
    Candidates batch = {0};
    do {
        batch.count = 0;
        succeed(search_propose(search, 8, &batch, &error));
        for (size_t i = 0; i < batch.count; i++) {
            for (size_t j = 0; j < tried.count; j++) {
                assert_memory_not_equal(&tried.items[j], &batch.items[i], sizeof(Candidate));
            }
            search_tell(search, batch.items[i], time_us(batch.items[i]));
            VEC_PUSH(&arena, tried, batch.items[i]);
        }
    } while (batch.count > 0);
    free(batch.items);
    search_free(search);
    return tried;
}

static double best_of(Candidates tried, double (*time_us)(Candidate)) {
    double best = INFINITY;
    for (size_t i = 0; i < tried.count; i++) {
        best = fmin(best, time_us(tried.items[i]));
    }
    return best;
}

TEST(the_model_searches_a_billion_points_and_avoids_failures) {
    const Space *space =
        make_space(BILLION_POINTS "constraints: [(H + I) % 2 == 0, A + I > 0]\n" LAUNCH);
    Search *search = start(space, SEARCH_AUTO, 200);
    assert_int_equal(search_kind(search), SEARCH_MODEL);
    Candidates tried = finish(search, bowl_us);
    assert_int_equal(tried.count, 200);
    assert_int_equal(tried.items[0].point, 2);
    size_t failures = 0;
    for (size_t i = 0; i < tried.count; i++) {
        assert_int_equal((tried.items[i].point / 10 + tried.items[i].point) % 2, 0);
        failures += isnan(bowl_us(tried.items[i])) ? 1 : 0;
    }
    assert_true(failures <= 30); /* half of what chance would give */
    assert_true(best_of(tried, bowl_us) < 10.35);
    assert_true(best_of(finish(start(space, SEARCH_RANDOM, 200), bowl_us), bowl_us) > 11);
}

TEST(rare_valid_points_are_found_among_a_billion) {
    const Space *space = make_space(
        BILLION_POINTS "constraints: [A == B, C == D, E == F, G == H, A + I == 18]\n" LAUNCH);
    SpaceCount count;
    succeed(space_count(space, &count, &error));
    assert_true(count.exact && count.candidates == 1000);
    space = make_space(BILLION_POINTS "constraints: [A == B, C == D, E == F, G == H]\n" LAUNCH);
    assert_int_equal(finish(start(space, SEARCH_MODEL, 40), bowl_us).count, 40);
}

TEST(every_search_ends_with_a_space_smaller_than_its_budget) {
    const Space *space =
        make_space("tunables: {A: &ten " TEN ", B: *ten}\nconstraints: [A < B]\n" LAUNCH);
    for (SearchKind kind = SEARCH_AUTO; kind <= SEARCH_MODEL; kind++) {
        Search *search = start(space, kind, 500);
        assert_int_equal(search_planned(search), 45);
        Candidates tried = finish(search, bowl_us);
        assert_int_equal(tried.count, 45);
        assert_int_equal(tried.items[0].point, 1);
    }
    space = make_space("tunables: {A: &ten " TEN ", B: *ten, C: *ten, D: [0, 1]}\n" LAUNCH);
    Search *search = start(space, SEARCH_EXHAUSTIVE, 0);
    assert_int_equal(search_planned(search), 2000);
    Candidates tried = finish(search, bowl_us);
    assert_true(tried.count == 2000 && tried.items[1999].point == 1999);
}

/* As a run does it. Returns how many were tried, of which `max_held` were out at once. */
static size_t count_due(const Space *space, SearchOptions options, size_t *max_held) {
    Search *search = NULL;
    succeed(search_start(space, options, &search, &error));
    assert_int_equal(search_kind(search), SEARCH_EXHAUSTIVE);
    Candidates due = {0};
    *max_held = 0;
    for (size_t told = 0; !search_is_finished(search); told++) {
        succeed(search_propose_due(search, &due, &error));
        *max_held = size_max(*max_held, due.count - told);
        if (told < due.count) {
            search_tell(search, due.items[told], 1);
        }
    }
    free(due.items);
    search_free(search);
    return due.count;
}

TEST(an_exhaustive_search_is_proposed_in_stretches_and_outlasts_a_low_estimate) {
    const Space *space =
        make_space(BILLION_POINTS "constraints: [A == 2, B == 1, C == 1, D == 1, E > 3]\n" LAUNCH);
    SpaceCount count;
    succeed(space_count(space, &count, &error));
    assert_true(!count.exact && count.candidates < 60000);
    size_t max_held = 0;
    assert_int_equal(count_due(space, (SearchOptions){.share = 1}, &max_held), 60000);
    assert_int_equal(max_held, 50000);
}

TEST(the_model_tries_every_kernel_and_favours_the_best) {
    Case *c = make_gemm("m=8,n=8,k=8,dtype=f32");
    add_kernel(c, BILLION_POINTS LAUNCH);
    add_kernel(c, BILLION_POINTS LAUNCH);
    add_kernel(c, LAUNCH);
    add_kernel(c, "when: m > 8\n" LAUNCH);
    Candidates tried =
        finish(start(space_of(c, "gfx90a"), SEARCH_MODEL, 80), second_kernel_wins_us);
    size_t tries[4] = {0};
    for (size_t i = 0; i < tried.count; i++) {
        tries[tried.items[i].kernel]++;
    }
    assert_true(tries[0] >= 2 && tries[1] > 55 && tries[2] == 1 && tries[3] == 0);
}

TEST(a_tiny_budget_takes_each_kernels_first_guess_and_then_learns) {
    Case *c = make_gemm("m=8,n=8,k=8,dtype=f32");
    add_kernel(c, "tunables: {A: " TEN "}\n" LAUNCH);
    add_kernel(c, "tunables: {A: " TEN ", B: [0, 1]}\nconstraints: [A > 1]\n" LAUNCH);
    Search *search = NULL;
    succeed(search_start(space_of(c, "gfx90a"), (SearchOptions){.share = 0.2}, &search, &error));
    Candidates tried = finish(search, second_kernel_wins_us);
    assert_int_equal(tried.count, 5); /* of 26 */
    for (size_t i = 1; i < tried.count; i++) {
        assert_true(tried.items[i].kernel == 1 && (i > 1 || tried.items[i].point == 4));
    }
}

TEST(hints_come_first_and_earlier_results_use_up_budget) {
    const Space *space = make_space(BILLION_POINTS "constraints: [I != 5]\n" LAUNCH);
    Search *search = start(space, SEARCH_MODEL, 30);
    for (uint64_t point = 10; point <= 200; point += 10) {
        search_tell(search, (Candidate){0, point}, bowl_us((Candidate){0, point}));
    }
    const Candidate hints[] = {{0, 15}, {3, 1}, {0, 20}, {0, 1000000000}, {0, 271828182}};
    for (size_t i = 0; i < COUNT_OF(hints); i++) {
        search_hint(search, hints[i]);
    }
    Candidates tried = finish(search, bowl_us);
    assert_true(tried.count == 10 && tried.items[0].point == 0 &&
                tried.items[1].point == 271828182);
}

TEST(the_model_fills_the_ranks_and_then_waits_for_answers) {
    Search *search = NULL;
    SearchOptions options = {.kind = SEARCH_MODEL, .budget = 400, .parallel = 64};
    succeed(search_start(make_space(BILLION_POINTS LAUNCH), options, &search, &error));
    Candidates out = {0};
    succeed(search_propose(search, 1000, &out, &error));
    assert_int_equal(out.count, 64);
    for (size_t i = 0; i < 10; i++) {
        search_tell(search, out.items[i], NAN);
    }
    succeed(search_propose(search, 1000, &out, &error));
    assert_int_equal(out.count, 74);
    free(out.items);
    search_free(search);
}

TEST(cases_are_near_by_their_sizes_and_types) {
    const Case *c = make_gemm("m=256,n=256,k=256,dtype=f16");
    assert_true(search_case_distance(c, c) == 0);
    assert_true(search_case_distance(c, make_gemm("m=512,n=256,k=256,dtype=f16")) == 1);
    assert_true(search_case_distance(c, make_gemm("m=256,n=256,k=256,dtype=f32")) >= 4);
}

TEST(few_cases_are_split_evenly_by_candidate) {
    PartitionItem items[] = {{.index = 0, .trials = 5, .cost_s = 1},
                             {.index = 1, .trials = 7, .cost_s = 9}};
    partition_cases(items, COUNT_OF(items), 4);
    assert_true(items[0].index == 1 && partition_rank(&items[0], 0, 4) == 0);
    size_t load[4] = {0};
    for (size_t i = 0; i < COUNT_OF(items); i++) {
        for (size_t trial = 0; trial < items[i].trials; trial++) {
            load[partition_rank(&items[i], trial, 4)]++;
        }
    }
    assert_true(load[0] == 3 && load[1] == 3 && load[2] == 3 && load[3] == 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(backtracking_lists_what_trying_every_point_would),
        cmocka_unit_test(an_empty_workspace_can_stand_for_a_tensor),
        cmocka_unit_test(a_call_has_its_macros_workspaces_and_launches),
        cmocka_unit_test(a_config_that_is_not_valid_says_why),
        cmocka_unit_test(a_case_replaces_the_values_of_a_tunable),
        cmocka_unit_test(the_model_searches_a_billion_points_and_avoids_failures),
        cmocka_unit_test(rare_valid_points_are_found_among_a_billion),
        cmocka_unit_test(every_search_ends_with_a_space_smaller_than_its_budget),
        cmocka_unit_test(an_exhaustive_search_is_proposed_in_stretches_and_outlasts_a_low_estimate),
        cmocka_unit_test(the_model_tries_every_kernel_and_favours_the_best),
        cmocka_unit_test(a_tiny_budget_takes_each_kernels_first_guess_and_then_learns),
        cmocka_unit_test(hints_come_first_and_earlier_results_use_up_budget),
        cmocka_unit_test(the_model_fills_the_ranks_and_then_waits_for_answers),
        cmocka_unit_test(cases_are_near_by_their_sizes_and_types),
        cmocka_unit_test(few_cases_are_split_evenly_by_candidate),
    };
    return cmocka_run_group_tests(tests, NULL, free_arena);
}
