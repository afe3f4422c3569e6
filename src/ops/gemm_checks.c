#include "ops/gemm_checks.h"

#include <math.h>
#include <string.h>

/* No partial sum of random terms is expected to stray further, in standard deviations. */
static const double peak_sigmas = 8;
/* The exact check's inputs are -2, -1, 1 and 2, whose products have this root mean square. */
static const double exact_largest = 2;
static const double exact_product_rms = 2.5;

static void set_fill(Tensor *tensor, Check check, Fill fill) {
    fill.seed = tensor->fill[check].seed;
    tensor->fill[check] = fill;
}

static Fill integers(double density) {
    return (Fill){.kind = FILL_INTEGERS, .scale = exact_largest, .density = density};
}

static double clamp(double value, double least, double most) {
    return fmin(fmax(value, least), most);
}

/* The standard deviation of sums that seldom saturate the output, which would hide their errors. */
static double roomy_sigma(const ProductSum *sum, Check check) {
    return dtype_largest(sum->out->type) / 4 / fmax(sum->gain[check], 0x1p-100);
}

/* Floats lie in (-1, 1). Integers use as much of their range as the output has room for. */
static double random_scale(const ProductSum *sum) {
    if (!dtype_is_integer(sum->a->type)) {
        return 1;
    }
    double scale = sqrt(3 * roomy_sigma(sum, CHECK_RANDOM) / sqrt(sum->length));
    return clamp(scale, 2, dtype_largest(sum->a->type));
}

/* Sums with a deviation of 64 are exact even in bf16. A longer sum keeps a quarter of its inputs
 * all the same, so that every stretch of it counts, while it stays within the 14 bits of the
 * narrowest accumulator and within the output's range. */
static double exact_density(const ProductSum *sum) {
    double dense_sigma = exact_product_rms * sqrt(sum->length);
    double most_sigma = clamp(roomy_sigma(sum, CHECK_EXACT), 16, 1024);
    return fmin(clamp(64 / dense_sigma, 0.25, 0.75), most_sigma / dense_sigma);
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
    if (dtype_bytes(input) == 1) {
        return error + 0x1p-13 * sqrt(sum->length); /* Hopper adds 8-bit products in 14 bits */
    }
    return error;
}

/* gfx90a's matrix cores read a subnormal f16, which one input in 2^14 is, as zero. */
static double flushing_error(const ProductSum *sum) {
    return sum->a->type == DTYPE_F16 ? 0x1p-14 * (3 + sqrt(sum->length) / 16) : 0;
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
    double scale = random_scale(sum);
    double density = exact_density(sum);
    Tensor *inputs[] = {sum->a, sum->b};
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        set_fill(inputs[i], CHECK_RANDOM, (Fill){.kind = FILL_UNIFORM, .scale = scale});
        set_fill(inputs[i], CHECK_EXACT, integers(density));
    }
    double walk = peak_sigmas * sqrt(sum->length);
    double peak = walk * scale * scale / 3;
    sum->out->tolerance[CHECK_RANDOM] =
        tolerance(sum, CHECK_RANDOM, peak, peak * summation_error(sum) + flushing_error(sum));
    sum->out->tolerance[CHECK_EXACT] = tolerance(sum, CHECK_EXACT, walk * exact_product_rms, 0);
}

/* The largest size of the tensor's values, or `absent` if the case lacks it. */
static double bound(const Tensor *tensor, Check check, double absent) {
    return tensor->elements > 0 ? tensor->fill[check].offset + tensor->fill[check].scale : absent;
}

/* The slope of gelu and of swish is under 1.13, and GPUs have a tanh that is good to 11 bits. */
static void allow_for_activation(const Case *c, Tensor *d) {
    const char *activation = case_text(c, "activation");
    if (strcmp(activation, "gelu") != 0 && strcmp(activation, "swish") != 0) {
        return;
    }
    double approximation = case_dtype(c, "a_type") == DTYPE_F64 ? 0x1p-46 : 0x1p-9;
    for (Check check = 0; check < CHECK_COUNT; check++) {
        d->tolerance[check].absolute = 1.13 * d->tolerance[check].absolute + approximation;
    }
}

void gemm_plan_checks(Case *c) {
    Tensor *tensors = c->tensors.at;
    const size_t addends[] = {GEMM_C, GEMM_BIAS};
    const size_t scales[] = {GEMM_SCALE_A, GEMM_SCALE_B};
    for (size_t i = 0; i < 2; i++) {
        Tensor *addend = &tensors[addends[i]];
        double size = dtype_is_integer(addend->type) ? 32 : 1;
        set_fill(addend, CHECK_RANDOM, (Fill){.kind = FILL_UNIFORM, .scale = size});
        set_fill(addend, CHECK_EXACT, integers(1));
        set_fill(&tensors[scales[i]], CHECK_RANDOM,
                 (Fill){.kind = FILL_UNIFORM, .scale = 0.5, .offset = 1});
        set_fill(&tensors[scales[i]], CHECK_EXACT, integers(1));
    }
    ProductSum sum = {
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
