/* A sweep: the cases of all inputs, each with its kernels. */
#pragma once

#include "kernel/kernel.h"
#include "ops/op.h"
#include "util/map.h"

/* The command line's options for a sweep. Zeroed, it changes nothing. */
typedef struct {
    Settings sets;         /* --set */
    StringList case_globs; /* --case */
    StringList presets;    /* --preset */
    StringList kernels;    /* --kernel */
    size_t topk;
    bool topk_by_flops; /* ranks by calls times FLOPs, not by calls */
    size_t shard;
    size_t shard_count; /* 0 for no --shard */
} SweepOptions;

typedef struct {
    Arena arena; /* holds all of it */
    SweepOptions options;
    VEC(Case) cases;
    VEC(Case) ranges; /* those that sweep_open_ranges has replaced by their sizes */
    Buf text; /* the inputs, for the record: sweep files as written, logs as the sweep they gave */
    Digest case_list; /* of the selected cases' keys in order, those of other shards included */
    Kernels builtins;
    struct SweepState *state;
} Sweep;

/* sweep_free is due whatever these return. */
Status sweep_start(Sweep *sweep, const SweepOptions *options, Error *error);
/* Adds the cases of a sweep file. Descriptors are found beside `root->loc.file`. The document must
 * last as long as the sweep. */
Status sweep_add_document(Sweep *sweep, const YamlNode *root, Error *error);
/* Adds one case from another reader, after applying --set; a NULL name is made from the
 * parameters. With `merge`, an equal case that was added the same way gains `count` instead.
 * `*added` may be adjusted (preset, metrics, kernels) until the next call. */
Status sweep_add_case(Sweep *sweep, const CaseSpec *spec, const char *name, int64_t count,
                      bool merge, Case **added, Error *error);
/* Marks a --set name as used by a reader, so that sweep_finish does not refuse it as unknown. */
void sweep_claim_set(Sweep *sweep, const char *name);
/* Gives the cases their keys and kernels, then applies the filters and, last, the shard. Selecting
 * no case is STATUS_BAD_INPUT, unless only the shard is empty. */
Status sweep_finish(Sweep *sweep, Error *error);
void sweep_free(Sweep *sweep);

/* Writes a sweep file, one line per case; the sweep must have at least one. It reads back to the
 * same cases, but for a custom op's definition and the choice of kernels. Without names, they are
 * made from the parameters again. */
void sweep_write(const Sweep *sweep, bool with_names, Buf *out);

/* A case's key, unless an equal case comes before it in its sweep. */
Digest sweep_case_digest(const Case *c);
/* What --topk ranks by; of equal ones, the earlier case wins. */
double sweep_weight(const SweepOptions *options, int64_t count, double flops);
