/* Verdicts spelled out: the rows of /winners, of NAME.winners.yaml and of `report`. */
#ifndef HIPSWEEP_RANKING_WINNERS_H
#define HIPSWEEP_RANKING_WINNERS_H

#include "ranking/ranking.h"
#include "results/schema.h"
#include "roofline/limits.h"

typedef VEC(const TrialRecord *) TrialPointers;

/* What is unknown is "" or NaN. */
typedef struct {
    const Ranking *ranking;
    CaseRecord c;
    TrialRecord trial; /* with the run, rank and time of the verdict's `timed` */
    const char *host;
    const char *timer, *cache; /* the two halves of the method */
    const char *basis;
    double noise;
    double tflops, gbps;
    TrialRecord baseline;
    double baseline_us, speedup;
    TrialPointers tied;
    const char *ties; /* "KERNEL CONFIG; KERNEL CONFIG" */
    double intensity; /* FLOPs a byte */
    Limit limit;
    double roof_share;
    int64_t above_roof;
    double left_us;    /* what all its calls would save at the roof */
    const char *group; /* for a report that judges clusters, dates or versions apart */
} Winner;

typedef VEC(Winner) Winners;

/* The columns of /winners, which are also those of `report`'s CSV and JSON. */
extern const Field winner_fields[];
extern const size_t winner_field_count;

/* They point into the results and the verdicts. */
Winners winners_describe(Arena *arena, const Results *results, const Rankings *rankings);
/* Whether its case and GPU model have another row, next to it: an external program has its own. */
bool winners_share_case(const Winners *winners, size_t index);

#endif
