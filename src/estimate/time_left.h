/* How long the cases of one GPU model will still take. It corrects the cost model by what the run
 * has measured so far, and reads no clock of its own. */
#pragma once

#include "estimate/cost.h"

typedef struct {
    Workload guess;
    double guessed_listed; /* what `listed` is likely to come to; 0 if nothing lists candidates */

    size_t planned; /* trials, as far as they are known */
    size_t listed;  /* those of them that a library or a program has listed */
    size_t tried;
    bool is_unlisted; /* a list is still to come */
    bool done;
    bool repeats_final; /* it is done, but on a slow GPU, and is likely to be opened again */
    double call_s;      /* of its best candidate; 0 until one has been timed */
    size_t measured;    /* those of `tried` that did more than list solutions */
    double trials_s;    /* the time that ranks have spent on them */
    double other_s;     /* and on its other tasks */
} CaseProgress;

typedef struct {
    double at_s;
    double ranks_s; /* the time that ranks have had, from an arbitrary start */
    double spent_s; /* on tasks */
} SpentSample;

/* Starts zeroed, but for `load`. */
typedef struct {
    Load load;
    double updated_s;
    double ranks_s;
    SpentSample latest;      /* of the last time that the total changed */
    SpentSample samples[64]; /* earlier ones, ever further apart */
    size_t sample_count;
    double sample_gap_s;
} TimeLeft;

typedef struct {
    double left_s;
    double unlisted_trials; /* that libraries and programs are expected to add to the plan */
} Forecast;

/* Call it every second or so, with all the cases and the number of ranks that work on them,
 * which may change. */
Forecast time_left_update(TimeLeft *estimator, const CaseProgress *cases, size_t count,
                          size_t ranks, double now_s);
