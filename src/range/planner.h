/* What comes next for one range on one GPU model, once all that was asked for has been tuned:
 *
 * 1. Each size's leader is tried at the sizes near it, as a guest.
 * 2. Sizes are added where the leader changes, and step 1 is repeated; a few times at most.
 * 3. Some random sizes are held out, and tuned.
 * 4. The rule is made from the other sizes. Its choices are tried wherever they have not been, and
 *    if one fails, it is made again without that one.
 * 5. Its loss at the held-out sizes is recorded.
 *
 * The step follows from the range's record and its trials alone, so a resumed run goes on as the
 * first would have. */
#pragma once

#include "range/rule.h"
#include "store/output.h"
#include "sweep/sweep.h"

/* The caller sets the first group of fields. */
typedef struct {
    Sweep *sweep;
    const Case *whole;
    const char *model;
    const Device *device;
    const char *run;
    const ResultStore *store;
    Output *output;

    Arena arena;
    bool is_done;
    /* The rule takes a while to make, so it is kept for as long as its inputs are the same. */
    SizeRule rule;
    Digest rule_basis;
} RangePlanner;

/* The first `tuned_cases` of the sweep are tuned. Adds cases or guests to it, or sets `is_done`. */
Status planner_step(RangePlanner *planner, size_t tuned_cases, Error *error);
