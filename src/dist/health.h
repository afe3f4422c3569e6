/* Checks every GPU of a job: each runs the same matrix and memory kernels, which are verified and
 * timed as the winner of a final is, and each one's speeds are set against its peers'. */
#pragma once

#include "dist/topology.h"

typedef enum { HEALTH_MATRIX, HEALTH_MEMORY, HEALTH_CHECK_COUNT } HealthCheck;

typedef enum {
    HEALTH_OK,
    HEALTH_SLOW,
    HEALTH_WRONG,
    HEALTH_CRASHED,
    HEALTH_TIMEOUT,
    HEALTH_FAILED, /* it could not be opened, or the kernels could not be built, loaded or run */
    HEALTH_SILENT, /* its rank is lost */
    HEALTH_STATE_COUNT,
} HealthState;

extern const char *const health_state_names[HEALTH_STATE_COUNT];

typedef struct {
    CompileOptions compile;
    double timeout_s;  /* for each request to the GPU */
    double slow_share; /* of its peers' speed, below which a GPU is slow */
} HealthOptions;

typedef struct {
    int64_t rank;
    const char *host, *pci, *model;
    HealthState state;
    const char *reason;                  /* one line; "" if it is ok */
    double speed[HEALTH_CHECK_COUNT];    /* TFLOP/s and GB/s; NaN unless that check passed */
    double relative[HEALTH_CHECK_COUNT]; /* over its peers'; NaN if it has none */
    int64_t compared;                    /* the launches whose outputs were compared */
} GpuHealth;

typedef VEC(GpuHealth) GpuHealths;

/* Every rank calls it, and rank 0 gets a row for each GPU, and for each lost rank. Of ranks that
 * share a GPU, the first checks it. It stops the rank's worker. */
GpuHealths health_check(Arena *arena, Topology *topology, const HealthOptions *options);
