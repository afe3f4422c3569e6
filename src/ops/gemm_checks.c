#include "ops/gemm_checks.h"

#include <math.h>
#include <string.h>

/* No partial sum of random terms is expected to stray further, in standard deviations. */
static const double peak_sigmas = 8;
/* The exact check's inputs are -2, -1, 1 and 2, whose products have this root mean square. */
static const double exact_largest = 2;
static const double exact_product_rms = 2.5;

static bool are_e4m3_and_e5m2(Dtype a, Dtype b) {
    return (a == DTYPE_F8 && b == DTYPE_BF8) || (a == DTYPE_F8_FNUZ && b == DTYPE_BF8_FNUZ);
}

bool product_sum_can_multiply(Dtype a, Dtype b) {
    return a == b || are_e4m3_and_e5m2(a, b) || are_e4m3_and_e5m2(b, a);
}

static void set_fills(const Case *c, Tensor *tensor, double scale, double offset, double density) {
    case_fill(c, tensor, (Fill){.kind = FILL_UNIFORM, .scale = scale, .offset = offset});
    tensor->fill[CHECK_EXACT] = (Fill){.kind = FILL_INTEGERS,
                                       .scale = exact_largest,
                                       .density = density,
                                       .seed = tensor->fill[CHECK_EXACT].seed};
}

static double fill_rms(Fill fill) {
    return hypot(fill.offset, fill.kind == FILL_UNIFORM ? fill.scale / sqrt(3) : fill.scale);
}

static double fill_largest(Fill fill) {
    return fabs(fill.offset) + fabs(fill.scale) * (fill.kind == FILL_NORMAL ? peak_sigmas : 1);
}

static double clamp(double value, double least, double most) {
    return fmin(fmax(value, least), most);
}

/* The standard deviation of sums that seldom saturate the output, which would hide their errors. */
static double unsaturated_sigma(const ProductSum *sum, Check check) {
    return dtype_largest(sum->out->type) / 4 / fmax(sum->gain[check], 0x1p-100);
}

/* Floats lie in (-1, 1). Integers use as much of their range as the output has room for. */
static double random_scale(const ProductSum *sum) {
    if (!dtype_is_integer(sum->a->type)) {
        return 1;
    }
    double scale = sqrt(3 * unsaturated_sigma(sum, CHECK_RANDOM) / sqrt(sum->length));
    return clamp(scale, 2, dtype_largest(sum->a->type));
}

/* Sums with a deviation of 64 are exact even in bf16. A longer sum keeps a quarter of its inputs
 * all the same, so that every stretch of it counts, while it stays within the 14 bits of the
 * narrowest accumulator and within the output's range. */
static double exact_density(const ProductSum *sum) {
    double dense_sigma = exact_product_rms * sqrt(sum->length);
    double max_sigma = clamp(unsaturated_sigma(sum, CHECK_EXACT), 16, 1024);
    return fmin(clamp(64 / dense_sigma, 0.25, 0.75), max_sigma / dense_sigma);
}

/* How far a right sum may be from the true one, as a share of the peak of its partial sums. */
static double summation_error(const ProductSum *sum) {
    Dtype input = sum->a->type;
    /* Additions that round to nearest err at random, in any order. */
    double random_walk = 2 * sqrt(sum->length) + 2;
    if (dtype_is_integer(input)) {
        return 0;
    }
    if (input == DTYPE_F64 || (input == DTYPE_F32 && !sum->tf32)) {
        return dtype_roundoff(input) * random_walk;
    }
    /* Matrix cores truncate after each group of 4 or more products, and those errors add up. */
    double error = dtype_roundoff(DTYPE_F32) * (random_walk + sum->length / 4);
    if (sum->tf32) {
        return error + 0x1p-10; /* each input may be cut to 10 bits of mantissa */
    }
    if (dtype_bits(input) == 8) {
        return error + 0x1p-13 * sqrt(sum->length); /* Hopper adds 8-bit products in 14 bits */
    }
    return error;
}

/* Terms of one sign, which a user's inputs may have, make rounding errors of one sign too. */
static double drifting_error(const ProductSum *sum) {
    Dtype input = sum->a->type;
    if (dtype_is_integer(input)) {
        return 0;
    }
    return dtype_roundoff(input == DTYPE_F64 ? input : DTYPE_F32) * sum->length / 2 +
           (dtype_bits(input) == 8 ? 0x1p-7 : 0) + (sum->tf32 ? 0x1p-10 : 0);
}

/* gfx90a's matrix cores read a subnormal f16, which is under 2^-14, as zero. */
static double flushing_error(const ProductSum *sum, Fill flushed, Fill other) {
    double share = fmin(1, 0x1p-14 / fmax(fill_rms(flushed), 0x1p-14));
    double terms = 1.5 + 3 * sqrt(sum->length * share);
    return sum->a->type == DTYPE_F16 ? 0x1p-14 * fill_largest(other) * terms : 0;
}

static Tolerance tolerance(const ProductSum *sum, Check check, double peak, double sum_error) {
    Dtype out = sum->out->type;
    bool wide = sum->a->type == DTYPE_F64 || out == DTYPE_I32;
    double epilogue_error = 8 * dtype_roundoff(wide ? DTYPE_F64 : DTYPE_F32) *
                            (sum->gain[check] * peak + sum->addend[check]);
    /* A float may be either neighbour of the true value; an integer must be the nearest. */
    double last_place = dtype_is_integer(out) ? 0.5 : dtype_tiniest(out);
    return (Tolerance){
        .relative = 2 * dtype_roundoff(out),
        .absolute = sum->gain[check] * sum_error + epilogue_error + last_place,
    };
}

void product_sum_plan_checks(const ProductSum *sum) {
    set_fills(sum->c, sum->a, random_scale(sum), 0, exact_density(sum));
    set_fills(sum->c, sum->b, random_scale(sum), 0, exact_density(sum));
    Fill a = sum->a->fill[CHECK_RANDOM];
    Fill b = sum->b->fill[CHECK_RANDOM];
    double walk = peak_sigmas * sqrt(sum->length);
    double drift = sum->length * fabs(a.offset * b.offset);
    /* A normal product has a long tail, which a few terms do not average away. */
    double tail = a.kind == FILL_NORMAL || b.kind == FILL_NORMAL ? 3 * peak_sigmas : 0;
    double peak = (walk + tail) * fill_rms(a) * fill_rms(b) + drift;
    double error = peak * summation_error(sum) + drift * drifting_error(sum) +
                   flushing_error(sum, a, b) + flushing_error(sum, b, a);
    sum->out->tolerance[CHECK_RANDOM] = tolerance(sum, CHECK_RANDOM, peak, error);
    sum->out->tolerance[CHECK_EXACT] = tolerance(sum, CHECK_EXACT, walk * exact_product_rms, 0);
}

/* The largest size of the tensor's values, or `absent` if the case lacks it. */
static double bound(const Tensor *tensor, Check check, double absent) {
    return tensor->elements > 0 ? fill_largest(tensor->fill[check]) : absent;
}

/* The slope of gelu and of swish is under 1.13, and GPUs have a tanh that is good to 11 bits. */
static void allow_for_activation(const Case *c, Tensor *d) {
    if (!case_is(c, "activation", "gelu") && !case_is(c, "activation", "swish")) {
        return;
    }
    double approximation = case_dtype(c, "a_type") == DTYPE_F64 ? 0x1p-46 : 0x1p-9;
    for (Check check = 0; check < CHECK_COUNT; check++) {
        d->tolerance[check].absolute = 1.13 * d->tolerance[check].absolute + approximation;
    }
}

void gemm_plan_checks(Case *c) {
    Tensor *tensors = c->tensors.items;
    const size_t addends[] = {GEMM_C, GEMM_BIAS};
    const size_t scales[] = {GEMM_SCALE_A, GEMM_SCALE_B};
    for (size_t i = 0; i < 2; i++) {
        Tensor *addend = &tensors[addends[i]];
        set_fills(c, addend, dtype_is_integer(addend->type) ? 32 : 1, 0, 1);
        set_fills(c, &tensors[scales[i]], 0.5, 1, 1);
    }
    ProductSum sum = {
        .c = c,
        .a = &tensors[GEMM_A],
        .b = &tensors[GEMM_B],
        .out = &tensors[GEMM_D],
        .length = (double)case_int(c, "k"),
        .tf32 = strcmp(c->math_type, "tf32") == 0,
    };
    for (Check check = 0; check < CHECK_COUNT; check++) {
        sum.gain[check] = fabs(case_real(c, "alpha")) * bound(&tensors[GEMM_SCALE_A], check, 1) *
                          bound(&tensors[GEMM_SCALE_B], check, 1);
        sum.addend[check] = fabs(case_real(c, "beta")) * bound(&tensors[GEMM_C], check, 0) +
                            bound(&tensors[GEMM_BIAS], check, 0);
    }
    product_sum_plan_checks(&sum);
    allow_for_activation(c, sum.out);
    c->has_exact_check = true;
}
