/* What the files of the sweep module share. */
#ifndef HIPSWEEP_PLAN_SWEEP_STATE_H
#define HIPSWEEP_PLAN_SWEEP_STATE_H

#include "plan/sweep.h"

struct SweepState {
    Map merged;          /* a case's digest, to its index */
    Map written_names;   /* to the index of the case that has it */
    VEC(bool) name_made; /* for each case */
    Map claimed_sets;
    VEC(const Op *) ops;  /* of all cases */
    Map descriptor_paths; /* to an index in `descriptors` */
    Kernels descriptors;
    Place overflow; /* of the first case past the limit */
};

Status sweep_refuse_size(Place place, Error *error);

/* The last --set of that parameter, or NULL. */
const Setting *sweep_find_set(const Sweep *sweep, const Op *op, const Param *param);

/* Appends the kernels of a `kernels` list: names, paths from `folder`, or whole descriptors. */
Status sweep_read_kernels(Sweep *sweep, const Node *list, const char *folder, Kernels *kernels,
                          Error *error);
/* A path from `folder`, or a whole descriptor. */
Status sweep_read_descriptor(Sweep *sweep, const Node *node, const char *folder,
                             const Kernel **kernel, Error *error);
/* Gives the case those of `kernels` that are for its op, each once. */
Status sweep_give_kernels(Sweep *sweep, const Kernels *kernels, Case *c, Error *error);
/* Refuses a name in `c->tunables` that no kernel which the case could use has. */
Status sweep_check_tunables(const Sweep *sweep, const Case *c, Error *error);
/* Applies --kernel, and gives the built-in kernels and references to cases without any. */
Status sweep_settle_kernels(Sweep *sweep, Error *error);

/* --case, --preset, --topk and --shard, in that order. */
Status sweep_select(Sweep *sweep, Error *error);

#endif
