/* What the files of the sweep module share. */
#pragma once

#include "sweep/sweep.h"

/* One --kernel. A name is looked for among each case's own kernels before the built-in ones. */
typedef struct {
    const char *word;
    const Kernel *kernel; /* NULL for `default`, or for a name that only cases know */
    bool used;
} KernelRequest;

struct SweepState {
    Map merged;        /* a case's digest, to its index */
    Map written_names; /* to the index of the case that has it */
    Map keys;          /* of all the cases, if there are ranges */
    Map claimed_sets;
    Map tunable_names;    /* of the kernels that the inputs and --kernel have named so far */
    Map descriptor_paths; /* to an index in `descriptors` */
    Kernels descriptors;
    Kernels requested; /* the descriptors that --kernel names */
    VEC(KernelRequest) requests;
};

Status sweep_refuse_size(SourceLoc loc, Error *error);

/* The last --set of that parameter, or NULL. */
const Setting *sweep_find_set(const Sweep *sweep, const Op *op, const Param *param);
/* Whether it lists several of the parameter's choices, each of which then gives a case. */
bool sweep_set_is_axis(const Param *param, const Setting *set);

Status sweep_load_requested(Sweep *sweep, Error *error);
/* A path from `folder`, or a whole descriptor, which is for `op` unless it names another. */
Status sweep_read_descriptor(Sweep *sweep, const YamlNode *node, const char *folder, const Op *op,
                             const Kernel **kernel, Error *error);
/* Appends the kernels of a `kernels` list: built-in names, or descriptors as above. */
Status sweep_read_kernels(Sweep *sweep, const YamlNode *list, const char *folder, const Op *op,
                          Kernels *kernels, Error *error);
/* Gives the case those of `kernels` that are for its op, each once. */
Status sweep_give_kernels(Sweep *sweep, const Kernels *kernels, Case *c, Error *error);
/* Applies --kernel, and gives the built-in kernels and references to cases without any. */
Status sweep_settle_kernels(Sweep *sweep, Error *error);

bool kernels_have_tunable(const Kernel *const *kernels, size_t count, const char *name);
/* Refuses a name in the `tunables` of `layer`, which may be NULL, if no kernel has it that the
 * cases from `first_case` on could use. */
Status sweep_check_tunables(const Sweep *sweep, const YamlNode *layer, size_t first_case,
                            Error *error);
/* Applies each --set that no op or reader has taken, which must name a tunable. */
Status sweep_set_tunables(Sweep *sweep, Error *error);

/* Adds each size of a range that --case names, as NAME@17. */
void sweep_add_named_sizes(Sweep *sweep);
/* --case, --preset, --topk and --shard, in that order. */
Status sweep_select(Sweep *sweep, Error *error);
