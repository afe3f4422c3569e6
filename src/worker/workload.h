/* The loaded problem: its tensors on the device, and the reference's outputs. */
#pragma once

#include "core/pattern.h"
#include "worker/device/audit.h"
#include "worker/device/runner.h"
#include "worker/sampling.h"

/* A tensor in one check. */
typedef struct {
    Buffer live;     /* what candidates get; in the random check, a copy for each set */
    Buffer original; /* of a tensor that is updated in place */
    Buffer want;     /* of an output: the reference's values */
    Tolerance tolerance;
} DeviceTensor;

/* A zeroed Workload holds no problem. It must not move, since its watches point into it. */
typedef struct {
    Arena arena;
    const Problem *problem;
    Bytes reference_binary;
    Timer timer;
    Rotation rotation;
    bool has_reference;
    size_t checks;
    uint32_t salt;     /* see workload_reseed */
    uint64_t fillings; /* how often the inputs have been written */
    bool *is_set_up;   /* for each tensor: the setup may give it a structure */
    DeviceTensor *stored[CHECK_FIRST_HARD + MAX_ROUNDS];
    Buffer filler; /* read to empty the cache */
    Watches watches;
    double python_probe_us; /* the fastest probe of a Python function that verified, or 0 */
    int64_t clock_mhz;      /* after the last trial */
} Workload;

/* Takes over `arena`, which holds the request. Leaves no problem loaded if it fails. */
Status workload_load(Workload *workload, Arena *arena, const Request *request, const Device *device,
                     int64_t max_sets, Error *error);
void workload_unload(Workload *workload);

/* Fills in an address for each tensor. */
void workload_locate(const Workload *workload, Check check, int64_t set, void **addresses);
/* Readies the first set for a call whose results are to be judged: poisons its outputs. */
Status workload_prime(const Workload *workload, Check check, Error *error);
/* Gives the tensors that are updated in place their first values, in the first `sets`. */
Status workload_restore(const Workload *workload, Check check, int64_t sets, Error *error);
/* Undoes whatever a kernel has overwritten. */
Status workload_repair(Workload *workload, Error *error);
/* Replaces the random inputs by the given ones, until workload_restart. */
Status workload_take_inputs(Workload *workload, const Bytes *inputs, Error *error);
/* Makes the inputs and runs the reference afresh. */
Status workload_restart(Workload *workload, Error *error);
/* Draws the random check's inputs again, at the same addresses and from the same distributions, and
 * runs the reference on them. Each `salt` gives other values, and 0 gives the case's own. An input
 * with a scale of 0 stays as it is. After a failure, the workload is fit only to be unloaded. */
Status workload_reseed(Workload *workload, uint32_t salt, Error *error);

/* As workload_reseed, but cheap, and for timing alone: the outputs, the reference and the checksums
 * stay as they were. So nothing can be verified or audited until the inputs are put back or
 * reseeded. */
Status workload_substitute(Workload *workload, uint32_t salt, Error *error);
Status workload_put_back(Workload *workload, Error *error);
