/* From an external program's descriptor and a case to the program's arguments. */
#ifndef HIPSWEEP_SPACE_EXTERNAL_PLAN_H
#define HIPSWEEP_SPACE_EXTERNAL_PLAN_H

#include "kernel/external_spec.h"
#include "space/space.h"

/* One external program on one case and device. */
typedef struct {
    const Space *space;
    const Kernel *kernel;
    size_t index;         /* of the kernel, in the case's list */
    const char *cache;    /* cold or hot */
    const char *unused;   /* why it does not apply, else NULL */
    bool has_baseline;    /* STAGE_BASELINE is due */
    bool heeds_cache;     /* its arguments depend on `cache` */
    VEC(uint64_t) points; /* of its tunables: the valid ones, each a search of its own */
} ExternalPlan;

/* Evaluates every stage's arguments once, and so finds faulty expressions. */
Status external_plan_make(Arena *arena, const Space *space, size_t kernel, ExternalPlan *xplan,
                          Error *error);

typedef VEC(ExternalPlan) ExternalPlans;

/* Those of the case's external programs that apply to it. */
Status external_plans_make(Arena *arena, const Case *c, const Device *device, ExternalPlans *xplans,
                           Error *error);

/* `point` counts in `points`. */
Status external_plan_args(Arena *arena, const ExternalPlan *xplan, size_t point,
                          ExternalStage stage, const char *solution, ExternalArgs *invocation,
                          Error *error);
/* Of all in the descriptor that shapes the point's measurements. */
Digest external_plan_digest(const ExternalPlan *xplan, size_t point);

/* The tunables' values, then SOLUTION unless that is "". */
const char *external_plan_config(Arena *arena, const ExternalPlan *xplan, size_t point,
                                 const char *solution);
/* Back: copies the tunables' part, and returns the solution, which points into `config`. */
const char *external_plan_split_config(Arena *arena, const char *config, const char **tunables);
/* The first point that has the given "K=V,K=V". */
Status external_plan_find(const ExternalPlan *xplan, const char *tunables, size_t *point,
                          Error *error);

#endif
