/* The model search: a Gaussian process for each kernel says which points promise most. */
#pragma once

#include "search/candidate_set.h"

typedef struct Bayesian Bayesian;

/* Lives in `arena`, and learns from the set's observations. */
Bayesian *bayesian_start(Arena *arena, CandidateSet *set, size_t budget);
/* The next candidate of a batch of which `wanted` are still to come; the caller takes it.
 * STATUS_UNSUPPORTED when the set has none left. */
Status bayesian_choose(Bayesian *bayesian, size_t wanted, Candidate *candidate, Error *error);
