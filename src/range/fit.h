/* From the times at a range's tuned sizes to a rule for all its sizes. */
#pragma once

#include "range/times.h"
#include "space/space.h"
#include "sweep/range.h"

/* The caller sets the first four fields. */
typedef struct {
    Arena *arena;
    const Case *whole;
    const Device *device;
    RangeTimes all;

    RangeTimes tuned; /* those of `all` that have a winner and are not held out */
    Choices failed;   /* compiled configs that failed at any size, and so are trusted at none */
    Choices limited;  /* libraries' picks that refused or failed at some size */
} RangeFit;

void fit_start(RangeFit *fit);
bool fit_is_compiled(const RangeFit *fit, Choice choice);
/* Whether it is a library's pick that may be named only at sizes where it has passed. */
bool fit_is_limited(const RangeFit *fit, Choice choice);
/* The fastest at that size that has not failed at another; NULL if there is none. */
const ChoiceTime *fit_leader(const RangeFit *fit, const SizeTimes *size, bool only_compiled);
SizeRule fit_rule(const RangeFit *fit);
