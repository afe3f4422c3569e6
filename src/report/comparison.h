/* Two sets of times, case by case. */
#pragma once

#include "ranking/winners.h"
#include "report/rows.h"
#include "report/times_csv.h"

typedef enum {
    CHANGE_FASTER,
    CHANGE_SLOWER,
    CHANGE_WITHIN_NOISE,
    CHANGE_LOST, /* both sides have the case, and only the base has a time */
    CHANGE_UNSOLVED,
    CHANGE_ONLY_NEW, /* the base lacks the case, or has no time for it */
    CHANGE_ONLY_BASE,
    CHANGE_COUNT,
} Change;

extern const char *const change_names[CHANGE_COUNT];

/* What a case is averaged with; each is "" where the case has none. */
typedef struct {
    const char *device, *base_device, *op, *dtype, *direction, *dims;
} CaseFamily;

typedef struct {
    const char *name, *base_name;
    CaseFamily family;
    double base_us, time_us;
    /* What each side's measured time was divided by, because its GPU is known to be slow; or 1. */
    double base_slowness, slowness;
    double ratio; /* base over new, so that above 1 is faster; NaN unless both have a time */
    double noise; /* the least difference that counts, as a share */
    Change change;
    const char *kernel, *config, *base_kernel, *base_config;
    const Winner *winner, *base_winner; /* NULL for a CSV's row, and for a side without the case */
    bool in_bursts; /* only one side was timed under sustained load, so these are burst times */
} Pair;

typedef struct {
    CaseFamily family; /* "any" where it spans several */
    int64_t cases;
    double geomean, least, most;
} Geomean;

typedef struct {
    VEC(Pair) pairs;
    VEC(Geomean) geomeans; /* by family, then for each pair of GPU models as a whole */
    size_t counts[CHANGE_COUNT];
    StringList
        missing; /* the `only_base` cases that have a time, and that the new side should have */
    size_t corrected;     /* pairs with a side that was timed on a slow GPU */
    size_t other_loads;   /* pairs with one sustained side, whose burst time was taken instead */
    size_t other_methods; /* pairs whose sides were timed differently */
} Comparison;

/* Results are matched by their parameters and a CSV by name; each with the same GPU model if the
 * base has it, else with each model that the base has. */
Comparison comparison_of_results(Arena *arena, const Winners *ours, const Winners *base);
Comparison comparison_with_csv(Arena *arena, const Winners *ours, const CsvTimes *base);
/* Two winners that are known to be of one case. `base` may be NULL. */
Pair comparison_of_winners(Arena *arena, const Winner *ours, const Winner *base);

Sheet comparison_pairs(Arena *arena, const Comparison *comparison);
Sheet comparison_geomeans(Arena *arena, const Comparison *comparison);
