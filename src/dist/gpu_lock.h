/* A lock on a GPU that several ranks of a node share, with --share-gpu. They get it in the order in
 * which they asked. A lost rank neither holds it nor keeps its place in the queue. */
#pragma once

#include "dist/comm.h"

/* Zeroed, the GPU is this rank's alone and it always holds the lock. */
typedef struct {
    const Comm *comm;
    struct GpuClaim *claims; /* in the node's shared memory, one for each of its ranks */
    size_t count;
    size_t own;
    const size_t *ranks; /* of each claim */
    const size_t *gpus;  /* the same */
    size_t first;        /* the first claim on this rank's GPU */
} GpuLock;

/* Every rank calls it, with the lowest rank that is on the same GPU. `arena` must outlive it. */
Status gpu_lock_start(Comm *comm, Arena *arena, size_t gpu, GpuLock *gpu_lock, Error *error);
/* Joins the queue if it is not in it, and says whether it now holds the lock. Never waits. */
bool gpu_lock_try(GpuLock *gpu_lock);
/* False, and out of the queue, if this rank is cut off meanwhile. */
bool gpu_lock_wait(GpuLock *gpu_lock);
/* Gives up the lock, or its place in the queue. */
void gpu_lock_release(GpuLock *gpu_lock);
void gpu_lock_stop(GpuLock *gpu_lock);
