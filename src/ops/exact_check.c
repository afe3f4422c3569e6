/* Every input is an integer times a power of two, and all the products of one sum have the same
 * power. Counted in that unit, no partial sum needs more bits than the narrowest right accumulator
 * has: 13 for 8-bit floats, which Hopper adds in 14, and 22 for f32, whose matrix cores truncate
 * what they shift out. No input is subnormal, since gfx90a would flush it.
 *
 * Block scales are powers of two from 1/8 to 1, so each operand that has them adds 3 bits to a sum.
 * Hopper's limit holds only within a block, as a kernel must take each block's sum out to scale it.
 */
#include "ops/exact_check.h"

#include <float.h>
#include <math.h>
#include <stdio.h>

typedef enum {
    LINE_PLAIN,    /* small sums, which show a single missing term */
    LINE_CANCELS,  /* a small sum, whose partial sums are large */
    LINE_AT_LIMIT, /* results around the largest value of the output's type */
    LINE_WIDE,     /* inputs and results with many bits */
    LINE_TINY,     /* results around the smallest normal value */
    LINE_TIES,     /* results of which many lie halfway between two 16-bit values */
    LINE_WIDE_TOO, /* the kind that finds the most comes twice */
    LINE_BEYOND,   /* results past the largest value; for integers, large terms of one sign */
    LINE_KIND_COUNT,
} VariedKind;

static const char *const line_names[LINE_KIND_COUNT] = {
    [LINE_PLAIN] = "small integers",
    [LINE_CANCELS] = "large terms that cancel",
    [LINE_AT_LIMIT] = "large results",
    [LINE_WIDE] = "values with many bits",
    [LINE_TINY] = "tiny values",
    [LINE_TIES] = "results that may be ties",
    [LINE_WIDE_TOO] = "values with many bits",
    [LINE_BEYOND] = "very large results",
};

/* The other operand has large lines only where the varied one cannot reach the output's limit. */
enum { OTHER_MARKED, OTHER_LARGE, OTHER_KIND_COUNT };

/* With fewer channels, the marks would take too much of a sum. */
enum { MIN_CHANNELS_FOR_MARKS = 8, ADDEND_EXPONENT = 20, SCALE_BITS = 3, SHIFT = 30 };

/* Most inputs are 0, or integers up to this size, whose products have this root mean square. */
static const double small = 3;
static const double product_rms = 14.0 / 3;
/* No partial sum of random terms is expected to stray further, in standard deviations. */
static const double peak_sigmas = 8;

/* What the accumulator has room for, as powers of two. */
typedef struct {
    int anchor;       /* each factor of the products that cancel */
    int wide, narrow; /* the two factors of a product with many bits */
    int sigma;        /* of the sum of the small products */
    int reach;        /* the largest scale of a line */
    int shift;        /* takes an input out of the range of the next narrower type */
} Room;

static bool has_f32_range(Dtype type) {
    return dtype_largest(type) > 0x1p100;
}

/* The type whose precision and range an operand's values must keep to. */
static Dtype value_type(const ExactCheck *check, const Factor *factor) {
    Dtype stored = factor->tensor->type;
    return stored == DTYPE_F32 && check->through != 0 ? check->through : stored;
}

static Dtype math_type(const ExactCheck *check) {
    return product_wider_type(value_type(check, &check->varied), value_type(check, &check->other));
}

static Room room_for(const ExactCheck *check) {
    Dtype type = math_type(check);
    if (type == DTYPE_F64) {
        return (Room){23, 46, 2, 10, 200, 140};
    }
    if (dtype_bits(type) <= 8) {
        return (Room){6, 6, 5, 8, 80, 0};
    }
    if (check->varied.tensor->type != check->other.tensor->type) {
        return (Room){8, 11, 5, 10, 80, 0};
    }
    int shift = has_f32_range(type) ? SHIFT : 0;
    return type == DTYPE_F32 && !check->tf32 ? (Room){10, 18, 2, 10, 80, shift}
                                             : (Room){10, 11, 8, 10, 80, shift};
}

static double clamp(double value, double least, double most) {
    return fmin(fmax(value, least), most);
}

static double smallest_normal(Dtype type) {
    return dtype_is_integer(type) ? 1 : dtype_tiniest(type) / (2 * dtype_roundoff(type));
}

/* The nearest exponent at which small integers are normal values, with and without their scales. */
static int64_t fit_exponent(double wanted, const ExactCheck *check, const Factor *factor,
                            const Room *room) {
    Dtype type = value_type(check, factor);
    double least = fmax(log2(smallest_normal(type)), -room->reach);
    if (factor->block_scales != NULL && check->through != 0) {
        least = fmax(least, log2(smallest_normal(check->through)) + SCALE_BITS);
    }
    double most = fmin(floor(log2(dtype_largest(type) / small)), room->reach);
    return (int64_t)clamp(wanted, least, most);
}

static double gain_of(const ExactCheck *check) {
    return clamp(check->gain, 0x1p-100, 0x1p100);
}

/* Sums with a deviation of 64 are exact even in bf16. A longer sum keeps a quarter of its inputs
 * all the same, so that every stretch of it counts, while it stays within the accumulator and the
 * output's range. */
static double density_of(const ExactCheck *check, const Room *room) {
    double dense_sigma = product_rms * sqrt(check->length);
    double unsaturated = dtype_largest(check->out->type) / 4 / gain_of(check);
    double max_sigma = clamp(unsaturated, 16, exp2(room->sigma));
    return fmin(clamp(64 / dense_sigma, 0.25, 0.75), max_sigma / dense_sigma);
}

static double sigma_of(const ExactCheck *check, const Room *room) {
    return density_of(check, room) * product_rms * sqrt(check->length);
}

static CheckPattern *start_operand(Arena *arena, const ExactCheck *check, const Factor *factor,
                                   int64_t kinds, const Room *room) {
    Dtype type = value_type(check, factor);
    CheckPattern *pattern = ARENA_NEW(arena, CheckPattern, 1);
    pattern->lines = (Lines){factor->line, factor->lines, kinds, 1};
    pattern->channel = factor->channel;
    pattern->tap = factor->tap;
    pattern->balanced = factor->balanced;
    pattern->precision = dtype_is_integer(type) ? 7 : (int64_t)-log2(dtype_roundoff(type));
    pattern->precision = check->tf32 ? 11 : pattern->precision;
    for (int64_t kind = 0; kind < kinds; kind++) {
        pattern->kinds[kind].fill =
            (Fill){.kind = FILL_INTEGERS, .scale = small, .density = density_of(check, room)};
    }
    for (size_t mark = 0; mark < MARK_COUNT; mark++) {
        pattern->marked[mark] = -1;
    }
    factor->tensor->pattern = pattern;
    return pattern;
}

/* A short sum has one wide value, in the varied operand alone. */
static void place_marks(const ExactCheck *check, const Room *room, CheckPattern *varied,
                        CheckPattern *other) {
    int64_t channels = check->channels;
    const VariedKind wide_kinds[] = {LINE_WIDE, LINE_WIDE_TOO};
    double anchor = exp2(room->anchor);
    double wide = exp2(room->wide);
    double narrow = exp2(room->narrow);
    for (size_t i = 0; i < COUNT_OF(wide_kinds); i++) {
        LineKind *kind = &varied->kinds[wide_kinds[i]];
        kind->has_marks = true;
        kind->marks[MARK_WIDE_VARIED] = wide;
        kind->marks[MARK_WIDE_OTHER] = narrow;
    }
    if (dtype_bits(check->out->type) == 16) {
        double partner = channels < MIN_CHANNELS_FOR_MARKS ? 2 : narrow;
        varied->kinds[LINE_TIES].has_marks = true;
        varied->kinds[LINE_TIES].marks[MARK_WIDE_VARIED] =
            fmin(wide, 4 / dtype_roundoff(check->out->type) / partner);
    }
    if (channels < MIN_CHANNELS_FOR_MARKS) {
        varied->marked[MARK_WIDE_VARIED] = channels - 1;
        return;
    }
    const int64_t marked[MARK_COUNT] = {0, channels - 1, channels / 3, channels - 1 - channels / 3};
    const double others[MARK_COUNT] = {anchor, anchor, narrow, wide};
    for (size_t mark = 0; mark < MARK_COUNT; mark++) {
        varied->marked[mark] = other->marked[mark] = marked[mark];
        other->kinds[OTHER_MARKED].marks[mark] = others[mark];
    }
    other->kinds[OTHER_MARKED].has_marks = true;
    for (size_t kind = 0; kind < LINE_KIND_COUNT; kind++) {
        varied->kinds[kind].has_marks = true;
    }
    varied->clears_other_taps = true;
    varied->kinds[LINE_CANCELS].marks[MARK_FIRST_ANCHOR] = anchor;
    varied->kinds[LINE_CANCELS].marks[MARK_LAST_ANCHOR] = -anchor;
}

/* The room is that of the wider operand, and the other may not reach as far. */
static void fit_marks(CheckPattern *pattern, Dtype type) {
    double most = exp2(floor(log2(dtype_largest(type))));
    for (size_t kind = 0; kind < LINE_KIND_COUNT; kind++) {
        for (size_t mark = 0; mark < MARK_COUNT; mark++) {
            pattern->kinds[kind].marks[mark] = clamp(pattern->kinds[kind].marks[mark], -most, most);
        }
    }
}

/* Where both operands' scales have the range for it, one's are far above f16's range, and the
 * other's as far below. */
static void fill_block_scales(Arena *arena, const ExactCheck *check) {
    Tensor *const scales[] = {check->varied.block_scales, check->other.block_scales};
    bool shifts = scales[0] != NULL && scales[1] != NULL && has_f32_range(scales[0]->type) &&
                  has_f32_range(scales[1]->type);
    for (size_t i = 0; i < COUNT_OF(scales); i++) {
        if (scales[i] != NULL) {
            CheckPattern *pattern = ARENA_NEW(arena, CheckPattern, 1);
            pattern->draws_exponents = true;
            pattern->kinds[0].fill =
                (Fill){.kind = FILL_INTEGERS, .scale = 1 + SCALE_BITS, .density = 1};
            int shift = i == 0 ? SHIFT : -SHIFT;
            pattern->kinds[0].exponent = shifts ? shift : 0;
            scales[i]->pattern = pattern;
        }
    }
}

/* Scales the lines so that their results lie where their kinds say, as far as the inputs' types
 * reach. Results stay far from the limit of the accumulator's own type. */
static void scale_lines(const ExactCheck *check, const Room *room, CheckPattern *varied,
                        CheckPattern *other) {
    const Factor *factor = &check->varied;
    Dtype out = check->out->type;
    double gain = log2(gain_of(check));
    double sigma = log2(sigma_of(check, room));
    double top = log2(dtype_largest(out)) - gain;
    double at_limit = fmin(ceil(top - sigma), room->reach - 3 - fmax(0, ceil(gain)));
    double tiny = floor(log2(smallest_normal(out)) - gain - sigma);
    double wide_bits = room->wide + (check->channels < MIN_CHANNELS_FOR_MARKS ? 1 : room->narrow);
    LineKind *kinds = varied->kinds;
    kinds[LINE_AT_LIMIT].exponent = fit_exponent(at_limit, check, factor, room);
    kinds[LINE_BEYOND].exponent = fit_exponent(at_limit + 3, check, factor, room);
    kinds[LINE_TINY].exponent = fit_exponent(fmin(0, tiny), check, factor, room);
    kinds[LINE_WIDE].exponent = kinds[LINE_WIDE_TOO].exponent =
        fit_exponent(fmin(0, floor(top - wide_bits - 1)), check, factor, room);
    double lacking = at_limit - (double)kinds[LINE_AT_LIMIT].exponent;
    other->kinds[OTHER_LARGE].exponent = fit_exponent(fmax(0, lacking), check, &check->other, room);
    other->lines.kinds = lacking > 0 || dtype_is_integer(math_type(check)) ? OTHER_KIND_COUNT : 1;
    varied->shift = room->shift;
    other->shift = -room->shift;
}

/* Large integers of one sign give sums that f32 cannot hold, though i32 can. */
static void add_large_means(const ExactCheck *check, CheckPattern *varied, CheckPattern *other) {
    double most = clamp(floor(sqrt(0x1p30 / check->length)), 1, 128);
    varied->kinds[LINE_BEYOND] = (LineKind){.fill = {.scale = most / 4, .offset = -most * 3 / 4}};
    other->kinds[OTHER_LARGE] = (LineKind){.fill = {.scale = most / 4, .offset = most * 3 / 4}};
}

/* A bound on the partial sums where two lines cross. */
static double peak_of(const LineKind *varied, const LineKind *other, double sigma) {
    double left = fmax(1, fabs(varied->fill.offset));
    double right = fmax(1, fabs(other->fill.offset));
    double peak = peak_sigmas * sigma * left * right;
    for (size_t mark = 0; mark < MARK_COUNT; mark++) {
        peak += fabs(varied->marks[mark]) * fmax(other->marks[mark], small * right);
    }
    return ldexp(peak, (int)(varied->exponent + other->exponent));
}

/* The error before the last rounding. A kernel may apply the gain to each part of a sum, or start
 * the sum from the addend, and then every addition can round. */
static Tolerance tolerance_of(const ExactCheck *check, double peak, double addend) {
    Dtype in = math_type(check);
    Dtype out = check->out->type;
    bool is_wide = (in == DTYPE_F64 && out == DTYPE_F64) || out == DTYPE_I32;
    double flushed = is_wide ? DBL_MIN : (double)FLT_MIN;
    /* RDNA 3's WMMA may be off in the last place at every term, even if the terms are integers. */
    bool adds_inexactly = check->arch->rdna == 3 && (dtype_bits(in) == 16 || check->through != 0);
    /* Sums with more bits than f32 has may be rounded to it on their way. */
    if (check->is_exact && !adds_inexactly && !dtype_is_integer(in) &&
        (in != DTYPE_F64 || is_wide)) {
        return (Tolerance){.absolute = flushed};
    }
    double roundoff = dtype_roundoff(is_wide ? DTYPE_F64 : DTYPE_F32);
    double roundings = 8 + 2 * sqrt(check->length) + (adds_inexactly ? check->length : 0);
    double error =
        roundoff * (roundings * check->gain * peak + (8 + roundings + check->length / 4) * addend);
    if (check->approximation > 0) {
        /* The slope of gelu and of swish is under 1.13. They bend only between -4 and 4. */
        error = 1.13 * error + check->approximation + 4 * dtype_roundoff(out);
    }
    return (Tolerance){.relative = 8 * roundoff, .absolute = error + flushed};
}

static void expect_results(Arena *arena, const ExactCheck *check, const CheckPattern *varied,
                           const CheckPattern *other, double sigma) {
    CheckPattern *out = ARENA_NEW(arena, CheckPattern, 1);
    *out = (CheckPattern){.name = "exact", .lines = varied->lines, .crossing = other->lines};
    out->lines.at = check->varied.line_in_output;
    out->crossing.at = check->other.line_in_output;
    for (size_t kind = 0; kind < LINE_KIND_COUNT; kind++) {
        LineKind *expected = &out->kinds[kind];
        snprintf(expected->name, sizeof expected->name, "%s", line_names[kind]);
        double addend = ldexp(check->addend, kind == LINE_BEYOND ? ADDEND_EXPONENT : 0);
        for (size_t crossing = 0; crossing < OTHER_KIND_COUNT; crossing++) {
            double peak = peak_of(&varied->kinds[kind], &other->kinds[crossing], sigma);
            expected->tolerances[crossing] = tolerance_of(check, peak, addend);
        }
    }
    /* Where marks meet ordinary values, the sum is not exact, and any finite result passes. */
    for (size_t kind = 0; kind < LINE_KIND_COUNT; kind++) {
        if (check->has_large_channels && other->kinds[OTHER_MARKED].has_marks &&
            !varied->kinds[kind].has_marks) {
            out->kinds[kind].tolerances[OTHER_MARKED].absolute = 0x1p127;
        }
    }
    check->out->pattern = out;
}

int64_t exact_check_plan(Arena *arena, const ExactCheck *check, double flops) {
    Room room = room_for(check);
    CheckPattern *varied = start_operand(arena, check, &check->varied, LINE_KIND_COUNT, &room);
    CheckPattern *other = start_operand(arena, check, &check->other, OTHER_KIND_COUNT, &room);
    place_marks(check, &room, varied, other);
    fit_marks(varied, value_type(check, &check->varied));
    fit_marks(other, value_type(check, &check->other));
    scale_lines(check, &room, varied, other);
    if (check->has_large_channels) {
        /* A line with marks is zero in the rest of the marked channels. These keep every term. */
        varied->kinds[LINE_PLAIN].has_marks = false;
        varied->kinds[LINE_AT_LIMIT].has_marks = false;
        varied->kinds[LINE_TINY].has_marks = false;
        other->lines.kinds = OTHER_KIND_COUNT;
    }
    fill_block_scales(arena, check);
    if (dtype_is_integer(math_type(check))) {
        add_large_means(check, varied, other);
    }
    /* Every kind of the one operand meets every kind of the other. */
    other->lines.rounds = pattern_rounds(&varied->lines);
    expect_results(arena, check, varied, other, sigma_of(check, &room));
    return pattern_rounds_for_outputs(pattern_rounds(&other->lines), check->out->elements, flops);
}

void exact_check_fill_addend(Arena *arena, const ExactCheck *check, Tensor *addend, Coordinate line,
                             double size) {
    CheckPattern *pattern = ARENA_NEW(arena, CheckPattern, 1);
    pattern->lines = (Lines){line, check->varied.lines, LINE_KIND_COUNT, 1};
    for (size_t kind = 0; kind < LINE_KIND_COUNT; kind++) {
        pattern->kinds[kind].fill = (Fill){.scale = size};
    }
    if (line.step != 0 && has_f32_range(addend->type)) {
        pattern->kinds[LINE_BEYOND].exponent = ADDEND_EXPONENT;
    }
    addend->pattern = pattern;
}
