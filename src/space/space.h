/* The candidates of one case on one GPU model. */
#pragma once

#include "space/kernel_space.h"

/* Candidates are in order by kernel and then by point: the last tunable changes fastest. */
typedef struct {
    size_t kernel;  /* in the case's list */
    uint64_t point; /* the indices of its tunables' values, in mixed radix */
} Candidate;

typedef VEC(Candidate) Candidates;

typedef struct {
    const Case *c;
    const Device *device;
    Scope scope;
    KernelSpace *kernels; /* in the case's order */
} Space;

/* Lives in `arena`, and points to the case and the device. A library's kernel has no candidates
 * here, since only a worker can list them. */
Status space_make(Arena *arena, const Case *c, const Device *device, const Space **space,
                  Error *error);
/* Whether the kernel's `when` holds, and the device has its library, if it names one. False for an
 * external program, whose configs are in its ExternalPlan. */
bool space_uses_kernel(const Space *space, size_t kernel);
/* Why there is no valid candidate, for the case's `unsupported` row. */
const char *space_explain_empty(Arena *arena, const Space *space);

typedef struct {
    uint64_t candidates;
    bool exact; /* else there are too many to walk, and it is estimated from a sample */
} SpaceCount;

/* A valid candidate meets the constraints, and its launches are within the device's limits. A
 * faulty expression is STATUS_BAD_INPUT. */
Status space_count(const Space *space, SpaceCount *count, Error *error);
/* The first valid candidate that has the given "K=V,K=V", which may name only some tunables, among
 * the kernels of that name (NULL: all). A config that names every tunable may be a pruned one.
 * STATUS_BAD_INPUT says why there is none. */
Status space_find(const Space *space, const char *kernel_name, const char *config,
                  Candidate *candidate, Error *error);

const char *space_config(Arena *arena, const Space *space, Candidate candidate);
/* Takes a valid candidate of a compiled kernel. */
Status space_call(Arena *arena, const Space *space, Candidate candidate, Call *call, Error *error);
/* STATUS_UNSUPPORTED if the case or its reference cannot run on the device. */
Status space_problem(Arena *arena, const Space *space, Problem *problem, Error *error);
/* Feeds a custom op's reference to `hasher`, as it is compiled and launched: its author mends it
 * between runs, and what the old one passed or failed must be checked again. Nothing for a built-in
 * op. */
void space_hash_reference(const Space *space, Hasher *hasher);
