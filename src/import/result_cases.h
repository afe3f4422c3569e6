/* The cases of a result file as a sweep, so that their leaders can be timed again. */
#pragma once

#include "results/results.h"
#include "sweep/sweep.h"

/* As input_load, for the cases that have a winner. Each gets the kernels of its leaders: built-in
 * ones by name, and a user's from the descriptors where the runs found them. Cases without a winner
 * are left out, unless `with_unsolved`. */
Status result_cases_load(const Results *results, const char *path, bool with_unsolved,
                         const SweepOptions *options, Sweep *sweep, Error *error);
