#include "ops/logsumexp_checks.h"

#include "core/pattern.h"

#include <float.h>
#include <math.h>
#include <string.h>

static int64_t derived_int(const Case *c, const char *name) {
    return bindings_find(&c->derived, name)->integer;
}

/* With these, y is near 0, where even bf16 shows the loss of one term in ten thousand. */
static Fill log_probabilities(double reduced) {
    const double scale = 2;
    return (Fill){.scale = scale, .offset = -log(reduced * sinh(scale) / scale)};
}

/* Keeps dx, which is about dy / reduced, clear of f16's subnormals. */
static Fill gradients(double reduced) {
    return (Fill){.scale = fmin(reduced, 16384)};
}

/* Outliers aside. */
static double largest_value(const Fill *fill) {
    double offset = isfinite(fill->offset) ? fabs(fill->offset) : 0;
    return offset + fabs(fill->scale) * (fill->kind == FILL_NORMAL ? 6 : 1);
}

/* The f32 error of an exponent, and so the relative error of its power, grows with its size. */
static double exponent_error(double largest, double reduced) {
    return dtype_roundoff(DTYPE_F32) * (8 + 4 * fmax(largest, log(reduced)));
}

/* Roundings add up as a random walk. A sum of more than 16,384 terms must be made in parts. */
static double chain_error(double reduced) {
    return 2 * dtype_roundoff(DTYPE_F32) * sqrt(fmin(reduced, 16384));
}

/* Each of these two is the error before the result is rounded to its type. */
static Tolerance bound_forward(const Fill *x, double reduced) {
    double roundoff = dtype_roundoff(DTYPE_F32);
    return (Tolerance){
        .relative = roundoff * (x->where == OUTLIERS_NONE ? 4 : 8),
        .absolute = exponent_error(largest_value(x), reduced) + chain_error(reduced),
    };
}

/* Outliers count unless they only mask some terms. Past `most`, a kernel must subtract y from x
 * before it rounds either. */
static Tolerance bound_backward(const Fill *x, double largest_dy, double reduced, double most) {
    bool decides_y = x->outlier > 0 || x->where == OUTLIERS_ROWS || x->share == 1;
    double largest = fmax(largest_value(x), decides_y ? fill_finite_outlier(x) : 0);
    return (Tolerance){
        .relative = exponent_error(fmin(largest, most), reduced),
        .absolute = 2 * (double)FLT_MIN * largest_dy, /* a power may be flushed to zero */
    };
}

void logsumexp_plan_checks(Case *c) {
    double reduced = (double)derived_int(c, "reduced");
    Tensor *x = &c->tensors.items[LOGSUMEXP_X];
    Tensor *dy = &c->tensors.items[LOGSUMEXP_DY];
    bool backward = case_is(c, "direction", "bwd");
    Tensor *out = &c->tensors.items[backward ? LOGSUMEXP_DX : LOGSUMEXP_Y];
    x->row_length = derived_int(c, "run");
    x->row_step = derived_int(c, "inner");
    case_fill(c, x, log_probabilities(reduced));
    if (backward) {
        case_fill(c, dy, gradients(reduced));
        double largest_dy = largest_value(&dy->fill) + fill_finite_outlier(&dy->fill);
        double most = fmax(largest_value(&x->fill), 0x1p16);
        out->tolerance = bound_backward(&x->fill, largest_dy, reduced, most);
    } else {
        out->tolerance = bound_forward(&x->fill, reduced);
    }
    out->tolerance.relative += dtype_roundoff(out->type);
    out->tolerance.absolute += dtype_tiniest(out->type);
}

static Fill with_outliers(Fill fill, double outlier, Outliers where, double share) {
    fill.outlier = outlier;
    fill.where = where;
    fill.share = share;
    return fill;
}

typedef struct {
    const char *name;
    Fill fill;
} RowKind;

/* Those that find the most come first, since a large case may have memory for only a few rounds. */
static void list_row_kinds(Dtype type, double reduced, bool backward,
                           RowKind kinds[MAX_LINE_KINDS]) {
    const double masked = -HUGE_VAL;
    double largest = dtype_largest(type);
    double one = reduced > 1 ? 1.5 / reduced : 1; /* the share of a row that is one element */
    double all_but_one = 1 - 0.5 / reduced;
    Fill usual = log_probabilities(reduced);
    Fill large = {.kind = FILL_NORMAL, .scale = 16, .offset = 128};
    Fill negative = {.scale = 2, .offset = -200};
    /* A wholly masked row has no gradient. */
    double all = backward ? all_but_one : 1;
    const RowKind list[MAX_LINE_KINDS] = {
        {"large values after a mask of -inf", with_outliers(large, masked, OUTLIERS_LEADING, 0.5)},
        {"values near the type's lowest", {.scale = largest / 64, .offset = -largest / 64 * 63}},
        {"a huge last value", with_outliers(usual, 1000, OUTLIERS_TRAILING, one)},
        {"a row masked with -inf", with_outliers(usual, masked, OUTLIERS_TRAILING, all)},
        {"one huge value", with_outliers(usual, 200, OUTLIERS_ONE, 1)},
        {"very negative values", negative},
        {"one value after a mask of -inf",
         with_outliers(usual, masked, OUTLIERS_LEADING, all_but_one)},
        {"equal values", {.offset = -log(reduced)}},
        {"one value near the type's largest",
         with_outliers(usual, largest / 8 * 7, OUTLIERS_ONE, 1)},
        {"large values", large},
        {"very negative values before a mask of -inf",
         with_outliers(negative, masked, OUTLIERS_TRAILING, 0.4)},
        {"a huge first value", with_outliers(usual, 30000, OUTLIERS_LEADING, one)},
        {"a mask of the type's lowest value",
         with_outliers(usual, -largest, OUTLIERS_LEADING, 0.9)},
        {"a scattered mask", backward && reduced < 64
                                 ? with_outliers(negative, -300, OUTLIERS_SCATTERED, 0.5)
                                 : with_outliers(usual, masked, OUTLIERS_SCATTERED, 0.5)},
        {"values far apart", {.scale = 30000}},
        {"the type's lowest value", {.offset = -largest}},
    };
    memcpy(kinds, list, sizeof list);
}

static CheckPattern *start_pattern(Arena *arena, const Case *c, bool has_whole_rows) {
    CheckPattern *pattern = ARENA_NEW(arena, CheckPattern, 1);
    *pattern = (CheckPattern){.name = "hard",
                              .lines = {{.step = 1}, derived_int(c, "outputs"), MAX_LINE_KINDS, 1}};
    if (has_whole_rows) {
        memcpy(pattern->groups, bindings_find(&c->derived, "groups")->list.items,
               sizeof pattern->groups);
    }
    return pattern;
}

CheckCount logsumexp_plan_hard_check(Arena *arena, const Case *c, const Arch *arch,
                                     Tensor *tensors) {
    (void)arch;
    double reduced = (double)derived_int(c, "reduced");
    Dtype type = tensors[LOGSUMEXP_X].type;
    bool backward = case_is(c, "direction", "bwd");
    CheckPattern *x = start_pattern(arena, c, true);
    CheckPattern *dy = start_pattern(arena, c, false);
    CheckPattern *out = start_pattern(arena, c, backward);
    RowKind kinds[MAX_LINE_KINDS];
    list_row_kinds(type, reduced, backward, kinds);
    for (size_t i = 0; i < MAX_LINE_KINDS; i++) {
        const int exponents[] = {0, 40, -40}; /* beyond the range of f16 */
        int exponent = type == DTYPE_F16 ? 0 : exponents[i % COUNT_OF(exponents)];
        const Fill *fill = &kinds[i].fill;
        x->kinds[i].fill = *fill;
        dy->kinds[i] = (LineKind){.fill = gradients(reduced), .exponent = exponent};
        double largest_dy = fmax(1, ldexp(gradients(reduced).scale, exponent));
        Tolerance forward = bound_forward(fill, reduced);
        forward.relative += chain_error(reduced); /* a kernel may keep its sum as a logarithm */
        line_kind_expect(&out->kinds[i], kinds[i].name,
                         backward ? bound_backward(fill, largest_dy, reduced, 0x1p16) : forward);
    }
    Tensor *written = &tensors[backward ? LOGSUMEXP_DX : LOGSUMEXP_Y];
    tensors[LOGSUMEXP_X].pattern = x;
    tensors[LOGSUMEXP_DY].pattern = dy;
    written->pattern = out;
    int64_t rounds =
        pattern_rounds_for_outputs(pattern_rounds(&x->lines), written->elements, c->flops);
    return (CheckCount){1 + (size_t)rounds, 2};
}
