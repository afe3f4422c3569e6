/* The points that a search may pick from, and those that it has picked. */
#pragma once

#include "space/space.h"
#include "util/map.h"

/* The points of one kernel: a list, or if they are too many, the rules that tell a valid one. */
typedef struct {
    const Tunable *tunables;
    size_t tunable_count;
    const uint64_t *points; /* rising */
    size_t point_count;
    const KernelSpace *unlisted;
    uint64_t cursor;   /* every point below it is taken */
    bool is_exhausted; /* every point is taken */
} KernelPoints;

typedef struct {
    Candidate candidate;
    bool answered;
    double time_us; /* NaN for a failure */
} Observation;

typedef struct {
    KernelPoints *kernels; /* by Candidate.kernel */
    size_t kernel_count;
    VEC(Observation) observations;
    size_t answered; /* of the observations */
    Map positions;   /* of the candidates in `observations` */
    Random random;
} CandidateSet;

bool candidates_is_taken(const CandidateSet *set, Candidate candidate);
/* Adds it to the observations if it is new. */
Observation *candidates_take(CandidateSet *set, Candidate candidate);

/* The rest return STATUS_UNSUPPORTED for "no", and STATUS_BAD_INPUT for a faulty expression. */

/* Whether it is valid and not taken. */
Status candidates_check(const CandidateSet *set, Candidate candidate, Error *error);
/* The first such candidate of a kernel, and of all. */
Status candidates_first_of(CandidateSet *set, size_t kernel, Candidate *candidate, Error *error);
Status candidates_first(CandidateSet *set, Candidate *candidate, Error *error);
/* A random one of a kernel, after a bounded effort that may miss it. */
Status candidates_sample(CandidateSet *set, size_t kernel, Candidate *candidate, Error *error);
/* A random one of a kernel, if it has any left. */
Status candidates_draw(CandidateSet *set, size_t kernel, Candidate *candidate, Error *error);
/* Draws from a random kernel, so that a kernel with few points is not crowded out. */
Status candidates_draw_any(CandidateSet *set, Candidate *candidate, Error *error);
