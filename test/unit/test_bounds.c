/* Pruning by bounds, against trying every point. */
#include "space/bounds.h"
#include "space/space.h"
#include "unit.h"
#include "util/stop.h"

#include <stdlib.h>
#include <string.h>

#define LAUNCH "launches: [{entry: k, grid: 1, block: 64}]\n"
#define SUM "A + B + C + D + E + F + G + H + I"
#define PRODUCT "A * B * C * D * E * F * G * H * I"
#define RISING "[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]"
#define PICK(choices) (choices)[random_below(&dice, COUNT_OF(choices))]

static Arena arena;
static Error error;
static Random dice;

static void succeed(Status status) {
    if (status != STATUS_OK) {
        fail_msg("%s", error.text);
    }
}

static const KernelSpace *make_space(const char *descriptor) {
    Settings settings = {0};
    Case *c = ARENA_NEW(&arena, Case, 1);
    Device *device = ARENA_NEW(&arena, Device, 1);
    const YamlNode *root = NULL;
    const Kernel *kernel = NULL;
    const Space *space = NULL;
    succeed(settings_parse(&arena, "m=12,n=200,k=64,dtype=f16", (SourceLoc){0}, &settings, &error));
    succeed(case_make(&arena, &(CaseSpec){.op = &op_gemm, .settings = settings}, c, &error));
    const char *text = arena_printf(&arena, "source: common/types.h\n%s" LAUNCH, descriptor);
    succeed(yaml_parse(&arena, "k.yaml", text, &root, &error));
    succeed(kernel_from_node(&arena, root, "no such folder", "gemm", &kernel, &error));
    VEC_PUSH(&arena, c->kernels, kernel);
    succeed(device_from_profile(&arena, "sm_90a", device, &error));
    succeed(space_make(&arena, c, device, &space, &error));
    return &space->kernels[0];
}

TEST(sparse_spaces_of_a_billion_points_take_few_steps) {
    static const struct {
        const char *values, *constraint;
        size_t valid;
    } spaces[] = {
        {RISING, SUM " <= 2", 55},
        {"[9, 8, 7, 6, 5, 4, 3, 2, 1, 0]", "twice < 5", 55},
        {"[4, 9, 0, 7, 2, 5, 1, 8, 3, 6]", "sum >= 79", 55},
        {RISING, "sum == 2 || sum == 80", 54},
        {RISING, "!(sum > 2)", 55},
        {RISING, "sum < 0", 0},
        {RISING, "twice == 81", 0},
        {RISING, "twice % 2 == 1", 0},
        {RISING, "(sum + 1) % 80 == 0", 45},
        {RISING, "sum / 4.0 <= 0.5", 55},
        {RISING, "I == 0 ? sum <= 1 : sum == 81", 10},
        {RISING, "max(A, B, C, D, E, F, G, H, I) == min(I, H, G, F, E, D, C, B, A)", 10},
        {RISING, "(A | B | C | D | E | F | G | H | I) <= 1", 512},
        {RISING, "A < B && B < C && C < D && D < E && E < F && F < G && G < H && H < I", 10},
        {RISING, "abs(A - 5) + abs(B - 5) + C + D + E + F + G + H + (I - 5) * (I - 5) <= 1", 13},
        {RISING, PRODUCT " == 1953125", 1},
        {RISING, "I != 0 && m % I == 0 && sum <= 2", 10},
        {"[1, 2, 3, 4, 5, 6, 7, 8, 9, 10]", PRODUCT " <= 4", 64},
        {"[1, 2, 3, 4, 5, 6, 7, 8, 9, 10]", "7 % (" PRODUCT ") == 0", 10},
        {"[0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5]", "sum <= 1", 55},
    };
    for (size_t i = 0; i < COUNT_OF(spaces); i++) {
        const KernelSpace *kspace = make_space(arena_printf(
            &arena,
            "tunables: {A: &v %s, B: *v, C: *v, D: *v, E: *v, F: *v, G: *v, H: *v, I: *v}\n"
            "let: {sum: " SUM ", twice: 2 * sum}\nconstraints: ['%s']\n",
            spaces[i].values, spaces[i].constraint));
        Walk walk = {.limit = SIZE_MAX, .max_steps = 50000};
        succeed(kernel_space_walk(kspace, &walk, &error));
        if (walk.cut_short || walk.found != spaces[i].valid) {
            fail_msg("%s: %zu points%s", spaces[i].constraint, walk.found,
                     walk.cut_short ? " when it was cut short" : "");
        }
        arena_free(&arena);
    }
}

/* The first `names` of the tunables and lets may appear in it. */
static const char *random_expression(int depth, size_t names) {
    static const char *const all_names[] = {"A", "B", "C", "D", "E", "p", "q"};
    static const char *const constants[] = {"0", "1", "2", "3", "4", "7", "m", "-5", "30", "0.5"};
    static const char *const rare[] = {"dtype", "(dtype == \"half\")", "0x7fffffffffffffff",
                                       "1e308", "(-0x7fffffffffffffff - 1)"};
    static const char *const unary[] = {"!",       "-",    "~",   "abs",  "next_pow2",
                                        "is_pow2", "log2", "int", "real", "sqrt"};
    static const char *const infix[] = {"+",  "+", "+",  "-",  "-",  "*",  "*", "*",
                                        "/",  "%", "<<", ">>", "&",  "|",  "^", "<",
                                        "<=", ">", ">=", "==", "!=", "&&", "||"};
    static const char *const functions[] = {"min", "max", "gcd", "ceil_div", "round_up"};
    uint64_t roll = random_below(&dice, 100);
    if (depth == 0) {
        if (roll < 75) {
            return all_names[random_below(&dice, names)];
        }
        return roll < 98 ? PICK(constants) : PICK(rare);
    }
    const char *a = random_expression(depth - 1, names);
    if (roll < 15) {
        return arena_printf(&arena, "%s(%s)", PICK(unary), a);
    }
    const char *b = random_expression((int)random_below(&dice, (uint64_t)depth), names);
    if (roll < 22) {
        return arena_printf(&arena, "(%s ? %s : %s)", b, a, random_expression(depth - 1, names));
    }
    return roll < 40 ? arena_printf(&arena, "%s(%s, %s)", PICK(functions), a, b)
                     : arena_printf(&arena, "(%s %s %s)", roll % 2 == 0 ? a : b, PICK(infix),
                                    roll % 2 == 0 ? b : a);
}

static const char *random_descriptor(void) {
    static const char *const values[] = {
        "[0, 1, 2, 3]", "[4, 3, 2, 1]", "[1, 2, 4, 8]",   "[3, 9, 6]",      "[7, 1, 4, 10]",
        "[5, 2, 11]",   "[1, 2, 3, 5]", "[-3, 5, 1, -7]", "[-2, -1, 0, 2]", "[-4, -6, -2]",
        "[16, 48, 32]", "[2, 0.5, 3]",  "[6, 10, 15, 1]", "[0, 12, 24]"};
    static const char *const rare[] = {"[f16, f32]", "[1, rows]", "[-1.5, 0.0, 2.25]", "[3]",
                                       "[4611686018427387904, 1, 9007199254740993]"};
    static const char *const comparisons[] = {"<", "<=", ">", ">=", "==", "==", "!="};
    Buf text = {0};
    buf_add_text(&text, "tunables:\n");
    for (const char *name = "ABCDE"; *name != '\0'; name++) {
        buf_printf(&text, "  %c: %s\n", *name,
                   random_below(&dice, 25) == 0 ? PICK(rare) : PICK(values));
    }
    buf_printf(&text, "let:\n  p: '%s'\n", random_expression(2, 5));
    buf_printf(&text, "  q: '%s'\nconstraints:\n", random_expression(1, 6));
    for (uint64_t left = 1 + random_below(&dice, 2); left > 0; left--) {
        buf_printf(&text, "- '%s", random_expression(1 + (int)random_below(&dice, 3), 7));
        buf_printf(&text, " %s", PICK(comparisons));
        buf_printf(&text, " %s'\n", random_expression((int)random_below(&dice, 2), 7));
    }
    return buf_finish(&text, &arena);
}

static void compare_walk(const KernelSpace *kspace, const char *descriptor) {
    Points points = {0};
    Error walked = {{0}};
    Status status = kernel_space_walk(kspace, &(Walk){.limit = SIZE_MAX, .out = &points}, &walked);
    size_t found = 0;
    Status expected = STATUS_OK;
    bool agrees = true;
    for (uint64_t point = 0; point < kspace->points && expected != STATUS_BAD_INPUT; point++) {
        expected = kernel_space_check(kspace, point, &error);
        if (expected == STATUS_OK) {
            agrees &= found < points.count && points.items[found++] == point;
        }
    }
    agrees &= expected == STATUS_BAD_INPUT
                  ? status == expected && strcmp(walked.text, error.text) == 0
                  : status == STATUS_OK;
    free(points.items);
    if (!agrees || found != points.count) {
        fail_msg("the walk differs from brute force on\n%s", descriptor);
    }
}

/* A walk bounds a constraint only where that pays, so this asks at every partial point. Returns how
 * many were ruled out. */
static size_t compare_bounds(const KernelSpace *kspace, const char *descriptor) {
    Evaluator evaluator;
    evaluator_start(&evaluator, kspace);
    Bounds *bounds = bounds_start(&arena, &evaluator);
    const Expr *constraint = kspace->kernel->rules->constraints.items[0].expr;
    size_t ruled_out = 0;
    uint64_t span = kspace->points;
    for (size_t set = 0; set < kspace->tunable_count;
         span /= kspace->tunables[set++].values.count) {
        for (uint64_t first = 0; first < kspace->points; first += span) {
            evaluator_start_at(&evaluator, kspace, first);
            if (!bounds_rule_out(bounds, 0, set)) {
                continue;
            }
            ruled_out++;
            for (uint64_t point = first; point < first + span; point++) {
                bool holds = true;
                evaluator_start_at(&evaluator, kspace, point);
                if (expr_eval_bool(constraint, &evaluator.scope, &holds, &error) != STATUS_OK ||
                    holds) {
                    fail_msg("%s was ruled out with %zu tunables set in\n%s",
                             kernel_space_config(&arena, kspace, point), set, descriptor);
                }
            }
        }
    }
    return ruled_out;
}

TEST(random_spaces_give_the_points_and_errors_of_brute_force) {
    enum { SPACES = 3000 };
    size_t pruned = 0;
    for (size_t i = 0; i < SPACES; i++) {
        const char *descriptor = random_descriptor();
        const KernelSpace *kspace = make_space(descriptor);
        compare_walk(kspace, descriptor);
        pruned += compare_bounds(kspace, descriptor) > 0 ? 1 : 0;
        arena_free(&arena);
    }
    assert_true(pruned > SPACES / 3);
}

/* It comes last, since a stop cannot be taken back. */
TEST(a_walk_that_cannot_be_pruned_heeds_a_stop) {
    const KernelSpace *kspace =
        make_space("tunables: {A: &v " RISING ", B: *v, C: *v, D: *v, E: *v, F: *v, G: *v, H: *v, "
                   "I: *v}\nlet: {sum: " SUM "}\nconstraints: [sum % 2 == 0 && sum % 2 == 1]\n");
    stop_request(STOP_TIME_LIMIT);
    Walk walk = {.limit = SIZE_MAX, .max_steps = 100000};
    assert_int_equal(kernel_space_walk(kspace, &walk, &error), STATUS_STOPPED);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sparse_spaces_of_a_billion_points_take_few_steps),
        cmocka_unit_test(random_spaces_give_the_points_and_errors_of_brute_force),
        cmocka_unit_test(a_walk_that_cannot_be_pruned_heeds_a_stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
