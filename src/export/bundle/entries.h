/* What goes into a bundle: the result's ranges, and the winners of its other cases. */
#pragma once

#include "export/bundle/choice.h"
#include "range/rule.h"

/* An exact case is a rule with one choice, for the one size 0. */
typedef struct {
    const char *name;
    const char *model;
    const char *range; /* the parameter; "" for an exact case */
    int64_t first, last;
    const Op *op;
    Bindings values; /* the parameters that do not follow from the size */
    SizeRule rule;
    BundleChoice *choices; /* for those of the rule; one that no bundle can hold has no kernel */
    const Device *device;
} BundleEntry;

typedef VEC(BundleEntry) BundleEntries;

/* Says on standard error what it leaves out. */
Status entries_list(const Export *job, BundleEntries *entries, Error *error);
Status entry_make_case(Arena *arena, const BundleEntry *entry, int64_t size, Case *c, Error *error);
