#include "ops/gemm_checks.h"

#include "ops/exact_check.h"

#include <math.h>
#include <string.h>

/* No partial sum of random terms is expected to stray further, in standard deviations. */
static const double peak_sigmas = 8;

static bool are_e4m3_and_e5m2(Dtype a, Dtype b) {
    return (a == DTYPE_F8 && b == DTYPE_BF8) || (a == DTYPE_F8_FNUZ && b == DTYPE_BF8_FNUZ);
}

bool product_sum_can_multiply(Dtype a, Dtype b) {
    return a == b || are_e4m3_and_e5m2(a, b) || are_e4m3_and_e5m2(b, a);
}

static void set_fill(const Case *c, Tensor *tensor, double scale, double offset) {
    case_fill(c, tensor, (Fill){.kind = FILL_UNIFORM, .scale = scale, .offset = offset});
}

/* For tolerances, outliers count as an offset: their mean size, or what one adds to a sum. */
static Fill envelope(const Tensor *tensor, double length) {
    Fill fill = tensor->fill;
    double share = fill.where == OUTLIERS_ONE ? 1 / fmin(length, (double)tensor->row_length) : 1;
    fill.offset = fabs(fill.offset) + fill_finite_outlier(&fill) * sqrt(share);
    return fill;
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

/* Floats lie in (-1, 1). Integers use as much of their range as seldom saturates the output, which
 * would hide errors. */
static double random_scale(const ProductSum *sum) {
    if (!dtype_is_integer(sum->a->type)) {
        return 1;
    }
    double sigma = dtype_largest(sum->out->type) / 4 / fmax(sum->gain, 0x1p-100);
    double scale = sqrt(3 * sigma / sqrt(sum->length));
    return clamp(scale, 2, dtype_largest(sum->a->type));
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

static Tolerance tolerance(const ProductSum *sum, double peak, double sum_error) {
    Dtype out = sum->out->type;
    bool wide = sum->a->type == DTYPE_F64 || out == DTYPE_I32;
    double epilogue_error =
        8 * dtype_roundoff(wide ? DTYPE_F64 : DTYPE_F32) * (sum->gain * peak + sum->addend);
    /* A float may be either neighbour of the true value; an integer must be the nearest. */
    double last_place = dtype_is_integer(out) ? 0.5 : dtype_tiniest(out);
    return (Tolerance){
        .relative = 2 * dtype_roundoff(out),
        .absolute = sum->gain * sum_error + epilogue_error + last_place,
    };
}

void product_sum_plan_checks(const ProductSum *sum) {
    set_fill(sum->c, sum->a, random_scale(sum), 0);
    set_fill(sum->c, sum->b, random_scale(sum), 0);
    Fill a = envelope(sum->a, sum->length);
    Fill b = envelope(sum->b, sum->length);
    double walk = peak_sigmas * sqrt(sum->length);
    double drift = sum->length * fabs(a.offset * b.offset);
    /* A normal product has a long tail, which a few terms do not average away. */
    double tail = a.kind == FILL_NORMAL || b.kind == FILL_NORMAL ? 3 * peak_sigmas : 0;
    double peak = (walk + tail) * fill_rms(a) * fill_rms(b) + drift;
    double error = peak * summation_error(sum) + drift * drifting_error(sum) +
                   flushing_error(sum, a, b) + flushing_error(sum, b, a);
    sum->out->tolerance = tolerance(sum, peak, error);
}

/* The largest size of the tensor's values, or `absent` if the case lacks it. */
static double bound(const Tensor *tensor, double absent) {
    return tensor->elements > 0 ? fill_largest(envelope(tensor, 1)) : absent;
}

/* GPUs have a tanh that is good to 11 bits. */
static double activation_error(const Case *c) {
    if (!case_is(c, "activation", "gelu") && !case_is(c, "activation", "swish")) {
        return 0;
    }
    return case_dtype(c, "a_type") == DTYPE_F64 ? 0x1p-46 : 0x1p-9;
}

static double addend_size(const Tensor *addend) {
    return dtype_is_integer(addend->type) ? 32 : 1;
}

static const Fill scale_fill = {.kind = FILL_UNIFORM, .scale = 0.5, .offset = 1};

void gemm_plan_checks(Case *c) {
    Tensor *tensors = c->tensors.items;
    set_fill(c, &tensors[GEMM_C], addend_size(&tensors[GEMM_C]), 0);
    set_fill(c, &tensors[GEMM_BIAS], addend_size(&tensors[GEMM_BIAS]), 0);
    case_fill(c, &tensors[GEMM_SCALE_A], scale_fill);
    case_fill(c, &tensors[GEMM_SCALE_B], scale_fill);
    ProductSum sum = {
        .c = c,
        .a = &tensors[GEMM_A],
        .b = &tensors[GEMM_B],
        .out = &tensors[GEMM_D],
        .length = (double)case_int(c, "k"),
        .tf32 = strcmp(c->math_type, "tf32") == 0,
        .gain = fabs(case_real(c, "alpha")) * bound(&tensors[GEMM_SCALE_A], 1) *
                bound(&tensors[GEMM_SCALE_B], 1),
        .addend =
            fabs(case_real(c, "beta")) * bound(&tensors[GEMM_C], 0) + bound(&tensors[GEMM_BIAS], 0),
    };
    product_sum_plan_checks(&sum);
    if (activation_error(c) > 0) {
        /* The slope of gelu and of swish is under 1.13. */
        sum.out->tolerance.absolute = 1.13 * sum.out->tolerance.absolute + activation_error(c);
    }
}

/* Where an element lies in its matrix. Both are zeroed if the matrices of a batch overlap. */
typedef struct {
    Coordinate row, column;
} MatrixPlace;

/* Takes the sizes of the matrix as it is stored. */
static MatrixPlace place_in(const Case *c, const char *ld_name, const char *stride_name,
                            int64_t rows, int64_t columns) {
    int64_t ld = case_int(c, ld_name);
    int64_t later_batches = case_int(c, "batch") - 1;
    int64_t stride = later_batches > 0 ? case_int(c, stride_name) : 0;
    if (stride == 0 || stride >= ld * (columns - 1) + rows) {
        return (MatrixPlace){{stride, 1, ld}, {stride, ld, 0}};
    }
    if (stride >= rows && stride <= (ld - rows) / later_batches) {
        return (MatrixPlace){{ld, 1, stride}, {0, ld, 0}};
    }
    return (MatrixPlace){0};
}

static Factor factor_of(const Case *c, Tensor *tensor, const char *ld_name, const char *stride_name,
                        bool along_sum, int64_t lines) {
    int64_t k = case_int(c, "k");
    MatrixPlace place = along_sum ? place_in(c, ld_name, stride_name, k, lines)
                                  : place_in(c, ld_name, stride_name, lines, k);
    Coordinate channel = along_sum ? place.row : place.column;
    return (Factor){.tensor = tensor,
                    .lines = lines,
                    .line = along_sum ? place.column : place.row,
                    .channel = channel,
                    .balanced = channel};
}

/* An element that several matrices share has no one place, so each round has one kind of line. */
static void forget_places(ExactCheck *check) {
    check->varied = (Factor){.tensor = check->varied.tensor, .lines = 1};
    check->other = (Factor){.tensor = check->other.tensor, .lines = 1};
    check->channels = 0;
}

static void plan_epilogue(Arena *arena, const Case *c, Tensor *tensors, ExactCheck *check) {
    int exponent = 0;
    double alpha = fabs(case_real(c, "alpha"));
    CheckPattern *scales = ARENA_NEW(arena, CheckPattern, 1);
    scales->kinds[0].fill = scale_fill;
    check->gain = alpha;
    for (size_t i = GEMM_SCALE_A; i <= GEMM_SCALE_B; i++) {
        tensors[i].pattern = scales;
        check->gain *= tensors[i].elements > 0 ? fill_largest(scale_fill) : 1;
    }
    MatrixPlace in_c = place_in(c, "ldc", "stride_c", case_int(c, "m"), case_int(c, "n"));
    Coordinate c_line = {0};
    Coordinate bias_line = {0};
    if (check->channels > 0) {
        bool by_row = check->varied.tensor == &tensors[GEMM_A];
        c_line = by_row ? in_c.row : in_c.column;
        bias_line.step = by_row ? 1 : 0;
    }
    Tensor *addend = &tensors[GEMM_C];
    Tensor *bias = &tensors[GEMM_BIAS];
    exact_check_fill_addend(arena, check, addend, c_line, addend_size(addend));
    exact_check_fill_addend(arena, check, bias, bias_line, addend_size(bias));
    check->addend = fabs(case_real(c, "beta")) * addend_size(addend) +
                    (bias->elements > 0 ? addend_size(bias) : 0);
    check->approximation = activation_error(c);
    check->is_exact = frexp(alpha, &exponent) == 0.5 && check->gain == alpha &&
                      check->addend == 0 && check->approximation == 0;
}

CheckCount gemm_plan_hard_check(Arena *arena, const Case *c, const Arch *arch, Tensor *tensors) {
    const int64_t enough_lines = 8;
    int64_t m = case_int(c, "m");
    int64_t n = case_int(c, "n");
    Factor a = factor_of(c, &tensors[GEMM_A], "lda", "stride_a", case_is(c, "trans_a", "T"), m);
    Factor b = factor_of(c, &tensors[GEMM_B], "ldb", "stride_b", case_is(c, "trans_b", "N"), n);
    MatrixPlace in_d = place_in(c, "ldd", "stride_d", m, n);
    a.line_in_output = in_d.row;
    b.line_in_output = in_d.column;
    bool varies_a = m >= n || m >= enough_lines;
    ExactCheck check = {.varied = varies_a ? a : b,
                        .other = varies_a ? b : a,
                        .out = &tensors[GEMM_D],
                        .arch = arch,
                        .channels = case_int(c, "k"),
                        .length = (double)case_int(c, "k"),
                        .tf32 = strcmp(c->math_type, "tf32") == 0};
    if (a.line.step == 0 || b.line.step == 0) {
        forget_places(&check);
    }
    plan_epilogue(arena, c, tensors, &check);
    return (CheckCount){1 + (size_t)exact_check_plan(arena, &check, c->flops), 2};
}
