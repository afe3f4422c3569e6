/* A ranking with all that users see of it: a row of /winners, NAME.winners.yaml and `report`. */
#pragma once

#include "ranking/ranking.h"
#include "results/schema.h"
#include "roofline/limits.h"

typedef VEC(const TrialRecord *) TrialPointers;

/* An unknown text is "", and an unknown number NaN. */
typedef struct {
    const Ranking *ranking;
    CaseRecord c;
    TrialRecord trial; /* with the run, rank and time of the ranking's `timed` record */
    const char *host;
    const char *timer, *cache; /* the two halves of the method */
    const char *load;
    double burst_us;      /* its time in bursts, which is its time unless the load is sustained */
    double best_burst_us; /* that of the finalist that would have won in bursts */
    int64_t compared;     /* launches, in its final */
    const char *basis;
    double noise;
    double tflops, gbps;
    TrialRecord baseline;
    const char *baseline_kind, *baseline_status;
    double baseline_us, speedup;
    double slowness; /* what a GPU that is known to be slow has multiplied its time by; else 1 */
    TrialPointers tied;
    const char *ties; /* "KERNEL CONFIG; KERNEL CONFIG" */
    double intensity; /* FLOPs per byte */
    Limit limit;
    double roof_share;
    int64_t above_roof;
    double left_us; /* the time that all its calls would save by reaching the roof */
    const char *toolchain, *libraries; /* of the rank that timed it */
    const char *group;                 /* with `report --group-by`: the name of its group */
} Winner;

typedef VEC(Winner) Winners;

/* The columns of /winners, which are also those of `report`'s CSV and JSON. */
extern const Schema winner_schema;

/* They point into the results and the rankings. */
Winners winners_describe(Arena *arena, const Results *results, const Rankings *rankings);
/* Whether another row has the same case and GPU model, as an external program's row can. */
bool winners_share_case(const Winners *winners, size_t index);
