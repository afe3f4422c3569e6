/* Turns on a GPU that several ranks of a node share, first come first served. */
#ifndef HIPSWEEP_DIST_GPU_LOCK_H
#define HIPSWEEP_DIST_GPU_LOCK_H

#include "dist/comm.h"

/* Zeroed, the GPU is this rank's alone and it always has the turn. */
typedef struct {
    struct TicketQueue *queues; /* in the node's shared memory, one for each of its ranks */
    size_t queue_count;
    size_t queue;
    bool has_ticket;
    unsigned ticket;
} GpuLock;

/* Every rank calls it. Ranks of a node that give the same `gpu` take turns. */
Status gpu_lock_start(Comm *comm, const char *gpu, GpuLock *gpu_lock, Error *error);
/* Joins the queue if it has not, and says whether the turn has come. Never waits. */
bool gpu_lock_try(GpuLock *gpu_lock);
void gpu_lock_wait(GpuLock *gpu_lock);
/* Ends the turn. A rank that has joined the queue must go on to take its turn and give it up. */
void gpu_lock_release(GpuLock *gpu_lock);
void gpu_lock_stop(GpuLock *gpu_lock);

#endif
