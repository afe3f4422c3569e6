/* The gap between two finalists' times, and when it is a tie. Ranking decides the winner by this,
 * and the worker foresees that decision by it, to know which finalist must be proven. */
#pragma once

#include "core/measurement.h"

typedef struct {
    double time_us;
    const Samples *samples_us;
    bool in_rounds; /* the samples are from a final, one for each round */
} Timed;

/* The logarithm of a ratio of times, and its standard error. */
typedef struct {
    double size;
    double error;
} Gap;

/* Positive if `a` is slower. */
Gap gap_between(Arena *arena, Timed a, Timed b);
/* The position of the fastest; 0 if there is none. */
size_t gap_find_fastest(Arena *arena, const Timed *all, size_t count);

/* These two take a finalist's gap to the fastest. Of those that may win, the first in the tie order
 * does. */
bool gap_is_tie(Gap gap);
bool gap_may_win(Gap gap);
