#include "search/gaussian_process.h"

#include <math.h>
#include <string.h>

enum { LANES = 8 };

/* A weight is learned as its logarithm, under a normal prior, by Adam. */
typedef struct {
    double prior;
    double logarithm;
    double momentum;
    double energy;
} Weight;

typedef struct {
    uint64_t stride; /* in a point */
    size_t count;
    float *ranks; /* of each value, from 0 to 1 */
    bool is_ordered;
    Weight apart;
    Weight different;
} GpAxis;

struct GaussianProcess {
    GpAxis *axes; /* the tunables that have more than one value */
    size_t axis_count;
    Weight noise;
    size_t steps;
};

/* The ranks of some points: a row for each axis. */
typedef struct {
    float *items;
    size_t capacity;
} Ranks;

struct Forecast {
    const GaussianProcess *gp;
    Ranks known, asked;
    size_t known_count, asked_count, assumed;
    double *factor;   /* the Cholesky factor of the known points' correlations, row after row */
    double *whitened; /* their scores less the prior mean, divided by the factor */
    double prior_mean, prior_variance;
    /* The asked points' correlations divided by the factor, with a row for each known point. */
    float *explained;
    float *means, *unexplained;
};

static double number_of(Value value) {
    return value.kind == VALUE_INT ? (double)value.integer : value.real;
}

static GpAxis make_axis(Arena *arena, const Tunable *tunable, uint64_t stride) {
    const Value *values = tunable->values.items;
    size_t count = tunable->values.count;
    GpAxis axis = {.stride = stride,
                   .count = count,
                   .ranks = ARENA_NEW(arena, float, count),
                   .is_ordered = count > 2};
    for (size_t i = 0; i < count; i++) {
        axis.is_ordered = axis.is_ordered && values[i].kind != VALUE_TEXT;
    }
    for (size_t i = 0; i < count; i++) {
        size_t rank = axis.is_ordered ? 0 : i;
        for (size_t j = 0; j < count && axis.is_ordered; j++) {
            rank += number_of(values[j]) < number_of(values[i]) ? 1 : 0;
        }
        axis.ranks[i] = (float)rank / (float)(count - 1);
    }
    return axis;
}

static Weight weight_near(double prior) {
    return (Weight){.prior = log(prior), .logarithm = log(prior)};
}

GaussianProcess *gp_make(Arena *arena, const Tunable *tunables, size_t count) {
    GaussianProcess *gp = ARENA_NEW(arena, GaussianProcess, 1);
    gp->axes = ARENA_NEW(arena, GpAxis, count);
    gp->noise = weight_near(0.01);
    uint64_t stride = 1;
    for (size_t i = count; i-- > 0; stride *= tunables[i].values.count) {
        if (tunables[i].values.count > 1) {
            gp->axes[gp->axis_count++] = make_axis(arena, &tunables[i], stride);
        }
    }
    /* Two random points start out equally related, however many tunables there are. */
    double share = 2 / fmax(1, (double)gp->axis_count);
    for (size_t i = 0; i < gp->axis_count; i++) {
        GpAxis *axis = &gp->axes[i];
        axis->apart = weight_near(2 * share);
        axis->different = weight_near(axis->is_ordered ? share / 4 : share);
    }
    return gp;
}

static Ranks ranks_make(Arena *arena, const GaussianProcess *gp, size_t capacity) {
    return (Ranks){ARENA_NEW(arena, float, gp->axis_count *capacity), capacity};
}

static void ranks_set(Ranks ranks, const GaussianProcess *gp, size_t first, const uint64_t *points,
                      size_t count) {
    for (size_t a = 0; a < gp->axis_count; a++) {
        const GpAxis *axis = &gp->axes[a];
        for (size_t i = 0; i < count; i++) {
            ranks.items[a * ranks.capacity + first + i] =
                axis->ranks[points[i] / axis->stride % axis->count];
        }
    }
}

/* The correlations of one point with `count` others. */
static void correlate(const GaussianProcess *gp, Ranks from, size_t index, Ranks to, size_t first,
                      size_t count, float *restrict out) {
    memset(out, 0, count * sizeof *out);
    for (size_t a = 0; a < gp->axis_count; a++) {
        const GpAxis *axis = &gp->axes[a];
        float apart = axis->is_ordered ? expf((float)axis->apart.logarithm) : 0;
        float different = expf((float)axis->different.logarithm);
        float own = from.items[a * from.capacity + index];
        const float *ranks = &to.items[a * to.capacity + first];
        for (size_t i = 0; i < count; i++) {
            float gap = ranks[i] - own;
            out[i] += apart * gap * gap + (gap != 0 ? different : 0);
        }
    }
    for (size_t i = 0; i < count; i++) {
        out[i] = expf(-out[i]);
    }
}

/* In several sums, so that the compiler may use vectors. */
static double dot(const double *a, const double *b, size_t count) {
    double sums[LANES] = {0};
    size_t i = 0;
    for (; i + LANES <= count; i += LANES) {
        for (size_t lane = 0; lane < LANES; lane++) {
            sums[lane] += a[i + lane] * b[i + lane];
        }
    }
    double sum = 0;
    for (; i < count; i++) {
        sum += a[i] * b[i];
    }
    for (size_t lane = 0; lane < LANES; lane++) {
        sum += sums[lane];
    }
    return sum;
}

static void add_scaled(float *restrict sums, const float *restrict row, float scale, size_t count) {
    for (size_t i = 0; i < count; i++) {
        sums[i] += scale * row[i];
    }
}

/* The floor keeps the factor well conditioned in spite of single-precision correlations. */
static double noise_of(const GaussianProcess *gp) {
    return 1e-4 + exp(gp->noise.logarithm);
}

/* Solves factor * x = values in place, where the values before `first` are zero. */
static void solve(const double *factor, size_t capacity, double *values, size_t first,
                  size_t count) {
    for (size_t i = first; i < count; i++) {
        const double *row = &factor[i * capacity];
        values[i] = (values[i] - dot(row + first, values + first, i - first)) / row[i];
    }
}

/* Estimates the prior's mean and variance, drawn towards 0 and 1 while the points are few. */
static void whiten_scores(Arena *arena, Forecast *f, Evidence evidence) {
    static const double prior_points = 2;
    size_t count = evidence.scored;
    double *ones = ARENA_NEW(arena, double, count);
    f->whitened = ARENA_NEW(arena, double, f->known_count);
    for (size_t i = 0; i < count; i++) {
        ones[i] = 1;
        f->whitened[i] = evidence.scores[i];
    }
    solve(f->factor, f->known_count, ones, 0, count);
    solve(f->factor, f->known_count, f->whitened, 0, count);
    f->prior_mean = dot(ones, f->whitened, count) / (dot(ones, ones, count) + 1);
    for (size_t i = 0; i < count; i++) {
        f->whitened[i] -= f->prior_mean * ones[i];
    }
    f->prior_variance =
        (dot(f->whitened, f->whitened, count) + prior_points) / ((double)count + prior_points);
}

Forecast *forecast_start(Arena *arena, const GaussianProcess *gp, Evidence evidence,
                         size_t max_points, size_t max_assumed) {
    size_t count = evidence.scored + evidence.pending;
    Forecast *f = ARENA_NEW(arena, Forecast, 1);
    *f = (Forecast){.gp = gp,
                    .known = ranks_make(arena, gp, count),
                    .asked = ranks_make(arena, gp, max_points),
                    .known_count = count,
                    .factor = ARENA_NEW(arena, double, count *count),
                    .explained = ARENA_NEW(arena, float, (count + max_assumed) * max_points),
                    .means = ARENA_NEW(arena, float, max_points),
                    .unexplained = ARENA_NEW(arena, float, max_points)};
    ranks_set(f->known, gp, 0, evidence.points, count);
    float *correlations = ARENA_NEW(arena, float, count);
    double noise = noise_of(gp);
    for (size_t i = 0; i < count; i++) {
        double *row = &f->factor[i * count];
        correlate(gp, f->known, i, f->known, 0, i, correlations);
        for (size_t j = 0; j < i; j++) {
            row[j] = correlations[j];
        }
        solve(f->factor, count, row, 0, i);
        row[i] = sqrt(fmax(noise, 1 + noise - dot(row, row, i)));
    }
    whiten_scores(arena, f, evidence);
    return f;
}

static void account_for_row(Forecast *f, float *row, double pivot, size_t first, size_t count) {
    float scale = (float)(1 / pivot);
    for (size_t i = 0; i < count; i++) {
        row[i] *= scale;
        f->unexplained[first + i] -= row[i] * row[i];
    }
}

void forecast_add(Forecast *f, const uint64_t *points, size_t count) {
    size_t first = f->asked_count;
    size_t capacity = f->asked.capacity;
    ranks_set(f->asked, f->gp, first, points, count);
    for (size_t i = first; i < first + count; i++) {
        f->means[i] = (float)f->prior_mean;
        f->unexplained[i] = 1;
    }
    for (size_t i = 0; i < f->known_count; i++) {
        const double *factors = &f->factor[i * f->known_count];
        float *row = &f->explained[i * capacity + first];
        correlate(f->gp, f->known, i, f->asked, first, count, row);
        for (size_t j = 0; j < i; j++) {
            add_scaled(row, &f->explained[j * capacity + first], (float)-factors[j], count);
        }
        account_for_row(f, row, factors[i], first, count);
        add_scaled(&f->means[first], row, (float)f->whitened[i], count);
    }
    f->asked_count += count;
}

void forecast_get(const Forecast *f, size_t index, double *mean, double *deviation) {
    *mean = f->means[index];
    *deviation = sqrt(f->prior_variance * fmax(1e-6, f->unexplained[index]));
}

void forecast_assume(Forecast *f, size_t index) {
    size_t capacity = f->asked.capacity;
    size_t rows = f->known_count + f->assumed++;
    float *row = &f->explained[rows * capacity];
    correlate(f->gp, f->asked, index, f->asked, 0, f->asked_count, row);
    for (size_t j = 0; j < rows; j++) {
        const float *earlier = &f->explained[j * capacity];
        add_scaled(row, earlier, -earlier[index], f->asked_count);
    }
    double pivot = sqrt(fmax(0, f->unexplained[index]) + noise_of(f->gp));
    account_for_row(f, row, pivot, 0, f->asked_count);
}

static void step_weight(Weight *weight, double slope, size_t step) {
    static const double spread = 1.5; /* of the prior */
    static const double rate = 0.2;
    static const double momentum_decay = 0.6;
    static const double energy_decay = 0.9;
    slope -= (weight->logarithm - weight->prior) / (spread * spread);
    weight->momentum += (1 - momentum_decay) * (slope - weight->momentum);
    weight->energy += (1 - energy_decay) * (slope * slope - weight->energy);
    double momentum = weight->momentum / (1 - pow(momentum_decay, (double)step));
    double energy = weight->energy / (1 - pow(energy_decay, (double)step));
    weight->logarithm += rate * momentum / (sqrt(energy) + 1e-3);
}

/* With correlations K and residuals r, the log likelihood's slope in a weight is half the sum of
 * (a a' / variance - inverse of K) * dK, where a = inverse of K * r. */
static void learn_once(Arena *arena, GaussianProcess *gp, Evidence evidence) {
    size_t count = evidence.scored;
    const Forecast *f = forecast_start(arena, gp, evidence, 0, 0);
    double *columns = ARENA_NEW(arena, double, count *count); /* of the factor's inverse */
    double *pulls = ARENA_NEW(arena, double, count);
    for (size_t i = 0; i < count; i++) {
        double *column = &columns[i * count];
        column[i] = 1;
        solve(f->factor, count, column, i, count);
        pulls[i] = dot(column + i, f->whitened + i, count - i) / sqrt(f->prior_variance);
    }
    float *pairs = ARENA_NEW(arena, float, count);
    double(*slopes)[2] = arena_alloc(arena, gp->axis_count, sizeof *slopes);
    double noise_slope = 0;
    for (size_t i = 0; i < count; i++) {
        const double *own = &columns[i * count + i];
        noise_slope += (pulls[i] * pulls[i] - dot(own, own, count - i)) / 2;
        correlate(gp, f->known, i, f->known, 0, i, pairs);
        for (size_t j = 0; j < i; j++) {
            pairs[j] *= (float)(pulls[i] * pulls[j] - dot(own, &columns[j * count + i], count - i));
        }
        for (size_t a = 0; a < gp->axis_count; a++) {
            const float *ranks = &f->known.items[a * count];
            for (size_t j = 0; j < i; j++) {
                float gap = ranks[j] - ranks[i];
                slopes[a][0] -= pairs[j] * gap * gap;
                slopes[a][1] -= pairs[j] * (float)(gap != 0);
            }
        }
    }
    size_t step = ++gp->steps;
    step_weight(&gp->noise, noise_slope * exp(gp->noise.logarithm), step);
    for (size_t a = 0; a < gp->axis_count; a++) {
        GpAxis *axis = &gp->axes[a];
        step_weight(&axis->apart, slopes[a][0] * exp(axis->apart.logarithm), step);
        step_weight(&axis->different, slopes[a][1] * exp(axis->different.logarithm), step);
    }
}

void gp_learn(GaussianProcess *gp, Evidence evidence, size_t steps) {
    evidence.pending = 0;
    for (size_t i = 0; i < steps; i++) {
        Arena scratch = {0};
        learn_once(&scratch, gp, evidence);
        arena_free(&scratch);
    }
}
