/* The model search: a Gaussian process for each kernel says which points promise most. */
#ifndef HIPSWEEP_SEARCH_BAYESIAN_H
#define HIPSWEEP_SEARCH_BAYESIAN_H

#include "search/candidate_set.h"

typedef struct Model Model;

/* Lives in `arena`, and learns from the pool's picks. */
Model *model_start(Arena *arena, Pool *pool, size_t budget);
/* The next candidate of a batch of which `wanted` are still to come; the caller takes it.
 * STATUS_UNSUPPORTED when the pool has none left. */
Status model_choose(Model *model, size_t wanted, Candidate *candidate, Error *error);

#endif
