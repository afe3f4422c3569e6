#include "ops/avgpool_checks.h"

#include "core/pattern.h"

#include <float.h>
#include <math.h>

static double taps_of(const Case *c) {
    return (double)bindings_find(&c->derived, "taps")->integer;
}

static int64_t planes_of(const Case *c) {
    return case_item(c, "shape", 0) * case_item(c, "shape", 1);
}

/* The default inputs have mean 0, so a window's mean is small and even bf16 shows the loss of one
 * tap. A chain of f32 additions errs as a random walk; a longer one than this must be made in
 * parts. */
void avgpool_plan_checks(Case *c) {
    Tensor *x = &c->tensors.items[0];
    Tensor *y = &c->tensors.items[1];
    double chain = fmin(taps_of(c), 16384);
    double roundoff = dtype_roundoff(DTYPE_F32);
    double scale = fabs(x->fill.scale) + fill_finite_outlier(&x->fill);
    x->row_length = x->elements / planes_of(c);
    y->tolerance = (Tolerance){
        .relative = dtype_roundoff(y->type) + roundoff * (4 + 2 * sqrt(chain)),
        .absolute = dtype_tiniest(y->type) + roundoff * 32 * scale * sqrt(chain / taps_of(c)),
    };
}

/* Terms of one sign make the partial sums grow, so this allows for one chain through all taps. */
static Tolerance bound_hard_mean(const Fill *x, double taps) {
    double roundoff = dtype_roundoff(DTYPE_F32);
    return (Tolerance){.relative = roundoff * (8 + 4 * sqrt(taps)),
                       .absolute = roundoff * 32 * x->scale + (double)FLT_MIN};
}

CheckCount avgpool_plan_hard_check(Arena *arena, const Case *c, const Arch *arch, Tensor *tensors) {
    (void)arch;
    Dtype type = tensors[0].type;
    double taps = taps_of(c);
    double top = fmin(dtype_largest(type), 0x1p126 / taps); /* a sum must fit in f32 */
    double tiny = type == DTYPE_F16 ? 0x1p-12 : 0x1p-80;
    const struct {
        const char *name;
        Fill fill;
    } kinds[] = {
        {"values near the type's largest", {.offset = top / 4 * 3, .scale = top / 4}},
        {"one huge value", {.scale = 1, .where = OUTLIERS_ONE, .outlier = top}},
        {"a large mean", {.offset = -96, .scale = 32}},
        {"tiny values", {.offset = tiny, .scale = tiny / 2}},
        {"one -inf", {.scale = 1, .where = OUTLIERS_ONE, .outlier = -HUGE_VAL}},
        {"huge values of both signs", {.scale = top}},
    };
    int64_t planes = planes_of(c);
    CheckPattern *patterns = ARENA_NEW(arena, CheckPattern, 2);
    for (size_t i = 0; i < 2; i++) {
        patterns[i] =
            (CheckPattern){.name = "hard", .lines = {{.step = 1}, planes, COUNT_OF(kinds), 1}};
        patterns[i].groups[0] = tensors[i].elements / planes;
        tensors[i].pattern = &patterns[i];
    }
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        patterns[0].kinds[i].fill = kinds[i].fill;
        line_kind_expect(&patterns[1].kinds[i], kinds[i].name,
                         bound_hard_mean(&kinds[i].fill, taps));
    }
    int64_t rounds = pattern_rounds_for_outputs(pattern_rounds(&patterns[0].lines),
                                                tensors[1].elements, c->flops);
    return (CheckCount){1 + (size_t)rounds, 1};
}
