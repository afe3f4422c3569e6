/* From an outside program's descriptor and a case to the program's arguments. */
#ifndef HIPSWEEP_SPACE_EXTERNAL_PLAN_H
#define HIPSWEEP_SPACE_EXTERNAL_PLAN_H

#include "kernel/external_spec.h"
#include "space/space.h"

/* One outside program on one case and device. */
typedef struct {
    const Space *space;
    const Kernel *kernel;
    size_t index;         /* of the kernel, in the case's list */
    const char *cache;    /* cold or hot */
    const char *unused;   /* why it does not apply, else NULL */
    bool has_baseline;    /* STAGE_BASELINE is due */
    bool heeds_cache;     /* its arguments depend on `cache` */
    VEC(uint64_t) points; /* of its tunables: the valid ones, each a search of its own */
} Outing;

/* Evaluates every stage's arguments once, and so finds faulty expressions. */
Status outing_make(Arena *arena, const Space *space, size_t kernel, Outing *outing, Error *error);

typedef VEC(Outing) Outings;

/* Those of the case's outside programs that apply to it. */
Status outings_make(Arena *arena, const Case *c, const Device *device, Outings *outings,
                    Error *error);

/* `point` counts in `points`. */
Status outing_runner(Arena *arena, const Outing *outing, size_t point, Stage stage,
                     const char *solution, Runner *runner, Error *error);
/* Of all in the descriptor that shapes the point's measurements. */
Digest outing_digest(const Outing *outing, size_t point);

/* The tunables' values, then SOLUTION unless that is "". */
const char *outing_config(Arena *arena, const Outing *outing, size_t point, const char *solution);
/* Back: copies the tunables' part, and returns the solution, which points into `config`. */
const char *outing_split_config(Arena *arena, const char *config, const char **tunables);
/* The first point that has the given "K=V,K=V". */
Status outing_find(const Outing *outing, const char *tunables, size_t *point, Error *error);

#endif
