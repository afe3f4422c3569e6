/* The points that a search may pick from, and those that it has picked. Private to src/plan. */
#ifndef HIPSWEEP_SEARCH_CANDIDATE_SET_H
#define HIPSWEEP_SEARCH_CANDIDATE_SET_H

#include "space/kernel_space.h"
#include "util/map.h"

/* The points of one kernel: a list, or if they are too many, the rules that tell a valid one. */
typedef struct {
    const Tunable *tunables;
    size_t tunable_count;
    const uint64_t *points; /* rising */
    size_t point_count;
    const Bound *unlisted;
    uint64_t cursor; /* every point below it is taken */
    bool spent;
} Family;

typedef struct {
    Candidate candidate;
    bool answered;
    double time_us; /* NaN for a failure */
} Pick;

typedef struct {
    Family *families; /* by Candidate.kernel */
    size_t family_count;
    VEC(Pick) picks;
    Map positions; /* of the candidates in `picks` */
    Random random;
} Pool;

bool pool_is_taken(const Pool *pool, Candidate candidate);
/* Adds it to the picks if it is new. */
Pick *pool_take(Pool *pool, Candidate candidate);

/* The rest return STATUS_UNSUPPORTED for "no", and STATUS_BAD_INPUT for a faulty expression. */

/* Whether it is valid and not taken. */
Status pool_check(const Pool *pool, Candidate candidate, Error *error);
/* The first such candidate of a family, and of all. */
Status pool_first_of(Pool *pool, size_t family, Candidate *candidate, Error *error);
Status pool_first(Pool *pool, Candidate *candidate, Error *error);
/* A random one of a family, after a bounded effort that may miss it. */
Status pool_sample(Pool *pool, size_t family, Candidate *candidate, Error *error);
/* A random one of a family, if it has any left. */
Status pool_draw(Pool *pool, size_t family, Candidate *candidate, Error *error);
/* Draws from a random family, so that a kernel with few points is not crowded out. */
Status pool_draw_any(Pool *pool, Candidate *candidate, Error *error);

#endif
