/* A Gaussian process over the points of one kernel.
 *
 * Two points correlate as exp(-sum of w * distance) over the tunables. Each tunable has two
 * distances: how far apart its values are in rank, and whether they differ at all. The weights are
 * learned, so a tunable may turn out smooth, jagged (as block sizes are) or irrelevant. */
#pragma once

#include "kernel/kernel.h"

typedef struct GaussianProcess GaussianProcess;

/* Scores are about standard normal over all kernels, and higher is better. The `pending` points,
 * which come after the scored ones, are being measured: they only lower the uncertainty. */
typedef struct {
    const uint64_t *points;
    const double *scores;
    size_t scored;
    size_t pending;
} Evidence;

GaussianProcess *gp_make(Arena *arena, const Tunable *tunables, size_t count);
/* Moves the weights some steps towards those that explain the scored points best. */
void gp_learn(GaussianProcess *gp, Evidence evidence, size_t steps);

/* What the process expects of some points that are not measured. */
typedef struct Forecast Forecast;

/* For up to `max_points`, of which `max_assumed` may be given to forecast_assume. */
Forecast *forecast_start(Arena *arena, const GaussianProcess *gp, Evidence evidence,
                         size_t max_points, size_t max_assumed);
/* Points are numbered in the order added. All are added before any is assumed. */
void forecast_add(Forecast *forecast, const uint64_t *points, size_t count);
void forecast_get(const Forecast *forecast, size_t index, double *mean, double *deviation);
/* Treats a point as pending. */
void forecast_assume(Forecast *forecast, size_t index);
